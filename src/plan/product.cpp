#include "plan/product.hpp"

#include <algorithm>
#include <vector>

namespace gridpick {

std::uint64_t bytes_of(const SizeCounts& counts) {
  constexpr std::uint64_t bytes_per_entry = 96;
  std::uint64_t bytes = 0;
  for (const auto& [size, count] : counts)
    bytes += bytes_per_entry + sizeof(mp_limb_t) * mpz_size(count.get_mpz_t());
  return bytes;
}

SizeCounts product(const SizeCounts& a, const SizeCounts& b, Range sizes, const mpz_class& modulus,
                   const Run& run) {
  if (a.empty() || b.empty()) return {};
  const std::int64_t least = std::max(sizes.min, a.begin()->first + b.begin()->first);
  const std::int64_t most = std::min(sizes.max, a.rbegin()->first + b.rbegin()->first);
  const auto length = static_cast<std::size_t>(std::max<std::int64_t>(0, most - least + 1));
  // GMP aborts if it is refused memory, so the factors and their product must be seen to fit.
  const std::uint64_t bytes_each = bytes_of(a) / a.size() + bytes_of(b) / b.size();
  const auto bytes = static_cast<double>(bytes_of(a) + bytes_of(b) + length * sizeof(mpz_class) +
                                         std::min(length, a.size() * b.size()) * bytes_each);
  if (!run.has_room(bytes)) throw run.out_of_memory(bytes);
  std::vector<mpz_class> sums(length);
  Pacer pacer(run);
  for (const auto& [size, count] : a) {
    for (auto other = b.lower_bound(least - size); other != b.end() && size + other->first <= most;
         ++other) {
      pacer.tick(static_cast<std::int64_t>(mpz_size(count.get_mpz_t())));
      mpz_addmul(sums[size + other->first - least].get_mpz_t(), count.get_mpz_t(),
                 other->second.get_mpz_t());
    }
  }
  SizeCounts counts;
  for (std::int64_t size = least; size <= most; ++size) {
    mpz_class& sum = sums[size - least];
    shrink(sum, modulus);
    if (sum != 0) counts.emplace_hint(counts.end(), size, std::move(sum));
  }
  return counts;
}

SizeCounts product(std::span<const SizeCounts> factors, Range sizes, const mpz_class& modulus,
                   const Run& run) {
  const SizeCounts one{{0, 1}};
  if (factors.size() <= 1)
    return product(factors.empty() ? one : factors[0], one, sizes, modulus, run);
  const std::size_t half = factors.size() / 2;
  return product(product(factors.first(half), {0, sizes.max}, modulus, run),
                 product(factors.subspan(half), {0, sizes.max}, modulus, run), sizes, modulus, run);
}

}  // namespace gridpick
