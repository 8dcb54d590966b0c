#pragma once

#include <cstddef>
#include <cstdint>
#include <gridpick/read.hpp>
#include <span>
#include <string>

namespace gridpick::reading {

/// Gives a stream as UTF-8, whether it is that or UTF-16 with a byte order mark. The mark is
/// dropped. Broken UTF-16 ends the text with broken UTF-8, to be reported with its line.
class Decoder {
 public:
  explicit Decoder(const TextStream& stream);

  /// As TextStream::read, and never asks the stream again after its end.
  std::size_t read(std::span<char> buffer);

 private:
  enum class Encoding : std::uint8_t { utf8, utf16_little, utf16_big };

  std::size_t read_stream(std::span<char> buffer);
  void read_more(std::size_t bytes);
  void transcode();

  const TextStream& stream_;
  bool has_ended_ = false;
  Encoding encoding_ = Encoding::utf8;
  std::string raw_;    // Read, and not yet decoded.
  std::string ready_;  // Decoded, and not yet given.
};

}  // namespace gridpick::reading
