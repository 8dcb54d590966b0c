// A problem's own programs: a reference, generators, a validator and a checker.
#pragma once

#include <string>
#include <vector>

#include "contest/inputs.hpp"
#include "contest/programs/solution.hpp"
#include "contest/referee.hpp"

namespace gridpick::contest {

/// The paths of the programs and the fixed inputs.
struct Kit {
  Helpers helpers{};
  std::vector<std::string> spare_references{};  ///< For when the first cannot be built here.
  std::vector<std::string> generators{};
  std::vector<std::string> single_generators{};  ///< Each gives one input.
  std::vector<std::string> input_files{};
  bool has_no_input = false;
  /// A testcase.ac folder has only valid inputs, and takes a line end for a space in outputs.
  bool is_folder = false;
  Allowance allowance{};
  std::vector<std::string> notes{};
};

/// Reads a testcase.ac problem folder. Throws InputError if its metadata.yaml is malformed.
[[nodiscard]] Kit read_folder(const std::string& path);

struct Jury {
  Referee referee;
  TextSources sources{};
};

/// Compiles the kit's programs. Those that it lacks are taken from `own`. Only the environment
/// and the flag for cancelling are taken from the conditions. Throws InputError.
[[nodiscard]] Jury jury_of(const Kit& kit, Referee own, const Conditions& conditions);

}  // namespace gridpick::contest
