// What `stress` prints.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "contest/stress.hpp"

namespace gridpick::cli {

struct Findings {
  const contest::Entry& entry;
  contest::StressSettings settings;
  std::uint64_t memory_bytes = 0;
  std::optional<std::string> compile_error{};
  contest::StressReport report{};
  std::string saved{};  ///< The path of the failing input, if it was saved.
  std::string replay{};
};

void print_findings(const Findings& findings);
void print_findings_json(const Findings& findings);

}  // namespace gridpick::cli
