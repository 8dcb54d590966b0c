#pragma once

#include <cstdint>
#include <gridpick/problem.hpp>
#include <optional>

#include "model/geometry.hpp"
#include "model/quotas.hpp"
#include "support/run.hpp"

namespace gridpick {

/// A problem made ready for engines: validated, with its labels matched and its quotas resolved.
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
  [[nodiscard]] const Quotas& quotas() const { return quotas_; }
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
  Quotas quotas_;
};

}  // namespace gridpick
