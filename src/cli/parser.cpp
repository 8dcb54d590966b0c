// The only file that sees CLI11. It is given just the chosen command's flags.
#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <gridpick/errors.hpp>

#include "cli/flags.hpp"
#include "support/split.hpp"
#include "support/text.hpp"

namespace gridpick::cli {
namespace {

std::string_view name_in(std::string_view word) { return word.substr(0, word.find('=')); }

[[noreturn]] void refuse_unknown(const Command& command, std::string_view name,
                                 std::span<const Command* const> others) {
  std::string owners;
  for (const Command* other : others) {
    if (find_flag(*other, name) == nullptr) continue;
    owners.append(owners.empty() ? "" : ", ").append(other->name);
  }
  if (!owners.empty()) {
    throw InputError(
        fmt::format("{} does not apply to {}; it is for {}", name, command.name, owners));
  }
  std::vector<std::string_view> names;
  for (const FlagGroup& group : command.groups) {
    for (const Flag& flag : group.flags) names.push_back(flag.name);
  }
  const std::string_view meant = nearest(name, names);
  throw InputError(fmt::format("unknown option {}; {}", in_quotes(name),
                               meant.empty() ? fmt::format("see gridpick {} --help", command.name)
                                             : fmt::format("did you mean {}?", meant)));
}

[[noreturn]] void refuse_missing_value(const Flag& flag) {
  throw InputError(fmt::format("{0} needs a value: {0} {1}", flag.name, flag.value));
}

/// CLI11 would take the next word, even a flag, for a value that is missing.
void check_values_are_present(const Command& command, std::span<const std::string> words) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    const Flag* flag = find_flag(command, name_in(words[i]));
    if (flag == nullptr) continue;
    const std::string_view attached = std::string_view(words[i]).substr(flag->name.size());
    if (flag->value.empty()) {
      if (!attached.empty()) throw InputError(fmt::format("{} takes no value", flag->name));
    } else if (attached.empty()) {
      if (++i == words.size() || words[i].empty() ||
          find_flag(command, name_in(words[i])) != nullptr) {
        refuse_missing_value(*flag);
      }
    } else if (attached == "=") {
      refuse_missing_value(*flag);
    }
  }
}

void check_values(const Flag& flag, std::span<const std::string> values) {
  if (!flag.repeatable && std::ranges::adjacent_find(values, std::not_equal_to()) != values.end()) {
    throw InputError(fmt::format("{} is given twice, with different values", flag.name));
  }
  if (flag.choices.empty()) return;
  const std::vector<std::string_view> choices = split(flag.choices, ' ');
  for (const std::string& value : values) {
    if (std::ranges::find(choices, value) != choices.end()) continue;
    const std::string_view meant = nearest(value, choices);
    throw InputError(fmt::format("{} cannot be {}; {}", flag.name, in_quotes(value),
                                 meant.empty() ? fmt::format("it is one of: {}", flag.choices)
                                               : fmt::format("did you mean {}?", meant)));
  }
}

}  // namespace

void Arguments::parse_flags(std::span<const std::string> words,
                            std::span<const Command* const> others) {
  check_values_are_present(command_, words);
  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  std::vector<std::pair<const Flag*, const CLI::Option*>> given;
  for (const FlagGroup& group : command_.groups) {
    for (const Flag& flag : group.flags) {
      if (std::ranges::find(words, flag.name, name_in) == words.end()) continue;
      const std::string name(flag.name);
      CLI::Option* option = flag.value.empty() ? app.add_flag(name) : app.add_option(name);
      given.emplace_back(&flag, option->take_all());
    }
  }
  try {
    app.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::Error& error) {
    throw InputError(printable(error.what()));
  }

  for (std::string& word : app.remaining()) {
    if (looks_like_flag(word)) refuse_unknown(command_, name_in(word), others);
    operands_.push_back(std::move(word));
  }
  for (const auto& [flag, option] : given) {
    check_values(*flag, option->results());
    for (const std::string& value : option->results()) settings_.push_back({flag->name, value});
  }
}

}  // namespace gridpick::cli
