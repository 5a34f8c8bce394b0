# Prints the macros that forward to the I/O block, with their attributes and doc comments. It knows
# them by that call, since a user may have a `println!` of their own. Needs code.awk.

{
  sub(/\r$/, "")
  item = item $0 "\n"
  code = bare_code($0)
}

code ~ /macro_rules!/ { in_macro = 1 }

in_macro {
  if (code ~ /fast_io::print_in_turn/) forwards = 1
  depth += gsub(/[{]/, "", code) - gsub(/[}]/, "", code)
  if (depth > 0) next
  if (forwards) printf "%s", item
  in_macro = forwards = 0
}

!/^[ \t]*(#\[.*\]$|\/\/\/)/ { item = "" }
