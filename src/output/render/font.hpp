// A small pen font for PNG pictures, so that they look the same on every machine.
#pragma once

#include <string>
#include <string_view>

#include "output/render/scene.hpp"

namespace gridpick::render::font {

/// The text, with each character that the font lacks written as its code, such as <U+6F22>.
[[nodiscard]] std::string spelled(std::string_view text);

/// Draws the text. Characters that the font lacks are left out.
[[nodiscard]] Strokes strokes_of(const Text& text);

}  // namespace gridpick::render::font
