#pragma once

#include <array>

#include "engines/count/tiled/program.hpp"
#include "support/team.hpp"

namespace gridpick::tiled {

/// Compiles the half rows in turn. What it gives depends on the frame and the axes alone.
class Compiler {
 public:
  /// Keeps references to all of them.
  Compiler(const Frame& frame, const Axes& axes, Team& team, Run& run);

  /// After the half rows so far. At first it has one state, in its first word.
  [[nodiscard]] const LayoutPtr& layout() const { return layout_; }
  [[nodiscard]] const HalfRule& rule() const { return *rule_; }
  /// Valid until the next call.
  const Transfer& next();

 private:
  struct Compiled {
    std::vector<State> pattern;
    Transfer transfer;
  };

  [[nodiscard]] std::vector<State> pattern_of(HalfRow half) const;
  [[nodiscard]] Transfer compile(HalfRow half);

  const Frame& frame_;
  const Axes& axes_;
  Team& team_;
  Run& run_;
  std::unique_ptr<HalfRule> rule_;
  std::vector<ProgramWriter> writers_;
  LayoutPtr layout_;
  int half_rows_ = 0;
  std::array<Compiled, 2> last_;  // By side, since rows often repeat.
};

}  // namespace gridpick::tiled
