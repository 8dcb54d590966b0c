// Pictures that are fit to print: tints, glyphs, styles, captions and packs.
#include <gtest/gtest.h>

#include <cmath>
#include <regex>

#include "output/render/tints.hpp"
#include "render/pictures.hpp"
#include "support/cases.hpp"

namespace gridpick::render {
namespace {

using Triple = std::array<double, 3>;
using Vision = std::array<Triple, 3>;

Triple times(const Vision& matrix, Triple values) {
  Triple result{};
  for (int i = 0; i < 3; ++i)
    result[i] = matrix[i][0] * values[0] + matrix[i][1] * values[1] + matrix[i][2] * values[2];
  return result;
}

Triple cielab(Colour colour, const Vision& vision) {
  Triple light{colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0};
  for (double& part : light) part = std::pow((part + 0.055) / 1.055, 2.4);
  light = times(vision, light);
  for (double& part : light) part = std::clamp(part, 0.0, 1.0);
  const auto [x, y, z] = times(
      {{{0.4124, 0.3576, 0.1805}, {0.2126, 0.7152, 0.0722}, {0.0193, 0.1192, 0.9505}}}, light);
  return {116 * std::cbrt(y) - 16, 500 * (std::cbrt(x / 0.9505) - std::cbrt(y)),
          200 * (std::cbrt(y) - std::cbrt(z / 1.089))};
}

// Protanopia and deuteranopia as Machado, Oliveira and Fernandes (2009) simulate them.
TEST(Tints, StayApartForColourBlindReaders) {
  constexpr std::array<Vision, 3> visions{{
      {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
      {{{0.1523, 1.0526, -0.2049}, {0.1145, 0.7863, 0.0992}, {-0.0039, -0.0481, 1.0520}}},
      {{{0.3673, 0.8606, -0.2280}, {0.2801, 0.6725, 0.0474}, {-0.0118, 0.0429, 0.9689}}},
  }};
  for (const Vision& vision : visions) {
    for (std::size_t i = 0; i < palette::tints.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        const Triple a = cielab(palette::tints[i], vision);
        const Triple b = cielab(palette::tints[j], vision);
        EXPECT_GE(std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]), 14) << i << " " << j;
      }
    }
  }
}

TEST(Tints, FollowNamesAndNotPlaces) {
  for (const auto& [one, other] : {std::pair("A", "C"), std::pair("sea", "land")}) {
    Board forwards(1, 2);
    Board backwards(1, 2);
    forwards.set_open({0, 0}, one);
    forwards.set_open({0, 1}, other);
    backwards.set_open({0, 0}, other);
    backwards.set_open({0, 1}, one);
    EXPECT_EQ(tints_of(forwards)[0], tints_of(backwards)[1]);
    EXPECT_NE(tints_of(forwards)[0], tints_of(forwards)[1]);
  }
}

TEST(Tints, DifferBetweenNeighbours) {
  // Bricks, whose labels are twelve apart from one row to the next, beside one long label.
  Board board(10, 25);
  for (const Cell cell : test::cells_of(board))
    board.set_open(cell,
                   cell.column == 24 ? "edge" : std::to_string(12 * cell.row + cell.column / 2));
  const std::vector<Colour> tints = tints_of(board);
  for (const Cell cell : test::cells_of(board)) {
    for (const Cell next : {Cell{cell.row + 1, cell.column}, Cell{cell.row, cell.column + 1}}) {
      if (!board.contains(next) || board.code(next) == board.code(cell)) continue;
      EXPECT_NE(tints[board.code(cell) - Board::first_label],
                tints[board.code(next) - Board::first_label]);
    }
  }
}

std::string drawn(const std::string& line, const std::string& input = "") {
  const test::TemporaryDirectory folder;
  const test::Outcome outcome = test::run_gridpick(test::words_of(line + " --picture p.svg"),
                                                   {.input = input, .directory = folder.path()});
  EXPECT_EQ(outcome.exit_code, 0) << line << outcome.err;
  return test::read_file(folder.path("p.svg"));
}

