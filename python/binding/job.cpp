#include "job.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arrays.hpp"
#include "board/label_symbols.hpp"
#include "board/read.hpp"
#include "puzzles/rules.hpp"
#include "text/text.hpp"

namespace gridpick::python {
namespace {

bool is_table(nb::handle source) { return nb::hasattr(source, "array"); }

std::string tuple_text(Cell cell) { return fmt::format("({}, {})", cell.row, cell.column); }

TextStream stream_in(nb::handle text) {
  const auto read = [file = nb::object(text.attr("file"))](std::span<char> buffer) {
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
    const nb::bytes piece(file.attr("read")(buffer.size()));
    const std::size_t size = std::min(piece.size(), buffer.size());
    std::copy_n(piece.c_str(), size, buffer.data());
    return size;
  };
  return {read, nb::cast<std::size_t>(text.attr("size"))};
}

ReadOptions options_for(nb::handle text, ReadOptions options) {
  options.name = text_of(text.attr("name"));
  if (nb::cast<bool>(text.attr("is_rows"))) options.header = false;
  return options;
}

/// Reads a call's boards, and fits the marks and the numbers to them.
class Boards {
 public:
  Boards(Settings& settings, const Sources& sources, nb::handle note)
      : settings_(settings), reading_(settings.reading) {
    reading_.on_note = [note](std::string_view line) { note(nb::str(line.data(), line.size())); };
    read(sources);
    if (settings.puzzle) puzzles_.resize(boards_.size(), *settings.puzzle);
    for (Board& board : boards_) {
      if (needs_each_label() && !settings.puzzle) note_likely_slips(board);
      for (const Cell cell : settings.holes)
        board.set_hole(closing(board, within(board, cell, "hole_at")));
      for (const Cell cell : settings.walls)
        board.set_wall(closing(board, within(board, cell, "wall_at")));
    }
    Constraints& constraints = settings.constraints;
    if (!sources.values.is_none() && !constraints.values) constraints.values = fit(sources.values);
    if (!sources.costs.is_none()) constraints.costs = fit(sources.costs);
  }

  [[nodiscard]] std::size_t size() const { return boards_.size(); }
  [[nodiscard]] std::optional<Puzzle> puzzle(std::size_t index) const {
    return puzzles_.empty() ? std::nullopt : std::optional(puzzles_[index]);
  }

  [[nodiscard]] Problem take_problem(std::size_t index, const Settings& settings) {
    Board& board = boards_[index];
    // The library would refuse these too, but it counts cells from 1.
    for (const Cell cell : settings.constraints.forbidden) within(board, cell, "forbid");
    for (const Cell cell : settings.constraints.given) {
      if (!board.is_open(within(board, cell, "given")))
        throw InputError(fmt::format("given {} is not an open cell", tuple_text(cell)));
    }
    return posed_problem(std::move(board), settings.rule, settings.constraints, puzzle(index));
  }

 private:
  static Cell within(const Board& board, Cell cell, std::string_view keyword) {
    if (board.contains(cell)) return cell;
    throw InputError(fmt::format("{} {} is outside the board, which is {}x{}; cells count from 0",
                                 keyword, tuple_text(cell), board.rows(), board.columns()));
  }

  [[nodiscard]] bool needs_each_label() const {
    return settings_.constraints.per_label && settings_.constraints.per_label->min > 0;
  }

  void note_likely_slips(const Board& board) const {
    if (board.labels().empty() || settings_.constraints.clues != 0) return;
    if (std::ranges::equal(settings_.rule.rides(), Rule::named("queens").rides()) &&
        settings_.constraints.per_label == Range{1, 1})
      reading_.on_note(
          "chess queens attack along whole diagonals; the Queens puzzle is the rule queens-puzzle");
    const auto has = [&](Board::Code code) { return std::ranges::count(board.codes(), code) > 0; };
    const auto is_number = [](const std::string& label) { return read_decimal(label).has_value(); };
    if (std::ranges::any_of(board.labels(), is_number) &&
        ((reading_.open.empty() && has(Board::open)) ||
         (reading_.holes.empty() && has(Board::hole)))) {
      reading_.on_note("cells marked 0 or 1 have no label; name them in labels= too");
    }
  }

