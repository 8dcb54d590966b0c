// Names are skipped only where they can hardly be cells. Where they only may be names they stay,
// with a note, unless the shape of the board that the numbers are for settles it.
#include "board/frame.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>

#include "board/names.hpp"
#include "text/text.hpp"

namespace gridpick::reading {
namespace {

/// Where a line has its cells.
struct Extent {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::size_t fields = 0;
};

class TableScout {
 public:
  TableScout(Reading& reading, std::optional<Shape> header)
      : reading_(reading),
        lookahead_(reading.lines),
        header_(header),
        wanted_(reading.wanted_shape(header)),
        names_columns_(reading.options.column_names),
        names_rows_(reading.options.row_names) {
    if (header || (!names_columns_ && !reading.options.header)) names_columns_ = false;
    if (header && !names_rows_) names_rows_ = false;
    const EmptyRows above = std::exchange(reading.empty_rows, {});
    if (above.separator == syntax_.separator) rows_above_ = above.count;
  }

  Frame find() {
    if (!advance()) return {};
    place_ = lines_.place_of();
    if (const auto plain = plain_frame()) return *plain;
    take_first_line();
    while (is_in_doubt() && advance()) take_row();
    for (const std::string& text : body_) {
      for (Names* names : {&column_, &whole_column_}) names->meet(text);
    }
    Frame frame;
    choose_names(frame);
    choose_margins(frame);
    note_names(frame);
    return frame;
  }

 private:
  /// Steps to the table's next line with cells.
  bool advance() {
    std::size_t empty_rows = 0;
    while ((!header_ || rows_ < header_->rows) && lines_.advance()) {
      const std::string_view text = lines_.text();
      if (syntax_.has_cells(text)) {
        rows_ += empty_rows + 1;
        return true;
      }
      if (reading_.allows_blanks() && syntax_.is_empty_row(text)) {
        ++empty_rows;
      } else if (rows_ > 0 && (syntax_.is_fence(text) || (reading_.is_batch && !header_))) {
        break;
      }
    }
    return false;
  }

  /// Spares a batch's later boards the search, if they start with a row of single characters.
  [[nodiscard]] std::optional<Frame> plain_frame() const {
    if (names_columns_ == true || names_rows_ == true || rows_above_ > 0) return std::nullopt;
    const std::string_view text = lines_.text();
    if (reading_.boards.empty() || text.size() % 2 == 0) return std::nullopt;
    for (std::size_t i = 0; i < text.size(); ++i) {
      if ((text[i] == static_cast<char>(syntax_.separator)) != (i % 2 == 1)) return std::nullopt;
    }
    return Frame{.end = plain_row_cells(text.size(), syntax_.separator)};
  }

  /// Gives `visit` each cell that is not empty, until it returns false.
  Extent split_line(const auto& visit) const {
    Extent extent;
    for (Fields fields(lines_.text(), syntax_, Ends::kept); fields.advance();) {
      ++extent.fields;
      if (fields.cell().empty() && syntax_.has_empty_cells()) continue;
      const bool is_first = extent.end == 0;
      if (is_first) extent.begin = extent.fields - 1;
      const bool follows_blank = !is_first && extent.end + 1 < extent.fields;
      extent.end = extent.fields;
      if (!visit(fields.cell(), is_first, follows_blank)) break;
    }
    return extent;
  }

  void take_first_line() {
    is_indented_ = lines_.text().starts_with(' ');
    is_size_ = shape_in(lines_.text()).has_value();
    shown_line_ = in_quotes(lines_.text());
    first_ = all_ = split_line([&](std::string_view cell, bool is_first, bool follows_blank) {
      if (is_first) whole_column_.add(cell);
      if (is_first) starts_with_word_ = whole_column_.are_long_words();
      if (follows_blank) line_.add("");
      line_.add(cell);
      return true;
    });
  }

