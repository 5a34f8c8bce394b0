# Decides one case. AC is set last, and only on positive evidence.
# shellcheck disable=SC2034,SC2154 # run_tests.sh and its parts share their variables.

# decide BINARY CASE (a path without .in); sets `verdict` and `reason`
decide() {
  run_limited "$1" "$2.in"
  verdict=WA reason=''
  if output_overflowed; then
    verdict=OLE reason="more than $OUTPUT_LIMIT_MB MB of output"
  elif [[ -n $peak_kb ]] && ((peak_kb > memory_limit * 1024)); then
    verdict=MLE reason="more than $memory_limit MB of memory"
  elif [[ -n $timed_out ]]; then
    verdict=TLE reason="more than $time_limit_ms ms"
  elif [[ $status != 0 ]]; then
    verdict=RE reason=$(describe_exit && excerpt "$scratch/stderr" 5)
  elif [[ $captured != 0 ]]; then
    verdict=FAIL reason='the output could not be stored'
  elif cmp -s "$scratch/stdout" "$2.out" || reason=$(compare "$scratch/stdout" "$2.out"); then
    verdict=AC
  fi
}

describe_exit() {
  local signal
  if [[ -z $exited ]] && ((status > 128)) && signal=$(kill -l "$status" 2>/dev/null); then
    echo "killed by SIG${signal#SIG}"
  else
    echo "exit status ${status:-unknown}"
  fi
}

# excerpt FILE LINES
excerpt() {
  head -c 8192 "$1" | tr -d '\000-\010\013-\037' |
    awk -v most="$2" 'NF && shown++ < most { print substr($0, 1, 200) }'
}

# Most outputs are tiny, and `read` can tell so without the cost of a process.
output_overflowed() {
  read -r -d '' -n 1000 _ <"$scratch/stdout" && (($(wc -c <"$scratch/stdout") > OUTPUT_LIMIT_BYTES))
}

# `read` succeeds only if it meets its delimiter, here NUL.
has_nul() {
  IFS='' read -r -d '' _ <"$1"
}

# compare OUTPUT EXPECTED; prints the first difference
compare() {
  local start
  IFS='' read -r -d '' -n 2 start <"$2"
  # Some awks end a line at NUL, and would miss what follows it.
  if [[ $start == $'\xff\xfe' || $start == $'\xfe\xff' ]] || has_nul "$2"; then
    echo "$2 looks like UTF-16; save it as UTF-8"
  elif has_nul "$1"; then
    echo 'the output holds a NUL byte'
  else
    OUTPUT=$1 EXPECTED=$2 awk -f tests/judge/compare.awk
    return
  fi
  return 1
}
