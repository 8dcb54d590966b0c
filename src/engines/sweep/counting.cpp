// Every set passes through exactly one state of a stage, so shards can divide the states of an
// early stage among them, and their counts add up.
#include "engines/sweep/counting.hpp"

#include <algorithm>
#include <array>

#include "engines/sweep/crossing.hpp"
#include "engines/sweep/expansion.hpp"

namespace gridpick::sweep {
namespace {

constexpr std::size_t states_per_shard = 256;

Word window_word(Window window) {
  return Word{static_cast<std::uint32_t>(window.high)} << 32 |
         static_cast<std::uint32_t>(window.low);
}

std::span<const Word> words_of(const Tables& tables, std::size_t state) {
  const Window window = tables.stage->window(state);
  return {tables.numbers.at(tables.index(state, window.low)),
          window.rows() * tables.columns * tables.numbers.radix.limbs};
}

/// Builds a stage that no step leads to, from its states.
class StageBuilder {
 public:
  StageBuilder(const Course& course, std::size_t step)
      : course_(course),
        layer_(make_layer(1, course.script().automaton->words(), course.run())),
        stage_(std::make_shared<Stage>(course.run())) {
    stage_->step = step;
  }

  void add(const Word* key, Window window) {
    layer_->front().append(key);
    if (course_.script().has_rows()) stage_->windows.push_back(window);
  }

  /// The numbers are left to fill.
  TablesPtr finish(Radix radix) {
    stage_->starts = {0, layer_->front().size()};
    stage_->layer = layer_;
    auto tables =
        std::make_shared<Tables>(stage_, course_.script().axes.column_count, course_.run());
    tables->numbers.radix = radix;
    return tables;
  }

 private:
  const Course& course_;
  std::shared_ptr<Layer> layer_;
  std::shared_ptr<Stage> stage_;
};

void save(WordWriter& out, const Tables& tables, const Script& script) {
  const Stage& stage = *tables.stage;
  for (const Vertex item : script.order) out.write_word(item);
  std::size_t live = 0;
  for (std::size_t state = 0; state < stage.size(); ++state)
    live += stage.window(state).empty() ? 0 : 1;
  const std::size_t key_words = script.automaton->words();
  const Radix radix = tables.numbers.radix;
  out.write(
      std::array<Word, 6>{stage.step, key_words, tables.columns, radix.limbs, radix.bits, live});
  for (std::size_t state = 0; state < stage.size(); ++state) {
    if (stage.window(state).empty()) continue;
    out.write({stage.key(state), key_words});
    out.write_word(window_word(stage.window(state)));
  }
  out.write(tables.numbers.words);  // A dead state has none.
}

TablesPtr load(WordReader& in, const Course& course) {
  const Script& script = course.script();
  const auto expect = WordReader::expect;
  std::array<Word, 5> head{};
  in.read(head);
  const auto [step, key_words, columns, limbs, bits] = head;
  expect(step <= script.steps() && key_words == script.automaton->words());
  expect(columns == static_cast<Word>(script.axes.column_count));
  expect(limbs >= 1 && limbs <= Board::max_cells && (bits == 24 || bits == 48));
  StageBuilder builder(course, step);
  std::vector<Word> key(key_words);
  for (std::uint64_t left = in.read_length(key_words + 1); left > 0; --left) {
    in.read(key);
    const Word rows = in.read_word();
    const Window window{static_cast<std::int32_t>(rows), static_cast<std::int32_t>(rows >> 32)};
    constexpr auto farthest = static_cast<std::int32_t>(Board::max_cells);
    expect(!window.empty() && window.low >= -farthest && window.high <= farthest);
    builder.add(key.data(), window);
  }
  TablesPtr tables = builder.finish({limbs, static_cast<unsigned>(bits)});
  expect(tables->entries() <= in.words_left() / limbs);
  Numbers& numbers = tables->numbers;
  numbers.words.resize(tables->entries() * limbs);
  in.read(numbers.words);
  for (const Word word : numbers.words) numbers.bits_seen |= word;
  expect(!numbers.may_have_overflowed());
  return tables;
}

/// Takes no shortcut, so that the cut falls at the same step on every machine.
TablesPtr share_of_cut(Course& course, Shard shard) {
  TablesPtr whole = first_tables(course, true);
  while (whole->stage->size() < states_per_shard * shard.total &&
         whole->stage->step < (course.script().steps() + 1) / 2) {
    whole = step_forward(*whole, course);
  }
  const Stage& stage = *whole->stage;
  StageBuilder builder(course, stage.step);
  Buffer<Word> words(course.run());
  for (std::size_t state = 0; state < stage.size(); ++state) {
    const Word hash = hash_key(stage.key(state), course.script().automaton->words());
    if (stage.window(state).empty() || (hash >> 32) % shard.total != shard.number - 1) continue;
    builder.add(stage.key(state), stage.window(state));
    for (const Word word : words_of(*whole, state)) words.push_back(word);
  }
  TablesPtr share = builder.finish(whole->numbers.radix);
  share->numbers.words = std::move(words);
  share->numbers.bits_seen = whole->numbers.bits_seen;
  return share;
}

/// Runs `work`. If that needs the memory that the shortcuts hold, drops them and returns false.
template <class Work>
bool fits(Course& course, const Work& work) {
  try {
    work();
  } catch (const Stopped& stopped) {
    if (stopped.cause() != Stop::Cause::memory || !course.drop_shortcuts()) throw;
    return false;
  }
  return true;
}

class CountingPass {
 public:
  CountingPass(Course& course, TablesPtr tables, Journal* journal)
      : course_(course), script_(course.script()), tables_(std::move(tables)), journal_(journal) {}

