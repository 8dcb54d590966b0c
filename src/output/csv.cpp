#include "output/csv.hpp"

#include <string>
#include <vector>

namespace gridpick::output {
namespace {

void write_table(const Sink& sink, const Board& board, const auto& text_at) {
  constexpr std::size_t piece_size = 1 << 16;
  std::string text;
  for (std::size_t cell = 0; cell < board.codes().size(); ++cell) {
    text += text_at(cell);
    text += (cell + 1) % board.columns() == 0 ? '\n' : ',';
    if (text.size() < piece_size) continue;
    sink(text);
    text.clear();
  }
  sink(text);
}

}  // namespace

void write_csv(const Sink& sink, const Board& board, std::span<const Cell> set) {
  std::vector<bool> chosen(board.codes().size());
  for (const Cell cell : set) {
    if (board.contains(cell)) chosen[cell.row * board.columns() + cell.column] = true;
  }
  write_table(sink, board, [&](std::size_t cell) { return chosen[cell] ? '1' : '0'; });
}

void write_csv(const Sink& sink, const Board& board, const HeatResult& result) {
  write_table(sink, board, [&](std::size_t cell) { return result.heat[cell].get_str(); });
}

}  // namespace gridpick::output
