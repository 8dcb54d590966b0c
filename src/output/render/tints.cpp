// Greedy colouring in smallest-last order (Matula and Beck, 1983), which needs at most six colours
// for a map. It spends the other tints on keeping apart the labels that meet at a corner.
#include "output/render/tints.hpp"

#include <algorithm>
#include <numeric>

#include "output/render/view.hpp"

namespace gridpick::render {
namespace {

constexpr int corner_contact = 1 << 8;
constexpr int edge_contact = 1 << 16;

/// For each pair of labels, how much it matters that they differ.
std::vector<std::vector<int>> contacts_of(const Board& board) {
  const std::size_t labels = board.labels().size();
  std::vector contacts(labels, std::vector(labels, 1));
  Window{{}, board.rows(), board.columns()}.for_each_cell([&](Cell cell) {
    for (const Step step : {Step{0, 1}, Step{1, -1}, Step{1, 0}, Step{1, 1}}) {
      const Cell next{cell.row + step.rows, cell.column + step.columns};
      if (!board.contains(next)) continue;
      const int a = board.code(cell) - Board::first_label;
      const int b = board.code(next) - Board::first_label;
      if (a < 0 || b < 0 || a == b) continue;
      contacts[a][b] = contacts[b][a] =
          std::max(contacts[a][b], step.rows * step.columns == 0 ? edge_contact : corner_contact);
    }
  });
  return contacts;
}

/// By name, so that a label keeps its tint when the board is edited. The first letters have their
/// own.
std::vector<Colour> tints_by_name(std::span<const std::string> labels) {
  const auto has_own = [](const std::string& name) {
    return name.size() == 1 && name[0] >= 'A' && name[0] - 'A' < std::ssize(palette::tints);
  };
  const bool all_have_own = std::ranges::all_of(labels, has_own);
  std::vector<Colour> tints;
  tints.reserve(labels.size());
  for (const std::string& name : labels) {
    const auto rank =
        std::ranges::count_if(labels, [&](const auto& other) { return other < name; });
    tints.push_back(palette::tints[all_have_own ? name[0] - 'A' : rank]);
  }
  return tints;
}

}  // namespace

std::vector<Colour> tints_of(const Board& board) {
  const std::size_t labels = board.labels().size();
  if (labels <= palette::tints.size()) return tints_by_name(board.labels());
  const std::vector<std::vector<int>> contacts = contacts_of(board);
  std::vector<std::size_t> order(labels);
  std::iota(order.begin(), order.end(), 0);
  std::vector<int> degrees;
  degrees.reserve(contacts.size());
  for (const std::vector<int>& row : contacts)
    degrees.push_back(std::reduce(row.begin(), row.end()));
  for (auto end = order.end(); end != order.begin(); --end) {
    std::iter_swap(end - 1,
                   std::ranges::min_element(order.begin(), end, {},
                                            [&](std::size_t label) { return degrees[label]; }));
    for (std::size_t label = 0; label < labels; ++label) degrees[label] -= contacts[label][end[-1]];
  }
  std::vector<Colour> tints(labels);
  std::vector<std::array<int, palette::tints.size()>> costs(labels);
  for (const std::size_t label : order) {
    const auto tint = std::ranges::min_element(costs[label]) - costs[label].begin();
    tints[label] = palette::tints[tint];
    for (std::size_t other = 0; other < labels; ++other)
      costs[other][tint] += contacts[label][other];
  }
  return tints;
}

}  // namespace gridpick::render
