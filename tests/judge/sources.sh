# The files in src/bin: their shared I/O block, and new ones.
# shellcheck disable=SC2034,SC2154 # run_tests.sh and its parts share their variables.

TEMPLATE=src/bin/template.rs
MARKER='// ==== I/O block'

# Sets `marker_line` to a line number, to nothing without a marker, or to "many".
find_marker() {
  marker_line=$(grep -asn "^$MARKER" "$1" | cut -d: -f1)
  [[ $marker_line != *$'\n'* ]] || marker_line=many
}

# Succeeds if a file has no marker, or the template's block below it. Otherwise sets
# `block_fault`, and `syncable` if $scratch/block is the cure.
check_block() {
  local marker_line own_line
  syncable=''
  find_marker "$1"
  own_line=$marker_line
  [[ -n $own_line || $1 == "$TEMPLATE" ]] || return 0
  block_fault="$1 has more than one \"$MARKER\" line"
  [[ $own_line != many ]] || return 1

  find_marker "$TEMPLATE"
  block_fault="$TEMPLATE needs exactly one \"$MARKER\" line"
  [[ $marker_line == [0-9]* ]] || return 1
  tail -n "+$((marker_line + 1))" "$TEMPLATE" >"$scratch/block" || die "cannot read $TEMPLATE"
  tail -n "+$((own_line + 1))" "$1" | cmp -s - "$scratch/block" && return
  block_fault="the I/O block of $1 differs from the template's; run ./run_tests.sh --sync"
  syncable=yes
  return 1
}

sync_blocks() {
  local file marker_line backups='' failures=0
  for file in src/bin/*.rs; do
    check_block "$file" && continue
    if [[ -z $syncable ]]; then
      printf 'error: %s\n' "$block_fault" >&2
      failures=$((failures + 1))
      continue
    fi
    # Someone may have written their own code below the marker.
    if [[ -z $backups ]]; then
      mkdir -p "$cache" && backups=$(mktemp -d "$cache/before-sync.XXXXXX") || exit 1
    fi
    cp "$file" "$backups/" || exit 1
    find_marker "$file"
    head -n "$marker_line" "$file" >"$scratch/synced" || exit 1
    [[ -z $(tail -c 1 "$scratch/synced") ]] || echo >>"$scratch/synced"
    cat "$scratch/block" >>"$scratch/synced" || exit 1
    cat "$scratch/synced" >"$file" || die "cannot write $file; its old text is in $backups"
    printf 'Updated %s\n' "$file"
  done
  [[ -z $backups ]] || printf 'The old files are in %s\n' "$backups"
  ((failures == 0)) || return 1
  [[ -n $backups ]] || echo 'Every I/O block already matches the template.'
}

# A name must serve as a Rust module, a Cargo binary and a Windows file.
RESERVED_NAMES=' abstract as async await become box break const continue crate do dyn else enum
 extern false final fn for gen if impl in let loop macro match mod move mut override priv pub ref
 return self static struct super trait true try type typeof unsafe unsized use virtual where while
 yield std core build deps examples incremental aux con nul prn '

new_problem() {
  local name=$1 pattern='^[a-z][a-z0-9_]{0,63}$'
  local file=src/bin/$1.rs folder=tests/cases/$1 path
  [[ $name =~ $pattern ]] ||
    misuse "\"$name\" is not a name: use a-z, 0-9 and _, and begin with a letter"
  if [[ $RESERVED_NAMES == *[[:space:]]"$name"[[:space:]]* || $name == com[1-9] || $name == lpt[1-9] ]]; then
    misuse "the name \"$name\" is reserved by Rust, Cargo or Windows"
  fi
  for path in "$file" "${file%.rs}" "$folder"; do
    ! present "$path" || misuse "the name \"$name\" is taken: $path exists"
  done
  cp "$TEMPLATE" "$file" && mkdir -p "$folder" || exit 1
  cat <<END
Created $file and $folder/. Next:
  1. Write the solution above the marker line in $file.
  2. Put pairs such as example_1.in and example_1.out in $folder/.
  3. Run ./run_tests.sh $name
END
}
