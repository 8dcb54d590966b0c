#pragma once

#include <gridpick/solve.hpp>
#include <optional>
#include <span>
#include <string>

#include "cli/flags.hpp"
#include "platform/files.hpp"

namespace gridpick::cli {

/// The file that --output names, if it names one. Throws InputError for a name that is not of a CSV
/// file or is of an input, and IoError if the file cannot be made.
[[nodiscard]] std::optional<std::string> table_path_of(const Arguments& arguments);

/// Grids in CSV, with a blank line between them. Any old file stays until commit().
class TableFile {
 public:
  explicit TableFile(const std::string& path) : file_(path) {}

  void add(const Board& board, std::span<const Cell> set);
  void add(const Board& board, const HeatResult& heat);
  void commit() { file_.commit(); }

 private:
  void add_grid(const Board& board, const auto& content);

  AtomicFile file_;
  bool is_empty_ = true;
};

}  // namespace gridpick::cli
