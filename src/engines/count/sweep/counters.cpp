// A counter that meets its bound whatever comes later is stored as the bound's minimum, so that
// states which differ in nothing else become one.
#include "engines/count/sweep/counters.hpp"

#include <algorithm>
#include <bit>

#include "engines/count/sweep/order.hpp"

namespace gridpick::sweep {
namespace {

struct Counter {
  Range bound;
  std::size_t word;
  unsigned shift;
  Word mask;
};

/// What one step does to one counter.
struct Update {
  Vertex step;
  Counter counter;
  std::int64_t gain;
  std::int64_t later;  ///< The most that the steps after this one can add.
};

class Counters : public Automaton {
 public:
  Counters(std::unique_ptr<Automaton> rule, std::span<const ItemSum> sums,
           std::span<const Vertex> order, Run& run)
      : rule_(std::move(rule)), accepting_(rule_->accepting_key()), updates_(run) {
    const std::vector<Vertex> step_of = steps_of(order);
    unsigned used = 64;
    for (const auto& [sum, terms, reach] : sums) {
      const auto bits = static_cast<unsigned>(std::bit_width(static_cast<Word>(sum.bound.max) | 1));
      if (used + bits > 64) {
        accepting_.push_back(0);
        used = 0;
      }
      const Counter counter{sum.bound, accepting_.size() - 1, used, (Word{1} << bits) - 1};
      accepting_.back() |= static_cast<Word>(sum.bound.min) << used;
      used += bits;
      const std::size_t first = updates_.size();
      for (const Term term : terms)
        updates_.push_back({step_of[term.item], counter, term.coefficient, 0});
      std::ranges::sort(updates_.begin() + first, updates_.end(), {}, &Update::step);
      for (std::size_t i = updates_.size(); i-- > first + 1;)
        updates_[i - 1].later = updates_[i].later + updates_[i].gain;
    }
    std::ranges::stable_sort(updates_, {}, &Update::step);
  }

  [[nodiscard]] std::size_t words() const override { return accepting_.size(); }
  [[nodiscard]] std::span<const std::uint32_t> move_numbers() const override { return {}; }
  [[nodiscard]] std::vector<Word> accepting_key() const override { return accepting_; }

  void expand(std::size_t step, const Batch& batch) const override {
    rule_->expand(step, batch);
    const auto updates = std::ranges::equal_range(updates_, step, {}, &Update::step);
    const std::size_t first = rule_->words();
    for (std::size_t state = 0; state < batch.size; ++state) {
      const std::size_t start = state * batch.stride;
      for (std::size_t word = start + first; word < start + words(); ++word) {
        batch.skipped[word] = batch.taken[word] = batch.keys[word];
      }
      for (const Update& update : updates) {
        if (!add(update, 0, batch.skipped + start)) batch.exits[state] &= ~Batch::may_skip;
        if (!add(update, update.gain, batch.taken + start)) batch.exits[state] &= ~Batch::may_take;
      }
    }
  }

 private:
  /// Returns whether the bound can still be met.
  static bool add(const Update& update, std::int64_t gain, Word* key) {
    const auto& [bound, word, shift, mask] = update.counter;
    std::int64_t count = static_cast<std::int64_t>(key[word] >> shift & mask) + gain;
    if (count > bound.max || count + update.later < bound.min) return false;
    if (count >= bound.min && count + update.later <= bound.max) count = bound.min;
    key[word] = (key[word] & ~(mask << shift)) | static_cast<Word>(count) << shift;
    return true;
  }

  std::unique_ptr<Automaton> rule_;
  std::vector<Word> accepting_;
  Buffer<Update> updates_;  ///< By step.
};

}  // namespace

std::unique_ptr<Automaton> with_counters(std::unique_ptr<Automaton> rule,
                                         std::span<const ItemSum> sums,
                                         std::span<const Vertex> order, Run& run) {
  if (sums.empty()) return rule;
  return std::make_unique<Counters>(std::move(rule), sums, order, run);
}

}  // namespace gridpick::sweep
