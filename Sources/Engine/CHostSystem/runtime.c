// The settings of Swift's runtime and the C library that workers need. They are read as a process starts, so a
// program that links this starts again unless they are set. That holds for the command line and a test alike.
#define _GNU_SOURCE
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *const settings[][2] = {
    // A subject's dictionaries then have the same order in every run.
    {"SWIFT_DETERMINISTIC_HASHING", "1"},
    // Workers turn the backtracer off again. With it off from the start, each trap would look up its own stack.
    {"SWIFT_BACKTRACE", "enable=yes,interactive=no,warnings=suppressed"},
    // A trace's small arrays are freed together, and by default only seven of a size are kept at hand. Its large
    // ones would go back to the kernel after each run.
    {"GLIBC_TUNABLES",
     "glibc.malloc.tcache_count=4096:glibc.malloc.mmap_threshold=33554432:glibc.malloc.trim_threshold=67108864"},
};

__attribute__((constructor)) static void restart_with_settings(int count, char **arguments) {
  (void)count;
  int is_set = 1;
  for (unsigned index = 0; index < sizeof settings / sizeof settings[0]; index++) {
    const char *value = getenv(settings[index][0]);
    if (value != NULL && strcmp(value, settings[index][1]) == 0) continue;
    setenv(settings[index][0], settings[index][1], 1);
    is_set = 0;
  }
  char program[PATH_MAX] = {0};
  if (!is_set && readlink("/proc/self/exe", program, sizeof program - 1) > 0) execv(program, arguments);
}
