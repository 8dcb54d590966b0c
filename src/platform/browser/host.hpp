// What the page's worker gives the command. web/wasm/host.js defines these.
#pragma once

#include <cstddef>

extern "C" {
/// `stream` is 1 for standard output and 2 for standard error.
void host_write(int stream, const char* bytes, std::size_t size);
/// Takes about a millisecond.
bool host_wants_stop();
}
