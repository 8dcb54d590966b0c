// The text streams through once: `Lines` decodes it, `survey` finds its form from the first lines,
// and a reader for that form feeds the `Builder`. Plain rows go to a kernel without being split.
#include "board/read.hpp"

#include <utility>

#include "board/decimal.hpp"
#include "board/reading.hpp"
#include "board/survey.hpp"

namespace gridpick {
namespace {

using reading::Content;
using reading::stream_of;

void read_text(reading::Reading& reading) {
  using namespace reading;
  if (!reading.is_batch && reading.text_size > Lines::max_board_bytes) {
    reading.lines.fail({}, too_much_text_message());
  }
  const Layout layout = survey(reading);
  if (layout == Layout::rows) {
    read_rows(reading);
  } else {
    read_lists(reading, layout == Layout::nested_lists);
  }
}

std::vector<Board> read_all(const TextStream& stream, const ReadOptions& options, Content content) {
  reading::Reading reading(stream, options, content);
  read_text(reading);
  return std::move(reading.boards);
}

ValuedBoard read_grid(const TextStream& stream, const ReadOptions& options, const Board* board) {
  reading::Reading reading(stream, options, Content::numbers, board);
  if (board != nullptr) reading.builder.demand_shape_of(*board);
  read_text(reading);
  NumberGrid numbers = reading.numbers->finish(reading.boards.front());
  numbers.margins = reading.margins;
  return {std::move(reading.boards.front()), std::move(numbers)};
}

}  // namespace

TextStream reading::stream_of(std::string_view text) {
  return {[text](std::span<char> buffer) mutable {
            const std::size_t size = text.copy(buffer.data(), buffer.size());
            text.remove_prefix(size);
            return size;
          },
          text.size()};
}

ReadOptions reading::options_for_numbers(ReadOptions options) {
  // Maps mark a lack of data by a number such as -9999. Any other may be the board's symbol.
  const auto may_be_data = [](const std::string& symbol) {
    const std::optional<Decimal> number = read_decimal(symbol);
    return !number || number->units / powers_of_ten[number->places] > -99;
  };
  std::erase_if(options.holes, may_be_data);
  options.open = options.walls = options.labels = {};
  options.blank = ReadOptions::Blank::hole;
  return options;
}

Board read_board(const TextStream& stream, const ReadOptions& options) {
  return std::move(read_all(stream, options, Content::board).front());
}

Board read_board(std::string_view text, const ReadOptions& options) {
  return read_board(stream_of(text), options);
}

std::vector<Board> read_boards(const TextStream& stream, const ReadOptions& options) {
  return read_all(stream, options, Content::boards);
}

std::vector<Board> read_boards(std::string_view text, const ReadOptions& options) {
  return read_boards(stream_of(text), options);
}

NumberGrid read_numbers(const TextStream& stream, const ReadOptions& options, const Board* board) {
  return read_grid(stream, reading::options_for_numbers(options), board).values;
}

NumberGrid read_numbers(std::string_view text, const ReadOptions& options, const Board* board) {
  return read_numbers(stream_of(text), options, board);
}

ValuedBoard read_valued_board(const TextStream& stream, const ReadOptions& options) {
  return read_grid(stream, options, nullptr);
}

}  // namespace gridpick
