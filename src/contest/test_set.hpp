// A set of tests with answers, as files that other tools read.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "contest/referee.hpp"

namespace gridpick::contest {

enum class Layout : std::uint8_t {
  oj,      ///< NAME.in and NAME.out, for online-judge-tools.
  kattis,  ///< NAME.in and NAME.ans, in data/sample and data/secret of a package.
};

struct TestSetRequest {
  std::size_t cases = 80;  ///< In all, with the samples.
  std::uint64_t seed = 1;
  Layout layout = Layout::oj;
  bool overwrite = false;  ///< Which also removes the tests of an older set.
  const std::atomic<bool>* cancel = nullptr;
};

/// The samples, then extremes for up to half of the rest, then random inputs. All differ, so there
/// are fewer than asked for if the problem has few inputs. Only those that `keeps` are chosen.
[[nodiscard]] std::vector<Test> choose_tests(const Entry& entry, std::size_t count,
                                             std::uint64_t seed,
                                             const std::function<bool(const Test&)>& keeps = {});

/// Returns how many tests it wrote. Unless told to overwrite, it throws InputError before writing
/// anything if one of the files exists. Throws IoError, and Stopped if cancelled.
std::size_t write_test_set(const Entry& entry, const std::string& directory,
                           const TestSetRequest& request, const Referee& referee);

}  // namespace gridpick::contest
