#include "board/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <new>

#include "text/utf8.hpp"

namespace gridpick::reading {
namespace {

bool is_invisible(utf8proc_int32_t code) {
  return code == 0xFEFF || code == 0x200B || code == 0x200E || code == 0x200F || code == 0x2060;
}

utf8proc_int32_t plain_code_point(utf8proc_int32_t code) {
  if (code < 0) return 0xFFFD;
  if (code >= 0xFF01 && code <= 0xFF5E) return code - 0xFF01 + '!';
  if (code == 0x2018 || code == 0x2019) return '\'';
  if (code == 0x201C || code == 0x201D) return '"';
  return utf8proc_category(code) == UTF8PROC_CATEGORY_ZS ? ' ' : code;
}

}  // namespace

bool is_plain_ascii(std::string_view text) {
  std::uint8_t others = 0;
  for (const char character : text) {
    others |= static_cast<std::uint8_t>(character - ' ') > '~' - ' ' && character != '\t';
  }
  return others == 0;
}

std::size_t find_unreadable(std::string_view text) {
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t offset = text.size() - rest.size();
    const utf8proc_int32_t code = take_code_point(rest);
    if (code < 0 || (code != '\t' && utf8proc_category(code) == UTF8PROC_CATEGORY_CC))
      return offset;
  }
  return std::string_view::npos;
}

bool starts_with_control(std::string_view text) {
  const utf8proc_int32_t code = take_code_point(text);
  return code >= 0 && utf8proc_category(code) == UTF8PROC_CATEGORY_CC;
}

std::string plain_form(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const utf8proc_int32_t code = plain_code_point(take_code_point(text));
    if (!is_invisible(code)) append_utf8(plain, code);
  }
  utf8proc_uint8_t* composed = nullptr;
  const auto size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(plain.data()), std::ssize(plain),
                   &composed, static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_STABLE));
  if (size < 0) throw std::bad_alloc();
  plain.assign(reinterpret_cast<const char*>(composed), size);
  std::free(composed);
  return plain;
}

std::size_t count_code_points(std::string_view text) {
  return std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
}

std::size_t first_character_size(std::string_view text) {
  if (text.size() < 2 || ((text[0] | text[1]) & 0x80) == 0) return text.empty() ? 0 : 1;
  std::string_view rest = text;
  utf8proc_int32_t state = 0;
  utf8proc_int32_t last = take_code_point(rest);
  while (!rest.empty()) {
    std::string_view after = rest;
    const utf8proc_int32_t next = take_code_point(after);
    if (last < 0 || next < 0 || utf8proc_grapheme_break_stateful(last, next, &state)) break;
    last = next;
    rest = after;
  }
  return text.size() - rest.size();
}

bool has_letter(std::string_view text) {
  while (!text.empty()) {
    const utf8proc_category_t category = utf8proc_category(take_code_point(text));
    if (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) return true;
  }
  return false;
}

void append_utf8(std::string& text, char32_t code) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data());
  text.append(reinterpret_cast<const char*>(bytes.data()), size);
}

}  // namespace gridpick::reading
