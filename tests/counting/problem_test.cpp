// What a problem means: its labels, its symmetries, and why a set breaks it.
#include <gtest/gtest.h>

#include "model/symmetry.hpp"
#include "support/cases.hpp"
#include "text/text.hpp"

namespace gridpick::test {
namespace {

std::size_t symmetries(const Board& board, const Rule& rule) {
  const Options options;
  gridpick::Run run(options);
  return symmetries_of(Model(board, rule, {}, run), run).size();
}

TEST(Problem, ASymmetryPreservesTheBoardTheMovesAndTheWrap) {
  const Rule kings = Rule::named("kings");
  EXPECT_EQ(symmetries(Board(3, 3), kings), 8);
  EXPECT_EQ(symmetries(Board(3, 4), kings), 4);
  EXPECT_EQ(symmetries(board_of({"0..", "...", "..."}), kings), 2);
  EXPECT_EQ(symmetries(board_of({"0.#", "...", "#.0"}), kings), 4);
  EXPECT_EQ(symmetries(board_of({"AB", "CD"}), kings), 1);
  EXPECT_EQ(symmetries(Board(3, 3), Rule::named("kings").set_wrap(Wrap::cylinder)), 4);
  EXPECT_EQ(symmetries(Board(3, 3), Rule::named("kings").set_wrap(Wrap::torus)), 8);
  EXPECT_EQ(symmetries(Board(3, 3), Rule::named("pieces").add_offset({1, 2})), 2);
  EXPECT_EQ(symmetries(Board(3, 3), Rule::named("rooks").add_offset({0, 1})), 8);
}

TEST(Problem, LabelsMatchInAnyCaseUnlessAsked) {
  Problem problem{board_of({"Ss", "sY"}), Rule::regions(), {.size = {1, 1}, .majority = "S"}};
  std::vector<std::string> notes;
  const Options options{.on_note = [&](std::string_view note) { notes.emplace_back(note); }};
  EXPECT_EQ(count(problem, {}, options).count, 3);
  problem.constraints.match_case = true;
  EXPECT_EQ(count(problem, {}, options).count, 1);
  problem.constraints.majority = "Q";
  EXPECT_EQ(count(problem, {}, options).count, 0);
  EXPECT_EQ(notes, (std::vector<std::string>{
                       "the labels 'S' and 's' count as one; --match-case keeps them apart",
                       "the board has no label 'Q', so it counts as 0"}));
}

TEST(Problem, ACheckNamesTheCellsOrTheConstraint) {
  const Board board = board_of({"A0B", "#AB", "AAB"});
  const auto reason = [&](std::string_view rule, const Set& set,
                          const Constraints& constraints = {}) {
    return check({board, Rule::named(rule), constraints}, set).reason;
  };
  EXPECT_EQ(reason("rooks", {{0, 2}, {0, 0}}), "1,1 attacks 1,3");
  EXPECT_EQ(reason("rooks", {{0, 0}, {2, 0}}), "");
  EXPECT_EQ(reason("rooks", {{0, 1}}), "1,2 is a hole");
  EXPECT_EQ(reason("rooks", {{0, 0}, {0, 0}}), "1,1 is given twice");
  EXPECT_EQ(reason("rooks", {{3, 0}}), "4,1 is outside the 3x3 board");
  EXPECT_EQ(reason("regions", {{0, 0}, {1, 1}}), "2,2 is not connected to 1,1");
  EXPECT_EQ(reason("regions", {{1, 1}}, {.size = {2, 3}}), "the size is 1, and must be 2 to 3");
  EXPECT_EQ(reason("kings", {{1, 1}}, {.largest_only = true}),
            "the size is 1, and the largest allowed is 4");
}

TEST(Problem, NonsenseIsRefused) {
  EXPECT_THROW(Board(0, 3), InputError);
  EXPECT_THROW(Board(1 << 15, 1 << 14), InputError);
  EXPECT_THROW(Board(1, 2, {Board::open, Board::first_label}), InputError);
  EXPECT_THROW((void)Rule::named("bishop"), InputError);
  EXPECT_THROW(Rule::named("kings").add_ride({0, 0}), InputError);
  EXPECT_THROW(Rule::regions().add_leap({1, 2}), InputError);
  const Problem problem{Board(2, 2), Rule::regions()};
  EXPECT_THROW((void)count({problem.board, problem.rule, {.size = {3, 2}}}), InputError);
  EXPECT_THROW((void)count(problem, {.modulus = 0}), InputError);
  EXPECT_THROW((void)count(problem, {}, {.engine = "matching"}), InputError);
  EXPECT_THROW((void)count(problem, {}, {.engine = "rook"}), InputError);
}

TEST(Problem, UsersTextCannotControlATerminal) {
  EXPECT_EQ(printable("a\x1b[2J\xff\xe2\x80\xae\xea\xb0\x80"), "a\\x1b[2J\\xff\\u202e\xea\xb0\x80");
}

}  // namespace
}  // namespace gridpick::test
