// The counts of a stage: for each state, a table with the rows of its window.
//
// Going forward, an entry is the number of ways to reach that state, row and column. Going
// backward, it is the number of ways to finish from there.
#pragma once

#include <memory>

#include "engines/sweep/course.hpp"
#include "engines/sweep/numbers.hpp"

namespace gridpick::sweep {

struct Tables {
  /// The numbers are not allocated yet.
  Tables(StagePtr stage, std::size_t columns, Run& run);

  StagePtr stage;
  std::size_t columns;  ///< 0 if no counts are kept.
  /// By state, and then the end. Empty if the stage has no windows.
  Buffer<std::size_t> first_rows;
  Numbers numbers;

  [[nodiscard]] std::size_t entries() const {
    return (first_rows.empty() ? stage->size() : first_rows[stage->size()]) * columns;
  }
  /// The row must be in the state's window.
  [[nodiscard]] std::size_t index(std::size_t state, std::int32_t row,
                                  std::size_t column = 0) const {
    if (first_rows.empty()) return state;
    return (first_rows[state] + static_cast<std::size_t>(row - stage->windows[state].low)) *
               columns +
           column;
  }
  void read(std::size_t state, std::int32_t row, std::size_t column, mpz_class& number) const {
    numbers.read(index(state, row, column), number);
  }
  [[nodiscard]] std::size_t bytes() const {
    return stage->bytes() + first_rows.bytes() + numbers.words.bytes();
  }
};

using TablesPtr = std::shared_ptr<Tables>;

/// Tables that will be saved or cut up must be in `whole_words`.
[[nodiscard]] TablesPtr first_tables(Course& course, bool whole_words = false);
/// These may change how the source's numbers are stored, but not their values.
[[nodiscard]] TablesPtr step_forward(Tables& source, Course& course);
[[nodiscard]] TablesPtr step_backward(Tables& source, StagePtr before, Course& course);

/// Calls visit(state, row, column) for the entries of the last stage where allowed sets end, in
/// order.
template <class Visit>
void for_each_ending(const Stage& last, const Script& script, const Visit& visit) {
  const std::optional<std::size_t> state = last.find(script.automaton->accepting_key());
  if (!state) return;
  const Window rows = last.window(*state);
  for (std::int32_t row = rows.low; row <= rows.high; ++row) {
    for (std::int32_t column = 0; column < script.axes.column_count; ++column) {
      if (script.axes.accepts(row, column)) visit(*state, row, column);
    }
  }
}

}  // namespace gridpick::sweep
