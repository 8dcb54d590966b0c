// The JSON of a shard's part; docs/formats.md has the fields.
#pragma once

#include <cstdint>
#include <gridpick/shard.hpp>
#include <string>

#include "store/share.hpp"

namespace gridpick {

struct PartContent {
  std::uint64_t fingerprint = 0;
  Shard shard{};
  CountRequest request{};
  Share share{};
};

[[nodiscard]] std::string write_part(const PartContent& content);
/// Throws InputError, naming the part, unless it is whole.
[[nodiscard]] PartContent read_part(const Part& part);

}  // namespace gridpick
