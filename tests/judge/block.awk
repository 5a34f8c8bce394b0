# Finds the I/O block: the module `fast_io` below the marker, with its `allow` attribute.
# Prints "MARKER FIRST LAST", their lines. For a marker without a module, LAST is the marker's line
# and FIRST the next. Prints nothing without a marker. Needs code.awk.

function refuse(reason) {
  print reason
  refused = 1
  exit 1
}

function opens_the_module(line) {
  sub(/^[ \t]*/, "", line)
  sub(/^#\[allow[^]]*\][ \t]*/, "", line)
  sub(/^pub[ \t]*(\([^)]*\))?[ \t]*/, "", line)
  return line ~ /^mod[ \t]+fast_io[ \t\r]*([{\/]|$)/
}

function is_allow_attribute(line) {
  return line ~ /^[ \t]*#\[allow\(.*\)\][ \t\r]*$/
}

/^(\357\273\277)?[ \t]*\/\/ ==== I\/O block/ {
  if (marker) refuse("has more than one \"// ==== I/O block\" line")
  marker = NR
  next
}

/^[^\/"]*mod[ \t]+fast_io([^A-Za-z0-9_]|$)/ { declared = NR }

marker && !first && opens_the_module($0) {
  first = is_allow_attribute(previous) ? NR - 1 : NR
}

first && !last {
  code = bare_code($0)
  opened += gsub(/[{]/, "", code)
  closed += gsub(/[}]/, "", code)
  if (opened && closed >= opened) {
    last = NR
    # Anything else on the closing line could be the user's.
    if ($0 !~ /^[ \t]*[}][ \t\r]*$/) refuse("needs the I/O block's last } alone on line " NR)
  }
}

{ previous = $0 }

END {
  if (refused) exit 1
  if (!marker) exit 0
  if (first && !last) refuse("has an I/O block whose braces do not close")
  if (first) print marker, first, last
  else if (!declared) print marker, marker + 1, marker
  else refuse("needs the `mod fast_io` of line " declared " below the marker, and first on its line")
}
