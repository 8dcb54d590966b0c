#include "engines/optimise/reduce/editable_graph.hpp"

namespace gridpick::reduce {
namespace {

constexpr std::int64_t bytes_per_vertex = 80;  // With the allocator's share, and room to grow.
constexpr std::int64_t bytes_per_edge = 12;

}  // namespace

EditableGraph::EditableGraph(const Graph& graph, Run& run)
    : memory_(run, 0), vertices_(graph.size()), edges_(std::int64_t(graph.edge_count())) {
  charged_ = vertices_ * bytes_per_vertex + edges_ * bytes_per_edge;
  memory_.add(charged_);
  present_.assign(graph.size(), 1);
  lists_.reserve(graph.size() + graph.size() / 2);
  Pacer pacer(run);
  for (Vertex v = 0; v < graph.size(); ++v) {
    lists_.emplace_back(graph.neighbours(v).begin(), graph.neighbours(v).end());
    pacer.tick(1 + std::ssize(lists_.back()));
  }
}

void EditableGraph::remove(Vertex v) {
  unlink(v);
  if (in_trial_) {
    changed_.push_back(v);
  } else {
    std::vector<Vertex>().swap(lists_[v]);
  }
}

void EditableGraph::add(std::span<const Vertex> neighbours) {
  const std::int64_t needed = end() * bytes_per_vertex + edges_ * bytes_per_edge;
  if (needed > charged_) {
    memory_.add(needed + needed / 16 - charged_);
    charged_ = needed + needed / 16;
  }
  if (in_trial_) changed_.push_back(end());
  lists_.emplace_back(neighbours.begin(), neighbours.end());
  present_.push_back(0);
  link(end() - 1);
}

void EditableGraph::end_trial(bool keep) {
  for (; !changed_.empty(); changed_.pop_back()) {
    const Vertex v = changed_.back();
    if (keep) {
      if (!has(v)) std::vector<Vertex>().swap(lists_[v]);
    } else if (has(v)) {
      unlink(v);
      lists_.pop_back();
      present_.pop_back();
    } else {
      link(v);
    }
  }
  in_trial_ = false;
}

void EditableGraph::link(Vertex v) {
  for (const Vertex u : lists_[v]) lists_[u].insert(std::ranges::lower_bound(lists_[u], v), v);
  present_[v] = 1;
  ++vertices_;
  edges_ += std::ssize(lists_[v]);
}

void EditableGraph::unlink(Vertex v) {
  for (const Vertex u : lists_[v]) lists_[u].erase(std::ranges::lower_bound(lists_[u], v));
  present_[v] = 0;
  --vertices_;
  edges_ -= std::ssize(lists_[v]);
}

}  // namespace gridpick::reduce
