// Nested rows. The k pieces in the shorter rows all stand in columns that the next row has, so a
// row of length n has n - k cells left whichever they are, and the state is k alone.
//
// `Ways` by k are either the placements so far, or the weighted ways to finish. A row's step on the
// latter can be undone, so sampling keeps one vector rather than one for each row.
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "engines/count/rook/methods.hpp"
#include "support/wide.hpp"

namespace gridpick::rook {
namespace {

using Ways = std::vector<mpz_class>;

/// Adds a row of this length to the placements in `rows` rows.
void add_row(Ways& placed, std::size_t rows, std::size_t length) {
  for (std::size_t k = std::min({placed.size() - 1, rows + 1, length}); k > 0; --k) {
    add_product(placed[k], placed[k - 1], length - (k - 1));
  }
}

/// Turns the ways to finish after a row into those before it.
void prepend_row(Ways& finish, std::size_t row, std::size_t length) {
  for (std::size_t k = 0; k < std::min({finish.size() - 1, row + 1, length}); ++k) {
    add_product(finish[k], finish[k + 1], length - k);
  }
}

void undo_prepend_row(Ways& finish, std::size_t row, std::size_t length) {
  for (std::size_t k = std::min({finish.size() - 1, row + 1, length}); k > 0; --k) {
    subtract_product(finish[k - 1], finish[k], length - (k - 1));
  }
}

class FerrersRanking final : public Ranking {
 public:
  FerrersRanking(const Instance& instance, const Rows& rows, Ways finish, double bytes, Run& run)
      : instance_(instance),
        rows_(rows),
        memory_(run, static_cast<std::uint64_t>(bytes)),
        finish_(std::move(finish)),
        run_(run) {
    for (std::size_t row = rows.size(); row-- > 0;) {
      run.poll();
      prepend_row(finish_, row, rows[row].size());
    }
  }

  [[nodiscard]] const mpz_class& total() const override { return finish_[0]; }

  [[nodiscard]] std::vector<CellSet> sets_at(std::span<const mpz_class> ranks) override {
    std::vector<mpz_class> left(ranks.begin(), ranks.end());
    std::vector<CellSet> sets(ranks.size());
    Buffer<bool> taken(run_, ranks.size() * rows_.columns(), false);
    Ways finish = finish_;
    mpz_class choice;
    Pacer pacer(run_, 1 << 8);
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      run_.poll();
      undo_prepend_row(finish, row, rows_[row].size());
      for (std::size_t i = 0; i < sets.size(); ++i) {
        pacer.tick();
        const std::size_t k = sets[i].size();
        if (left[i] < finish[k]) continue;
        left[i] -= finish[k];
        mpz_tdiv_qr(choice.get_mpz_t(), left[i].get_mpz_t(), left[i].get_mpz_t(),
                    finish[k + 1].get_mpz_t());
        sets[i].push_back(take(row, low_word(choice), &taken[i * rows_.columns()]));
      }
    }
    return sets;
  }

 private:
  CellId take(std::size_t row, std::size_t skip, bool* taken) const {
    const Rows::Crossing* crossing = rows_[row].data();
    while (taken[crossing->column] || skip-- > 0) ++crossing;
    taken[crossing->column] = true;
    return instance_.cells()[crossing->item];
  }

  const Instance& instance_;
  const Rows& rows_;
  Reservation memory_;
  Ways finish_;
  Run& run_;
};

class Ferrers final : public Engine {
 public:
  Ferrers(const Instance& instance, const Goal& goal, Rows rows, Run& run)
      : instance_(instance),
        goal_(goal),
        rows_(std::move(rows)),
        most_(std::min<std::size_t>(rows_.columns(), instance.sizes().max)),
        run_(run) {
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      if (row == 0 || rows_.width(row) != rows_.width(row - 1)) steps_.push_back(row);
    }
  }

  [[nodiscard]] Estimate estimate() const override {
    const double limbs = number_bytes() / 8;
    const double updates = static_cast<double>(rows_.size()) * static_cast<double>(most_ + 1) / 2;
    const double pass = 1e-6 + updates * (2e-8 + 4e-10 * limbs);
    if (goal_.question == Question::count) return {pass, ways_bytes()};
    if (goal_.question == Question::sample) return {4 * pass, 2 * ways_bytes()};
    const auto steps = static_cast<double>(steps_.size());
    const double products = steps * steps * static_cast<double>(most_) / 4;
    return {pass * (2 + steps / 2) + products * (2e-8 + 1e-10 * limbs * limbs),
            (steps + 3) * ways_bytes() + instance_.item_count() * number_bytes()};
  }

  [[nodiscard]] std::string layout() const override {
    return fmt::format("{} nested lines", rows_.size());
  }
  [[nodiscard]] double share_of_work(std::uint32_t /*shards*/) const override { return 1; }

