#include "store/fingerprint.hpp"

#include <algorithm>
#include <array>
#include <tuple>

namespace gridpick {
namespace {

void add_board(Digest& digest, const Board& board) {
  digest.add(board.rows());
  digest.add(board.columns());
  // Labels are numbered as they first appear, whatever their codes.
  std::array<std::uint64_t, 256> number{0, 1, 2};
  std::uint64_t next = Board::first_label;
  for (const Board::Code code : board.codes()) {
    if (code >= Board::first_label && number[code] == 0) {
      number[code] = next++;
      digest.add_text(board.labels()[code - Board::first_label]);
    }
    digest.add(number[code]);
  }
}

void add_rule(Digest& digest, const Rule& rule) {
  digest.add(rule.is_regions() ? 1 : 0);
  digest.add(static_cast<std::uint64_t>(rule.wrap()));
  for (const std::span<const Step> moves : {rule.leaps(), rule.rides()}) {
    digest.add(moves.size());
    for (const Step step : moves) {
      digest.add(step.rows);
      digest.add(step.columns);
    }
  }
}

void add_constraints(Digest& digest, const Constraints& constraints) {
  const auto add_range = [&](Range range) {
    digest.add(range.min);
    digest.add(range.max);
  };
  add_range(constraints.size);
  std::vector<Requirement> sorted = constraints.require;
  std::ranges::sort(
      sorted, {}, [](const Requirement& r) { return std::tie(r.label, r.count.min, r.count.max); });
  digest.add(sorted.size());
  for (const auto& [label, count] : sorted) {
    digest.add_text(label);
    add_range(count);
  }
  digest.add_text(constraints.majority.value_or(""));
  add_range(constraints.per_label.value_or(Range{}));
  for (const bool flag :
       {constraints.majority.has_value(), constraints.largest_only, constraints.match_case}) {
    digest.add(flag ? 1 : 0);
  }
}

}  // namespace

void Digest::add_text(std::string_view text) {
  add(text.size());
  for (const char byte : text) add(static_cast<std::uint8_t>(byte));
}

std::uint64_t fingerprint(const Problem& problem, const CountRequest& request) {
  Digest digest;
  add_board(digest, problem.board);
  add_rule(digest, problem.rule);
  add_constraints(digest, problem.constraints);
  digest.add(request.by_size ? 1 : 0);
  digest.add(request.up_to_symmetry ? 1 : 0);
  digest.add_text(request.modulus.value_or(0).get_str());
  return digest.value();
}

}  // namespace gridpick
