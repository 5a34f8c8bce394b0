# --import for a problem of one's own: samples that are pasted at a terminal. Nothing is guessed
# from headings, since on many pages an explanation follows the answer with no mark between them.

# Linux drops the rest of a terminal's line in silence.
LONGEST_PASTED_LINE=4095

# Fills the file with what is pasted up to Ctrl-D, with plain spaces and a final newline.
read_pasted() {
  local what=$1 file=$2
  echo "Paste $what, then press Ctrl-D on an empty line:"
  cat >"$WORK/pasted" || die 'cannot keep what was pasted'
  if ! awk -v most="$LONGEST_PASTED_LINE" 'length($0) >= most { exit 1 }' <"$WORK/pasted"; then
    die "the terminal may have cut a line at $LONGEST_PASTED_LINE bytes.
This sample is not saved; put it in files."
  fi
  awk '{ gsub(/\302\240/, " "); print }' <"$WORK/pasted" | cat >"$file" ||
    die 'cannot keep what was pasted'
}

has_text() {
  local file=$1
  grep -q '[^[:space:]]' "$file"
}

free_stem() {
  local folder=$1 number=1
  while find_half_of_a_pair "$folder/sample_$number." >/dev/null; do number=$((number + 1)); done
  printf '%s' "$folder/sample_$number"
}

# Fails if the file exists, and leaves none if it cannot be filled.
copy_to_new_file() {
  local text=$1 file=$2
  (set -o noclobber && : >"$file") || return 1
  if ! cat "$text" >>"$file"; then
    rm -f "$file"
    return 1
  fi
}

save_pair() {
  local input=$1 answer=$2 stem=$3
  mkdir -p "${stem%/*}" || return 1
  copy_to_new_file "$input" "$stem.in" || return 1
  if ! copy_to_new_file "$answer" "$stem.out"; then
    rm -f "$stem.in"
    return 1
  fi
}

paste_samples() {
  local problem=$1 input=$WORK/input answer=$WORK/answer stem
  if [[ ! -t 0 ]]; then
    die "samples for $problem are pasted at a terminal.
Without one, save each yourself, as tests/cases/$problem/1.in and 1.out."
  fi
  echo "An empty input ends this. Lines of over 1,000 bytes belong in files, in tests/cases/$problem/."
  while read_pasted 'an input' "$input" && has_text "$input"; do
    read_pasted 'its answer' "$answer"
    stem=$(free_stem "tests/cases/$problem")
    save_pair "$input" "$answer" "$stem" || die "cannot write $stem.in and .out"
    echo "Wrote $stem.in and .out$(has_text "$answer" || echo ', with an empty answer')"
  done
  echo "Judge it: ./run_tests.sh $problem"
}

import_samples() {
  local typed=$1 problem offers
  problem=$(problem_of "$typed") || exit
  if has_module "$problem"; then
    open_cache
    require_tools
    offers=$(module_offers "$problem") || exit
    if has_setting "$offers" page; then
      call_tools import "$problem" ''
      return
    fi
  fi
  paste_samples "$problem"
}
