#include "output/render/font.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numbers>
#include <optional>
#include <vector>

#include "output/render/glyphs.hpp"
#include "output/render/hangul.hpp"
#include "output/render/words.hpp"

namespace gridpick::render::font {
namespace {

constexpr double units_per_em = 20.5;
constexpr double capital_height = 14;
constexpr double letter_gap = 3.4;

/// Follows a glyph's path.
class Pen {
 public:
  explicit Pen(std::string_view path) : path_(path) {
    while (!path_.empty()) follow_command();
  }

  std::vector<Segment> segments;
  Point extent;  ///< The greatest x and y reached.

 private:
  void follow_command() {
    const char command = path_.front();
    path_.remove_prefix(1);
    lifted_ = command == 'M' || command == 'O';
    if (command == 'A' || command == 'O') {
      follow_arc();
    } else {
      while (!path_.empty() && path_.front() < 'A') move_to(point());
    }
  }

  void follow_arc() {
    const Point centre = point();
    const Point radius = point();
    const double from = number();
    const double to = number();
    const int steps = 1 + static_cast<int>(std::abs(to - from) / 15);
    for (int step = 0; step <= steps; ++step) {
      const double angle = (from + (to - from) * step / steps) * std::numbers::pi / 180;
      move_to({centre.x + radius.x * std::cos(angle), centre.y + radius.y * std::sin(angle)});
    }
  }

  void move_to(Point next) {
    if (!lifted_) segments.push_back({at_, next});
    at_ = next;
    lifted_ = false;
    extent = {std::max(extent.x, next.x), std::max(extent.y, next.y)};
  }

  Point point() { return {number(), number()}; }

  double number() {
    double value = 0;
    const char* end = std::from_chars(path_.data(), path_.data() + path_.size(), value).ptr;
    path_.remove_prefix(std::min<std::size_t>(end - path_.data() + 1, path_.size()));
    return value;
  }

  std::string_view path_;
  Point at_;
  bool lifted_ = true;
};

struct Letter {
  std::vector<Segment> segments;
  double width = 0;

  void add(const std::vector<Segment>& more, Point origin, Point scale = {1, 1}) {
    const auto placed = [&](Point point) {
      return Point{origin.x + point.x * scale.x, origin.y + point.y * scale.y};
    };
    for (const auto& [from, to] : more) segments.push_back({placed(from), placed(to)});
  }
};

/// An ASCII character with any accents on it.
std::optional<Letter> latin_letter(char32_t character) {
  std::array<utf8proc_int32_t, 4> parts{};
  const auto count = utf8proc_decompose_char(static_cast<utf8proc_int32_t>(character), parts.data(),
                                             parts.size(), UTF8PROC_DECOMPOSE, nullptr);
  if (count < 1 || count > std::ssize(parts) || parts[0] > '~' || !glyph(parts[0])) return {};
  const Pen base(*glyph(parts[0]));
  Letter letter{base.segments, base.extent.x};
  for (const utf8proc_int32_t accent : std::span(parts).subspan(1, count - 1)) {
    if (!glyph(accent)) return {};
    letter.add(Pen(*glyph(accent)).segments, {letter.width / 2, base.extent.y + 2.5});
  }
  return letter;
}

std::optional<Letter> letter_of(char32_t character) {
  const std::vector<Jamo> parts = jamo_of(character);
  if (parts.empty()) return latin_letter(character);
  Letter letter{{}, syllable_width};
  for (const auto& [path, place] : parts) {
    letter.add(Pen(path).segments, {place.x, place.y}, {place.width / 10, place.height / 10});
  }
  return letter;
}

}  // namespace

std::string spelled(std::string_view text) {
  std::string result;
  for (const auto& [code, bytes] : characters_of(text)) {
    result += letter_of(code) ? std::string(bytes)
                              : fmt::format("<U+{:04X}>", static_cast<std::uint32_t>(code));
  }
  return result;
}

Strokes strokes_of(const Text& text) {
  Letter line;
  for (const Character& character : characters_of(text.text)) {
    if (const std::optional<Letter> letter = letter_of(character.code)) {
      line.add(letter->segments, {line.width + letter_gap / 2, 0});
      line.width += letter->width + letter_gap;
    }
  }
  const double scale = text.size / units_per_em;
  const double share = text.align == Align::start ? 0 : text.align == Align::end ? 1 : 0.5;
  Letter placed;
  placed.add(line.segments,
             {text.at.x - share * line.width * scale, text.at.y + capital_height / 2 * scale},
             {scale, -scale});
  return {std::move(placed.segments), scale * (text.bold ? 2.1 : 1.45), text.colour};
}

}  // namespace gridpick::render::font
