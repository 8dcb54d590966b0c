// A local search for any sums. The objective is one more sum, which must beat the best set. Each
// step flips the item that best repairs a broken sum, and sums that stay broken weigh ever more.
#pragma once

#include "engines/optimise/incumbent.hpp"
#include "engines/optimise/packing.hpp"
#include "support/random.hpp"

namespace gridpick::local {

class RepairSearch {
 public:
  /// Keeps a reference to the incumbent, and offers it the sets that it finds.
  RepairSearch(const Packing& packing, Incumbent& incumbent, std::uint64_t seed, Run& run);

  /// Goes on for so many visits to sums, or until the incumbent is settled.
  void advance(std::int64_t work);

 private:
  struct Row {
    Range bound;
    std::int64_t total = 0;
    double step = 1;  // Brings the rows to one scale.
    double weight = 1;

    [[nodiscard]] std::int64_t breach(std::int64_t at) const {
      return at < bound.min ? bound.min - at : at > bound.max ? at - bound.max : 0;
    }
  };
  struct Entry {
    std::uint32_t row;
    std::int64_t coefficient;
  };
  /// Numbers that can join, leave and be drawn in constant time.
  class Pool {
   public:
    /// It has room for all, as running out of memory in mid-flip would spoil the best set.
    Pool(std::size_t size, Run& run) : members_(run), slots_(run, size, absent) {
      members_.reserve(size);
    }
    void set(std::uint32_t number, bool is_in);
    [[nodiscard]] bool has(std::uint32_t number) const { return slots_[number] != absent; }
    [[nodiscard]] std::span<const std::uint32_t> members() const { return members_; }

   private:
    static constexpr std::uint32_t absent = ~std::uint32_t{0};
    Buffer<std::uint32_t> members_;
    Buffer<std::uint32_t> slots_;
  };

  void choose_greedily(std::span<const std::int64_t> gains);
  void step();
  /// By how much a flip mends the rows, or nothing unless it mends this one.
  [[nodiscard]] std::optional<double> score(Vertex item, std::uint32_t row);
  void flip(Vertex item);
  void demand(std::int64_t value);
  void publish();
  [[nodiscard]] std::span<const Entry> column(Vertex item) const {
    return std::span(entries_).subspan(starts_[item], starts_[item + 1] - starts_[item]);
  }
  Vertex any_of(std::span<const Vertex> list) { return list[random_.below(list.size())]; }

  Incumbent& incumbent_;
  Buffer<Row> rows_;  // The objective comes first.
  Groups members_;
  Buffer<std::size_t> starts_;
  Buffer<Entry> entries_;
  Buffer<std::int64_t> tabu_until_;
  Pool chosen_;
  Pool broken_;
  /// The best set that is not yet offered differs from the chosen items in these.
  Pool changed_;
  std::optional<std::int64_t> unpublished_;
  Random random_;
  Pacer pacer_;
  std::int64_t steps_ = 0;
  std::int64_t work_ = 0;
};

}  // namespace gridpick::local
