// The state is the set of later items that are already attacked, a bit for each.
//
// Where all conflicts are near in the order, bit i is the item i steps ahead and the key slides, so
// that the rows of a full board act alike. Otherwise an item holds a bit from its first possible
// attacker until it is read.
#include "engines/count/sweep/conflicts.hpp"

#include <algorithm>
#include <compare>

#include "engines/count/sweep/order.hpp"

namespace gridpick::sweep {
namespace {

constexpr std::size_t word_bits = 64;

struct Attack {
  std::size_t own_bit = 0;
  std::vector<Word> attacks;
  friend std::strong_ordering operator<=>(const Attack&, const Attack&) = default;
};

class Conflicts : public Automaton {
 public:
  Conflicts(const Graph& graph, std::span<const Vertex> order, Run& run)
      : memory_(run, 32 * order.size()) {
    const std::vector<Vertex> step_of = steps_of(order);
    std::size_t reach = 1;
    const std::vector<std::uint32_t> bit_of = assign_bits(graph, order, step_of, reach);
    const std::size_t bits = order.empty() ? 1 : 1 + *std::ranges::max_element(bit_of);
    words_ = (bits + word_bits - 1) / word_bits;
    slides_ = reach <= words_ * word_bits;

    Pacer pacer(run);
    for (std::size_t step = 0; step < order.size(); ++step) {
      Attack move{slides_ ? 0 : bit_of[order[step]], std::vector<Word>(words_)};
      for (const Vertex other : graph.neighbours(order[step])) {
        if (step_of[other] < step) continue;
        const std::size_t bit = slides_ ? step_of[other] - step - 1 : bit_of[other];
        move.attacks[bit / word_bits] |= Word{1} << bit % word_bits;
      }
      pacer.tick(static_cast<std::int64_t>(32 + words_ + graph.neighbours(order[step]).size()));
      const std::size_t before = moves_.distinct();
      moves_.push_back(std::move(move));
      if (moves_.distinct() > before) memory_.add(128 + words_ * sizeof(Word));
    }
  }

  [[nodiscard]] std::size_t words() const override { return words_; }
  [[nodiscard]] std::vector<Word> accepting_key() const override {
    return std::vector<Word>(words_);
  }
  [[nodiscard]] std::span<const std::uint32_t> move_numbers() const override {
    return moves_.numbers();
  }

  void expand(std::size_t step, const Batch& batch) const override {
    if (batch.stride == 1) {
      expand_single_words(moves_[step], batch);
    } else {
      expand_long_keys(moves_[step], batch);
    }
  }

 private:
  /// A bit is free again at its item's own step, where it is cleared before the attacks are added.
  static std::vector<std::uint32_t> assign_bits(const Graph& graph, std::span<const Vertex> order,
                                                std::span<const Vertex> step_of,
                                                std::size_t& reach) {
    constexpr std::uint32_t unassigned = ~std::uint32_t{0};
    std::vector<std::uint32_t> bit_of(order.size(), unassigned);
    std::vector<std::uint32_t> free_bits;
    std::uint32_t bits = 0;
    const auto assign = [&](Vertex item) {
      if (bit_of[item] != unassigned) return;
      if (free_bits.empty()) free_bits.push_back(bits++);
      bit_of[item] = free_bits.back();
      free_bits.pop_back();
    };
    for (std::size_t step = 0; step < order.size(); ++step) {
      assign(order[step]);
      free_bits.push_back(bit_of[order[step]]);
      for (const Vertex other : graph.neighbours(order[step])) {
        if (step_of[other] < step) continue;
        assign(other);
        reach = std::max(reach, step_of[other] - step);
      }
    }
    return bit_of;
  }

  void expand_single_words(const Attack& move, const Batch& batch) const {
    const Word own = Word{1} << move.own_bit;
    const Word attacks = move.attacks[0];
    const unsigned slide = slides_ ? 1 : 0;
    const auto [size, stride, keys, skipped, taken, exits] = batch;
    for (std::size_t state = 0; state < size; ++state) {
      skipped[state] = (keys[state] & ~own) >> slide;
      taken[state] = skipped[state] | attacks;
    }
    for (std::size_t state = 0; state < size; ++state)
      exits[state] = exits_if((keys[state] & own) != 0);
  }

  void expand_long_keys(const Attack& move, const Batch& batch) const {
    const std::size_t own_word = move.own_bit / word_bits;
    const Word own = Word{1} << move.own_bit % word_bits;
    for (std::size_t state = 0; state < batch.size; ++state) {
      const std::size_t start = state * batch.stride;
      const Word* key = batch.keys + start;
      for (std::size_t word = 0; word < words_; ++word) {
        Word rest = word == own_word ? key[word] & ~own : key[word];
        if (slides_) rest = rest >> 1 | (word + 1 < words_ ? key[word + 1] << (word_bits - 1) : 0);
        batch.skipped[start + word] = rest;
        batch.taken[start + word] = rest | move.attacks[word];
      }
      batch.exits[state] = exits_if((key[own_word] & own) != 0);
    }
  }

  static std::uint8_t exits_if(bool attacked) {
    return attacked ? Batch::may_skip : Batch::may_skip | Batch::may_take;
  }

  Reservation memory_;
  std::size_t words_;
  bool slides_;
  Moves<Attack> moves_;
};

/// Accepts every set, and needs no word.
class NoConflicts : public Automaton {
 public:
  [[nodiscard]] std::size_t words() const override { return 0; }
  [[nodiscard]] std::vector<Word> accepting_key() const override { return {}; }
  [[nodiscard]] std::span<const std::uint32_t> move_numbers() const override { return {}; }
  void expand(std::size_t /*step*/, const Batch& batch) const override {
    std::fill_n(batch.exits, batch.size, Batch::may_skip | Batch::may_take);
  }
};

}  // namespace

std::unique_ptr<Automaton> free_automaton() { return std::make_unique<NoConflicts>(); }

std::unique_ptr<Automaton> conflicts_automaton(const Graph& graph, std::span<const Vertex> order,
                                               Run& run) {
  return std::make_unique<Conflicts>(graph, order, run);
}

}  // namespace gridpick::sweep
