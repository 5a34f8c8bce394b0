# Copies what rustc said of the file $SOURCE, but only counts the warnings in other files, which
# would bury the verdict. It ends with a hint if an error has one of two usual causes.

# A path that only lacks its `use`, such as `cmp::max`, gets the same error as a crate does. A rustc
# that says "unlinked" then offers the import. With an older one, only a failed `use` tells.
function asks_for_a_crate(message) {
  if (message !~ /^error/ || message ~ /consider importing/) return 0
  if (message ~ /(unlinked|find) crate/) return 1
  return message ~ /(missing( a)?|undeclared) crate/ && message ~ /\|[ \t]*(pub )?use /
}

function end_message(    is_elsewhere) {
  is_elsewhere = place != "" && index(place, "--> " ENVIRON["SOURCE"] ":") == 0
  if (message ~ /^warning/ && is_elsewhere) hidden++
  else if (message !~ /^warning: [0-9]+ warnings? emitted/) printf "%s", message
  if (asks_for_a_crate(message)) needs_a_crate = 1
  if (is_elsewhere && message ~ /^error\[(E0583|E04.*(crate|super)::)/) needs_a_sibling = 1
  message = place = ""
}

/^(warning|error)/ { end_message() }

place == "" && /^ *--> / { place = $0 }

{ message = message $0 "\n" }

END {
  end_message()
  if (hidden) print "note: warnings in other files: " hidden "; cargo check shows them"
  if (needs_a_sibling) {
    print "note: a module needs another file; see \"A library of several files\" in docs/packing.md"
  } else if (needs_a_crate) {
    print "note: the file is built by bare rustc, without Cargo, so it can use no crate but std"
  }
}
