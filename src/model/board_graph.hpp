#pragma once

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "graph/graph.hpp"
#include "model/geometry.hpp"

namespace gridpick {

/// The graph of a whole board, with no edge stored. Its vertices are the ids of all cells.
class BoardGraph {
 public:
  explicit BoardGraph(const Geometry& geometry)
      : geometry_(geometry), columns_(static_cast<Vertex>(geometry.board().columns())) {
    Step reach;
    for (const Step leap : geometry.rule().leaps()) {
      reach = {std::max(reach.rows, leap.rows), std::max(reach.columns, std::abs(leap.columns))};
    }
    const int rows = geometry.board().rows() - 2 * reach.rows;
    const int columns = geometry.board().columns() - 2 * reach.columns;
    if (rows <= 0 || columns <= 0 || !geometry.rule().rides().empty()) return;
    margin_ = static_cast<Vertex>(reach.columns);
    inner_columns_ = static_cast<Vertex>(columns);
    first_inner_ = static_cast<Vertex>(reach.rows) * columns_;
    inner_cells_ = static_cast<Vertex>(rows) * columns_;
    for (const Step leap : geometry.rule().leaps()) {
      offsets_.push_back(geometry.id_of({leap.rows, leap.columns}));
    }
  }

  [[nodiscard]] Vertex size() const { return geometry_.cell_count(); }
  [[nodiscard]] bool has(Vertex cell) const { return geometry_.is_open(cell); }

  /// Visits every neighbour at least once, and perhaps some cells that are not open: a caller that
  /// gives those harmless values saves an unpredictable branch. Returns the number of visits.
  template <class Visit>
  std::size_t for_each_near(Vertex cell, const Visit& visit) const {
    if (cell - first_inner_ < inner_cells_ && cell % columns_ - margin_ < inner_columns_) {
      for (const Vertex offset : offsets_) {
        visit(cell - offset);
        visit(cell + offset);
      }
      return 2 * offsets_.size();
    }
    return visit_by_moves(cell, visit);
  }

 private:
  template <class Visit>
  std::size_t visit_by_moves(Vertex cell, const Visit& visit) const {
    geometry_.for_each_neighbour(cell, visit);
    const auto ray = static_cast<std::size_t>(geometry_.board().rows()) + columns_;
    return 2 * geometry_.rule().leaps().size() + ray * geometry_.rule().rides().size();
  }

  const Geometry& geometry_;
  Vertex columns_;
  // No leap leaves the board from an inner cell, so there a leap just adds an offset to the id.
  Vertex margin_ = 0;
  Vertex inner_columns_ = 0;
  Vertex first_inner_ = 0;
  Vertex inner_cells_ = 0;
  std::vector<Vertex> offsets_;
};

/// A stored graph, with the interface of BoardGraph.
class StoredGraph {
 public:
  explicit StoredGraph(const Graph& graph) : graph_(graph) {}

  [[nodiscard]] Vertex size() const { return graph_.size(); }
  [[nodiscard]] static bool has(Vertex /*vertex*/) { return true; }

  template <class Visit>
  std::size_t for_each_near(Vertex vertex, const Visit& visit) const {
    for (const Vertex other : graph_.neighbours(vertex)) visit(other);
    return graph_.neighbours(vertex).size();
  }

 private:
  const Graph& graph_;
};

}  // namespace gridpick
