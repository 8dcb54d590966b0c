#include "board/decoder.hpp"

#include <utf8.h>

#include <iterator>

#include "board/unicode.hpp"

namespace gridpick::reading {

Decoder::Decoder(const TextStream& stream) : stream_(stream) {
  while (raw_.size() < 3 && !has_ended_) read_more(3 - raw_.size());
  if (raw_.starts_with("\xFF\xFE") || raw_.starts_with("\xFE\xFF")) {
    encoding_ = raw_.starts_with('\xFF') ? Encoding::utf16_little : Encoding::utf16_big;
    raw_.erase(0, 2);
  } else if (raw_ != "\xEF\xBB\xBF") {
    ready_ = raw_;
  }
}

std::size_t Decoder::read(std::span<char> buffer) {
  if (encoding_ == Encoding::utf8 && ready_.empty()) return read_stream(buffer);
  while (ready_.empty() && !(has_ended_ && raw_.empty())) {
    read_more(1 << 14);
    transcode();
  }
  const std::size_t size = ready_.copy(buffer.data(), buffer.size());
  ready_.erase(0, size);
  return size;
}

std::size_t Decoder::read_stream(std::span<char> buffer) {
  const std::size_t size = has_ended_ ? 0 : stream_.read(buffer);
  has_ended_ = size == 0;
  return size;
}

void Decoder::read_more(std::size_t bytes) {
  const std::size_t had = raw_.size();
  raw_.resize(had + bytes);
  raw_.resize(had + read_stream(std::span(raw_).subspan(had)));
}

void Decoder::transcode() {
  const std::size_t high_byte = encoding_ == Encoding::utf16_big ? 0 : 1;
  std::u16string units;
  for (std::size_t at = 0; at + 2 <= raw_.size(); at += 2) {
    units += static_cast<char16_t>(static_cast<std::uint8_t>(raw_[at + high_byte]) << 8 |
                                   static_cast<std::uint8_t>(raw_[at + 1 - high_byte]));
  }
  // The other half of a pair may come with the next read.
  if (!units.empty() && is_high_surrogate(units.back())) units.pop_back();
  raw_.erase(0, 2 * units.size());
  try {
    utf8::utf16to8(units.begin(), units.end(), std::back_inserter(ready_));
    if (!has_ended_ || raw_.empty()) return;
  } catch (const utf8::invalid_utf16&) {
    has_ended_ = true;
  }
  ready_ += '\xFF';
  raw_.clear();
}

}  // namespace gridpick::reading
