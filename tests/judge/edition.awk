# Prints the one year that Cargo.toml gives as an edition, in whatever table, or 2021 if no line
# sets an edition. It prints nothing if the lines that do so name no year, or more than one.
{
  rest = $0
  sub(/#.*/, "", rest)
  gsub(/["' \t]/, "", rest)
  while (match(rest, /(^|[{,.])edition[.=]/)) {
    is_set = 1
    rest = substr(rest, RSTART + RLENGTH)
    if (!match(rest, /^[0-9]+/)) continue
    if (year && year != substr(rest, 1, RLENGTH)) has_two = 1
    year = substr(rest, 1, RLENGTH)
  }
}

END { if (!has_two) print is_set ? year : 2021 }
