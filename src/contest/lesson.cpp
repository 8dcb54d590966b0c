#include "contest/lesson.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <gridpick/solve.hpp>

#include "contest/answer.hpp"
#include "contest/catalogue.hpp"
#include "contest/generate.hpp"
#include "output/render/render.hpp"
#include "output/render/words.hpp"
#include "support/run.hpp"

namespace gridpick::contest {
namespace {

class Page {
 public:
  Page(LessonStyle style, const Options& options) : style_(style), options_(options) {}

  [[nodiscard]] std::string_view pick(std::string_view english, std::string_view korean) const {
    return style_.korean ? korean : english;
  }

  template <class... Values>
  void say(std::string_view english, std::string_view korean, const Values&... values) {
    text_ += fmt::format(fmt::runtime(pick(english, korean)), values...) + "\n\n";
  }

  void table(const std::vector<std::vector<std::string>>& rows) {
    constexpr int width = 15;
    for (const auto& row : rows) {
      for (const std::string& cell : row) {
        const int room = &cell == row.data() ? 4 : width;
        text_.append(std::max(1, room - render::columns_of(cell)), ' ').append(cell);
      }
      text_ += '\n';
    }
    text_ += '\n';
  }

  void draw(render::Figure figure, std::string_view english, std::string_view korean) {
    figure.title = pick(english, korean);
    text_ += render::terminal_text(figure, style_.colour) + '\n';
  }

  /// By this engine, or by the quickest if none is named.
  [[nodiscard]] mpz_class counted(const Problem& problem, std::string_view engine) const {
    Options options = options_;
    options.engine = engine;
    const CountResult result = count(problem, {}, options);
    pass_on(result.stop);
    return result.count;
  }

  [[nodiscard]] const Options& options() const { return options_; }
  [[nodiscard]] std::string text() const { return text_.substr(0, text_.size() - 1); }

