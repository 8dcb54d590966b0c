// A heuristic for large regions under label quotas. A region grows from one cell by the cheapest
// path to a cell that it wants: first the labels that it lacks, then those that it may take freely,
// then any that there is room for. It is connected all along, and the last stage of it that met the
// quotas is kept.
#pragma once

#include <cstdint>
#include <span>

#include "engines/optimise/incumbent.hpp"
#include "graph/groups.hpp"
#include "model/board_graph.hpp"
#include "model/model.hpp"
#include "model/tally.hpp"
#include "support/random.hpp"

namespace gridpick::local {

class RegionGrowth {
 public:
  /// `clusters` are the connected sets of cells whose codes is_free().
  RegionGrowth(const Model& model, const Groups& clusters, std::uint64_t seed, Run& run);

  /// Whether no quota stands against taking more cells of a code.
  [[nodiscard]] static bool is_free(const Sums& sums, Board::Code code);

  /// Grows one region within a component and offers it. Returns the work done. The first attempt
  /// starts in the largest cluster, and the others anywhere.
  std::int64_t grow(std::span<const CellId> component, bool first_attempt, Incumbent& incumbent);

 private:
  enum class Stage : std::uint8_t { lacking, free, any };

  struct Node {
    std::uint32_t visit = 0;  // The distance and the parent are of this spread.
    std::uint32_t distance = 0;
    CellId parent = 0;
    std::uint32_t cluster_size = 0;
    bool inside = false;
  };
  struct Entry {
    std::uint64_t key;
    CellId cell;
    friend bool operator<(const Entry& a, const Entry& b) {
      return a.key != b.key ? a.key > b.key : a.cell > b.cell;
    }
  };

  [[nodiscard]] bool wants(const Tally& tally, CellId cell) const;
  void spread(Tally& tally);
  void reach_from(CellId cell, const Tally& tally);
  void join_path(CellId end, Tally& tally);
  void join(CellId cell, Tally& tally);

  const Model& model_;
  BoardGraph graph_;
  std::array<bool, 256> is_free_{};
  Buffer<Node> nodes_;
  Buffer<Entry> heap_;
  Buffer<CellId> region_;
  Buffer<CellId> path_;
  std::size_t allowed_length_ = 0;
  Stage stage_ = Stage::lacking;
  std::uint32_t visit_ = 0;
  std::uint64_t noise_ = 0;
  std::int64_t work_ = 0;
  Random random_;
  Pacer pacer_;
};

}  // namespace gridpick::local
