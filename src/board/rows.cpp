// Boards with a line for each row.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "board/frame.hpp"
#include "board/reading.hpp"
#include "board/survey.hpp"
#include "board/unicode.hpp"
#include "platform/pages.hpp"
#include "text/split.hpp"

namespace gridpick::reading {
namespace {

/// The runs of rows that blank lines divide a board into.
class Blocks {
 public:
  void start(std::int64_t line, std::size_t rows_before) {
    if (count_ > 0) close(rows_before);
    if (++count_ == 2) second_line_ = line;
  }
  void close(std::size_t rows) {
    shortest_ = std::min(shortest_, rows - closed_rows_);
    longest_ = std::max(longest_, rows - closed_rows_);
    closed_rows_ = rows;
  }

  /// A blank line after every row is just a style.
  [[nodiscard]] bool has_stray_gaps() const { return count_ > 1 && longest_ > 1; }
  [[nodiscard]] bool look_like_boards() const {
    return count_ > 1 && shortest_ > 1 && (count_ > 2 || shortest_ == longest_);
  }
  [[nodiscard]] Place second() const { return {second_line_}; }

 private:
  std::size_t count_ = 0;
  std::size_t closed_rows_ = 0;
  std::size_t shortest_ = Board::max_cells;
  std::size_t longest_ = 0;
  std::int64_t second_line_ = 0;
};

/// Reads one board.
class RowReader {
 public:
  RowReader(Reading& reading, const std::optional<Shape>& header)
      : reading_(reading),
        lines_(reading.lines),
        builder_(reading.builder),
        syntax_(reading.syntax),
        header_(header),
        first_line_(lines_.number() + 1) {}

  Board read() {
    if (header_) skip_header();
    frame_ = find_frame(reading_, header_);
    if (frame_.has_column_names) skip_column_names();
    blank_rows_ = frame_.rows_above;
    while (!is_complete() && lines_.advance() && take_line()) {
    }
    end_blank_rows();
    if (!header_ && builder_.rows() == 0)
      lines_.fail({first_line_}, "the table has names but no cells");
    blocks_.close(builder_.rows());
    if (header_) {
      check_shape();
    } else if (blocks_.look_like_boards()) {
      lines_.fail(blocks_.second(), second_board_message(spell_) + ", or remove the blank lines");
    } else if (blocks_.has_stray_gaps()) {
      lines_.note(blocks_.second(), "read on past a blank line; use " + spell_(option::batch) +
                                        " for several boards");
    }
    return builder_.end_board();
  }

 private:
  void skip_header() {
    lines_.advance();
    header_cells_ = syntax_.count_cells(lines_.text());
    if (header_->rows > Board::max_cells / header_->columns) {
      lines_.fail({first_line_}, fmt::format("the header says {}x{}, so {}", header_->rows,
                                             header_->columns, too_many_cells_message()));
    }
  }

  void skip_column_names() {
    skip_gap(reading_);
    lines_.advance();
  }

  /// A header's board ends where the next header starts.
  bool is_complete() {
    return header_ && builder_.rows() + blank_rows_ == header_->rows &&
           peek_header(reading_, Preceded::by_headed_board);
  }

  /// Returns false at the line that ends the board.
  bool take_line() {
    const bool is_plain = blank_rows_ == 0 && add_plain_row();
    if (!is_plain) {
      const std::string_view text = lines_.text();
      if (syntax_.is_fence(text)) return builder_.rows() == 0;
      if (syntax_.is_empty(text)) return take_gap(text);
      if (is_early_header(text)) return false;
      add_blank_rows(std::exchange(blank_rows_, 0));
      add_row(text);
    }
    if (empty_row_) lines_.fail(*empty_row_, empty_cell_message(spell_));
    if (std::exchange(follows_gap_, false)) blocks_.start(lines_.number(), builder_.rows());
    builder_.end_row();
    if (builder_.rows() == 1) expect_the_rest();
    if (is_plain) builder_.add_like_rows(syntax_.separator, rows_to_come());
    return true;
  }

