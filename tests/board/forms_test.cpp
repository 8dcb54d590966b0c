// A random board must read the same however it is written, and whichever kernel reads it.
#include <gtest/gtest.h>

#include <array>
#include <functional>

#include "board/outcome.hpp"
#include "board/plain_row.hpp"
#include "board/unicode.hpp"
#include "platform/cpu.hpp"
#include "support/random.hpp"

namespace gridpick::test {
namespace {

using Row = std::vector<std::string>;
using Grid = std::vector<Row>;

template <class Items>
auto pick(Random& random, const Items& items) {
  return *(std::begin(items) + random.below(std::size(items)));
}

std::string joined(const std::vector<std::string>& pieces, const std::string& separator) {
  std::string text;
  for (const std::string& piece : pieces)
    text += (&piece == pieces.data() ? "" : separator) + piece;
  return text;
}

std::string picture_of(const Grid& grid) {
  std::vector<std::string> rows;
  for (const Row& row : grid) rows.push_back(joined(row, " "));
  return joined(rows, "/");
}

Row random_alphabet(Random& random) {
  return pick(random, std::vector<Row>{{"0", "1"},
                                       {"0", "1", "#"},
                                       {"S", "Y", "s", "0", "1", "#"},
                                       {"가", "나", "é", "0"},
                                       {"red", "blue", "A1", "#"}});
}

Grid random_grid(Random& random, const Row& alphabet) {
  const bool has_words = alphabet.front() == "red";
  const int columns = pick(random, std::array{1, 2, 2, 3, 5, 10, 11, 32, 33, 34, 64, 65, 130});
  Grid grid(pick(random, std::array{1, 2, 3, 4, 7, 10, 11, 50}),
            Row(has_words ? std::max(columns, 2) : columns));
  for (Row& row : grid) {
    for (std::string& cell : row) cell = pick(random, alphabet);
  }
  return grid;
}

/// One way to write boards down.
class Style {
 public:
  Style(Random& random, const Row& alphabet) : random_(random) {
    const bool has_words = alphabet.front() == "red";
    separator_ = pick(random, Row{"", " ", " ", "  ", "\t", ",", ", ", ";", " ; ", "\u00a0"});
    if (has_words && separator_.empty()) separator_ = " ";
    const bool is_delimited = separator_.find_first_of(",;\t") != std::string::npos;
    is_list_ = random.below(4) == 0;
    if (!separator_.empty()) {
      if (!is_list_ && random.below(3) == 0) quote_ = pick(random, Row{"\"", "'"});
      if (alphabet.size() == 2) decimals_ = pick(random, Row{"", "", ".0", ".000000e+00"});
    }
    if (is_delimited && random.below(3) == 0) ending_ = separator_;
    has_header_ = random.below(2) == 0;
  }

  [[nodiscard]] bool suits(const Grid& grid) const {
    // Written so, such a column would be another board too.
    const bool looks_headed = !has_header_ && !is_list_ && grid[0][0] == "1";
    return grid[0].size() > 1 || (decimals_.empty() && !looks_headed);
  }
  [[nodiscard]] bool needs_blank_lines() const { return !has_header_ && !is_list_; }

  std::vector<std::string> lines_of(const Grid& grid) {
    if (is_list_) return list_of(grid);
    std::vector<std::string> lines;
    if (has_header_) {
      lines.push_back(std::to_string(grid.size()));
      if (grid.size() != grid[0].size()) lines[0] += " " + std::to_string(grid[0].size());
    }
    for (Row row : grid) {
      for (std::string& cell : row) cell = quote_ + cell.append(decimals_) + quote_;
      lines.push_back(pick(random_, Row{"", "", "", " "}) + joined(row, separator_) + ending_ +
                      pick(random_, Row{"", "", "", "  "}));
    }
    return lines;
  }

 private:
  [[nodiscard]] std::vector<std::string> list_of(const Grid& grid) const {
    std::vector<std::string> rows;
    for (Row row : grid) {
      if (separator_.empty()) {
        rows.push_back('"' + joined(row, "") + '"');
        continue;
      }
      for (std::string& cell : row) {
        const bool is_number = cell == "0" || cell == "1";
        cell.insert(0, is_number ? "" : "'").append(is_number ? decimals_ : "'");
      }
      rows.push_back("[" + joined(row, separator_ == " " ? " " : ", ") + "]");
    }
    if (has_header_) return {"[" + joined(rows, ",") + "]"};
    for (std::string& row : rows) row = "  " + row.append(",");
    rows.insert(rows.begin(), "[");
    rows.emplace_back("]");
    return rows;
  }

