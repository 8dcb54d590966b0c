#include "contest/programs/kit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "contest/text_file.hpp"
#include "platform/folders.hpp"
#include "text/split.hpp"
#include "text/text.hpp"

namespace gridpick::contest {
namespace {

/// One of a problem's programs, with ample limits. Copies share it.
class Helper {
 public:
  Helper(std::string_view role, std::string path, const Conditions& given)
      : role_(role),
        path_(std::move(path)),
        conditions_{.environment = given.environment,
                    .memory_bytes = std::uint64_t{2} << 30,
                    .optimise = role == "reference",
                    .output_bytes = std::size_t{256} << 20,
                    .cancel = given.cancel} {}

  /// Does nothing the second time. Throws InputError.
  void compile() const {
    if (*program_) return;
    const Solution& program = program_->emplace(Source{path_, read_whole_file(path_)}, conditions_);
    if (!program.compile_error()) return;
    std::string said;
    for (const std::string_view line : split(trimmed(*program.compile_error()), '\n')) {
      said += '\n' + printable(line);
    }
    program_->reset();
    throw InputError(fmt::format("the {} {} does not compile:{}", role_, printable(path_), said));
  }

  [[nodiscard]] runner::Execution run(std::string_view input, const Extras& extras = {}) const {
    compile();
    return (*program_)->run(input, most_seconds, extras);
  }

  /// How a run went wrong, with the last thing that it said.
  [[nodiscard]] std::string failure_text(const runner::Execution& run) const {
    const std::string how =
        run.passed != runner::Execution::Limit::none
            ? fmt::format("went past {} s, 2 GB or 256 MB of output", most_seconds)
        : run.signal != 0 ? fmt::format("died of signal {}", run.signal)
                          : fmt::format("exited with code {}", run.exit_code);
    const std::string said = last_words(run);
    return fmt::format("the {} {} {}{}{}", role_, printable(file_name_of(path_)), how,
                       said.empty() ? "" : ": ", said);
  }

  static std::string last_words(const runner::Execution& run) {
    const std::string_view said = trimmed(run.errors.empty() ? run.output : run.errors);
    return printable(split(said, '\n').back().substr(0, 200));
  }

 private:
  static constexpr int most_seconds = 30;

  std::string_view role_;
  std::string path_;
  Conditions conditions_;
  std::shared_ptr<std::optional<Solution>> program_ = std::make_shared<std::optional<Solution>>();
};

Helper working_reference(const Kit& kit, const Conditions& conditions) {
  std::vector<std::string> paths = kit.spare_references;
  paths.insert(paths.begin(), kit.helpers.reference);
  std::string first_error;
  for (const std::string& path : paths) {
    try {
      Helper reference("reference", path, conditions);
      reference.compile();
      return reference;
    } catch (const InputError& error) {
      if (first_error.empty()) first_error = error.what();
    }
  }
  throw InputError(first_error);
}

/// testlib's convention: `checker INPUT OUTPUT ANSWER`, where exit code 3 is its own failure.
std::optional<Mistake> run_checker(const Helper& checker, const Test& test,
                                   std::string_view expected, std::string_view actual) {
  const runner::Execution run = checker.run(
      "", {.files = FileNames{""},
           .arguments = {"input", "output", "answer"},
           .contents = {{"input", test.text}, {"output", actual}, {"answer", expected}}});
  if (run.succeeded()) return std::nullopt;
  if (run.signal != 0 || run.exit_code == 3 || run.errors.starts_with("Traceback") ||
      run.passed != runner::Execution::Limit::none) {
    throw Unanswerable(checker.failure_text(run));
  }
  const std::string said = Helper::last_words(run);
  return Mistake{said.empty() ? "the checker refuses the output" : "the checker says: " + said};
}

std::optional<Mistake> compare_as_one_line(std::string_view expected, std::string_view actual) {
  const auto joined = [](std::string_view text) {
    std::string line = without_trailing_space(text);
    std::ranges::replace(line, '\n', ' ');
    return line;
  };
  return joined(expected) == joined(actual) ? std::nullopt : compare_lines(expected, actual);
}

/// Kattis's validators say yes with 42.
bool accepts(const runner::Execution& run) { return run.succeeded() || run.exit_code == 42; }

void add_validator(const Kit& kit, const Conditions& conditions, Jury& jury) {
  const Helper validator("validator", kit.helpers.validator, conditions);
  jury.sources.is_valid = [validator](const std::string& text) {
    try {
      validator.compile();
    } catch (const InputError& error) {
      throw Unanswerable(std::string(split(error.what(), '\n').front()));
    }
    return accepts(validator.run(text));
  };
  // A folder's validator is needed only for shrinking, so a pass never waits for it to compile.
  if (kit.is_folder) return;
  validator.compile();
  jury.referee.validate = [validator](const Test& test) {
    const runner::Execution run = validator.run(test.text);
    if (!accepts(run)) throw Unanswerable(validator.failure_text(run));
  };
}

/// With a line feed alone at the end of each line. An empty last line may be an empty list.
std::string tidied(std::string_view text) {
  std::string tidy = without_trailing_space(text);
  const auto lost_lines = std::ranges::count(text, '\n') - std::ranges::count(tidy, '\n');
  return tidy.append(std::max<std::ptrdiff_t>(lost_lines, 1), '\n');
}

void add_inputs(const Kit& kit, const Conditions& conditions, TextSources& sources) {
  const auto test = [tidy = kit.is_folder](std::string name, const std::string& text) {
    return Test{.name = std::move(name), .text = tidy ? tidied(text) : text};
  };
  const auto generator = [&](const std::string& path) {
    const Helper program("generator", path, conditions);
    program.compile();
    return [=](std::uint64_t seed) {
      const runner::Execution run = program.run("", {.arguments = {std::to_string(seed)}});
      if (!run.succeeded()) {
        throw InputError(fmt::format("with the seed {}, {}", seed, program.failure_text(run)));
      }
      return test(fmt::format("{} {}", file_name_of(path), seed), run.output);
    };
  };
  if (kit.has_no_input) sources.fixed.emplace_back([] { return Test{.name = "no input"}; });
  for (const std::string& path : kit.input_files) {
    sources.fixed.emplace_back([=] { return test(file_name_of(path), read_text_file(path)); });
  }
  for (const std::string& path : kit.single_generators) {
    sources.fixed.emplace_back([generate = generator(path)] { return generate(1); });
  }
  for (const std::string& path : kit.generators) sources.generators.emplace_back(generator(path));
}

}  // namespace

Jury jury_of(const Kit& kit, Referee own, const Conditions& conditions) {
  Jury jury{std::move(own)};
  Referee& referee = jury.referee;
  add_inputs(kit, conditions, jury.sources);
  if (!kit.helpers.reference.empty()) {
    referee.answer = [reference = working_reference(kit, conditions)](const Test& test, auto) {
      runner::Execution run = reference.run(test.text);
      if (!run.succeeded()) throw Unanswerable(reference.failure_text(run));
      return std::move(run.output);
    };
  }
  if (!kit.helpers.checker.empty()) {
    const Helper checker("checker", kit.helpers.checker, conditions);
    checker.compile();
    referee.check = std::bind_front(run_checker, checker);
  } else if (!referee.check) {
    referee.check = [compare = kit.is_folder ? compare_as_one_line : compare_lines](
                        const Test&, std::string_view expected, std::string_view actual) {
      return compare(expected, actual);
    };
  }
  if (!kit.helpers.validator.empty()) add_validator(kit, conditions, jury);
  return jury;
}

}  // namespace gridpick::contest
