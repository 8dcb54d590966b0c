#pragma once

#include <functional>

#include "contest/entry.hpp"
#include "output/render/render.hpp"

namespace gridpick::contest {

/// Gives `show` a best placement for the case, or the first few of the sets that are to be counted.
/// Gives it nothing if the question has no such picture, or a limit stops the search.
void illustrate(const Entry& entry, const Case& each, const Options& options,
                const std::function<void(render::Figure)>& show);

}  // namespace gridpick::contest
