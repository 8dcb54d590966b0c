#include "output/render/chart.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "output/render/words.hpp"

namespace gridpick::render {
namespace {

constexpr double text_size = 11;
using Bars = std::map<std::int64_t, mpz_class>;

double log10_of(const mpz_class& number) {
  long exponent = 0;
  const double fraction = mpz_get_d_2exp(&exponent, number.get_mpz_t());
  return std::log10(fraction) + static_cast<double>(exponent) * std::log10(2.0);
}

/// The vertical axis. It is logarithmic when the smallest bar would not show otherwise.
class Axis {
 public:
  explicit Axis(const Bars& bars) {
    mpz_class most = 1;
    for (const auto& [size, count] : bars) most = std::max(most, count);
    logarithmic_ = most > 99'999 || std::ranges::any_of(bars, [&most](const auto& bar) {
                     return bar.second > 0 && bar.second * 300 < most;
                   });
    const double highest = std::max(1.0, logarithmic_ ? log10_of(most) : most.get_d());
    step_ = round_step(highest / 7);
    top_ = static_cast<std::int64_t>(std::ceil(highest / static_cast<double>(step_))) * step_;
    floor_ = logarithmic_ ? -0.05 * static_cast<double>(top_) : 0;  // So that a count of 1 shows.
  }

  /// As a share of the plot's height.
  [[nodiscard]] double height_of(const mpz_class& count) const {
    return count == 0 ? 0 : share(logarithmic_ ? log10_of(count) : count.get_d());
  }

  void draw(Scene& scene, Area plot) const {
    scene.add(Text{logarithmic_ ? "count (log scale)" : "count",
                   {plot.x, plot.y - 18},
                   text_size + 1,
                   Align::start,
                   palette::faint_ink});
    for (std::int64_t value = 0; value <= top_; value += step_) {
      const double y = plot.bottom() - plot.height * share(static_cast<double>(value));
      scene.add(Strokes{{{{plot.x, y}, {plot.right(), y}}}, 0.5, palette::grid});
      const std::string number = std::to_string(value);
      double right = plot.x - 7;
      if (logarithmic_) {
        right -= length_of(number, text_size - 3);
        scene.add(Text{number, {right, y - 4.5}, text_size - 3});
      }
      scene.add(Text{logarithmic_ ? "10" : number, {right, y}, text_size, Align::end});
    }
  }

 private:
  [[nodiscard]] double share(double value) const {
    return (value - floor_) / (static_cast<double>(top_) - floor_);
  }

  bool logarithmic_ = false;
  std::int64_t step_ = 1;
  std::int64_t top_ = 1;
  double floor_ = 0;
};

/// Writes each count above its bar, if all of them fit.
void draw_counts(Scene& scene, const Bars& bars, const Axis& axis, Area plot, double pitch) {
  std::vector<Text> texts;
  for (const auto& [size, count] : bars) {
    const Point top{plot.x + (static_cast<double>(size - bars.begin()->first) + 0.5) * pitch,
                    plot.bottom() - plot.height * axis.height_of(count) - 7};
    texts.push_back({brief(count, 12), top, text_size - 2, Align::middle});
    if (length_of(texts.back().text, texts.back().size) > pitch) return;
  }
  for (Text& text : texts) scene.add(std::move(text));
}

}  // namespace

void draw_chart(Scene& scene, const Bars& bars, Area room) {
  constexpr double narrowest_bar = 0.5;
  const Area plot{room.x + 46, room.y + 28, room.width - 56, room.height - 66};
  const Axis axis(bars);
  axis.draw(scene, plot);

  const std::int64_t first = bars.begin()->first;
  const std::int64_t last = bars.rbegin()->first;
  const double pitch = plot.width / static_cast<double>(last - first + 1);
  const auto centre = [&](std::int64_t size) {
    return plot.x + (static_cast<double>(size - first) + 0.5) * pitch;
  };
  const double width = pitch >= 4 ? std::min(pitch * 0.8, 70.0) : pitch + narrowest_bar;
  Area last_bar;
  for (const auto& [size, count] : bars) {
    const double height = plot.height * axis.height_of(count);
    const Area bar{centre(size) - width / 2, plot.bottom() - height, width, height};
    if (bar.x < last_bar.x + narrowest_bar / 2 && height < last_bar.height + 1) continue;
    scene.add(Box{bar, palette::bar});
    last_bar = bar;
  }
  draw_counts(scene, bars, axis, plot, pitch);

  scene.add(Strokes{{{{plot.x, plot.bottom()}, {plot.right(), plot.bottom()}}}, 1, palette::ink});
  const std::int64_t step = round_step((length_of(std::to_string(last), text_size) + 9) / pitch);
  for (std::int64_t size = (first + step - 1) / step * step; size <= last; size += step) {
    scene.add(
        Text{std::to_string(size), {centre(size), plot.bottom() + 12}, text_size, Align::middle});
  }
  scene.add(Text{"size",
                 {plot.x + plot.width / 2, plot.bottom() + 31},
                 text_size + 1,
                 Align::middle,
                 palette::faint_ink});
}

}  // namespace gridpick::render
