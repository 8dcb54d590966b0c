#pragma once

#include <functional>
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
  void name_temporary(const std::function<bool(const char*)>& create);
  [[noreturn]] void fail() const;

  std::string path_;
  std::string target_;     // The path, with links followed; empty if it is written in place.
  std::string temporary_;  // Empty if there is none to remove.
  int descriptor_ = -1;
};

}  // namespace gridpick
