#include "contest/test_set.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <gridpick/errors.hpp>

#include "contest/answer.hpp"
#include "contest/format.hpp"
#include "platform/files.hpp"
#include "support/run.hpp"
#include "support/text.hpp"

namespace gridpick::contest {
namespace {

struct Place {
  std::string directory;
  std::string input;
  std::string answer;
};

std::vector<Place> places_of(const std::vector<Test>& tests, const std::string& directory,
                             Layout layout) {
  const std::size_t digits = std::max<std::size_t>(2, std::to_string(tests.size()).size());
  std::vector<Place> places;
  std::size_t others = 0;
  for (const Test& test : tests) {
    const bool sample = test.name == "sample";
    std::string folder = directory;
    if (layout == Layout::kattis) folder += sample ? "/data/sample" : "/data/secret";
    const std::string stem = sample
                                 ? fmt::format("{}/sample-{}", folder, places.size() + 1)
                                 : fmt::format("{}/{:0{}}-{}", folder, ++others, digits, test.name);
    places.push_back({folder, stem + ".in", stem + (layout == Layout::kattis ? ".ans" : ".out")});
  }
  return places;
}

void write_file(const std::string& path, std::string_view content) {
  AtomicFile file(path);
  file.write(content);
  file.commit();
}

}  // namespace

std::vector<Test> choose_tests(const Entry& entry, std::size_t count, std::uint64_t seed) {
  Generator generator(entry, seed);
  std::vector<Test> tests = generator.fresh(samples_of(entry));
  tests.resize(std::min(tests.size(), std::max<std::size_t>(count, 2) - 1));

  // If not all the extremes fit, the last are kept: they are the largest.
  std::vector<Test> extremes = Generator(entry, seed).fresh(extremes_of(entry));
  const std::size_t room = (count - std::min(count, tests.size()) + 1) / 2;
  extremes.erase(extremes.begin(), extremes.end() - std::min(room, extremes.size()));
  std::ranges::move(generator.fresh(std::move(extremes)), std::back_inserter(tests));

  for (std::uint64_t index = 0; tests.size() < count; ++index) {
    std::optional<Test> test = generator.next(scale_at(index));
    if (!test) break;
    tests.push_back(std::move(*test));
  }
  return tests;
}

std::size_t write_test_set(const Entry& entry, const std::string& directory,
                           const TestSetRequest& request, const Options& options) {
  const std::vector<Test> tests = choose_tests(entry, request.cases, request.seed);
  const std::vector<Place> places = places_of(tests, directory, request.layout);
  for (const Place& place : places) {
    for (const std::string& path : {place.input, place.answer}) {
      if (request.overwrite || !is_taken(path)) continue;
      throw InputError(fmt::format(
          "{} exists, so nothing was written; choose another directory, or pass --force",
          printable(path)));
    }
  }
  // A set that is interrupted while it is solved leaves no files.
  const Run run(options);
  std::vector<std::string> answers;
  for (const Test& test : tests) {
    run.poll();
    answers.push_back(answer(entry, test.input, options));
  }
  for (std::size_t index = 0; index < tests.size(); ++index) {
    make_directories(places[index].directory);
    write_file(places[index].input, write_input(entry, tests[index].input));
    write_file(places[index].answer, answers[index]);
  }
  return tests.size();
}

}  // namespace gridpick::contest
