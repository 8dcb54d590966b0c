// Picks the engine for an instance, by the engines' own estimates.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engines/count/engine.hpp"

namespace gridpick {

struct Choice {
  std::string_view name;
  std::unique_ptr<Engine> engine;
  Estimate estimate;
};

struct Preference {
  /// The only engine to ask. It is an InputError if it does not apply.
  std::string_view forced{};
  /// For a double check: the engine that gave the first answer, which may now offer only a variant.
  std::string_view used_before{};
  /// Ignore this machine's memory, so that every machine makes the same choice.
  bool same_everywhere = false;
  std::uint32_t shards = 1;
  /// Explain nothing, as for each of many small components.
  bool quiet = false;
};

/// The offers for an instance whose quotas are not `impossible`, best first. There is at least one.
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
  for (Choice& choice : choices) {
    run.expect(choice.estimate.seconds, choice.estimate.bytes);
    if (&choice == &choices.back()) break;
    try {
      return work(choice);
    } catch (const Stopped& stopped) {
      if (stopped.cause() != Stop::Cause::memory) throw;
      choice.engine.reset();
      run.explain(std::string(choice.name) + " ran out of memory, so the next engine takes over");
    }
  }
  return work(choices.back());
}

/// Throws InputError if the options force an engine that is unknown or only finds maxima.
void check_forced_engine(const Options& options);

/// The engines that had a part in an answer, such as "rook+sweep".
class EngineNames {
 public:
  void add(std::string_view name);
  /// "none" if the quotas alone settled the answer.
  [[nodiscard]] std::string text() const;

 private:
  std::vector<std::string> names_;
};

}  // namespace gridpick
