#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace gridpick::cli {

/// A file, or standard input if the path is "-". A signal ends any wait with Interrupted.
class Input {
 public:
  /// Throws InputError if the file cannot be opened. On a terminal, says that it waits for `what`.
  explicit Input(const std::string& path, std::string_view what = "a board");
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  ~Input();

  /// For messages: the path made printable, or "<stdin>".
  [[nodiscard]] const std::string& name() const { return name_; }
  /// The size of a regular file, or 0.
  [[nodiscard]] std::size_t size_hint() const { return size_hint_; }

  /// Fills the start of the buffer and returns how much; 0 at the end. Throws IoError.
  std::size_t read(std::span<char> buffer);
  /// All that is left. Throws InputError if that is more than `limit` bytes.
  [[nodiscard]] std::string read_all(std::size_t limit = std::size_t{1} << 31);

 private:
  std::string name_;
  int descriptor_ = 0;
  std::size_t size_hint_ = 0;
  bool may_block_ = true;
};

}  // namespace gridpick::cli
