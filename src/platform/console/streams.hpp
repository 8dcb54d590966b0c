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

/// Throws PipeClosed, IoError, or Interrupted if a signal ends a wait for the reader.
void write_output(std::string_view text);
/// A failure here has nowhere to be reported.
void write_error(std::string_view text);

/// The values are the streams' descriptors.
enum class StandardStream : std::uint8_t { output = 1, error = 2 };

[[nodiscard]] bool is_terminal(StandardStream stream);
[[nodiscard]] std::optional<std::size_t> terminal_columns(StandardStream stream);

/// A steady clock that is cheap enough to read after every line.
[[nodiscard]] std::int64_t coarse_milliseconds();

}  // namespace gridpick
