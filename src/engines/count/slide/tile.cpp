#include "engines/count/slide/tile.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace gridpick::slide {
namespace {

/// A bit for each of 64 codes that passes the test.
template <class Test>
Word pack(const std::array<Board::Code, word_bits>& codes, const Test& test) {
  static_assert(std::endian::native == std::endian::little);
  constexpr Word gathers_low_bits = 0x0102040810204080;  // Of eight bytes, into the top one.
  std::array<std::uint8_t, word_bits> flags{};
  for (std::size_t i = 0; i < word_bits; ++i) flags[i] = test(codes[i]) ? 1 : 0;
  Word bits = 0;
  for (std::size_t i = 0; i < word_bits; i += 8) {
    Word eight = 0;
    std::memcpy(&eight, &flags[i], sizeof eight);
    bits |= (eight * gathers_low_bits >> 56) << i;
  }
  return bits;
}

}  // namespace

std::vector<Chain> chains_for(const Sums& sums) {
  std::vector<Chain> chains;
  for (const Sum& sum : sums.others) {
    if (sum.counts_label()) chains.push_back({sum.terms.label, 1, sum.bound});
  }
  const std::optional<Board::Code> majority = sums.majority();
  if (majority && sums.size.min < sums.size.max) {
    chains.push_back({*majority, 2, {.min = sums.size.max + 1}});
  } else if (majority) {
    auto same = std::ranges::find(chains, *majority, &Chain::code);
    if (same == chains.end()) same = chains.insert(same, {*majority, 1, {}});
    same->good.min = std::max(same->good.min, sums.size.max / 2 + 1);
  }
  if (chains.empty()) chains.emplace_back();
  return chains;
}

Planes::Planes(std::span<const Board::Code> strip, std::span<const Chain> chains, Run& run)
    : words_((strip.size() + word_bits - 1) / word_bits), bits_(run, (1 + chains.size()) * words_) {
  Pacer pacer(run);
  for (std::size_t word = 0; word < words_; ++word) {
    pacer.tick(static_cast<std::int64_t>(chains.size()));
    std::array<Board::Code, word_bits> codes{};
    const std::size_t start = word * word_bits;
    std::copy_n(&strip[start], std::min(word_bits, strip.size() - start), codes.begin());
    bits_[word] = pack(codes, [](Board::Code code) { return code >= Board::open; });
    for (std::size_t i = 0; i < chains.size(); ++i) {
      const Board::Code label = chains[i].code;
      bits_[(1 + i) * words_ + word] =
          chains[i].step == 0 ? 0 : pack(codes, [&](Board::Code code) { return code == label; });
    }
  }
}

void Planes::read(std::size_t plane, std::size_t first_bit, std::span<Word> out) const {
  const Word* bits = bits_.data() + plane * words_;
  const std::size_t first = first_bit / word_bits;
  const std::size_t shift = first_bit % word_bits;
  const auto joined = [shift](Word low, Word high) {
    return low >> shift | high << 1 << (word_bits - 1 - shift);
  };
  const std::size_t whole = first < words_ ? std::min(out.size(), words_ - first - 1) : 0;
  for (std::size_t i = 0; i < whole; ++i) out[i] = joined(bits[first + i], bits[first + i + 1]);
  for (std::size_t i = whole; i < out.size(); ++i) {
    out[i] = first + i < words_ ? joined(bits[first + i], 0) : 0;
  }
}

Tile::Tile(const Window& window, std::span<const Chain> chains, std::size_t words, Run& run)
    : window_(window),
      chains_(chains),
      kernels_(slide::kernels(run.use_avx2())),
      size_(window.size()),
      words_(words),
      // The extra cache line keeps the slots from crowding into a few sets of the cache.
      slot_stride_(2 * chains.size() * words + 2 * vector_words),
      cells_(run, window.slots().size() * slot_stride_),
      masks_(run),
      scratch_(run, words) {
  std::size_t start = 0;
  for (std::size_t size = 0; size <= size_; ++size) {
    for (const Chain& chain : chains) {
      mask_starts_.push_back(start);
      start += chain.masks(size_ - size) * words;
    }
  }
  masks_.resize(start);
}

void Tile::load(const Planes& planes, const LaneSet& lanes, std::size_t first_lane) {
  for (std::size_t slot = 0; slot < window_.slots().size(); ++slot) {
    const std::size_t first_bit = first_lane + window_.slots()[slot].offset;
    planes.read(0, first_bit, scratch_);
    for (std::size_t chain = 0; chain < chains_.size(); ++chain) {
      Word* other = cells_.data() + slot * slot_stride_ + 2 * chain * words_;
      const std::span<Word> labelled(other + words_, words_);
      planes.read(1 + chain, first_bit, labelled);
      for (std::size_t i = 0; i < labelled.size(); ++i) other[i] = scratch_[i] & ~labelled[i];
    }
  }
  load_lanes(lanes, first_lane);
}

void Tile::load_lanes(const LaneSet& lanes, std::size_t first_lane) {
  const std::size_t count = std::min(words_ * word_bits, lanes.end - first_lane);
  scratch_.assign(words_, 0);
  for (std::size_t lane = 0; lane < count;) {
    const std::size_t column = (first_lane + lane) % lanes.stride;
    if (column >= lanes.width) {
      lane += lanes.stride - column;
      continue;
    }
    const std::size_t bits =
        std::min({lanes.width - column, count - lane, word_bits - lane % word_bits});
    scratch_[lane / word_bits] |= ~Word{0} >> (word_bits - bits) << lane % word_bits;
    lane += bits;
  }
  for (std::size_t chain = 0; chain < chains_.size(); ++chain) {
    for (std::size_t mask = 0; mask < chains_[chain].masks(size_); ++mask) {
      Word* out = masks_of(0, chain) + mask * words_;
      if (chains_[chain].good.contains(static_cast<std::int64_t>(mask))) {
        std::ranges::copy(scratch_, out);
      } else {
        std::fill_n(out, words_, 0);
      }
    }
  }
}

const Word* Tile::accepted(std::size_t size) {
  const auto present = [&](std::size_t chain) {
    return masks_of(size, chain) + chains_[chain].present(size_ - size) * words_;
  };
  const Word* lanes = present(0);
  for (std::size_t chain = 1; chain < chains_.size(); ++chain) {
    kernels_.intersect(scratch_.data(), lanes, present(chain), words_);
    lanes = scratch_.data();
  }
  return lanes;
}

std::uint64_t Tile::count_leaves_in_turn(std::span<const Slot> slots) {
  std::uint64_t total = 0;
  for (const Slot slot : slots) {
    if (add(size_, slot)) total += count(accepted(size_));
  }
  return total;
}

}  // namespace gridpick::slide
