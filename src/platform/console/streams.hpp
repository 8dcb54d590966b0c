// Standard output and standard error, unbuffered.
#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <optional>
#include <string_view>

namespace gridpick {

/// Thrown when nobody reads standard output any more. `main` then ends quietly.
class PipeClosed : public std::exception {};

/// Throws PipeClosed, IoError, or Interrupted if a stop is due and the reader has stalled.
void write_output(std::string_view text);
/// A failure here has nowhere to be reported.
void write_error(std::string_view text);

/// The values are the streams' descriptors.
enum class StandardStream : std::uint8_t { output = 1, error = 2 };

/// Writes as much as the stream takes at once. It is safe in a signal handler.
void write_without_waiting(StandardStream stream, std::string_view text);

[[nodiscard]] bool is_terminal(StandardStream stream);
[[nodiscard]] std::optional<std::size_t> terminal_columns(StandardStream stream);

}  // namespace gridpick
