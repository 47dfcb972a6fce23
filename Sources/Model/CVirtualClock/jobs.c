// Swift's concurrency runtime hands every job to libdispatch: a task's start, a hop between actors, and the end of
// a sleep. Standing in for the two functions that it calls puts all of those on virtual time, with no change to
// the user's source. Like the clocks, this relies on ELF symbol interposition.
#define _GNU_SOURCE
#include "CVirtualClock.h"

#include <dlfcn.h>
#include <stddef.h>

static touchfuzz_job_scheduler scheduler = NULL;

void touchfuzz_set_job_scheduler(touchfuzz_job_scheduler replacement) { scheduler = replacement; }

void dispatch_async_f(void *queue, void *job, touchfuzz_job_runner run) {
  if (touchfuzz_clock() >= 0) return scheduler(0, job, run);
  ((void (*)(void *, void *, touchfuzz_job_runner))dlsym(RTLD_NEXT, "dispatch_async_f"))(queue, job, run);
}

void dispatch_after_f(uint64_t deadline, void *queue, void *job, touchfuzz_job_runner run) {
  // The top two bits say which clock the deadline is on. The monotonic ones all show the virtual uptime.
  if (touchfuzz_clock() >= 0) return scheduler(deadline & (UINT64_MAX >> 2), job, run);
  ((void (*)(uint64_t, void *, void *, touchfuzz_job_runner))dlsym(RTLD_NEXT, "dispatch_after_f"))(deadline, queue,
                                                                                                  job, run);
}

uint64_t swift_task_getJobTaskId(void *job);

uint64_t touchfuzz_task_of_job(void *job) { return swift_task_getJobTaskId(job); }
