#include <fmt/format.h>

#include <algorithm>
#include <gridpick/board.hpp>
#include <gridpick/errors.hpp>
#include <utility>

#include "text/text.hpp"

namespace gridpick {
namespace {

std::size_t checked_area(int rows, int columns) {
  if (rows < 1 || columns < 1) {
    throw InputError(
        fmt::format("a board needs at least one row and one column, not {}x{}", rows, columns));
  }
  const std::size_t area = static_cast<std::size_t>(rows) * static_cast<std::size_t>(columns);
  if (area > Board::max_cells) {
    throw InputError(fmt::format("a {}x{} board is too large: the limit is {} cells", rows, columns,
                                 Board::max_cells));
  }
  return area;
}

void check_label_count(std::size_t labels) {
  if (labels > Board::max_labels) {
    throw InputError(fmt::format("a board can have at most {} labels", Board::max_labels));
  }
}

}  // namespace

Board::Board(int rows, int columns)
    : rows_(rows), columns_(columns), codes_(checked_area(rows, columns), open) {}

Board::Board(int rows, int columns, std::vector<Code> codes, std::shared_ptr<const Labels> labels)
    : rows_(rows), columns_(columns), codes_(std::move(codes)), labels_(std::move(labels)) {
  if (codes_.size() != checked_area(rows, columns)) {
    throw InputError(
        fmt::format("a {}x{} board cannot be made of {} cells", rows, columns, codes_.size()));
  }
  const std::span<const std::string> names = this->labels();
  check_label_count(names.size());
  for (auto name = names.begin(); name != names.end(); ++name) {
    if (name->empty() || std::find(names.begin(), name, *name) != name) {
      throw InputError(fmt::format("the label {} is empty or repeated", in_quotes(*name)));
    }
  }
  Code greatest = 0;
  for (const Code code : codes_) greatest = std::max(greatest, code);
  if (greatest >= first_label + names.size()) {
    throw InputError(fmt::format("the cell code {} has no label", greatest));
  }
}

std::span<const std::string> Board::labels() const {
  return labels_ ? std::span<const std::string>(*labels_) : std::span<const std::string>();
}

std::string_view Board::label(Cell cell) const {
  const Code held = code(cell);
  return held >= first_label ? std::string_view(labels()[held - first_label]) : std::string_view();
}

void Board::set_open(Cell cell, std::string_view label) {
  const std::size_t index = index_of(cell);
  if (label.empty()) {
    codes_[index] = open;
    return;
  }
  const std::span<const std::string> names = labels();
  const auto position = static_cast<std::size_t>(std::ranges::find(names, label) - names.begin());
  if (position == names.size()) {
    check_label_count(position + 1);
    Labels longer(names.begin(), names.end());  // Other boards may share the old list.
    longer.emplace_back(label);
    labels_ = std::make_shared<const Labels>(std::move(longer));
  }
  codes_[index] = static_cast<Code>(first_label + position);
}

std::size_t Board::index_of(Cell cell) const {
  if (!contains(cell)) {
    throw InputError(
        fmt::format("cell {} is outside the {}x{} board", cell_text(cell), rows_, columns_));
  }
  return static_cast<std::size_t>(cell.row) * columns_ + cell.column;
}

}  // namespace gridpick
