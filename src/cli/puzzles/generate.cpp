#include <fmt/format.h>
#include <fmt/ranges.h>

#include <gridpick/generate.hpp>

#include "cli/output.hpp"
#include "cli/puzzles/commands.hpp"
#include "cli/puzzles/pack.hpp"
#include "cli/questions/levels.hpp"
#include "cli/questions/option_flags.hpp"
#include "cli/questions/shared_flags.hpp"
#include "cli/values.hpp"
#include "text/text.hpp"

namespace gridpick::cli {
namespace {

GenerateRequest wanted_levels(const Arguments& arguments) {
  const std::optional<Puzzle> puzzle = puzzle_of(arguments);
  if (!puzzle)
    throw InputError(fmt::format("generate needs one of {}", fmt::join(Puzzle::names(), ", ")));
  arguments.expect_operands(1, 1);
  const auto grid = arguments.text("--grid");
  if (!grid) throw InputError("generate needs the size of its levels, such as --grid 8");
  const GridShape shape = parse_grid("--grid", *grid);
  GenerateRequest request{.puzzle = *puzzle,
                          .rows = shape.rows,
                          .columns = shape.columns,
                          .count = arguments.number("--count").value_or(1)};
  for (const Grade grade : {Grade::easy, Grade::medium, Grade::hard}) {
    if (arguments.text("--grade") == name_of(grade)) request.grade = grade;
  }
  return request;
}

void print_json(const GeneratedLevel& made) {
  std::vector<std::string> cells;
  cells.reserve(made.solution.size());
  for (const Cell cell : made.solution) cells.push_back(fmt::format("[{}]", cell_text(cell)));
  const Puzzle& puzzle = made.level.puzzle;
  const bool has_stars = puzzle.kind == Puzzle::Kind::star_battle;
  print(fmt::format(
      R"({{"puzzle":"{}",{}"grade":"{}","deduction":"{}","rows":["{}"],"solution":[{}],"url":"{}"}})"
      "\n",
      puzzle.name(), has_stars ? fmt::format(R"("stars":{},)", puzzle.pieces_each()) : "",
      name_of(made.grade), name_of(made.hardest), fmt::join(rows_of(made.level), R"(",")"),
      fmt::join(cells, ","), url_of(made.level)));
}

void print_level(const GeneratedLevel& made, const Arguments& arguments, bool is_first) {
  if (arguments.has("--json")) return print_json(made);
  if (!is_first) print("\n");
  if (arguments.has("--url")) return print(url_of(made.level) + "\n");
  for (const std::string& row : rows_of(made.level)) print(row + "\n");
}

int run_generate(const Arguments& arguments) {
  GenerateRequest request = wanted_levels(arguments);
  std::uint64_t done = 0;
  Options options = computing_options(arguments);
  options.on_progress = [&](const Progress& progress) {
    show_status(fmt::format("making level {} of {}: {}", done + 1, request.count,
                            seconds_text(progress.seconds)));
  };
  const render::Style style = style_of(arguments);
  const auto sheet = arguments.text("--picture");
  if (sheet) render::check_picture_path(*sheet);
  Pack pack;
  request.seed = seed_of(arguments, "makes");
  const auto receive = [&](const GeneratedLevel& made) {
    print_level(made, arguments, done++ == 0);
    flush_output();
    if (!sheet) return;
    pack.add({problem_of(made.level), made.level.puzzle,
              fmt::format("{} · {}", done, name_of(made.grade))});
  };
  const int code = conclude(generate(request, receive, options).stop);
  if (sheet && code == exit_answered) pack.write(style, *sheet);
  return code;
}

constexpr auto generate_flags = std::to_array<Flag>({
    {"--grid", "N|RxC", "The size of each level. Only akari may be oblong."},
    {"--stars", "K", "For star-battle: the stars in each row, column and region; 2 by default."},
    {"--count", "K", "How many different levels; 1 by default."},
    {"--seed", "S",
     "The same seed makes the same levels anywhere. By default a fresh one is used."},
    {"--grade", "easy|medium|hard",
     "How hard the hardest deduction must be. By default levels are easy or medium.", false,
     "easy medium hard"},
    {"--url", "", "Print each level as a puzz.link URL."},
    {"--json", "", "Print an object for each level, with its solution, grade and URL."},
    {"--picture", "FILE", "Also draw the levels on one sheet, in a .svg or .png file."},
});
constexpr auto generate_limit_flags =
    flags_named(computing_flags, {"--threads", "--time-limit", "--memory-limit"});
constexpr auto generate_groups = std::to_array<FlagGroup>({
    {"Levels", generate_flags},
    {"Drawing", style_flags},
    {"Computing", generate_limit_flags},
});
constexpr auto generate_examples = std::to_array<Example>({
    {"gridpick generate queens-puzzle --grid 9 --count 6 --grade medium > pack.txt",
     "Six levels, each with one solution."},
    {"gridpick generate akari --grid 10 --url", "A level to play on puzz.link."},
});

}  // namespace

constexpr Command generate_command{
    .name = "generate",
    .usage = "PUZZLE --grid N [OPTIONS]",
    .summary = "Make puzzle levels that have exactly one solution.",
    .description =
        "PUZZLE is queens-puzzle, star-battle or akari. Prints the levels with a blank line "
        "between them, as --batch reads them. Each can be solved by deduction, and is verified.",
    .groups = generate_groups,
    .examples = generate_examples,
    .run = run_generate,
    .first_operands = Puzzle::names,
};

}  // namespace gridpick::cli
