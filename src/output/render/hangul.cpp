// Each of the 11,172 syllables is an initial, a vowel and perhaps a final, set in a square. Its
// code is 0xAC00 + (initial * 21 + vowel) * 28 + final, so a few dozen shapes draw them all.
#include "output/render/hangul.hpp"

#include <array>

namespace gridpick::render::font {
namespace {

struct Shapes {
  std::string_view first{};
  std::string_view second{};
};

constexpr std::string_view g = "M0 10 10 10 10 5 8.5 0";
constexpr std::string_view n = "M0 10 0 0 10 0";
constexpr std::string_view d = "M10 10 0 10 0 0 10 0";
constexpr std::string_view r = "M0 10 10 10 10 5 0 5 0 0 10 0";
constexpr std::string_view m = "M0 0 0 10 10 10 10 0 0 0";
constexpr std::string_view b = "M0 10 0 0 10 0 10 10 M0 5.5 10 5.5";
constexpr std::string_view s = "M5 10 4.3 5 0 0 M4.7 6 10 0";
constexpr std::string_view ng = "O5 5 5 5 0 360";
constexpr std::string_view j = "M0 10 10 10 M5 10 4.3 5 0 0 M4.7 6 10 0";
constexpr std::string_view ch = "M5 11 5 8 4 4 0 0 M0 8 10 8 M4.7 5 10 0";
constexpr std::string_view k = "M0 10 10 10 10 5 8.5 0 M0 5 10 5.5";
constexpr std::string_view t = "M10 10 0 10 0 0 10 0 M0 5 9.5 5";
constexpr std::string_view p = "M0 10 10 10 M0 0 10 0 M2.7 10 2.7 0 M7.3 10 7.3 0";
constexpr std::string_view h = "M5 11 5 8.5 M0 8.5 10 8.5 O5 2.8 3.8 2.8 0 360";

constexpr auto initials = std::to_array<Shapes>({{g},
                                                 {g, g},
                                                 {n},
                                                 {d},
                                                 {d, d},
                                                 {r},
                                                 {m},
                                                 {b},
                                                 {b, b},
                                                 {s},
                                                 {s, s},
                                                 {ng},
                                                 {j},
                                                 {j, j},
                                                 {ch},
                                                 {k},
                                                 {t},
                                                 {p},
                                                 {h}});
constexpr auto finals = std::to_array<Shapes>(
    {{},     {g},    {g, g}, {g, s}, {n},    {n, j}, {n, h}, {d}, {r},    {r, g},
     {r, m}, {r, b}, {r, s}, {r, t}, {r, p}, {r, h}, {m},    {b}, {b, s}, {s},
     {s, s}, {ng},   {j},    {ch},   {k},    {t},    {p},    {h}});

constexpr std::string_view o = "M0 2 10 2 M5 2 5 9";
constexpr std::string_view yo = "M0 2 10 2 M3.3 2 3.3 9 M6.7 2 6.7 9";
constexpr std::string_view u = "M0 7 10 7 M5 7 5 0";
constexpr std::string_view yu = "M0 7 10 7 M3.3 7 3.3 0 M6.7 7 6.7 0";
constexpr std::string_view eu = "M0 3 10 3";
constexpr std::string_view a = "M5 0 5 10 M5 5.5 10 5.5";
constexpr std::string_view ae = "M3 0.5 3 10 M9 0 9 10 M3 5.5 9 5.5";
constexpr std::string_view ya = "M5 0 5 10 M5 7 10 7 M5 4 10 4";
constexpr std::string_view yae = "M3 0.5 3 10 M9 0 9 10 M3 7 9 7 M3 4 9 4";
constexpr std::string_view eo = "M7 0 7 10 M1 5.5 7 5.5";
constexpr std::string_view e = "M4.5 0.5 4.5 10 M10 0 10 10 M0 5.5 4.5 5.5";
constexpr std::string_view yeo = "M7 0 7 10 M1 7 7 7 M1 4 7 4";
constexpr std::string_view ye = "M4.5 0.5 4.5 10 M10 0 10 10 M0 7 4.5 7 M0 4 4.5 4";
constexpr std::string_view i = "M7 0 7 10";

/// The part below the initial, and the part to its right.
constexpr auto vowels =
    std::to_array<Shapes>({{"", a},  {"", ae}, {"", ya}, {"", yae}, {"", eo}, {"", e}, {"", yeo},
                           {"", ye}, {o},      {o, a},   {o, ae},   {o, i},   {yo},    {u},
                           {u, eo},  {u, e},   {u, i},   {yu},      {eu},     {eu, i}, {"", i}});

void add_consonants(std::vector<Jamo>& parts, Shapes shapes, Area place) {
  if (!shapes.second.empty()) {
    const double half = place.width * 0.39;
    parts.push_back({shapes.second, {place.right() - half, place.y, half, place.height}});
    place.width = half;
  }
  parts.push_back({shapes.first, place});
}

}  // namespace

std::vector<Jamo> jamo_of(char32_t character) {
  constexpr char32_t first = 0xAC00;
  if (character < first || character - first >= initials.size() * vowels.size() * finals.size())
    return {};
  const std::size_t index = character - first;
  const Shapes last = finals[index % finals.size()];
  const auto [below, beside] = vowels[index / finals.size() % vowels.size()];

  std::vector<Jamo> parts;
  Area room{0, -2, syllable_width, 18};
  if (!last.first.empty()) {
    add_consonants(parts, last, {2.5, -2, 11, 5.3});
    room = {0, 5, syllable_width, 11};
  }
  if (!beside.empty()) {
    room.width = 10;
    parts.push_back({beside, {room.width, room.y, syllable_width - room.width, room.height}});
  }
  if (below.empty()) {
    room = {0.3, room.y + room.height * 0.2, 8, room.height * 0.7};
  } else {
    parts.push_back({below, {0, room.y, room.width, room.height * 0.42}});
    room = {room.width * 0.16, room.y + room.height * 0.5, room.width * 0.68, room.height * 0.46};
  }
  add_consonants(parts, initials[index / finals.size() / vowels.size()], room);
  return parts;
}

}  // namespace gridpick::render::font
