#pragma once

#include <cstdint>
#include <gridpick/problem.hpp>
#include <optional>

#include "model/geometry.hpp"
#include "model/sums.hpp"
#include "support/run.hpp"

namespace gridpick {

/// A problem made ready for engines: validated, with its labels matched and its constraints
/// turned into sums.
class Model {
 public:
  /// Keeps references to the board and the rule. Throws InputError for invalid constraints, and
  /// notes labels that the board lacks. Cost: one fast pass over the cells.
  Model(const Board& board, const Rule& rule, const Constraints& constraints, Run& run);
  Model(const Problem& problem, Run& run)
      : Model(problem.board, problem.rule, problem.constraints, run) {}
  Model(const Model&) = delete;
  Model& operator=(const Model&) = delete;
  ~Model() = default;

  /// The given board, except that labels which match each other share a code.
  [[nodiscard]] const Board& board() const { return geometry_.board(); }
  [[nodiscard]] const Rule& rule() const { return geometry_.rule(); }
  [[nodiscard]] const Geometry& geometry() const { return geometry_; }
  /// What the rule's moves mean: that cells a move apart exclude each other, or join up.
  [[nodiscard]] bool conflicts() const { return !connects(); }
  [[nodiscard]] bool connects() const { return rule().is_regions(); }
  [[nodiscard]] const Sums& sums() const { return sums_; }
  [[nodiscard]] Range sizes() const { return sums_.size; }
  [[nodiscard]] bool impossible() const { return sums_.impossible; }
  /// What `max` makes as large as it can.
  [[nodiscard]] const Terms& objective() const { return objective_; }
  /// With these sums in place of its own.
  [[nodiscard]] Features features(const Sums& sums) const {
    return sums.features() | Features{connects() ? Feature::connectivity : Feature::conflicts};
  }
  [[nodiscard]] Features features() const { return features(sums_); }
  [[nodiscard]] std::int64_t open_cells() const { return census_.open_cells; }
  [[nodiscard]] bool has_walls() const { return census_.has_walls; }

 private:
  struct Census {
    std::int64_t open_cells = 0;
    bool has_walls = false;
  };
  static Census take_census(const Board& board);

  /// The default budget is what is left beside the board; a given limit has to cover it.
  Reservation board_memory_;
  std::optional<Board> relabelled_;
  Geometry geometry_;
  Census census_;
  Sums sums_;
  Terms objective_;
};

}  // namespace gridpick
