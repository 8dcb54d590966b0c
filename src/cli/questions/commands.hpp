// The questions, and `merge`, which finishes a count.
#pragma once

#include "cli/flags.hpp"

namespace gridpick::cli {

extern const Command max_command;
extern const Command min_command;
extern const Command count_command;
extern const Command list_command;
extern const Command sample_command;
extern const Command heat_command;
extern const Command check_command;
extern const Command merge_command;

}  // namespace gridpick::cli
