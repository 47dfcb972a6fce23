// Where programs and libraries lie in memory, and what their symbols mean.
#define _GNU_SOURCE
#include "CHostSystem.h"

#include <dlfcn.h>
#include <link.h>
#include <stdlib.h>
#include <string.h>

// The linker puts these round the program's initialised variables.
extern char __data_start[], _edata[];

static touchfuzz_first_data first_data;

__attribute__((constructor)) static void copy_first_data(void) {
  uint64_t size = _edata - __data_start;
  void *copy = malloc(size);
  if (copy != NULL) first_data = (touchfuzz_first_data){memcpy(copy, __data_start, size), __data_start, size};
}

touchfuzz_first_data touchfuzz_first_data_of_program(void) { return first_data; }

uintptr_t touchfuzz_base_of_image(const void *address) {
  Dl_info symbol;
  struct link_map *image = NULL;
  return dladdr1(address, &symbol, (void **)&image, RTLD_DL_LINKMAP) != 0 ? image->l_addr : 0;
}

char *swift_demangle(const char *symbol, size_t length, char *buffer, size_t *size, uint32_t flags);

char *touchfuzz_demangle(const char *symbol) { return swift_demangle(symbol, strlen(symbol), NULL, NULL, 0); }
