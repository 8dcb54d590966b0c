// SIGINT and SIGTERM ask the work to stop, so that it can save, clean up and say what it knows.
#pragma once

#include <atomic>
#include <exception>

namespace gridpick {

/// `main` turns this into exit code 130.
class Interrupted : public std::exception {};

/// Installs the handlers, without SA_RESTART, so a blocked system call fails with EINTR. SIGPIPE
/// and SIGXFSZ become failed writes; they are caught, not ignored, so child programs start with
/// the defaults. `main` calls this first.
void handle_signals();

/// Set by SIGINT and SIGTERM. Its address suits Options::cancel.
[[nodiscard]] const std::atomic<bool>& cancel_flag();

void throw_if_interrupted();

}  // namespace gridpick
