#pragma once

#include "engines/optimise/reduce/editable_graph.hpp"
#include "engines/optimise/reduce/kernel.hpp"

namespace gridpick::reduce {

/// Reduces the graph as far as the effort allows, and records how.
void apply_rules(EditableGraph& graph, History& history, Effort effort, Run& run);

}  // namespace gridpick::reduce
