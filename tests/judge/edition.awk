# Prints the one year that Cargo.toml gives as an edition, in whatever table.
# It prints nothing if there is no such year, or more than one.
{
  rest = $0
  sub(/#.*/, "", rest)
  gsub(/["' \t]/, "", rest)
  while (match(rest, /(^|[{,.])edition[.=]/)) {
    rest = substr(rest, RSTART + RLENGTH)
    if (!match(rest, /^[0-9]+/)) continue
    if (year && year != substr(rest, 1, RLENGTH)) has_two = 1
    year = substr(rest, 1, RLENGTH)
  }
}

END { if (!has_two) print year }