std::ptrdiff_t matches(const std::string& text, const std::string& pattern) {
  const std::regex expression(pattern);
  return std::distance(std::sregex_iterator(text.begin(), text.end(), expression), {});
}

const std::string sketch = "AAAABB\nAAAABB\nDAAACC\nDDDECC\nDDDECC\nDDFFCC\n";

TEST(Print, GivesPiecesTheirGlyphs) {
  EXPECT_EQ(matches(drawn("max knights --grid 3 --no-legend"), ">♞<"), 5);
  EXPECT_EQ(matches(drawn("max knights --grid 3 --leap 1,1"), ">♞<"), 0);
  EXPECT_EQ(matches(drawn("unique star-battle --stars 1", sketch), ">★<"), 12);
  EXPECT_EQ(matches(drawn("heat queens-puzzle --no-legend", sketch), ">♛<"), 2);
}

TEST(Print, LeavesOutWhatItIsToldTo) {
  const std::string bare = " --no-caption --no-axes --no-legend --no-letters";
  EXPECT_GT(matches(drawn("draw queens-puzzle", sketch), "<text"), 36);
  EXPECT_EQ(matches(drawn("draw queens-puzzle" + bare, sketch), "<text"), 0);
  EXPECT_EQ(matches(drawn("draw akari" + bare, ".2.#"), "<text"), 1);
  EXPECT_GT(matches(drawn("max rooks --grid 3"), "#e69f00"), 0);
  EXPECT_EQ(matches(drawn("max rooks --grid 3 --no-proof"), "#e69f00|proof"), 0);
  EXPECT_NE(drawn("draw kings --grid 3 --chequerboard"), drawn("draw kings --grid 3"));
  EXPECT_EQ(test::run_gridpick(test::words_of("draw akari" + bare), {.input = ".2"}).out,
            "+--------+\n|  .  #2 |\n+--------+\n");
}

TEST(Print, HasOnlyGreysInBlackAndWhite) {
  for (const std::string question : {"unique", "heat", "draw --batch"}) {
    const std::string svg = drawn(question + " queens-puzzle --black-and-white", sketch);
    EXPECT_EQ(matches(svg, "\"#"), matches(svg, R"("#(..)\1\1)")) << question;
  }
}

TEST(Print, PutsAPackOnOneSheet) {
  const std::string svg = drawn("draw queens-puzzle --batch --solved --caption <A&B>",
                                sketch + "\nAABB\nAABB\nCCDD\nCCDD\n");
  EXPECT_EQ(matches(svg, ">♛<"), 10);
  EXPECT_EQ(matches(svg, ">&lt;A&amp;B&gt;</text>"), 1);
  EXPECT_EQ(matches(drawn("generate akari --grid 6 --count 3 --grade easy"), "· easy"), 3);
}

TEST(Print, SaysWhatWasAsked) {
  EXPECT_EQ(matches(drawn("max kings --grid 6 --size 4"), ">4 pieces, as asked</text"), 1);
  EXPECT_EQ(matches(drawn("max kings --grid 6 --size ..4"), "Maximum"), 0);
  EXPECT_GT(matches(drawn("max kings --grid 6 --size ..10"), "Maximum: 9 pieces"), 0);
}

TEST(Draw, TakesTheSolutionThatUniquePrints) {
  const test::TemporaryDirectory folder;
  const std::string level = folder.write("level.txt", ".2.");
  for (const char* flag : {"--no-simd", "--json"}) {
    const std::string solution = test::run_gridpick({"unique", "akari", level, flag}).out;
    const std::string text =
        test::run_gridpick({"draw", "akari", level, "--solution", "-"}, {.input = solution}).out;
    EXPECT_EQ(matches(text, R"(\[ \*\])"), 2) << text;
  }
  EXPECT_EQ(
      test::run_gridpick({"draw", "akari", level, "--solution", "-"}, {.input = "1,2"}).exit_code,
      2);
}

}  // namespace
}  // namespace gridpick::render
