#pragma once

#include "engines/count/sweep/layer.hpp"
#include "support/team.hpp"

namespace gridpick::sweep {

/// Lanes number the square of the parts, so more threads than this would lose more than they gain.
constexpr std::size_t most_parts = 64;

[[nodiscard]] std::shared_ptr<KeyParts> make_key_parts(std::size_t parts, std::size_t words,
                                                       Run& run);
[[nodiscard]] std::shared_ptr<Link> make_link(std::size_t from_parts, std::size_t to_parts,
                                              bool is_shared, Run& run);

/// Adds the successors of the live states to the keys, and their edges to the link. A shared link
/// gains only the edges that it lacks. After an exception, neither may be expanded into again.
void expand(const Automaton& automaton, const Layer& layer, KeyParts& key_parts, Link& link,
            Team& team, Run& run);

}  // namespace gridpick::sweep
