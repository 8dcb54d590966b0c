#include "engines/count/journal.hpp"

#include <gridpick/errors.hpp>
#include <vector>

namespace gridpick {

void WordWriter::write_number(const mpz_class& number) {
  std::vector<std::uint64_t> words(mpz_sizeinbase(number.get_mpz_t(), 2) / 64 + 1);
  std::size_t length = 0;
  mpz_export(words.data(), &length, -1, sizeof(std::uint64_t), 0, 0, number.get_mpz_t());
  write_word(length);
  write({words.data(), length});
}

void WordWriter::write_counts(const SizeCounts& counts) {
  write_word(counts.size());
  for (const auto& [size, count] : counts) {
    write_word(size);
    write_number(count);
  }
}

std::uint64_t WordReader::read_word() {
  std::uint64_t word = 0;
  read({&word, 1});
  return word;
}

std::uint64_t WordReader::read_length(std::uint64_t words_each) {
  const std::uint64_t length = read_word();
  expect(length <= words_left() / words_each);
  return length;
}

mpz_class WordReader::read_number() {
  std::vector<std::uint64_t> words(read_length());
  read(words);
  mpz_class number;
  mpz_import(number.get_mpz_t(), words.size(), -1, sizeof(std::uint64_t), 0, 0, words.data());
  return number;
}

SizeCounts WordReader::read_counts() {
  SizeCounts counts;
  for (std::uint64_t left = read_length(2); left > 0; --left) {
    const auto key = static_cast<std::int64_t>(read_word());
    counts[key] = read_number();
  }
  return counts;
}

void WordReader::expect(bool sensible) {
  if (!sensible) {
    throw InputError("the checkpoint is damaged: its saved work does not fit this count");
  }
}

}  // namespace gridpick
