#include "engines/count/sweep/join.hpp"

#include <algorithm>
#include <bit>
#include <mutex>

#include "support/wide.hpp"

namespace gridpick::sweep {
namespace {

/// The dot product of two sets of tables, kept as a sum for each pair of limbs.
template <class ReachDigit, class FinishDigit>
class Join {
 public:
  Join(const Tables& reach, const Tables& finish, Shift shift)
      : reach_(reach),
        finish_(finish),
        shift_(shift),
        reach_limbs_(reach.numbers.radix.limbs),
        finish_limbs_(finish.numbers.radix.limbs),
        sums_(reach_limbs_ * finish_limbs_) {}

  /// Returns the work done.
  std::int64_t add_edge(std::size_t from, std::size_t to) {
    const Window rows =
        reach_.layer->window(from).shifted(shift_.rows).within(finish_.layer->window(to));
    const std::size_t columns = reach_.columns;
    if (rows.empty() || static_cast<std::size_t>(shift_.columns) >= columns) return 1;
    const auto* a = reach_.numbers.at<ReachDigit>(reach_.index(from, rows.low - shift_.rows));
    const auto* b = finish_.numbers.at<FinishDigit>(finish_.index(to, rows.low, shift_.columns));
    // Unshifted, the rows lie end to end and are one long run.
    const std::size_t runs = shift_.columns == 0 ? 1 : rows.rows();
    const std::size_t length =
        shift_.columns == 0 ? rows.rows() * columns : columns - shift_.columns;
    for (std::size_t i = 0; i < reach_limbs_; ++i) {
      for (std::size_t j = 0; j < finish_limbs_; ++j)
        add_runs(sums_[i * finish_limbs_ + j], a + i, b + j, runs, length);
    }
    return static_cast<std::int64_t>(sums_.size() * runs * length);
  }

  void clear() { std::ranges::fill(sums_, ProductSum{}); }
  void add(const Join& other) {
    for (std::size_t pair = 0; pair < sums_.size(); ++pair) {
      sums_[pair].add(other.sums_[pair].low);
      sums_[pair].high += other.sums_[pair].high;
    }
  }

  [[nodiscard]] mpz_class value() const {
    mpz_class total;
    for (std::size_t i = 0; i < reach_limbs_; ++i) {
      for (std::size_t j = 0; j < finish_limbs_; ++j) {
        total += sums_[i * finish_limbs_ + j].value()
                 << (i * reach_.numbers.radix.bits + j * finish_.numbers.radix.bits);
      }
    }
    return total;
  }

 private:
  void add_runs(ProductSum& total, const ReachDigit* a, const FinishDigit* b, std::size_t runs,
                std::size_t length) const {
    ProductSum sum = total;
    constexpr bool has_half_words = sizeof(ReachDigit) + sizeof(FinishDigit) < 2 * sizeof(Word);
    const std::size_t a_step = sizeof(ReachDigit) < sizeof(Word) ? 1 : reach_limbs_;
    const std::size_t b_step = sizeof(FinishDigit) < sizeof(Word) ? 1 : finish_limbs_;
    const std::size_t gap = runs == 1 ? 0 : reach_.columns - length;
    // Products with a half word are below 2^94, so a table of under 2^34 entries needs no third
    // word.
    if (has_half_words && runs * length < std::size_t{1} << 34) {
      Wide part = 0;
      for (std::size_t run = 0, entry = 0; run < runs; ++run, entry += gap) {
#pragma GCC unroll 4
        for (const std::size_t end = entry + length; entry < end; ++entry)
          part += Wide{a[entry * a_step]} * b[entry * b_step];
      }
      total.add(part);
      return;
    }
    for (std::size_t run = 0, entry = 0; run < runs; ++run, entry += gap) {
#pragma GCC unroll 4
      for (const std::size_t end = entry + length; entry < end; ++entry)
        sum.add(Wide{a[entry * a_step]} * b[entry * b_step]);
    }
    total = sum;
  }

  const Tables& reach_;
  const Tables& finish_;
  Shift shift_;
  std::size_t reach_limbs_;
  std::size_t finish_limbs_;
  std::vector<ProductSum> sums_;
};

/// For numbers of many limbs, whole products are quicker than limb by limb.
class LongJoin {
 public:
  LongJoin(const Tables& reach, const Tables& finish, Shift shift)
      : reach_(reach), finish_(finish), shift_(shift) {}

