#include "plan/subcounts.hpp"

#include <fmt/format.h>

namespace gridpick {
namespace {

/// Keeps only what the goal asks for, so that all engines' counts look alike.
SizeCounts tidied(SizeCounts counts, const Goal& goal) {
  if (!goal.by_size) counts = {{0, total_of(counts)}};
  std::erase_if(counts, [](const auto& entry) { return entry.second == 0; });
  if (goal.largest_only && !counts.empty()) counts = {*counts.rbegin()};
  for (auto& [size, count] : counts) shrink(count, goal.modulus);
  return counts;
}

}  // namespace

Preference Subcounts::preference(bool is_shared) const {
  return {.forced = run_.options().engine,
          .same_everywhere = shard_.total > 1,
          .shards = is_shared ? shard_.total : 1};
}

double Subcounts::foresee(const Instance& instance, const Goal& goal, bool is_shared) const {
  if (instance.quotas().impossible || instance.item_count() == 0) return 0;
  return gather_offers(instance, goal, preference(is_shared), run_)[0].estimate.seconds;
}

Subcount Subcounts::remembered(const std::function<Subcount()>& compute) {
  if (checkpoint_ == nullptr) return compute();
  if (const Subcount* finished = checkpoint_->next_finished()) return *finished;
  Subcount subcount = compute();
  checkpoint_->finish(subcount);
  return subcount;
}

std::optional<std::int64_t> Subcounts::decide(
    const std::function<std::optional<std::int64_t>()>& decision) {
  const Subcount subcount = remembered([&] {
    const std::optional<std::int64_t> value = decision();
    return value ? Subcount{.counts = {{*value, 1}}} : Subcount{};
  });
  return subcount.counts.empty() ? std::nullopt : std::optional(subcount.counts.begin()->first);
}

SizeCounts Subcounts::count(const Instance& instance, const Goal& goal, bool is_shared,
                            bool quiet) {
  Preference wanted = preference(is_shared);
  wanted.quiet = quiet;
  if (next_checked_) {
    wanted.forced = {};
    wanted.used_before = first_engines_.at((*next_checked_)++);
  }
  Subcount subcount = remembered([&] { return compute(instance, goal, wanted); });
  if (!next_checked_) first_engines_.push_back(subcount.engine);
  if (subcount.engine.empty()) return std::move(subcount.counts);
  if (!next_checked_) names_.add(subcount.engine);
  if (wanted.shards > 1)
    shared_plan_ += fmt::format("{}{} ({})", shared_plan_.empty() ? "" : "; ", subcount.engine,
                                subcount.layout);
  return std::move(subcount.counts);
}

Subcount Subcounts::compute(const Instance& instance, const Goal& goal, Preference preference) {
  const Shard shard = preference.shards > 1 ? shard_ : Shard{};
  if (instance.quotas().impossible) return {};
  if (instance.item_count() == 0) {
    return shard.number == 1 && instance.quotas().allow(0, {}) ? Subcount{.counts = {{0, 1}}}
                                                               : Subcount{};
  }
  const std::string resumed = checkpoint_ != nullptr ? checkpoint_->engine_under_way() : "";
  if (!resumed.empty()) preference.forced = resumed;
  std::vector<Choice> choices =
      shortlist(gather_offers(instance, goal, preference, run_), preference, run_);
  // Saved work is worth more than a fallback: it can go on where there is more memory.
  if (checkpoint_ != nullptr) choices.resize(1);
  return first_that_fits(std::move(choices), run_, [&](const Choice& choice) {
    Subcount subcount{std::string(choice.name), shard.total > 1 ? choice.engine->layout() : ""};
    if (checkpoint_ != nullptr) subcount = checkpoint_->begin(choice.name, *choice.engine);
    subcount.counts = tidied(choice.engine->count(shard, checkpoint_), goal);
    return subcount;
  });
}

}  // namespace gridpick
