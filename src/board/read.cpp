// The text streams through once: `Lines` decodes it, `survey` finds its form from the first lines,
// and a reader for that form feeds the `Builder`. Plain rows go to a kernel without being split.
#include <gridpick/read.hpp>
#include <utility>

#include "board/reading.hpp"
#include "board/survey.hpp"

namespace gridpick {
namespace {

std::vector<Board> read_all(const TextStream& stream, const ReadOptions& options, bool is_batch) {
  using namespace reading;
  Reading reading(stream, options, is_batch);
  if (!is_batch && stream.size > Lines::max_board_bytes) {
    reading.lines.fail({}, too_much_text_message());
  }
  const Layout layout = survey(reading.lines, reading.syntax, is_batch);
  if (layout == Layout::rows) {
    read_rows(reading);
  } else {
    read_lists(reading, layout == Layout::nested_lists);
  }
  return std::move(reading.boards);
}

TextStream stream_of(std::string_view text) {
  return {[text](std::span<char> buffer) mutable {
            const std::size_t size = text.copy(buffer.data(), buffer.size());
            text.remove_prefix(size);
            return size;
          },
          text.size()};
}

}  // namespace

Board read_board(const TextStream& stream, const ReadOptions& options) {
  return std::move(read_all(stream, options, false).front());
}

Board read_board(std::string_view text, const ReadOptions& options) {
  return read_board(stream_of(text), options);
}

std::vector<Board> read_boards(const TextStream& stream, const ReadOptions& options) {
  return read_all(stream, options, true);
}

std::vector<Board> read_boards(std::string_view text, const ReadOptions& options) {
  return read_boards(stream_of(text), options);
}

}  // namespace gridpick
