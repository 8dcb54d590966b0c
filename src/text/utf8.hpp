#pragma once

#include <utf8proc.h>

#include <string_view>

namespace gridpick {

/// Removes the first code point from the text. A byte that is not UTF-8 gives a negative one.
inline utf8proc_int32_t take_code_point(std::string_view& text) {
  utf8proc_int32_t code = -1;
  const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                     static_cast<utf8proc_ssize_t>(text.size()), &code);
  text.remove_prefix(size > 0 ? size : 1);
  return size > 0 ? code : -1;
}

}  // namespace gridpick
