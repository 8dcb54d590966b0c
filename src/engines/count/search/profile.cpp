#include "engines/count/search/profile.hpp"

#include <algorithm>
#include <numeric>

#include "engines/count/search/items.hpp"
#include "model/tally.hpp"

namespace gridpick::search {
namespace {

constexpr int most_probes = 4000;
constexpr Vertex most_sampled_items = 2048;

/// How long to go on probing a job of so many seconds. A hopeless one needs no precision.
double patience(double seconds) {
  if (seconds > 1e5) return 0;
  return std::min({0.01 * seconds, 2e-4 + 2e-5 * seconds, 1e-3});
}

/// Takes each piece to attack the same share of the cells that are left.
std::vector<double> by_formula(const Instance& instance, double degree) {
  const double items = instance.item_count();
  const double most = static_cast<double>(instance.sizes().max) * items /
                      static_cast<double>(instance.cell_count());
  std::vector<double> sets{1};
  for (double left = items; left >= 1 && sets.back() < hopeless_weight;) {
    const auto pieces = static_cast<double>(sets.size());
    if (pieces > most + 0.25) break;
    sets.push_back(sets.back() * left / pieces);
    left -= 1 + degree * left / items;
  }
  return sets;
}

/// Places pieces at random. A set of d pieces is reached in d! orders.
std::vector<double> by_probing(const Instance& instance, double degree, Run& run) {
  const Items items(instance, false, run);
  std::vector<Vertex> left(items.size());
  std::vector<Vertex> place(items.size());
  std::iota(left.begin(), left.end(), 0);
  std::iota(place.begin(), place.end(), 0);
  const auto probe = [&](Random& random, Profile& profile) {
    Vertex count = items.size();
    const auto drop = [&](Vertex item) {
      if (place[item] >= count) return;
      const Vertex last = left[--count];
      std::swap(left[place[item]], left[count]);
      std::swap(place[item], place[last]);
    };
    Tally tally(instance.sums());
    std::size_t depth = 0;
    double weight = 1;
    while (count > 0 && tally.room() > 0 && weight < hopeless_weight) {
      const Vertex item = left[random.below(count)];
      const double choices = count;
      drop(item);
      if (!tally.fits(items.code(item), items.orbit_size(item))) continue;
      tally.add(items.code(item), items.orbit_size(item));
      weight *= choices / static_cast<double>(++depth);
      profile.add_nodes(depth, weight);
      profile.seconds += 3e-9 * weight;
      items.for_each_neighbour(item, drop);
    }
    return 2e-7 + static_cast<double>(depth) * (degree + 4) * 1e-8;
  };
  std::vector<double> sets = average_of(probe, 3, run).nodes;
  sets.resize(std::max<std::size_t>(sets.size(), 1));
  sets[0] = 1;
  return sets;
}

}  // namespace

Profile average_of(const Probe& probe, int least, const Run& run) {
  Random random(1);
  Profile profile;
  double spent = 0;
  int probes = 0;
  do {
    if (spent > 1e-4) run.poll();
    spent += probe(random, profile);
    ++probes;
    if (profile.seconds > 1e13) break;
  } while (probes < least || (probes < most_probes && spent < patience(profile.seconds / probes)));
  for (double& nodes : profile.nodes) nodes /= probes;
  profile.sets /= probes;
  profile.seconds /= probes;
  return profile;
}

Census take_census(const Instance& instance, Run& run) {
  Census census{.by_items = {}, .degree = instance.neighbours_per_cell()};
  census.by_items = instance.item_count() <= most_sampled_items
                        ? by_probing(instance, census.degree, run)
                        : by_formula(instance, census.degree);
  census.reaches_limit = std::ssize(census.by_items) > instance.sizes().max;
  return census;
}

}  // namespace gridpick::search
