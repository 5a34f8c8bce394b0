# Finds the cases to judge, and reports on them.
# shellcheck disable=SC2034,SC2154 # run_tests.sh and its parts share their variables.

passed=0 failed=0 slowest='' slowest_ms=-1 name_width=40

# report VERDICT NAME FIGURES REASON
report() {
  local colour='' reset='' line
  if [[ $1 == AC ]]; then passed=$((passed + 1)); else failed=$((failed + 1)); fi
  if [[ -t 1 && -z ${NO_COLOR-} && ${TERM-} != dumb ]]; then
    colour=$'\033[31m' reset=$'\033[0m'
    [[ $1 != AC ]] || colour=$'\033[32m'
  fi
  printf '%s%-4s%s %-*s%s\n' "$colour" "$1" "$reset" $((${#3} ? name_width : 0)) "$2" "$3"
  [[ -n $4 ]] || return 0
  while IFS= read -r line; do printf '     %s\n' "$line"; done <<<"$4"
}

fail() {
  report FAIL "$1" '' "$2"
}

build_or_report() {
  build "src/bin/$1.rs" "src/bin/$1.rs" && return
  report CE "$1" '' "$(excerpt "$scratch/build.log" 20)"
  return 1
}

# judge_case PROBLEM/CASE
judge_case() {
  local path=tests/cases/$1 file figures memory=''
  for file in "$path.in" "$path.out"; do
    if [[ ! -f $file || ! -r $file ]]; then
      fail "$1" "$file is missing or cannot be read"
      return
    fi
  done
  decide "$binary" "$path"
  [[ -z $peak_kb ]] || printf -v memory ' %4d.%d MB' $((peak_kb / 1024)) $((peak_kb % 1024 * 10 / 1024))
  printf -v figures ' %5d ms%s' "$elapsed_ms" "$memory"
  report "$verdict" "$1" "$figures" "$reason"
  ((elapsed_ms <= slowest_ms)) || slowest=$1 slowest_ms=$elapsed_ms
}

# A case that silently never runs would look like a pass.
refuse_strays() {
  local file
  for file in ${1+"$@"}; do
    fail "${file#tests/cases/}" 'not run: a case is tests/cases/PROBLEM/NAME.in with NAME.out'
  done
}

judge_folder() {
  local folder=tests/cases/$1 file before=$((passed + failed))
  for file in "$folder"/*; do
    case $file in
      *.in) file=${file%.in} ;;
      *.out)
        file=${file%.out}
        present "$file.in" && continue
        ;;
      *) continue ;;
    esac
    judge_case "${file#tests/cases/}"
  done
  ((passed + failed > before)) || fail "$1" "no cases: put .in and .out pairs in $folder/"
  refuse_strays "$folder"/*/*.in "$folder"/*.in.txt "$folder"/*.IN
}

# Sets `binary`, once for a problem that is named several times in a row.
prepare() {
  if [[ $1 != "$prepared" ]]; then
    prepared=$1 binary=''
    if [[ ! -f src/bin/$1.rs ]]; then
      fail "$1" "tests/cases/$1/ has no source: src/bin/$1.rs is missing"
      return 1
    fi
    check_block "src/bin/$1.rs" || fail "$1" "$block_fault"
    build_or_report "$1" || binary=''
  fi
  [[ -n $binary ]]
}

# Takes PROBLEM or PROBLEM/CASE, and the paths that a shell completes for them.
judge_name() {
  local name=${1#./} problem
  name=${name#tests/cases/}
  [[ $name != src/bin/*.rs ]] || name=${name#src/bin/} name=${name%.rs}
  name=${name%/}
  problem=${name%%/*}
  if [[ -z $problem || $problem == .* ]] || [[ ! -f src/bin/$problem.rs && ! -d tests/cases/$problem ]]; then
    fail "$1" "matches nothing: there is no src/bin/$problem.rs"
  elif [[ $name == "$problem" ]]; then
    prepare "$problem" && judge_folder "$problem"
  else
    present "tests/cases/$name.in" || name=${name%.in} name=${name%.out}
    if present "tests/cases/$name.in" || present "tests/cases/$name.out"; then
      prepare "$problem" && judge_case "$name"
    else
      fail "$1" "matches nothing: there is no tests/cases/$name.in"
    fi
  fi
}

judge_everything() {
  local path name
  for path in src/bin/*.rs; do judge_name "$path"; done
  for path in tests/cases/*/; do
    name=${path#tests/cases/}
    [[ -f src/bin/${name%/}.rs ]] || judge_name "$path"
  done
  refuse_strays tests/cases/*.in
}

judge() {
  local name prepared=''
  find_meter
  ((${#meter[@]})) || echo 'Memory is neither measured nor limited: no GNU or BSD time on the PATH.'
  (($#)) || judge_everything
  for name in ${1+"$@"}; do judge_name "$name"; done
  ((passed + failed)) || fail src/bin 'no problems to judge'
  echo
  [[ -z $slowest ]] || printf 'Slowest: %s, %d ms\n' "$slowest" "$slowest_ms"
  printf '%d passed, %d failed\n' "$passed" "$failed"
  ((failed == 0))
}
