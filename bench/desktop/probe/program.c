/* Starts the measured program in a process group of its own, and ends that group when the probe ends. */
#include "probe.h"
#include <signal.h>
#include <sys/wait.h>

enum { GRACE_MS = 500 };

static volatile pid_t leader;

static void end_program(void) {
  kill(-leader, SIGTERM);
  sleep_ms(GRACE_MS);
  kill(-leader, SIGKILL); /* The leader is not yet reaped, so its id cannot have been reused. */
  waitpid(leader, NULL, 0);
}

static void on_signal(int number) {
  end_program();
  _exit(128 + number);
}

pid_t start_program(char **command) {
  leader = fork();
  if (leader < 0) fail("cannot start the program");
  if (leader == 0) {
    setpgid(0, 0);
    dup2(STDERR_FILENO, STDOUT_FILENO); /* Standard output is for the report alone. */
    execvp(command[0], command);
    perror(command[0]);
    _exit(127);
  }
  setpgid(leader, leader);
  atexit(end_program);
  const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
  for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) signal(signals[i], on_signal);
  return leader;
}

bool program_failed(void) {
  siginfo_t info = {0};
  return waitid(P_PID, leader, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid && info.si_status;
}
