// Picks the engine for an instance, by the engines' own estimates.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "plan/registry.hpp"

namespace gridpick {

struct Choice {
  EngineId id;
  std::unique_ptr<Engine> engine;
  Estimate estimate;

  [[nodiscard]] std::string_view name() const { return info(id).name; }
};

struct Preference {
  /// The only engine to ask. It is an InputError if it does not apply.
  std::optional<EngineId> forced{};
  /// For a double check: the engines that gave the first answer, which may now offer only variants.
  std::optional<EngineSet> used_before{};
  /// Ignore this machine's memory, so that every machine makes the same choice.
  bool same_everywhere = false;
  std::uint32_t shards = 1;
  /// Explain nothing, as for each of many small components.
  bool quiet = false;
};

/// The offers for an instance that is not `impossible`, best first. There is at least one.
[[nodiscard]] std::vector<Choice> gather_offers(const Instance& instance, const Goal& goal,
                                                const Preference& preference, Run& run);

/// Explains the offers, and keeps those worth trying: the best, then any to fall back on if it runs
/// out of memory. Throws Stopped if the job clearly cannot be done.
[[nodiscard]] std::vector<Choice> shortlist(std::vector<Choice> offers,
                                            const Preference& preference, Run& run);

/// The one engine to use when there can be no falling back.
[[nodiscard]] Choice choose(const Instance& instance, const Goal& goal,
                            const Preference& preference, Run& run);

/// Returns work(choice) for the first of a shortlist that does not run out of memory.
template <class Work>
auto first_that_fits(std::vector<Choice> choices, Run& run, const Work& work) {
  auto choice = choices.begin();
  const auto take_next = [&] {
    if (choice + 1 == choices.end()) return false;
    run.explain(std::string(choice->name()) + " ran out of memory, so the next engine takes over");
    (choice++)->engine.reset();
    return true;
  };
  return retrying(
      [&] {
        run.expect(choice->estimate.seconds, choice->estimate.bytes);
        return work(*choice);
      },
      take_next);
}

}  // namespace gridpick
