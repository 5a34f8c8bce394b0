# The modes that tests/tools/ carries out: this file builds what they need and calls them.
# shellcheck disable=SC2034,SC2154 # run_tests.sh and its parts share their variables.

build_tools() {
  build_or_die tests/tools tests/tools/tools.rs
  tools=$binary
}

require_source() {
  [[ -f src/bin/$1.rs ]] || misuse "no such problem: there is no src/bin/$1.rs"
}

# Sets `problems` to the named one, or else to all that the mode can serve.
select_problems() {
  local path name lack
  problems=()
  (($# == 0)) || require_source "$1"
  build_tools
  if (($#)); then
    lack=$("$tools" lacks "$mode" "$1") || exit 1
    [[ -z $lack ]] || die "$lack"
    problems=("$1")
    return
  fi
  for path in src/bin/*.rs; do
    name=${path#src/bin/} name=${name%.rs}
    lack=$("$tools" lacks "$mode" "$name") || exit 1
    if [[ -n $lack ]]; then echo "Skipped: $lack"; else problems[${#problems[@]}]=$name; fi
  done
  ((${#problems[@]})) || die "no problem can be run with $mode"
}

stress() {
  local name result=0
  select_problems ${1+"$@"}
  for name in "${problems[@]}"; do
    if build_or_report "$name"; then
      run_interruptibly "$tools" stress "$name" "$binary" "$scratch" "$seed" "$count" "$time_limit_ms"
      case $? in 0) ;; 2) exit 2 ;; *) result=1 ;; esac
    else
      result=1
    fi
  done
  return "$result"
}

generate() {
  select_problems "$1"
  run_interruptibly "$tools" gen "$1" "${2-}" "${seed:-1}" "$scale"
}

bench() {
  local name entrants=()
  select_problems ${1+"$@"}
  for name in "${problems[@]}"; do
    build_or_die "src/bin/$name.rs" "src/bin/$name.rs"
    entrants=(${entrants[@]+"${entrants[@]}"} "$name" "$binary")
  done
  build_or_die tests/tools/floor.rs tests/tools/floor.rs
  find_meter
  run_interruptibly "$tools" bench "$scale" "$scratch" "$binary" \
    "${meter[0]-}" "${meter[1]-}" "$meter_unit" "${entrants[@]}"
}

import_examples() {
  select_problems "$1"
  "$tools" import "$1"
}
