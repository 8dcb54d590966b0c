#include "platform/console/signals.hpp"

#include <csignal>

namespace gridpick {
namespace {

constinit std::atomic<bool> cancelled = false;

void catch_signal(int number, void (*handler)(int)) {
  struct sigaction action{};
  action.sa_handler = handler;
  sigaction(number, &action, nullptr);
}

}  // namespace

void handle_signals() {
  for (const int number : {SIGINT, SIGTERM}) catch_signal(number, [](int) { cancelled = true; });
  for (const int number : {SIGPIPE, SIGXFSZ}) catch_signal(number, [](int) {});
}

const std::atomic<bool>& cancel_flag() { return cancelled; }

void throw_if_interrupted() {
  if (cancelled) throw Interrupted();
}

}  // namespace gridpick
