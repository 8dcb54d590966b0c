#include <gtest/gtest.h>
#include <png.h>

#include <algorithm>

#include "board/unicode.hpp"
#include "output/render/palette.hpp"
#include "output/render/png/font.hpp"
#include "output/render/words.hpp"
#include "render/pictures.hpp"
#include "support/cases.hpp"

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

TEST(Font, DrawsEachCharacterWithinTheRoomThatItIsGiven) {
  std::u32string codes = U"é가뷁힣♛★Ж";
  for (char32_t code = '!'; code <= '~'; ++code) codes += code;
  for (const char32_t code : codes) {
    for (const bool bold : {false, true}) {
      Text text{.text = "", .at = {0, 0}, .size = 10, .bold = bold};
      reading::append_utf8(text.text, code);
      SCOPED_TRACE(text.text);
      const std::vector<font::Glyph> glyphs = font::glyphs_of(text, 2);
      ASSERT_EQ(glyphs.size(), 1U);
      const font::Glyph& glyph = glyphs.front();
      ASSERT_FALSE(glyph.coverage.empty());
      EXPECT_GT(std::ranges::max(glyph.coverage), 127);
      EXPECT_LE(glyph.left + glyph.width, 2 * length_of(text.text, text.size) + 2);
      EXPECT_TRUE(glyph.top >= -12 && glyph.top + glyph.height <= 13);
    }
  }
}

TEST(Font, DrawsEveryHangulSyllable) {
  for (char32_t code = U'가'; code <= U'힣'; ++code) {
    Text text{.text = "", .at = {0, 0}};
    reading::append_utf8(text.text, code);
    const std::vector<font::Glyph> glyphs = font::glyphs_of(text, 1);
    ASSERT_TRUE(glyphs.size() == 1 && !glyphs.front().coverage.empty()) << text.text;
  }
}

TEST(Font, SpellsOutWhatItCannotDraw) {
  EXPECT_EQ(font::spelled("Café 가힣 漢 \u05D0"), "Café 가힣 <U+6F22> <U+05D0>");
}

}  // namespace
}  // namespace gridpick::render
