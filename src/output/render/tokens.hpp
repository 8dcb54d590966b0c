// What stands on a chosen cell: a chess piece, a star, a lamp, or else a disc.
#pragma once

#include <span>

#include "output/render/render.hpp"
#include "output/render/scene.hpp"

namespace gridpick::render {

/// Whether the figure's pieces have a shape of their own.
[[nodiscard]] bool has_glyph(const Figure& figure);

/// Draws that shape on cells of this size.
void add_glyphs(Scene& scene, const Figure& figure, std::span<const Point> centres, double size,
                Colour colour);

}  // namespace gridpick::render
