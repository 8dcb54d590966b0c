// Paints a scene a band of rows at a time, so memory does not grow with the picture's height.
// Lines and discs are both capsules: the points within a radius of a segment. A pixel's
// distance from the segment gives the share of it that is covered, and so smooth edges.
#include <algorithm>
#include <cmath>
#include <vector>

#include "output/render/png/encoder.hpp"
#include "output/render/png/font.hpp"
#include "output/render/scene.hpp"

namespace gridpick::render {
namespace {

double distance(Point point, Segment segment) {
  const Point along{segment.to.x - segment.from.x, segment.to.y - segment.from.y};
  const Point offset{point.x - segment.from.x, point.y - segment.from.y};
  const double squared = along.x * along.x + along.y * along.y;
  const double share =
      squared > 0 ? std::clamp((offset.x * along.x + offset.y * along.y) / squared, 0.0, 1.0) : 0;
  const Point away{offset.x - share * along.x, offset.y - share * along.y};
  return std::sqrt(away.x * away.x + away.y * away.y);
}

/// The least and greatest x of the part of a segment that lies within `reach` of the height y.
std::pair<double, double> extent_near(Segment segment, double y, double reach) {
  const double rise = segment.to.y - segment.from.y;
  if (std::abs(rise) < 1e-9) return std::minmax(segment.from.x, segment.to.x);
  const auto x_at = [&](double height) {
    return std::lerp(segment.from.x, segment.to.x,
                     std::clamp((height - segment.from.y) / rise, 0.0, 1.0));
  };
  return std::minmax({x_at(y - reach), x_at(y + reach)});
}

class Band {
 public:
  static constexpr int rows = 64;

  Band(int width, int density)
      : width_(width), density_(density), pixels_(static_cast<std::size_t>(width) * rows) {}

  void paint(const Scene& scene, int top) {
    top_ = top;
    std::ranges::fill(pixels_, palette::paper);
    for (const Shape& shape : scene.shapes) {
      std::visit([this](const auto& each) { draw(each); }, shape);
    }
  }

  [[nodiscard]] std::span<Colour> row(int y) {
    return std::span(pixels_).subspan(static_cast<std::size_t>(y - top_) * width_, width_);
  }

 private:
  [[nodiscard]] int pixel(double length) const {
    return static_cast<int>(std::lround(length * density_));
  }

  /// Visits each row of an area that is in the band, with its number in the area and its pixels.
  template <class Visit>
  void for_each_row(Area area, const Visit& visit) {
    const int left = std::clamp(pixel(area.x), 0, width_);
    const int right = std::clamp(pixel(area.right()), left, width_);
    const int first = pixel(area.y);
    const int end = std::min(pixel(area.bottom()), top_ + rows);
    for (int y = std::max(first, top_); y < end; ++y) {
      visit(y - first, row(y).subspan(left, right - left));
    }
  }

  void draw(const Box& box) {
    for_each_row(box.area,
                 [&](int, std::span<Colour> pixels) { std::ranges::fill(pixels, box.colour); });
  }

  void draw(const Mosaic& mosaic) {
    const int height = pixel(mosaic.area.bottom()) - pixel(mosaic.area.y);
    for_each_row(mosaic.area,
                 [&](int y, std::span<Colour> pixels) { mosaic.sample_row(y, height, pixels); });
  }

  void draw(const Strokes& strokes) {
    for (const Segment& segment : strokes.segments) {
      draw_capsule(segment, strokes.width / 2, strokes.colour);
    }
  }

  void draw(const Discs& discs) {
    for (const Point centre : discs.centres) {
      draw_capsule({centre, centre}, discs.radius, discs.colour);
    }
  }

  void draw(const Text& text) {
    if (pixel(text.at.y + text.size) < top_ || pixel(text.at.y - text.size) > top_ + rows) return;
    for (const font::Glyph& glyph : font::glyphs_of(text, density_)) draw_glyph(glyph, text.colour);
  }

  void draw_glyph(const font::Glyph& glyph, Colour colour) {
    const int bottom = std::min(top_ + rows, glyph.top + glyph.height);
    const int right = std::min(width_, glyph.left + glyph.width);
    for (int y = std::max(top_, glyph.top); y < bottom; ++y) {
      const std::span<Colour> pixels = row(y);
      for (int x = std::max(0, glyph.left); x < right; ++x) {
        const int covered = glyph.coverage[(y - glyph.top) * glyph.width + x - glyph.left];
        pixels[x] = mix(pixels[x], colour, covered / 255.0);
      }
    }
  }

  void draw_capsule(Segment segment, double radius, Colour colour) {
    const Segment line{{segment.from.x * density_, segment.from.y * density_},
                       {segment.to.x * density_, segment.to.y * density_}};
    const double reach = radius * density_ + 0.5;
    const double most = std::min(1.0, 2 * radius * density_);
    const int first = std::max(top_, static_cast<int>(std::min(line.from.y, line.to.y) - reach));
    const int last =
        std::min(top_ + rows - 1, static_cast<int>(std::max(line.from.y, line.to.y) + reach));
    for (int y = first; y <= last; ++y) {
      const auto [left, right] = extent_near(line, y + 0.5, reach);
      const std::span<Colour> pixels = row(y);
      const int end = std::min(width_, static_cast<int>(right + reach) + 1);
      for (int x = std::max(0, static_cast<int>(left - reach)); x < end; ++x) {
        const double covered = reach - distance({x + 0.5, y + 0.5}, line);
        if (covered > 0) pixels[x] = mix(pixels[x], colour, std::min(covered, most));
      }
    }
  }

  int width_;
  int density_;
  int top_ = 0;
  std::vector<Colour> pixels_;
};

}  // namespace

void write_png(const Scene& scene, const Sink& sink) {
  const auto width = static_cast<int>(std::ceil(scene.width * scene.density));
  const auto height = static_cast<int>(std::ceil(scene.height * scene.density));
  Band band(width, scene.density);
  const auto row_at = [&](int y) {
    if (y % Band::rows == 0) band.paint(scene, y);
    return band.row(y);
  };
  encode_png(width, height, row_at, sink);
}

}  // namespace gridpick::render
