// The library stops itself at a limit, and says what it knows. Whatever does not (reading, drawing,
// a long sort, GMP) is cut short here, by ending the process with words that were made beforehand.
#pragma once

#include <functional>
#include <gridpick/options.hpp>
#include <string>

namespace gridpick::cli {

/// Starts the clock and caps the memory, by the options' limits. `answer_for` gives what is printed
/// in place of an answer that is awaited; see await_answer().
void enforce_limits(const Options& options, bool is_batch,
                    const std::function<std::string(const Stop&)>& answer_for);

/// Prints the whole lines that are buffered and says why the job ends. It neither waits nor
/// allocates, so any thread or signal handler may call it.
[[noreturn]] void abandon(Stop::Cause cause);

}  // namespace gridpick::cli
