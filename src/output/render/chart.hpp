#pragma once

#include "output/render/render.hpp"
#include "output/render/scene.hpp"

namespace gridpick::render {

/// Draws a bar for each count, with axes, inside `room`. There must be at least one.
void draw_chart(Scene& scene, const Bars& bars, Area room);

}  // namespace gridpick::render
