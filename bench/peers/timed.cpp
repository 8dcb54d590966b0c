// timed SECONDS OUTPUT PROGRAM ARGUMENT...: runs a program with its standard output in a file, and
// prints its exit code (or minus its signal), wall seconds, CPU seconds and peak kilobytes.
// A child inherits its parent's peak memory, so the parent has to be as small as this.
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>

namespace {

double seconds_of(timeval time) {
  return static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
}

}  // namespace

int main(int count, char** arguments) {
  const int output = count < 4 ? -1 : open(arguments[2], O_WRONLY | O_CREAT | O_TRUNC, 0600);
  if (output < 0) {
    std::fputs("usage: timed SECONDS OUTPUT PROGRAM ARGUMENT...\n", stderr);
    return 2;
  }
  const auto began = std::chrono::steady_clock::now();
  const pid_t child = fork();
  if (child == 0) {
    dup2(output, STDOUT_FILENO);
    // An alarm would not do, as gridpick catches it.
    const auto seconds = static_cast<rlim_t>(std::atoi(arguments[1]));
    const rlimit limit{seconds, seconds};
    setrlimit(RLIMIT_CPU, &limit);
    execvp(arguments[3], arguments + 3);
    std::perror(arguments[3]);
    _exit(127);
  }
  int status = 0;
  rusage usage{};
  if (child < 0 || wait4(child, &status, 0, &usage) < 0) {
    std::perror("timed");
    return 2;
  }
  const std::chrono::duration<double> wall = std::chrono::steady_clock::now() - began;
  std::printf("%d %.6f %.6f %ld\n", WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status),
              wall.count(), seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime),
              usage.ru_maxrss);
}