  Random& random_;
  std::string separator_;
  std::string quote_;
  std::string decimals_;
  std::string ending_;
  bool is_list_ = false;
  bool has_header_ = false;
};

std::string in_full_width(std::string_view text) {
  std::string wide;
  for (const char byte : text) {
    if (byte >= ' ' && byte <= '~') {
      reading::append_utf8(wide, byte == ' ' ? 0x3000 : 0xFF01 + byte - '!');
    } else {
      wide += byte;
    }
  }
  return wide;
}

/// For text of the Basic Multilingual Plane.
std::string in_utf16(std::string_view text, bool big_endian) {
  std::string bytes = big_endian ? "\xFE\xFF" : "\xFF\xFE";
  for (std::size_t i = 0; i < text.size();) {
    unsigned code = static_cast<unsigned char>(text[i++]);
    const int more = code >= 0xE0 ? 2 : code >= 0xC0 ? 1 : 0;
    if (more > 0) code &= 0x3FU >> more;
    for (int k = 0; k < more; ++k) code = code << 6 | (text[i++] & 0x3F);
    bytes += static_cast<char>(big_endian ? code >> 8 : code);
    bytes += static_cast<char>(big_endian ? code : code >> 8);
  }
  return bytes;
}

std::string saved(Random& random, std::vector<std::string> lines) {
  if (random.below(6) == 0) {
    lines.insert(lines.begin(), "```text");
    lines.emplace_back("```");
  }
  if (random.below(6) == 0) lines.insert(lines.begin(), "");
  lines.resize(lines.size() + random.below(3));
  std::string text = joined(lines, pick(random, Row{"\n", "\n", "\r\n", "\r"}));
  switch (random.below(8)) {
    case 0:
      return "\xEF\xBB\xBF" + text;
    case 1:
      return in_utf16(text, random.below(2) == 0);
    case 2:
      return in_full_width(text);
    default:
      return text;
  }
}

/// As a pipe gives it, in pieces of any size.
TextStream in_pieces(Random& random, std::string_view text) {
  const std::size_t largest = pick(random, std::array<std::size_t, 3>{1, 40, 100'000});
  return {[&random, text, largest](std::span<char> buffer) mutable {
    const std::size_t size =
        text.copy(buffer.data(), std::min(buffer.size(), 1 + random.below(largest)));
    text.remove_prefix(size);
    return size;
  }};
}

ReadOptions random_options(Random& random) {
  return {.letters = ReadOptions::Letters::labels, .simd = random.below(2) == 0};
}

TEST(Forms, AllReadTheSame) {
  for (std::uint64_t seed = 0; seed < 1500; ++seed) {
    Random random(seed);
    const Row alphabet = random_alphabet(random);
    const Grid grid = random_grid(random, alphabet);
    Style style(random, alphabet);
    if (!style.suits(grid)) continue;
    std::vector<std::string> lines = style.lines_of(grid);
    if (random.below(6) == 0) {
      for (std::size_t i = lines.size(); i > 0; --i) lines.insert(lines.begin() + i, "");
    }
    if (random.below(6) == 0) lines.insert(lines.begin(), "Two cozy moths");
    const bool title_is_a_row = alphabet[0] == "red" && grid[0].size() == 3 && lines[0][0] == 'T';
    if (title_is_a_row) continue;
    const std::string text = saved(random, lines);
    SCOPED_TRACE("seed " + std::to_string(seed) + "\n" + text.substr(0, 300));
    ASSERT_EQ(picture(read_board(in_pieces(random, text), random_options(random))),
              picture_of(grid));
  }
}

TEST(Forms, AllReadTheSameInABatch) {
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    Random random(seed);
    const Row alphabet = random_alphabet(random);
    Style style(random, alphabet);
    const bool has_blank_lines = style.needs_blank_lines() || random.below(2) == 0;
    std::vector<std::string> lines;
    std::vector<std::string> pictures;
    for (const std::size_t boards = 1 + random.below(4); pictures.size() < boards;) {
      const Grid grid = random_grid(random, alphabet);
      if (!style.suits(grid)) continue;
      for (const std::string& line : style.lines_of(grid)) lines.push_back(line);
      if (has_blank_lines) lines.emplace_back();
      pictures.push_back(picture_of(grid));
    }
    const std::string text = saved(random, lines);
    SCOPED_TRACE("seed " + std::to_string(seed) + "\n" + text.substr(0, 300));
    ASSERT_EQ(picture(read_boards(in_pieces(random, text), random_options(random))),
              joined(pictures, " | "));
  }
}

TEST(Forms, ABoardLargerThanEveryBufferSurvives) {
  for (const auto [rows, columns] : {std::array{2200, 2100}, std::array{3, 1'500'000}}) {
    Random random(1);
    std::vector<Board::Code> codes(std::size_t{1} * rows * columns);
    std::string text(2 * codes.size(), ' ');
    for (std::size_t i = 0; i < codes.size(); ++i) {
      codes[i] = static_cast<Board::Code>(random.next() % 3);
      text[2 * i] = "0#1"[codes[i]];
      if ((i + 1) % columns == 0) text[2 * i + 1] = '\n';
    }
    std::string_view rest = text;
    const Board board = read_board({[&](std::span<char> buffer) {
                                     const std::size_t size =
                                         rest.copy(buffer.data(), buffer.size());
                                     rest.remove_prefix(size);
                                     return size;
                                   }},
                                   {});
    EXPECT_EQ(board.rows(), rows);
    EXPECT_TRUE(std::ranges::equal(board.codes(), codes));
  }
}

// A line that ends in a bare CR is never read together with the next.
TEST(PlainRows, ReadTogetherAsOneByOne) {
  int read = 0;
  for (std::uint64_t seed = 0; seed < 3000 && !HasFailure(); ++seed) {
    Random random(seed);
    const bool is_batch = seed % 2 == 0;
    const std::string separator = pick(random, Row{"", " ", ","});
    Row lines;
    for (std::uint64_t boards = is_batch ? 3 : 1; boards > 0; --boards) {
      const std::uint64_t rows = 1 + random.below(seed % 10 == 1 ? 150 : 6);
      Row cells(1 + random.below(5));
      if (seed % 3 == 0) lines.push_back(std::to_string(rows) + " " + std::to_string(cells.size()));
      for (std::uint64_t row = 0; row < rows; ++row) {
        for (std::string& cell : cells) cell = pick(random, Row{"S", "Y"});
        lines.push_back(joined(cells, separator));
      }
      if (seed % 6 != 0) lines.emplace_back();
    }
    if (std::string& line = lines[random.below(lines.size())]; !line.empty() && seed % 5 < 3)
      line[random.below(line.size())] = pick(random, std::string("Z1 ,\t\1"));
    const std::string expected = outcome(joined(lines, "\r"), {}, is_batch);
    for (const char* ending : {"\n", "\r\n"})
      EXPECT_EQ(outcome(joined(lines, ending), {}, is_batch), expected) << "seed " << seed;
    read += expected.starts_with("f:") ? 0 : 1;
  }
  EXPECT_GT(read, 1500);
  EXPECT_LT(read, 2900);
}

TEST(PlainRows, BothKernelsAgreeWithTheDefinition) {
  using reading::Separator;
  for (std::uint64_t seed = 0; seed < 6000; ++seed) {
    Random random(seed);
    reading::CodeTable table;
    table.fill(reading::no_code);
    std::string known;
    for (int i = 0; i < 12; ++i) {
      known += static_cast<char>('!' + random.below(94));
      table[known.back()] = static_cast<Board::Code>(random.below(253));
    }
    const Separator separator =
        pick(random, std::array{Separator::none, Separator::space, Separator::comma});
    const std::size_t stride = separator == Separator::none ? 1 : 2;
    const std::size_t cells = 1 + random.below(140);
    std::string row((cells - 1) * stride + 1, static_cast<char>(separator));
    for (std::size_t i = 0; i < row.size(); i += stride) row[i] = pick(random, known);
    if (random.below(2) == 0) row[random.below(row.size())] = static_cast<char>(random.below(256));

    std::vector<Board::Code> expected;
    bool is_plain = true;
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (i % stride == 0) expected.push_back(table[static_cast<std::uint8_t>(row[i])]);
      is_plain &= i % stride == 0 ? expected.back() != reading::no_code
                                  : row[i] == static_cast<char>(separator);
    }
    for (const bool avx2 : {false, cpu_has_avx2()}) {
      std::vector<Board::Code> codes(cells);
      ASSERT_EQ(
          decode_plain_rows({row.data(), row.size(), 0, 1}, separator, table, codes.data(), avx2),
          is_plain ? 1U : 0U)
          << "seed " << seed;
      ASSERT_TRUE(!is_plain || codes == expected) << "seed " << seed;
    }
  }
}

}  // namespace
}  // namespace gridpick::test
