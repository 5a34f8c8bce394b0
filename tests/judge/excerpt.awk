# Prints the start of each line, and how much of it is missing. Its input has been through
# `fold_for_awk`: a line comes in pieces, and a blank one follows. Needs visible.awk.

BEGIN {
  WIDTH = 200
  NAME["\034"] = "NUL" # See `show_file`.
}

{
  start = $0
  size = length($0)
  while ((getline piece) > 0 && length(piece)) size += length(piece)
  if (size == length(start) && sub(/\r$/, "", start)) size--

  kept = WIDTH
  while (kept < WIDTH + 3 && inside_character(start, kept + 1)) kept++
  missing = size > kept ? " ... (" (size - kept) " more bytes)" : ""
  print "  " visible(substr(start, 1, kept)) missing
}
