#include "engines/count/sweep/key_set.hpp"

#include <algorithm>
#include <array>

namespace gridpick::sweep {
namespace {

constexpr std::size_t chunk = 128;
/// An edge keeps a bit of its source for the choice.
constexpr std::size_t most_keys = std::size_t{1} << 30;
/// A collision is a mispredicted branch, so small sets, which stay in cache, are kept emptier.
std::size_t slots_for(std::size_t keys) { return keys * (keys < (1 << 15) ? 8 : 3) + 16; }

std::size_t home(Word hash, std::size_t slots) { return (hash >> 32) * slots >> 32; }

}  // namespace

void KeySet::expect(std::size_t keys) {
  keys = std::min(keys, most_keys);
  keys_.reserve((keys + keys / 4) * words_);
  if (slots_.size() < 2 * keys) rehash(slots_for(keys));
}

void KeySet::rehash(std::size_t slots) {
  Buffer<std::uint32_t> larger(*run_, slots, 0);
  Pacer pacer(*run_);
  for (std::size_t number = 0, count = size(); number < count; ++number) {
    pacer.tick();
    std::size_t slot = home(hash_key(key(number), words_), slots);
    while (larger[slot] != 0) slot = slot + 1 == slots ? 0 : slot + 1;
    larger[slot] = static_cast<std::uint32_t>(number + 1);
  }
  slots_ = std::move(larger);
}

void KeySet::append(const Word* key) {
  if (size() >= most_keys) throw run_->out_of_memory(1e11);
  for (std::size_t word = 0; word < words_; ++word) keys_.push_back(key[word]);
}

void KeySet::number(const Word* keys, std::span<Edge> edges) {
  Pacer pacer(*run_, 1 << 8);
  for (std::size_t first = 0; first < edges.size(); first += chunk) {
    pacer.tick();
    const std::span<Edge> some = edges.subspan(first, std::min(chunk, edges.size() - first));
    const std::size_t most = size() + some.size();
    if (most > most_keys) throw run_->out_of_memory(1e11);
    if (2 * most > slots_.size()) rehash(slots_for(std::min(most + most / 2, most_keys)));
    if (words_ == 1) {
      number_chunk<1>(keys + first, some);
    } else if (words_ == 2) {
      number_chunk<2>(keys + first * 2, some);
    } else {
      number_chunk<0>(keys + first * words_, some);
    }
  }
}

template <std::size_t fixed_words>
void KeySet::number_chunk(const Word* keys, std::span<Edge> edges) {
  const std::size_t words = fixed_words != 0 ? fixed_words : words_;
  auto count = static_cast<std::uint32_t>(size());
  keys_.resize((count + edges.size()) * words);
  Word* const known = keys_.data();
  std::uint32_t* const slots = slots_.data();
  const std::size_t slot_count = slots_.size();

  std::array<std::uint32_t, chunk> homes;
  for (std::size_t edge = 0; edge < edges.size(); ++edge) {
    homes[edge] =
        static_cast<std::uint32_t>(home(hash_key(keys + edge * words, words), slot_count));
    __builtin_prefetch(slots + homes[edge]);
  }
  if (slot_count > 1 << 18) {
    for (std::size_t edge = 0; edge < edges.size(); ++edge)
      __builtin_prefetch(known + slots[homes[edge]] * words);
  }
  for (std::size_t edge = 0; edge < edges.size(); ++edge) {
    // The key is stored as if it were new, so that an empty slot and a match take the same path:
    // which of the two comes next cannot be predicted.
    const Word* key = keys + edge * words;
    for (std::size_t word = 0; word < words; ++word) known[count * words + word] = key[word];
    for (std::size_t slot = homes[edge];; slot = slot + 1 == slot_count ? 0 : slot + 1) {
      const std::uint32_t is_new = slots[slot] == 0 ? 1 : 0;
      const std::uint32_t number = slots[slot] - 1 + ((count + 1) & -is_new);
      Word differences = 0;
      for (std::size_t word = 0; word < words; ++word)
        differences |= known[number * words + word] ^ key[word];
      if (differences != 0) [[unlikely]]
        continue;
      slots[slot] = number + 1;
      edges[edge].to = number;
      count += is_new;
      break;
    }
  }
  keys_.resize(count * words);
}

}  // namespace gridpick::sweep
