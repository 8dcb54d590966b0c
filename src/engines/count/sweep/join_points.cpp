#include "engines/count/sweep/join_points.hpp"

#include <algorithm>
#include <atomic>
#include <optional>
#include <utility>

namespace gridpick::sweep {
namespace {

constexpr std::size_t most_passed = 63;

/// What `taken` becomes a step later, or nothing if two paths into one state disagree about it.
std::optional<Buffer<Word>> carried_on(const JoinPoint& here, LayerBuilder& layers) {
  const Layer& before = *layers.charted(here.step);
  const Layer& after = *layers.charted(here.step + 1);
  constexpr Word unreached = ~Word{0};
  Buffer<Word> taken(layers.run(), after.size(), unreached);
  std::atomic<bool> disagree = false;
  layers.team().for_each(after.parts(), [&](std::size_t part, unsigned) {
    bool differs = false;
    for_each_edge_into<Direction::forward>(
        before, after, part, [&](std::size_t from, std::size_t to, bool takes) {
          if (before.window(from).empty() || after.window(to).empty()) return;
          const Word path = (here.passed == 0 ? 0 : here.taken[from] << 1) | (takes ? 1 : 0);
          const Word other = std::exchange(taken[to], path);
          differs |= other != unreached && other != path;
        });
    std::replace(taken.begin() + after.starts[part], taken.begin() + after.starts[part + 1],
                 unreached, Word{0});
    if (differs) disagree = true;
  });
  if (disagree) return std::nullopt;
  return taken;
}

}  // namespace

std::vector<JoinPoint> find_join_points(LayerBuilder& layers) {
  const std::size_t steps = layers.spec().steps();
  std::vector<JoinPoint> join_points;
  for (JoinPoint here{0, 0, Buffer<Word>(layers.run())}; here.step < steps;) {
    layers.run().poll();
    const std::size_t next = here.step + 1;
    const bool may_pass = layers.charted(here.step) && next < steps && here.passed < most_passed;
    if (auto taken = may_pass ? carried_on(here, layers) : std::nullopt) {
      here = {next, here.passed + 1, std::move(*taken)};
    } else {
      join_points.push_back(std::exchange(here, {next, 0, Buffer<Word>(layers.run())}));
    }
  }
  return join_points;
}

}  // namespace gridpick::sweep
