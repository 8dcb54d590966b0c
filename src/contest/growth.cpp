#include "contest/growth.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "text/text.hpp"

namespace gridpick::contest {

std::optional<Growth> growth_of(std::span<const Timing> timings) {
  if (timings.empty()) return std::nullopt;
  const double start_up = std::ranges::min(timings, {}, &Timing::seconds).seconds;
  const double noise = 0.002 + start_up / 2;
  const auto work = [&](std::size_t index) { return timings[index].seconds - start_up; };
  const auto measured = [&](std::size_t index) {
    return timings[index].finished && work(index) > noise;
  };
  for (std::size_t last = timings.size() - 1; last-- > 0;) {
    if (!measured(last)) continue;
    // The step to a stopped run is only a lower bound, so an earlier one is used if it is steeper.
    const double next = work(last + 1) / work(last);
    if (last > 0 && measured(last - 1) && work(last) / work(last - 1) > next) {
      return Growth{timings[last - 1].side, timings[last], work(last) / work(last - 1)};
    }
    return next > 1 ? std::optional(Growth{timings[last].side, timings[last + 1], next})
                    : std::nullopt;
  }
  return std::nullopt;
}

std::string growth_text(std::span<const Timing> timings, int longest_side) {
  const std::optional<Growth> growth = growth_of(timings);
  if (!growth) {
    return "The time leaps from almost nothing to the limit: look for a loop that never ends, or "
           "for a search that explodes.";
  }
  const auto& [from_side, to, factor] = *growth;
  const std::string_view about = to.finished ? "about" : "at least";
  std::string text = fmt::format("From side {} to {} the time grows {} {:.{}f} times", from_side,
                                 to.side, about, factor, factor < 10 ? 1 : 0);
  // Long sides are timed at doublings, where a power is the likely law; short ones at every step.
  const bool by_steps = to.side == from_side + 1;
  const double power = std::log(factor) / std::log(1.0 * to.side / from_side);
  if (!by_steps) text += fmt::format(", as side^{:.1f} does", power);
  if (to.side >= longest_side) return text + '.';
  const double further = by_steps ? std::pow(factor, longest_side - to.side)
                                  : std::pow(1.0 * longest_side / to.side, power);
  return fmt::format("{}. At that rate side {} takes {} {}.", text, longest_side, about,
                     seconds_text(std::min(to.seconds * further, 1e30)));
}

}  // namespace gridpick::contest
