#include "engines/count/series/monomials.hpp"

#include <algorithm>
#include <set>

namespace gridpick::series {
namespace {

constexpr std::size_t most_monomials = 500;
constexpr std::size_t most_kinds = 32;

Exponents times(Exponents a, const Exponents& b) {
  std::ranges::transform(a, b, a.begin(), std::plus());
  return a;
}

}  // namespace

std::optional<Monomials> Monomials::of(const Instance& instance, const Run& run) {
  Monomials monomials;
  if (instance.sums().others.size() > most_kinds) return std::nullopt;
  const std::vector<Exponents> kinds = monomials.find_kinds(instance, run);
  if (kinds.size() > most_kinds ||
      !monomials.find_monomials(kinds, static_cast<int>(instance.sizes().max)))
    return std::nullopt;
  for (const Exponents& kind : kinds) {
    run.poll();
    monomials.add_kind(kind);
  }
  return monomials;
}

std::vector<Exponents> Monomials::find_kinds(const Instance& instance, const Run& run) {
  const std::vector<Sum>& sums = instance.sums().others;
  std::vector<Exponents> kinds{Exponents(1 + sums.size())};
  if (sums.empty() && !instance.has_orbits()) {
    if (instance.sizes().max > 0) kinds.push_back({1});
    kind_by_code_[1].fill(static_cast<Kind>(kinds.size() - 1));
    return kinds;
  }
  Pacer pacer(run);
  for (Vertex item = 0; item < instance.item_count() && kinds.size() <= most_kinds; ++item) {
    pacer.tick();
    const int size = instance.orbit_size(item);
    Kind& kind = kind_by_code_[size][instance.code(item)];
    if (kind != 0 || size > instance.sizes().max) continue;
    Exponents own{size};
    for (const Sum& sum : sums) own.push_back(instance.coefficient(sum.terms, item));
    kind = static_cast<Kind>(std::ranges::find(kinds, own) - kinds.begin());
    if (kind == kinds.size()) kinds.push_back(std::move(own));
  }
  return kinds;
}

bool Monomials::find_monomials(std::span<const Exponents> kinds, int most_size) {
  std::set<Exponents> found{kinds[0]};
  // A product sorts after its factors, so the loop comes to it.
  for (const Exponents& monomial : found) {
    if (found.size() > most_monomials) return false;
    for (const Exponents& kind : kinds) {
      if (monomial[0] + kind[0] <= most_size) found.insert(times(monomial, kind));
    }
  }
  exponents_.assign(found.begin(), found.end());
  for (int size = 0; size <= most_size; ++size) ends_.push_back(index_of({size + 1}));
  return true;
}

void Monomials::add_kind(const Exponents& own) {
  KindInfo kind{static_cast<int>(own[0]), index_of(own)};
  for (std::size_t first = 0; first < count_up_to(most_size() - kind.size); ++first) {
    const Exponents both = times(exponents_[first], own);
    const std::size_t end = count_up_to(most_size() - static_cast<int>(both[0]));
    for (std::size_t second = 0; second < end; ++second) {
      kind.products.push_back(
          {static_cast<std::uint16_t>(index_of(times(both, exponents_[second]))),
           static_cast<std::uint16_t>(first), static_cast<std::uint16_t>(second)});
    }
  }
  std::ranges::sort(kind.products, {}, &Product::target);
  for (const std::size_t end : ends_) {
    const auto past = std::ranges::lower_bound(kind.products, end, {}, &Product::target);
    kind.product_ends.push_back(past - kind.products.begin());
  }
  kinds_.push_back(std::move(kind));
}

std::size_t Monomials::index_of(const Exponents& exponents) const {
  return std::ranges::lower_bound(exponents_, exponents) - exponents_.begin();
}

}  // namespace gridpick::series
