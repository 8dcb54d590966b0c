// What a problem asks of a method, beyond a range of sizes. A method declares the features that it
// supports and is given no others, so a new feature reaches only the methods that were taught it.
#pragma once

#include <cstdint>

#include "support/enum_set.hpp"

namespace gridpick {

enum class Feature : std::uint8_t {
  conflicts,     ///< No two chosen cells are a move apart.
  connectivity,  ///< The chosen cells are connected by moves, and there is at least one.
  label_sums,    ///< Bounds on the cells with a label, or on their lead over the others.
  orbits,        ///< Some items are several cells, which a symmetry ties together.
};

inline constexpr int feature_count = static_cast<int>(Feature::orbits) + 1;

using Features = EnumSet<Feature>;

}  // namespace gridpick
