// The commands of the contest kit.
#pragma once

#include "cli/flags.hpp"

namespace gridpick::cli {

extern const Command explain_command;
extern const Command judge_command;
extern const Command stress_command;
extern const Command tests_command;

}  // namespace gridpick::cli
