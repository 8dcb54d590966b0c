// Rows that are not nested. Sampling and heat use a second kind of table: entry s holds the ways to
// finish when exactly the columns s are free. It is built from the last row back, by the same step
// as the count, and then undone row by row, so no row's table needs to be kept.
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "engines/count/rook/methods.hpp"
#include "engines/count/rook/subset_count.hpp"
#include "engines/count/rook/subset_table.hpp"
#include "engines/count/subtrees.hpp"

namespace gridpick::rook {
namespace {

/// The weighted ways to finish, modulo one number.
class Finishes {
 public:
  Finishes(const Rows& rows, const std::vector<mpz_class>& weights, const Moduli& moduli,
           std::size_t index, Team& team, Run& run)
      : rows_(rows),
        modulus_(moduli[index]),
        team_(team),
        run_(run),
        table_(run, entries_for(rows.columns())) {
    std::vector<std::uint64_t> by_size(64);
    for (std::size_t k = 0; k < weights.size(); ++k) by_size[k] = moduli.residue(weights[k], index);
    Pacer pacer(run, 1 << 12);
    constexpr std::size_t chunk = std::size_t{1} << chunk_columns;
    for (std::size_t taken = 0; taken < table_.size(); taken += chunk) {
      pacer.tick();
      const std::uint64_t* weight = &by_size[std::popcount(taken)];
      std::uint64_t* last = table_.end() - 1 - taken;
#pragma GCC unroll 32
      for (std::size_t i = 0; i < chunk; ++i) *(last - i) = weight[std::popcount(i)];
    }
    for (std::size_t row = rows.size(); row-- > 0;) step(row, false);
  }

  /// Moves from before a row to after it.
  void pass(std::size_t row) { step(row, true); }
  [[nodiscard]] std::uint64_t with_taken(std::size_t columns) const {
    return *(table_.end() - 1 - columns);
  }

 private:
  // Columns that no row so far has are free, and those entries end the table.
  void step(std::size_t row, bool undo) {
    Waves(rows_, row, modulus_, undo)
        .run_all(table_.end() - entries_for(rows_.width(row)), team_, run_);
  }

  const Rows& rows_;
  std::uint64_t modulus_;
  Team& team_;
  Run& run_;
  Buffer<std::uint64_t> table_;
};

/// What sampling and heat share.
struct Weighted {
  Weighted(const Instance& instance, const Rows& rows, const SizeCounts* by_size, unsigned threads,
           Run& run)
      : instance(instance),
        rows(rows),
        run(run),
        team(threads),
        weights(weights_up_to(rows.columns(), instance.sizes(), by_size)),
        total(weigh(count_by_subsets(rows, nullptr, team, run))),
        moduli(total) {}

  [[nodiscard]] mpz_class weigh(const SizeCounts& counts) const {
    mpz_class sum;
    for (const auto& [size, count] : counts) sum += count * weights[size];
    return sum;
  }
  [[nodiscard]] Finishes finishes(std::size_t index) {
    return {rows, weights, moduli, index, team, run};
  }

  const Instance& instance;
  const Rows& rows;
  Run& run;
  Team team;
  std::vector<mpz_class> weights;
  mpz_class total;
  Moduli moduli;  // Enough, as every number that is read counts some of the total.
};

class SubsetRanking final : public Ranking {
 public:
  SubsetRanking(const Instance& instance, const Rows& rows, unsigned threads, Run& run)
      : weighted_(instance, rows, nullptr, threads, run) {}

  [[nodiscard]] const mpz_class& total() const override { return weighted_.total; }

  [[nodiscard]] std::vector<CellSet> sets_at(std::span<const mpz_class> ranks) override {
    std::vector<Finishes> tables;
    tables.reserve(weighted_.moduli.size());
    for (std::size_t i = 0; i < weighted_.moduli.size(); ++i)
      tables.push_back(weighted_.finishes(i));
    std::vector<mpz_class> left(ranks.begin(), ranks.end());
    std::vector<std::size_t> taken(ranks.size());
    std::vector<CellSet> sets(ranks.size());
    mpz_class ways;
    const auto lies_in = [&](mpz_class& rank, std::size_t columns) {
      for (std::size_t i = 0; i < tables.size(); ++i) {
        weighted_.moduli.extend(ways, i, tables[i].with_taken(columns));
      }
      if (rank < ways) return true;
      rank -= ways;
      return false;
    };
    Pacer pacer(weighted_.run, 1 << 10);
    for (std::size_t row = 0; row < weighted_.rows.size(); ++row) {
      for (Finishes& table : tables) table.pass(row);
      for (std::size_t i = 0; i < sets.size(); ++i) {
        pacer.tick();
        if (lies_in(left[i], taken[i])) continue;
        for (const auto [column, item] : weighted_.rows[row]) {
          const std::size_t with = taken[i] | std::size_t{1} << column;
          if (with == taken[i] || !lies_in(left[i], with)) continue;
          taken[i] = with;
          sets[i].push_back(weighted_.instance.cells()[item]);
          break;
        }
      }
    }
    return sets;
  }

