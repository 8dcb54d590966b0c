#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engines/count/search/items.hpp"

namespace gridpick::search {

/// Families of cliques. Each family splits the cells into sets that hold at most one piece, so the
/// cliques of a family that still have a free cell bound the pieces that can be added.
class Cliques {
 public:
  /// A family for each ride. With `cover_leaps`, a piece without rides gets one too, found
  /// greedily.
  Cliques(const Items& items, bool cover_leaps, Run& run);

  [[nodiscard]] std::size_t families() const { return family_starts_.size() - 1; }
  /// The cliques are numbered family by family.
  [[nodiscard]] std::uint32_t first_of(std::size_t family) const { return family_starts_[family]; }
  [[nodiscard]] std::uint32_t size() const { return family_starts_.back(); }

  /// A cell's clique in each family, by its place in Instance::cells().
  [[nodiscard]] std::span<const std::uint32_t> at(std::uint32_t place) const {
    return {by_place_.data() + place * families(), families()};
  }
  /// In increasing order.
  [[nodiscard]] std::span<const Vertex> members(std::uint32_t clique) const {
    return {members_.data() + starts_[clique], starts_[clique + 1] - starts_[clique]};
  }

 private:
  void list_members(const Items& items, Run& run);

  std::vector<std::uint32_t> family_starts_{0};
  Buffer<std::uint32_t> by_place_;
  Buffer<std::size_t> starts_;
  Buffer<Vertex> members_;
};

}  // namespace gridpick::search
