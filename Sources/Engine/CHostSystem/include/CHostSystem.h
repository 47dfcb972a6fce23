// What Swift cannot say: it marks `fork` unavailable, cannot call variadic functions or expand the macros that
// read an exit status, and promises nothing about what is safe in a signal handler.
#include <elf.h>
#include <fts.h>
#include <stdint.h>

// Forks a worker, which dies with its parent, leaves no core file and may allocate `memory_limit` bytes.
// Returns 0 in the worker.
int touchfuzz_fork(uint64_t memory_limit);

// Never raises a limit that the user has set lower.
void touchfuzz_lower_limit(int resource, uint64_t limit);

typedef struct {
  double processor_seconds;
  // The most that it has held at once.
  uint64_t peak_bytes;
} touchfuzz_usage;

// What this process has used so far.
touchfuzz_usage touchfuzz_own_usage(void);

// How a process ended: by `signal`, or if that is 0, with `status`. What it used includes its descendants.
typedef struct {
  int signal;
  int status;
  double processor_seconds;
  uint64_t peak_bytes;
} touchfuzz_exit;

touchfuzz_exit touchfuzz_wait(int process);

// Swift 6 forbids naming `stdout`.
void touchfuzz_unbuffer_standard_output(void);

// Closes every descriptor but the standard three and `kept`, so that a worker holds no other test's pipe open.
void touchfuzz_close_all_but(int kept);

// A file in memory, or -1.
int touchfuzz_memory_file(void);

// Makes SIGINT and SIGTERM set a flag instead of ending the process. If nothing asks for the flag within half a second,
// the process exits with 130.
void touchfuzz_catch_interrupts(void);

int touchfuzz_was_interrupted(void);

// Frees the memory of all but the last `kept` bytes that were written to a file in memory. Offsets stay as they are.
void touchfuzz_keep_tail(int file, int64_t kept);

// Whether the kernel can do what `touchfuzz_confine` asks.
int touchfuzz_can_confine(void);

// From now on this process can make, change and delete files only under `folder`. Returns 0, or -1 and sets `errno`.
int touchfuzz_confine(const char *folder);

// Runs `body` in a process that shares this one's memory, and waits for it. So its results stay, while its working
// folder and its confinement end with it. Returns its status, or -1.
int touchfuzz_run_aside(int (*body)(void *), void *context);

// What each process of a program may use. 0 is no limit.
typedef struct {
  uint64_t processor_seconds;
  uint64_t bytes;
} touchfuzz_limits;

// Starts a program from `PATH` that writes to `output`, under a guardian, and returns the guardian's number. The
// guardian exits with the program's status, or with 128 and its signal. It kills the program and all that that has
// started if it gets SIGTERM, or if this process dies. With a `scratch` folder, that is the program's `TMPDIR`.
int touchfuzz_spawn_guarded(char *const *arguments, int output, touchfuzz_limits limits, const char *scratch);

// The guardian's status if there is no such program.
enum { touchfuzz_no_such_program = 127 };

// Where this program, or the library that holds `address`, lies in memory.
uintptr_t touchfuzz_base_of_image(const void *address);

// This program's initialised variables as they were before any code ran, and the address that they were copied from.
typedef struct {
  const void *copy;
  const void *original;
  uint64_t size;
} touchfuzz_first_data;

touchfuzz_first_data touchfuzz_first_data_of_program(void);

// A Swift symbol in words, which the caller frees, or null if it is none.
char *touchfuzz_demangle(const char *symbol);

// Has references counted without atomic instructions, until this process starts a thread. Call it only while it has no
// other. It does nothing unless the runtime counts the two objects as is expected, the second of which has a weak reference.
void touchfuzz_count_references_alone(void *plain, void *weakly_held);

int touchfuzz_counts_references_alone(void);
