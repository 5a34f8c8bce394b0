// A rival for `./run_tests.sh --bench buildings`, in the style of the fastest contest entries.
// It checks nothing: bad input gives a wrong answer or a crash.
#include "unchecked.h"
#include <cstdio>
#include <cstdlib>

static long standing(Reader input) {
  long rows = input.natural(), columns = input.natural(), width = columns + 1;
  int *differences = (int *)calloc((rows + 1) * width, sizeof(int));
  int *above = (int *)calloc(width, sizeof(int));
  for (long row = 0; row < rows; row++)
    for (long column = 0, previous = 0; column < columns; column++) {
      int durability = input.natural(), step = durability - previous;
      differences[row * width + column] = step - above[column];
      above[column] = step;
      previous = durability;
    }
  for (int skills = input.natural(); skills--;) {
    long sign = 2 * input.natural() - 3; // Type 1 subtracts, and type 2 adds.
    long top = input.natural() * width, left = input.natural();
    long below = (input.natural() + 1) * width, beyond = input.natural() + 1;
    long change = sign * input.natural();
    differences[top + left] += change;
    differences[top + beyond] -= change;
    differences[below + left] -= change;
    differences[below + beyond] += change;
  }
  memset(above, 0, width * sizeof(int));
  long count = 0;
  for (long row = 0; row < rows; row++)
    for (long column = 0, change = 0; column < columns; column++) {
      change += differences[row * width + column];
      above[column] += change;
      count += above[column] > 0;
    }
  return count;
}

int main() { printf("%ld\n", standing(Reader())); }