  [[nodiscard]] std::size_t rows_to_come() const {
    if (!header_) return Board::max_cells;
    return header_->rows - std::min<std::uint64_t>(header_->rows, builder_.rows());
  }

  void add_blank_rows(std::size_t count) {
    const std::size_t columns =
        builder_.rows() > 0 ? builder_.columns() : frame_.end - frame_.first_cell();
    for (; count > 0; --count) {
      for (std::size_t column = 0; column < columns; ++column) builder_.add_cell({}, {});
      builder_.end_row();
    }
  }

  /// Those at the end are a margin, unless they are open or the board needs them.
  void end_blank_rows() {
    if (blank_rows_ == 0 || builder_.rows() == 0) return;
    std::size_t kept = reading_.options.blank == ReadOptions::Blank::open ? blank_rows_ : 0;
    if (const auto shape = reading_.wanted_shape(header_)) {
      kept = std::min<std::uint64_t>(
          blank_rows_, shape->rows - std::min<std::uint64_t>(shape->rows, builder_.rows()));
    }
    add_blank_rows(kept);
    reading_.margins.below = blank_rows_ - kept;
    if (kept < blank_rows_) lines_.note({lines_.number()}, empty_margins_note);
  }

  bool take_gap(std::string_view text) {
    if (reading_.allows_blanks() && syntax_.is_empty_row(text)) {
      ++blank_rows_;
      return true;
    }
    if (frame_.has_column_names && builder_.rows() == 0 && syntax_.is_empty_row(text))
      empty_row_ = lines_.place_of();
    if (builder_.rows() == 0) return true;
    follows_gap_ = true;
    const bool goes_on = header_ ? builder_.rows() < header_->rows : !reading_.is_batch;
    if (!trimmed(text).empty() && !empty_row_) {
      if (!header_) lines_.note(lines_.place_of(), "took a row of empty cells for a blank line");
      empty_row_ = lines_.place_of();
    }
    return goes_on;
  }

  /// The next board's header, where this one's still promises a row.
  [[nodiscard]] bool is_early_header(std::string_view text) const {
    if (!header_ || !reading_.is_batch || builder_.rows() >= header_->rows) return false;
    return shape_in(text) && builder_.columns() > 2 && syntax_.count_cells(text) <= 2;
  }

  void expect_the_rest() {
    if (header_ && header_->columns == builder_.columns()) {
      builder_.expect(header_->rows * header_->columns);
    } else if (!reading_.is_batch) {
      builder_.expect((reading_.text_size / (lines_.raw().size() + 1) + 1) * builder_.columns());
    }
  }

  bool add_plain_row() {
    const auto separator = static_cast<char>(syntax_.separator);
    std::string_view row = lines_.raw();
    while (row.ends_with(' ')) row.remove_suffix(1);
    for (std::size_t column = 0; column < frame_.left; ++column, row.remove_prefix(1)) {
      if (!row.starts_with(separator)) return false;
    }
    for (std::size_t column = 0; column < frame_.right; ++column, row.remove_suffix(1)) {
      if (!row.ends_with(separator)) return false;
    }
    if (frame_.has_row_names) {
      const std::string_view name = row.substr(0, row.find(separator));
      const bool is_one_field = !name.empty() && is_plain_ascii(name) &&
                                name.find_first_of("'\t") == std::string_view::npos &&
                                std::ranges::count(name, '"') % 2 == 0;
      if (!is_one_field || name.size() == row.size()) return false;
      row.remove_prefix(name.size() + 1);
    }
    return builder_.add_plain_row(row, syntax_.separator);
  }

