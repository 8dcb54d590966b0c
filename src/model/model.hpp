#pragma once

#include <cstdint>
#include <gridpick/problem.hpp>
#include <optional>
#include <span>
#include <vector>

#include "model/geometry.hpp"
#include "model/sums.hpp"
#include "support/run.hpp"

namespace gridpick {

/// A problem made ready for engines: validated and presolved, with its constraints turned into
/// sums. Keeping only the best sets is left to the planner.
class Model {
 public:
  /// Keeps references to the board and the rule. Throws InputError for invalid constraints, and
  /// notes labels that the board lacks. Cost: a few fast passes over the cells.
  Model(const Board& board, const Rule& rule, const Constraints& constraints, Run& run,
        Terms objective = {});
  Model(const Problem& problem, Run& run, Terms objective = {})
      : Model(problem.board, problem.rule, problem.constraints, run, objective) {}
  Model(const Model&) = delete;
  Model& operator=(const Model&) = delete;
  ~Model() = default;

  /// The problem as given, except that labels which match each other share a code.
  [[nodiscard]] const Geometry& stated() const { return stated_; }
  [[nodiscard]] const Constraints& constraints() const { return constraints_; }
  /// A copy of it.
  [[nodiscard]] Problem problem() const { return {stated_.board(), stated_.rule(), constraints_}; }

  /// The cells that can be chosen, and the moves by which they exclude each other or join up.
  [[nodiscard]] const Geometry& geometry() const { return geometry_; }
  [[nodiscard]] const Board& board() const { return geometry_.board(); }
  [[nodiscard]] const Rule& rule() const { return geometry_.rule(); }
  [[nodiscard]] bool conflicts() const { return !connects(); }
  [[nodiscard]] bool connects() const { return rule().is_regions(); }
  /// The same cells, with the moves by which they dominate.
  [[nodiscard]] Geometry dominance() const { return {board(), stated_.rule()}; }
  [[nodiscard]] bool is_presolved() const { return presolved_.has_value(); }
  [[nodiscard]] std::int64_t open_cells() const { return census_.open_cells; }
  [[nodiscard]] bool has_walls() const { return census_.has_walls; }

  [[nodiscard]] const Sums& sums() const { return sums_; }
  [[nodiscard]] Range sizes() const { return sums_.size; }
  [[nodiscard]] bool impossible() const { return sums_.impossible; }
  /// What an optimum makes as large as it can, and what a count may be kept apart by.
  [[nodiscard]] const Terms& objective() const { return objective_; }
  /// No allowed set has an objective outside it. Cost: O(cells) for values.
  [[nodiscard]] Range objective_range() const;
  /// For so many cells under these sums.
  [[nodiscard]] Features features(const Sums& sums, std::int64_t cells) const;
  [[nodiscard]] Features features() const { return features_; }

  /// For terms that are not local.
  [[nodiscard]] std::int64_t coefficient(const Terms& terms, CellId cell) const;
  [[nodiscard]] std::int64_t total(const Terms& terms, std::span<const CellId> cells) const;
  /// Replaces `cells` with the open ones of local terms, in increasing order. Each counts 1.
  void list_cells(const Terms& terms, std::vector<CellId>& cells) const;

 private:
  struct Census {
    std::int64_t open_cells = 0;
    bool has_walls = false;
  };
  static Census take_census(const Board& board);
  void add_sum(Terms terms, Range bound);
  void add_line_sums(Terms::Kind kind, int lines, Range count);
  void add_local_sums(Run& run);
  void add_number_sums(const Spelling& spell);

  /// The default budget is what is left beside the board; a given limit has to cover it.
  Reservation memory_;
  Constraints constraints_;
  std::optional<Board> relabelled_;
  Geometry stated_;
  std::optional<Rule> without_moves_;
  std::optional<Board> presolved_;
  Geometry geometry_;
  Census census_;
  Sums sums_;
  Terms objective_;
  Features features_;
};

}  // namespace gridpick
