// How an engine saves its work and takes it up again, without knowing about files.
#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "engines/count/counts.hpp"

namespace gridpick {

/// Saved work is a sequence of 64-bit words. Its layout is part of the checkpoint format.
class WordWriter {
 public:
  virtual ~WordWriter() = default;
  virtual void write(std::span<const std::uint64_t> words) = 0;

  void write_word(std::uint64_t word) { write({&word, 1}); }
  void write_number(const mpz_class& number);
  void write_counts(const SizeCounts& counts);
};

/// Every read throws InputError if the saved words run out.
class WordReader {
 public:
  virtual ~WordReader() = default;
  virtual void read(std::span<std::uint64_t> words) = 0;
  [[nodiscard]] virtual std::uint64_t words_left() const = 0;

  [[nodiscard]] std::uint64_t read_word();
  /// Reads how many things follow, and checks that so many of `words_each` words can.
  [[nodiscard]] std::uint64_t read_length(std::uint64_t words_each = 1);
  [[nodiscard]] mpz_class read_number();
  [[nodiscard]] SizeCounts read_counts();
  /// Throws InputError unless what was read makes sense.
  static void expect(bool sensible);
};

class Journal {
 public:
  virtual ~Journal() = default;
  /// What the engine saved last, or null if it starts afresh.
  [[nodiscard]] virtual WordReader* saved_work() = 0;
  /// Whether it is time to save. An engine also saves before it lets Stopped pass.
  [[nodiscard]] virtual bool due() const = 0;
  virtual void save(const std::function<void(WordWriter&)>& write_work) = 0;
};

}  // namespace gridpick
