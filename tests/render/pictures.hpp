#pragma once

#include <string>
#include <string_view>

#include "output/render/render.hpp"
#include "support/command.hpp"

namespace gridpick::render {

inline std::string file_of(const Figure& figure, std::string_view name) {
  const test::TemporaryDirectory directory;
  write_picture(figure, directory.path(name));
  return test::read_file(directory.path(name));
}

}  // namespace gridpick::render
