#pragma once

#include <functional>
#include <string>

namespace gridpick::contest {

/// Makes an input of unknown format smaller. `keeps` is asked about each candidate at most once,
/// and must refuse those that are not valid. The last that it accepted is the result.
void shrink_text(const std::string& text, const std::function<bool(const std::string&)>& keeps);

}  // namespace gridpick::contest
