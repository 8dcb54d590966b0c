// The usual solution of the bishops problem. A bishop never attacks a square of the other colour,
// so the light and the dark squares are two separate problems, each with the square root of the
// work.
#include <algorithm>
#include <array>

#include "engines/count/reference/reference.hpp"
#include "engines/count/reference/walker.hpp"

namespace gridpick::reference {
namespace {

/// By row plus column. The cell's number would not do: on an even board, it gives stripes.
int colour_of(const Instance& instance, Vertex item) {
  const Cell cell = instance.geometry().cell_of(instance.cells_of(item)[0]);
  return (cell.row + cell.column) % 2;
}

class ColourSplit : public Walker {
 public:
  ColourSplit(const Instance& instance, Question question, Run& run)
      : Walker(instance, run), question_(question) {
    for (Vertex item = 0; item < instance.item_count(); ++item)
      colours_[colour_of(instance, item)].push_back(item);
  }

  [[nodiscard]] Estimate estimate() const override {
    const bool is_apart =
        splits() &&
        (question_ == Question::count ||
         (question_ == Question::largest && instance().sizes().max == instance().cell_count()));
    return {is_apart ? seconds_to_place(colours_[0]) + seconds_to_place(colours_[1])
                     : seconds_to_place(all_items()),
            0};
  }

  [[nodiscard]] std::optional<CellSet> largest() override {
    const Sums& sums = instance().sums();
    if (!splits() || sums.size.max < instance().cell_count()) return Walker::largest();
    Items best = largest_of(colours_[0]);
    for (const Vertex item : largest_of(colours_[1])) best.push_back(item);
    return size_of(best) >= sums.size.min ? std::optional(cells_of(best)) : std::nullopt;
  }

  [[nodiscard]] SizeCounts count(Shard shard, Journal* journal) override {
    const Sums& sums = instance().sums();
    if (!splits() || shard.total > 1 || journal != nullptr) return Walker::count(shard, journal);
    const SizeCounts dark = sizes_of(colours_[1]);
    SizeCounts both;
    for (const auto& [light_size, light_count] : sizes_of(colours_[0])) {
      for (const auto& [dark_size, dark_count] : dark) {
        if (sums.size.contains(light_size + dark_size))
          both[light_size + dark_size] += light_count * dark_count;
      }
    }
    return both;
  }

 private:
  /// Whether nothing but the size ties the colours together.
  [[nodiscard]] bool splits() const { return instance().features().within({Feature::conflicts}); }

  /// Visits every placement that adds some of `squares` to `chosen`.
  bool place(std::span<const Vertex> squares, Items& chosen, const Visit& visit,
             Pacer& pacer) const {
    if (!visit(chosen)) return false;
    if (size_of(chosen) >= instance().sizes().max) return true;
    for (std::size_t next = 0; next < squares.size(); ++next) {
      pacer.tick();
      if (attacks_any(squares[next], chosen)) continue;
      chosen.push_back(squares[next]);
      if (!place(squares.subspan(next + 1), chosen, visit, pacer)) return false;
      chosen.pop_back();
    }
    return true;
  }

  void for_each_placement(const Items& squares,
                          const std::function<void(const Items&)>& look) const {
    Items chosen;
    Pacer pacer(run(), 1 << 12);
    const Visit visit = [&](const Items& items) {
      look(items);
      return true;
    };
    place(squares, chosen, visit, pacer);
  }

  [[nodiscard]] Items largest_of(const Items& squares) const {
    Items best;
    for_each_placement(squares, [&](const Items& items) {
      if (size_of(items) > size_of(best)) best = items;
    });
    return best;
  }

  [[nodiscard]] SizeCounts sizes_of(const Items& squares) const {
    SizeCounts counts;
    for_each_placement(squares, [&](const Items& items) { ++counts[size_of(items)]; });
    return counts;
  }

  /// Where the colours cannot be taken apart, each light placement is joined to each dark one.
  [[nodiscard]] bool walk_from(Vertex first, const Visit& visit) const override {
    Items squares;
    for (const Items& colour : colours_) {
      squares.insert(squares.end(), std::ranges::upper_bound(colour, first), colour.end());
    }
    Items chosen{first};
    Pacer pacer(run(), 1 << 12);
    return place(squares, chosen, visit, pacer);
  }

  Question question_;
  std::array<Items, 2> colours_;
};

}  // namespace

std::unique_ptr<Engine> prepare_colour_split(const Instance& instance, const Goal& goal, Run& run) {
  if (goal.variant || instance.item_count() > most_items) return nullptr;
  // A symmetry may swap the colours; then an orbit has none, and there is nothing to split.
  if (instance.has_orbits()) return prepare_backtrack(instance, goal, run);
  for (Vertex item = 0; item < instance.item_count(); ++item) {
    for (const Vertex other : instance.graph().neighbours(item)) {
      if (colour_of(instance, item) != colour_of(instance, other)) return nullptr;
    }
  }
  return std::make_unique<ColourSplit>(instance, goal.question, run);
}

}  // namespace gridpick::reference
