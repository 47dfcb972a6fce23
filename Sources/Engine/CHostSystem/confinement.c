// Keeps a process from writing outside one folder, with Linux's Landlock.
#define _GNU_SOURCE
#include "CHostSystem.h"

#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

// The kernel's interface. It is spelled out, since a distribution's headers may be older than its kernel.
enum { create_ruleset = 444, add_rule = 445, restrict_self = 446 };
enum { ask_for_version = 1, rule_for_path = 1 };

struct ruleset {
  uint64_t files, network, scopes;
};

struct __attribute__((packed)) path_rule {
  uint64_t allowed;
  int32_t descriptor;
};

static const uint64_t write_file = 1 << 1;
// Removing a folder or a file, and making each of the seven kinds of file.
static const uint64_t remove_and_make = ((1 << 9) - 1) << 4;
static const uint64_t move_between_folders = 1 << 13;  // From version 2.
static const uint64_t truncate_file = 1 << 14;         // From version 3.
static const uint64_t signal_others = 1 << 1;          // From version 6.

// Bytes. As much as a main thread has.
static const size_t stack_size = 8 << 20;

static long version(void) { return syscall(create_ruleset, NULL, 0, ask_for_version); }

int touchfuzz_can_confine(void) { return version() >= 1; }

static int allow(int rules, const char *path, uint64_t access) {
  struct path_rule rule = {access, open(path, O_PATH | O_CLOEXEC)};
  if (rule.descriptor < 0) return -1;
  long result = syscall(add_rule, rules, rule_for_path, &rule, 0);
  close(rule.descriptor);
  return (int)result;
}

int touchfuzz_confine(const char *folder) {
  long known = version();
  struct ruleset denied = {
      .files = write_file | remove_and_make | (known >= 2 ? move_between_folders : 0) | (known >= 3 ? truncate_file : 0),
      .scopes = known >= 6 ? signal_others : 0};
  int rules = (int)syscall(create_ruleset, &denied, sizeof denied, 0);
  if (rules < 0) return -1;
  int has_failed = allow(rules, folder, denied.files) || allow(rules, "/dev/null", write_file) ||
                   prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) || syscall(restrict_self, rules, 0);
  close(rules);
  return has_failed ? -1 : 0;
}

int touchfuzz_run_aside(int (*body)(void *), void *context) {
  char *stack = mmap(NULL, stack_size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_STACK, -1, 0);
  if (stack == MAP_FAILED) return -1;
  // A thread would do, but the user's code may insist on the main one, and this process passes for it.
  int process = clone(body, stack + stack_size, CLONE_VM | CLONE_VFORK | SIGCHLD, context);
  touchfuzz_exit ending = process < 0 ? (touchfuzz_exit){.status = -1} : touchfuzz_wait(process);
  munmap(stack, stack_size);
  return ending.signal != 0 ? -1 : ending.status;
}
