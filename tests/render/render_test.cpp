#include "output/render/render.hpp"

#include <gtest/gtest.h>
#include <png.h>

#include <algorithm>
#include <filesystem>

#include "output/render/font.hpp"
#include "output/render/palette.hpp"
#include "output/render/words.hpp"
#include "support/cases.hpp"
#include "support/command.hpp"

namespace gridpick::render {
namespace {

using test::board_of;

struct Image {
  int width = 0;
  int height = 0;
  std::vector<Colour> pixels;

  [[nodiscard]] std::int64_t count(Colour colour) const {
    return std::ranges::count(pixels, colour);
  }
};

std::string file_of(const Figure& figure, std::string_view name) {
  const test::TemporaryDirectory directory;
  write_picture(figure, directory.path(name));
  return test::read_file(directory.path(name));
}

Image image_of(const Figure& figure) {
  const std::string bytes = file_of(figure, "a.png");
  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  EXPECT_NE(png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()), 0);
  Image image{static_cast<int>(png.width), static_cast<int>(png.height),
              std::vector<Colour>(std::size_t{png.width} * png.height)};
  png.format = PNG_FORMAT_RGB;
  EXPECT_NE(png_image_finish_read(&png, nullptr, image.pixels.data(), 0, nullptr), 0);
  return image;
}

bool holds(std::string_view text, std::string_view part) { return text.find(part) != text.npos; }

Problem labelled(const std::vector<std::string>& labels) {
  Board board(2, static_cast<int>(labels.size()));
  for (int column = 0; column < board.columns(); ++column) {
    board.set_open({column % 2, column}, labels[column]);
  }
  return {board, Rule::regions()};
}

TEST(Terminal, ShowsAMaximumBesideItsProof) {
  const Problem problem{board_of({".#.", "0.."}), Rule::named("rooks")};
  const MaxResult result{.status = MaxResult::Status::optimal,
                         .size = 3,
                         .bound = 3,
                         .cells = {{0, 0}, {0, 2}, {1, 1}},
                         .cover = Cover{.lines = {{{1, 0}, {0, 1}, 3}, {{0, 2}, {1, 0}, 2}}}};
  EXPECT_EQ(terminal_text(figure_of(problem, result), false),
            "Maximum: 3 pieces\n"
            "    1  2  3         1  2  3\n"
            "  +---------+     +---------+\n"
            "1 |[*] # [*]|   1 | .  #  | |\n"
            "2 |   [*] . |   2 | -  -  + |\n"
            "  +---------+     +---------+\n"
            "[ ] chosen   . open   # wall   blank: hole\n"
            "proof: 2 lines + 1 single cell, one piece each at most\n");
}

TEST(Terminal, MarksForcedAndImpossibleCellsExactly) {
  const Problem problem{Board(1, 5), Rule::regions()};
  const mpz_class all = mpz_class(1) << 5000;
  const HeatResult heat{.count = all, .heat = {all, all - 1, all / 4, 1, 0}};
  EXPECT_TRUE(holds(terminal_text(figure_of(problem, heat), false), "|[100] >99   25   <1   x  |"));
}

TEST(Terminal, StaysAlignedWithWideLabels) {
  const Problem problem = labelled({"솜", "Y", "e\u0301", "\u1103\u1161"});
  const Gallery gallery{{{{0, 0}, {0, 1}}}, 1};
  const std::string text = terminal_text(figure_of(problem, gallery), false);
  EXPECT_TRUE(holds(text,
                    "+----------------+\n"
                    "1 |[솜][ *]  e\u0301   . |\n"
                    "2 |  .   Y   .  \u1103\u1161 |\n"))
      << text;
}

TEST(Terminal, LetsNoControlCharacterThrough) {
  const Problem problem = labelled({"\x1b[2J", "\a\r", "\xC2\x9B", "\xFF"});
  const std::vector<Cell> set{{0, 0}, {9, 9}};
  const CheckResult result{.reason = "\x1b]0;title\a", .clash = set};
  const Figure figure = figure_of(problem, set, result);
  const auto is_plain = [](char byte) { return byte == '\n' || (byte >= ' ' && byte <= '~'); };
  EXPECT_TRUE(std::ranges::all_of(terminal_text(figure, false), is_plain));
  EXPECT_TRUE(std::ranges::all_of(file_of(figure, "a.svg"), is_plain));
  EXPECT_TRUE(holds(terminal_text(figure, true), "\x1b[0m"));
  EXPECT_FALSE(holds(terminal_text(figure, true), "\x1b[2J"));
}

TEST(Terminal, FollowsSmallSetsOnALargeBoard) {
  const Problem problem{Board(1000, 1000), Rule::regions()};
  const Gallery gallery{{{{699, 999}}, {{0, 0}}}, 30};
  const std::string text = terminal_text(figure_of(problem, gallery), false);
  EXPECT_TRUE(text.starts_with("The first 2 of 30 sets\n"));
  EXPECT_TRUE(holds(text, "700 | .  .  .  .  .  .  .  .  . [*]|")) << text;
  EXPECT_LT(text.size(), 2000U);
}

TEST(Terminal, ChartsCountsBySize) {
  const Problem problem{Board(2, 2), Rule::regions()};
  const CountResult result{.count = 60, .by_size = {{9, 10}, {10, 50}}};
  EXPECT_EQ(terminal_text(figure_of(problem, result, true), false),
            "Count by size, 60 in all\n 9  10 |##########\n10  50 |" + std::string(50, '#') + '\n');
}

TEST(Svg, EscapesLabels) {
  const Problem problem = labelled({"<script>", "a&b\"", "\xEF\xBF\xBF"});
  const std::string svg = file_of(figure_of(problem, CountResult{}, false), "a.SVG");
  EXPECT_TRUE(holds(svg, "&lt;script&gt;"));
  EXPECT_TRUE(holds(svg, "a&amp;b&quot;"));
  EXPECT_FALSE(holds(svg, "<script") || holds(svg, "\xEF\xBF\xBF"));
}

TEST(Png, GivesEveryCellOfALargeBoardItsOwnPixels) {
  Random random(1);
  const Problem problem{test::random_board(random, 1000, 1000, 20, 10), Rule::named("bishops")};
  const CountResult result;
  const Figure figure = figure_of(problem, result, false);
  const auto holes = std::ranges::count(problem.board.codes(), Board::hole);
  const std::int64_t spare = image_of(figure).count(palette::hole) - 4 * holes;
  EXPECT_LT(std::abs(spare), 2000) << "only the legend and the frame may add or hide any";
  EXPECT_LT(file_of(figure, "a.svg").size(), 1'000'000U);
}

TEST(Png, FitsBoardsOfExtremeShape) {
  for (const Board& board : {Board(1, 1), Board(1, 100'000)}) {
    const Problem problem{board, Rule::regions()};
    const Image image = image_of(figure_of(problem, CountResult{}, false));
    EXPECT_LT(image.width, 20'000);
    EXPECT_GT(image.count(palette::ink), 0);
  }
}

TEST(Png, ShowsEachKindOfAnswer) {
  const Problem problem{board_of({"..#", "0.."}), Rule::named("kings")};
  const std::vector<Cell> set{{0, 0}, {0, 1}};
  const MaxResult best{.size = 2, .cells = set, .cover = Cover{.pairs = {{{1, 1}, {1, 2}}}}};
  const Image maximum = image_of(figure_of(problem, best));
  for (const Colour colour : {palette::piece, palette::cover, palette::wall, palette::hole}) {
    EXPECT_GT(maximum.count(colour), 700);
  }
  EXPECT_EQ(maximum.count(palette::alert), 0);
  const CheckResult failed{.clash = set};
  EXPECT_GT(image_of(figure_of(problem, set, failed)).count(palette::alert), 2000);
  const HeatResult heat{.count = 4, .heat = {4, 0, 0, 0, 1, 3}};
  const Image map = image_of(figure_of(problem, heat));
  for (const Colour colour : {palette::alert, palette::heat(0), palette::heat(1)}) {
    EXPECT_GT(map.count(colour), 5000);
  }
  const CountResult counts{.by_size = {{0, 1}, {1, 0}, {2, mpz_class(1) << 4000}}};
  EXPECT_GT(image_of(figure_of(problem, counts, true)).count(palette::bar), 50'000);
}

TEST(Font, DrawsAllOfAsciiAndSpellsOutWhatItLacks) {
  for (char letter = '!'; letter <= '~'; ++letter) {
    const Strokes strokes = font::strokes_of({std::string(1, letter), {0, 0}, 10});
    EXPECT_FALSE(strokes.segments.empty()) << letter;
    for (const Segment& segment : strokes.segments) {
      ASSERT_TRUE(segment.to.x >= 0 && segment.to.x < 10 && std::abs(segment.to.y) < 6) << letter;
    }
  }
  EXPECT_EQ(font::spelled("Café 가힣 漢"), "Café 가힣 <U+6F22>");
}

TEST(Labels, ThatAreLongGetDistinctTags) {
  using Names = std::vector<std::string>;
  EXPECT_EQ(tags_of(Names{"A", "Bb"}, 2), (Names{"A", "Bb"}));
  EXPECT_EQ(tags_of(Names{"north", "south"}, 2), (Names{"n", "s"}));
  EXPECT_EQ(tags_of(Names{"north", "nought"}, 2), (Names{"1", "2"}));
}

TEST(Files, AreCheckedWithoutBeingTouched) {
  const test::TemporaryDirectory directory;
  const std::string old = directory.write("old.png", "old");
  check_picture_path(old);
  check_picture_path(directory.path("new.svg"));
  EXPECT_THROW(check_picture_path(directory.path("new.jpg")), InputError);
  EXPECT_THROW(check_picture_path(directory.path("absent/new.png")), IoError);
  EXPECT_EQ(test::read_file(old), "old");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(directory.path()), {}), 1);
}

TEST(Files, StayWholeAfterAFailedWrite) {
  const test::TemporaryDirectory directory;
  for (const std::string_view name : {"old.png", "old.svg"}) {
    const std::string old = directory.write(name, "old");
    test::Process command({"sh", "-c",
                           R"(ulimit -f 1; exec "$0" max rooks --grid 30 --picture "$1")",
                           GRIDPICK_BINARY, old});
    EXPECT_EQ(command.wait().exit_code, 4);
    EXPECT_EQ(test::read_file(old), "old");
  }
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(directory.path()), {}), 2);
}

}  // namespace
}  // namespace gridpick::render
