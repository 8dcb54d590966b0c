// The letters of the pen font. The baseline is y = 0, small letters reach 10, and capitals 14.
//
//   M x y ...          lift the pen, then draw through the points
//   L x y ...          draw on through the points
//   A x y rx ry a b    draw on along an ellipse about x,y, from a to b degrees
//   O x y rx ry a b    the same, after lifting the pen
#pragma once

#include <optional>
#include <string_view>

namespace gridpick::render::font {

/// Printable ASCII, and the commonest combining accents, which are drawn about 0,0.
[[nodiscard]] std::optional<std::string_view> glyph(char32_t character);

}  // namespace gridpick::render::font
