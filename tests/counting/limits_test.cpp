#include <gtest/gtest.h>

#include <filesystem>

#include "platform/machine.hpp"
#include "support/buffer.hpp"
#include "support/cases.hpp"
#include "support/command.hpp"

namespace gridpick::test {
namespace {

TEST(Limits, AHopelessJobIsRefusedWithWhatItNeeds) {
  for (const Problem& problem :
       {Problem{Board(40, 40), Rule::regions()}, Problem{Board(40, 40), Rule::named("knights")},
        Problem{Board(300, 300), Rule::named("queens")}}) {
    const CountResult result = count(problem);
    ASSERT_TRUE(result.stop);
    EXPECT_NE(result.stop->message.find("needs about"), std::string::npos) << result.stop->message;
    EXPECT_NE(result.stop->message.find("smaller"), std::string::npos);
  }
}

TEST(Limits, AJobThatOutgrowsItsBudgetStops) {
  const CountResult result =
      count({Board(14, 14), Rule::named("knights")}, {}, {.memory_limit = 16 << 20});
  ASSERT_TRUE(result.stop);
  EXPECT_EQ(result.stop->cause, Stop::Cause::memory);
  EXPECT_NE(result.stop->message.find("16 MB"), std::string::npos) << result.stop->message;
}

TEST(Limits, AGivenBudgetCoversTheBoard) {
  const Problem problem{Board(3000, 3000), Rule::regions(), {.size = {0, 0}}};
  EXPECT_FALSE(count(problem, {}, {.memory_limit = 16 << 20}).stop);
  EXPECT_TRUE(count(problem, {}, {.memory_limit = 8 << 20}).stop);
}

TEST(Limits, EveryQuestionStopsForTimeAndOnRequest) {
  const Problem problem{Board(12, 12), Rule::regions()};
  const std::atomic<bool> cancelled = true;
  const auto more = [](std::span<const Cell>) { return true; };
  for (const auto& [options, cause] :
       {std::pair(Options{.time_limit = 0}, Stop::Cause::time),
        std::pair(Options{.cancel = &cancelled}, Stop::Cause::cancelled)}) {
    for (const auto& stop :
         {count(problem, {}, options).stop, heat(problem, options).stop,
          list(problem, more, {}, options).stop, sample(problem, more, {}, options).stop}) {
      ASSERT_TRUE(stop);
      EXPECT_EQ(stop->cause, cause);
    }
  }
}

TEST(Limits, ProgressComesWithTimeLeftAndCanCancel) {
  std::atomic<bool> cancel = false;
  Options options{.cancel = &cancel};
  options.on_progress = [&](const Progress& progress) {
    EXPECT_TRUE(progress.fraction >= 0 && progress.fraction <= 1);
    if (progress.seconds_left > 0) cancel = true;
  };
  const CountResult result = count({Board(11, 20000), Rule::regions()}, {}, options);
  ASSERT_TRUE(result.stop);
  EXPECT_EQ(result.stop->cause, Stop::Cause::cancelled);
}

TEST(Limits, BuffersChargeTheBudgetAndRefundIt) {
  const Options options{.memory_limit = 32 << 20};
  gridpick::Run run(options);
  const PagePool::Recycling recycling(run.pages());
  const std::uint64_t left = run.memory_left();
  for (const std::size_t size : {100, 200'000, 3'000'000, 4'000'000, 150'000, 12'000'000}) {
    Buffer<char> buffer(run, size, 'x');
    EXPECT_LE(run.memory_left(), left - size);
    buffer.resize(size + 70'000);
    EXPECT_EQ(buffer[size - 1], 'x');
  }
  EXPECT_THROW(Buffer<char>(run, 32 << 20), Stopped);
  EXPECT_EQ(run.memory_left(), left);
}

TEST(Limits, TheTightestCgroupAboveTheProcessCounts) {
  const TemporaryDirectory mount;
  std::filesystem::create_directories(mount.path("job/step"));
  std::filesystem::create_directories(mount.path("memory/old"));
  mount.write("job/step/memory.max", "max\n");
  mount.write("job/memory.max", "1000\n");
  mount.write("job/memory.stat", "anon 100\nfile 800\n");
  mount.write("memory.max", "5000\n");
  mount.write("memory/old/memory.limit_in_bytes", "700\n");
  mount.write("memory/old/memory.stat", "cache 5\ntotal_rss 50\n");
  EXPECT_EQ(cgroup_room("0::/job/step\n", mount.path()), 900);
  EXPECT_EQ(cgroup_room("0::/\n", mount.path()), 5000);
  EXPECT_EQ(cgroup_room("5:cpu:/job\n4:memory:/old\n", mount.path()), 650);
  EXPECT_EQ(cgroup_room("5:cpu:/job\n", mount.path()), std::nullopt);
}

}  // namespace
}  // namespace gridpick::test
