// A table with an entry for each set of columns, in residues, and the rows' steps on it.
//
// A step is cut into blocks by the highest columns. A block reads only blocks with fewer of those
// columns, so blocks with equally many can be stepped at once, and the table can be saved between
// such waves.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "engines/count/rook/rows.hpp"
#include "engines/count/rook/subset_kernel.hpp"
#include "support/team.hpp"
#include "support/wide.hpp"

namespace gridpick::rook {

/// Coprime moduli whose product passes a bound: 2^64, written 0, and then primes of 48 bits, so
/// that 2^32 products of two residues fit 128 bits.
class Moduli {
 public:
  explicit Moduli(const mpz_class& bound);

  [[nodiscard]] std::size_t size() const { return moduli_.size(); }
  [[nodiscard]] std::uint64_t operator[](std::size_t index) const { return moduli_[index]; }
  [[nodiscard]] std::uint64_t residue(const mpz_class& number, std::size_t index) const;
  /// Makes a number that is right for the earlier moduli right for this one too (Garner's method).
  void extend(mpz_class& number, std::size_t index, Wide residue) const;

 private:
  std::vector<std::uint64_t> moduli_{0};
  std::vector<mpz_class> products_;  // Of the earlier moduli.
  std::vector<std::uint64_t> inverses_;
};

/// The entries that a table needs for so many columns.
[[nodiscard]] inline std::size_t entries_for(std::uint32_t columns) {
  return std::size_t{1} << std::max(columns, chunk_columns);
}

/// One row's step on entries_for(rows.width(row)) entries.
class Waves {
 public:
  Waves(const Rows& rows, std::size_t row, std::uint64_t modulus, bool undo = false);

  [[nodiscard]] std::size_t size() const { return starts_.size() - 1; }
  /// The waves must be run in order. Returns the OR of the new entries.
  std::uint64_t run(std::size_t wave, std::uint64_t* table, Team& team, const Run& run) const;
  void run_all(std::uint64_t* table, Team& team, const Run& run) const;

 private:
  std::vector<std::uint64_t> layers_;
  std::uint64_t modulus_;
  bool undo_;
  std::size_t block_entries_;
  std::vector<std::size_t> blocks_;
  std::vector<std::size_t> starts_;
};

/// Sets entries, polling the run.
void fill_entries(std::span<std::uint64_t> entries, std::uint64_t value, const Run& run);

}  // namespace gridpick::rook
