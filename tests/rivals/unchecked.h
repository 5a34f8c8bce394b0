// What the rivals read with. It checks nothing, and needs exactly one byte between numbers.
#pragma once
#include <cstdint>
#include <cstring>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#define INLINE inline __attribute__((always_inline))

// All of stdin, with a page of zeros on each side for loads that overlap its ends.
// A file is mapped, and a pipe is read.
inline const char *whole_input() {
  const size_t MOST = size_t(1) << 30, PAGE = sysconf(_SC_PAGESIZE);
  const int ZEROS = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;
  char *text = (char *)mmap(nullptr, PAGE + MOST + PAGE, PROT_READ | PROT_WRITE, ZEROS, -1, 0) + PAGE;
  struct stat file;
  if (fstat(0, &file) == 0 && S_ISREG(file.st_mode))
    return (const char *)mmap(text, file.st_size, PROT_READ, MAP_PRIVATE | MAP_FIXED, 0, 0);
  size_t size = 0;
  for (ssize_t got; (got = read(0, text + size, MOST - size)) > 0;) size += got;
  return text;
}

// The value of two bytes if both are digits, or else -1.
static signed char two_digits[1 << 16];

// Reads an int two digits at a time.
struct Reader {
  const char *next = whole_input();

  Reader() {
    memset(two_digits, -1, sizeof two_digits);
    for (int value = 0; value < 100; value++)
      two_digits[('0' + value / 10) | ('0' + value % 10) << 8] = value;
  }

  INLINE int natural() {
    int value = 0;
    for (uint16_t bytes;; next += 2) {
      memcpy(&bytes, next, 2);
      if (two_digits[bytes] < 0) break;
      value = value * 100 + two_digits[bytes];
    }
    if (*next >= '0') value = value * 10 + (*next++ - '0');
    next++;
    return value;
  }

  INLINE int integer() {
    int minus = *next == '-';
    next += minus;
    return (natural() ^ -minus) + minus; // Negates without a branch.
  }
};
