#pragma once

/// Puts a file into the program's read-only data, as the bytes from `name`_begin to `name`_end.
/// They cost nothing at start-up, as the system reads pages only when they are used.
#define GRIDPICK_EMBED(name, path)                                                                 \
  asm(".pushsection .rodata\n" #name "_begin: .incbin \"" path "\"\n" #name "_end:\n.popsection"); \
  extern "C" __attribute__((visibility("hidden"))) const unsigned char name##_begin[], name##_end[]
