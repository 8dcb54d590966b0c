#pragma once

#include <cstddef>
#include <cstdint>

#include "rules/graph.hpp"
#include "support/buffer.hpp"

namespace gridpick::matching {

/// Maximum matching in a dense bipartite graph. The left vertices come first, and each has a row
/// with a bit for every right one.
class BitRows {
 public:
  BitRows(Vertex lefts, Vertex rights, Run& run);

  /// `right` counts from the first right vertex.
  void add_edge(Vertex left, Vertex right) {
    rows_[left * words_ + right / 64] |= std::uint64_t{1} << right % 64;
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
  Buffer<std::size_t> free_from_;  // The earlier words of each row hold nothing free.
  Buffer<Visit> path_;
  Run& run_;
  Pacer pacer_;
};

}  // namespace gridpick::matching
