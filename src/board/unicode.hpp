// The little that the reader must know about characters beyond ASCII.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace gridpick::reading {

/// Whether every byte is a tab or a printable ASCII character.
[[nodiscard]] bool is_plain_ascii(std::string_view text);
/// The offset of the first control character other than a tab, or byte that is not UTF-8, or npos.
[[nodiscard]] std::size_t find_unreadable(std::string_view text);
[[nodiscard]] bool starts_with_control(std::string_view text);

/// The text as it would be typed on a plain keyboard: full-width characters, odd spaces and curly
/// quotes become ASCII, zero-width spaces go, and accents join their letters (NFC).
[[nodiscard]] std::string plain_form(std::string_view text);

[[nodiscard]] std::size_t count_code_points(std::string_view text);
/// The bytes of the first character as a reader sees it, such as an emoji with its modifiers.
[[nodiscard]] std::size_t first_character_size(std::string_view text);
[[nodiscard]] bool has_letter(std::string_view text);

void append_utf8(std::string& text, char32_t code);
[[nodiscard]] constexpr bool is_high_surrogate(char32_t unit) { return (unit & ~0x3FFU) == 0xD800; }
[[nodiscard]] constexpr bool is_low_surrogate(char32_t unit) { return (unit & ~0x3FFU) == 0xDC00; }
[[nodiscard]] constexpr char32_t join_surrogates(char32_t high, char32_t low) {
  return 0x10000 + ((high & 0x3FF) << 10) + (low & 0x3FF);
}

}  // namespace gridpick::reading
