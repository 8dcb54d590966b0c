#include "engines/count/sweep/replay.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace gridpick::sweep {
namespace {

/// Beyond this, fresh memory costs about as much as computing again.
constexpr std::size_t bytes_kept_freely = 256 << 20;
/// A step needs room for its result, its scratch, and the tables of a backward pass.
constexpr std::size_t working_copies = 4;

std::vector<std::size_t> every_step(const SweepSpec& spec) {
  std::vector<std::size_t> steps(spec.steps());
  std::iota(steps.begin(), steps.end(), 0);
  return steps;
}

}  // namespace

Replay::Replay(LayerBuilder& layers, std::vector<std::size_t> stops)
    : layers_(layers), stops_(std::move(stops)), kept_{first_tables(layers)} {
  stops_.push_back(layers.spec().steps());
  advance(kept_, stops_.size() - 1);
}

Replay::Replay(LayerBuilder& layers) : Replay(layers, every_step(layers.spec())) {}

std::size_t Replay::stop_of(const Tables& tables) const {
  return std::ranges::lower_bound(stops_, tables.layer->step) - stops_.begin();
}

void Replay::advance(std::vector<TablesPtr>& stack, std::size_t stop) {
  const auto base = std::ssize(stack);
  const std::size_t origin = stop_of(*stack.back());
  const bool is_first_pass = &stack == &kept_;
  const auto enough =
      static_cast<std::ptrdiff_t>(1.5 * std::sqrt(static_cast<double>(stops_.size()))) + 1;
  std::size_t stride = 1;
  std::size_t held = 0;
  std::size_t largest = 0;
  // A level takes at most half of the room that is left, so that deeper ones have some too.
  const auto holds_too_much = [&] {
    return (held > bytes_kept_freely && std::ssize(stack) - base > enough) ||
           !layers_.run().has_room(static_cast<double>(held + working_copies * largest));
  };
  TablesPtr tables = stack.back();
  for (std::size_t reached = origin + 1; reached <= stop; ++reached) {
    while (tables->layer->step < stops_[reached]) {
      tables = step_forward(*tables, layers_);
      if (is_first_pass)
        layers_.run().progress("sweep, forward", layers_.fraction_at(tables->layer->step));
      largest = std::max(largest, tables->bytes());
    }
    if (reached < stop && (reached - origin) % stride == 0) {
      stack.push_back(tables);
      held += tables->bytes();
    }
    while (std::ssize(stack) > base && holds_too_much()) {
      stride *= 2;
      const auto is_between = [&](const TablesPtr& each) {
        return (stop_of(*each) - origin) % stride != 0;
      };
      stack.erase(std::remove_if(stack.begin() + base, stack.end(), is_between), stack.end());
      held = 0;
      for (auto each = stack.begin() + base; each != stack.end(); ++each) held += (*each)->bytes();
    }
  }
  if (origin < stop) stack.push_back(std::move(tables));
}

void Replay::rewind(const std::function<void(const Tables&)>& visit) {
  std::vector<TablesPtr> stack = kept_;
  for (std::size_t stop = stops_.size() - 1; stop-- > 0;) {
    while (stack.back()->layer->step > stops_[stop]) stack.pop_back();
    advance(stack, stop);
    visit(*stack.back());
    layers_.run().progress("sweep, backward", 1 - layers_.fraction_at(stops_[stop]));
  }
}

}  // namespace gridpick::sweep
