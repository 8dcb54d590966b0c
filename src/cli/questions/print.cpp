#include "cli/questions/print.hpp"

#include <charconv>
#include <string>

#include "support/text.hpp"

namespace gridpick::cli {

void print_count(const mpz_class& count) {
  if (count.fits_slong_p()) {
    print_number(count.get_si());
  } else {
    print(count.get_str());
  }
}

void print_json_count(const mpz_class& count) {
  print("\"");
  print_count(count);
  print("\"");
}

void print_json_string(std::string_view text) {
  std::string quoted = "\"";
  for (const char character : printable(text)) {
    if (character == '"' || character == '\\') quoted += '\\';
    quoted += character;
  }
  print(quoted + '"');
}

void print_json_cell(Cell cell) {
  constexpr std::size_t digits = 11;
  char* end = reserve_output(2 * digits + 3);
  *end++ = '[';
  end = std::to_chars(end, end + digits, cell.row + 1).ptr;
  *end++ = ',';
  end = std::to_chars(end, end + digits, cell.column + 1).ptr;
  *end++ = ']';
  commit_output(end);
}

void print_json_ending(std::string_view engine, const std::optional<Stop>& stop) {
  print(R"(,"engine":)");
  print_json_string(engine);
  if (stop) {
    print(stop->cause == Stop::Cause::time     ? R"(,"cause":"time")"
          : stop->cause == Stop::Cause::memory ? R"(,"cause":"memory")"
                                               : R"(,"cause":"interrupted")");
    print(R"(,"message":)");
    print_json_string(stop->message);
  }
  print("}\n");
}

}  // namespace gridpick::cli
