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

# Fails with the reason if the packed file does not compile, or needs another file. The solution
# itself has been built, so a type check is enough.
check_packed() {
  local packed=$1 alone=${1%/*} said
  if ! said=$(run_rustc "$packed" "$alone" -O --emit metadata,dep-info 2>&1); then
    echo 'the packed file does not compile alone.'
    # E0583 is a module without its file.
    if [[ $said == *"couldn't read"* || $said == *E0583* ]]; then
      echo "--pack replaces each \`mod NAME;\` that is outside macros, but no \`include!\`."
    fi
    printf '%s\n' "${said//"$alone"\//}"
    return 1
  elif said=$(list_inputs . "$packed" <"$alone/solution.d" | grep '^file '); then
    echo 'the packed file would still read another file, so put its text into the source:'
    printf '%s\n' "$said"
    return 1
  fi
}

pack() {
  local typed=$1 packed=$WORK/alone/packed.rs problem source said size
  problem=$(problem_of "$typed") || exit
  source=src/bin/$problem.rs
  open_cache
  said=$(build_solution "$problem" '' 2>/dev/null) || die "$source does not compile:"$'\n'"$said"
  build_packer
  mkdir "${packed%/*}" || exit 1
  "$PACKER" pack "$source" >"$packed" || exit 1
  said=$(check_packed "$packed") || die "$said"
  cat "$packed" || exit 1
  size=$(size_with_crlf "$packed")
  printf '%s: %d bytes, or %d with CRLF line ends\n' "$problem" $(($(wc -c <"$packed"))) "$size" >&2
  if ((size > USUAL_SOURCE_LIMIT)); then
    echo "note: that is over $USUAL_SOURCE_LIMIT bytes, so Codeforces and DMOJ would refuse it" >&2
  fi
}
