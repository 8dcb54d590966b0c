#include <algorithm>

#include "contest/format.hpp"

namespace gridpick::contest {
namespace {

std::string header_text(const Format& format, const Case& each) {
  std::string text;
  for (const char letter : format.header) {
    switch (letter) {
      case 'n':
      case 'r':
        text += std::to_string(each.rows);
        break;
      case 'c':
        text += std::to_string(each.columns);
        break;
      case 'k':
        text += std::to_string(each.k);
        break;
      case 'm':
        text += std::to_string(std::ssize(each.cells) -
                               std::ranges::count(each.cells, format.symbols.open));
        break;
      default:
        text += letter;
    }
  }
  return text.empty() ? text : text + '\n';
}

std::string body_text(const Format& format, const Case& each) {
  std::string text;
  for (int index = 0; index < std::ssize(each.cells); ++index) {
    const int column = index % each.columns + 1;
    if (format.body != Body::listed) {
      text += each.cells[index];
      text += column == each.columns ? "\n" : format.body == Body::numbers ? " " : "";
    } else if (each.cells[index] != format.symbols.open) {
      text += std::to_string(index / each.columns + 1) + ' ' + std::to_string(column) + '\n';
    }
  }
  return text;
}

}  // namespace

std::string write_input(const Entry& entry, const Input& input) {
  const Format& format = entry.format;
  std::string text = format.cases == Cases::counted ? std::to_string(input.size()) + '\n' : "";
  for (const Case& each : input) text += header_text(format, each) + body_text(format, each);
  if (format.cases == Cases::ended) text.append(format.end).append("\n");
  return text;
}

}  // namespace gridpick::contest
