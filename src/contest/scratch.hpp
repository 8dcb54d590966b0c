#pragma once

#include <string>
#include <string_view>

namespace gridpick::contest {

/// A new private directory, removed with all that it holds. Failures throw IoError.
class Scratch {
 public:
  explicit Scratch(const std::string& parent);
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  /// Absolute.
  [[nodiscard]] const std::string& path() const { return path_; }
  /// Writes a file in the directory, and returns its path.
  [[nodiscard]] std::string write(std::string_view name, std::string_view content) const;

 private:
  std::string path_;
};

/// The path from the root. Links are left as they are, as some programs go by their own name.
[[nodiscard]] std::string absolute_path(const std::string& path);

/// Makes the directory and any missing parents. Throws IoError.
void make_directories(const std::string& path);

/// Whether anything has this name, even a link to nothing.
[[nodiscard]] bool is_taken(const std::string& path);

/// Throws IoError with the cause that errno gives.
[[noreturn]] void throw_system_failure(std::string_view action);

}  // namespace gridpick::contest
