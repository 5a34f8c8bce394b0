# The notes on a solution's source that tests/pack/ writes.

note_on_block() {
  local file=$1 remark
  grep -q '// ==== I/O block' "$file" || return 0 # Plain Rust is spared the packer's build.
  build_packer
  if ! remark=$("$PACKER" sync-note "$file" 2>&1); then
    remark="--sync cannot update $file: ${remark#error: }"
  fi
  print_note "$remark"
  note_on_streams "$file"
}

# The caller has already reported a file that cannot be understood.
note_on_streams() {
  local file=$1
  print_note "$("$PACKER" streams-note "$file" 2>/dev/null)"
}
