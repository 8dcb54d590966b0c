#include "cli/questions/invocation.hpp"

#include <fmt/format.h>

#include "cli/last_resort.hpp"
#include "cli/output.hpp"
#include "cli/questions/boards.hpp"
#include "cli/questions/option_flags.hpp"
#include "cli/questions/problem_flags.hpp"
#include "output/json.hpp"
#include "platform/console/signals.hpp"
#include "puzzles/rules.hpp"
#include "text/text.hpp"

namespace gridpick::cli {
namespace {

bool optimises(std::string_view question) { return question == "max" || question == "min"; }

/// `draw` does unless it is told where else to draw.
bool shows(const Arguments& arguments) {
  return arguments.has("--show") ||
         (arguments.command().name == "draw" && !arguments.has("--picture") &&
          !arguments.has("--url") && !arguments.has("--output") && !arguments.has("--json"));
}

}  // namespace

Invocation::Invocation(const Arguments& arguments)
    : question_(arguments.command().name),
      time_limit_each_(arguments.seconds("--time-limit-each")),
      has_work_to_save_(optimises(question_) ||
                        (question_ == "count" && arguments.has("--checkpoint"))),
      is_batch_(arguments.has("--batch")),
      json_(arguments.has("--json")),
      show_(shows(arguments)),
      style_(style_of(arguments)),
      picture_(arguments.text("--picture")),
      rule_(rule_of(arguments)),
      constraints_(constraints_of(arguments)),
      options_(options_of(arguments)) {
  enforce_limits(options_, is_batch_, [this](const Stop& stop) { return stopped_answer(stop); });
  if (picture_) render::check_picture_path(*picture_);
  table_path_ = table_path_of(arguments);
  boards_ = boards_of(arguments, rule_, constraints_, puzzles_);
  check_levels();
  options_.seconds_spent = seconds_spent();
}

void Invocation::check_levels() const {
  for (std::size_t i = 0; i < puzzles_.size(); ++i) {
    try {
      (void)problem_of({puzzles_[i], boards_[i]}, constraints_);
    } catch (const InputError& error) {
      throw is_batch_ ? InputError(fmt::format("level {}: {}", i + 1, error.what())) : error;
    }
  }
}

Problem Invocation::take_problem() {
  return posed_problem(std::move(boards_[index_]), rule_, constraints_, puzzle());
}

Invocation::~Invocation() { set_reprieve(true); }

double Invocation::seconds_spent() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

std::string Invocation::stopped_answer(const Stop& stop) const {
  std::string text;
  const auto append = [&](std::string_view piece) { text += piece; };
  if (!json_ || question_ == "list" || question_ == "sample") return text;
  if (question_ == "check") {
    output::write_json(append, CheckResult{.stop = stop});
  } else if (question_ == "unique") {
    output::write_json(append, UniqueResult{.stop = stop});
  } else {
    output::write_json(append, CountResult{.stop = stop}, {});
  }
  return text;
}

Options Invocation::options_of(const Arguments& arguments) {
  Options options = computing_options(arguments);
  options.on_progress = [this](const Progress& progress) { show_progress(progress); };
  options.on_note = [this](std::string_view note) {
    if (notes_.emplace(note).second) report_note(note);
  };
  if (arguments.has("--explain")) {
    options.on_explain = [](std::string_view line) { print_error(fmt::format("{}\n", line)); };
  }
  return options;
}

void Invocation::show_progress(const Progress& progress) const {
  if (progress.seconds < 1) return;
  std::string line = index_ == 0 ? "" : fmt::format("board {} of {}, ", index_ + 1, boards_.size());
  line += fmt::format("{}: {}% in {}", progress.activity, static_cast<int>(100 * progress.fraction),
                      seconds_text(progress.seconds));
  if (progress.seconds_left) {
    line += fmt::format(", about {} left", seconds_text(*progress.seconds_left));
  }
  show_status(line);
}

/// Leaves a mark where the answer would not show that it was cut short.
void Invocation::pass_over(const Stop& stop) const {
  if (!json_ && !optimises(question_)) print("stopped\n");
  if (json_ && stopped_answer(stop).empty())
    print(fmt::format("{{\"board\":{},\"status\":\"stopped\"}}\n", index_ + 1));
  flush_output();
  report(fmt::format("board {}: {}", index_ + 1, stop.message));
}

int Invocation::for_each_problem(const std::function<std::optional<Stop>(const Problem&)>& answer) {
  const std::optional<double> time_limit = options_.time_limit;
  const auto is_out_of_time = [&] { return time_limit && seconds_spent() >= *time_limit; };
  const auto out_of_time = [&] {
    return Stop{Stop::Cause::time,
                fmt::format("the time limit of {} ended the batch at board {} of {}",
                            seconds_text(*time_limit), index_ + 1, boards_.size())};
  };
  int code = exit_answered;
  for (index_ = 0; index_ < boards_.size(); ++index_) {
    const double spent = seconds_spent();
    if (index_ > 0) {
      throw_if_interrupted();
      if (is_out_of_time()) return conclude(out_of_time());
      if (spent > 1) flush_output_if_due();
    }
    const bool has_own_limit =
        time_limit_each_ && (!time_limit || spent + *time_limit_each_ < *time_limit);
    options_.time_limit = has_own_limit ? time_limit_each_ : time_limit;
    options_.seconds_spent = has_own_limit ? 0 : spent;
    await_answer();
    set_reprieve(has_work_to_save_);
    const auto stop = answer(take_problem());
    if (!stop) continue;
    if (stop->cause != Stop::Cause::time) return conclude(stop);
    if (!time_limit_each_ || is_out_of_time())
      return conclude(index_ > 0 && is_out_of_time() ? out_of_time() : *stop);
    pass_over(*stop);
    code = exit_stopped;
  }
  return code;
}

std::string Invocation::numbered(std::string path) const {
  if (is_batch_) path.insert(path.rfind('.'), fmt::format("-{}", index_ + 1));
  return path;
}

TableFile* Invocation::table() {
  if (table_path_ && !table_) table_.emplace(numbered(*table_path_));
  return table_ ? &*table_ : nullptr;
}

void Invocation::draw(const render::Figure& plain) {
  const render::Figure figure = render::styled(plain, style_, puzzle());
  if (has_work_to_save_) flush_output();
  set_reprieve(false);
  const bool was_filled = table_.has_value();
  if (TableFile* file = table()) {
    for (std::size_t i = 0; !was_filled && i < figure.sets.size(); ++i)
      file->add(figure.problem->board, figure.sets[i]);
    file->commit();
    table_.reset();
  }
  if (show_ && json_) {
    flush_output();
    print_error(render::terminal_text(figure, false));
  } else if (show_) {
    print(render::terminal_text(figure, output_has_colour()));
  }
  // `draw` puts a batch on one sheet.
  if (picture_ && !(is_batch_ && question_ == "draw")) {
    flush_output();
    render::write_picture(figure, numbered(*picture_));
  }
}

void print_count(const mpz_class& count, std::string_view ending) {
  count.fits_slong_p() ? print_number(count.get_si()) : print(count.get_str());
  print(ending);
}

}  // namespace gridpick::cli
