#include "cli/contest/shared.hpp"

#include "contest/programs/kit.hpp"
#include "platform/console/signals.hpp"

namespace gridpick::cli {

contest::Referee referee_of(const contest::Entry& entry) {
  contest::Referee own = contest::own_referee(entry, &cancel_flag());
  if (entry.task && entry.helpers.validator.empty()) return own;
#if GRIDPICK_HAS_RUNNER
  runner::treat_hangup_and_quit_as_sigterm();
  const contest::Conditions conditions{.environment = runner::own_environment(),
                                       .cancel = &cancel_flag()};
  return jury_of({.helpers = entry.helpers}, std::move(own), conditions).referee;
#else
  throw InputError("this build cannot run programs; build gridpick with -DGRIDPICK_RUNNER=ON");
#endif
}

}  // namespace gridpick::cli
