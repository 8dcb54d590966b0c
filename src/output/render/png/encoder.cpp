// libpng reports errors by longjmp, and exceptions must not cross it. So it only ever appends to a
// string, and each call to it is made from a frame that has nothing to destroy.
#include "output/render/png/encoder.hpp"

#include <png.h>

#include <csetjmp>
#include <gridpick/errors.hpp>
#include <new>
#include <string>

namespace gridpick::render {
namespace {

static_assert(sizeof(Colour) == 3, "a row of colours is a row of RGB bytes");

void append(png_structp png, png_bytep bytes, std::size_t size) {
  try {
    static_cast<std::string*>(png_get_io_ptr(png))->append(bytes, bytes + size);
    return;
  } catch (const std::bad_alloc&) {
    size = 0;
  }
  png_error(png, "out of memory");
}

class Encoder {
 public:
  Encoder()
      : png_(png_create_write_struct(
            PNG_LIBPNG_VER_STRING, nullptr,
            [](png_structp png, png_const_charp) { png_longjmp(png, 1); },
            [](png_structp, png_const_charp) {})),
        info_(png_create_info_struct(png_)) {}
  Encoder(const Encoder&) = delete;
  Encoder& operator=(const Encoder&) = delete;
  ~Encoder() { png_destroy_write_struct(&png_, &info_); }

  template <class Call>
  void call(const Call& step) {
    if (info_ == nullptr) throw std::bad_alloc();
    if (setjmp(png_jmpbuf(png_)) != 0) throw IoError("libpng could not encode the picture");
    step(png_, info_);
  }

 private:
  png_structp png_;
  png_infop info_;
};

}  // namespace

void encode_png(int width, int height, const RowSource& row_at, const Sink& sink) {
  constexpr std::size_t piece_bytes = 1 << 18;
  constexpr double many_pixels = 2e7;
  std::string bytes;
  Encoder encoder;
  encoder.call([&](png_structp png, png_infop info) {
    png_set_write_fn(png, &bytes, append, [](png_structp) {});
    png_set_IHDR(png, info, width, height, 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    // Flat colours compress best unfiltered.
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
    png_set_compression_level(png, static_cast<double>(width) * height > many_pixels ? 1 : 5);
    png_write_info(png, info);
  });
  for (int y = 0; y < height; ++y) {
    const auto* row = reinterpret_cast<png_const_bytep>(row_at(y).data());
    encoder.call([row](png_structp png, png_infop) { png_write_row(png, row); });
    if (bytes.size() >= piece_bytes) {
      sink(bytes);
      bytes.clear();
    }
  }
  encoder.call([](png_structp png, png_infop info) { png_write_end(png, info); });
  sink(bytes);
}

}  // namespace gridpick::render
