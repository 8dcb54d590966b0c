#include "contest/scratch.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <gridpick/errors.hpp>

#include "support/text.hpp"

namespace gridpick::contest {
namespace {

namespace fs = std::filesystem;

/// A program may have taken the permissions off what it made. Links are not followed.
void unlock(const fs::path& directory) {
  std::error_code error;
  if (!fs::is_directory(fs::symlink_status(directory, error))) return;
  fs::permissions(directory, fs::perms::owner_all, error);
  for (fs::directory_iterator entry(directory, error), end; !error && entry != end;
       entry.increment(error)) {
    unlock(entry->path());
  }
}

}  // namespace

Scratch::Scratch(const std::string& parent) : path_(absolute_path(parent) + "/gridpick-XXXXXX") {
  if (::mkdtemp(path_.data()) == nullptr) {
    throw_system_failure("make a temporary directory in " + printable(parent));
  }
}

Scratch::~Scratch() {
  std::error_code error;
  fs::remove_all(path_, error);
  if (!error) return;
  unlock(path_);
  fs::remove_all(path_, error);
}

std::string Scratch::write(std::string_view name, std::string_view content) const {
  std::string path = fmt::format("{}/{}", path_, name);
  std::FILE* file = std::fopen(path.c_str(), "we");
  const bool written =
      file != nullptr && std::fwrite(content.data(), 1, content.size(), file) == content.size();
  if (file == nullptr || std::fclose(file) != 0 || !written) {
    throw_system_failure("write " + printable(path));
  }
  return path;
}

std::string absolute_path(const std::string& path) { return fs::absolute(path); }

void make_directories(const std::string& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) {
    throw IoError(
        fmt::format("cannot make the directory {}: {}", printable(path), error.message()));
  }
}

bool is_taken(const std::string& path) {
  struct stat status{};
  return ::lstat(path.c_str(), &status) == 0;
}

void throw_system_failure(std::string_view action) {
  throw IoError(fmt::format("cannot {}: {}", action, std::generic_category().message(errno)));
}

}  // namespace gridpick::contest
