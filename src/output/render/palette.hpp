// Colours that colour-blind readers can tell apart. The marks are Okabe and Ito's, the label tints
// follow Paul Tol's light scheme, and heat darkens steadily, so it reads in grey too.
#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>

namespace gridpick::render {

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  friend bool operator==(const Colour&, const Colour&) = default;
  friend std::strong_ordering operator<=>(const Colour&, const Colour&) = default;
};

/// `from` at share 0, `to` at share 1.
[[nodiscard]] constexpr Colour mix(Colour from, Colour to, double share) {
  const int weight = static_cast<int>(share * 256);
  const auto channel = [weight](int a, int b) {
    return static_cast<std::uint8_t>((a * (256 - weight) + b * weight + 128) / 256);
  };
  return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue)};
}

namespace palette {

inline constexpr Colour paper{0xFF, 0xFF, 0xFF};
inline constexpr Colour ink{0x1F, 0x1F, 0x1F};
inline constexpr Colour faint_ink{0x60, 0x60, 0x60};
inline constexpr Colour grid{0xD4, 0xD4, 0xD4};
inline constexpr Colour hole{0xC4, 0xC4, 0xC4};
inline constexpr Colour wall{0x3C, 0x3C, 0x3C};
inline constexpr Colour piece{0x00, 0x4C, 0x8C};
inline constexpr Colour region{0xA5, 0xD3, 0xF2};
inline constexpr Colour bar{0x00, 0x72, 0xB2};
inline constexpr Colour cover{0xE6, 0x9F, 0x00};
inline constexpr Colour alert{0xD5, 0x5E, 0x00};

[[nodiscard]] constexpr Colour label(std::size_t index) {
  constexpr std::array<Colour, 8> tints{{{0x77, 0xAA, 0xDD},
                                         {0xEE, 0xDD, 0x88},
                                         {0xEE, 0x88, 0x66},
                                         {0x44, 0xBB, 0x99},
                                         {0xFF, 0xAA, 0xBB},
                                         {0x99, 0xDD, 0xFF},
                                         {0xBB, 0xCC, 0x33},
                                         {0xBB, 0x99, 0xDD}}};
  return mix(tints[index % tints.size()], paper, index / tints.size() % 2 == 0 ? 0.1 : 0.6);
}

/// Pale yellow at 0, deep blue at 1.
[[nodiscard]] constexpr Colour heat(double shade) {
  constexpr std::array<Colour, 5> stops{{{0xFC, 0xF6, 0xBE},
                                         {0xB4, 0xE0, 0xB0},
                                         {0x55, 0xBB, 0xC0},
                                         {0x27, 0x84, 0xBA},
                                         {0x22, 0x48, 0x9C}}};
  const double position = std::clamp(shade, 0.0, 1.0) * 4;
  const std::size_t below = std::min<std::size_t>(static_cast<std::size_t>(position), 3);
  return mix(stops[below], stops[below + 1], position - static_cast<double>(below));
}

/// Brown at -1, near white at 0 and green at 1: never so dark that the blue of an answer is lost.
[[nodiscard]] constexpr Colour value(double shade) {
  constexpr Colour neutral{0xF7, 0xF7, 0xEE};
  shade = std::clamp(shade, -1.0, 1.0);
  return shade < 0 ? mix(neutral, {0xD0, 0x8C, 0x3C}, -shade)
                   : mix(neutral, {0x4A, 0xB0, 0x98}, shade);
}

/// The ink that reads best on a background.
[[nodiscard]] constexpr Colour ink_on(Colour ground) {
  return ground.red * 3 + ground.green * 6 + ground.blue > 1350 ? ink : paper;
}

}  // namespace palette
}  // namespace gridpick::render
