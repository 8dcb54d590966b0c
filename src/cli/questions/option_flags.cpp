#include "cli/questions/option_flags.hpp"

#include <fmt/format.h>

#include <random>

#include "cli/output.hpp"
#include "platform/console/signals.hpp"

namespace gridpick::cli {

Options computing_options(const Arguments& arguments) {
  return {
      .threads = static_cast<unsigned>(arguments.number("--threads", 0, 1024).value_or(0)),
      .time_limit = arguments.seconds("--time-limit"),
      .memory_limit = arguments.bytes("--memory-limit"),
      .engine = arguments.text("--engine").value_or(""),
      .double_check = arguments.has("--double-check"),
      .simd = !arguments.has("--no-simd"),
      .cancel = &cancel_flag(),
  };
}

render::Style style_of(const Arguments& arguments) {
  if (arguments.has("--caption") && arguments.has("--no-caption"))
    throw InputError("--caption cannot go with --no-caption");
  return {.black_and_white = arguments.has("--black-and-white"),
          .chequerboard = arguments.has("--chequerboard"),
          .caption = !arguments.has("--no-caption"),
          .axes = !arguments.has("--no-axes"),
          .legend = !arguments.has("--no-legend"),
          .letters = !arguments.has("--no-letters"),
          .proof = !arguments.has("--no-proof"),
          .crop = !arguments.has("--no-crop"),
          .title = arguments.text("--caption")};
}

std::uint64_t seed_of(const Arguments& arguments, std::string_view verb) {
  if (const auto seed = arguments.number("--seed")) return *seed;
  std::random_device entropy;
  const std::uint64_t seed = std::uniform_int_distribution<std::uint64_t>()(entropy);
  report_note(fmt::format("--seed {} {} these again", seed, verb));
  return seed;
}

}  // namespace gridpick::cli
