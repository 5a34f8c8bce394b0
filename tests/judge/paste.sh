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

paste_samples() {
  local problem=$1 input=$WORK/input answer=$WORK/answer runner reply
  if [[ ! -t 0 ]]; then
    die "samples for $problem are pasted at a terminal.
Without one, save each yourself, as tests/cases/$problem/1.in and 1.out."
  fi
  runner=$(build_runner) || exit
  echo "An empty input ends this. Lines of over 1,000 bytes belong in files, in tests/cases/$problem/."
  while read_pasted 'an input' "$input" && has_text "$input"; do
    read_pasted 'its answer' "$answer"
    reply=$("$runner" "$WORK" '' save "$problem" "$input" "$answer")
    [[ $reply == OK* ]] || die "${reply#*$'\n'}"
    echo "${reply#OK }$(has_text "$answer" || echo ', with an empty answer')"
  done
  echo "Judge it: ./run_tests.sh $problem"
}

import_samples() {
  local typed=$1 problem offers
  problem=$(problem_of "$typed") || exit
  open_cache
  if has_module "$problem"; then
    require_tools
    offers=$(module_offers "$problem") || exit
    if has_setting "$offers" page; then
      call_tools import "$problem" ''
      return
    fi
  fi
  paste_samples "$problem"
}
