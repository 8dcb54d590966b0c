// Where two methods meet. If they differ, no answer is given.
#pragma once

#include <gmpxx.h>

#include <gridpick/solve.hpp>

#include "engines/count/engine.hpp"

namespace gridpick {

/// Each throws InternalError unless both answers can be right.
void cross_check(const mpz_class& first, const mpz_class& second);
void cross_check(const SizeCounts& first, const SizeCounts& second);
void cross_check(const Heat& first, const Heat& second);
/// As find_optimum() gives them. The second may have been stopped.
void cross_check(const MaxResult& first, const MaxResult& second);

[[noreturn]] void fail_cross_check(std::string_view difference);

}  // namespace gridpick
