#include "contest/kattis.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "contest/catalogue.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"
#include "text/text.hpp"

namespace gridpick::contest {
namespace {

std::string string_literal(std::string_view text) {
  std::string literal = "\"";
  for (const char byte : printable(text)) {
    if (byte == '"' || byte == '\\') literal += '\\';
    literal += byte;
  }
  return literal + '"';
}

/// In C, which every installation of problemtools can build.
std::string program(const Entry& entry, std::string_view arguments, std::string_view exit_code) {
  const bool is_built_in = std::ranges::count(catalogue_ids(), entry.id) > 0;
  return fmt::format(R"(// {}#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char** argv) {{
  char* words[] = {{"gridpick", "judge", {}, {}0}};
  int status = -1;
  if (fork() == 0) {{
    execvp(words[0], words);
    execv({}, words);
    _exit(127);
  }}
  wait(&status);
  const int code = WIFEXITED(status) ? WEXITSTATUS(status) : 127;
  return {};
}}
)",
                     package_mark, string_literal(is_built_in ? entry.id : absolute_path(entry.id)),
                     arguments, string_literal(own_path()), exit_code);
}

}  // namespace

std::vector<PackageFile> kattis_files(const Entry& entry) {
  const bool has_checker = entry.asks(Question::placement) || !entry.helpers.checker.empty();
  // A name is refused until there is a statement, which gives one anyway.
  std::string settings = fmt::format("# {}# {}\nvalidation: {}\n", package_mark,
                                     printable(entry.title), has_checker ? "custom" : "default");
  if (entry.allowance.megabytes > 0) {
    settings += fmt::format("limits:\n  memory: {}\n", entry.allowance.megabytes);
  }
  const std::string checker =
      program(entry, R"(argv[1], "--check", "-", )", "code <= 1 ? 42 + code : code");
  return {
      {"problem.yaml", settings},
      {"input_validators/validate.c", program(entry, R"("--validate", )", "code == 0 ? 42 : 43")},
      {"submissions/accepted/solve.c", program(entry, "", "code")},
      {"output_validators/check.c", has_checker ? checker : ""}};
}

}  // namespace gridpick::contest
