// Delta debugging (Zeller and Hildebrandt): take away large pieces first, then ever smaller ones,
// and go round again until nothing more can go. Every step makes the input smaller, so this ends.
#include "contest/shrink.hpp"

#include <algorithm>
#include <set>

#include "contest/format.hpp"
#include "contest/stretches.hpp"

namespace gridpick::contest {
namespace {

Case without(const Case& each, Cut rows, Cut columns) {
  Case rest{each.rows - rows.length, each.columns - columns.length, each.parameters};
  for (int index = 0; index < std::ssize(each.cells); ++index) {
    if (!rows.holds(index / each.columns) && !columns.holds(index % each.columns)) {
      rest.cells.push_back(each.cells[index]);
    }
  }
  return rest;
}

/// Parameters such as a size must often fall with the side, as less fits on a smaller board.
Case with_parameters_scaled(Case rest, int old_rows) {
  for (std::int64_t& value : rest.parameters) {
    value = value / old_rows * rest.rows + value % old_rows * rest.rows / old_rows;
  }
  return rest;
}

class Shrinker {
 public:
  Shrinker(const Entry& entry, Input input, const StillFails& still_fails)
      : entry_(entry), input_(std::move(input)), still_fails_(still_fails) {}

  Input run() && {
    do {
      changed_ = false;
      drop_cases();
      for (index_ = 0; index_ < input_.size(); ++index_) {
        crop_edges();
        lower_parameters();
        clear_cells();
        if (!changed_ && !current().cells.empty()) cut_inner_lines();
        if (!changed_ && entry_.format.body == Body::numbers) lower_cells();
      }
    } while (changed_);
    return std::move(input_);
  }

 private:
  [[nodiscard]] const Case& current() const { return input_[index_]; }
  [[nodiscard]] int longer_side() const { return std::max(current().rows, current().columns); }

  bool attempt(Input candidate) {
    if (!may_generate(entry_, candidate)) return false;
    const std::size_t hash = std::hash<std::string>{}(write_input(entry_, candidate));
    if (!tried_.insert(hash).second || !still_fails_(candidate)) return false;
    input_ = std::move(candidate);
    changed_ = true;
    return true;
  }

  bool attempt_case(Case each) {
    Input candidate = input_;
    candidate[index_] = std::move(each);
    return attempt(std::move(candidate));
  }

  bool attempt_crop(Cut rows, Cut columns) {
    const Case rest = conformed(entry_, without(current(), rows, columns));
    return attempt_case(rest) ||
           attempt_case(conformed(entry_, with_parameters_scaled(rest, current().rows)));
  }

  void drop_cases() {
    remove_stretches([this] { return static_cast<int>(input_.size()); },
                     [this](Cut cut) {
                       Input candidate = input_;
                       const auto first = candidate.begin() + cut.first;
                       candidate.erase(first, first + cut.length);
                       return attempt(std::move(candidate));
                     });
  }

  /// A square loses as many columns as rows: the same ones, or their mirror image.
  bool attempt_cut(Cut cut) {
    const auto within = [cut](int side) {
      return cut.first >= 0 && cut.first + cut.length <= side;
    };
    const Cut mirrored{current().columns - cut.first - cut.length, cut.length};
    if (entry_.has("n")) {
      return within(current().rows) && (attempt_crop(cut, cut) || attempt_crop(cut, mirrored));
    }
    return (within(current().rows) && attempt_crop(cut, {})) ||
           (within(current().columns) && attempt_crop({}, cut));
  }

  void crop_edges() {
    for (int length = longer_side() / 2; length > 0;) {
      if (!attempt_cut({current().rows - length, length}) &&
          !attempt_cut({current().columns - length, length}) && !attempt_cut({0, length})) {
        length /= 2;
      }
    }
  }

  /// This takes a run for every line and seldom helps, so it comes last.
  void cut_inner_lines() {
    for (int line = 1; line < longer_side();) {
      if (!attempt_cut({line, 1})) ++line;
    }
  }

  /// Moves one number of the case, which `place` finds, towards `goal`.
  template <class Place>
  void lower(const Place& place, std::int64_t goal) {
    for (std::int64_t step = place(current()) - goal; step != 0 && place(current()) != goal;) {
      Case each = current();
      const bool overshoots = std::abs(step) > std::abs(place(each) - goal);
      place(each) -= overshoots ? 0 : step;
      if (overshoots || !attempt_case(std::move(each))) step /= 2;
    }
  }

  void lower_parameters() {
    for (std::size_t index = 0; index < current().parameters.size(); ++index) {
      lower([index](auto& each) -> auto& { return each.parameters[index]; }, 0);
    }
  }

  void lower_cells() {
    if (current().cells.empty()) return;
    const int plainest = alphabet_of(entry_).front();
    for (std::size_t index = 0; index < current().cells.size(); ++index) {
      lower([index](auto& each) -> auto& { return each.cells[index]; }, plainest);
    }
  }

  /// Turns cells into each emptier symbol in turn, the emptiest first.
  void clear_cells() {
    const std::vector<int> alphabet = alphabet_of(entry_);
    const std::size_t ranks = entry_.format.body == Body::numbers ? 2 : alphabet.size();
    for (std::size_t rank = 0; rank + 1 < ranks; ++rank) {
      const std::span emptier(alphabet.begin(), rank + 1);
      const auto fuller_cells = [&] {
        std::vector<std::size_t> cells;
        for (std::size_t cell = 0; cell < current().cells.size(); ++cell) {
          if (std::ranges::count(emptier, current().cells[cell]) == 0 &&
              !is_pinned(entry_.tried, current(), cell)) {
            cells.push_back(cell);
          }
        }
        return cells;
      };
      std::vector<std::size_t> fuller = fuller_cells();
      remove_stretches(
          [&] { return static_cast<int>(fuller.size()); },
          [&](Cut cut) {
            Case each = current();
            for (const std::size_t cell : std::span(fuller).subspan(cut.first, cut.length)) {
              each.cells[cell] = alphabet[rank];
            }
            if (!attempt_case(std::move(each))) return false;
            fuller = fuller_cells();
            return true;
          });
    }
  }

  const Entry& entry_;
  Input input_;
  const StillFails& still_fails_;
  std::set<std::size_t> tried_;
  std::size_t index_ = 0;  // The case being worked on.
  bool changed_ = false;
};

}  // namespace

Input shrink(const Entry& entry, Input input, const StillFails& still_fails) {
  return Shrinker(entry, std::move(input), still_fails).run();
}

Input cropped(const Entry& entry, Input input, int side) {
  for (Case& each : input) {
    const auto past_side = [side](int length, Range allowed) {
      const int kept = std::min(length, std::max(side, static_cast<int>(allowed.min)));
      return Cut{kept, length - kept};
    };
    const Case rest = without(each, past_side(each.rows, entry.tried.rows),
                              past_side(each.columns, entry.tried.columns));
    each = conformed(entry, with_parameters_scaled(rest, each.rows));
  }
  return input;
}

}  // namespace gridpick::contest
