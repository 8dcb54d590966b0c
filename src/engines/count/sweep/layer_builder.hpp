// The layers of a sweep, one after another. Two shortcuts trade memory for time:
//
// - Where steps repeat, as the rows of a full board do, steps a period apart share a layer and a
//   link, so each state is expanded once in all rather than once a row.
// - A chart finds every layer first, and then works back from the end to narrow each window to the
//   rows that can really finish. That is cheap beside adding up large tables.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "engines/count/sweep/layer.hpp"
#include "support/team.hpp"

namespace gridpick::sweep {

/// The steps from `first` to before `end` repeat every `period`.
struct Repetition {
  std::size_t first = 0;
  std::size_t end = 0;
  std::size_t period = 0;  ///< 0 if too few steps repeat to be worth sharing.
};

[[nodiscard]] Repetition find_repetition(std::span<const std::uint32_t> moves);

/// What the plan expects. It guides the shortcuts and the threads, and never affects an answer.
struct Forecast {
  double most_states = 0;
  double all_states = 0;
  double words_per_state = 1;
  /// The share of the work that is done at evenly spaced steps, ending with 1.
  std::vector<double> progress{};
};

using LayerPtr = std::shared_ptr<const Layer>;

class LayerBuilder {
 public:
  LayerBuilder(const SweepSpec& spec, const Forecast& forecast, Run& run);

  [[nodiscard]] const SweepSpec& spec() const { return spec_; }
  [[nodiscard]] Run& run() const { return run_; }
  [[nodiscard]] Team& team() { return team_; }
  [[nodiscard]] double fraction_at(std::size_t step) const;

  [[nodiscard]] LayerPtr start() const;
  /// Asked again for the same layer, it numbers the states in the same way.
  [[nodiscard]] LayerPtr after(const Layer& layer);

  /// Any layer after the one that the chart began from, or null if there is no chart.
  [[nodiscard]] LayerPtr charted(std::size_t step) const {
    return chart_.empty() ? nullptr : chart_[step];
  }

  /// Takes the shortcuts that are likely to pay and to fit, from this layer on. `may_go_on` is
  /// asked while the chart is made, and can call it off.
  void take_shortcuts(const Layer& layer, const std::function<bool()>& may_go_on);
  /// Frees the shortcuts' memory for good, and says whether there were any. Layers made before stay
  /// valid, but those made from now on are numbered afresh.
  bool drop_shortcuts();
  /// Returns work(), which starts again without the shortcuts if it needs their memory.
  template <class Work>
  auto making_room(const Work& work) {
    return retrying(work, [this] { return drop_shortcuts(); });
  }

 private:
  struct Shared {
    std::shared_ptr<KeyParts> key_parts;
    std::shared_ptr<Link> link;
  };

  [[nodiscard]] std::shared_ptr<Layer> make_layer(const Layer& before);
  void link_afresh(const Layer& before, Layer& layer);
  void link_shared(const Layer& before, Layer& layer);
  void find_windows(const Layer& before, Layer& layer);
  void find_best(const Layer& before, Layer& layer);
  void make_chart(const Layer& first, const std::function<bool()>& may_go_on);
  void narrow(Layer& layer, const Layer& next);
  [[nodiscard]] std::size_t parts_for(double states) const;

  const SweepSpec& spec_;
  const Forecast& forecast_;
  Run& run_;
  PagePool::Recycling recycling_;
  Team team_;

  bool has_dropped_shortcuts_ = false;
  Repetition repetition_;
  std::vector<Shared> ring_;
  /// For each repeated step taken so far, the parts' starts as they were then.
  std::vector<std::vector<std::size_t>> shared_starts_;
  std::vector<std::shared_ptr<Layer>> chart_;  ///< By step.
};

}  // namespace gridpick::sweep
