// First each source part files its successors' keys by the part that they belong to. Then each
// target part numbers the keys that were filed for it.
#include "engines/count/sweep/expansion.hpp"

#include <array>
#include <numeric>

namespace gridpick::sweep {
namespace {

constexpr std::size_t batch_states = 256;

/// The keys of a lane's newest edges, which do not have their `to` yet.
struct alignas(64) Outbox {
  Buffer<Word> keys;
  std::size_t first_edge;
};

class PartExpander {
 public:
  PartExpander(const Automaton& automaton, const Layer& layer, std::size_t part, Link& link,
               std::span<Outbox> outboxes, Run& run)
      : automaton_(automaton),
        layer_(layer),
        part_(part),
        words_(automaton.words()),
        lanes_(std::span(link.lanes).subspan(part * link.to_parts, link.to_parts)),
        outboxes_(outboxes),
        expanded_(link.expanded.empty() ? nullptr : &link.expanded[part]),
        run_(run),
        batch_(std::min(batch_states, layer.size_of(part))),
        scratch_(run, 3 * batch_ * words_) {}

  void run() {
    const std::size_t size = layer_.size_of(part_);
    const std::size_t known = expanded_ != nullptr ? expanded_->size() : 0;
    if (expanded_ != nullptr && known < size) {
      expanded_->resize(size);
      std::fill(expanded_->begin() + known, expanded_->end(), 0);
    }
    const std::size_t expected = 2 * (size - std::min(size, known)) / lanes_.size() + 2 * batch_;
    for (std::size_t to = 0; to < lanes_.size(); ++to) {
      lanes_[to].edges.reserve(lanes_[to].edges.size() + expected);
      outboxes_[to].keys.reserve(expected * words_);
    }
    Pacer pacer(run_, 1 << 6);
    // Without windows every state is live, so all the known ones were expanded.
    for (std::size_t first = layer_.windows.empty() ? known : 0; first < size; first += batch_) {
      pacer.tick();
      expand_batch(first, std::min(first + batch_, size));
    }
  }

 private:
  void expand_batch(std::size_t first, std::size_t end) {
    std::size_t count = 0;
    const std::size_t start = layer_.starts[part_];
    const bool wants_all = layer_.windows.empty();
    if (wants_all) {
      count = end - first;
      std::iota(sources_.begin(), sources_.begin() + count, static_cast<std::uint32_t>(first));
    }
    for (std::size_t state = first; !wants_all && state < end; ++state) {
      bool wanted = !layer_.windows[start + state].empty();
      if (expanded_ != nullptr) {
        wanted &= (*expanded_)[state] == 0;
        (*expanded_)[state] |= wanted ? 1 : 0;
      }
      sources_[count] = static_cast<std::uint32_t>(state);
      count += wanted ? 1 : 0;
    }
    if (count == 0) return;

    const KeySet& set = (*layer_.key_parts)[part_];
    Word* const skipped = scratch_.data();
    Word* const taken = skipped + batch_ * words_;
    Word* const gathered = taken + batch_ * words_;
    const bool has_gaps = count < end - first;
    for (std::size_t index = 0; has_gaps && index < count; ++index) {
      const Word* key = set.key(sources_[index]);
      for (std::size_t word = 0; word < words_; ++word) gathered[index * words_ + word] = key[word];
    }
    const Batch batch{count,   words_, has_gaps ? gathered : set.key(first),
                      skipped, taken,  exits_.data()};
    automaton_.expand(layer_.step, batch);
    if (words_ == 1) {
      lanes_.size() == 1 ? file<1, false>(batch) : file<1, true>(batch);
    } else {
      lanes_.size() == 1 ? file<0, false>(batch) : file<0, true>(batch);
    }
  }

