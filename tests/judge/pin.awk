# Copies a solution so that its I/O block, in the lines of `range`, seldom moves when lines come or
# go above it: panics hold line numbers, so a block that has moved is compiled again.
# The block's blank lines are the slack. They are put before and after it, so that it starts at a
# multiple of their number. Every line outside it keeps its own number. Needs code.awk.

function print_blank_lines(count) {
  while (count-- > 0) print ""
}

function print_block(    slack, before, number) {
  # Within a longer string or comment, a blank line may matter.
  slack = has_longer_text ? 0 : spare_count
  before = slack ? (slack - first % slack) % slack : 0
  print_blank_lines(before)
  for (number = first; number <= last; number++) {
    if (!slack || !is_spare[number]) print block[number]
  }
  print_blank_lines(slack - before)
}

BEGIN {
  split(range, ends, " ")
  first = ends[2] + 0
  last = ends[3] + 0
}

NR < first || NR > last {
  print
  next
}

{ block[NR] = $0 }

/^[ \t\r]*$/ {
  is_spare[NR] = 1
  spare_count++
}

# A string or a comment that goes on, or a raw string, whose end is hard to find.
bare_code($0) ~ /"|\/\*/ || /(^|[^A-Za-z0-9_])[bc]?r#*"/ { has_longer_text = 1 }

NR == last { print_block() }
