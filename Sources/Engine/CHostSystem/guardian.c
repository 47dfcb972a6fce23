// Runs another program so that nothing of it outlives this one. A signal to a process group would not do: the
// compiler's driver gives each of its jobs a group of its own. They all stay in the guardian's session.
#define _GNU_SOURCE
#include "CHostSystem.h"

#include <dirent.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static void kill_rest_of_session(void) {
  DIR *processes = opendir("/proc");
  if (processes == NULL) _exit(EXIT_FAILURE);
  for (struct dirent *entry; (entry = readdir(processes)) != NULL;) {
    pid_t process = atoi(entry->d_name);
    if (process > 0 && process != getpid() && getsid(process) == getpid()) kill(process, SIGKILL);
  }
  closedir(processes);
}

// Orphans become the guardian's children, so with no child left, no descendant is.
static void end_descendants(void) {
  while (waitpid(-1, NULL, WNOHANG) >= 0) {
    kill_rest_of_session();
    usleep(1000);
  }
}

static _Noreturn void become(char *const *arguments, touchfuzz_limits limits, const char *scratch) {
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
  if (limits.processor_seconds > 0) touchfuzz_lower_limit(RLIMIT_CPU, limits.processor_seconds);
  if (limits.bytes > 0) touchfuzz_lower_limit(RLIMIT_DATA, limits.bytes);
  touchfuzz_lower_limit(RLIMIT_CORE, 0);
  if (scratch != NULL) setenv("TMPDIR", scratch, 1);
  execvp(arguments[0], arguments);
  _exit(touchfuzz_no_such_program);
}

static _Noreturn void guard(pid_t program, const sigset_t *awaited) {
  int result = 0;
  int is_over = 0;
  while (!is_over && sigwaitinfo(awaited, NULL) != SIGTERM) is_over = waitpid(program, &result, WNOHANG) == program;
  // What a program that has finished leaves running, such as git's file monitor, is meant to stay.
  if (is_over && WIFEXITED(result)) _exit(WEXITSTATUS(result));
  end_descendants();
  _exit(128 + (is_over ? WTERMSIG(result) : SIGTERM));
}

int touchfuzz_spawn_guarded(char *const *arguments, int output, touchfuzz_limits limits, const char *scratch) {
  sigset_t awaited, before;
  sigemptyset(&awaited);
  sigaddset(&awaited, SIGTERM);
  sigaddset(&awaited, SIGCHLD);
  sigprocmask(SIG_BLOCK, &awaited, &before);
  pid_t parent = getpid();
  pid_t guardian = fork();
  if (guardian != 0) {
    sigprocmask(SIG_SETMASK, &before, NULL);
    return guardian;
  }

  // Out of the parent's group, it also survives a kill of that whole group.
  setsid();
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  if (getppid() != parent) _exit(EXIT_FAILURE);
  dup2(output, STDOUT_FILENO);
  dup2(output, STDERR_FILENO);
  close_range(3, ~0U, 0);
  pid_t program = fork();
  if (program < 0) _exit(touchfuzz_no_such_program);
  if (program == 0) become(arguments, limits, scratch);
  guard(program, &awaited);
}
