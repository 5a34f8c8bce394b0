# Finds the I/O block: the module `fast_io` below the marker, with its `allow` attribute.
# Prints "FIRST LAST", its lines, and then its text without layout. For a marker without a module,
# LAST is the marker's line and FIRST the next. Prints nothing without a marker.

function refuse(reason) {
  print reason
  refused = 1
  exit 1
}

# Formatters move white space, and add or drop commas, semicolons and braces.
function add_code(code,    opened, closed) {
  opened = gsub(/[{]/, "", code)
  closed = gsub(/[}]/, "", code)
  depth += opened - closed
  entered += opened
  gsub(/[ \t\r,;]/, "", code)
  text = text code
}

function add_line(line,    piece) {
  while (match(line, /"([^"\\]|\\.)*"|'([^'\\]|\\.)'|\/\/.*/)) {
    piece = substr(line, RSTART, RLENGTH)
    add_code(substr(line, 1, RSTART - 1))
    line = substr(line, RSTART + RLENGTH)
    if (piece ~ /^\/\//) gsub(/[ \t\r]/, "", piece)
    text = text piece
  }
  add_code(line)
}

/^(\357\273\277)?[ \t]*\/\/ ==== I\/O block/ {
  if (marker) refuse("has more than one \"// ==== I/O block\" line")
  marker = NR
  next
}

/^[^\/"]*mod[ \t]+fast_io([^A-Za-z0-9_]|$)/ { declared = NR }

marker && !first && /^[ \t]*(#\[allow[^]]*\][ \t]*)?(pub[ \t]*(\([^)]*\))?[ \t]*)?mod[ \t]+fast_io[ \t\r]*([{\/]|$)/ {
  first = previous ~ /^[ \t]*#\[allow\(.*\)\][ \t\r]*$/ ? NR - 1 : NR
  if (first < NR) add_line(previous)
}

first && !last {
  add_line($0)
  # Anything else on the closing line could be the user's.
  if (entered && depth <= 0) last = NR
  if (last && $0 !~ /^[ \t]*[}][ \t\r]*$/) refuse("needs the I/O block's last } alone on line " NR)
}

{ previous = $0 }

END {
  if (refused) exit 1
  if (marker && declared && !first) refuse("needs the `mod fast_io` of line " declared " below the marker, and first on its line")
  if (first && !last) refuse("has an I/O block whose braces do not close")
  if (marker) print (first ? first " " last : (marker + 1) " " marker) "\n" text
}
