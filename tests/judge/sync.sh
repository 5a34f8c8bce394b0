# --sync: puts the template's I/O block and its macros into the files of src/bin.

# Not under target/, which `cargo clean` removes.
BACKUPS=.before-sync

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
  local file=$1 backups=$2 old=$WORK/old new=$WORK/new
  if ! cat "$file" >"$old" || ! "$PACKER" sync "$file" >"$new"; then
    complain "$file is unchanged"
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
  local file backups status=0
  open_cache
  build_packer
  backups=$BACKUPS/$(date +%Y%m%d-%H%M%S).${WORK##*.}
  for file in src/bin/*.rs; do
    sync_file "$file" "$backups" || status=1
    note_on_streams "$file"
  done
  rmdir "$backups" 2>/dev/null # It is empty if no backup could be written.
  if [[ -d $backups ]]; then
    echo "The old files are in $backups"
  elif ((status == 0)); then
    echo 'Every I/O block already matches the template.'
  fi
  return "$status"
}