 private:
  LessonStyle style_;
  const Options& options_;
  std::string text_;
};

Board squares_of_colour(int side, int colour) {
  Board board(side, side);
  for (int cell = 0; cell < side * side; ++cell) {
    if ((cell / side + cell % side) % 2 != colour) board.set_hole({cell / side, cell % side});
  }
  return board;
}

/// A search takes a step for each set that it visits, so counting those sets counts its steps. The
/// reference engines walk them where that is quick, and the others give the same number beyond.
std::vector<std::string> bishop_steps(const Page& page, int side) {
  const Rule bishops = Rule::named("bishops");
  const Board board(side, side);
  const auto up_to = [side](int longest, std::string_view engine) {
    return side <= longest ? engine : "";
  };
  const mpz_class apart =
      page.counted({squares_of_colour(side, 0), bishops}, up_to(7, "backtrack")) +
      page.counted({squares_of_colour(side, 1), bishops}, up_to(7, "backtrack"));
  return {std::to_string(side),
          render::brief(page.counted({board, Rule::named("cells")}, up_to(4, "combinations")), 13),
          render::brief(page.counted({board, bishops}, up_to(5, "backtrack")), 13),
          render::brief(apart, 13), std::to_string((2 * side - 1) * side * side)};
}

void teach_bishops(Page& page) {
  page.say("BOJ 1799 Bishop: the most bishops on a board of side n <= 10, in 10 s.",
           "백준 1799 비숍: 한 변이 n <= 10인 판에 놓을 수 있는 비숍의 최대 개수, 제한 10초.");
  page.say(
      "1. Subsets. Try every set of squares, and test it. Each square doubles the work.",
      "1. 부분집합. 칸의 모든 부분집합을 하나씩 검사한다. 칸이 하나 늘 때마다 일이 두 배가 된다.");
  page.say(
      "2. Backtracking. Add a bishop only where both diagonals are free, so that only valid\n"
      "   placements are visited. There are still far too many.",
      "2. 백트래킹. 두 대각선이 모두 비어 있는 칸에만 비숍을 놓아, 올바른 배치만 방문한다.\n"
      "   그래도 배치가 너무 많다.");
  page.say(
      "3. Colours apart. A bishop never leaves its colour. Backtrack on the light squares, then\n"
      "   on the dark ones, and add the two answers: a product of steps becomes a sum. This "
      "passes.",
      "3. 색 나누기. 비숍은 자기 색 칸을 벗어나지 않는다. 흰 칸과 검은 칸을 따로 백트래킹하고\n"
      "   두 답을 더하면, 단계 수가 곱에서 합으로 줄어든다. 이 방법이면 통과한다.");
  page.say(
      "4. Matching. A square joins its / diagonal to its \\ diagonal, and each diagonal holds one\n"
      "   bishop at most. So the answer is a maximum bipartite matching: each of the 2n-1 "
      "searches\n"
      "   for an augmenting path looks at no more than n*n squares.",
      "4. 이분 매칭. 칸 하나는 / 대각선과 \\ 대각선을 잇는 간선이고, 대각선마다 비숍은 많아야\n"
      "   하나다. 따라서 답은 최대 이분 매칭이다. 증가 경로를 2n-1번 찾고, 한 번에 많아야 n*n칸을 "
      "본다.");
  page.say("Steps on a board with no holes. A judge does roughly 100000000 in a second.",
           "모든 칸에 놓을 수 있는 판에서의 단계 수. 채점기는 1초에 대략 1억 단계를 처리한다.");
  std::vector<std::vector<std::string>> rows{{"n", std::string(page.pick("subsets", "부분집합")),
                                              std::string(page.pick("backtracking", "백트래킹")),
                                              std::string(page.pick("colours apart", "색 나누기")),
                                              std::string(page.pick("matching <=", "매칭 <="))}};
  for (int side = 2; side <= 10; ++side) rows.push_back(bishop_steps(page, side));
  page.table(rows);

  page.say(
      "The trap: a square's colour is (row + column) % 2, not (row * n + column) % 2. For an even "
      "n\n"
      "the second gives stripes, so two bishops of \"different colours\" can share a diagonal.",
      "함정: 칸의 색은 (행 * n + 열) % 2가 아니라 (행 + 열) % 2이다. n이 짝수이면 앞의 식은\n"
      "세로 줄무늬가 되어, \"색이 다른\" 두 비숍이 한 대각선에 놓일 수 있다.");
  Problem stripes{{4, 4}, Rule::named("bishops")};
  for (int cell = 0; cell < 16; ++cell) {
    stripes.board.set_open({cell / 4, cell % 4}, cell % 2 == 0 ? "A" : "B");
  }
  const std::vector<Cell> clash{{1, 1}, {2, 2}};
  const CheckResult checked = check(stripes, clash, page.options());
  pass_on(checked.stop);
  page.draw(render::figure_of(stripes, clash, checked), "Coloured by index:", "번호로 칠한 판:");
}

/// Counts the walks that go on from `path` within `cells`, for each length that has a counter.
void count_walks(std::span<const Cell> cells, std::vector<Cell>& path,
                 std::vector<std::uint64_t>& by_length) {
  ++by_length[path.size()];
  if (path.size() + 1 == by_length.size()) return;
  for (const Cell next : cells) {
    const bool is_next =
        path.empty() ||
        std::abs(next.row - path.back().row) + std::abs(next.column - path.back().column) == 1;
    if (!is_next || std::ranges::count(path, next) > 0) continue;
    path.push_back(next);
    count_walks(cells, path, by_length);
    path.pop_back();
  }
}

std::vector<std::uint64_t> walks_in(std::span<const Cell> cells, std::size_t length) {
  std::vector<Cell> path;
  std::vector<std::uint64_t> by_length(length + 1);
  count_walks(cells, path, by_length);
  return by_length;
}

void teach_princesses(Page& page) {
  constexpr int size = 7;
  const Problem shapes{{5, 5}, Rule::regions(), {.size = {size, size}}};
  const auto missed_by_walks = [&page](const Problem& problem) {
    render::Gallery missed;
    const auto keep_if_missed = [&](std::span<const Cell> set) {
      if (walks_in(set, size).back() == 0) missed.add(set);
      return true;
    };
    pass_on(list(problem, keep_if_missed, {}, page.options()).stop);
    return missed;
  };
  std::vector<Cell> seats(25);
  for (int cell = 0; cell < 25; ++cell) seats[cell] = {cell / 5, cell % 5};
  const std::string all = page.counted(shapes, "backtrack").get_str();

  page.say(
      "BOJ 1941 Seven Princesses: count the connected sets of 7 seats with at least 4 S, in 2 s.",
      "백준 1941 소문난 칠공주: S가 4명 이상인, 연결된 7자리의 경우의 수, 제한 2초.");
  page.say(
      "1. Walks. A depth-first search from seat to seat finds {0} walks of 7 seats. It is quick,\n"
      "   and wrong: it meets a set many times, and never one that branches like a T or a cross.\n"
      "   Of the {1} connected sets it misses {2}.",
      "1. 경로 탐색. 옆자리로만 나아가는 DFS는 7자리 경로 {0}개를 찾는다. 빠르지만 틀린다.\n"
      "   같은 모양을 여러 번 세고, T자나 십자처럼 갈라지는 모양은 찾지 못한다.\n"
      "   연결된 모양 {1}개 중 {2}개를 놓친다.",
      walks_in(seats, size).back(), all, missed_by_walks(shapes).total);
  page.say(
      "2. Combinations. Take every 7 of the 25 seats, count the S, and test by a breadth-first\n"
      "   search that they are connected: {0} steps. This passes. Count the S first, as that is\n"
      "   cheaper. Seats 4 and 5 are not neighbours: compare rows and columns, not numbers.",
      "2. 조합. 25자리 중 7자리를 모두 골라 S를 세고, BFS로 연결되었는지 확인한다: {0}단계.\n"
      "   이 방법이면 통과한다. S를 세는 쪽이 더 빠르니 먼저 하자. 4번과 5번 자리는 이웃이 "
      "아니다.\n"
      "   번호가 아니라 행과 열을 비교해야 한다.",
      page.counted({{5, 5}, Rule::named("cells"), shapes.constraints}, "combinations").get_str());
  page.say(
      "3. Growing shapes. Start from a set's lowest seat, and add any neighbour of the whole set,\n"
      "   not only of the last seat. A neighbour that has had its turn is not offered again, so\n"
      "   each connected set is met once: {0} steps, of which {1} have 7 seats.",
      "3. 모양 키우기. 번호가 가장 작은 자리에서 시작해, 마지막 자리만이 아니라 모양 전체의 "
      "이웃을\n"
      "   붙인다. 한 번 시도한 이웃은 다시 쓰지 않으므로 연결된 모양을 한 번씩만 만난다:\n"
      "   {0}단계이고, 그중 {1}개가 7자리다.",
      page.counted({{5, 5}, Rule::regions(), {.size = {1, size}}}, "backtrack").get_str(), all);

  const Entry entry = find_entry("boj1941");
  const Problem sample = problem_of(entry, samples_of(entry).front().input.front());
  const render::Gallery missed = missed_by_walks(sample);
  page.draw(render::figure_of(sample, missed), "The trap: no walk covers this set of the sample.",
            "함정: 예제의 이 모양은 한 줄 경로로 지날 수 없다.");
}

}  // namespace

std::vector<std::string_view> lesson_ids() { return {"boj1799", "boj1941"}; }

std::string lesson(std::string_view id, LessonStyle style, const Options& options) {
  Page page(style, options);
  id == "boj1799" ? teach_bishops(page) : teach_princesses(page);
  return page.text();
}

}  // namespace gridpick::contest
