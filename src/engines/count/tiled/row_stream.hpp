// A count for each state of a strip, carried from row to row or, over many equal rows, by powers of
// their matrix.
#pragma once

#include <memory>

#include "engines/count/journal.hpp"
#include "engines/count/tiled/row_automaton.hpp"

namespace gridpick::tiled {

class RowStream {
 public:
  /// Keeps a reference to the automaton. A modulus of 0 means exact.
  [[nodiscard]] static std::unique_ptr<RowStream> make(const RowAutomaton& automaton,
                                                       const mpz_class& modulus, Run& run);
  /// Whether counts under this modulus are machine words.
  [[nodiscard]] static bool uses_words(const mpz_class& modulus);

  virtual ~RowStream() = default;
  /// Each reads rows whose open cells are these bits, and changes nothing if it is stopped.
  virtual void read_row(std::uint64_t open) = 0;
  virtual void read_by_powers(std::uint64_t open, std::uint64_t rows) = 0;
  /// The allowed sets within the rows so far.
  [[nodiscard]] virtual mpz_class total() const = 0;

  virtual void write(WordWriter& out) const = 0;
  virtual void read(WordReader& in) = 0;
};

}  // namespace gridpick::tiled
