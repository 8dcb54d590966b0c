#include "contest/catalogue.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <gridpick/errors.hpp>

#include "board/unicode.hpp"
#include "contest/file/problem_file.hpp"
#include "contest/text_file.hpp"
#include "platform/files.hpp"
#include "text/split.hpp"
#include "text/text.hpp"

namespace gridpick::contest {
namespace {

struct BuiltIn {
  std::string_view id;
  std::string_view text;
};

/// The files of problems/. This is constant data, so it costs nothing at start-up.
constexpr auto built_in = std::to_array<BuiltIn>({
#include "problems.inc"
});

/// Without case, spaces or punctuation.
std::string key_of(std::string_view name) {
  std::string key = fold_case(reading::plain_form(printable(name)));
  std::erase_if(key, [](unsigned char byte) { return byte < 0x80 && std::isalnum(byte) == 0; });
  return key;
}

/// The ID or alias that a URL stands for: its site's prefix, and the problem's name there.
std::string name_in_url(std::string_view url) {
  using Site = std::pair<std::string_view, std::string_view>;
  constexpr auto sites = std::to_array<Site>({{"acmicpc.net/", "boj"},
                                              {"boj.kr/", "boj"},
                                              {"testcase.ac/", "boj"},
                                              {"luogu.", "luogu"},
                                              {"poj.org/", "poj"},
                                              {"hdu.edu.cn/", "hdu"},
                                              {"cses.fi/", "cses"},
                                              {"acmsguru/", "sgu"},
                                              {"loj.ac/", "loj"},
                                              {"algospot.com/", "algospot"},
                                              {"jungol.co.kr/", "jungol"},
                                              {"onlinejudge.org/external/", "uva"},
                                              {"onlinejudge.org/", "onlinejudge"}});
  url = url.substr(0, url.find('#'));
  const std::string_view path = trimmed(url.substr(0, url.find('?')), "/");
  std::string_view name = split(split(path, '/').back(), '.').front();
  for (const std::string_view setting : split(url.substr(url.find('?') + 1), '&')) {
    const auto sides = split(setting, '=');
    if (sides[0] == "id" || sides[0] == "pid" || sides[0] == "problem") name = sides.back();
  }
  for (const auto& [site, prefix] : sites) {
    if (url.find(site) == std::string_view::npos) continue;
    if (prefix == "luogu") name = trimmed(name, "Pp");
    return fmt::format("{}{}", prefix, name);
  }
  return std::string(name);
}

[[noreturn]] void refuse_unknown_problem(std::string_view name, const std::string& key) {
  std::string_view guess = nearest(name, catalogue_ids());
  for (const Entry& entry : catalogue()) {
    if (key.size() >= 4 && key_of(entry.title).find(key) != std::string::npos) {
      guess = entry.id;
      break;
    }
  }
  throw InputError(fmt::format(
      "unknown problem {}; {}'gridpick judge --list' shows them all, and a problem file adds one",
      in_quotes(name), guess.empty() ? "" : fmt::format("did you mean '{}'? ", guess)));
}

}  // namespace

std::vector<std::string_view> catalogue_ids() {
  std::vector<std::string_view> ids(built_in.size());
  std::ranges::transform(built_in, ids.begin(), &BuiltIn::id);
  return ids;
}

const std::vector<Entry>& catalogue() {
  static const std::vector<Entry> entries = [] {
    std::vector<Entry> all;
    all.reserve(built_in.size());
    for (const auto& [id, text] : built_in) all.push_back(read_problem(text, id));
    return all;
  }();
  return entries;
}

Entry find_entry(std::string_view name) {
  for (const auto& [id, text] : built_in) {
    if (id == name) return read_problem(text, id);
  }
  if (const std::string path(name); path.ends_with(".toml") || is_regular_file(path)) {
    try {
      return read_problem(read_text_file(path), path);
    } catch (const InputError& error) {
      if (path.ends_with(".toml")) throw;
      throw InputError(
          fmt::format("{}; if this is a solution, name the problem first", error.what()));
    }
  }
  const std::string key =
      key_of(name.find('/') != std::string_view::npos ? name_in_url(name) : name);
  const auto matches = [&key](std::string_view known) { return key_of(known) == key; };
  for (const Entry& entry : catalogue()) {
    if (matches(entry.id) || matches(entry.title) || std::ranges::any_of(entry.aliases, matches)) {
      return entry;
    }
  }
  refuse_unknown_problem(name, key);
}

}  // namespace gridpick::contest
