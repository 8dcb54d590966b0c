# shellcheck shell=bash
# The notices of all that the page links, and the source that the LGPL asks for.
# shellcheck disable=SC2154 # scripts/setup.sh and toolchain.sh set these.

public=$wasm/public

# notice NAME VERSION LICENCE FILE [SOURCE]: adds a line to the About view.
notice() {
  local stem=${1//[^A-Za-z0-9]/}
  cp "$4" "$public/licences/$stem.txt"
  printf '%s\t%s\t%s\t%s\t%s\n' "$1" "$2" "$3" "$stem.txt" "${5:-}" >>"$public/licences/index.tsv"
}

header_notice() { notice "$1" "$(dpkg-query --show --showformat='${Version}' "$2")" "$3" "/usr/share/doc/$2/copyright"; }

source_version() { sed -n 's/^Version: //p' "$wasm/sources/$1"_*.dsc | head -1; }

write_notices() {
  local sources=$wasm/sources emscripten version package
  rm -rf "$public"
  mkdir -p "$public/licences"

  version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$wasm/command/CMakeCache.txt")
  tar --create --gzip --file "$public/gridpick-$version.tar.gz" --directory "$root" --exclude node_modules --exclude '*.png' \
    --transform "s|^|gridpick-$version/|" CMakeLists.txt CMakePresets.json LICENSE README.md \
    cmake docs examples include problems scripts src web
  notice gridpick "$version" MIT "$root/LICENSE" "gridpick-$version.tar.gz"

  cat "$sources"/gmp-*/debian/copyright /usr/share/common-licenses/{LGPL-3,GPL-3} >"$wasm/gmp.txt"
  notice GMP "$(source_version gmp)" 'LGPL 3' "$wasm/gmp.txt"
  notice CaDiCaL "$(source_version cadical)" MIT "$sources"/cadical-*/LICENSE
  notice utf8proc "$(source_version utf8proc)" 'MIT and Unicode' "$sources"/utf8proc-*/LICENSE.md
  header_notice fmt libfmt-dev MIT
  header_notice nlohmann/json nlohmann-json3-dev MIT
  header_notice toml++ libtomlplusplus-dev MIT
  header_notice utfcpp libutfcpp-dev Boost

  emscripten=$(echo "$wasm"/emscripten/lib/emscripten-*)
  version=${emscripten##*-}
  notice Emscripten "$version" MIT "$emscripten/LICENSE"
  notice musl "(Emscripten $version)" MIT "$emscripten/system/lib/libc/musl/COPYRIGHT"
  notice "LLVM's run-time libraries" "(Emscripten $version)" 'Apache 2.0 with LLVM exceptions' \
    "$emscripten/system/lib/libcxx/LICENSE.TXT"

  for package in preact valibot fflate; do
    notice "$package" "$(cd "$root/web/node_modules/$package" && node -p 'require("./package.json").version')" MIT \
      "$root/web/node_modules/$package"/LICENSE*
  done
}