  void take_row() {
    constexpr std::size_t most_texts = 4 * Board::max_labels;
    const bool is_second = column_.size() == 0;
    const bool seeks_words = !reading_.numbers && (line_.are_words() || column_.are_words());
    const bool needs_all = is_second || seeks_words || is_end_in_doubt();
    std::string first_cell;
    const Extent row = split_line([&](std::string_view cell, bool is_first, bool) {
      if (is_first) {
        first_cell = cell;
      } else if (seeks_words) {
        line_.meet(cell);
        if (body_.size() < most_texts && !body_.contains(cell)) body_.emplace(cell);
      }
      return needs_all;
    });
    if (is_second) second_ = row;
    if (!has_corner()) line_.meet(first_cell);
    column_.add(row.begin == second_.begin ? first_cell : "");
    whole_column_.add(row.begin == first_.begin ? first_cell : "");
    // Without blanks, a row that leaves the margins of the first two is a fault to be found later.
    if (is_second || reading_.allows_blanks()) all_.begin = std::min(all_.begin, row.begin);
    if (needs_all && reading_.allows_blanks()) all_.end = std::max(all_.end, row.end);
  }

  [[nodiscard]] bool is_end_in_doubt() const {
    return reading_.allows_blanks() && all_.end < std::max(first_.fields, second_.fields);
  }

  [[nodiscard]] bool is_in_doubt() const {
    return column_.have_pattern() || whole_column_.have_pattern() || line_.are_words() ||
           (has_corner() && column_.differ()) || is_end_in_doubt() ||
           (reading_.allows_blanks() && all_.begin > 0) ||
           (wanted_ && (line_.have_pattern() || rows_above_ > 0));
  }

  /// R's write.table and pandas' print leave the corner out rather than empty.
  [[nodiscard]] bool lacks_corner() const {
    return first_.fields + 1 == second_.fields && first_.begin == second_.begin &&
           (line_.are_long_words() || is_indented_ || line_.size() > 2 ||
            (names_columns_ == true && !is_size_));
  }
  [[nodiscard]] bool has_corner() const {
    return column_.size() > 0 && (first_.begin == second_.begin + 1 || lacks_corner());
  }

  [[nodiscard]] bool names_meet_in_corner() const {
    if (!has_corner() || !line_.differ() || !column_.differ()) return false;
    if (line_.are_long_words() || column_.are_long_words()) return true;
    // Where blanks are cells, one of them may well be the first, beside a few letters or a 1.
    const bool is_wary = reading_.allows_blanks() && !lacks_corner();
    const auto look_so = [&](const Names& names, const Names& others) {
      if (names.count_up()) return !is_wary || names.size() > 1 || names.count_from_zero();
      if (names.are_alphabet()) return names.are_words() || others.count_up();
      return names.are_words() && (!is_wary || reading_.numbers);
    };
    return look_so(line_, column_) && look_so(column_, line_);
  }

  [[nodiscard]] bool may_be_names(const Names& names) const {
    if (names.are_words()) return names.size() > 1 || reading_.numbers;
    // Rows such as 0 1 and 1 2 3 are common, but pandas does write the first with a comma.
    const bool is_short_run = names.count_from_zero() && syntax_.has_empty_cells();
    const std::size_t least = is_short_run                                   ? 2
                              : reading_.numbers && !names.count_from_zero() ? 4
                                                                             : 3;
    return names.have_pattern() && names.size() >= least;
  }
  [[nodiscard]] bool line_may_be_names() const {
    return column_.size() > 0 && (may_be_names(line_) || (starts_with_word_ && column_.count_up() &&
                                                          may_be_names(column_)));
  }
  [[nodiscard]] bool column_may_be_names(bool is_under_names) const {
    const Names& names = is_under_names ? column_ : whole_column_;
    return second_.end > second_.begin + 1 && may_be_names(names);
  }

  void choose_names(Frame& frame) const {
    const bool meet = names_meet_in_corner();
    const bool is_numbered = line_.are_numbered() && column_.size() > 0 && may_be_names(line_);
    const bool has_extra_row = wanted_ && rows_ == wanted_->rows + 1 && column_.size() > 0;
    frame.has_column_names = names_columns_.value_or(
        meet || is_numbered || (has_corner() && names_rows_ == true && line_.differ()) ||
        (has_extra_row && line_may_be_names()));
    const bool has_extra_column = wanted_ &&
                                  second_.fields == second_.begin + wanted_->columns + 1 &&
                                  second_.end == second_.fields;
    const bool is_under_corner =
        frame.has_column_names && has_corner() && column_.differ() && !is_size_;
    frame.has_row_names =
        names_rows_.value_or((meet && frame.has_column_names) || is_under_corner ||
                             (has_extra_column && column_may_be_names(frame.has_column_names)));
  }