  [[nodiscard]] SizeCounts count(Shard shard, Journal* journal) override {
    if (shard.number != 1) return {};
    const Reservation memory(run_, static_cast<std::uint64_t>(ways_bytes()));
    Ways placed(most_ + 1);
    placed[0] = 1;
    std::size_t row = 0;
    if (WordReader* saved = journal != nullptr ? journal->saved_work() : nullptr) {
      row = saved->read_word();
      WordReader::expect(row <= rows_.size());
      for (mpz_class& ways : placed) ways = saved->read_number();
    }
    for (; row < rows_.size(); ++row) {
      add_row(placed, row, rows_[row].size());
      // Dividing costs more than letting the numbers grow for a while.
      if (goal_.modulus != 0 && row % 16 == 0) {
        for (mpz_class& ways : placed) shrink(ways, goal_.modulus);
      }
      if (journal != nullptr && (journal->due() || run_.should_stop())) {
        journal->save([&](WordWriter& out) {
          out.write_word(row + 1);
          for (const mpz_class& ways : placed) out.write_number(ways);
        });
      }
      run_.poll();
      run_.progress("rook", static_cast<double>(row) / static_cast<double>(rows_.size()));
    }
    SizeCounts counts;
    for (std::size_t k = instance_.sizes().min; k <= most_; ++k) {
      if (placed[k] != 0) counts[static_cast<std::int64_t>(k)] = std::move(placed[k]);
    }
    return counts;
  }

  [[nodiscard]] std::unique_ptr<Ranking> ranking() override {
    return std::make_unique<FerrersRanking>(
        instance_, rows_, weights_up_to(most_, instance_.sizes(), nullptr), 2 * ways_bytes(), run_);
  }

  // Rows of one length are alike, and so are the columns that they bring in: one cell stands for
  // each pair of such steps.
  [[nodiscard]] Heat heat(const SizeCounts* weights) override {
    const Reservation memory(run_, static_cast<std::uint64_t>(estimate().bytes));
    Ways finish = weights_up_to(most_, instance_.sizes(), weights);
    std::vector<Ways> finish_after(steps_.size());
    for (std::size_t row = rows_.size(), step = steps_.size(); row-- > 0;) {
      run_.poll();
      if (row == steps_[step - 1]) finish_after[--step] = finish;
      prepend_row(finish, row, rows_[row].size());
    }

    std::vector<Ways> by_steps(steps_.size());  // By the columns' step, then from there the rows'.
    Ways placed(most_ + 1);
    placed[0] = 1;
    for (std::size_t step = 0; step < steps_.size(); ++step) {
      by_steps[step] = heat_of_column(step, placed, finish_after);
      for (std::size_t row = steps_[step]; row < end_of(step); ++row) {
        run_.poll();
        add_row(placed, row, rows_[row].size());
      }
      run_.progress("rook", static_cast<double>(step) / static_cast<double>(steps_.size()));
    }
    return {finish[0], spread(by_steps)};
  }

 private:
  [[nodiscard]] std::size_t end_of(std::size_t step) const {
    return step + 1 < steps_.size() ? steps_[step + 1] : rows_.size();
  }

  /// The earlier pieces must avoid the column, which makes each row that has it one cell shorter.
  Ways heat_of_column(std::size_t first, Ways placed, const std::vector<Ways>& finish_after) const {
    Ways heat(steps_.size() - first);
    for (std::size_t step = first; step < steps_.size(); ++step) {
      for (std::size_t k = 0; k < most_; ++k) {
        heat[step - first] += placed[k] * finish_after[step][k + 1];
      }
      for (std::size_t row = steps_[step]; row < end_of(step); ++row) {
        run_.poll();
        add_row(placed, row, rows_[row].size() - 1);
      }
    }
    return heat;
  }

  [[nodiscard]] std::vector<mpz_class> spread(const std::vector<Ways>& by_steps) const {
    std::vector<mpz_class> by_item(instance_.item_count());
    std::vector<std::size_t> step_of_column;
    for (std::size_t step = 0; step < steps_.size(); ++step) {
      step_of_column.resize(rows_.width(steps_[step]), step);
      for (std::size_t row = steps_[step]; row < end_of(step); ++row) {
        run_.poll();
        for (const auto [column, item] : rows_[row]) {
          by_item[item] = by_steps[step_of_column[column]][step - step_of_column[column]];
        }
      }
    }
    return by_item;
  }

  [[nodiscard]] double number_bytes() const {
    const bool shrinks = goal_.question == Question::count && goal_.modulus != 0;
    const auto piece_bits = static_cast<double>(std::bit_width(rows_.size()) + 2);
    const double bytes = 40 + static_cast<double>(most_) * piece_bits / 8;
    if (!shrinks) return bytes;
    return std::min(bytes, 80 + 8 * static_cast<double>(mpz_size(goal_.modulus.get_mpz_t())));
  }
  [[nodiscard]] double ways_bytes() const {
    return static_cast<double>(most_ + 1) * number_bytes();
  }

  Instance instance_;
  Goal goal_;
  Rows rows_;
  std::size_t most_;                // Pieces.
  std::vector<std::size_t> steps_;  // The first row of each length.
  Run& run_;
};

}  // namespace

std::unique_ptr<Engine> by_recurrence(const Instance& instance, const Goal& goal, Rows rows,
                                      Run& run) {
  return std::make_unique<Ferrers>(instance, goal, std::move(rows), run);
}

}  // namespace gridpick::rook