  void add_row(std::string_view text) {
    const std::string_view end = text.substr(text.size());
    if (builder_.rows() == 0) first_row_ = lines_.place_of(end);
    std::string_view fault = end;
    std::size_t column = 0;
    for (Fields fields(text, syntax_, Ends::kept); fields.advance(); ++column) {
      const bool is_margin =
          column < frame_.left || (column >= frame_.end && column < frame_.end + frame_.right);
      if (is_margin && !fields.cell().empty()) {
        lines_.fail(column < frame_.left ? Place{first_row_.line} : first_row_,
                    empty_cell_message(spell_));
      }
      if (column < frame_.first_cell() || (column >= frame_.end && fields.cell().empty())) continue;
      if (builder_.cells_in_row() == builder_.columns()) fault = fields.source();
      builder_.add_cell(fields.cell(), fields.source());
    }
    if (builder_.cells_in_row() == 0) lines_.fail(lines_.place_of(), "this row has no cells");
    if (!builder_.row_fits()) {
      if (builder_.cells_in_row() < builder_.columns()) fault = end;
      lines_.fail(lines_.place_of(fault), builder_.misfit_message() + misfit_advice(text));
    }
    // What follows a row's last cell must not vary, or it is a cell. Stray tabs cannot be seen.
    if (builder_.rows() > 0 && syntax_.separator != Separator::tab && column >= frame_.end &&
        column - frame_.end != frame_.right) {
      lines_.fail(column - frame_.end > frame_.right ? lines_.place_of(end) : first_row_,
                  "the last cell is empty; a separator may end every row, but not only some");
    }
  }

  [[nodiscard]] std::string misfit_advice(std::string_view text) const {
    if (header_) return fmt::format(", and the header says {}x{}", header_->rows, header_->columns);
    if (follows_gap_) return "; if it starts another board, use " + spell_(option::batch);
    if (builder_.cells_in_row() == 1 && syntax_.separator_of(text) != Separator::none) {
      return "; a file has one separator";
    }
    return "; give every row the same number";
  }

  void check_shape() const {
    if (builder_.rows() == header_->rows && builder_.columns() == header_->columns) return;
    lines_.fail(
        {first_line_},
        fmt::format("this line is neither a header nor a row: as a header it says {}x{}, as "
                    "a row it has {} cell{}, and the rest is {}x{}",
                    header_->rows, header_->columns, header_cells_, header_cells_ == 1 ? "" : "s",
                    builder_.rows(), builder_.columns()));
  }

  Reading& reading_;
  const Spelling& spell_ = reading_.options.spell;
  Lines& lines_;
  Builder& builder_;
  const Syntax& syntax_;
  const std::optional<Shape>& header_;
  std::size_t header_cells_ = 0;
  std::int64_t first_line_;

  Frame frame_;
  std::size_t blank_rows_ = 0;  // Read, and not yet added.
  Place first_row_{first_line_};
  Blocks blocks_;
  bool follows_gap_ = true;
  std::optional<Place> empty_row_;  // A fault, if another row follows it.
};

constexpr std::size_t boards_to_judge_by = 1024;

/// Sets aside room, which costs no memory until it is used.
void expect_more_boards(Reading& reading) {
  std::vector<Board>& boards = reading.boards;
  constexpr std::size_t most_expected = 1 << 20;
  const std::size_t expected = (reading.text_size / reading.lines.bytes_read() + 1) * boards.size();
  boards.reserve(std::min(expected, most_expected));
  prefer_huge_pages({boards.data(), boards.capacity() * sizeof(Board)});
}

}  // namespace

void read_rows(Reading& reading) {
  Preceded preceded = Preceded::by_nothing;
  while (const char first = skip_gap(reading)) {
    if (!reading.is_batch && !reading.boards.empty()) {
      reading.lines.fail({reading.lines.number() + 1}, second_board_message(reading.options.spell));
    }
    const bool is_surely_a_row = first > ';' || first == '0' || first == '.' || first == '#';
    const auto header = is_surely_a_row ? std::nullopt : peek_header(reading, preceded);
    reading.boards.push_back(RowReader(reading, header).read());
    if (reading.boards.size() == boards_to_judge_by) expect_more_boards(reading);
    reading.lines.start_board();
    preceded = header ? Preceded::by_headed_board : Preceded::by_bare_board;
  }
}

}  // namespace gridpick::reading
