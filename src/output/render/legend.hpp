#pragma once

#include <span>
#include <string>

#include "output/render/look.hpp"

namespace gridpick::render {

/// Explains the marks, colours and labels that the panels use. It fills `room` from the top left,
/// as far down as it needs, and returns where it ended.
[[nodiscard]] double draw_legend(Scene& scene, const Look& look, std::span<const std::string> names,
                                 Area room);

}  // namespace gridpick::render
