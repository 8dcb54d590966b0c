#pragma once

#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>

namespace gridpick::reading {

/// The cells of a first line or a first column, and how much they look like names.
class Names {
 public:
  using Texts = std::set<std::string, std::less<>>;

  void add(std::string_view cell);
  /// Tells of a cell elsewhere in the table.
  void meet(std::string_view cell) { are_words_ = are_words_ && !texts_.contains(cell); }

  [[nodiscard]] std::size_t size() const { return size_; }
  /// None is empty or missing, and no two are equal.
  [[nodiscard]] bool differ() const { return differ_; }
  /// 0, 1, 2... or 1, 2, 3...
  [[nodiscard]] bool count_up() const { return run_ && stem_.empty() && first_number_ <= 1; }
  [[nodiscard]] bool count_from_zero() const { return count_up() && first_number_ == 0; }
  /// A, B, C... as a spreadsheet's columns are.
  [[nodiscard]] bool are_alphabet() const { return are_alphabet_; }
  /// Different letters or words, none of which has been met elsewhere.
  [[nodiscard]] bool are_words() const { return are_words_; }
  [[nodiscard]] bool are_long_words() const { return are_words_ && has_long_word_; }
  /// Words such as V1, V2, V3.
  [[nodiscard]] bool are_numbered() const { return are_words_ && run_; }
  /// Numbers that rise or fall in equal steps, as coordinates do.
  [[nodiscard]] bool are_evenly_spaced() const { return differ_ && are_evenly_spaced_; }
  /// Whether they could still turn out to be names.
  [[nodiscard]] bool have_pattern() const { return count_up() || are_alphabet_ || are_words_; }

 private:
  void follow_run(std::string_view cell);
  void follow_spacing(std::string_view cell);

  std::size_t size_ = 0;
  Texts texts_;
  bool differ_ = true;
  bool are_alphabet_ = true;
  bool are_words_ = true;
  bool has_long_word_ = false;
  bool run_ = true;  // Each is the stem and the next number.
  std::string stem_;
  std::uint64_t first_number_ = 0;
  bool are_evenly_spaced_ = true;
  double last_ = 0;
  double spacing_ = 0;
};

}  // namespace gridpick::reading
