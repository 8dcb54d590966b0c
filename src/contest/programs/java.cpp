#include "contest/programs/java.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "contest/programs/tokens.hpp"

namespace gridpick::contest {
namespace {

class Outline {
 public:
  explicit Outline(std::string_view source) : tokens_(tokens_of(source)) {
    for (std::size_t index = 0; index < tokens_.size(); ++index) read(index);
  }

  [[nodiscard]] JavaNames names() const {
    const std::string top = public_type_.empty() ? "Main" : public_type_;
    const bool top_runs = runnable_.empty() || std::ranges::count(runnable_, top) > 0;
    return {top + ".java", package_ + (top_runs ? top : runnable_.front())};
  }

 private:
  [[nodiscard]] std::string_view at(std::size_t index) const {
    return index < tokens_.size() ? tokens_[index] : " ";
  }

  [[nodiscard]] bool declares_type(std::size_t index) const {
    const std::string_view word = at(index);
    return (word == "class" || word == "interface" || word == "enum" || word == "record") &&
           is_name_part(at(index + 1).front()) && (index == 0 || at(index - 1) != ".");
  }

  void read(std::size_t index) {
    const std::string_view token = at(index);
    if (token == "package" && scopes_.empty()) {
      for (std::size_t part = index + 1; is_name_part(at(part).front()); part += 2) {
        package_.append(at(part)).append(".");
        if (at(part + 1) != ".") break;
      }
    } else if (token == "public" && scopes_.empty()) {
      is_public_ = true;
    } else if (declares_type(index)) {
      opening_ = (scopes_.empty() ? "" : scopes_.back() + '$').append(at(index + 1));
      if (std::exchange(is_public_, false)) public_type_ = opening_;
    } else if (token == "{") {
      scopes_.push_back(std::exchange(opening_, {}));
    } else if (token == "}" && !scopes_.empty()) {
      scopes_.pop_back();
    } else if (token == "void" && at(index + 1) == "main" && !scopes_.empty()) {
      runnable_.push_back(scopes_.back());
    }
  }

  std::vector<std::string_view> tokens_;
  std::string package_;
  std::string public_type_;
  std::vector<std::string> runnable_;  // The types that have a main().
  std::vector<std::string> scopes_;    // For each open brace, the type that it began, if any.
  std::string opening_;                // The type whose brace comes next.
  bool is_public_ = false;
};

}  // namespace

JavaNames java_names(std::string_view source) { return Outline(source).names(); }

}  // namespace gridpick::contest
