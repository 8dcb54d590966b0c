// The keywords of a call, read into the library's structures.
#pragma once

#include <gridpick/generate.hpp>
#include <gridpick/shard.hpp>

#include "argument.hpp"
#include "output/render/render.hpp"

namespace gridpick::python {

struct Settings {
  Rule rule;
  std::optional<Puzzle> puzzle{};
  Constraints constraints{};

  ReadOptions reading{};
  std::optional<cli::GridShape> grid{};
  std::vector<Cell> holes{};
  std::vector<Cell> walls{};

  Options options{};
  std::optional<double> time_limit_each{};
  bool explain = false;

  CountRequest counting{};
  std::optional<Shard> shard{};
  std::optional<std::uint64_t> limit{};  ///< How many sets or levels are wanted.
  std::optional<std::uint64_t> seed{};
  std::optional<std::vector<Cell>> solution{};
  std::optional<Grade> grade{};
  bool solved = false;
  bool url = false;
  render::Style style{};
};

/// Throws InputError for an unknown rule, a keyword that the question lacks, or a bad value.
[[nodiscard]] Settings settings_of(std::string_view question, const std::string& rule,
                                   const nb::dict& keywords);

[[nodiscard]] std::vector<std::string_view> keywords_of(std::string_view question);

}  // namespace gridpick::python
