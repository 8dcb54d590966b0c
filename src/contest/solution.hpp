// A user's solution: compiled once, then run on input after input. No shell is ever involved.
#pragma once

#include <atomic>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "platform/runner/process.hpp"
#include "platform/runner/scratch.hpp"

namespace gridpick::contest {

struct Conditions {
  std::vector<std::string> environment{};  ///< NAME=VALUE; PATH and TMPDIR are taken from here.
  std::uint64_t memory_bytes = 0;
  std::string input_file = "input.txt";  ///< A copy of the input, in the run's directory.
  bool sanitize = false;
  const std::atomic<bool>* cancel = nullptr;
};

struct Source {
  std::string path;
  std::string text;
};

class Solution {
 public:
  /// Compiles C, C++, Python or Java, chosen by the extension. Throws InputError for another
  /// language or a missing compiler, and Stopped if cancelled.
  Solution(const Source& source, Conditions conditions);
  /// Takes a command. As it will run elsewhere, words that name files here are made absolute.
  Solution(std::span<const std::string> command, Conditions conditions);

  /// What the compiler said, if it failed. The solution cannot be run then.
  [[nodiscard]] const std::optional<std::string>& compile_error() const { return compile_error_; }

  /// What to add to a time limit that was set for optimised C++.
  [[nodiscard]] double extra_seconds() const { return extra_seconds_; }

  /// One run, in a fresh directory. Throws as execute() does.
  [[nodiscard]] runner::Execution run(std::string_view input, double seconds) const;

 private:
  explicit Solution(Conditions conditions);

  void compile_native(const std::string& path, bool is_c);
  void compile_python(const std::string& path);
  void compile_java(std::string_view text);
  /// Runs a compiler, records whether it failed, and returns its standard output.
  std::string compile(std::vector<std::string> words);

  [[nodiscard]] std::string find_program(std::initializer_list<std::string_view> names,
                                         std::string_view advice) const;
  [[nodiscard]] runner::Launch job_in(const std::string& directory,
                                      std::vector<std::string> words) const;

  Conditions conditions_;
  runner::Scratch scratch_;
  std::vector<std::string> words_;
  std::optional<std::string> compile_error_;
  double extra_seconds_ = 0;
};

}  // namespace gridpick::contest
