# Prints the first difference between the files $FOUND and $WANTED. Needs visible.awk.
# By lines, it ignores spaces and CR at line ends, blank lines at the end, and a BOM in $WANTED.
# If $FOLDED is set, both files have been through `fold_for_awk`.
# With a $TOLERANCE, it reads their tokens from stdin, a pair a line.

# By halves, since appending one piece at a time takes quadratic time.
function joined(from, to,    middle) {
  if (from == to) return pieces[from]
  middle = int((from + to) / 2)
  return joined(from, middle) joined(middle + 1, to)
}

# The result is a string: as numbers, 1.0 would equal 1.
function without_line_end(line,    size) {
  size = length(line)
  while (size && index(" \r", substr(line, size, 1))) size--
  return substr(line, 1, size)
}

# Past its end a file reads as blank lines, and `ended` says so.
function next_line(file,    line, result, piece, count) {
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
  count = 1
  pieces[count] = line
  while (folded && (getline piece < file) > 0 && length(piece)) pieces[++count] = piece
  line = joined(1, count)
  if (file == expected && !expected_lines++ && substr(line, 1, 3) == BOM) line = substr(line, 4)
  return without_line_end(line)
}

function is_number(token) {
  return token ~ /^[-+]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][-+]?[0-9]+)?$/
}

# All its digits are 0, or it is too small for a double.
function may_be_zero(token) {
  return token ~ /^[^1-9eE]*([eE]|$)/ || token ~ /[eE]-/ || token ~ /^[-+]?0*[.][0-9]*$/
}

# A number too large for a double reads as infinity or, in the original awk, as 0.
function is_finite(token,    value) {
  if (!is_number(token)) return 0
  value = token + 0
  if (value == 0) return may_be_zero(token)
  return -1.7e308 < value && value < 1.7e308
}

# For the pair of tokens in $0.
function tolerance_applies() {
  # A short cut for the usual pair.
  if (length($0) < 300 && $0 ~ /^-?[0-9]+[.][0-9]+\t-?[0-9]+([.][0-9]+)?$/) return 1
  # Only a float prints as -0.
  if ($0 ~ /^-?0\t-?0$/) return 1
  return $0 ~ /[.eE]/ && is_finite($1) && is_finite($2)
}

function close_enough(found, wanted,    size, allowed) {
  size = wanted < 0 ? -wanted : wanted
  # The slack keeps an error of exactly the tolerance within it.
  allowed = (tolerance + 1e-15) * (size > 1 ? size : 1)
  return found - wanted <= allowed && wanted - found <= allowed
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

function around(file, line, column,    from, to, text) {
  if (ended[file] && line == "") return "(no more lines)"
  from = column > 30 ? column - 30 : 1
  to = from + 60
  while (from < column && inside_character(line, from)) from++
  while (to < from + 64 && inside_character(line, to)) to++
  text = "\"" visible(substr(line, from, to - from)) "\""
  return (from > 1 ? "..." : "") text (to <= length(line) ? "..." : "")
}

function differ(place, found, wanted,    column) {
  column = common_length(found, wanted) + 1
  print place (by_lines ? column : "") ":"
  print "expected " around(expected, wanted, column)
  print "found    " around(output, found, column)
  exit 1
}

function compare_lines(    number, found, wanted) {
  for (number = 1; !ended[output] || !ended[expected]; number++) {
    found = next_line(output)
    wanted = next_line(expected)
    if (found != wanted) differ("line " number ", byte ", found, wanted)
  }
}

# The line of $FOUND that a token is on. The command leaves one x for each token.
function line_of(token,    command, marks, line) {
  command = "tr -cs ' \\t\\r\\f\\v\\n' x <\"$FOUND\" | tr -cd 'x\\n'"
  for (line = 0; token > 0 && (command | getline marks) > 0; line++) token -= length(marks)
  return line
}

BEGIN {
  FS = "\t"
  folded = ENVIRON["FOLDED"] != ""
  output = ENVIRON["FOUND"]
  expected = ENVIRON["WANTED"]
  tolerance = ENVIRON["TOLERANCE"] + 0
  by_lines = ENVIRON["TOLERANCE"] == ""
  if (by_lines) {
    compare_lines()
    exit 0
  }
}

# As strings: as numbers, 1.0 would equal 1.
$1 "" == $2 "" { next }

tolerance && tolerance_applies() && close_enough($1 + 0, $2 + 0) { next }

{
  ended[output] = ended[expected] = 1
  differ("line " line_of(NR - 1) ", token " (NR - 1), $1 "", $2 "")
}
