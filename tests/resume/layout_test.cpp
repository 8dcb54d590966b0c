// Saved work outlives a change of the engines' costs, and is never read in another encoding.
#include <gtest/gtest.h>

#include <atomic>

#include "plan/registry.hpp"
#include "support/cases.hpp"
#include "support/command.hpp"

namespace gridpick::test {
namespace {

std::vector<EngineInfo> registry_with(EngineId id, const std::function<void(EngineInfo&)>& edit) {
  std::vector<EngineInfo> all(engines().begin(), engines().end());
  edit(all[static_cast<std::size_t>(id)]);
  return all;
}

std::atomic<bool> interrupts;

/// Leaves a checkpoint of an engine that was stopped as soon as it was prepared.
void stop_at_once(const Problem& problem, const CountRequest& request, EngineId id,
                  std::string_view layout) {
  static Prepare inner = nullptr;
  static std::string_view wanted;
  inner = info(id).prepare;
  wanted = layout;
  interrupts = false;
  const RegistryOverride registry(registry_with(id, [](EngineInfo& engine) {
    engine.prepare = [](const Instance& instance, const Goal& goal, gridpick::Run& run) {
      Goal tuned = goal;
      tuned.saved_layout = wanted;
      auto prepared = inner(instance, tuned, run);
      interrupts = true;
      return prepared;
    };
  }));
  const Options options{.engine = std::string(info(id).name), .cancel = &interrupts};
  ASSERT_TRUE(count(problem, request, options).stop);
}

TEST(SavedWork, KeepsALayoutThatTheEngineWouldNotChoose) {
  const Problem regions{Board(30, 30), Rule::regions(), {.size = {5, 5}}};
  const Problem queens{Board(7, 7), Rule::named("queens"), {.size = {7, 7}}};
  for (const auto& [problem, id, layout] :
       {std::tuple(regions, EngineId::slide, "4 tiles of 256 lanes, each in 3 parts at depth 2"),
        std::tuple(regions, EngineId::search, "growing regions, 7 ranges of first cells"),
        std::tuple(queens, EngineId::search, "tightest first, 5 parts at depth 3"),
        std::tuple(queens, EngineId::search, "bitsets, 11 parts at depth 2")}) {
    const TemporaryDirectory folder;
    const CountRequest request{.checkpoint = folder.path("work")};
    stop_at_once(problem, request, id, layout);
    std::string plan;
    const Options options{.on_explain = [&](std::string_view line) { plan += line; }};
    EXPECT_EQ(count(problem, request, options).count, count(problem).count);
    EXPECT_NE(plan.find(layout), std::string::npos) << plan;
  }
}

TEST(SavedWork, InAnotherEncodingIsRefused) {
  const Problem problem{Board(6, 6), Rule::named("kings")};
  const TemporaryDirectory folder;
  const CountRequest request{.checkpoint = folder.path("work")};
  {
    const RegistryOverride later(
        registry_with(EngineId::sweep, [](EngineInfo& engine) { ++engine.encoding; }));
    stop_at_once(problem, request, EngineId::sweep, "");
  }
  const std::string saved = read_file(request.checkpoint);
  EXPECT_THROW((void)count(problem, request), InputError);
  EXPECT_EQ(read_file(request.checkpoint), saved);
}

}  // namespace
}  // namespace gridpick::test
