// The stress command on programs that misbehave, and on sources in each language.
#include <gtest/gtest.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <sstream>

#include "contest/java.hpp"
#include "support/command.hpp"

namespace gridpick::test {
namespace {

using Words = std::vector<std::string>;

testing::AssertionResult holds(const Outcome& outcome, std::string_view text) {
  if ((outcome.out + outcome.err).find(text) != std::string::npos)
    return testing::AssertionSuccess();
  return testing::AssertionFailure() << "no " << text << " in\n" << outcome.out << outcome.err;
}

bool is_installed(const std::string& program) {
  return Process({"sh", "-c", "command -v " + program}).wait().exit_code == 0;
}

/// Every test ends by checking that no temporary file, and no process listed in `pids`, is left.
class Stress : public testing::Test {
 protected:
  void TearDown() override {
    EXPECT_TRUE(std::filesystem::is_empty(temporary_.path()));
    std::istringstream listed(read_file(pids_));
    for (pid_t id = 0; listed >> id;) EXPECT_NE(::kill(id, 0), 0) << "process " << id << " lives";
  }

  [[nodiscard]] Launch launch() const {
    return {.environment = {"TMPDIR=" + temporary_.path(), "PIDS=" + pids_},
            .directory = home_.path()};
  }

  /// Runs on one input, whose answer is 1.
  Outcome replay(const Words& rest) {
    Words words{"stress", "boj1799", "--json", "--replay", home_.write("one.in", "1\n1\n")};
    words.insert(words.end(), rest.begin(), rest.end());
    return run_gridpick(words, launch());
  }

  Outcome script(const std::string& text, Words flags = {}) {
    flags.insert(flags.end(), {"--", "sh", "-c", text});
    return replay(flags);
  }

  Outcome source(const std::string& name, std::string_view text, Words flags = {}) {
    flags.push_back(home_.write(name, text));
    return replay(flags);
  }

