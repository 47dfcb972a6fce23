// Counts Swift's references without atomic instructions, for as long as a process has one thread.
//
// A view's run would spend a third of its time on the runtime's counting. The compiler's `-assume-single-threaded` would
// save some of that, but in every process, and a test runs the same modules on many threads. So these stand in for the
// runtime's functions, and decide as they are called. Only the command line and a worker turn them on, as they begin,
// and starting a thread turns them off.
#define _GNU_SOURCE
#include "CHostSystem.h"

#include <dlfcn.h>
#include <pthread.h>

// The runtime's. With a count of one, the first two do what the two that are replaced here would.
void *swift_retain_n(void *object, uint32_t count);
void swift_release_n(void *object, uint32_t count);
void swift_nonatomic_release(void *object);

// Objects above this address are counted here. One comparison then rules out null, and a process with other threads.
static intptr_t floor_of_counting = INTPTR_MAX;

// An object's second word has its counts. One that has weak references keeps them in a table, and the word points there.
// Its top bit is set then, and also if the object never dies or its count has overflowed.
static const int64_t one_strong_reference = (int64_t)1 << 33;
static const uint64_t mark_of_table = (uint64_t)3 << 62;
static const int shift_of_table = 3;
static const int word_in_table = 2;

static int64_t *own_word(void *object) { return (int64_t *)object + 1; }

static int never_dies(int64_t word) { return word < 0 && (uint32_t)word == UINT32_MAX; }

static int has_table(int64_t word) { return (uint64_t)word >= mark_of_table; }

static int64_t *word_of_table(int64_t word) { return (int64_t *)((uint64_t)word << shift_of_table) + word_in_table; }

static int adds_reference(int64_t *counts) {
  if ((uint64_t)*counts > (uint64_t)(INT64_MAX - one_strong_reference)) return 0;
  *counts += one_strong_reference;
  return 1;
}

// The first reference is not counted, and the runtime sees to the last.
static int takes_reference(int64_t *counts) {
  if (*counts < one_strong_reference) return 0;
  *counts -= one_strong_reference;
  return 1;
}

void *swift_retain(void *object) {
  if (__builtin_expect((intptr_t)object <= floor_of_counting, 0)) return object ? swift_retain_n(object, 1) : NULL;
  int64_t *word = own_word(object);
  if (__builtin_expect(adds_reference(word), 1) || never_dies(*word)) return object;
  return has_table(*word) && adds_reference(word_of_table(*word)) ? object : swift_retain_n(object, 1);
}

void swift_release(void *object) {
  if (__builtin_expect((intptr_t)object <= floor_of_counting, 0)) {
    if (object) swift_release_n(object, 1);
    return;
  }
  int64_t *word = own_word(object);
  if (__builtin_expect(takes_reference(word), 1) || never_dies(*word)) return;
  if (!has_table(*word) || !takes_reference(word_of_table(*word))) swift_nonatomic_release(object);
}

int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*body)(void *), void *context) {
  if (touchfuzz_counts_references_alone()) floor_of_counting = INTPTR_MAX;
  __typeof__(pthread_create) *next = (__typeof__(pthread_create) *)dlsym(RTLD_NEXT, "pthread_create");
  return next(thread, attributes, body, context);
}

static int is_counted_as_expected(void *object) {
  int64_t *counts = has_table(*own_word(object)) ? word_of_table(*own_word(object)) : own_word(object);
  int64_t before = *counts;
  swift_retain_n(object, 1);
  int is_expected = *counts == before + one_strong_reference;
  swift_release_n(object, 1);
  return is_expected;
}

void touchfuzz_count_references_alone(void *plain, void *weakly_held) {
  if (is_counted_as_expected(plain) && is_counted_as_expected(weakly_held)) floor_of_counting = 0;
}

int touchfuzz_counts_references_alone(void) { return floor_of_counting == 0; }
