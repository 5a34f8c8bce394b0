// A rival for `./run_tests.sh --bench template`, in the style of the fastest Many A + B entries.
// It checks nothing: bad input gives a wrong answer or a crash. It needs x86-64.
#include "unchecked.h"
#include <emmintrin.h>

const uint64_t E8 = 100000000;
const uint64_t DIGIT_BITS = 0x0f0f0f0f0f0f0f0f;
// Loaded from byte n, it keeps the digits in the last n of 16 bytes.
const uint64_t KEEP[4] = {0, 0, DIGIT_BITS, DIGIT_BITS};
// Whole pages are the cheapest to write.
const long CHUNK = 1 << 18;

static uint32_t four_digits[10000]; // "0000" to "9999"
alignas(4096) static char buffer[CHUNK + 32];

INLINE __m128i load(const void *place) { return _mm_loadu_si128((const __m128i *)place); }

// The value of the last `count` bytes of `text`, which are digits.
INLINE uint64_t join(__m128i text, unsigned count) {
  __m128i digits = text & load((const char *)KEEP + count);
  __m128i twos = _mm_srli_epi16(_mm_mullo_epi16(digits, _mm_set1_epi16(10 << 8 | 1)), 8);
  __m128i fours = _mm_madd_epi16(twos, _mm_set1_epi32(1 << 16 | 100));
  fours = _mm_packs_epi32(fours, fours);
  uint64_t eights = _mm_cvtsi128_si64(_mm_madd_epi16(fours, _mm_set1_epi32(1 << 16 | 10000)));
  return (uint32_t)eights * E8 + (eights >> 32);
}

INLINE uint64_t get(const char *&next) {
  __m128i text = load(next);
  if (unsigned blanks = _mm_movemask_epi8(_mm_cmplt_epi8(text, _mm_set1_epi8('0')))) {
    unsigned length = __builtin_ctz(blanks);
    next += length + 1;
    return join(load(next - 17), length);
  }
  uint64_t value = join(text, 16);
  next += 16;
#pragma GCC unroll 3
  for (int extra = 0; extra < 3; extra++) {
    if (*next < '0') break;
    value = value * 10 + (*next++ & 15);
  }
  next++;
  return value;
}

INLINE void put_eight(char *&end, uint32_t number) {
  memcpy(end, &four_digits[number / 10000], 4);
  memcpy(end + 4, &four_digits[number % 10000], 4);
  end += 8;
}

// Two groups of four digits, without their leading zeros.
INLINE void put_first(char *&end, uint64_t high, uint64_t low) {
  uint64_t text = high | low << 32;
  unsigned zeros = __builtin_ctzll((text & DIGIT_BITS) | 1ull << 56) / 8;
  text >>= 8 * zeros;
  memcpy(end, &text, 8);
  end += 8 - zeros;
}

INLINE void put_first(char *&end, uint32_t number) {
  put_first(end, four_digits[number / 10000], four_digits[number % 10000]);
}

INLINE void put_line(char *&end, uint64_t value) {
  if (value < 10000) {
    put_first(end, 0, four_digits[value]);
  } else if (value < E8) {
    put_first(end, value);
  } else if (value < E8 * E8) {
    put_first(end, value / E8);
    put_eight(end, value % E8);
  } else {
    const uint64_t high = value / E8, top = value / (E8 * E8);
    put_first(end, 0, four_digits[top]);
    put_eight(end, high - top * E8);
    put_eight(end, value - high * E8);
  }
  *end++ = '\n';
}

// Cold, so that it takes no registers from the loop.
__attribute__((cold, noinline)) static void send(long size) {
  for (long done = 0, sent; done < size; done += sent)
    if ((sent = write(1, buffer + done, size - done)) <= 0) _exit(1);
}

int main() {
  for (uint32_t high = 0; high < 100; high++)
    for (uint32_t low = 0; low < 100; low++)
      four_digits[100 * high + low] =
          0x30303030 | high / 10 | high % 10 << 8 | low / 10 << 16 | low % 10 << 24;
  const char *next = whole_input();
  char *end = buffer;
  for (uint64_t pairs = get(next); pairs--;) {
    uint64_t a = get(next);
    put_line(end, a + get(next));
    if (end >= buffer + CHUNK) {
      send(CHUNK);
      memcpy(buffer, buffer + CHUNK, 32);
      end -= CHUNK;
    }
  }
  send(end - buffer);
}
