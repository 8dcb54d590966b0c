#include "engines/sweep/heat.hpp"

#include "engines/sweep/crossing.hpp"
#include "engines/sweep/replay.hpp"
#include "engines/sweep/stations.hpp"

namespace gridpick::sweep {

Heat sweep_heat(Course& course, const SizeCounts* weights) {
  const Script& script = course.script();
  return with_shortcuts_if_they_fit(course, [&] {
    Heat heat{0, std::vector<mpz_class>(script.steps())};
    Reservation memory(course.run(), (sizeof(Station) + sizeof(std::size_t)) * script.steps());
    const auto record = [&](std::size_t step, const mpz_class& sets) {
      memory.add(sizeof(mp_limb_t) * mpz_size(sets.get_mpz_t()));
      heat.by_item[script.order[step]] = sets;
    };
    std::vector<Station> stations = find_stations(course);
    std::vector<std::size_t> stops;
    stops.reserve(stations.size() + 1);
    for (const Station& station : stations) stops.push_back(station.step);

    Replay replay(course, std::move(stops));
    TablesPtr finish = ending_weights(replay.last().stage, course, weights);
    replay.rewind([&](const Tables& reach) {
      std::size_t step = reach.stage->step;
      while (finish->stage->step > step + 1)
        finish = step_backward(*finish, course.charted(finish->stage->step - 1), course);
      record(step, sets_crossing(reach, *finish, true, course));
      finish = step_backward(*finish, reach.stage, course);
      for (const mpz_class& sets : sets_passed(reach, *finish, stations.back(), course))
        record(--step, sets);
      stations.pop_back();
    });
    finish->read(0, 0, 0, heat.total);
    return heat;
  });
}

}  // namespace gridpick::sweep