  SizeCounts count(bool by_size) {
    try {
      // A chart cannot be saved, so one that outlasts the time between saves is given up.
      fits(course_, [&] { course_.take_shortcuts(*tables_->stage, [&] { return !is_due(); }); });
      const Range sizes = script_.axes.final_rows;
      if (journal_ == nullptr && (!by_size || sizes.min == sizes.max)) {
        advance_to(script_.steps() / 2);
        // Meeting holds a third set of tables, so it waits until going on would double their size.
        while (tables_->stage->step < script_.steps() && !needs_limbs())
          advance_to(tables_->stage->step + 1);
        std::optional<mpz_class> total;
        fits(course_, [&] { total = meet_from_end(); });
        if (total) return {{by_size ? sizes.min : 0, *total}};
      }
      advance_to(script_.steps());
    } catch (const Stopped&) {
      if (journal_ != nullptr) save_now();
      throw;
    }
    return endings(by_size);
  }

 private:
  [[nodiscard]] bool is_due() const { return journal_ != nullptr && journal_->due(); }
  [[nodiscard]] bool needs_limbs() const {
    const Numbers& numbers = tables_->numbers;
    return numbers.radix.limbs > 1 || (!numbers.in_half_words && numbers.is_crowded());
  }
  void save_now() {
    journal_->save([&](WordWriter& out) { save(out, *tables_, script_); });
  }

  void advance_to(std::size_t step) {
    while (tables_->stage->step < step) {
      fits(course_, [&] { tables_ = step_forward(*tables_, course_); });
      course_.run().progress("sweep", course_.fraction_at(tables_->stage->step));
      if (is_due()) save_now();
    }
  }

  /// With a chart, the rest can be swept backward, where the numbers start again from 1.
  std::optional<mpz_class> meet_from_end() {
    const std::size_t middle = tables_->stage->step;
    const StagePtr last = course_.charted(script_.steps());
    if (!last || middle == script_.steps()) return std::nullopt;
    course_.run().pages().drain();  // The backward tables may never grow into the idle block.
    TablesPtr finish = ending_weights(last, course_, nullptr);
    while (finish->stage->step > middle + 1) {
      finish = step_backward(*finish, course_.charted(finish->stage->step - 1), course_);
      course_.run().progress(
          "sweep", course_.fraction_at(middle) + 1 - course_.fraction_at(finish->stage->step));
    }
    return sets_crossing(*tables_, *finish, false, course_) +
           sets_crossing(*tables_, *finish, true, course_);
  }

  [[nodiscard]] SizeCounts endings(bool by_size) const {
    SizeCounts counts;
    mpz_class count;
    for_each_ending(*tables_->stage, script_,
                    [&](std::size_t state, std::int32_t row, std::int32_t column) {
                      tables_->read(state, row, column, count);
                      if (count != 0) counts[by_size ? row : 0] += count;
                    });
    return counts;
  }

  Course& course_;
  const Script& script_;
  TablesPtr tables_;
  Journal* journal_;
};

}  // namespace

std::vector<Vertex> read_order(WordReader& saved, Vertex items) {
  std::vector<Vertex> order(items);
  std::vector<bool> seen(items);
  for (Vertex& item : order) {
    const Word word = saved.read_word();
    WordReader::expect(word < items && !seen[word]);
    seen[word] = true;
    item = static_cast<Vertex>(word);
  }
  return order;
}

SizeCounts count_sets(Course& course, bool by_size, Shard shard, Journal* journal) {
  WordReader* saved = journal != nullptr ? journal->saved_work() : nullptr;
  TablesPtr tables = saved != nullptr  ? load(*saved, course)
                     : shard.total > 1 ? share_of_cut(course, shard)
                                       : first_tables(course, journal != nullptr);
  return CountingPass(course, std::move(tables), journal).count(by_size);
}

}  // namespace gridpick::sweep
