#pragma once

#include <string_view>
#include <vector>

#include "output/render/scene.hpp"

namespace gridpick::render::font {

/// A path as in glyphs.hpp, drawn in a 10x10 square, and the place in the syllable where it goes.
struct Jamo {
  std::string_view path;
  Area place;  ///< With y upwards, as for the other letters.
};

inline constexpr double syllable_width = 16;

/// The letters that make up a Korean syllable; none for any other character.
[[nodiscard]] std::vector<Jamo> jamo_of(char32_t character);

}  // namespace gridpick::render::font
