// Delta debugging (Zeller and Hildebrandt): take away large pieces first, then ever smaller ones,
// and go round again until nothing more can go. Every step makes the input smaller, so this ends.
#include "contest/shrink.hpp"

#include <algorithm>
#include <set>

#include "contest/format.hpp"

namespace gridpick::contest {
namespace {

/// `length` rows or columns, from `first` on.
struct Cut {
  int first = 0;
  int length = 0;

  [[nodiscard]] bool holds(int index) const { return index >= first && index < first + length; }
};

Case without(const Case& each, Cut rows, Cut columns) {
  Case rest{each.rows - rows.length, each.columns - columns.length, each.k};
  for (int index = 0; index < std::ssize(each.cells); ++index) {
    if (!rows.holds(index / each.columns) && !columns.holds(index % each.columns)) {
      rest.cells += each.cells[index];
    }
  }
  return rest;
}

/// Tries to remove stretches of a sequence, halving their length down to one. `count` gives the
/// present length of the sequence, and `remove` says whether a cut was made.
template <class Count, class Remove>
void remove_stretches(const Count& count, const Remove& remove) {
  for (int length = count(); length > 0; length = length == 1 ? 0 : (length + 1) / 2) {
    for (int first = 0; first < count();) {
      if (!remove(Cut{first, std::min(length, count() - first)})) first += length;
    }
  }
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
        if (entry_.has('k')) lower_k();
        clear_cells();
        if (!changed_) cut_inner_lines();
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
    Case rest = without(current(), rows, columns);
    rest.k = std::min(rest.k, range_of(entry_.generated_limits(), 'k', rest.rows).max);
    if (attempt_case(rest)) return true;
    // Fewer pieces fit on a smaller board, so a fault may need k to fall with the side.
    rest.k = rest.k * rest.rows / current().rows;
    return entry_.has('k') && attempt_case(rest);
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
    if (entry_.has('n')) {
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

  void lower_k() {
    for (std::int64_t step = current().k; step > 0;) {
      Case each = current();
      each.k -= step;
      if (!attempt_case(std::move(each))) step /= 2;
    }
  }

  /// Turns cells into each emptier symbol in turn, the emptiest first.
  void clear_cells() {
    const std::string alphabet = alphabet_of(entry_.format);
    for (std::size_t rank = 0; rank + 1 < alphabet.size(); ++rank) {
      const auto is_fuller = [&](char symbol) { return alphabet.find(symbol) > rank; };
      remove_stretches(
          [&] { return static_cast<int>(std::ranges::count_if(current().cells, is_fuller)); },
          [&](Cut cut) {
            Case each = current();
            int fuller = 0;
            for (char& symbol : each.cells) {
              if (is_fuller(symbol) && cut.holds(fuller++)) symbol = alphabet[rank];
            }
            return attempt_case(std::move(each));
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

}  // namespace gridpick::contest
