# Copies the template without its example: the header's lines on A + B, and the marked part of
# `solve`. All else may be the user's.

function print_start(line_end) {
  print "\tlet n: i64 = input.read()?;" line_end
  print "\toutput.line(n)?;" line_end
}

/^(\357\273\277)?\/\/! .*Many A \+ B/ { next }

# The header does not begin with an empty line.
!printed && /^\/\/!\r?$/ { next }

/^[ \t]*\/\/ The example, which --new replaces/ { in_example = 1 }

in_example {
  example = example $0 "\n"
  if (/^[ \t]*\/\/ The example ends here/) {
    print_start(/\r$/ ? "\r" : "")
    in_example = 0
    example = ""
  }
  next
}

{
  print
  printed = 1
}

# Without its second mark, nobody can tell where the example ends.
END { printf "%s", example }
