# Judges cases, and reports on them. AC is given last, and only on positive evidence.

# The running score. Only this file uses it.
passed=0 failed=0 slowest='' slowest_ms=-1

# report VERDICT NAME FIGURES REASON
report() {
  local colour='' reset='' line
  case $1 in AC) passed=$((passed + 1)) ;; note) ;; *) failed=$((failed + 1)) ;; esac
  if [[ -t 1 && -z ${NO_COLOR-} && ${TERM-} != dumb && $1 != note ]]; then
    colour=$'\033[31m' reset=$'\033[0m'
    [[ $1 != AC ]] || colour=$'\033[32m'
  fi
  printf '%s%-4s%s %-*s%s\n' "$colour" "$1" "$reset" $((${#3} ? 44 : 0)) "$2" "$3"
  [[ -n $4 ]] || return 0
  while IFS= read -r line; do printf '     %s\n' "$line"; done <<<"$4"
}

fail() {
  report FAIL "$1" '' "$2"
}

# section TITLE TEXT
section() {
  [[ -z $2 ]] || printf '\n%s:\n  %s' "$1" "${2//$'\n'/$'\n'  }"
}

# check_answer WORK SETTINGS INPUT ANSWER: as compare.sh
check_answer() {
  if [[ $2 == *$'\n''checker '* ]]; then
    run_interruptibly "$BASH" "$PWD/tests/judge/compare.sh" "$1" "$2" "$3" "$1/stdout" "$4"
  else
    compare_text "$1" "$2" "$1/stdout" "$4"
  fi
}

# judge_case WORK METER SETTINGS LIMIT_MS MEMORY_MB BINARY INPUT
judge_case() {
  local work=$1 input=$7 name=${7#tests/cases/} answer verdict='' ms peak reason figures
  name=${name%.*} answer=${input%.*}.out
  ! partner answer "$input" || answer=$REPLY
  if [[ ! -f $input || ! -r $input ]]; then
    fail "$name" "$input is missing or cannot be read"
    return
  fi
  : >"$work/result" && : >"$work/reason"
  run_limited "$2" "$4" "$5" "$PWD/$input" "$6" >>"$work/result"
  read -r verdict _ ms peak reason <"$work/result" || die "cannot write to $work"
  if [[ ! -f $answer || ! -r $answer ]]; then
    reason="$answer is missing or cannot be read${reason:+; the run gave $verdict: $reason}"
    reason+=$(section 'output starts' "$(excerpt head "$work/stdout" 8)")
    reason+=$(section 'stderr ends' "$(excerpt tail "$work/stderr" 8)")
    verdict=FAIL
  elif [[ $verdict == OK ]]; then
    check_answer "$work" "$3" "$PWD/$input" "$PWD/$answer" >>"$work/reason"
    case $? in 0) verdict=AC ;; 1) verdict=WA ;; *) verdict=FAIL ;; esac
    [[ $verdict == AC ]] || reason=$(<"$work/reason")
  fi
  if [[ $verdict == WA || $verdict == RE ]]; then
    reason+=$(section 'input starts' "$(excerpt head "$input" 3)")
    reason+=$(section 'stderr ends' "$(excerpt tail "$work/stderr" 8)")
  fi
  printf -v figures ' %5d ms' "$ms"
  [[ $peak == - ]] ||
    printf -v figures '%s %4d.%d MB' "$figures" $((peak / 1024)) $((peak % 1024 * 10 / 1024))
  report "$verdict" "$name" "$figures" "$reason"
  ((ms <= slowest_ms)) || slowest=$name slowest_ms=$ms
}

# report_unrun KIND PATH: a case that silently never ran would look like a pass
report_unrun() {
  local name=${2#tests/cases/}
  case $1 in
    remark) report note "$name is not a case" '' '' ;;
    unreadable) fail "$name" 'not run: it cannot be read' ;;
    lone) fail "${name%.*}" "${2%.*}.in is missing or cannot be read" ;;
    *) fail "$name" 'not run: a case is tests/cases/PROBLEM/NAME.in with NAME.out or NAME.ans' ;;
  esac
}

# judge_selection WORK METER GIVEN PROBLEM[/...]: its listing is in WORK/listing
judge_selection() {
  local work=$1 problem=${4%%/*} settings fault kind path cases=0 limit memory binary
  if [[ ! -f src/bin/$problem.rs ]]; then
    fail "$problem" "tests/cases/$problem/ has no source: src/bin/$problem.rs is missing"
    return
  elif ! settings=$(settings_for judge "$problem" "$3"); then
    fail "$problem" "$settings"
    return
  fi
  fault=$(check_block "src/bin/$problem.rs") || fail "$problem" "$fault"
  prepare_problem "$work" "$problem" "$settings" >"$work/added"
  case $? in
    0) settings+=$'\n'$(<"$work/added") ;;
    2) report CE "$problem" '' "$(<"$work/added")" && return ;;
    *) fail "$problem" "$(<"$work/added")" && return ;;
  esac
  [[ $settings != *$'\n''checker '* ]] || settings+=$'\n'$(sample_case <"$work/listing")
  limit=$(setting "$settings" time-limit-ms) memory=$(setting "$settings" memory-limit)
  binary=$(setting "$settings" solution)
  while IFS='' read -r -d '' kind <&3 && IFS='' read -r -d '' path <&3; do
    [[ $kind == remark ]] || cases=$((cases + 1))
    if [[ $kind == case ]]; then
      judge_case "$work" "$2" "$settings" "$limit" "$memory" "$binary" "$path" 3<&-
    else
      report_unrun "$kind" "$path"
    fi
  done 3<"$work/listing"
  ((cases)) || fail "$4" "no cases: put .in and .out pairs in tests/cases/$4/"
}

# judge_name WORK METER GIVEN PROBLEM[/...] AS_TYPED
judge_name() {
  local problem=${4%%/*}
  if [[ -z $problem || $problem == .* || ! -f src/bin/$problem.rs && ! -d tests/cases/$problem ]]; then
    fail "$5" "matches nothing: $(why_no_problem "$4")"
  elif list_cases "$4" >"$1/listing"; then
    judge_selection "$1" "$2" "$3" "$4"
  else
    fail "$5" "matches nothing: there is no tests/cases/$4.in"
  fi
}

# judge_everything WORK METER GIVEN
judge_everything() {
  local path name
  for path in src/bin/*.rs; do
    name=${path#src/bin/}
    judge_name "$@" "${name%.rs}" "$path"
  done
  for path in tests/cases/*; do
    name=${path#tests/cases/}
    if [[ -d $path ]]; then
      [[ -f src/bin/$name.rs ]] || judge_name "$@" "$name" "$path"
    elif [[ -L $path ]] || looks_like_a_case "$name"; then
      report_unrun misnamed "$path"
    else
      report_unrun remark "$path"
    fi
  done
}

# judge WORK CALLER GIVEN [NAME...]
judge() {
  local work=$1 caller=$2 given=$3 meter name
  shift 3
  meter=$(find_meter "$work")
  [[ -n $meter ]] || echo 'Memory is neither measured nor limited: no GNU or BSD time on the PATH.'
  (($#)) || judge_everything "$work" "$meter" "$given"
  for name in ${1+"$@"}; do
    judge_name "$work" "$meter" "$given" "$(problem_path "$caller" "$name")" "$name"
  done
  ((passed + failed)) || fail src/bin 'no problems to judge'
  echo
  [[ -z $slowest ]] || printf 'Slowest: %s, %d ms\n' "$slowest" "$slowest_ms"
  printf '%d passed, %d failed\n' "$passed" "$failed"
  ((failed == 0))
}