  /// Returns the cell, with a note if it is the last of a label that needs a piece.
  [[nodiscard]] Cell closing(const Board& board, Cell cell) const {
    if (needs_each_label() && reading::is_last_of_label(board, cell)) {
      reading_.on_note(fmt::format(
          "the label {} has gone with its last cell, so it needs no piece; forbid={} would keep it",
          in_quotes(board.label(cell)), tuple_text(cell)));
    }
    return cell;
  }

  void read(const Sources& sources) {
    if (settings_.grid) {
      if (!sources.board.is_none()) throw InputError("give a board or grid=, not both");
      boards_.emplace_back(settings_.grid->rows, settings_.grid->columns);
    } else if (sources.board.is_none()) {
      if (sources.values.is_none()) throw InputError("give a board, grid= or values=");
      read_values_as_board(sources.values);
    } else if (is_table(sources.board)) {
      boards_.push_back(board_in(sources.board, reading_));
    } else if (settings_.puzzle) {
      read_puzzles(sources.board, *settings_.puzzle, sources.is_batch);
    } else if (sources.is_batch) {
      boards_ = read_boards(stream_in(sources.board), options_for(sources.board, reading_));
    } else {
      boards_.push_back(read_board(stream_in(sources.board), options_for(sources.board, reading_)));
    }
  }

  void read_puzzles(nb::handle source, const Puzzle& puzzle, bool is_batch) {
    const nb::bytes bytes(source.attr("file").attr("read")());
    const std::string_view text(bytes.c_str(), bytes.size());
    const ReadOptions options = options_for(source, reading_);
    for (Level& level : is_batch ? read_levels(text, puzzle, options)
                                 : std::vector{read_level(text, puzzle, options)}) {
      boards_.push_back(std::move(level.board));
      puzzles_.push_back(level.puzzle);
    }
  }

  void read_values_as_board(nb::handle source) {
    auto [board, values] =
        is_table(source) ? numbers_in(source, reading_)
                         : read_valued_board(stream_in(source), options_for(source, reading_));
    std::vector<Cell> holes = values.missing;
    std::erase_if(holes, [&board = board](Cell cell) { return board.code(cell) != Board::hole; });
    note_holes(source, holes);
    settings_.constraints.values = std::make_shared<const NumberGrid>(std::move(values));
    boards_.push_back(std::move(board));
  }

  /// Reads numbers for the boards, and makes holes of the open cells that have none.
  std::shared_ptr<const NumberGrid> fit(nb::handle source) {
    NumberGrid numbers =
        is_table(source)
            ? numbers_in(source, reading::options_for_numbers(reading_)).values
            : read_numbers(stream_in(source), options_for(source, reading_), &boards_.front());
    for (Board& board : boards_) {
      if (board.rows() != numbers.rows || board.columns() != numbers.columns) {
        throw InputError(
            fmt::format("{} is {}x{}, but the board is {}x{}; give each cell one number",
                        text_of(source.attr("name")), numbers.rows, numbers.columns, board.rows(),
                        board.columns()));
      }
      std::vector<Cell> holes = numbers.missing;
      std::erase_if(holes, [&](Cell cell) { return !board.is_open(cell); });
      for (const Cell cell : holes) board.set_hole(closing(board, cell));
      note_holes(source, holes);
    }
    return std::make_shared<const NumberGrid>(std::move(numbers));
  }

  void note_holes(nb::handle source, std::span<const Cell> holes) const {
    if (holes.empty()) return;
    reading_.on_note(fmt::format(
        "{}: {} {}", text_of(source.attr("name")),
        holes.size() == 1
            ? "there is no number, and so a hole, at"
            : fmt::format("{} cells have no number, so they are holes; the first is", holes.size()),
        tuple_text(holes.front())));
  }

  Settings& settings_;
  ReadOptions reading_;
  std::vector<Board> boards_;
  std::vector<Puzzle> puzzles_;
};

}  // namespace

std::vector<Job> jobs_of(Settings settings, const Sources& sources, nb::handle note) {
  const auto shared = std::make_shared<Settings>(std::move(settings));
  Boards boards(*shared, sources, note);
  std::vector<Job> jobs;
  for (std::size_t index = 0; index < boards.size(); ++index) {
    jobs.push_back({shared, std::make_shared<const Problem>(boards.take_problem(index, *shared)),
                    boards.puzzle(index)});
  }
  return jobs;
}

}  // namespace gridpick::python
