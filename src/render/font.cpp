#include "render/font.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numbers>
#include <vector>

#include "render/glyphs.hpp"
#include "render/words.hpp"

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

/// The paths of a character's letter and of the accents on it; none if the font lacks one.
std::vector<std::string_view> paths_of(char32_t character) {
  std::array<utf8proc_int32_t, 4> parts{};
  const auto count = utf8proc_decompose_char(static_cast<utf8proc_int32_t>(character), parts.data(),
                                             parts.size(), UTF8PROC_DECOMPOSE, nullptr);
  if (count < 1 || count > std::ssize(parts) || parts[0] > '~') return {};
  std::vector<std::string_view> paths;
  for (const utf8proc_int32_t part : std::span(parts).first(count)) {
    const auto path = glyph(part);
    if (!path) return {};
    paths.push_back(*path);
  }
  return paths;
}

void append(std::vector<Segment>& segments, const Pen& pen, Point origin) {
  for (const auto& [from, to] : pen.segments) {
    segments.push_back(
        {{origin.x + from.x, origin.y + from.y}, {origin.x + to.x, origin.y + to.y}});
  }
}

}  // namespace

std::string spelled(std::string_view text) {
  std::string result;
  for (const Character& character : characters_of(text)) {
    result += paths_of(character.code).empty()
                  ? fmt::format("<U+{:04X}>", static_cast<std::uint32_t>(character.code))
                  : std::string(character.bytes);
  }
  return result;
}

Strokes strokes_of(const Text& text) {
  std::vector<Segment> segments;
  double width = 0;
  for (const Character& character : characters_of(text.text)) {
    const std::vector<std::string_view> paths = paths_of(character.code);
    if (paths.empty()) continue;
    const Pen letter(paths.front());
    append(segments, letter, {width + letter_gap / 2, 0});
    for (const std::string_view accent : std::span(paths).subspan(1)) {
      append(segments, Pen(accent),
             {width + (letter.extent.x + letter_gap) / 2, letter.extent.y + 2.5});
    }
    width += letter.extent.x + letter_gap;
  }
  const double scale = text.size / units_per_em;
  const double shift = text.align == Align::start ? 0
                       : text.align == Align::end ? width
                                                  : width / 2;
  for (Segment& segment : segments) {
    for (Point* point : {&segment.from, &segment.to}) {
      *point = {text.at.x + (point->x - shift) * scale,
                text.at.y + (capital_height / 2 - point->y) * scale};
    }
  }
  return {std::move(segments), scale * (text.bold ? 2.1 : 1.45), text.colour};
}

}  // namespace gridpick::render::font
