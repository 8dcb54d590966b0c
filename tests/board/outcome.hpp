#pragma once

#include <gtest/gtest.h>

#include "board/pictures.hpp"

namespace gridpick::test {

/// What `read` returns, or its error, and then any notes.
std::string outcome_of(ReadOptions options, const auto& read) {
  std::string notes;
  options.name = "f";
  options.on_note = [&](std::string_view note) { notes.append(" NOTE ").append(note); };
  try {
    const std::string result = read(options);
    return result + notes;
  } catch (const InputError& error) {
    return error.what() + notes;
  }
}

inline std::string outcome(std::string_view text, const ReadOptions& given = {},
                           bool is_batch = false) {
  return outcome_of(given, [&](const ReadOptions& options) {
    return is_batch ? picture(read_boards(text, options)) : picture(read_board(text, options));
  });
}

inline testing::AssertionResult says(const std::string& message, std::string_view start,
                                     std::string_view part) {
  if (message.starts_with(start) && message.find(part) != std::string::npos) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << message;
}

}  // namespace gridpick::test
