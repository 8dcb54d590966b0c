#include "cli/last_resort.hpp"

#include <fmt/format.h>

#include <array>
#include <cstdlib>

#include "cli/output.hpp"
#include "platform/console/allocators.hpp"
#include "platform/console/signals.hpp"
#include "text/text.hpp"

namespace gridpick::cli {
namespace {

struct LastWords {
  std::string answer;
  std::string message;
};

/// By cause. They are never freed, as a signal may come while the process exits.
constinit std::array<LastWords, 3>* last_words = nullptr;

std::string time_message(const Options& options) {
  if (!options.time_limit) return {};
  return fmt::format("the time limit of {} ran out; it covers reading, drawing and writing too",
                     seconds_text(*options.time_limit));
}

std::string memory_message(const Options& options, bool is_batch) {
  const std::string_view advice = is_batch
                                      ? "a batch is read whole, so fewer boards would need less"
                                      : "a smaller board would need less";
  if (!options.memory_limit)
    return fmt::format("the job needs more memory than the system will give; {}", advice);
  return fmt::format("the job needs more memory, and the limit is {}; {}",
                     bytes_text(static_cast<double>(*options.memory_limit)), advice);
}

}  // namespace

void enforce_limits(const Options& options, bool is_batch,
                    const std::function<std::string(const Stop&)>& answer_for) {
  last_words = new std::array<LastWords, 3>;
  for (const Stop& stop : {Stop{Stop::Cause::time, time_message(options)},
                           Stop{Stop::Cause::memory, memory_message(options, is_batch)},
                           Stop{Stop::Cause::cancelled, "interrupted"}}) {
    (*last_words)[static_cast<std::size_t>(stop.cause)] = {answer_for(stop),
                                                           "gridpick: " + stop.message + "\n"};
  }
  await_answer();
  cap_allocators(options.memory_limit, [] { abandon(Stop::Cause::memory); });
  enforce_stops(options.time_limit,
                [] { abandon(cancel_flag() ? Stop::Cause::cancelled : Stop::Cause::time); });
}

void abandon(Stop::Cause cause) {
  become_last_thread();
  const bool is_signal = cause == Stop::Cause::cancelled;
  if (last_words != nullptr) {
    const LastWords& words = (*last_words)[static_cast<std::size_t>(cause)];
    end_output(words.answer, words.message);
  } else {
    end_output({}, is_signal ? "gridpick: interrupted\n"
                             : "gridpick: the job needs more memory than the system will give\n");
  }
  std::_Exit(is_signal ? exit_interrupted : exit_stopped);
}

}  // namespace gridpick::cli
