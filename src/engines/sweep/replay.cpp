#include "engines/sweep/replay.hpp"

#include <algorithm>
#include <cmath>

namespace gridpick::sweep {
namespace {

/// Beyond this, fresh memory costs about as much as computing again.
constexpr std::size_t bytes_kept_freely = 256 << 20;
/// A step needs room for its result, its scratch, and the tables of a backward pass.
constexpr std::size_t working_copies = 4;

}  // namespace

Replay::Replay(Course& course) : course_(course), kept_{first_tables(course)} {
  advance(kept_, course.script().steps());
}

void Replay::advance(std::vector<TablesPtr>& stack, std::size_t step) {
  const auto base = std::ssize(stack);
  const std::size_t origin = stack.back()->stage->step;
  const bool is_first_pass = &stack == &kept_;
  const auto enough =
      static_cast<std::ptrdiff_t>(1.5 * std::sqrt(static_cast<double>(course_.script().steps()))) +
      1;
  std::size_t stride = 1;
  std::size_t held = 0;
  std::size_t largest = 0;
  // A level takes at most half of the room that is left, so that deeper ones have some too.
  const auto holds_too_much = [&] {
    return (held > bytes_kept_freely && std::ssize(stack) - base > enough) ||
           !course_.run().has_room(static_cast<double>(held + working_copies * largest));
  };
  TablesPtr tables = stack.back();
  while (tables->stage->step < step) {
    tables = step_forward(*tables, course_);
    const std::size_t reached = tables->stage->step;
    if (is_first_pass) course_.run().progress("sweep, forward", course_.fraction_at(reached));
    largest = std::max(largest, tables->bytes());
    if (reached < step && (reached - origin) % stride == 0) {
      stack.push_back(tables);
      held += tables->bytes();
    }
    while (std::ssize(stack) > base && holds_too_much()) {
      stride *= 2;
      const auto is_between = [&](const TablesPtr& each) {
        return (each->stage->step - origin) % stride != 0;
      };
      stack.erase(std::remove_if(stack.begin() + base, stack.end(), is_between), stack.end());
      held = 0;
      for (auto each = stack.begin() + base; each != stack.end(); ++each) held += (*each)->bytes();
    }
  }
  if (origin < step) stack.push_back(std::move(tables));
}

void Replay::rewind(const std::function<void(const Tables&)>& visit) {
  std::vector<TablesPtr> stack = kept_;
  for (std::size_t step = course_.script().steps(); step-- > 0;) {
    while (stack.back()->stage->step > step) stack.pop_back();
    advance(stack, step);
    visit(*stack.back());
    course_.run().progress("sweep, backward", 1 - course_.fraction_at(step));
  }
}

}  // namespace gridpick::sweep
