#include "engines/sweep/heat.hpp"

#include "engines/sweep/crossing.hpp"
#include "engines/sweep/replay.hpp"

namespace gridpick::sweep {

Heat sweep_heat(Course& course, const SizeCounts* weights) {
  const Script& script = course.script();
  return with_shortcuts_if_they_fit(course, [&] {
    Heat heat{0, std::vector<mpz_class>(script.steps())};
    Reservation memory(course.run(), 0);
    Replay replay(course);
    TablesPtr finish = ending_weights(replay.last().stage, course, weights);
    replay.rewind([&](const Tables& reach) {
      mpz_class& sum = heat.by_item[script.order[reach.stage->step]];
      sum = sets_crossing(reach, *finish, true, course);
      memory.add(sizeof(mp_limb_t) * mpz_size(sum.get_mpz_t()));
      finish = step_backward(*finish, reach.stage, course);
    });
    finish->read(0, 0, 0, heat.total);
    return heat;
  });
}

}  // namespace gridpick::sweep
