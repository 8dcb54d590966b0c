#include "output/render/chart.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "output/render/words.hpp"

namespace gridpick::render {
namespace {

constexpr double text_size = 11;
using Counts = std::map<std::int64_t, mpz_class>;

double log10_of(const mpz_class& number) {
  long exponent = 0;
  const double fraction = mpz_get_d_2exp(&exponent, number.get_mpz_t());
  return std::log10(fraction) + static_cast<double>(exponent) * std::log10(2.0);
}

/// The vertical axis. It is logarithmic when the smallest bar would not show otherwise.
class Axis {
 public:
  explicit Axis(const Counts& bars) {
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

/// The horizontal axis. Each bar has as much room as lies between the nearest two.
struct Span {
  Span(const Counts& counts, Area plot)
      : first(counts.begin()->first), last(counts.rbegin()->first), left(plot.x) {
    gap = std::max<std::int64_t>(1, last - first);
    for (auto bar = counts.begin(); std::next(bar) != counts.end(); ++bar)
      gap = std::min(gap, std::next(bar)->first - bar->first);
    pitch = plot.width * static_cast<double>(gap) / static_cast<double>(last - first + gap);
  }

  [[nodiscard]] double centre(std::int64_t key) const {
    return left + (static_cast<double>(key - first) / static_cast<double>(gap) + 0.5) * pitch;
  }

  std::int64_t first;
  std::int64_t last;
  double left;
  std::int64_t gap = 1;
  double pitch = 1;
};

/// Writes each count above its bar, if all of them fit.
void draw_counts(Scene& scene, const Counts& counts, const Axis& axis, Area plot,
                 const Span& span) {
  std::vector<Text> texts;
  for (const auto& [key, count] : counts) {
    const Point top{span.centre(key), plot.bottom() - plot.height * axis.height_of(count) - 7};
    texts.push_back({brief(count, 12), top, text_size - 2, Align::middle});
    if (length_of(texts.back().text, texts.back().size) > span.pitch) return;
  }
  for (Text& text : texts) scene.add(std::move(text));
}

void draw_keys(Scene& scene, const Bars& bars, Area plot, const Span& span) {
  const double longest = std::max(length_of(bars.name_of(span.first), text_size),
                                  length_of(bars.name_of(span.last), text_size)) +
                         (bars.places > 0 ? 2 * text_size : 0);
  const std::int64_t step = round_step((longest + 9) * static_cast<double>(span.gap) / span.pitch);
  const std::int64_t start = (span.first / step + (span.first % step > 0 ? 1 : 0)) * step;
  for (std::int64_t key = std::min(start, span.last); key <= span.last; key += step) {
    scene.add(
        Text{bars.name_of(key), {span.centre(key), plot.bottom() + 12}, text_size, Align::middle});
  }
  scene.add(Text{std::string(bars.quantity),
                 {plot.x + plot.width / 2, plot.bottom() + 31},
                 text_size + 1,
                 Align::middle,
                 palette::faint_ink});
}

}  // namespace

void draw_chart(Scene& scene, const Bars& bars, Area room) {
  constexpr double narrowest_bar = 0.5;
  const Area plot{room.x + 46, room.y + 28, room.width - 56, room.height - 66};
  const Axis axis(bars.counts);
  axis.draw(scene, plot);

  const Span span(bars.counts, plot);
  const double width =
      span.pitch >= 4 ? std::min(span.pitch * 0.8, 70.0) : span.pitch + narrowest_bar;
  Area last_bar;
  for (const auto& [key, count] : bars.counts) {
    const double height = plot.height * axis.height_of(count);
    const Area bar{span.centre(key) - width / 2, plot.bottom() - height, width, height};
    if (bar.x < last_bar.x + narrowest_bar / 2 && height < last_bar.height + 1) continue;
    scene.add(Box{bar, palette::bar});
    last_bar = bar;
  }
  draw_counts(scene, bars.counts, axis, plot, span);
  scene.add(Strokes{{{{plot.x, plot.bottom()}, {plot.right(), plot.bottom()}}}, 1, palette::ink});
  draw_keys(scene, bars, plot, span);
}

}  // namespace gridpick::render
