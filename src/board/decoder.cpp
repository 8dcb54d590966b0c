#include "board/decoder.hpp"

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
  const auto unit_at = [&](std::size_t offset) -> char32_t {
    const auto first = static_cast<std::uint8_t>(raw_[offset]);
    const auto second = static_cast<std::uint8_t>(raw_[offset + 1]);
    return encoding_ == Encoding::utf16_big ? first << 8 | second : second << 8 | first;
  };
  std::size_t done = 0;
  for (; done + 2 <= raw_.size(); done += 2) {
    char32_t code = unit_at(done);
    if (is_high_surrogate(code)) {
      if (done + 4 > raw_.size()) break;
      if (is_low_surrogate(unit_at(done + 2))) code = join_surrogates(code, unit_at(done += 2));
    }
    append_utf8(ready_, code);
  }
  raw_.erase(0, done);
  if (has_ended_ && !raw_.empty()) {
    ready_ += '\xFF';
    raw_.clear();
  }
}

}  // namespace gridpick::reading
