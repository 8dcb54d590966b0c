// Any piece under any quotas, where most branches lead to sets. Items are added in increasing
// order, the candidates are a bitset that loses a piece's attacks by one AND for each word, and the
// last piece is never placed: a popcount says how many there could be.
#include <algorithm>
#include <utility>

#include "engines/count/search/bitset_counter.hpp"
#include "engines/count/search/method.hpp"
#include "model/tally.hpp"
#include "platform/cpu.hpp"

namespace gridpick::search {
namespace {

constexpr Vertex most_items = 1 << 15;

class BitsetWalker final : public Walker {
 public:
  BitsetWalker(std::shared_ptr<const BitsetTables> tables, Run& run)
      : shared_(std::move(tables)),
        tables_(*shared_),
        items_(tables_.items),
        words_(tables_.words),
        tally_(items_.instance().sums()),
        avx2_(run.use_avx2()),
        deepest_(std::min(tally_.room(), tables_.most_from(0))),
        candidates_(run, (deepest_ + 1) * words_),
        cursors_(deepest_ + 1),
        chosen_(deepest_ + 1),
        finishers_(words_) {
    if (tables_.all_alike && deepest_ <= BitsetCounter::deepest) counter_.emplace(tables_, run);
  }

  void walk(const Task& task, Sink& sink) override {
    std::ranges::copy(tables_.everything, candidates_.data());
    std::fill_n(candidates_.data(), task.first_root / word_bits, 0);
    candidates_[task.first_root / word_bits] &= -bit_of(task.first_root);
    search(0, task.end_root, Gate(task.split, task.part), sink);
  }

  void count_through(Vertex item, Sink& sink) override {
    if (!tally_.fits(items_.code(item), items_.orbit_size(item))) return;
    tally_.add(items_.code(item), items_.orbit_size(item));
    if (tally_.met()) sink.pass(tally_.size(), 1);
    std::copy_n(tables_.compatible(item), words_, candidates_.data() + words_);
    search(1, items_.size(), Gate(), sink);
    tally_.remove(items_.code(item), items_.orbit_size(item));
  }

 private:
  void search(std::size_t top, Vertex end_root, Gate gate, Sink& sink) {
    if (tally_.room() == 0) return;
    avx2_ ? search_avx2(top, end_root, gate, sink) : search_body(top, end_root, gate, sink);
  }
  GRIDPICK_AVX2 void search_avx2(std::size_t top, Vertex end_root, Gate gate, Sink& sink) {
    search_body(top, end_root, gate, sink);
  }

  /// The candidates at a depth mean something only from its cursor's word on.
  GRIDPICK_INLINE void search_body(std::size_t top, Vertex end_root, Gate gate, Sink& sink) {
    std::size_t depth = top;
    cursors_[depth] = 0;
    while (true) {
      const Vertex item = take_candidate(depth);
      if (item >= (depth == top ? end_root : items_.size()) ||
          tally_.need() > std::min(tally_.room(), tables_.most_from(item))) {
        if (depth-- == top) return;
        tally_.remove(items_.code(chosen_[depth]), items_.orbit_size(chosen_[depth]));
        continue;
      }
      sink.tick(static_cast<std::int64_t>(4 + words_));
      const Board::Code code = items_.code(item);
      const int orbit_size = items_.orbit_size(item);
      if (!tally_.fits(code, orbit_size) || !gate.enters(depth + 1)) continue;
      tally_.add(code, orbit_size);
      chosen_[depth] = item;
      if (gate.owns(depth + 1) && tally_.met())
        sink.take({chosen_.data(), depth + 1}, tally_.size());
      if (tally_.room() > 0 && narrow(depth, item, gate, sink)) {
        ++depth;
      } else {
        tally_.remove(code, orbit_size);
      }
    }
  }

  GRIDPICK_INLINE Vertex take_candidate(std::size_t depth) {
    Word* candidates = candidates_.data() + depth * words_;
    for (std::size_t word = cursors_[depth]; word < words_; ++word) {
      if (candidates[word] == 0) continue;
      const auto item = static_cast<Vertex>(word * word_bits + std::countr_zero(candidates[word]));
      candidates[word] &= candidates[word] - 1;
      cursors_[depth] = word;
      return item;
    }
    return items_.size();
  }

