# The files in src/bin: their shared I/O block, and new ones.

TEMPLATE=src/bin/template.rs
# Not under target/, which `cargo clean` removes.
BACKUPS=.before-sync

# find_block FILE: as block.awk, or fails with the reason
find_block() {
  local block
  block=$(awk -f tests/judge/block.awk <"$1") || {
    echo "$1 ${block:-cannot be read}"
    return 1
  }
  printf '%s' "$block"
}

# check_block FILE
# Succeeds if it has no marker, or the template's block. Otherwise prints the fault, and gives
# status 2 if --sync cures it.
check_block() {
  local own master=''
  own=$(find_block "$1") || { echo "$own" && return 1; }
  [[ -n $own || $1 == "$TEMPLATE" ]] || return 0
  [[ ! -f $TEMPLATE ]] || master=$(find_block "$TEMPLATE") || { echo "$master" && return 1; }
  if [[ $master != *$'\n'* ]]; then
    echo "$TEMPLATE needs exactly one \"// ==== I/O block\" line, and the block below it"
    return 1
  fi
  [[ ${own#*$'\n'} != "${master#*$'\n'}" ]] || return 0
  echo "the I/O block of $1 differs from the template's; run ./run_tests.sh --sync"
  return 2
}

# with_new_block FILE: the template's exact text, with the line ends that stand before it
with_new_block() {
  local first last from to cr=''
  read -r first last <<<"$(find_block "$1")"
  read -r from to <<<"$(find_block "$TEMPLATE")"
  [[ $(head -n $((first - 1)) "$1" | tail -n 2) != *$'\r'* ]] || cr=$'\r'
  head -n $((first - 1)) "$1" || return 1
  [[ -z $(head -n $((first - 1)) "$1" | tail -c 1) ]] || echo "$cr"
  sed -n "$from,${to}p" "$TEMPLATE" | tr -d '\r' | sed "s/\$/$cr/" && tail -n "+$((last + 1))" "$1"
}

# replace_block FILE BACKUP: one rename puts it in place, so an interrupt leaves the old or the new
replace_block() (
  file=$1
  while [[ -L $file ]]; do file=$(absolute "${file%/*}" "$(readlink "$file")"); done
  draft=${file%/*}/.sync.$$
  trap 'rm -f "$draft"' EXIT
  trap 'exit 1' HUP INT TERM
  [[ -w $file ]] && cp -p "$file" "$2" && cp -p "$file" "$draft" && with_new_block "$2" >"$draft" &&
    cmp -s "$file" "$2" && mv "$draft" "$file"
)

sync_blocks() {
  local file fault backups='' status=0
  for file in src/bin/*.rs; do
    if fault=$(check_block "$file") || (($? == 2)); then
      # The check overlooks layout, and a moved brace with it, so here every byte counts.
      [[ $file != "$TEMPLATE" && -n $(find_block "$file") ]] || continue
      with_new_block "$file" 2>/dev/null | cmp -s - "$file" && continue
      if [[ -z $backups ]]; then
        mkdir -p "$BACKUPS" && backups=$(mktemp -d "$BACKUPS/$(date +%Y%m%d-%H%M%S).XXXXXX") ||
          exit 1
      fi
      replace_block "$file" "$backups/${file##*/}" && echo "Updated $file" && continue
      fault="cannot replace $file; it is unchanged"
    fi
    printf 'error: %s\n' "$fault" >&2
    status=1
  done
  [[ -z $backups ]] || echo "The old files are in $backups"
  [[ -n $backups || $status != 0 ]] || echo 'Every I/O block already matches the template.'
  return "$status"
}

# A name must serve as a Cargo binary, a Windows file and a module in tests/tools/problems.
RESERVED_NAMES=' abstract as async await become box break const continue crate do dyn else enum
 extern false final fn for gen if impl in let loop macro match mod move mut override priv pub ref
 return self static struct super trait true try type typeof unsafe unsized use virtual where while
 yield std core '

# check_name NAME [TAKEN_PATH...]: fails with the reason
check_name() (
  name=$1 pattern='^[A-Za-z0-9][A-Za-z0-9_-]{0,63}$'
  shift
  if ! [[ $name =~ $pattern ]]; then
    echo "\"$name\" is not a name: use letters, digits, - and _, and begin with a letter or digit"
    return 1
  fi
  # Windows and macOS take B and b for one file.
  shopt -s nocasematch
  pattern='^(aux|con|nul|prn|com[1-9]|lpt[1-9]|build|deps|examples|incremental)$'
  if [[ $name =~ $pattern ]] || grep -qF " $name " <<<"${RESERVED_NAMES//$'\n'/ }"; then
    echo "the name \"$name\" is reserved by Rust, Cargo or Windows"
    return 1
  fi
  for path in ${1+"$@"}; do
    if [[ ${path##*/} == "$name" || ${path##*/} == "$name.rs" ]]; then
      echo "the name \"$name\" is taken by $path"
      return 1
    fi
  done
)

new_problems() {
  local name fault taken=(src/bin/* tests/cases/*)
  for name; do
    fault=$(check_name "$name" ${taken[@]+"${taken[@]}"}) || misuse "$fault"
    taken+=("$name")
  done
  [[ -r $TEMPLATE ]] || die "cannot read $TEMPLATE"
  for name; do
    mkdir -p "tests/cases/$name" && cat "$TEMPLATE" >"src/bin/$name.rs" || exit 1
    echo "Created src/bin/$name.rs and tests/cases/$name/"
  done
  cat <<END
Next:
  1. Write \`solve\` in src/bin/$1.rs.
  2. Put pairs such as 1.in and 1.out in tests/cases/$1/.
  3. Run ./run_tests.sh $1
END
}
