#include "output/render/legend.hpp"

#include "output/render/words.hpp"

namespace gridpick::render {
namespace {

constexpr double legend_text_size = 12;
constexpr double key_size = 14;
constexpr double line_height = 22;

class Legend {
 public:
  Legend(Scene& scene, Area room) : scene_(scene), room_(room), next_{room.x, room.y} {}

  /// Writes an entry's text, and returns the centre of the place for its key.
  Point entry(const std::string& text) {
    const double length = key_size + 6 + length_of(text, legend_text_size);
    if (next_.x > room_.x && next_.x + length > room_.right()) {
      next_ = {room_.x, next_.y + line_height};
    }
    const Point key{next_.x + key_size / 2, next_.y + key_size / 2};
    scene_.add(Text{text, {next_.x + key_size + 6, key.y}, legend_text_size});
    scene_.width = std::max(scene_.width, next_.x + length);
    next_.x += length + 14;
    return key;
  }

  Point swatch(const std::string& text, Colour colour, Colour edge = palette::faint_ink) {
    const Point key = entry(text);
    const Area area{key.x - key_size / 2, key.y - key_size / 2, key_size, key_size};
    scene_.add(Box{area, colour});
    scene_.add_frame(area, edge == palette::faint_ink ? 0.5 : 2, edge);
    return key;
  }

  void ramp(const HeatScale& heat) {
    constexpr int shades = 128;
    const int digits = heat.highest() > 1.05 * heat.lowest() ? 3 : 5;
    if (heat.highest() <= heat.lowest()) {
      swatch(percent(heat.lowest(), 3), palette::heat(0.5));
      return;
    }
    const Area bar{room_.x, next_.y, std::min(room_.width, 280.0), 12};
    scene_.add(Mosaic{bar, 1, shades,
                      [](int, int shade) { return palette::heat(shade / (shades - 1.0)); }});
    scene_.add_frame(bar, 0.5, palette::faint_ink);
    const auto tick = [&](double share, Align align) {
      scene_.add(Text{percent(heat.lowest() + share * (heat.highest() - heat.lowest()), digits),
                      {bar.x + share * bar.width, bar.bottom() + 11},
                      legend_text_size - 1,
                      align});
    };
    tick(0, Align::start);
    tick(0.5, Align::middle);
    tick(1, Align::end);
    next_.y += 40;
  }

  [[nodiscard]] double bottom() const { return next_.y + (next_.x > room_.x ? key_size : -8); }

 private:
  Scene& scene_;
  Area room_;
  Point next_;
};

void explain_heat(Scene& scene, Legend& legend, const Look& look) {
  if (look.heat->has(HeatScale::Kind::possible)) legend.ramp(*look.heat);
  if (look.heat->has(HeatScale::Kind::forced)) {
    const Point key = legend.swatch("forced", palette::alert);
    if (look.shows_marks()) scene.add(Discs{{key}, key_size * 0.18, palette::paper});
  }
  if (look.heat->has(HeatScale::Kind::impossible)) {
    Strokes cross{{}, 1, palette::faint_ink};
    add_cross(cross.segments, legend.swatch("impossible", palette::paper), key_size);
    if (look.shows_marks()) scene.add(std::move(cross));
  }
}

void explain_sets(Scene& scene, Legend& legend, const Look& look) {
  if (!look.is_regions()) {
    scene.add(Discs{{legend.entry("piece")}, key_size * 0.42, palette::piece});
  } else if (!look.shows_marks()) {
    legend.swatch("region", palette::piece);
  } else {
    legend.swatch("region", look.tags.empty() ? palette::region : palette::paper, palette::piece);
  }
  if (!look.figure.clash.empty()) {
    const Point key = legend.entry("at fault");
    scene.add(Discs{{key}, key_size * 0.5, palette::alert});
    scene.add(Discs{{key}, key_size * 0.34, palette::paper});
  }
}

}  // namespace

double draw_legend(Scene& scene, const Look& look, std::span<const std::string> names, Area room) {
  Legend legend(scene, room);
  if (look.heat) explain_heat(scene, legend, look);
  if (!look.figure.sets.empty()) explain_sets(scene, legend, look);
  const std::array<bool, 256> used = codes_in_use(look.board());
  if (used[Board::open] && !look.heat) legend.swatch("open", palette::paper);
  if (used[Board::hole]) legend.swatch("hole", look.ground(Board::hole));
  if (used[Board::wall]) legend.swatch("wall", look.ground(Board::wall));
  for (std::size_t label = 0; label < names.size(); ++label) {
    const auto code = static_cast<Board::Code>(Board::first_label + label);
    const bool keyed = look.shows_text() && look.tags[label] != names[label];
    if (!used[code] || (look.heat && !keyed)) continue;
    const std::string text = (keyed ? look.tags[label] + ": " : "") + shortened(names[label], 40);
    const bool vivid = look.is_regions() && look.shows_marks() && !look.figure.sets.empty();
    legend.swatch(text, look.heat ? palette::paper
                        : vivid   ? palette::label(label)
                                  : look.ground(code));
  }
  if (look.figure.cover != nullptr) {
    const Point key =
        legend.entry(cover_text(look.figure) + (look.shows_cover() ? "" : " (too fine to draw)"));
    scene.add(Strokes{{{{key.x - 5, key.y + 5}, {key.x + 5, key.y - 5}}}, 3, palette::cover});
  }
  return legend.bottom();
}

}  // namespace gridpick::render