  /// Every successor is written, and kept only if it exists: a branch on that would be
  /// mispredicted.
  template <std::size_t fixed_words, bool many_parts>
  void file(const Batch& batch) {
    const std::size_t words = fixed_words != 0 ? fixed_words : words_;
    const std::size_t parts = many_parts ? lanes_.size() : 1;
    constexpr std::size_t slots = many_parts ? most_parts : 1;
    std::array<Edge*, slots> edges;
    std::array<Word*, slots> keys;
    std::array<std::size_t, slots> filed;
    for (std::size_t to = 0; to < parts; ++to) {
      filed[to] = lanes_[to].edges.size() - outboxes_[to].first_edge;
      lanes_[to].edges.resize(lanes_[to].edges.size() + 2 * batch.size);
      outboxes_[to].keys.resize((filed[to] + 2 * batch.size) * words);
      edges[to] = lanes_[to].edges.data() + outboxes_[to].first_edge;
      keys[to] = outboxes_[to].keys.data();
    }
    const auto [size, stride, sources, skipped, taken, exits] = batch;
    for (std::size_t index = 0; index < size; ++index) {
#pragma GCC unroll 2
      for (std::uint32_t takes = 0; takes < 2; ++takes) {
        const Word* key = (takes != 0 ? taken : skipped) + index * words;
        const std::size_t to = many_parts ? (hash_key(key, words) >> 16 & 0xFFFF) * parts >> 16 : 0;
        const std::size_t place = filed[to];
        edges[to][place].source = 2 * sources_[index] + takes;
        for (std::size_t word = 0; word < words; ++word) keys[to][place * words + word] = key[word];
        filed[to] = place + (exits[index] >> takes & 1);
      }
    }
    for (std::size_t to = 0; to < parts; ++to) {
      lanes_[to].edges.resize(outboxes_[to].first_edge + filed[to]);
      outboxes_[to].keys.resize(filed[to] * words);
    }
  }

  const Automaton& automaton_;
  const Layer& layer_;
  std::size_t part_;
  std::size_t words_;
  std::span<Lane> lanes_;
  std::span<Outbox> outboxes_;
  Buffer<std::uint8_t>* expanded_;
  Run& run_;
  std::size_t batch_;
  Buffer<Word> scratch_;
  std::array<std::uint32_t, batch_states> sources_;
  std::array<std::uint8_t, batch_states> exits_;
};

}  // namespace

std::shared_ptr<KeyParts> make_key_parts(std::size_t parts, std::size_t words, Run& run) {
  auto key_parts = std::make_shared<KeyParts>();
  key_parts->reserve(parts);
  for (std::size_t part = 0; part < parts; ++part) key_parts->emplace_back(run, words);
  return key_parts;
}

std::shared_ptr<Link> make_link(std::size_t from_parts, std::size_t to_parts, bool is_shared,
                                Run& run) {
  auto link = std::make_shared<Link>();
  link->to_parts = to_parts;
  link->lanes.reserve(from_parts * to_parts);
  for (std::size_t lane = 0; lane < from_parts * to_parts; ++lane)
    link->lanes.push_back({Buffer<Edge>(run)});
  for (std::size_t part = 0; is_shared && part < from_parts; ++part)
    link->expanded.emplace_back(run);
  return link;
}

void expand(const Automaton& automaton, const Layer& layer, KeyParts& key_parts, Link& link,
            Team& team, Run& run) {
  const std::size_t parts = key_parts.size();
  std::vector<Outbox> outboxes;
  outboxes.reserve(link.lanes.size());
  for (const Lane& lane : link.lanes) outboxes.push_back({Buffer<Word>(run), lane.edges.size()});

  team.for_each(layer.parts(), [&](std::size_t part, unsigned) {
    PartExpander(automaton, layer, part, link, std::span(outboxes).subspan(part * parts, parts),
                 run)
        .run();
  });
  team.for_each(parts, [&](std::size_t part, unsigned) {
    std::size_t arriving = 0;
    for (std::size_t lane = part; lane < outboxes.size(); lane += parts) {
      arriving += link.lanes[lane].edges.size() - outboxes[lane].first_edge;
    }
    if (key_parts[part].size() == 0)
      key_parts[part].expect(std::min(arriving, layer.size() * 3 / 2 / parts + batch_states));
    const std::size_t turns = turns_for(arriving, layer.parts());
    for (std::size_t turn = 0; turn < turns; ++turn) {
      run.poll();
      for (std::size_t lane = part; lane < outboxes.size(); lane += parts) {
        const auto fresh = std::span(link.lanes[lane].edges).subspan(outboxes[lane].first_edge);
        const std::span<Edge> some = slice(fresh, turn, turns);
        key_parts[part].number(
            outboxes[lane].keys.data() + (some.data() - fresh.data()) * automaton.words(), some);
      }
    }
    for (std::size_t lane = part; lane < outboxes.size(); lane += parts)
      outboxes[lane].keys.release();
  });
}

}  // namespace gridpick::sweep
