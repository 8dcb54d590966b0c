#pragma once

#include <stdexcept>

namespace gridpick {

/// The base of everything the library throws. The message names the cause and what would work.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A board, problem, option, checkpoint or part is not valid.
class InputError : public Error {
 public:
  using Error::Error;
};

/// A file could not be read or written.
class IoError : public Error {
 public:
  using Error::Error;
};

/// An answer failed its verification or its double check, so it was withheld. Please report it.
class InternalError : public Error {
 public:
  using Error::Error;
};

}  // namespace gridpick
