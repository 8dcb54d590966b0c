#pragma once

#include <chrono>
#include <functional>
#include <gridpick/puzzles.hpp>
#include <gridpick/solve.hpp>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "cli/flags.hpp"
#include "cli/questions/table_file.hpp"
#include "output/render/render.hpp"

namespace gridpick::cli {

/// What the shared flags ask for: the boards, the rule, how to compute and what to draw.
class Invocation {
 public:
  /// Checks every shared flag, then reads the boards.
  explicit Invocation(const Arguments& arguments);
  Invocation(const Invocation&) = delete;
  Invocation& operator=(const Invocation&) = delete;
  ~Invocation();

  [[nodiscard]] const Rule& rule() const { return rule_; }
  [[nodiscard]] const Constraints& constraints() const { return constraints_; }
  [[nodiscard]] const Options& options() const { return options_; }
  [[nodiscard]] std::span<const Board> boards() const { return boards_; }
  /// Of each board, if the rule is a puzzle. It then adds constraints to those of the flags.
  [[nodiscard]] std::span<const Puzzle> puzzles() const { return puzzles_; }
  [[nodiscard]] bool is_batch() const { return is_batch_; }
  [[nodiscard]] bool limits_each_board() const { return time_limit_each_.has_value(); }
  [[nodiscard]] bool json() const { return json_; }
  [[nodiscard]] bool draws() const { return show_ || picture_ || table_path_; }
  [[nodiscard]] const render::Style& style() const { return style_; }
  /// Of the board in hand.
  [[nodiscard]] std::optional<Puzzle> puzzle() const {
    return puzzles_.empty() ? std::nullopt : std::optional(puzzles_[index_]);
  }
  /// Of the board in hand, from 0.
  [[nodiscard]] std::size_t index() const { return index_; }

  /// Gives each board's problem to `answer`, which returns the limit that stopped it, if one did.
  /// Any stop but that of --time-limit-each ends the invocation. Returns the exit code.
  int for_each_problem(const std::function<std::optional<Stop>(const Problem&)>& answer);

  /// The file of --output for the board in hand, or null.
  [[nodiscard]] TableFile* table();
  /// Draws to wherever --show, --picture and --output say. The last gets the figure's sets, unless
  /// table() was used.
  void draw(const render::Figure& plain);

 private:
  [[nodiscard]] Options options_of(const Arguments& arguments);
  void check_levels() const;
  [[nodiscard]] Problem take_problem();
  [[nodiscard]] std::string numbered(std::string path) const;
  void show_progress(const Progress& progress) const;
  [[nodiscard]] double seconds_spent() const;
  [[nodiscard]] std::string stopped_answer(const Stop& stop) const;
  void pass_over(const Stop& stop) const;

  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::string_view question_;
  std::optional<double> time_limit_each_;
  bool has_work_to_save_;  // A best set or a checkpoint, which abandon() would lose.
  bool is_batch_;
  bool json_;
  bool show_;
  render::Style style_;
  std::optional<std::string> picture_;
  std::optional<std::string> table_path_;
  std::optional<TableFile> table_;
  Rule rule_;
  Constraints constraints_;
  Options options_;
  std::vector<Board> boards_;
  std::vector<Puzzle> puzzles_;
  std::size_t index_ = 0;
  std::set<std::string, std::less<>> notes_;  // A batch would repeat them for every board.
};

void print_count(const mpz_class& count, std::string_view ending);

}  // namespace gridpick::cli
