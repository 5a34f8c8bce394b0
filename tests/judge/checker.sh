# Asks the user's checker, and trusts it only once it has been seen to reject something.
# WORK/distrust is absent until it has been tried on a problem, and then holds its fault, if any.

STATUSES='a checker must exit with 0 to accept, and with 1 or 2 to reject (see docs/harness.md)'
# shellcheck disable=SC2016 # This is awk.
LOW_SCORE='/^[ \t]*[-+]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][-+]?[0-9]+)?[ \t\r]*$/ && $1 + 0 < 1 {
  print $1 + 0; exit
}'
IN_ITS_FOLDER="exec 2>&1; cd \"\$1\" || exit 3; shift"

# ask_checker WORK SETTINGS INPUT OUTPUT ANSWER
# One run, under a limit of its own. Its words go to WORK/stdout, and how it ended to REPLY.
ask_checker() {
  local verdict status score=''
  run_limited '' "$(setting "$2" helper-limit-ms)" "$(setting "$2" memory-limit)" /dev/null \
    sh -c "$IN_ITS_FOLDER"$'\n'"$(setting "$2" checker-command) \"\$@\"" \
    sh "$(setting "$2" checker-folder)" "$3" "$4" "$5" >"$1/asked"
  read -r verdict status _ _ REPLY <"$1/asked" || return 2
  [[ $verdict != RE || $status != [12] ]] || return 1
  [[ $verdict == OK ]] || return 2
  [[ ! -s $1/stdout ]] || score=$(awk "$LOW_SCORE" <"$1/stdout")
  [[ -z $score ]] || echo "printed the score $score, and exited with 0" >"$1/distrust"
}

# try_checker WORK SETTINGS INPUT OUTPUT ANSWER: on outputs that cannot be right for this answer
try_checker() {
  [[ ! -e $1/distrust ]] && has_text "$5" || return 0
  : >"$1/distrust"
  : >"$4" && ask_checker "$@" && echo '-987654321 junk' >"$4" && ask_checker "$@" &&
    [[ ! -s $1/distrust ]] && echo 'accepts both an empty output and junk' >"$1/distrust"
}

# consult_checker WORK SETTINGS INPUT OUTPUT ANSWER: as compare.sh
consult_checker() {
  local name status=2
  name="the checker \`$(setting "$2" checker)\`"
  [[ -s $1/distrust ]] || { ask_checker "$@"; status=$?; }
  if ((status == 0)); then
    try_checker "$@"
    [[ -e $1/distrust ]] ||
      try_checker "$1" "$2" "$(setting "$2" sample-input)" "$4" "$(setting "$2" sample-answer)"
  elif ((status == 1)); then
    mv "$1/stdout" "$1/objection" && excerpt tail "$1/objection" 8
    # An interpreter also gives 1 or 2, for a script that is missing or broken. So the checker is
    # shown the answer too, at the output's path, which its words may name.
    cat "$5" >"$4" || return 2
    if ask_checker "$@"; then
      :
    elif cmp -s "$1/objection" "$1/stdout"; then
      echo "$name rejects the expected answer too, in the same words" && status=2
    else
      echo "note: $name rejects the expected answer too, which is fine if that holds only the optimum"
    fi
  elif [[ ! -s $1/distrust ]]; then
    echo "$name gave no verdict: $REPLY; $STATUSES" && excerpt tail "$1/stdout" 8
  fi
  [[ -s $1/distrust ]] || return "$status"
  echo "$name $(<"$1/distrust"); $STATUSES"
  return 2
}
