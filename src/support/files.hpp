#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace gridpick {

/// Replaces a file all at once, on commit(). Until then, and after any failure, the old file stays
/// whole. A device or a pipe is written in place. Failures throw IoError.
class AtomicFile {
 public:
  explicit AtomicFile(std::string path);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  void write(std::string_view bytes);
  void commit();

 private:
  [[noreturn]] void fail() const;

  std::string path_;
  std::string target_;     // The path, with links followed.
  std::string temporary_;  // Empty if there is none to remove.
  int descriptor_ = -1;
};

}  // namespace gridpick