 private:
  Weighted weighted_;
};

/// For each column of a row: the placements before it that leave the column free, times their ways
/// to finish with it. Goes block by block, so that the tables are read from the cache.
std::vector<Wide> through_row(std::span<const std::uint64_t> placed, const Finishes& after,
                              std::span<const Rows::Crossing> row, const Run& run) {
  const std::size_t block = std::min<std::size_t>(placed.size(), 1 << 10);
  std::vector<Wide> sums(row.size());
  Pacer pacer(run, 1 << 10);
  for (std::size_t start = 0; start < placed.size(); start += block) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      pacer.tick();
      const std::size_t bit = std::size_t{1} << row[i].column;
      if ((start & bit) != 0) continue;
      const std::size_t half = bit < block ? block / 2 : block;
      Wide sum = 0;
      for (std::size_t n = 0; n < half; ++n) {
        const std::size_t taken = start + n + (n & -bit);  // Spreads n around the bit.
        sum += Wide{placed[taken]} * after.with_taken(taken | bit);
      }
      sums[i] += sum;
    }
  }
  return sums;
}

void extend_heat(Weighted& weighted, std::size_t index, std::vector<mpz_class>& by_item) {
  const Rows& rows = weighted.rows;
  Finishes finishes = weighted.finishes(index);
  Buffer<std::uint64_t> placed(weighted.run, entries_for(rows.columns()));
  placed[0] = 1;
  std::size_t used = 1;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    finishes.pass(row);
    const std::vector<Wide> sums =
        through_row({placed.data(), used}, finishes, rows[row], weighted.run);
    for (std::size_t i = 0; i < sums.size(); ++i) {
      weighted.moduli.extend(by_item[rows[row][i].item], index, sums[i]);
    }
    if (row + 1 == rows.size()) break;
    const std::size_t entries = entries_for(rows.width(row));
    fill_entries({placed.data() + used, entries - used}, 0, weighted.run);
    used = entries;
    Waves(rows, row, weighted.moduli[index]).run_all(placed.data(), weighted.team, weighted.run);
  }
}

class Subsets final : public Engine {
 public:
  Subsets(const Instance& instance, Question question, Rows rows, Run& run)
      : instance_(instance), question_(question), rows_(std::move(rows)), run_(run) {
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      const auto entries = static_cast<double>(entries_for(rows_.width(row)));
      pass_seconds_ += 3e-7 + entries * (5e-10 + 1e-10 * static_cast<double>(rows_[row].size()));
    }
  }

  [[nodiscard]] Estimate estimate() const override {
    // Placements by size, if the taken columns were spread evenly.
    std::vector<double> placed(rows_.columns() + 1);
    placed[0] = 1;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      const double width = rows_.width(row);
      for (std::uint32_t k = rows_.width(row); k > 0; --k) {
        placed[k] +=
            placed[k - 1] * static_cast<double>(rows_[row].size()) * (width - k + 1) / width;
      }
    }
    double largest_entry = 0;
    double sets = 1;
    for (std::uint32_t k = 0; k <= rows_.columns();
         sets *= (rows_.columns() - k) / (k + 1.0), ++k) {
      largest_entry = std::max(largest_entry, placed[k] / sets);
    }
    const int bits = std::ilogb(*std::ranges::max_element(placed)) + 3;
    const int moduli = 1 + std::max(0, bits - 18) / 47;
    const double pass = pass_seconds_ + 4e-9 * static_cast<double>(entries_for(rows_.columns()));
    const double count = pass * (largest_entry < 1e17 ? 1 : 0.5 + 1.5 * moduli);
    const double bytes = 8 * static_cast<double>(entries_for(rows_.columns()));
    if (question_ == Question::count) return {count, bytes};
    if (question_ == Question::sample) return {count + 3 * pass * moduli, bytes * moduli};
    return {count + 6 * pass * moduli, 2 * bytes};
  }

  [[nodiscard]] std::string layout() const override {
    return fmt::format("{} lines over the subsets of {}", rows_.size(), rows_.columns());
  }
  [[nodiscard]] double share_of_work(std::uint32_t /*shards*/) const override { return 1; }

  [[nodiscard]] SizeCounts count(Shard shard, Journal* journal) override {
    if (shard.number != 1) return {};
    Team team(threads());
    SizeCounts counts = count_by_subsets(rows_, journal, team, run_);
    std::erase_if(counts,
                  [&](const auto& entry) { return !instance_.sizes().contains(entry.first); });
    return counts;
  }

  [[nodiscard]] std::unique_ptr<Ranking> ranking() override {
    return std::make_unique<SubsetRanking>(instance_, rows_, threads(), run_);
  }

  [[nodiscard]] Heat heat(const SizeCounts* weights) override {
    Weighted weighted(instance_, rows_, weights, threads(), run_);
    Heat heat{weighted.total, std::vector<mpz_class>(instance_.item_count())};
    for (std::size_t i = 0; i < weighted.moduli.size(); ++i) extend_heat(weighted, i, heat.by_item);
    return heat;
  }

 private:
  [[nodiscard]] unsigned threads() const {
    return threads_repaid(std::min<std::size_t>(entries_for(rows_.columns()) >> 18, 16),
                          pass_seconds_, run_);
  }

  Instance instance_;
  Question question_;
  Rows rows_;
  Run& run_;
  double pass_seconds_ = 0;
};

}  // namespace

std::unique_ptr<Engine> by_subsets(const Instance& instance, const Goal& goal, Rows rows,
                                   Run& run) {
  return std::make_unique<Subsets>(instance, goal.question, std::move(rows), run);
}

}  // namespace gridpick::rook
