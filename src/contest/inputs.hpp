// Where the inputs of a stress test come from, and how they are made smaller.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "contest/generate.hpp"

namespace gridpick::contest {

/// An input like another, with a side of this length.
struct Rung {
  int side = 0;
  Test test;
};

/// All that it gives depends on the seed and on the calls so far.
class Inputs {
 public:
  virtual ~Inputs() = default;

  /// The next input to try, the most telling first, or nothing if they are used up.
  [[nodiscard]] virtual std::optional<Test> next() = 0;
  /// A new input that may well be smaller than `bound`, or nothing if this draw gave none.
  [[nodiscard]] virtual std::optional<Test> draw_within(const Test& bound) = 0;
  /// Offers ever smaller valid inputs, as shrink() does. Returns false if it has no means to.
  /// `poll` is called between slow steps, and may throw.
  virtual bool shrink(const Test& failing, const std::function<bool(const Test&)>& still_fails,
                      const std::function<void()>& poll) = 0;
  /// The input cut to each of some sizes, rising up to its own. None if its format is not known.
  [[nodiscard]] virtual std::vector<Rung> ladder(const Test& /*test*/) const { return {}; }
};

/// The rows and columns of all boards or, if the format is not known, the bytes.
[[nodiscard]] std::int64_t size_of(const Test& test);

/// The samples, tiny boards, and then extremes and random boards in turn. Keeps the reference.
[[nodiscard]] std::unique_ptr<Inputs> grid_inputs(const Entry& entry, std::uint64_t seed);

/// Inputs of a format that only the user's programs know.
struct TextSources {
  std::vector<std::function<Test()>> fixed{};
  std::vector<std::function<Test(std::uint64_t seed)>> generators{};
  /// Empty if there is no validator. It may throw Unanswerable if it turns out that it cannot run.
  std::function<bool(const std::string& text)> is_valid{};
};

/// The fixed inputs, and then those of each generator in turn.
[[nodiscard]] std::unique_ptr<Inputs> text_inputs(TextSources sources, std::uint64_t seed);

}  // namespace gridpick::contest
