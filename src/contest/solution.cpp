#include "contest/solution.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <gridpick/errors.hpp>

#include "contest/java.hpp"
#include "platform/files.hpp"
#include "support/text.hpp"

namespace gridpick::contest {
namespace {

constexpr std::uint64_t megabyte = 1 << 20;

std::string variable(const std::vector<std::string>& environment, const std::string& name,
                     std::string_view otherwise) {
  for (const std::string& setting : environment) {
    if (setting.starts_with(name + '=') && setting.size() > name.size() + 1) {
      return setting.substr(name.size() + 1);
    }
  }
  return std::string(otherwise);
}

void set_variable(std::vector<std::string>& environment, const std::string& setting) {
  const std::string start = setting.substr(0, setting.find('=') + 1);
  std::erase_if(environment, [&start](const std::string& old) { return old.starts_with(start); });
  environment.push_back(setting);
}

/// A bare word such as the `run` of `go run` may be the name of a directory by chance.
bool names_a_file(const std::string& word, const std::string& previous) {
  const bool like_a_path =
      word.find_first_of("./") != std::string::npos || previous.starts_with('-');
  return !word.starts_with('-') && (is_regular_file(word) || (like_a_path && is_taken(word)));
}

/// What the runtimes print when they are refused memory.
bool ran_out_of_memory(const runner::Execution& run) {
  const auto says = [&run](std::string_view text) {
    return run.errors.find(text) != std::string::npos;
  };
  return says("std::bad_alloc") || says("MemoryError");
}

}  // namespace

Solution::Solution(Conditions conditions)
    : conditions_(std::move(conditions)),
      scratch_(variable(conditions_.environment, "TMPDIR", "/tmp")) {
  const std::string& name = conditions_.input_file;
  if (name.empty() || name == "." || name == ".." || name.find('/') != std::string::npos) {
    throw InputError(
        fmt::format("the input file {} must be a plain name, such as input.txt", in_quotes(name)));
  }
}

Solution::Solution(const Source& source, Conditions conditions) : Solution(std::move(conditions)) {
  // An absolute path cannot be taken for an option.
  const std::string path = absolute_path(source.path);
  const std::string type = fold_case(path.substr(path.find_last_of("./")));
  const bool native =
      type == ".c" || type == ".cpp" || type == ".cc" || type == ".cxx" || type == ".c++";
  if (!native && type != ".py" && type != ".java") {
    throw InputError(fmt::format(
        "{} is not a .c, .cpp, .cc, .cxx, .py or .java file; give any other program as a command, "
        "after --",
        in_quotes(source.path)));
  }
  if (conditions_.sanitize && !native) throw InputError("--sanitize is for C and C++ sources");
  if (native) compile_native(path, path.ends_with(".c"));
  if (type == ".py") compile_python(path);
  if (type == ".java") compile_java(source.text);
}

Solution::Solution(std::span<const std::string> command, Conditions conditions)
    : Solution(std::move(conditions)) {
  if (conditions_.sanitize) throw InputError("--sanitize is for C and C++ sources, not commands");
  const std::string& program = command.front();
  words_.push_back(program.find('/') != std::string::npos
                       ? absolute_path(program)
                       : find_program({program}, "for a program in this directory, put ./ first"));
  for (std::size_t index = 1; index < command.size(); ++index) {
    const std::string& word = command[index];
    const bool moves = word != conditions_.input_file && names_a_file(word, command[index - 1]);
    words_.push_back(moves ? absolute_path(word) : word);
  }
}

void Solution::compile_native(const std::string& path, bool is_c) {
  const std::string compiler = is_c ? find_program({"gcc", "cc", "clang"}, "install gcc")
                                    : find_program({"g++", "c++", "clang++"}, "install g++");
  words_ = {scratch_.path() + "/solution"};
  std::vector<std::string> words{compiler,  is_c ? "-std=gnu17" : "-std=gnu++20",
                                 "-O2",     "-DONLINE_JUDGE",
                                 "-o",      words_.front(),
                                 "-x",      is_c ? "c" : "c++",
                                 path,      "-lm",
                                 "-pthread"};
  if (conditions_.sanitize) {
    words.insert(words.end(), {"-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
                               "-D_GLIBCXX_ASSERTIONS"});
    // No judge minds a leak. The shadow and the quarantine are not the solution's memory.
    set_variable(conditions_.environment, "ASAN_OPTIONS=detect_leaks=0");
    conditions_.memory_bytes += conditions_.memory_bytes + 512 * megabyte;
    extra_seconds_ = 3;
  }
  compile(words);
  if (is_c || !compile_error_) return;
  // Older solutions use names that C++20 has taken, such as `requires` or `ranges`.
  const std::string first_error = *compile_error_;
  words[1] = "-std=gnu++17";
  compile(words);
  if (compile_error_) compile_error_ = first_error;
}

void Solution::compile_python(const std::string& path) {
  // Asking for the real interpreter spares every run the start-up of a version manager's wrapper.
  const std::string python = find_program({"python3", "python"}, "install python3");
  const std::string check_syntax =
      "import sys; sys.tracebacklimit = 0; "
      "compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); "
      "sys.stdout.write(sys.executable)";
  const std::string real = compile({python, "-X", "utf8", "-c", check_syntax, path});
  words_ = {is_regular_file(real) ? real : python, "-X", "utf8", "-B", path};
  extra_seconds_ = 6;
}

void Solution::compile_java(std::string_view text) {
  constexpr std::string_view advice = "install a JDK, such as default-jdk-headless";
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  const JavaNames names = java_names(text);
  // The JVM takes the encoding of class and file names from the locale. Without -UsePerfData it
  // would leave files in /tmp.
  set_variable(conditions_.environment, "LC_ALL=C.UTF-8");
  compile({find_program({"javac"}, advice), "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1",
           "-encoding", "UTF-8", "-d", scratch_.path(), scratch_.write(names.file, text)});
  words_ = {find_program({"java"}, advice),
            "-XX:-UsePerfData",
            "-XX:+UseSerialGC",
            "-Xss64m",
            fmt::format("-Xmx{}m", std::max<std::uint64_t>(conditions_.memory_bytes / megabyte, 8)),
            "-Dfile.encoding=UTF-8",
            "-DONLINE_JUDGE=1",
            "-cp",
            scratch_.path(),
            names.main_class};
  conditions_.memory_bytes += 256 * megabyte;  // The limit is on the heap; this is for the JVM.
  extra_seconds_ = 3;
}

std::string Solution::compile(std::vector<std::string> words) {
  runner::Launch launch = job_in(scratch_.path(), std::move(words));
  launch.seconds = 60;
  launch.memory_bytes = 4096 * megabyte;
  runner::Execution run = runner::execute(launch);
  compile_error_.reset();
  if (!run.succeeded()) compile_error_ = run.errors;
  if (run.passed != runner::Execution::Limit::none) {
    *compile_error_ += "The compiler was stopped at its limits of 60 s and 4 GB.\n";
  }
  return std::move(run.output);
}

std::string Solution::find_program(std::initializer_list<std::string_view> names,
                                   std::string_view advice) const {
  const std::string search = variable(conditions_.environment, "PATH", "/usr/bin:/bin") + ':';
  for (const std::string_view name : names) {
    for (std::size_t start = 0, end = 0; start < search.size(); start = end + 1) {
      end = search.find(':', start);
      const std::string path =
          fmt::format("{}/{}", end > start ? search.substr(start, end - start) : ".", name);
      if (is_executable_file(path)) return absolute_path(path);
    }
  }
  throw InputError(
      fmt::format("cannot find {} on the PATH; {}", in_quotes(*names.begin()), advice));
}

runner::Launch Solution::job_in(const std::string& directory,
                                std::vector<std::string> words) const {
  runner::Launch launch{.words = std::move(words),
                        .environment = conditions_.environment,
                        .directory = directory,
                        .memory_bytes = conditions_.memory_bytes,
                        .cancel = conditions_.cancel};
  set_variable(launch.environment, "TMPDIR=" + directory);
  set_variable(launch.environment, "PWD=" + directory);
  return launch;
}

runner::Execution Solution::run(std::string_view input, double seconds) const {
  const runner::Scratch directory(scratch_.path());
  static_cast<void>(directory.write(conditions_.input_file, input));
  runner::Launch launch = job_in(directory.path(), words_);
  launch.input_path = scratch_.write("stdin", input);
  launch.seconds = seconds;
  runner::Execution run = runner::execute(launch);
  if (!run.succeeded() && run.passed == runner::Execution::Limit::none && ran_out_of_memory(run)) {
    run.passed = runner::Execution::Limit::memory;
  }
  return run;
}

}  // namespace gridpick::contest
