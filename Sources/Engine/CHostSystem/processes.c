// Specific to Linux.
#define _GNU_SOURCE
#include "CHostSystem.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

static volatile sig_atomic_t interrupted = 0;
static volatile sig_atomic_t interrupt_was_seen = 0;

// A phase that does not look for an interrupt, such as parsing, is ended after this long.
static const int microseconds_to_notice = 500000;

void touchfuzz_lower_limit(int resource, uint64_t limit) {
  struct rlimit own;
  if (getrlimit(resource, &own) == 0 && limit < own.rlim_cur) setrlimit(resource, &(struct rlimit){limit, limit});
}

static uint64_t peak_bytes(struct rusage usage) { return (uint64_t)usage.ru_maxrss * 1024; }

static double seconds(struct timeval time) { return time.tv_sec + time.tv_usec / 1e6; }

touchfuzz_usage touchfuzz_own_usage(void) {
  struct rusage usage = {0};
  getrusage(RUSAGE_SELF, &usage);
  return (touchfuzz_usage){seconds(usage.ru_utime) + seconds(usage.ru_stime), peak_bytes(usage)};
}

int touchfuzz_fork(uint64_t memory_limit) {
  // Otherwise a worker that calls `exit` would print the parent's buffered text again.
  fflush(NULL);
  pid_t parent = getpid();
  pid_t child = fork();
  if (child != 0) return child;

  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent) _exit(0);
  prctl(PR_SET_DUMPABLE, 0);
  touchfuzz_lower_limit(RLIMIT_DATA, memory_limit);

  // Swift's own handlers would spend a second on a backtrace that nobody reads.
  int fatal[] = {SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGSEGV, SIGQUIT, SIGTERM, SIGALRM};
  for (unsigned index = 0; index < sizeof fatal / sizeof fatal[0]; index++) signal(fatal[index], SIG_DFL);
  // Ctrl-C reaches the whole process group, and is for the parent to deal with.
  signal(SIGINT, SIG_IGN);
  // A dispatch thread blocks every signal, and a trap's must get through.
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
  return 0;
}

touchfuzz_exit touchfuzz_wait(int process) {
  int result = 0;
  struct rusage usage = {0};
  while (wait4(process, &result, 0, &usage) < 0 && errno == EINTR) continue;
  return (touchfuzz_exit){.signal = WIFSIGNALED(result) ? WTERMSIG(result) : 0,
                          .status = WIFEXITED(result) ? WEXITSTATUS(result) : 0,
                          .processor_seconds = seconds(usage.ru_utime) + seconds(usage.ru_stime),
                          .peak_bytes = peak_bytes(usage)};
}

void touchfuzz_unbuffer_standard_output(void) { setvbuf(stdout, NULL, _IONBF, 0); }

void touchfuzz_close_all_but(int kept) {
  if (kept > 3) close_range(3, kept - 1, 0);
  close_range(kept + 1, ~0U, 0);
}

int touchfuzz_memory_file(void) { return memfd_create("touchfuzz", MFD_CLOEXEC); }

void touchfuzz_keep_tail(int file, int64_t kept) {
  off_t surplus = lseek(file, 0, SEEK_CUR) - kept;
  if (surplus > 0) fallocate(file, FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, 0, surplus);
}

static void note_interrupt(int signal) {
  (void)signal;
  if (!interrupted) setitimer(ITIMER_REAL, &(struct itimerval){.it_value.tv_usec = microseconds_to_notice}, NULL);
  interrupted = 1;
}

static void exit_unless_seen(int signal) {
  (void)signal;
  if (!interrupt_was_seen) _exit(130);
}

void touchfuzz_catch_interrupts(void) {
  struct sigaction action = {.sa_handler = note_interrupt};
  sigaction(SIGINT, &action, NULL);
  sigaction(SIGTERM, &action, NULL);
  sigaction(SIGALRM, &(struct sigaction){.sa_handler = exit_unless_seen, .sa_flags = SA_RESTART}, NULL);
  // A parent that had them blocked passes that on.
  sigset_t caught;
  sigemptyset(&caught);
  sigaddset(&caught, SIGINT);
  sigaddset(&caught, SIGTERM);
  sigaddset(&caught, SIGALRM);
  sigprocmask(SIG_UNBLOCK, &caught, NULL);
}

int touchfuzz_was_interrupted(void) {
  if (interrupted) interrupt_was_seen = 1;
  return interrupted;
}
