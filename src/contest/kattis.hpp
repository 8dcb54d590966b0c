// The files that make a Kattis package of a test set.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "contest/entry.hpp"

namespace gridpick::contest {

/// The files that gridpick wrote and may replace hold this comment.
inline constexpr std::string_view package_mark = "Written by gridpick tests.\n";

struct PackageFile {
  std::string path;     ///< Within the package.
  std::string content;  ///< Empty if this problem needs no such file.
};

/// problem.yaml, the validators and an accepted submission, which all call gridpick.
[[nodiscard]] std::vector<PackageFile> kattis_files(const Entry& entry);

}  // namespace gridpick::contest