  std::int64_t add_edge(std::size_t from, std::size_t to) {
    const Window rows =
        reach_.layer->window(from).shifted(shift_.rows).within(finish_.layer->window(to));
    for (std::int32_t row = rows.low; row <= rows.high; ++row) {
      for (std::size_t column = shift_.columns; column < reach_.columns; ++column) {
        reach_.read(from, row - shift_.rows, column - shift_.columns, a_);
        finish_.read(to, row, column, b_);
        total_ += a_ * b_;
      }
    }
    return static_cast<std::int64_t>(1 + rows.rows() * reach_.columns * reach_.numbers.radix.limbs *
                                             finish_.numbers.radix.limbs);
  }

  void clear() { total_ = 0; }
  void add(const LongJoin& other) { total_ += other.total_; }
  [[nodiscard]] const mpz_class& value() const { return total_; }

 private:
  const Tables& reach_;
  const Tables& finish_;
  Shift shift_;
  mpz_class a_;
  mpz_class b_;
  mpz_class total_;
};

/// Returns work(sum), for an empty sum of the kind that suits the tables.
template <class Work>
auto with_sum(const Tables& reach, const Tables& finish, Shift shift, const Work& work) {
  constexpr std::size_t most_limb_pairs = 400;
  if (reach.numbers.radix.limbs * finish.numbers.radix.limbs > most_limb_pairs)
    return work(LongJoin(reach, finish, shift));
  if (reach.numbers.in_half_words) {
    return finish.numbers.in_half_words ? work(Join<HalfWord, HalfWord>(reach, finish, shift))
                                        : work(Join<HalfWord, Word>(reach, finish, shift));
  }
  return finish.numbers.in_half_words ? work(Join<Word, HalfWord>(reach, finish, shift))
                                      : work(Join<Word, Word>(reach, finish, shift));
}

}  // namespace

mpz_class sets_through_edges(const Tables& reach, const Tables& finish, bool taking,
                             LayerBuilder& layers) {
  const Shift shift = taking ? layers.spec().shifts[reach.layer->step] : Shift{};
  std::vector<mpz_class> shares(reach.layer->parts());
  layers.team().for_each(shares.size(), [&](std::size_t part, unsigned) {
    shares[part] = with_sum(reach, finish, shift, [&](auto sum) -> mpz_class {
      Pacer pacer(layers.run(), 1 << 20);
      for_each_edge_into<Direction::backward>(*finish.layer, *reach.layer, part,
                                              [&](std::size_t to, std::size_t from, bool takes) {
                                                if (takes == taking)
                                                  pacer.tick(sum.add_edge(from, to));
                                              });
      return sum.value();
    });
  });
  mpz_class total;
  for (const mpz_class& share : shares) total += share;
  return total;
}

std::vector<mpz_class> sets_passed(const Tables& reach, const Tables& finish,
                                   const JoinPoint& join_point, LayerBuilder& layers) {
  std::vector<mpz_class> totals(join_point.passed);
  if (totals.empty()) return totals;
  const Layer& layer = *reach.layer;
  std::mutex adding;
  layers.team().for_each(layer.parts(), [&](std::size_t part, unsigned) {
    with_sum(reach, finish, {}, [&](auto through_state) {
      std::vector sums(totals.size(), through_state);
      Pacer pacer(layers.run(), 1 << 20);
      for (std::size_t state = layer.starts[part]; state < layer.starts[part + 1]; ++state) {
        if (join_point.taken[state] == 0) continue;
        through_state.clear();
        pacer.tick(through_state.add_edge(state, state));
        for (Word bits = join_point.taken[state]; bits != 0; bits &= bits - 1)
          sums[std::countr_zero(bits)].add(through_state);
      }
      const std::scoped_lock lock(adding);
      for (std::size_t item = 0; item < totals.size(); ++item) totals[item] += sums[item].value();
    });
  });
  return totals;
}

TablesPtr ending_weights(const LayerPtr& last, LayerBuilder& layers, const SizeCounts* weights) {
  std::size_t bits = 1;
  if (weights != nullptr) {
    for (const auto& [size, weight] : *weights)
      bits = std::max(bits, mpz_sizeinbase(weight.get_mpz_t(), 2));
  }
  auto tables = std::make_shared<Tables>(last, layers.spec().axes.column_count, layers.run());
  Numbers& numbers = tables->numbers;
  numbers.radix = Radix::holding(bits);
  numbers.in_half_words = weights == nullptr && layers.spec().has_rows();
  numbers.assign_zeros(tables->entries());
  for_each_ending(
      *last, layers.spec(), [&](std::size_t state, std::int32_t row, std::int32_t column) {
        if (weights != nullptr && !weights->contains(row)) return;
        numbers.write(tables->index(state, row, column), weights != nullptr ? weights->at(row) : 1);
      });
  return tables;
}

}  // namespace gridpick::sweep
