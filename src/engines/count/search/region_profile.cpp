// A probe grows one region, tossing a coin for each untried neighbour. The coin is biased towards
// the share of neighbours that a typical region takes, which keeps the variance low.
#include "engines/count/search/region_profile.hpp"

#include <algorithm>
#include <bit>

#include "model/tally.hpp"

namespace gridpick::search {
namespace {

class RegionProbe {
 public:
  explicit RegionProbe(const Instance& instance)
      : instance_(instance),
        geometry_(instance.geometry()),
        sizes_(instance.sizes()),
        whole_(instance.is_whole_board()),
        large_(2 * sizes_.max > instance.cell_count()),
        stamps_(std::bit_ceil(std::min<std::size_t>(geometry_.cell_count(), most_reached)) * 2) {
    const bool diagonal = geometry_.rule().leaps().size() > 2;
    const double typical = (diagonal ? 0.36 : 0.5) + (large_ ? 0.12 : 0);
    const double least =
        static_cast<double>(sizes_.min) / static_cast<double>(instance.cell_count());
    chance_ = std::clamp(least, typical, 0.95);
  }

  double operator()(Random& random, Profile& profile) {
    ++stamp_;
    untried_.clear();
    double weight = pick_root(random);
    Tally tally(instance_.sums());
    std::size_t depth = 0;
    std::int64_t spare = instance_.cell_count() - sizes_.min;
    for (std::size_t next = 0; next < untried_.size() && spare >= 0; ++next) {
      const CellId cell = untried_[next];
      const int cells = instance_.has_orbits() ? instance_.orbit_size(instance_.item_at(cell)) : 1;
      if (!tally.fits(geometry_.code(cell), cells)) continue;
      // Leaving out the last untried neighbour would lead nowhere.
      const double chance = next + 1 == untried_.size() ? 1 : chance_;
      if (!happens(random, chance)) {
        weight /= 1 - chance;
        spare -= cells;
        continue;
      }
      weight /= chance;
      tally.add(geometry_.code(cell), cells);
      record(tally, ++depth, weight, profile);
      if (tally.room() == 0 || tally.need() > tally.room() || weight > hopeless_weight) break;
      if (untried_.size() + 8 > most_reached) {
        profile.seconds += weight * 1e-8 * static_cast<double>(tally.room());
        break;
      }
      reach_from(cell);
    }
    return 1e-7 + 4e-8 * static_cast<double>(untried_.size());
  }

 private:
  static constexpr std::size_t most_reached = 512;

  /// Most large regions start at one of the first items, so those are drawn more often.
  double pick_root(Random& random) {
    const Vertex items = instance_.item_count();
    if (whole_ && items > 4096) {
      for (int tries = 0; tries < 1000 && untried_.empty(); ++tries) {
        const auto cell = static_cast<CellId>(random.below(geometry_.cell_count()));
        if (geometry_.is_open(cell)) untried_.push_back(cell);
      }
      return items;
    }
    const Vertex first_few = large_ ? std::min<Vertex>(items, 2) : items;
    const auto root = static_cast<Vertex>(random.below(happens(random, 0.5) ? first_few : items));
    untried_.push_back(instance_.cells_of(root)[0]);
    return 2 / ((root < first_few ? 1.0 / first_few : 0) + 1.0 / items);
  }

  void record(const Tally& tally, std::size_t depth, double weight, Profile& profile) const {
    const bool labels = !tally.codes().empty();
    double seconds = tally.room() > 0 ? 2.5e-8 : labels ? 3e-9 : 0;
    if (tally.need() > 0 && tally.room() >= 4) seconds += 8e-8;
    if (tally.met()) {
      profile.sets += weight;
      if (instance_.has_orbits()) seconds += 2e-8 * static_cast<double>(tally.size());
    }
    profile.seconds += weight * seconds;
    if (tally.room() > 0) profile.add_nodes(depth, weight);
  }

  void reach_from(CellId from) {
    geometry_.for_each_neighbour(from, [&](CellId cell) {
      if (!whole_) {
        const Vertex item = instance_.item_at(cell);
        if (item == Instance::no_item) return;
        cell = instance_.cells_of(item)[0];
      }
      if (cell > untried_[0] && mark(cell)) untried_.push_back(cell);
    });
  }

  /// Puts a cell in a small hash set, and returns whether it is new.
  bool mark(CellId cell) {
    const std::uint64_t entry = stamp_ << 32 | cell;
    for (std::size_t place = scramble(cell);; ++place) {
      std::uint64_t& held = stamps_[place & (stamps_.size() - 1)];
      if (held == entry) return false;
      if (held >> 32 == stamp_) continue;
      held = entry;
      return true;
    }
  }

  const Instance& instance_;
  const Geometry& geometry_;
  Range sizes_;
  bool whole_;
  bool large_;
  double chance_;
  std::vector<CellId> untried_;
  std::vector<std::uint64_t> stamps_;
  std::uint64_t stamp_ = 0;
};

}  // namespace

Profile profile_regions(const Instance& instance, Run& run) {
  Profile profile = average_of(RegionProbe(instance), 16, run);
  profile.seconds += 5e-6 + 6e-8 * instance.item_count();
  profile.top_node_seconds = instance.sizes().min > 2 ? 1.5e-7 : 3e-8;
  return profile;
}

}  // namespace gridpick::search
