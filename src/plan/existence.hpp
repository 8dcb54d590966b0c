// What the optimiser can tell the other questions: whether any set is allowed.
#pragma once

#include <functional>
#include <gridpick/solve.hpp>
#include <optional>
#include <string>

#include "model/instance.hpp"

namespace gridpick {

/// Gives the optimiser so many seconds to find a set of one of these sizes, with the best total if
/// only those are allowed. The result has a size if it did, and no stop if there is none.
[[nodiscard]] MaxResult look_for_a_set(const Problem& problem, Range sizes, double seconds,
                                       Run& run);

/// Does `work`. If that is foreseen to take long, the optimiser first gets a little of the time,
/// and if it shows that no set is allowed, the work is dropped and its engines are returned.
[[nodiscard]] std::optional<std::string> unless_no_sets(const Problem& problem,
                                                        const Instance& whole, Run& run,
                                                        const std::function<void()>& work);

/// The same sets over fewer items: none, if the size is 0.
[[nodiscard]] Instance trimmed(const Instance& whole, Run& run);

}  // namespace gridpick
