// A rival for `./run_tests.sh --bench balloons`, in the style of the fastest contest entries.
// It checks nothing: bad input gives a wrong answer or a crash.
#include "unchecked.h"
#include <climits>
#include <cstdio>
#include <cstdlib>

static long survivors(Reader input) {
  int count = input.natural();
  int *row = (int *)malloc(count * sizeof(int));
  long minima = 0;
  int smallest = INT_MAX;
  for (int at = 0; at < count; at++) {
    row[at] = input.integer();
    if (row[at] < smallest) smallest = row[at], minima++;
  }
  smallest = INT_MAX;
  for (int at = count; at--;)
    if (row[at] < smallest) smallest = row[at], minima++;
  return minima - 1;
}

int main() { printf("%ld\n", survivors(Reader())); }
