// A program written against release 1.0.0, whose output there was program.out. Never change either.
// It fills structs by position, so a field that is added anywhere but at the end shows.
#include <gridpick/read.hpp>
#include <gridpick/shard.hpp>
#include <gridpick/solve.hpp>
#include <iostream>

using namespace gridpick;

namespace {

void ask_for_maximum(const Options& options) {
  const Problem problem{read_board("11011\n01000\n10101\n10000\n10111\n"), Rule::named("bishops")};
  const MaxResult best = maximum(problem, options);
  std::cout << (best.status == MaxResult::Status::optimal) << ' ' << *best.size << ' ' << best.bound
            << ' ' << best.cover->lines.size() << ' ' << check(problem, best.cells).valid << '\n';
  const std::vector<Cell> attacking{{0, 0}, {1, 1}};
  std::cout << check(problem, attacking).clash.size() << '\n';
}

void ask_about_labels(const Options& options) {
  const ReadOptions reading{"class", ReadOptions::Letters::labels, {}, {"-"}, {}, {}, false, true};
  const std::vector<Board> boards =
      read_boards("YYYYY\nSYSYS\nYYYYY\nYSYYS\nYYYYY\n\nSSSS\nSS-Y\n", reading);
  const Constraints constraints{{7, 7}, false, {{"Y", {1, 3}}}, "S", std::nullopt, false};
  count_each(boards, Rule::regions(), constraints,
             [](const CountResult& result) { std::cout << result.count << '\n'; });
  const Problem problem{boards[0], Rule::regions(4), constraints};
  for (const mpz_class& sets : heat(problem, options).heat) std::cout << sets;
  const SetReceiver go_on = [](std::span<const Cell>) { return true; };
  std::cout << '\n' << list(problem, go_on, {false}, options).sets << '\n';
}

void ask_for_counts(const Options& options) {
  const Problem problem{Board(4, 5),
                        Rule::named("kings").add_leap({1, 2}).set_wrap(Wrap::cylinder)};
  const CountRequest request{true, true, mpz_class(1000), "", 60};
  for (const auto& [size, sets] : count(problem, request, options).by_size)
    std::cout << size << ':' << sets << ' ';
  std::vector<Part> parts;
  for (const std::uint32_t number : {1, 2})
    parts.push_back({"part", count_shard(problem, {number, 2}, request, options).part});
  std::cout << merge(parts).result.count << '\n';
  const SetReceiver print = [](std::span<const Cell> set) {
    std::cout << set.size() << '\n';
    return true;
  };
  (void)sample({Board(6, 6), Rule::named("queens"), {{6, 6}}}, print, {2, 1}, options);
}

void meet_failures() {
  try {
    (void)read_board("11\n1\n");
  } catch (const InputError&) {
    std::cout << "refused\n";
  }
  const CountResult huge = count({Board(40, 40), Rule::regions()}, {}, {1, std::nullopt, 1 << 26});
  std::cout << (huge.stop->cause == Stop::Cause::memory) << '\n';
}

}  // namespace

int main() try {
  const Options options{1, 600.0, std::nullopt, "", true, true, nullptr, {}, {}, {}};
  ask_for_maximum(options);
  ask_about_labels(options);
  ask_for_counts(options);
  meet_failures();
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
