#include "cli/questions/table_file.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <utility>

#include "cli/questions/boards.hpp"
#include "output/csv.hpp"
#include "text/text.hpp"

namespace gridpick::cli {

std::optional<std::string> table_path_of(const Arguments& arguments) {
  std::optional<std::string> path = arguments.text("--output");
  if (!path) return path;
  if (!fold_case(*path).ends_with(".csv")) {
    throw InputError(fmt::format("--output takes a name that ends in .csv, not {}; --picture draws",
                                 in_quotes(*path)));
  }
  for (const auto& input : {std::optional(board_path(arguments)), arguments.text("--values"),
                            arguments.text("--costs"), arguments.text("--solution")}) {
    std::error_code is_absent;
    if (input && std::filesystem::equivalent(*input, *path, is_absent)) {
      throw InputError(fmt::format("--output would overwrite the input {}; name another file",
                                   in_quotes(*input)));
    }
  }
  const AtomicFile trial(*path);
  return path;
}

void TableFile::add_grid(const Board& board, const auto& content) {
  if (!std::exchange(is_empty_, false)) file_.write("\n");
  output::write_csv([this](std::string_view text) { file_.write(text); }, board, content);
}

void TableFile::add(const Board& board, std::span<const Cell> set) { add_grid(board, set); }

void TableFile::add(const Board& board, const HeatResult& heat) { add_grid(board, heat); }

}  // namespace gridpick::cli
