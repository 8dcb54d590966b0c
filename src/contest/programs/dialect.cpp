#include "contest/programs/dialect.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "contest/programs/tokens.hpp"

namespace gridpick::contest {
namespace {

constexpr std::string_view gets_code = R"(
#ifdef __cplusplus
extern "C" char* gets(char*);
namespace std { using ::gets; }
#else
char* gets(char*);
#endif
)";

/// Microsoft's functions take a size after each buffer, which scanf must not see.
constexpr std::string_view checked_scan_code = R"(
#ifndef GRIDPICK_SCAN
#define GRIDPICK_SCAN
#include <stdarg.h>
#include <string.h>
static int gridpick_scan(FILE* file, const char* text, const char* format, ...) {
  void* to[16] = {0};
  int count = 0;
  va_list list;
  va_start(list, format);
  for (const char* at = format; count < 16 && (at = strchr(at, '%')) && at[1]; ++at) {
    const int is_skipped = *++at == '*';
    at += strspn(at, "*0123456789hljztL");
    const char kind = *at;
    if (kind == '[' && at[1] && at[2]) at = strchr(at + (at[1] == '^' ? 3 : 2), ']');
    if (!at || !kind) break;
    if (kind == '%' || is_skipped) continue;
    to[count++] = va_arg(list, void*);
    if (strchr("cs[", kind)) (void)va_arg(list, unsigned);
  }
  va_end(list);
#define GRIDPICK_TO to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], \
                    to[8], to[9], to[10], to[11], to[12], to[13], to[14], to[15]
  return file ? fscanf(file, format, GRIDPICK_TO) : sscanf(text, format, GRIDPICK_TO);
}
#endif
)";

struct StandIn {
  std::string_view name;
  std::string_view standard;  ///< What to write instead.
  std::string_view code;
  std::string_view shared_code{};
};

constexpr auto stand_ins = std::to_array<StandIn>({
    {"gets", "fgets", gets_code},
    {"scanf_s", "scanf", "#define scanf_s(...) gridpick_scan(stdin, 0, __VA_ARGS__)\n",
     checked_scan_code},
    {"fscanf_s", "fscanf", "#define fscanf_s(file, ...) gridpick_scan(file, 0, __VA_ARGS__)\n",
     checked_scan_code},
    {"sscanf_s", "sscanf", "#define sscanf_s(...) gridpick_scan(0, __VA_ARGS__)\n",
     checked_scan_code},
    {"gets_s", "fgets", "#define gets_s(line, ...) gets(line)\n", gets_code},
    {"printf_s", "printf", "#define printf_s printf\n"},
});

/// Whether the source calls the function without declaring or defining it.
bool borrows(const std::vector<std::string_view>& tokens, std::string_view name) {
  bool calls = false;
  for (std::size_t index = 1; index + 1 < tokens.size(); ++index) {
    if (tokens[index] != name) continue;
    const std::string_view before = tokens[index - 1];
    const bool starts_statement = before == "return" || before == "else" || before == "do";
    if ((is_name_part(before.front()) && !starts_statement) || before == "*") return false;
    calls |= tokens[index + 1] == "(" && before != ".";
  }
  return calls;
}

}  // namespace

Dialect dialect_of(std::string_view source) {
  const std::vector<std::string_view> tokens = tokens_of(source);
  Dialect dialect{.before = "#include <stdio.h>\n"};
  for (const auto& [name, standard, code, shared_code] : stand_ins) {
    if (!borrows(tokens, name)) continue;
    dialect.before.append(shared_code).append(code);
    dialect.notes.push_back(fmt::format(
        "A judge may refuse {}, which {}; use {}.", name,
        name == "gets" ? "left the language in C11 and C++14" : "is Visual Studio's", standard));
  }
  constexpr std::array<std::string_view, 3> void_main{"void", "main", "("};
  const auto found = std::ranges::search(tokens, void_main);
  if (!found.empty() && found.end() != tokens.end()) {
    const bool takes_nothing = *found.end() == ")" || *found.end() == "void";
    dialect.before += "#define main void_main\n";
    dialect.after =
        fmt::format("#undef main\nint main(int count, char** words) {{ void_main({}); }}\n",
                    takes_nothing ? "" : "count, words");
    dialect.notes.emplace_back(
        "A judge may refuse void main, or take its exit code for a crash; write int main.");
  }
  return dialect;
}

}  // namespace gridpick::contest
