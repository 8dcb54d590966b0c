// Results as JSON, each an object and a newline. docs/commands.md has the keys.
#pragma once

#include <functional>
#include <gridpick/solve.hpp>
#include <string_view>

namespace gridpick::output {

/// Is given text in pieces, each valid during the call: a cover can hold millions of cells.
using Sink = std::function<void(std::string_view)>;

void write_json(const Sink& sink, const MaxResult& result, bool has_values = false);
void write_json(const Sink& sink, const CountResult& result, const CountRequest& request);
void write_json(const Sink& sink, const HeatResult& result, std::size_t columns);
void write_json(const Sink& sink, const CheckResult& result);
/// Names the board's `number` in its batch, unless that is 0.
void write_json(const Sink& sink, const UniqueResult& result, std::size_t number = 0);

[[nodiscard]] std::string_view name_of(UniqueResult::Status status);

}  // namespace gridpick::output
