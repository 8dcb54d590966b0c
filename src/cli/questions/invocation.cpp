#include "cli/questions/invocation.hpp"

#include <fmt/format.h>

#include <chrono>

#include "cli/output.hpp"
#include "cli/questions/problem_flags.hpp"
#include "platform/console/signals.hpp"
#include "support/text.hpp"

namespace gridpick::cli {

Invocation::Invocation(const Arguments& arguments)
    : is_batch_(arguments.has("--batch")),
      json_(arguments.has("--json")),
      show_(arguments.has("--show")),
      picture_(arguments.text("--picture")),
      rule_(rule_of(arguments)),
      constraints_(constraints_of(arguments)),
      options_(options_of(arguments)) {
  if (picture_) render::check_picture_path(*picture_);
  boards_ = boards_of(arguments, rule_, constraints_);
}

Options Invocation::options_of(const Arguments& arguments) {
  Options options{
      .threads = static_cast<unsigned>(arguments.number("--threads", 0, 1024).value_or(0)),
      .time_limit = arguments.seconds("--time-limit"),
      .memory_limit = arguments.bytes("--memory-limit"),
      .engine = arguments.text("--engine").value_or(""),
      .double_check = arguments.has("--double-check"),
      .simd = !arguments.has("--no-simd"),
      .cancel = &cancel_flag(),
      .on_progress = [this](const Progress& progress) { show_progress(progress); },
      .on_note =
          [this](std::string_view note) {
            if (notes_.emplace(note).second) report_note(note);
          },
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

int Invocation::for_each_problem(const std::function<std::optional<Stop>(const Problem&)>& answer) {
  const auto start = std::chrono::steady_clock::now();
  const std::optional<double> time_limit = options_.time_limit;
  const auto out_of_time = [&] {
    return Stop{Stop::Cause::time,
                fmt::format("the time limit of {} ended the batch at board {} of {}",
                            seconds_text(*time_limit), index_ + 1, boards_.size())};
  };
  for (index_ = 0; index_ < boards_.size(); ++index_) {
    if (index_ > 0) {
      throw_if_interrupted();
      const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
      if (time_limit) options_.time_limit = *time_limit - spent.count();
      if (time_limit && *options_.time_limit <= 0) return conclude(out_of_time());
      if (spent.count() > 1) flush_output_if_due();
    }
    if (const auto stop = answer({std::move(boards_[index_]), rule_, constraints_})) {
      return conclude(index_ > 0 && stop->cause == Stop::Cause::time ? out_of_time() : *stop);
    }
  }
  return exit_answered;
}

std::string Invocation::picture_path() const {
  std::string path = *picture_;
  if (is_batch_) path.insert(path.rfind('.'), fmt::format("-{}", index_ + 1));
  return path;
}

void Invocation::draw(const render::Figure& figure) const {
  if (show_ && json_) {
    flush_output();
    print_error(render::terminal_text(figure, false));
  } else if (show_) {
    print(render::terminal_text(figure, output_has_colour()));
  }
  if (picture_) {
    flush_output();
    render::write_picture(figure, picture_path());
  }
}

void print_count(const mpz_class& count, std::string_view ending) {
  count.fits_slong_p() ? print_number(count.get_si()) : print(count.get_str());
  print(ending);
}

int conclude(const std::optional<Stop>& stop) {
  if (!stop) return exit_answered;
  flush_output();
  report(stop->message);
  return stop->cause == Stop::Cause::cancelled ? exit_interrupted : exit_stopped;
}

}  // namespace gridpick::cli
