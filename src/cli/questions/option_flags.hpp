// From the flags to how a job is computed and drawn.
#pragma once

#include <cstdint>
#include <gridpick/options.hpp>
#include <string_view>

#include "cli/flags.hpp"
#include "output/render/render.hpp"

namespace gridpick::cli {

/// The limits and the engine that the flags give, without any callback.
[[nodiscard]] Options computing_options(const Arguments& arguments);
[[nodiscard]] render::Style style_of(const Arguments& arguments);
/// That of --seed, or a fresh one and a note that it `verb` the same again.
[[nodiscard]] std::uint64_t seed_of(const Arguments& arguments, std::string_view verb);

}  // namespace gridpick::cli
