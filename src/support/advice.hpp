// What to tell someone whose job has met a limit.
#pragma once

#include <cstdint>
#include <gridpick/options.hpp>
#include <gridpick/problem.hpp>
#include <string>

namespace gridpick {

/// As much of a job as advice depends on.
struct JobOutline {
  enum class Kind : std::uint8_t { other, count, list, optimum };

  JobOutline() = default;
  JobOutline(Kind kind, const Problem& problem);

  Kind kind = Kind::other;
  bool is_narrow = false;  ///< Its length is what costs.
  bool has_size = false;
  bool has_modulus = false;
  bool has_checkpoint = false;
};

/// Clauses such as "a narrower board would make the job smaller".
[[nodiscard]] std::string advice_for(const JobOutline& job, Stop::Cause cause,
                                     const Options& options);

}  // namespace gridpick
