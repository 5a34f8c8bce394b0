# What every part uses. A part takes arguments, and gives back output and a status.

die() {
  printf 'error: %s\n' "$1" >&2
  exit 1
}

misuse() {
  printf 'error: %s (see ./run_tests.sh --help)\n' "$1" >&2
  exit 2
}

# A dangling link counts too.
present() {
  [[ -e $1 || -L $1 ]]
}

# absolute FOLDER PATH
absolute() {
  case $2 in
    /* | [A-Za-z]:*) printf '%s' "$2" ;;
    *) printf '%s' "$1/$2" ;;
  esac
}

# excerpt head|tail FILE LINES: short, and safe for a terminal
excerpt() {
  "$1" -c 8192 "$2" | tr -d '\000-\010\013-\037' |
    awk 'NF { print (length($0) > 200 ? substr($0, 1, 200) "..." : $0) }' | "$1" -n "$3"
}

# quoted TEXT: as one word of a shell command
quoted() {
  local plain='^[A-Za-z0-9_./+-]+$' quote="'\\''"
  if [[ $1 =~ $plain ]]; then printf '%s' "$1"; else printf "'%s'" "${1//\'/$quote}"; fi
}

# has_text FILE: more than white space and a BOM
has_text() {
  grep -aqs $'[^[:space:]\xef\xbb\xbf]' "$1"
}
