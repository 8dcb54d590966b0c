// How a line of text splits into cells.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gridpick::reading {

/// What stands between the cells of a row. Under `space`, any run of spaces and tabs does.
enum class Separator : char { none = 0, space = ' ', tab = '\t', comma = ',', semicolon = ';' };

/// Whether a line's final delimiter, and tabs at either end, stand beside empty cells.
enum class Ends : std::uint8_t { trimmed, kept };

/// The punctuation of a text. A character that the user names as a symbol is taken out of it.
struct Syntax {
  Separator separator = Separator::none;
  std::string quotes = "\"'";
  std::string delimiters = ";,";  ///< The first that a line has is its separator.
  std::string openers = "[({";
  std::string fences = "`~";

  void reserve_for_cells(char symbol);
  /// The separator that this line would have if it stood alone.
  [[nodiscard]] Separator separator_of(std::string_view line) const;
  /// Without blanks, a final delimiter, and quotes around the whole.
  [[nodiscard]] std::string_view unwrapped(std::string_view line) const;
  [[nodiscard]] bool is_fence(std::string_view line) const;
  [[nodiscard]] bool opens_list(std::string_view line) const;
  /// Whether the line has nothing but blanks and delimiters, as a spreadsheet's empty row has.
  [[nodiscard]] bool is_empty(std::string_view line) const;
  /// Whether the separator can stand on both sides of nothing.
  [[nodiscard]] bool has_empty_cells() const {
    return separator != Separator::none && separator != Separator::space;
  }
  [[nodiscard]] bool is_empty_row(std::string_view line) const {
    return has_empty_cells() && is_empty(line) &&
           line.find(static_cast<char>(separator)) != std::string_view::npos;
  }
  [[nodiscard]] bool has_cells(std::string_view line) const {
    return !is_empty(line) && !is_fence(line);
  }
  [[nodiscard]] std::size_t count_cells(std::string_view line, Ends ends = Ends::trimmed) const;
};

/// The cells of a line, one by one.
class Fields {
 public:
  Fields(std::string_view line, const Syntax& syntax, Ends ends = Ends::trimmed);

  bool advance();
  /// Without quotes and blanks. It is empty for an empty cell.
  [[nodiscard]] std::string_view cell() const { return cell_; }
  /// Where the cell stands in the line.
  [[nodiscard]] std::string_view source() const { return source_; }

 private:
  [[nodiscard]] std::size_t find_separator(std::size_t from) const;
  [[nodiscard]] std::size_t take_quoted();

  const Syntax& syntax_;
  std::string_view rest_;
  bool has_more_;
  std::string_view cell_;
  std::string_view source_;
  std::string unquoted_;
};

/// From the '[' on, if the line starts as `board = [`, `board: [` or `np.array([` does.
[[nodiscard]] std::string_view without_python_prefix(std::string_view line);

struct Shape {
  std::uint64_t rows = 0;
  std::uint64_t columns = 0;
};

/// The shape that the line would give as a header: `n`, or `rows columns` with any separator.
[[nodiscard]] std::optional<Shape> shape_in(std::string_view line);

/// Whether the text is a letter with something more, as a word is and a cell of a row mostly isn't.
[[nodiscard]] bool is_long_word(std::string_view text);

}  // namespace gridpick::reading
