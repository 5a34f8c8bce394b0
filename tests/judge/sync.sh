# --sync: puts the template's I/O block into the other files of src/bin.

# Not under target/, which `cargo clean` removes.
BACKUPS=.before-sync

# The file with the text in place of the lines first to last, in the line ends that stand before it.
with_lines_replaced() {
  local file=$1 first=$2 last=$3 text=$4 cr=''
  head -n $((first - 1)) "$file" >"$WORK/above" || return 1
  if [[ $(tail -n 2 "$WORK/above") == *$'\r'* ]]; then
    cr=$'\r'
  fi
  cat "$WORK/above" || return 1
  if [[ -n $(tail -c 1 "$WORK/above") ]]; then
    echo "$cr"
  fi
  printf '%s\n' "$text" | sed "s/\$/$cr/" || return 1
  tail -n "+$((last + 1))" "$file"
}

# The file with the master text for its block. If it lacks the macros, they follow the marker.
with_new_block() {
  local file=$1 range=$2 master=$3 draft=$WORK/draft marker first last macros
  read -r marker first last <<<"$range"
  with_lines_replaced "$file" "$first" "$last" "$master" >"$draft" || return 1
  macros=$(macros_in "$TEMPLATE")
  if [[ -n $macros && -z $(macros_in "$draft") ]]; then
    with_lines_replaced "$draft" $((marker + 1)) "$marker" "$macros"
  else
    cat "$draft"
  fi
}

# Checks `text` as if it were `file`.
type_check() {
  local text=$1 file=$2
  shift 2
  run_rustc "$text" "$WORK" --emit metadata --allow unused --remap-path-prefix "$text=$file" \
    ${1+"$@"} 2>&1
}

# Fails with the compiler's words if the draft breaks what compiled: the program, or its tests.
check_draft() {
  local draft=$1 file=$2 errors
  if ! errors=$(type_check "$draft" "$file"); then
    type_check "$file" "$file" >/dev/null || return 0
  elif ! errors=$(type_check "$draft" "$file" --test); then
    type_check "$file" "$file" --test >/dev/null || return 0
  else
    return 0
  fi
  printf '%s\n' "$errors"
  return 1
}

follow_links() {
  local path=$1
  while [[ -L $path ]]; do path=$(absolute "${path%/*}" "$(readlink "$path")"); done
  printf '%s' "$path"
}

# One rename puts the new text in place, so an interrupt leaves the old file or the new.
replace_file() (
  local file=$1 old=$2 new=$3 backup=$4 target errors
  target=$(follow_links "$file")
  draft=${target%/*}/.sync.$$
  # Modules are found from src/bin, even if the file there is a link.
  trial=${file%/*}/.sync.$$.trial
  half_backup=$backup.part
  trap 'rm -f "$draft" "$trial" "$half_backup"' EXIT
  trap 'exit 1' HUP INT QUIT TERM
  [[ -w $target ]] || return 1
  cp -p "$target" "$draft" || return 1 # For its permissions.
  cat "$new" >"$draft" || return 1
  cat "$new" >"$trial" || return 1
  if ! errors=$(check_draft "$trial" "$file"); then
    printf '%s\n' "$errors" >&2
    return 2
  fi
  mkdir -p "${backup%/*}" || return 1
  cp -p "$target" "$half_backup" || return 1
  mv "$half_backup" "$backup" || return 1
  cmp -s "$target" "$old" || return 1 # It was edited meanwhile.
  mv "$draft" "$target"
)

# Prints a line if it has changed the file.
sync_file() {
  local file=$1 master=$2 backups=$3 old=$WORK/old new=$WORK/new range
  if ! range=$(find_block "$file"); then
    complain "$range"
    return 1
  fi
  [[ -n $range ]] || return 0
  if ! cat "$file" >"$old" || ! with_new_block "$old" "$range" "$master" >"$new"; then
    complain "cannot copy $file; it is unchanged"
    return 1
  fi
  if cmp -s "$old" "$new"; then return 0; fi
  replace_file "$file" "$old" "$new" "$backups/${file##*/}"
  case $? in
    0)
      echo "Updated $file"
      return 0
      ;;
    2)
      complain "$file would not compile with the new block, so it is unchanged.
Mend it and run --sync again, or delete its \"// ==== I/O block\" line to keep the old block."
      ;;
    *) complain "cannot replace $file; it is unchanged" ;;
  esac
  return 1
}

sync_blocks() {
  local master file backups status=0
  master=$(template_block) || die "$master"
  find_compiler
  backups=$BACKUPS/$(date +%Y%m%d-%H%M%S).${WORK##*.}
  for file in src/bin/*.rs; do
    [[ $file == "$TEMPLATE" ]] || sync_file "$file" "$master" "$backups" || status=1
  done
  rmdir "$backups" 2>/dev/null # It is empty if no backup could be written.
  if [[ -d $backups ]]; then
    echo "The old files are in $backups"
  elif ((status == 0)); then
    echo 'Every I/O block already matches the template.'
  fi
  return "$status"
}
