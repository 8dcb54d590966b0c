#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <map>

#include "output/render/scene.hpp"

namespace gridpick::render {

/// Draws a bar for each size, with axes, inside `room`. There must be at least one size.
void draw_chart(Scene& scene, const std::map<std::int64_t, mpz_class>& bars, Area room);

}  // namespace gridpick::render
