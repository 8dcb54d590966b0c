#pragma once

#include <functional>
#include <span>

#include "output/render/scene.hpp"

namespace gridpick::render {

/// Gives the pixels of a row, valid until the next call. Rows are asked for from the top down.
using RowSource = std::function<std::span<const Colour>(int y)>;

/// Encodes an image without ever holding more than a row. What the sink throws comes out here.
void encode_png(int width, int height, const RowSource& row_at, const Sink& sink);

}  // namespace gridpick::render
