# What every part uses. A part takes arguments, and gives back output and a status: one that can
# fail prints either its result or the reason. Names in capitals are constants, and these hold for
# a whole run: CALLER, the folder it began in; WORK, its temporary folder; CACHE, for binaries;
# RUSTC_VERSION and EDITION, for builds; RUNNER and PACKER, two binaries of the harness.

complain() {
  local message=$1
  printf 'error: %s\n' "$message" >&2
}

die() {
  local message=$1
  complain "$message"
  exit 1
}

misuse() {
  local message=$1
  complain "$message (see ./run_tests.sh --help)"
  exit 2
}

# A dangling link counts too.
present() {
  local path=$1
  [[ -e $path || -L $path ]]
}

is_readable_file() {
  local path=$1
  [[ -f $path && -r $path ]]
}

# Binaries and UTF-16 text have a NUL near the start.
reaches_a_nul() {
  local file=$1
  IFS='' read -r -d '' _ <"$file"
}

absolute() {
  local folder=$1 path=$2
  case $path in
    /* | [A-Za-z]:*) printf '%s' "$path" ;;
    *) printf '%s' "$folder/$path" ;;
  esac
}

# The same path without `.`, `FOLDER/..` and empty parts.
without_dots() {
  local rest=$1/ path='' part root=''
  [[ $rest != /?* ]] || root=/
  while [[ -n $rest ]]; do
    part=${rest%%/*} rest=${rest#*/}
    if [[ $part == .. && -n $path && $path != */.. ]]; then
      path=${path%/*}
    elif [[ -n $part && $part != . ]]; then
      path+=/$part
    fi
  done
  printf '%s' "$root${path#/}"
}

# As one word of a shell command.
quoted() {
  local text=$1 plain='^[A-Za-z0-9_./+-]+$' quote="'\\''"
  if [[ $text =~ $plain ]]; then
    printf '%s' "$text"
  else
    printf "'%s'" "${text//\'/$quote}"
  fi
}
