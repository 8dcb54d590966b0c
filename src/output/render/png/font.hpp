// Text for PNG pictures. The fonts are part of the program, so pictures need none installed.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "output/render/scene.hpp"

namespace gridpick::render::font {

/// A character's pixels, and their place in the picture.
struct Glyph {
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> coverage{};  ///< Row by row, from 0 to 255.
};

/// The text, with each character that cannot be drawn written as its code, such as <U+6F22>.
[[nodiscard]] std::string spelled(std::string_view text);

/// Draws the text at `density` pixels to a unit, no longer than length_of() allows for it.
[[nodiscard]] std::vector<Glyph> glyphs_of(const Text& text, int density);

}  // namespace gridpick::render::font
