// Date, DispatchTime, ProcessInfo and ContinuousClock all end in the C library's clocks. Standing in for
// those covers every one, where shadowing Swift types would leave some on real time without a word.
// This relies on ELF symbol interposition, so it is specific to Linux.
#define _GNU_SOURCE
#include "CVirtualClock.h"

#include <dlfcn.h>
#include <stddef.h>
#include <sys/time.h>
#include <time.h>

static const int64_t nanoseconds_a_second = 1000000000;
// The virtual boot, in seconds since 1970: the first moment of 2026.
static const int64_t boot_date = 1767225600;
// Reading a clock takes time on a device. Without this, two readings in one callback would be equal, and
// code that divides by their difference would be blamed for what no device does.
static const int64_t nanoseconds_a_reading = 1000;

static __thread int64_t virtual_now = -1;

void touchfuzz_set_clock(int64_t nanoseconds) { virtual_now = nanoseconds; }

int64_t touchfuzz_clock(void) { return virtual_now; }

static int real_clock(clockid_t clock, struct timespec *result) {
  static int (*next)(clockid_t, struct timespec *);
  int (*call)(clockid_t, struct timespec *) = __atomic_load_n(&next, __ATOMIC_RELAXED);
  if (call == NULL) {
    call = (int (*)(clockid_t, struct timespec *))dlsym(RTLD_NEXT, "clock_gettime");
    __atomic_store_n(&next, call, __ATOMIC_RELAXED);
  }
  return call(clock, result);
}

int clock_gettime(clockid_t clock, struct timespec *result) {
  int is_cpu_time = clock < 0 || clock == CLOCK_PROCESS_CPUTIME_ID || clock == CLOCK_THREAD_CPUTIME_ID;
  if (virtual_now < 0 || is_cpu_time) return real_clock(clock, result);
  virtual_now += nanoseconds_a_reading;
  int is_date = clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE;
  result->tv_sec = virtual_now / nanoseconds_a_second + (is_date ? boot_date : 0);
  result->tv_nsec = virtual_now % nanoseconds_a_second;
  return 0;
}

int gettimeofday(struct timeval *restrict result, void *restrict zone) {
  (void)zone;
  struct timespec now;
  int status = clock_gettime(CLOCK_REALTIME, &now);
  result->tv_sec = now.tv_sec;
  result->tv_usec = now.tv_nsec / 1000;
  return status;
}

time_t time(time_t *result) {
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  if (result != NULL) *result = now.tv_sec;
  return now.tv_sec;
}
