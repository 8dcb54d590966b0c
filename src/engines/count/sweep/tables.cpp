#include "engines/count/sweep/tables.hpp"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <utility>

namespace gridpick::sweep {
namespace {

template <class Digit>
class Adder {
 public:
  /// With `replaces`, `to` is taken to hold zeros. With `masked`, only the mask's bits are added.
  /// Half words are added as whole ones: no carry passes between them before an overflow shows.
  template <bool replaces, bool masked>
  GRIDPICK_INLINE void add(Digit* to, const Digit* from, const Digit* mask, std::size_t count) {
    constexpr std::size_t lanes = sizeof(Quad) / sizeof(Digit);
    std::size_t digit = 0;
    for (; digit + lanes <= count; digit += lanes) {
      Quad sum;
      Quad other;
      std::memcpy(&sum, from + digit, sizeof sum);
      if constexpr (masked) {
        std::memcpy(&other, mask + digit, sizeof other);
        sum &= other;
      }
      if constexpr (!replaces) {
        std::memcpy(&other, to + digit, sizeof other);
        sum += other;
      }
      std::memcpy(to + digit, &sum, sizeof sum);
      quads_ |= sum;
    }
    for (; digit < count; ++digit) {
      digits_ |= to[digit] =
          (replaces ? 0 : to[digit]) + (masked ? from[digit] & mask[digit] : from[digit]);
    }
  }

  /// The OR of all the sums.
  [[nodiscard]] GRIDPICK_INLINE Word bits_seen() const {
    const Word words = quads_[0] | quads_[1] | quads_[2] | quads_[3];
    return digits_ | static_cast<Digit>(sizeof(Digit) < sizeof(Word) ? words | words >> 32 : words);
  }

 private:
  using Quad = Word __attribute__((vector_size(32)));

  Quad quads_{};
  Digit digits_ = 0;
};

/// One step's additions, into one part of the target at a time.
struct Flow {
  const Tables& source;
  Tables& target;
  Shift shift;
  /// Rows lie end to end, so a shift to the side would spill into the next row. This mask, over as
  /// many rows as any window has, drops the source's last columns.
  const Numbers& unspilled;
  std::uint8_t* written;  ///< By target state: whether its table holds anything yet.
  const Run& run;

  template <Direction direction, std::size_t fixed_limbs>
  [[nodiscard]] GRIDPICK_INLINE Word add_single_numbers(std::size_t part) const {
    const std::size_t limbs = fixed_limbs != 0 ? fixed_limbs : source.numbers.radix.limbs;
    const Word* from = source.numbers.words.data();
    Word* to = target.numbers.words.data();
    const Layer& layer = *target.layer;
    std::fill_n(to + layer.starts[part] * limbs, layer.size_of(part) * limbs, 0);
    Adder<Word> adder;
    Pacer pacer(run, 1 << 22);
    const auto add_edge = [&](std::size_t a, std::size_t b, bool) GRIDPICK_INLINE_LAMBDA {
      pacer.tick(static_cast<std::int64_t>(limbs));
      adder.add<false, false>(to + b * limbs, from + a * limbs, nullptr, limbs);
    };
    const auto prefetch = [&](std::size_t a, std::size_t b) GRIDPICK_INLINE_LAMBDA {
      __builtin_prefetch(from + a * limbs);
      __builtin_prefetch(to + b * limbs, 1);
    };
    for_each_edge_into<direction, 32>(*source.layer, layer, part, add_edge, prefetch);
    return adder.bits_seen();
  }

  template <Direction direction, class Digit>
  [[nodiscard]] GRIDPICK_INLINE Word add_tables(std::size_t part) const {
    const std::size_t limbs = source.numbers.radix.limbs;
    const std::size_t row_digits = source.columns * limbs;
    const std::size_t sideways = shift.columns * limbs;
    const std::int32_t down = direction == Direction::forward ? shift.rows : -shift.rows;
    const Window* source_windows = source.layer->windows.data();
    const Window* target_windows = target.layer->windows.data();
    const auto table = [&](std::size_t state) GRIDPICK_INLINE_LAMBDA {
      return target.numbers.at<Digit>(0) + target.first_rows[state] * row_digits;
    };
    Adder<Digit> adder;
    const auto* mask = unspilled.at<Digit>(0);
    Pacer pacer(run, 1 << 22);
    const auto add_edge = [&](std::size_t a, std::size_t b, bool takes) GRIDPICK_INLINE_LAMBDA {
      const Window arriving = source_windows[a].shifted(down * static_cast<int>(takes));
      const Window rows = arriving.within(target_windows[b]);
      const std::size_t aside = takes ? sideways : 0;
      if (rows.empty() || aside >= row_digits) return;
      const Digit* from = source.numbers.at<Digit>(0) +
                          (source.first_rows[a] + (rows.low - arriving.low)) * row_digits;
      Digit* to = table(b) + (rows.low - target_windows[b].low) * row_digits;
      const std::size_t count = rows.rows() * row_digits - aside;
      if constexpr (direction == Direction::forward) {
        to += aside;
      } else {
        from += aside;
      }
      pacer.tick(static_cast<std::int64_t>(count) + 16);
      if (std::exchange(written[b], 1) != 0) {
        aside == 0 ? adder.template add<false, false>(to, from, nullptr, count)
                   : adder.template add<false, true>(to, from, mask, count);
        return;
      }
      std::fill(table(b), to, 0);
      aside == 0 ? adder.template add<true, false>(to, from, nullptr, count)
                 : adder.template add<true, true>(to, from, mask, count);
      std::fill(to + count, table(b + 1), 0);
    };
    for_each_edge_into<direction>(*source.layer, *target.layer, part, add_edge);
    for (std::size_t state = target.layer->starts[part]; state < target.layer->starts[part + 1];
         ++state) {
      if (written[state] == 0) std::fill(table(state), table(state + 1), 0);
    }
    return adder.bits_seen();
  }

