#include "engines/sweep/course.hpp"

#include <algorithm>

#include "engines/sweep/expansion.hpp"

namespace gridpick::sweep {
namespace {

/// A part must be about this much work, in states without tables, to repay waking a thread.
constexpr double states_per_part = 3000;
/// A key, its slots and two edges, with room to grow.
double shared_bytes_per_state(std::size_t words) { return 36 + 10.0 * static_cast<double>(words); }

std::vector<std::size_t> starts_of(const Layer& layer) {
  std::vector<std::size_t> starts{0};
  for (const KeySet& part : layer) starts.push_back(starts.back() + part.size());
  return starts;
}

}  // namespace

Repetition find_repetition(std::span<const std::uint32_t> moves) {
  constexpr std::size_t longest_period = 256;
  constexpr std::size_t least_rounds = 3;
  Repetition best;
  std::size_t most_saved = 0;
  for (std::size_t period = 1; period <= std::min(longest_period, moves.size() / least_rounds);
       ++period) {
    std::size_t first = (moves.size() - period) / 2;
    std::size_t last = first;
    while (first > 0 && moves[first - 1] == moves[first - 1 + period]) --first;
    while (last + period < moves.size() && moves[last] == moves[last + period]) ++last;
    const std::size_t saved = last - first;
    if (saved < (least_rounds - 1) * period || saved < moves.size() / 4 || saved <= most_saved)
      continue;
    best = {first, last + period, period};
    most_saved = saved;
    if (2 * saved > moves.size()) break;
  }
  return best;
}

Course::Course(const Script& script, const Outlook& outlook, Run& run)
    : script_(script),
      outlook_(outlook),
      run_(run),
      recycling_(run.pages()),
      team_(outlook.all_states * outlook.words_per_state < 1e5
                ? 1
                : std::min<unsigned>(run.threads(), most_parts)) {}

double Course::fraction_at(std::size_t step) const {
  const std::vector<double>& done = outlook_.progress;
  const double place =
      static_cast<double>(step * done.size()) / static_cast<double>(script_.steps());
  const auto stretch = static_cast<std::size_t>(place);
  if (stretch >= done.size()) return 1;
  const double before = stretch == 0 ? 0 : done[stretch - 1];
  return before + (done[stretch] - before) * (place - static_cast<double>(stretch));
}

std::size_t Course::parts_for(double states) const {
  const double work = states * (1 + outlook_.words_per_state / 16);
  return static_cast<std::size_t>(std::clamp<double>(work / states_per_part, 1, team_.size()));
}

StagePtr Course::start() const {
  auto layer = make_layer(1, script_.automaton->words(), run_);
  layer->front().append(std::vector<Word>(script_.automaton->words()).data());
  auto stage = std::make_shared<Stage>(run_);
  stage->starts = starts_of(*layer);
  stage->layer = std::move(layer);
  if (script_.has_rows()) stage->windows.assign(1, {0, 0});
  return stage;
}

StagePtr Course::after(const Stage& stage) {
  run_.poll();
  return chart_.empty() ? make_stage(stage) : chart_[stage.step + 1];
}

std::shared_ptr<Stage> Course::make_stage(const Stage& before) {
  auto stage = std::make_shared<Stage>(run_);
  stage->step = before.step + 1;
  if (!ring_.empty() && before.step >= repetition_.first && before.step < repetition_.end) {
    link_shared(before, *stage);
  } else {
    link_afresh(before, *stage);
  }
  if (script_.has_rows()) find_windows(before, *stage);
  return stage;
}

void Course::link_afresh(const Stage& before, Stage& stage) {
  auto layer =
      make_layer(parts_for(static_cast<double>(before.size())), script_.automaton->words(), run_);
  auto link = make_link(before.parts(), layer->size(), false, run_);
  expand(*script_.automaton, before, *layer, *link, team_, run_);
  for (KeySet& part : *layer) part.seal();
  stage.starts = starts_of(*layer);
  stage.layer = std::move(layer);
  stage.link = std::move(link);
}

void Course::link_shared(const Stage& before, Stage& stage) {
  const std::size_t offset = before.step - repetition_.first;
  const Shared& shared = ring_[offset % ring_.size()];
  // The step that enters the ring starts from a layer that is numbered otherwise.
  const bool enters = before.layer != ring_[(offset + ring_.size() - 1) % ring_.size()].layer;
  const auto link =
      enters ? make_link(before.parts(), shared.layer->size(), false, run_) : shared.link;
  std::vector<std::size_t>& starts = shared_starts_[offset];
  if (enters || starts.empty())
    expand(*script_.automaton, before, *shared.layer, *link, team_, run_);
  if (starts.empty()) starts = starts_of(*shared.layer);
  stage.starts = starts;
  stage.layer = shared.layer;
  stage.link = link;
}

void Course::find_windows(const Stage& before, Stage& stage) {
  stage.windows.resize(stage.size());
  const std::int32_t shift = script_.shifts[before.step].rows;
  const Window hopeful = script_.hopeful_rows[stage.step];
  const bool only_last = script_.axes.keeps_only_largest;
  team_.for_each(stage.parts(), [&](std::size_t part, unsigned) {
    const std::span<Window> own(stage.windows.data() + stage.starts[part], stage.size_of(part));
    std::ranges::fill(own, Window::none());
    const Window* sources = before.windows.data();
    Window* targets = stage.windows.data();
    for_each_edge_into<Direction::forward>(
        before, stage, part, [=](std::size_t from, std::size_t to, bool takes) {
          targets[to] = targets[to].hull(sources[from].shifted(shift * static_cast<int>(takes)));
        });
    for (Window& window : own) {
      if (only_last && !window.empty()) window.low = window.high;
      window = window.within(hopeful);
    }
  });
}

void Course::take_shortcuts(const Stage& stage, const std::function<bool()>& may_go_on) {
  const std::size_t words = script_.automaton->words();
  repetition_ = find_repetition(script_.automaton->move_numbers());
  const double ring_bytes = outlook_.most_states * static_cast<double>(repetition_.period) *
                            shared_bytes_per_state(words);
  if (repetition_.period != 0 && run_.has_room(1.5 * ring_bytes)) {
    const std::size_t parts = parts_for(outlook_.most_states);
    for (std::size_t place = 0; place < repetition_.period; ++place) {
      ring_.push_back({make_layer(parts, words, run_), make_link(parts, parts, true, run_)});
      // Growing row by row would copy and rehash each layer several times.
      const auto states = static_cast<std::size_t>(outlook_.all_states /
                                                   static_cast<double>(script_.steps() * parts));
      for (KeySet& part : *ring_.back().layer) part.expect(states);
      for (Lane& lane : ring_.back().link->lanes) lane.edges.reserve(3 * states / parts);
    }
    shared_starts_.assign(repetition_.end - repetition_.first, {});
  }

  // Measured: the chart costs about as much as tables of 12 words, and roughly halves larger ones.
  constexpr double words_worth_charting = 24;
  constexpr double most_chart_bytes = 4e9;
  const Range goal = script_.axes.final_rows;
  const bool goal_binds = script_.has_rows() &&
                          (goal.min > 1 || goal.max < std::ssize(script_.order) / 2) &&
                          !script_.axes.keeps_only_largest;
  const double chart_bytes =
      outlook_.all_states * (ring_.empty() ? shared_bytes_per_state(words) : 12) +
      1e3 * static_cast<double>(script_.steps());
  if (goal_binds && outlook_.words_per_state >= words_worth_charting &&
      chart_bytes < most_chart_bytes && run_.has_room(3 * chart_bytes)) {
    make_chart(stage, may_go_on);
  }
}

void Course::make_chart(const Stage& first, const std::function<bool()>& may_go_on) {
  chart_.resize(script_.steps() + 1);
  for (const Stage* stage = &first; stage->step < script_.steps();
       stage = chart_[stage->step + 1].get()) {
    run_.poll();
    run_.progress("sweep, charting", fraction_at(stage->step));
    if (!may_go_on()) {
      chart_.clear();
      std::ranges::fill(shared_starts_, std::vector<std::size_t>());
      return;
    }
    chart_[stage->step + 1] = make_stage(*stage);
  }
  if (first.step == script_.steps()) return;
  Stage& last = *chart_.back();
  const std::optional<std::size_t> accepting = last.find(script_.automaton->accepting_key());
  for (std::size_t state = 0; state < last.size(); ++state) {
    if (state != accepting) last.windows[state] = Window::none();
  }
  for (std::size_t step = script_.steps() - 1; step > first.step; --step)
    narrow(*chart_[step], *chart_[step + 1]);
}

void Course::narrow(Stage& stage, const Stage& next) {
  run_.poll();
  Buffer<Window> useful(run_, stage.size(), Window::none());
  const std::int32_t shift = script_.shifts[stage.step].rows;
  team_.for_each(stage.parts(), [&](std::size_t part, unsigned) {
    for_each_edge_into<Direction::backward>(
        next, stage, part, [&](std::size_t later, std::size_t state, bool takes) {
          useful[state] =
              useful[state].hull(next.windows[later].shifted(-shift * static_cast<int>(takes)));
        });
    for (std::size_t state = stage.starts[part]; state < stage.starts[part + 1]; ++state) {
      stage.windows[state] = stage.windows[state].within(useful[state]);
    }
  });
}

bool Course::drop_shortcuts() {
  const bool had_any = !ring_.empty() || !chart_.empty();
  ring_.clear();
  chart_.clear();
  shared_starts_.clear();
  return had_any;
}

}  // namespace gridpick::sweep
