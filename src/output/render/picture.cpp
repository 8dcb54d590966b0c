// Lays a figure out as a page: the title, a chart or a sheet of panels, and the legend.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <gridpick/errors.hpp>

#include "output/render/chart.hpp"
#include "output/render/legend.hpp"
#include "output/render/panel.hpp"
#include "output/render/png/font.hpp"
#include "output/render/render.hpp"
#include "output/render/words.hpp"
#include "platform/files.hpp"
#include "support/text.hpp"

namespace gridpick::render {
namespace {

constexpr double margin = 18;
constexpr double least_width = 340;

enum class Format : std::uint8_t { svg, png };

Format format_of(const std::string& path) {
  const std::string name =
      fold_case(path.substr(path.size() - std::min<std::size_t>(4, path.size())));
  if (name == ".svg") return Format::svg;
  if (name == ".png") {
    if constexpr (GRIDPICK_HAS_PNG) return Format::png;
    throw InputError(
        "this build cannot write PNG; name an .svg file, or build gridpick with -DGRIDPICK_PNG=ON");
  }
  throw InputError(
      fmt::format("the picture {} must have a name that ends in .svg or .png", in_quotes(path)));
}

std::string drawable(std::string_view text, Format format) {
  if constexpr (GRIDPICK_HAS_PNG) {
    if (format == Format::png) return font::spelled(printable(text));
  }
  return printable(text);
}

/// Breaks the title at spaces to fit `width`, and returns where it ended.
double draw_title(Scene& scene, double width) {
  constexpr double size = 15;
  double top = margin;
  for (std::string_view rest = scene.title; !rest.empty(); top += size * 1.4) {
    std::string_view line = rest;
    while (length_of(line, size) > width && line.rfind(' ') != std::string_view::npos) {
      line = line.substr(0, line.rfind(' '));
    }
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    scene.add(
        Text{std::string(line), {margin, top + size / 2}, size, Align::start, palette::ink, true});
    scene.width = std::max(scene.width, 2 * margin + length_of(line, size));
  }
  return top + 4;
}

double draw_caption(Scene& scene, const Figure& figure, Format format, double top) {
  constexpr double size = 12;
  for (const std::string& line : figure.caption) {
    const std::string text = drawable(line, format);
    scene.add(Text{text, {margin, top + size / 2}, size});
    scene.width = std::max(scene.width, 2 * margin + length_of(text, size));
    top += size * 1.5;
  }
  return top;
}

/// How the panels are sized and placed.
struct Sheet {
  int across = 1;
  int density = 2;
  Point pitch;
  Point inset;  ///< The room for a panel's numbers.
  Point stride;
  double text_size = 11;
  bool has_axes = true;
};

/// A single board gets a whole number of pixels for each cell, unless a side is beyond 17,000.
void choose_pitch(Sheet& sheet, Window window, int panels) {
  constexpr double least_thickness = 12;
  constexpr double most_density = 17;
  const double side = std::max(window.rows, window.columns);
  const double room = panels > 1 ? 1020.0 / sheet.across : side > 60 ? 1000 : 780;
  double pitch = std::min(panels > 1 ? 28.0 : 56.0, std::floor(2 * room / side) / 2);
  if (pitch == 0) {
    if (panels == 1)
      sheet.density = static_cast<int>(std::min(most_density, std::ceil(side / room)));
    pitch = std::min(1.0 / sheet.density, room / side);
  }
  const auto thickened = [pitch](int cells) {
    return pitch >= Look::least_for_marks ? pitch : std::max(pitch, least_thickness / cells);
  };
  sheet.pitch = {thickened(window.columns), thickened(window.rows)};
}

Sheet plan_sheet(const Board& board, std::span<const Window> windows) {
  const Window window = windows.front();
  const auto panels = static_cast<int>(windows.size());
  const double ideal = std::sqrt(1.5 * panels * window.rows / window.columns);
  Sheet sheet;
  sheet.across = std::clamp(static_cast<int>(std::ceil(ideal - 0.01)), 1, std::min(panels, 6));
  const int down = (panels + sheet.across - 1) / sheet.across;
  sheet.across = (panels + down - 1) / down;
  choose_pitch(sheet, window, panels);
  sheet.has_axes = panels == 1 || !window.is_all_of(board);
  sheet.text_size = panels == 1 ? 11 : 9;
  if (sheet.has_axes) {
    sheet.inset = {std::ceil(length_of(std::to_string(board.rows()), sheet.text_size)) + 7, 18};
  }
  sheet.stride = {sheet.inset.x + std::ceil(sheet.pitch.x * window.columns) + 16,
                  sheet.inset.y + std::ceil(sheet.pitch.y * window.rows) + 16};
  return sheet;
}

void draw_boards(Scene& scene, Look& look, Format format) {
  const Figure& figure = look.figure;
  const Board& board = look.board();
  std::vector<std::string> names;
  for (const std::string& label : board.labels()) names.push_back(drawable(label, format));
  const std::vector<Window> windows = windows_of(figure, static_cast<int>(Board::max_cells));
  const Sheet sheet = plan_sheet(board, windows);
  look.pitch = sheet.pitch;
  look.tags = tags_of(
      names, look.cell_size() >= 40 && figure.heat == nullptr && !look.problem().constraints.values
                 ? 4
                 : 2);
  if (figure.heat != nullptr) look.heat.emplace(look.problem(), *figure.heat);
  if (figure.heat == nullptr && look.problem().constraints.values)
    look.values.emplace(look.problem());
  if (!windows.front().is_all_of(board)) {
    scene.title += fmt::format(" (part of a {}x{} board)", board.rows(), board.columns());
  }

  const double width = std::max(least_width, sheet.stride.x * sheet.across - 8);
  scene.width = width + 2 * margin;
  scene.density = sheet.density;
  const double top = std::ceil(draw_caption(scene, figure, format, draw_title(scene, width)));
  double bottom = top;
  for (int index = 0; index < std::ssize(windows); ++index) {
    const auto [row, column] = std::div(index, sheet.across);
    const Point corner{margin + sheet.inset.x + sheet.stride.x * column,
                       top + sheet.inset.y + sheet.stride.y * row};
    const auto set = figure.sets.empty() ? std::span<const Cell>() : figure.sets[index];
    draw_panel(scene, look, windows[index], set, corner);
    if (sheet.has_axes) draw_axes(scene, look, windows[index], corner, sheet.text_size);
    bottom = top + sheet.stride.y * (row + 1);
  }
  const Area room{margin + sheet.inset.x, bottom, width - sheet.inset.x, 0};
  scene.height = draw_legend(scene, look, names, room) + margin;
}

}  // namespace

void check_picture_path(const std::string& path) {
  format_of(path);
  const AtomicFile trial(path);
}

void write_picture(const Figure& figure, const std::string& path) {
  constexpr int longest_title = 300;
  const Format format = format_of(path);
  Scene scene{.title = shortened(drawable(figure.title, format), longest_title)};
  Look look{figure};
  if (figure.bars) {
    scene.width = 680;
    const double width = scene.width - 2 * margin;
    const Area room{margin, draw_title(scene, width), width, 360};
    draw_chart(scene, *figure.bars, room);
    scene.height = room.bottom() + margin;
  } else {
    draw_boards(scene, look, format);
  }
  AtomicFile file(path);
  const Sink sink = [&file](std::string_view bytes) { file.write(bytes); };
  if (format == Format::svg) {
    write_svg(scene, sink);
  } else if constexpr (GRIDPICK_HAS_PNG) {
    write_png(scene, sink);
  }
  file.commit();
}

}  // namespace gridpick::render