  static void expect_verdict(const Outcome& outcome, const std::string& verdict) {
    EXPECT_TRUE(holds(outcome, R"("verdict":")" + verdict + '"'));
    EXPECT_EQ(outcome.exit_code, verdict == "AC" ? 0 : 1);
  }

  TemporaryDirectory home_;
  TemporaryDirectory temporary_;
  std::string pids_ = home_.write("pids", "");
};

TEST_F(Stress, TellsTheVerdictsApart) {
  expect_verdict(script("echo '1  '; echo"), "AC");
  expect_verdict(script("echo 2"), "WA");
  expect_verdict(script("echo 1; exit 3"), "RE");
  expect_verdict(script("kill -SEGV $$"), "RE");
  expect_verdict(script("while :; do :; done", {"--time-limit", "0.1"}), "TLE");
  expect_verdict(script("exec >&- 2>&-; sleep 100", {"--time-limit", "0.1"}), "TLE");
  expect_verdict(script("yes"), "OLE");
  expect_verdict(script("head -c 300M /dev/zero | tail -n 1", {"--memory-limit", "32M"}), "MLE");
  expect_verdict(source("broken.c", "int main( {"), "CE");
}

TEST_F(Stress, SurvivesAFloodOfErrors) {
  expect_verdict(script("head -c 20M /dev/zero >&2; echo 1"), "AC");
  const Outcome endless = script("yes >&2", {"--time-limit", "0.1"});
  expect_verdict(endless, "TLE");
  EXPECT_LT(endless.out.size(), 20'000U);
}

TEST_F(Stress, SurvivesAProgramThatNeverReadsALargeInput) {
  std::string board = "400\n";
  for (int row = 0; row < 400; ++row) board += std::string(400, 'X') + '\n';
  expect_verdict(run_gridpick({"stress", "boj9525", "--json", "--replay",
                               home_.write("big.in", board), "--", "echo", "0"},
                              launch()),
                 "AC");
}

TEST_F(Stress, KillsTheChildrenThatAreLeft) {
  expect_verdict(script("sleep 100 & echo $! >> $PIDS; echo 1"), "AC");
  expect_verdict(script("sleep 100 & echo $! $$ >> $PIDS; wait", {"--time-limit", "0.2"}), "TLE");
  expect_verdict(script("setsid sh -c 'sleep 100 & echo $! $$ >> $PIDS; touch ready; wait' & "
                        "until [ -e ready ]; do sleep 0.01; done; echo 1"),
                 "AC");
}

TEST_F(Stress, CleansUpAfterASignal) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    const std::size_t before = read_file(pids_).size();
    // A test that runs under nohup would pass that on.
    const auto old_handler = std::signal(SIGHUP, SIG_DFL);
    Process command({GRIDPICK_BINARY, "stress", "boj1799", "--", "sh", "-c",
                     "sleep 100 & echo $! $$ >> $PIDS; wait"},
                    launch());
    std::signal(SIGHUP, old_handler);
    for (int nap = 0; nap < 2000 && read_file(pids_).size() == before; ++nap) ::usleep(5000);
    command.send(signal);
    EXPECT_EQ(command.wait().exit_code, 130);
  }
}

TEST_F(Stress, GivesEachRunAFreshDirectoryWithTheInput) {
  expect_verdict(script("tail -n 1 input.txt"), "AC");
  expect_verdict(script("tail -n 1 in.dat", {"--input-file", "in.dat"}), "AC");
  expect_verdict(script("rm input.txt; mkdir -p a/b; chmod 0 a; mktemp >&2; tail -n 1"), "AC");
  expect_verdict(run_gridpick({"stress", "boj1799", "--json", "--seconds", "0.3", "--memory-limit",
                               "1G", "--", "sh", "-c",
                               R"([ -e mark ] || "$0" judge boj1799; touch mark)", GRIDPICK_BINARY},
                              launch()),
                 "AC");
  EXPECT_EQ(script("true", {"--input-file", "../x"}).exit_code, 2);
}

TEST_F(Stress, FindsTheFilesThatACommandNames) {
  home_.write("solve.sh", "echo 1\n");
  expect_verdict(replay({"--", "sh", "solve.sh"}), "AC");
  for (const std::string missing : {"./solve.sh", "./absent", "no-such-program"}) {
    const Outcome outcome = replay({"--", missing});
    EXPECT_EQ(outcome.exit_code, 2) << missing;
    EXPECT_EQ(outcome.out, "");
  }
}

TEST_F(Stress, KeepsOutputAsText) {
  const std::string noise = R"(printf '\033[2J"\377\n')";
  EXPECT_TRUE(holds(script(noise), R"("actual":"\u001b[2J\"\\xff\n")"));
  const Outcome plain = run_gridpick({"stress", "boj9663", "--", "sh", "-c", noise}, launch());
  EXPECT_TRUE(holds(plain, R"(\x1b[2J"\xff)"));
  EXPECT_EQ(plain.out.find('\x1b'), std::string::npos);
}

TEST_F(Stress, SavesAFailureAndReplaysIt) {
  const Words words{"stress", "boj1799", "--save", "kept", "--", "echo", "7"};
  EXPECT_TRUE(holds(run_gridpick(words, launch()),
                    "gridpick stress boj1799 --seed 1 --replay kept/failure-1.in -- echo 7\n"));
  EXPECT_EQ(read_file(home_.path("kept/failure-1.in")), "1\n0\n");
  EXPECT_EQ(read_file(home_.path("kept/failure-1.out")), "0\n");
  EXPECT_EQ(read_file(home_.path("kept/failure-1.actual")), "7\n");
  EXPECT_TRUE(holds(run_gridpick(words, launch()), "kept/failure-2.in"));
}

TEST_F(Stress, CompilesCWhateverTheFileIsCalled) {
  expect_verdict(source("-a b;$(touch x)'.c", R"(
    #include <stdio.h>
    int main(void) {
    #if defined(ONLINE_JUDGE) && defined(__OPTIMIZE__)
      int class = 1;
      printf("%d\n", class);
    #endif
    })"),
                 "AC");
  EXPECT_EQ(source("a.rs", "").exit_code, 2);
}

TEST_F(Stress, SanitizersShowAnOverrun) {
  const Outcome outcome = source("overrun.c", R"(
    #include <stdio.h>
    int cells[1], n;
    int main(void) { return scanf("%d", &n) != 1 || printf("%d\n", 1 + cells[n]) < 0; })",
                                 {"--sanitize"});
  expect_verdict(outcome, "RE");
  EXPECT_TRUE(holds(outcome, "out of bounds"));
}

TEST_F(Stress, RunsPython) {
  if (!is_installed("python3")) GTEST_SKIP() << "python3 is not installed";
  expect_verdict(source("right.py", "비숍 = input()\nprint(비숍)\n"), "AC");
  // Python gets more than the judge's 2 s.
  expect_verdict(run_gridpick({"stress", "boj1941", "--json", "--seconds", "0.1",
                               home_.write("slow.py", "import time\ntime.sleep(2.1)\nprint(2)\n")},
                              launch()),
                 "AC");
  expect_verdict(source("broken.py", "print(1"), "CE");
}

TEST_F(Stress, RunsJava) {
  if (!is_installed("javac")) GTEST_SKIP() << "javac is not installed";
  expect_verdict(source("x.java",
                        "\xEF\xBB\xBFpackage 백준.gold; public class 비숍_1799 {"
                        " public static void main(String[] a) { System.out.println(1); } }"),
                 "AC");
}

TEST(JavaNames, ComeFromTheCodeAndNotFromCommentsOrStrings) {
  const std::vector<std::array<std::string_view, 3>> sources{
      {"class Main { public static void main(String[] a) {} }", "Main.java", "Main"},
      {"class Pair {} class Go { static public void main(String... a) {} }", "Main.java", "Go"},
      {"// public class No {\npackage a . b; /* class X { */ public final class Yes { char c = '}';"
       R"( String s = "\" class Z { void main("; Object o = Yes.class; void main() {} })",
       "Yes.java", "a.b.Yes"},
      {"public class A { public static class B { void main() {} } }", "A.java", "A$B"},
      {"class Try { void main() {} } public class B { void main() {} }", "B.java", "B"}};
  for (const auto& [text, file, main_class] : sources) {
    EXPECT_EQ(contest::java_names(text).file, file) << text;
    EXPECT_EQ(contest::java_names(text).main_class, main_class) << text;
  }
}

}  // namespace
}  // namespace gridpick::test
