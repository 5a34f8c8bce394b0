# Compares the files named by $OUTPUT and $EXPECTED, and prints their first difference.
# By lines, it ignores spaces and CR at line ends, and blank lines at the end. With a $TOLERANCE it
# goes by tokens. Either way it ignores a BOM in the expected file. $FOLDED: see compare.sh.

function joined(from, to,    middle) {
  if (from == to) return pieces[from]
  middle = int((from + to) / 2)
  return joined(from, middle) joined(middle + 1, to)
}

# Past its end a file reads as blank lines, and `ended` says so.
function next_line(file,    line, result, piece, count, size) {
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
  if (folded) {
    pieces[count = 1] = line
    while ((getline piece < file) > 0 && length(piece)) pieces[++count] = piece
    line = joined(1, count)
  }
  if (++lines[file] == 1 && file == expected && substr(line, 1, 3) == BOM) line = substr(line, 4)
  for (size = length(line); size && index(" \r", substr(line, size, 1)); size--) {}
  # This also makes it a string: as numbers, 1.0 would equal 1.
  return substr(line, 1, size)
}

# Empty at the end of the file.
function next_token(file, tokens,    line) {
  while (taken[file] == held[file]) {
    if (ended[file]) return ""
    line = next_line(file)
    gsub(/[\r\f\013]/, " ", line)
    held[file] = split(line, tokens, " ")
    taken[file] = 0
  }
  return tokens[++taken[file]] ""
}

function magnitude(value) {
  return value < 0 ? -value : value
}

# A number too large for a double reads as infinity or, in the original awk, as 0.
function is_finite(token) {
  if (token !~ NUMBER) return 0
  return token + 0 == 0 ? token ~ /^[^1-9eE]*([eE]|$)|[eE]-|^[-+]?0*[.][0-9]*$/ : magnitude(token + 0) < 1.7e308
}

function close_enough(found, wanted,    scale) {
  if (tolerance == 0 || wanted !~ /[.eE]/ || !is_finite(found) || !is_finite(wanted)) return 0
  scale = magnitude(wanted + 0) > 1 ? magnitude(wanted + 0) : 1
  # The slack keeps an error of exactly the tolerance within it.
  return magnitude(found - wanted) <= (tolerance + 1e-15) * scale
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
  if (ended[file] && line == "") return "(no more lines)"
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

function differ(place, found, wanted, column) {
  print place ":"
  print "expected " show(expected, wanted, column)
  print "found    " show(output, found, column)
  exit 1
}

function compare_lines(    number, found, wanted, column) {
  for (number = 1; !ended[output] || !ended[expected]; number++) {
    found = next_line(output)
    wanted = next_line(expected)
    if (found == wanted) continue
    column = common_length(found, wanted) + 1
    differ("line " number ", byte " column, found, wanted, column)
  }
}

function compare_tokens(    number, found, wanted) {
  do {
    number++
    found = next_token(output, found_tokens)
    wanted = next_token(expected, wanted_tokens)
    if (found != wanted && !close_enough(found, wanted))
      differ("line " (lines[output] + 0) ", token " number, found, wanted, common_length(found, wanted) + 1)
  } while (wanted != "")
}

BEGIN {
  BOM = "\357\273\277"
  NUMBER = "^[-+]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][-+]?[0-9]+)?$"
  output = ENVIRON["OUTPUT"]
  expected = ENVIRON["EXPECTED"]
  folded = ENVIRON["FOLDED"] != ""
  tolerance = ENVIRON["TOLERANCE"] + 0
  # These make them arrays.
  split("", found_tokens)
  split("", wanted_tokens)
  if (ENVIRON["TOLERANCE"] == "") compare_lines()
  else compare_tokens()
  exit 0
}
