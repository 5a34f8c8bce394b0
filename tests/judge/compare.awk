# Compares the files named by $OUTPUT and $EXPECTED, and prints their first difference.
# Ignores spaces and CR at line ends, blank lines at the end, and a BOM in the expected file.

# Past its end a file reads as blank lines, and `ended` says so.
function next_line(file,    line, result, last) {
  if (ended[file]) return ""
  result = (getline line < file)
  if (result < 0) {
    print "cannot read " file
    exit 2
  }
  if (result == 0) {
    ended[file] = 1
    return ""
  }
  last = substr(line, length(line))
  if (last == " " || last == "\r") sub(/[ \r]+$/, "", line)
  # Joining makes it a string: as numbers, 1.0 would equal 1.
  return line ""
}

# Bisects, since a line may be megabytes long.
function common_length(a, b,    low, high, middle) {
  low = 0
  high = length(a) < length(b) ? length(a) : length(b)
  while (low < high) {
    middle = int((low + high + 1) / 2)
    if (substr(a, 1, middle) == substr(b, 1, middle)) low = middle
    else high = middle - 1
  }
  return low
}

function inside_character(line, at) {
  return substr(line, at, 1) >= "\200" && substr(line, at, 1) <= "\277"
}

function show(file, line, column,    from, to, text) {
  if (ended[file]) return "(no more lines)"
  from = column > 30 ? column - 30 : 1
  to = from + 60
  while (from < column && inside_character(line, from)) from++
  while (to < from + 64 && inside_character(line, to)) to++
  text = substr(line, from, to - from)
  gsub(/\t/, "<TAB>", text)
  gsub(/\r/, "<CR>", text)
  gsub(BOM, "<BOM>", text)
  gsub(/[\001-\037\177]/, "<?>", text)
  return (from > 1 ? "..." : "") "\"" text "\"" (to <= length(line) ? "..." : "")
}

BEGIN {
  BOM = "\357\273\277"
  output = ENVIRON["OUTPUT"]
  expected = ENVIRON["EXPECTED"]
  for (number = 1; !ended[output] || !ended[expected]; number++) {
    found = next_line(output)
    wanted = next_line(expected)
    if (number == 1 && substr(wanted, 1, 3) == BOM) wanted = substr(wanted, 4)
    if (found != wanted) {
      column = common_length(found, wanted) + 1
      printf "line %d, byte %d:\n", number, column
      print "expected " show(expected, wanted, column)
      print "found    " show(output, found, column)
      exit 1
    }
  }
  exit 0
}
