#include "contest/kattis.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "contest/catalogue.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"
#include "support/text.hpp"

namespace gridpick::contest {
namespace {

/// As both YAML and Python read it.
std::string string_literal(std::string_view text) {
  std::string literal = "\"";
  for (const char byte : printable(text)) {
    if (byte == '"' || byte == '\\') literal += '\\';
    literal += byte;
  }
  return literal + '"';
}

std::string script(const Entry& entry, std::string_view last_lines) {
  const bool is_built_in = std::ranges::count(catalogue_ids(), entry.id) > 0;
  return fmt::format(
      "#!/usr/bin/env python3\n{}import shutil\nimport subprocess\nimport sys\n\n"
      "judge = [shutil.which(\"gridpick\") or {}, \"judge\", {}]\n{}",
      package_mark, string_literal(own_path()),
      string_literal(is_built_in ? entry.id : absolute_path(entry.id)), last_lines);
}

}  // namespace

std::vector<PackageFile> kattis_files(const Entry& entry) {
  const bool has_checker = entry.asks(Question::placement) || !entry.helpers.checker.empty();
  std::string settings = fmt::format("{}name: {}\n", package_mark, string_literal(entry.title));
  if (has_checker) settings += "validation: custom\n";
  if (entry.allowance.megabytes > 0) {
    settings += fmt::format("limits:\n  memory: {}\n", entry.allowance.megabytes);
  }
  return {
      {"problem.yaml", settings},
      {"input_validators/validate.py",
       script(entry, "sys.exit(43 if subprocess.call([*judge, \"--validate\"]) else 42)\n")},
      {"submissions/accepted/solve.py", script(entry, "sys.exit(subprocess.call(judge))\n")},
      {"output_validators/check.py",
       has_checker ? script(entry,
                            "code = subprocess.call([*judge, sys.argv[1], \"--check\", \"-\"])\n"
                            "sys.exit({0: 42, 1: 43}.get(code, 1))\n")
                   : ""}};
}

}  // namespace gridpick::contest
