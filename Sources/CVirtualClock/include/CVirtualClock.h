#include <stdint.h>

// From now on, every clock that this thread reads shows `nanoseconds` since the virtual boot.
// A negative value gives the real clocks back.
void touchfuzz_set_clock(int64_t nanoseconds);

// What the virtual clock shows, or a negative value if it is off.
int64_t touchfuzz_clock(void);
