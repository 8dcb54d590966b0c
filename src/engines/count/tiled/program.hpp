// Sweeps half a row symbolically. States are hashed once, for all groups together; then each group
// follows the numbered edges from its own inputs, and writes down an addition where two meet.
#pragma once

#include <array>

#include "engines/count/tiled/layout.hpp"
#include "engines/count/tiled/state_index.hpp"
#include "support/team.hpp"

namespace gridpick::tiled {

/// The active parts of a half row, cell by cell.
struct Chart {
  static constexpr std::uint32_t no_edge = ~std::uint32_t{0};

  Chart(const Layout& from, const Frame& frame, const Axes& axes, HalfRule& rule, HalfRow half,
        Team& team, Run& run);

  /// Two for each state. A cell is left out if it leaves every state its number.
  std::vector<Buffer<std::uint32_t>> edges;
  StateIndex ends;
  std::size_t most_states;
};

/// Weights stop here, which is more than any limb can bear.
inline constexpr Word most_weight = Word{1} << 62;

/// One of the chart's ends, as a program reaches it.
struct End {
  std::uint32_t state;
  std::uint32_t slot;
  Word weight;  ///< How many inputs the slot is a sum of.
};

/// For one thread.
class ProgramWriter {
 public:
  explicit ProgramWriter(Run& run)
      : run_(run),
        held_(run),
        arrivals_(run),
        value_of_(run),
        operands_(run),
        values_(run),
        free_(run) {}

  /// Writes all but the links and the results.
  void write(const Chart& chart, const Group& group, Program& program, Buffer<End>& ends);

 private:
  /// A state of the chart, and the input or the sum that is its count.
  struct Holding {
    std::uint32_t state;
    std::uint32_t value;
  };
  struct Value {
    std::uint32_t last_use;
    std::uint32_t slot;
    Word weight;
  };

  void merge_arrivals(std::uint32_t first_sum);
  void assign_slots(std::uint32_t first_sum, Program& program);

  Run& run_;
  Buffer<Holding> held_;
  Buffer<Holding> arrivals_;
  Buffer<std::uint32_t> value_of_;  // By state; all 0 between cells.
  Buffer<std::array<std::uint32_t, 2>> operands_;
  Buffer<Value> values_;
  Buffer<std::uint32_t> free_;
};

}  // namespace gridpick::tiled
