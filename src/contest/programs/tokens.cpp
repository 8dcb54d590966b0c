#include "contest/programs/tokens.hpp"

#include <algorithm>
#include <utility>

namespace gridpick::contest {
namespace {

/// The length of what starts the source with `open` and runs to `close`, or 0.
std::size_t enclosed_length(std::string_view source, std::string_view open,
                            std::string_view close) {
  if (!source.starts_with(open)) return 0;
  std::size_t end = open.size();
  while (end < source.size() && !source.substr(end).starts_with(close)) {
    // A lone quote, as in 1'000 or a lifetime, opens nothing.
    if (open.size() == 1 && open == close && source[end] == '\n') return 1;
    end += open == close && source[end] == '\\' ? 2 : 1;
  }
  return std::min(source.size(), end + close.size());
}

}  // namespace

bool is_name_part(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
         (byte >= '0' && byte <= '9') || byte == '_' || byte == '$' || (byte & 0x80) != 0;
}

std::vector<std::string_view> tokens_of(std::string_view source, bool hash_comments) {
  std::vector<std::string_view> tokens;
  while (!source.empty()) {
    const std::size_t comment = hash_comments ? enclosed_length(source, "#", "\n")
                                              : std::max(enclosed_length(source, "//", "\n"),
                                                         enclosed_length(source, "/*", "*/"));
    std::size_t length = std::ranges::find_if_not(source, is_name_part) - source.begin();
    for (const std::string_view quote : {R"(""")", "\"", "'"}) {
      if (length == 0) length = enclosed_length(source, quote, quote);
    }
    if (comment == 0 && (length > 0 || source.front() > ' ')) {
      tokens.push_back(source.substr(0, std::max<std::size_t>(length, 1)));
    }
    source.remove_prefix(std::max<std::size_t>({comment, length, 1}));
  }
  return tokens;
}

}  // namespace gridpick::contest
