#include "settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "board/label_symbols.hpp"
#include "cli/questions/shard_place.hpp"
#include "puzzles/rules.hpp"
#include "text/text.hpp"

namespace gridpick::python {
namespace {

std::string as_keyword(OptionId id, std::string_view value) {
  constexpr std::array switches{option::batch,     option::by_size, option::by_total,
                                option::header,    option::index,   option::double_check,
                                option::match_case};
  if (id == option::json) return "as a str";
  if (id.name.starts_with("no_")) return fmt::format("{}=False", id.name.substr(3));
  if (std::ranges::find(switches, id) != switches.end()) return fmt::format("{}=True", id.name);
  const bool is_literal = value.starts_with('\'') || value.empty() || read_decimal(value);
  return fmt::format("{0}={1}{2}{1}", id.name, is_literal ? "" : "'", value);
}

Rule& piece(Settings& settings, std::string_view keyword) {
  if (!settings.rule.is_regions()) return settings.rule;
  throw InputError(fmt::format("{} is for pieces; regions take adjacency=4 or 8", keyword));
}

void set_adjacency(Settings& settings, const Argument& value) {
  if (!settings.rule.is_regions())
    throw InputError("adjacency is for regions; give a piece more moves with leap= or ride=");
  settings.rule = Rule::regions(4 << value.choice({"4", "8"})).set_wrap(settings.rule.wrap());
}

void set_stars(Settings& settings, const Argument& value) {
  if (!settings.puzzle || settings.puzzle->kind != Puzzle::Kind::star_battle)
    throw InputError("stars is for the rule star-battle");
  settings.puzzle->stars = static_cast<int>(value.number(1, 1000));
}

void set_size(Settings& settings, const Argument& value) {
  std::optional<Extreme> extreme;
  if (const auto range = value.split_extreme(extreme)) settings.constraints.size = range->range();
  settings.constraints.largest_only = extreme == Extreme::max;
  settings.constraints.smallest_only = extreme == Extreme::min;
}

void set_total(Settings& settings, const Argument& value) {
  if (const auto range = value.split_extreme(settings.constraints.best_total))
    settings.constraints.total = range->decimal_range();
}

void set_names(std::optional<bool>& has_names, bool truth, std::string_view keyword) {
  if (has_names == !truth) throw InputError(fmt::format("{0} contradicts no_{0}", keyword));
  has_names = truth;
}

void set_shard(Settings& settings, const Argument& value) {
  const std::string text = value.joined("/");
  try {
    settings.shard = cli::parse_shard(text, std::getenv);
  } catch (const InputError&) {
    value.refuse("(i, n) with i from 1 to n, or 'auto' under Slurm or an MPI launcher");
  }
}

struct Keyword {
  std::string_view name;
  void (*set)(Settings&, const Argument&);
  std::string_view questions{};  ///< That take it. By default, all that are asked of a board.
};

// A line for each flag of the command. tests/test_command.py checks that none is missing.
// clang-format off
#define SET(...) [](Settings& s, const Argument& v) { __VA_ARGS__; }
constexpr auto all_keywords = std::to_array<Keyword>({
    {"leap", SET(for (const Step step : v.steps()) piece(s, "leap").add_leap(step))},
    {"ride", SET(for (const Step step : v.steps()) piece(s, "ride").add_ride(step))},
    {"offset", SET(for (const Step step : v.steps()) piece(s, "offset").add_offset(step))},
    {"min_distance", SET(piece(s, "min_distance").add_min_distance(v.decimal()))},
    {"allow_attacks", SET(s.constraints.allow_attacks = v.truth())},
    {"stars", set_stars, "boards generate"},
    {"adjacency", set_adjacency},
    {"wrap", SET(s.rule.set_wrap(v.choice({"cylinder", "torus"}) == 0 ? Wrap::cylinder : Wrap::torus))},

    {"size", set_size},
    {"per_row", SET(s.constraints.per_row = v.range())},
    {"per_column", SET(s.constraints.per_column = v.range())},
    {"given", SET(s.constraints.given = v.cells())},
    {"forbid", SET(s.constraints.forbidden = v.cells())},
    {"dominate", SET(s.constraints.dominate = v.truth())},
    {"clues", SET(s.constraints.clues = 4 << v.choice({"4", "8"}))},
    {"require", SET(s.constraints.require = v.requirements())},
    {"majority", SET(s.constraints.majority = v.label())},
    {"per_label", SET(s.constraints.per_label = v.range())},
    {"match_case", SET(s.constraints.match_case = s.reading.match_case = v.truth())},
    {"total", set_total},
    {"budget", SET(s.constraints.budget = v.decimal())},

    {"grid", SET(s.grid = v.shape()), "boards generate"},
    {"hole_at", SET(s.holes = v.cells())},
    {"wall_at", SET(s.walls = v.cells())},
    {"open", SET(s.reading.open = v.symbols())},
    {"holes", SET(s.reading.holes = v.symbols())},
    {"walls", SET(s.reading.walls = v.symbols())},
    {"labels", SET(s.reading.labels = v.symbols())},
    {"blank", SET(s.reading.blank = static_cast<ReadOptions::Blank>(1 + v.choice({"hole", "wall", "open"})))},
    {"header", SET(set_names(s.reading.column_names, v.truth(), "header"))},
    {"no_header", SET(if (v.truth()) set_names(s.reading.column_names, false, "header"))},
    {"index", SET(set_names(s.reading.row_names, v.truth(), "index"))},
    {"no_index", SET(if (v.truth()) set_names(s.reading.row_names, false, "index"))},

    {"black_and_white", SET(s.style.black_and_white = v.truth()), "boards generate"},
    {"chequerboard", SET(s.style.chequerboard = v.truth()), "boards generate"},
    {"caption", SET(s.style.title = v.text()), "boards generate"},
    {"no_caption", SET(s.style.caption = !v.truth()), "boards generate"},
    {"no_axes", SET(s.style.axes = !v.truth()), "boards generate"},
    {"no_legend", SET(s.style.legend = !v.truth()), "boards generate"},
    {"no_letters", SET(s.style.letters = !v.truth()), "boards generate"},
    {"no_crop", SET(s.style.crop = !v.truth()), "boards generate"},
    {"no_proof", SET(s.style.proof = !v.truth()), "boards generate"},

    {"threads", SET(s.options.threads = static_cast<unsigned>(v.number(0, 1024))), "boards generate"},
    {"time_limit", SET(s.options.time_limit = v.seconds()), "boards generate"},
    {"time_limit_each", SET(s.time_limit_each = v.seconds())},
    {"memory_limit", SET(s.options.memory_limit = v.bytes()), "boards generate"},
    {"engine", SET(s.options.engine = v.text())},
    {"explain", SET(s.explain = v.truth())},
    {"double_check", SET(s.options.double_check = v.truth())},
    {"no_simd", SET(s.options.simd = s.reading.simd = !v.truth())},

    {"by_size", SET(s.counting.by_size = v.truth()), "count"},
    {"by_total", SET(s.counting.by_total = v.truth()), "count"},
    {"up_to_symmetry", SET(s.counting.up_to_symmetry = v.truth()), "count solutions"},
    {"mod", SET(s.counting.modulus = v.modulus()), "count heat"},
    {"checkpoint", SET(s.counting.checkpoint = v.path()), "count"},
    {"checkpoint_every", SET(s.counting.checkpoint_seconds = v.seconds()), "count"},
    {"shard", set_shard, "count"},
    {"limit", SET(s.limit = v.number()), "solutions"},
    {"samples", SET(s.limit = v.number()), "sample"},
    {"seed", SET(s.seed = v.number()), "sample generate"},
    {"solution", SET(s.solution = v.cells()), "check draw"},
    {"count", SET(s.limit = v.number()), "generate"},
    {"grade", SET(s.grade = static_cast<Grade>(v.choice({"easy", "medium", "hard"}))), "generate"},
    {"solved", SET(s.solved = v.truth()), "draw"},
    {"url", SET(s.url = v.truth()), "draw generate"},
});
#undef SET
// clang-format on

bool takes(std::string_view question, const Keyword& keyword) {
  const bool is_for_boards = keyword.questions.empty() || keyword.questions.starts_with("boards");
  return (is_for_boards && question != "generate") ||
         keyword.questions.find(question) != std::string_view::npos;
}

void settle_labels(Settings& settings) {
  reading::choose_labels(settings.reading, settings.rule, settings.constraints);
  // An array is not read as a level, so the puzzle's symbols are settled here.
  if (settings.puzzle && settings.puzzle->has_colours()) {
    settings.reading.letters = ReadOptions::Letters::all_symbols;
  } else if (settings.puzzle || settings.constraints.clues != 0) {
    reading::add_clue_labels(settings.reading);
  }
}

Settings settings_for(const std::string& rule) {
  if (const auto puzzle = Puzzle::named(rule)) return {puzzle->rule(), puzzle};
  return {plain_rule(rule)};
}

}  // namespace

std::vector<std::string_view> keywords_of(std::string_view question) {
  std::vector<std::string_view> names;
  for (const Keyword& keyword : all_keywords) {
    if (takes(question, keyword)) names.push_back(keyword.name);
  }
  return names;
}

Settings settings_of(std::string_view question, const std::string& rule, const nb::dict& keywords) {
  Settings settings = settings_for(rule);
  for (const auto [key, value] : keywords) {
    const std::string name = text_of(key);
    const auto* keyword = std::ranges::find(all_keywords, name, &Keyword::name);
    if (keyword == all_keywords.end() || !takes(question, *keyword))
      throw InputError(fmt::format("{}() has no keyword {}", question, in_quotes(name)));
    if (!value.is_none()) keyword->set(settings, Argument(keyword->name, value));
  }
  for (const char* name : {"given", "forbid", "wrap", "leap", "ride", "offset", "min_distance"}) {
    if (settings.url && keywords.contains(name) && !nb::object(keywords[name]).is_none())
      throw InputError(fmt::format("a URL cannot hold {}=", name));
  }
  std::string& checkpoint = settings.counting.checkpoint;
  if (checkpoint.empty() &&
      settings.counting.checkpoint_seconds != CountRequest().checkpoint_seconds)
    throw InputError("checkpoint_every needs checkpoint=");
  if (settings.shard) checkpoint = cli::path_for_shard(checkpoint, *settings.shard);
  settings.reading.header = settings.reading.column_names != false;
  settings.options.spell = settings.reading.spell = {as_keyword};
  settle_labels(settings);
  return settings;
}

}  // namespace gridpick::python
