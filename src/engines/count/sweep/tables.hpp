// The counts of a layer: for each state, a table with the rows of its window.
//
// Going forward, an entry is the number of ways to reach that state, row and column. Going
// backward, it is the number of ways to finish from there.
#pragma once

#include <memory>

#include "engines/count/sweep/layer_builder.hpp"
#include "engines/count/sweep/numbers.hpp"

namespace gridpick::sweep {

struct Tables {
  /// The numbers are not allocated yet.
  Tables(LayerPtr layer, std::size_t columns, Run& run);

  LayerPtr layer;
  std::size_t columns;  ///< 0 if no counts are kept.
  /// By state, and then the end. Empty if the layer has no windows.
  Buffer<std::size_t> first_rows;
  Numbers numbers;

  [[nodiscard]] std::size_t entries() const {
    return (first_rows.empty() ? layer->size() : first_rows[layer->size()]) * columns;
  }
  /// The row must be in the state's window.
  [[nodiscard]] std::size_t index(std::size_t state, std::int32_t row,
                                  std::size_t column = 0) const {
    if (first_rows.empty()) return state;
    return (first_rows[state] + static_cast<std::size_t>(row - layer->windows[state].low)) *
               columns +
           column;
  }
  void read(std::size_t state, std::int32_t row, std::size_t column, mpz_class& number) const {
    numbers.read(index(state, row, column), number);
  }
  [[nodiscard]] std::size_t bytes() const {
    return layer->bytes() + first_rows.bytes() + numbers.words.bytes();
  }
};

using TablesPtr = std::shared_ptr<Tables>;

/// Tables that will be saved or cut up must be in `whole_words`.
[[nodiscard]] TablesPtr first_tables(LayerBuilder& layers, bool whole_words = false);
/// These may change how the source's numbers are stored, but not their values.
[[nodiscard]] TablesPtr step_forward(Tables& source, LayerBuilder& layers);
[[nodiscard]] TablesPtr step_backward(Tables& source, LayerPtr before, LayerBuilder& layers);

/// Calls visit(state, row, column) for the entries of the last layer where allowed sets end, in
/// order.
template <class Visit>
void for_each_ending(const Layer& last, const SweepSpec& spec, const Visit& visit) {
  const std::optional<std::size_t> state = last.find(spec.automaton->accepting_key());
  if (!state) return;
  const Window rows = last.window(*state);
  for (std::int32_t row = rows.low; row <= rows.high; ++row) {
    for (std::int32_t column = 0; column < spec.axes.column_count; ++column) {
      if (spec.axes.accepts(row, column)) visit(*state, row, column);
    }
  }
}

}  // namespace gridpick::sweep
