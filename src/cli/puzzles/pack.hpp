#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "output/render/render.hpp"

namespace gridpick::cli {

/// Keeps boards until they can all go on one sheet.
class Pack {
 public:
  struct Entry {
    Problem problem;
    std::optional<Puzzle> puzzle;
    std::string heading;
    std::optional<std::vector<Cell>> set{};

    [[nodiscard]] render::Figure figure() const {
      return render::board_figure(problem, set ? &*set : nullptr, puzzle);
    }
  };

  void add(Entry entry) { entries_.push_back(std::move(entry)); }

  void write(const render::Style& style, const std::string& path) const {
    std::vector<render::Figure> figures;
    for (const Entry& entry : entries_) {
      figures.push_back(render::styled(entry.figure(), style, entry.puzzle));
      figures.back().title = entry.heading;
    }
    if (!figures.empty()) render::write_pack(figures, path);
  }

 private:
  std::deque<Entry> entries_;
};

}  // namespace gridpick::cli
