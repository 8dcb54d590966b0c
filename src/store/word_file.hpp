// A file of 64-bit little-endian words that ends in their checksum.
#pragma once

#include <cstdint>
#include <cstdio>
#include <memory>
#include <string>

#include "engines/count/journal.hpp"
#include "platform/files.hpp"
#include "store/fingerprint.hpp"

namespace gridpick {

class WordFileWriter : public WordWriter {
 public:
  explicit WordFileWriter(std::string path) : file_(std::move(path)) {}

  void write(std::span<const std::uint64_t> words) override;
  void write_text(std::string_view text);
  /// Only now does the new file replace the old.
  void commit();

 private:
  AtomicFile file_;
  Digest digest_;
  std::string pending_;
};

class WordFileReader : public WordReader {
 public:
  /// Null if there is no such file. Throws IoError if there is one that cannot be read.
  [[nodiscard]] static std::unique_ptr<WordFileReader> open(const std::string& path);

  void read(std::span<std::uint64_t> words) override;
  [[nodiscard]] std::uint64_t words_left() const override { return words_left_; }
  [[nodiscard]] std::string read_text();

  /// Reads the whole file to compare its checksum, and comes back to the same place.
  [[nodiscard]] bool is_intact();

 private:
  using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;
  WordFileReader(std::string path, File file, std::uint64_t bytes);
  void read_raw(std::span<std::uint64_t> words);

  std::string path_;
  File file_;
  std::uint64_t bytes_;
  std::uint64_t words_left_;
};

}  // namespace gridpick
