#pragma once

#include <cstdint>
#include <optional>

#include "model/instance.hpp"

namespace gridpick {

/// The proved size of a largest allowed set, if any is allowed. Throws Stopped at a limit.
[[nodiscard]] std::optional<std::int64_t> largest_size(const Problem& problem, Run& run);

/// The whole problem, with `largest_only` turned into a size.
[[nodiscard]] Instance sized_instance(const Problem& problem, const Model& model, Run& run);

}  // namespace gridpick
