// A count that meets its quota whatever comes later is stored as the quota's minimum, so that
// states which differ in nothing else become one.
#include "engines/count/sweep/label_counters.hpp"

#include <algorithm>
#include <bit>

namespace gridpick::sweep {
namespace {

struct Counter {
  Range quota;
  std::size_t word;
  unsigned shift;
  Word mask;
};

struct LabelStep {
  const Counter* counter = nullptr;  ///< Null if the item's label has no quota.
  std::int64_t orbit_size = 0;
  std::int64_t later = 0;  ///< The cells with that label after this item.
};

class LabelCounters : public Automaton {
 public:
  LabelCounters(std::unique_ptr<Automaton> rule, std::span<const LabelQuota> quotas,
                const Instance& instance, std::span<const Vertex> order)
      : rule_(std::move(rule)), words_(rule_->words()), moves_(order.size()) {
    unsigned used = 64;
    std::array<const Counter*, 256> counter_of{};
    counters_.reserve(quotas.size());
    for (const auto& [code, range] : quotas) {
      const auto bits = static_cast<unsigned>(std::bit_width(static_cast<Word>(range.max) | 1));
      if (used + bits > 64) {
        ++words_;
        used = 0;
      }
      counters_.push_back({range, words_ - 1, used, (Word{1} << bits) - 1});
      counter_of[code] = &counters_.back();
      used += bits;
    }
    CodeCounts later{};
    for (std::size_t step = order.size(); step-- > 0;) {
      const Board::Code code = instance.code(order[step]);
      moves_[step] = {counter_of[code], instance.orbit_size(order[step]), later[code]};
      later[code] += moves_[step].orbit_size;
    }
  }

  [[nodiscard]] std::size_t words() const override { return words_; }
  [[nodiscard]] std::span<const std::uint32_t> move_numbers() const override { return {}; }

  [[nodiscard]] std::vector<Word> accepting_key() const override {
    std::vector<Word> key = rule_->accepting_key();
    key.resize(words_);
    for (const Counter& counter : counters_)
      key[counter.word] |= static_cast<Word>(counter.quota.min) << counter.shift;
    return key;
  }

  void expand(std::size_t step, const Batch& batch) const override {
    rule_->expand(step, batch);
    const LabelStep& move = moves_[step];
    const std::size_t first = rule_->words();
    for (std::size_t state = 0; state < batch.size; ++state) {
      const std::size_t start = state * batch.stride;
      for (std::size_t word = start + first; word < start + words_; ++word) {
        batch.skipped[word] = batch.taken[word] = batch.keys[word];
      }
      if (move.counter == nullptr) continue;
      if (!add(move, 0, batch.skipped + start)) batch.exits[state] &= ~Batch::may_skip;
      if (!add(move, move.orbit_size, batch.taken + start)) batch.exits[state] &= ~Batch::may_take;
    }
  }

 private:
  /// Returns whether the quota can still be met.
  static bool add(const LabelStep& move, std::int64_t cells, Word* key) {
    const auto& [quota, word, shift, mask] = *move.counter;
    std::int64_t count = static_cast<std::int64_t>(key[word] >> shift & mask) + cells;
    if (count > quota.max || count + move.later < quota.min) return false;
    if (count >= quota.min && count + move.later <= quota.max) count = quota.min;
    key[word] = (key[word] & ~(mask << shift)) | static_cast<Word>(count) << shift;
    return true;
  }

  std::unique_ptr<Automaton> rule_;
  std::size_t words_;
  std::vector<Counter> counters_;
  std::vector<LabelStep> moves_;
};

}  // namespace

std::unique_ptr<Automaton> with_label_counters(std::unique_ptr<Automaton> rule,
                                               std::span<const LabelQuota> quotas,
                                               const Instance& instance,
                                               std::span<const Vertex> order) {
  if (quotas.empty()) return rule;
  return std::make_unique<LabelCounters>(std::move(rule), quotas, instance, order);
}

}  // namespace gridpick::sweep
