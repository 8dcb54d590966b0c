// The frontier is the cells already read that have an unread neighbour, newest first. The state
// names each one's component (0 if it was skipped), numbering components as they appear.
//
// A component that leaves the frontier can never grow or join another. So it must be the only one,
// and then the region is finished and every later item is skipped.
#include "engines/count/sweep/connectivity.hpp"

#include <algorithm>
#include <array>
#include <compare>

namespace gridpick::sweep {
namespace {

/// In the first word. No frontier has it, as the newest cell is in component 0 or 1.
constexpr Word finished = ~Word{0};
constexpr std::size_t largest_orbit = 4;
constexpr std::size_t most_components = 250;

/// Places are counted from the newest: the item's own cells, and then the old frontier.
struct Move {
  std::vector<std::vector<std::uint32_t>> touches{};  ///< For each new cell, places read before it.
  std::vector<std::uint32_t> dropped{};               ///< Increasing.
  std::uint32_t old_size = 0;
  friend std::strong_ordering operator<=>(const Move&, const Move&) = default;
};

/// Follows the frontier along an order.
class Frontier {
 public:
  explicit Frontier(const Instance& instance) : instance_(instance) {}

  Move read(Vertex item) {
    Move move{.old_size = static_cast<std::uint32_t>(cells_.size())};
    const std::span<const CellId> fresh = instance_.cells_of(item);
    for (const CellId cell : fresh) cells_.insert(cells_.begin(), {cell, unread_neighbours(cell)});
    move.touches.resize(fresh.size());
    for (std::uint32_t place = 0; place < fresh.size(); ++place) {
      for_each_neighbour(cells_[place].cell, [&](CellId neighbour) {
        const auto older =
            std::ranges::find(cells_.begin() + place + 1, cells_.end(), neighbour, &Entry::cell);
        if (older == cells_.end()) return;
        move.touches[place].push_back(static_cast<std::uint32_t>(older - cells_.begin()));
        --older->unread;
        --cells_[place].unread;
      });
    }
    for (std::uint32_t place = 0; place < cells_.size(); ++place) {
      if (cells_[place].unread == 0) move.dropped.push_back(place);
    }
    std::erase_if(cells_, [](const Entry& entry) { return entry.unread == 0; });
    return move;
  }

  [[nodiscard]] std::size_t size() const { return cells_.size(); }

  /// Two touching cells cannot be in different components, so disjoint pairs of them bound the
  /// count.
  [[nodiscard]] std::size_t components_at_most() const {
    std::size_t bound = 0;
    for (std::size_t place = 0; place < cells_.size(); ++place, ++bound) {
      bool pairs = false;
      if (place + 1 < cells_.size()) {
        for_each_neighbour(cells_[place].cell,
                           [&](CellId cell) { pairs |= cell == cells_[place + 1].cell; });
      }
      if (pairs) ++place;
    }
    return bound;
  }

 private:
  struct Entry {
    CellId cell;
    int unread;
  };

  template <class Visit>
  void for_each_neighbour(CellId cell, const Visit& visit) const {
    instance_.geometry().for_each_neighbour(cell, [&](CellId neighbour) {
      if (instance_.item_at(neighbour) != Instance::no_item) visit(neighbour);
    });
  }

  [[nodiscard]] int unread_neighbours(CellId cell) const {
    int count = 0;
    for_each_neighbour(cell, [&](CellId) { ++count; });
    return count;
  }

  const Instance& instance_;
  std::vector<Entry> cells_;
};

/// A whole frontier of up to 16 cells in one word, four bits a cell, the newest lowest. It handles
/// the common step, which adds one cell and drops only the oldest, without unpacking.
namespace nibbles {

constexpr Word ones = 0x1111111111111111;

/// A 1 in each nibble that is not 0.
Word occupied(Word key) { return (key | key >> 1 | key >> 2 | key >> 3) & ones; }
Word equal_to(Word key, Word name) { return occupied(key ^ name * ones) ^ ones; }

/// A 1 in each nibble that is at least `name`, which is from 1 to 15.
Word at_least(Word key, Word name) {
  constexpr Word bytes = 0x0101010101010101;
  const Word bias = (16 - name) * bytes;
  return (((key & 15 * bytes) + bias) >> 4 & bytes) |
         (((key >> 4 & 15 * bytes) + bias) & 16 * bytes);
}

/// The names after components `a` and `b` (0 for none) join a new cell. That becomes component 1,
/// and the others keep their order.
Word joined(Word key, Word a, Word b) {
  if (a == b) b = 0;
  const Word past_a = a != 0 ? at_least(key, a) : 0;
  const Word past_b = b != 0 ? at_least(key, b) : 0;
  const Word members = (equal_to(key, a) | equal_to(key, b)) & occupied(key);
  return ((key + occupied(key) - past_a - past_b) & ~(members * 15)) | members;
}

}  // namespace nibbles

class Connectivity : public Automaton {
 public:
  Connectivity(const Instance& instance, std::span<const Vertex> order, Run& run)
      : memory_(run, 8 * order.size()) {
    Frontier frontier(instance);
    std::size_t widest = 1;
    std::size_t components = 1;
    Pacer pacer(run, 1 << 12);
    for (const Vertex item : order) {
      pacer.tick(static_cast<std::int64_t>(frontier.size()) + 1);
      const std::size_t before = moves_.distinct();
      moves_.push_back(frontier.read(item));
      if (moves_.distinct() > before) memory_.add(256);
      widest = std::max(widest, frontier.size());
      if (frontier.size() > components)
        components = std::max(components, frontier.components_at_most());
    }
    // A state past the largest size may be made, but is never expanded.
    components = std::min<std::size_t>(components, instance.sizes().max + largest_orbit);
    if (components > most_components) throw run.out_of_memory(1e100);
    name_bits_ = components < 15 ? 4 : 8;
    words_ = (widest * name_bits_ + 63) / 64;
  }

