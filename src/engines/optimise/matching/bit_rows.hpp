#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>

#include "graph/graph.hpp"
#include "support/buffer.hpp"

namespace gridpick::matching {

/// Maximum matching in a dense bipartite graph. The left vertices come first, and each has a row
/// with a bit for every right one.
class BitRows {
 public:
  /// Gives the first right vertex that a left one may be joined to, and one past the last. Here and
  /// in add_edges(), right vertices count from 0.
  using Reach = std::function<std::pair<Vertex, Vertex>(Vertex left)>;

  BitRows(Vertex lefts, Vertex rights, const Reach& reach, Run& run);

  /// Joins `left` to `right + i` for each bit i.
  void add_edges(Vertex left, Vertex right, std::uint64_t bits) {
    const std::size_t word = extents_[left].origin + right / 64;
    const std::uint64_t carried = bits >> 1 >> (63 - right % 64);
    rows_[word] |= bits << right % 64;
    if (carried != 0) rows_[word + 1] |= carried;
  }

  /// These are as in PushRelabel.
  void maximise();
  [[nodiscard]] bool is_matched(Vertex v) const { return mate_[v] != nobody_; }
  [[nodiscard]] Vertex mate(Vertex v) const { return mate_[v]; }
  [[nodiscard]] bool in_cover(Vertex v) const;

 private:
  struct Visit {
    Vertex left;
    std::size_t word;  ///< The earlier words of its row hold nothing unseen.
  };

  /// The words of a row that are worth reading.
  struct Extent {
    std::size_t origin;  ///< Where its word 0 would be stored, modulo 2^64.
    std::size_t first;
    std::size_t first_free;  ///< The earlier words hold nothing free.
    std::size_t end;
  };

  bool augment_from(Vertex root);
  Vertex first_in(const Buffer<std::uint64_t>& wanted, Vertex left, std::size_t& word);
  [[nodiscard]] bool was_seen(Vertex right) const;

  Vertex lefts_;
  Vertex nobody_;
  std::size_t words_;
  Buffer<std::uint64_t> rows_;
  Buffer<std::uint64_t> free_;
  Buffer<std::uint64_t> unseen_;
  Buffer<Vertex> mate_;
  Buffer<Extent> extents_;
  Buffer<Visit> path_;
  Run& run_;
  Pacer pacer_;
};

}  // namespace gridpick::matching