  template <Direction direction>
  [[nodiscard]] GRIDPICK_INLINE Word add(std::size_t part) const {
    if (source.numbers.in_half_words) return add_tables<direction, HalfWord>(part);
    if (!target.first_rows.empty()) return add_tables<direction, Word>(part);
    switch (source.numbers.radix.limbs) {
      case 1:
        return add_single_numbers<direction, 1>(part);
      case 2:
        return add_single_numbers<direction, 2>(part);
      case 3:
        return add_single_numbers<direction, 3>(part);
      case 4:
        return add_single_numbers<direction, 4>(part);
      case 5:
        return add_single_numbers<direction, 5>(part);
      case 6:
        return add_single_numbers<direction, 6>(part);
      default:
        return add_single_numbers<direction, 0>(part);
    }
  }
};

template <Direction direction>
Word add_portably(const Flow& flow, std::size_t part) {
  return flow.add<direction>(part);
}

template <Direction direction>
GRIDPICK_AVX2 Word add_with_avx2(const Flow& flow, std::size_t part) {
  return flow.add<direction>(part);
}

Numbers unspilled_mask(const Tables& source, Shift shift, Run& run) {
  Numbers mask(run);
  if (shift.columns == 0 || static_cast<std::size_t>(shift.columns) >= source.columns) return mask;
  std::size_t rows = 0;
  for (const Window window : source.layer->windows) rows = std::max(rows, window.rows());
  mask.radix = source.numbers.radix;
  mask.in_half_words = source.numbers.in_half_words;
  mask.assign_zeros(rows * source.columns);
  const std::size_t bytes = mask.in_half_words ? sizeof(HalfWord) : mask.radix.limbs * sizeof(Word);
  for (std::size_t row = 0; row < rows; ++row) {
    std::fill_n(mask.at<std::uint8_t>(0) + row * source.columns * bytes,
                (source.columns - shift.columns) * bytes, 0xFF);
  }
  return mask;
}

template <Direction direction>
TablesPtr take_step(Tables& source, LayerPtr layer, LayerBuilder& layers) {
  const SweepSpec& spec = layers.spec();
  Run& run = layers.run();
  const Shift shift = spec.shifts[std::min(layer->step, source.layer->step)];
  auto target =
      std::make_shared<Tables>(std::move(layer), spec.needs_no_counts ? 0 : source.columns, run);
  if (target->entries() == 0) return target;
  if (source.numbers.is_crowded()) make_room(source.numbers, spec.modulus, layers.team(), run);
  const auto add = run.use_avx2() ? add_with_avx2<direction> : add_portably<direction>;
  while (true) {
    Numbers& numbers = target->numbers;
    numbers.radix = source.numbers.radix;
    numbers.in_half_words = source.numbers.in_half_words;
    numbers.resize(target->entries());
    const Numbers mask = unspilled_mask(source, shift, run);
    Buffer<std::uint8_t> written(run, target->first_rows.size(), 0);
    const Flow flow{source, *target, shift, mask, written.data(), run};
    std::atomic<Word> seen = 0;
    layers.team().for_each(target->layer->parts(),
                           [&](std::size_t part, unsigned) { seen |= add(flow, part); });
    numbers.bits_seen = seen;
    if (!numbers.may_have_overflowed()) return target;
    numbers.words.release();
    spread_out(source.numbers, layers.team(), run);
  }
}

}  // namespace

Tables::Tables(LayerPtr layer_, std::size_t columns_, Run& run)
    : layer(std::move(layer_)), columns(columns_), first_rows(run), numbers(run) {
  if (layer->windows.empty() || columns == 0) return;
  first_rows.resize(layer->size() + 1);
  std::size_t rows = 0;
  for (std::size_t state = 0; state < layer->size(); ++state) {
    first_rows[state] = rows;
    rows += layer->windows[state].rows();
  }
  first_rows[layer->size()] = rows;
  const double bytes = static_cast<double>(rows) * static_cast<double>(columns) * sizeof(Word);
  if (bytes > 1e15) throw run.out_of_memory(bytes);
}

TablesPtr first_tables(LayerBuilder& layers, bool whole_words) {
  auto tables =
      std::make_shared<Tables>(layers.start(), layers.spec().axes.column_count, layers.run());
  Numbers& numbers = tables->numbers;
  numbers.in_half_words = !whole_words && layers.spec().has_rows();
  numbers.assign_zeros(tables->entries());
  numbers.write(0, 1);
  return tables;
}

TablesPtr step_forward(Tables& source, LayerBuilder& layers) {
  return take_step<Direction::forward>(source, layers.after(*source.layer), layers);
}

TablesPtr step_backward(Tables& source, LayerPtr before, LayerBuilder& layers) {
  layers.run().poll();
  return take_step<Direction::backward>(source, std::move(before), layers);
}

}  // namespace gridpick::sweep