  [[nodiscard]] std::size_t words() const override { return words_; }
  [[nodiscard]] std::span<const std::uint32_t> move_numbers() const override {
    return moves_.numbers();
  }

  [[nodiscard]] std::vector<Word> accepting_key() const override {
    std::vector<Word> key(words_);
    key[0] = finished;
    return key;
  }

  void expand(std::size_t step, const Batch& batch) const override {
    const Move& move = moves_[step];
    const bool drops_only_oldest =
        move.dropped.size() == 1 && move.dropped[0] == move.old_size && move.old_size > 0;
    const bool is_common = words_ == 1 && name_bits_ == 4 && move.touches.size() == 1 &&
                           move.touches[0].size() <= 2 && drops_only_oldest;
    std::vector<std::uint8_t> names(move.touches.size() + move.old_size);
    for (std::size_t state = 0; state < batch.size; ++state) {
      const std::size_t start = state * batch.stride;
      const Word* key = batch.keys + start;
      if (key[0] == finished) {
        std::copy_n(key, words_, batch.skipped + start);
        std::copy_n(key, words_, batch.taken + start);
        batch.exits[state] = Batch::may_skip;
      } else if (is_common) {
        batch.exits[state] = expand_common(move, key[0], batch.skipped[start], batch.taken[start]);
      } else {
        batch.exits[state] =
            expand_any(move, key, names, batch.skipped + start, batch.taken + start);
      }
    }
  }

 private:
  static std::uint8_t exits_of(bool skips, bool takes) {
    return (skips ? Batch::may_skip : 0) | (takes ? Batch::may_take : 0);
  }

  static std::uint8_t expand_common(const Move& move, Word key, Word& skipped, Word& taken) {
    const std::vector<std::uint32_t>& touched = move.touches[0];
    const auto name_at = [&](std::size_t which) {
      return which < touched.size() ? key >> 4 * (touched[which] - 1) & 15 : 0;
    };
    const unsigned oldest = 4 * (move.old_size - 1);
    // Dropping the oldest cell changes no name: it is the last to appear.
    const auto advance = [&](Word names, Word newest, Word& next) {
      const Word leaving = names >> oldest;
      next = (names ^ leaving << oldest) << 4 | newest;
      if (leaving == 0 || nibbles::equal_to(next, leaving) != 0) return true;
      const bool is_alone = next == 0;
      next = finished;
      return is_alone;
    };
    const bool skips = advance(key, 0, skipped);
    return exits_of(skips, advance(nibbles::joined(key, name_at(0), name_at(1)), 1, taken));
  }

  std::uint8_t expand_any(const Move& move, const Word* key, std::span<std::uint8_t> names,
                          Word* skipped, Word* taken) const {
    const std::size_t fresh = move.touches.size();
    std::fill_n(names.begin(), fresh, 0);
    unsigned components = 0;
    for (std::size_t place = 0; place < move.old_size; ++place) {
      const std::size_t bit = place * name_bits_;
      names[fresh + place] =
          static_cast<std::uint8_t>(key[bit / 64] >> bit % 64 & ((1U << name_bits_) - 1));
      components = std::max<unsigned>(components, names[fresh + place]);
    }
    const bool skips = pack(move, names, components, skipped);

    unsigned next_name = components;
    for (std::size_t place = fresh; place-- > 0;) {
      const auto name = static_cast<std::uint8_t>(++next_name);
      names[place] = name;
      ++components;
      for (const std::uint32_t other : move.touches[place]) {
        const std::uint8_t absorbed = names[other];
        if (absorbed == 0 || absorbed == name) continue;
        for (std::uint8_t& each : names) each = each == absorbed ? name : each;
        --components;
      }
    }
    return exits_of(skips, pack(move, names, components, taken));
  }

  /// Writes the key of the cells that stay. Returns false if a component is cut off from the
  /// others.
  bool pack(const Move& move, std::span<const std::uint8_t> names, unsigned components,
            Word* key) const {
    std::array<std::uint8_t, 256> renamed;
    std::fill_n(renamed.begin(), 32, 0);
    if (name_bits_ > 4) renamed.fill(0);
    std::fill_n(key, words_, 0);
    unsigned staying = 0;
    std::size_t bit = 0;
    auto dropped = move.dropped.begin();
    for (std::size_t place = 0; place < names.size(); ++place) {
      if (dropped != move.dropped.end() && *dropped == place) {
        ++dropped;
        continue;
      }
      const std::uint8_t name = names[place];
      const unsigned is_new =
          static_cast<unsigned>(name != 0) & static_cast<unsigned>(renamed[name] == 0);
      staying += is_new;
      renamed[name] |= staying & -is_new;
      key[bit / 64] |= Word{renamed[name]} << bit % 64;
      bit += name_bits_;
    }
    if (staying == components) return true;
    key[0] = finished;
    return components == 1;
  }

  Reservation memory_;
  Moves<Move> moves_;
  unsigned name_bits_;
  std::size_t words_;
};

}  // namespace

std::unique_ptr<Automaton> connectivity_automaton(const Instance& instance,
                                                  std::span<const Vertex> order, Run& run) {
  return std::make_unique<Connectivity>(instance, order, run);
}

}  // namespace gridpick::sweep