  void choose_margins(Frame& frame) const {
    if (!syntax_.has_empty_cells()) return;
    const bool skips_line = frame.has_column_names && column_.size() > 0;
    const Extent& row = skips_line ? second_ : first_;
    frame.left = all_.begin;
    frame.end = std::max(all_.end, row.end);
    const bool keeps_all = reading_.options.blank == ReadOptions::Blank::open && !header_;
    if (!frame.has_column_names && !frame.has_row_names) {
      const std::size_t columns = keeps_all ? row.fields : wanted_ ? wanted_->columns : 0;
      if (reading_.allows_blanks() && frame.end <= columns && columns <= row.fields) {
        if (keeps_all && (frame.left > 0 || frame.end < columns || rows_above_ > 0)) {
          lines_.note(place_, "the empty margins are open cells too");
        }
        frame.left = 0;
        frame.end = columns;
      }
      if (keeps_all || (wanted_ && rows_above_ + rows_ <= wanted_->rows))
        frame.rows_above = rows_above_;
    }
    frame.right = row.fields - std::min(row.fields, frame.end);
    // Stray tabs cannot be seen, so they need no note.
    const bool skips_right =
        frame.right > 0 && (reading_.allows_blanks() || syntax_.separator != Separator::tab);
    reading_.margins = {rows_above_ - frame.rows_above, 0, frame.left, frame.right};
    if (frame.left > 0 || frame.rows_above < rows_above_) {
      lines_.note(place_,
                  fmt::format("{}; rows and columns count from inside them", empty_margins_note));
    } else if (skips_right) {
      lines_.note(place_, empty_margins_note);
    }
  }

  void note_names(const Frame& frame) const {
    const Spelling& spell = reading_.options.spell;
    const bool is_under_names = frame.has_column_names || line_may_be_names();
    const bool has_odd_corner = has_corner() && line_.differ() && column_.differ() &&
                                line_.size() > 1 && column_.size() > 1;
    constexpr std::size_t least_coordinates = 5;
    const bool has_coordinates = reading_.numbers && !wanted_ && column_.size() > 0 &&
                                 line_.are_evenly_spaced() && line_.size() >= least_coordinates;
    if (!names_columns_ && frame.has_column_names) {
      lines_.note(place_, fmt::format("skipped {} as column names; {} keeps them", shown_line_,
                                      spell(option::no_header)));
    } else if (!names_columns_ && (line_may_be_names() || has_odd_corner || has_coordinates)) {
      lines_.note(place_, fmt::format("read {} as a row; if these are column names, use {}",
                                      shown_line_, spell(option::header)));
    }
    if (!names_rows_ && frame.has_row_names) {
      lines_.note(place_, fmt::format("skipped the first column as row names; {} keeps it",
                                      spell(option::no_index)));
    } else if (!names_rows_ && (column_may_be_names(is_under_names) || has_odd_corner ||
                                (!frame.has_column_names && column_may_be_names(false)))) {
      lines_.note(place_, "read the first column as cells; if it holds row names, use " +
                              spell(option::index));
    }
  }

  Reading& reading_;
  Lines& lines_ = reading_.lines;
  const Syntax& syntax_ = reading_.syntax;
  Lines::Lookahead lookahead_;
  std::optional<Shape> header_;
  std::optional<Shape> wanted_;
  std::optional<bool> names_columns_;  // Where that is not for the text to say.
  std::optional<bool> names_rows_;
  std::size_t rows_above_ = 0;
  std::size_t rows_ = 0;

  Place place_;  // These are of the first line.
  std::string shown_line_;
  bool is_indented_ = false;
  bool is_size_ = false;
  bool starts_with_word_ = false;

  Extent first_;
  Extent second_;
  Extent all_;
  Names line_;
  Names column_;  // Under the first line.
  Names whole_column_;
  Names::Texts body_;  // What is in neither.
};

}  // namespace

Frame find_frame(Reading& reading, const std::optional<Shape>& header) {
  // Without separators a table has no margins, and only the names that it is said to have.
  if (reading.syntax.separator == Separator::none &&
      (header || reading.options.column_names != true) && reading.options.row_names != true) {
    return {};
  }
  return TableScout(reading, header).find();
}

}  // namespace gridpick::reading