  /// Finds the candidates after an item. Returns whether they are still to be searched.
  GRIDPICK_INLINE bool narrow(std::size_t depth, Vertex item, const Gate& gate, Sink& sink) {
    const std::size_t first = item / word_bits;
    const std::size_t words = words_;
    const Word* before = candidates_.data() + depth * words;
    const Word* compatible = tables_.compatible(item);
    Word* after = candidates_.data() + (depth + 1) * words;
    std::int64_t count = 0;
    for (std::size_t word = first; word < words; ++word) {
      after[word] = before[word] & compatible[word];
      count += std::popcount(after[word]);
    }
    cursors_[depth + 1] = first;
    if (tally_.room() > 1) {
      if (count == 0 || (tables_.all_alike && count < tally_.need())) return false;
      return !counter_ || !gate.is_past(depth + 1) || !sink.can_pass(count) ||
             !counter_->passes(after, first, count, tally_.size(), sink);
    }
    if (!gate.owns(depth + 1)) return false;
    if (!tables_.all_alike) count = keep_finishers(after, first);
    if (sink.passes(tally_.size() + 1, count)) return false;
    while ((chosen_[depth + 1] = take_candidate(depth + 1)) < items_.size()) {
      sink.tick(tally_.size());
      sink.take({chosen_.data(), depth + 2}, tally_.size() + 1);
    }
    return false;
  }

  GRIDPICK_INLINE std::int64_t keep_finishers(Word* candidates, std::size_t first) {
    std::fill(finishers_.begin() + static_cast<std::ptrdiff_t>(first), finishers_.end(), 0);
    for (const Board::Code code : tables_.codes) {
      if (!tally_.met_with(code)) continue;
      for (std::size_t word = first; word < words_; ++word) {
        finishers_[word] |= tables_.singles(code)[word];
      }
    }
    std::int64_t count = 0;
    for (std::size_t word = first; word < words_; ++word) {
      count += std::popcount(candidates[word] &= finishers_[word]);
    }
    return count;
  }

  std::shared_ptr<const BitsetTables> shared_;
  const BitsetTables& tables_;
  const Items& items_;
  std::size_t words_;
  Tally tally_;
  bool avx2_;
  std::size_t deepest_;
  Buffer<Word> candidates_;
  std::vector<std::size_t> cursors_;
  std::vector<Vertex> chosen_;
  std::vector<Word> finishers_;
  std::optional<BitsetCounter> counter_;
};

}  // namespace

std::optional<Method> over_bitsets(const Instance& instance, const Census& census, Run& run) {
  if (instance.item_count() > most_items || !instance.features().within(by_code_features))
    return std::nullopt;
  const double items = instance.item_count();
  const auto words = static_cast<double>(words_for(instance.item_count()));
  Profile profile{.nodes = census.by_items};
  for (const double sets : census.by_items) profile.sets += sets;
  if (census.reaches_limit && profile.nodes.size() > 2) profile.nodes.pop_back();
  const bool all_alike = instance.features().within({Feature::conflicts});
  for (std::size_t depth = 0; depth < profile.nodes.size(); ++depth) {
    // The last of d items has about 1/(d + 1) of the board after it.
    const double later_words = words / static_cast<double>(depth + 1);
    profile.seconds += profile.nodes[depth] *
                       (all_alike ? 2.5e-9 + 5e-10 * later_words : 1.8e-8 + 1.5e-9 * later_words);
  }
  profile.seconds += 3e-6 + items * (5e-8 + 5e-9 * census.degree + 1e-9 * words);
  profile.top_node_seconds = 1e-8 + 1e-9 * words;
  const auto start = [&]() -> MakeWalker {
    return [tables = std::make_shared<const BitsetTables>(instance, run), &run] {
      return std::make_unique<BitsetWalker>(tables, run);
    };
  };
  return Method{"bitsets", profile, start, 8 * words * items, true, true};
}

}  // namespace gridpick::search
