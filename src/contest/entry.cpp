#include "contest/entry.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <gridpick/errors.hpp>

#include "support/text.hpp"

namespace gridpick::contest {

Range range_of(const Limits& limits, char number, int rows) {
  if (number == 'n' || number == 'r') return limits.rows;
  if (number == 'c') return limits.columns.value_or(limits.rows);
  const std::int64_t area = std::int64_t{rows} * rows;
  const std::int64_t cap = limits.cap == Cap::side         ? rows
                           : limits.cap == Cap::area       ? area
                           : limits.cap == Cap::below_area ? area - 1
                                                           : Range::unbounded;
  return {limits.number.min, std::min(limits.number.max, cap)};
}

bool may_generate(const Entry& entry, const Input& input) {
  const Limits& limits = entry.generated_limits();
  const auto fits = [&](const Case& each) {
    const std::int64_t listed =
        std::ssize(each.cells) - std::ranges::count(each.cells, entry.format.symbols.open);
    return range_of(limits, 'r').contains(each.rows) &&
           range_of(limits, 'c').contains(each.columns) &&
           (!entry.has('n') || each.rows == each.columns) &&
           (!entry.has('k') || range_of(limits, 'k', each.rows).contains(each.k)) &&
           (!entry.has('m') || range_of(limits, 'm', each.rows).contains(listed));
  };
  const Range cases = entry.format.cases == Cases::one ? Range{1, 1} : limits.cases;
  return cases.contains(std::ssize(input)) && std::ranges::all_of(input, fits);
}

std::string alphabet_of(const Format& format) {
  const Symbols& symbols = format.symbols;
  // Where cells are listed, the shortest input is the open board.
  std::string alphabet =
      format.body == Body::listed
          ? std::string{symbols.open, symbols.hole, symbols.wall}
          : std::string{symbols.hole, symbols.wall, symbols.open, symbols.majority};
  std::erase(alphabet, '\0');
  return alphabet;
}

const Entry& find_entry(std::string_view id) {
  std::vector<std::string_view> ids;
  for (const Entry& entry : catalogue()) {
    if (entry.id == id) return entry;
    ids.push_back(entry.id);
  }
  std::string_view guess = nearest(id, ids);
  // A problem may be known by its name, or by its number on another judge.
  for (const Entry& entry : catalogue()) {
    std::string title = fold_case(entry.title);
    std::erase(title, ' ');
    if (id.size() >= 4 && title.find(fold_case(id)) != std::string::npos) {
      guess = entry.id;
      break;
    }
  }
  throw InputError(fmt::format("unknown problem {}; {}'gridpick judge --list' shows them all",
                               in_quotes(id),
                               guess.empty() ? "" : fmt::format("did you mean '{}'? ", guess)));
}

}  // namespace gridpick::contest
