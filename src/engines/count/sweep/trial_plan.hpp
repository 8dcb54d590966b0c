// The order and the cost of a sweep whose states are mostly counters.
//
// How many of their combinations occur cannot be told from the bounds alone. So the bits that are
// in use at each step choose the order, and a trial of its first layers shows how many states they
// make.
#pragma once

#include "engines/count/sweep/order_plan.hpp"

namespace gridpick::sweep {

/// An order that is `chosen` already is only priced.
[[nodiscard]] OrderPlan plan_by_trial(const Instance& instance, std::span<const Cell> places,
                                      const Goal& goal, const Axes& axes, Run& run,
                                      const OrderPlan* chosen = nullptr);

}  // namespace gridpick::sweep
