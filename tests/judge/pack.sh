# --pack: prints the one file to paste. tests/pack/ makes it, and this file checks it.

# What Codeforces and DMOJ take at most.
USUAL_SOURCE_LIMIT=65535

# A browser sends each line end as CRLF.
size_with_crlf() {
  local file=$1
  awk '{ sub(/\r$/, ""); size += length($0) + 2 } END { print size + 0 }' <"$file"
}

# Prints nothing if the problem's source, from which the binary was built, can be pasted as it is.
remark_on_packing() {
  local problem=$1 binary=$2 source=src/bin/$1.rs reason
  if has_read_other_files "$binary"; then
    reason='reads other files'
  elif (($(size_with_crlf "$source") > USUAL_SOURCE_LIMIT)); then
    reason="is over $USUAL_SOURCE_LIMIT bytes with CRLF line ends, which some judges refuse"
  else
    return 0
  fi
  echo "$source $reason; ./run_tests.sh --pack $problem prints the file to paste"
}

# Prints each other file that the compiler reads for the source, or fails with its words.
files_read_for() {
  local source=$1 outputs=$2 folder=$WORK/compiled said
  mkdir -p "$folder" 2>&1 || return 1
  if ! said=$(run_rustc "$source" "$folder" -O --allow warnings --emit "$outputs" 2>&1); then
    printf '%s\n' "$said"
    remark_on_crates "$said"
    return 1
  fi
  list_inputs . "$source" <"$folder/solution.d" | sed -n 's/^file //p'
}

write_packed() {
  local source=$1 packed=$2 range packer listed file files=()
  range=$(find_block "$source") || die "$range"
  packer=$(build_rust tests/pack/pack.rs) ||
    die "cannot build tests/pack:"$'\n'"$packer"
  listed=$(files_read_for "$source" dep-info) || die "$source does not compile:"$'\n'"$listed"
  while IFS='' read -r file; do files+=("$file"); done <<<"$listed"
  "$packer" "$source" "$range" "${files[@]}" >"$packed" || exit 1
}

pack() {
  local typed=$1 problem alone=$WORK/alone/ packed=$WORK/alone/packed.rs said
  problem=$(problem_of "$typed") || exit
  open_cache
  mkdir "$alone" || exit 1
  write_packed "src/bin/$problem.rs" "$packed"
  if ! said=$(files_read_for "$packed" link,dep-info); then
    said=${said//"$alone"/}
    die "the packed file does not compile alone.
--pack replaces each \`mod NAME;\` that is outside macros, but no \`include!\`.
$said"
  elif [[ -n $said ]]; then
    die "the packed file would still read another file, so put its text into the source:
$said"
  fi
  cat "$packed" || exit 1
  printf '%s: %d bytes, or %d with CRLF line ends\n' \
    "$problem" $(($(wc -c <"$packed"))) "$(size_with_crlf "$packed")" >&2
}
