# The one comparison, which judging, stress and bench all reach. It prints the reason, and gives:
# 0 accepted, 1 a wrong answer, 2 no verdict, 3 rejected by a checker that rejects the answer too.

RULES=${BASH_SOURCE[0]%/*}/compare.awk
[[ $RULES == /* ]] || RULES=$PWD/$RULES

# Leaves a file in REPLY and succeeds, if it is short and has no NUL. This spares it a process.
read_short() {
  ! IFS='' read -r -d '' -n 4096 REPLY <"$1"
}

has_nul() {
  [[ $(tr -cd '\000' <"$1" | wc -c) -ne 0 ]]
}

# mawk takes quadratic time to read a long line. So each is cut up, and a blank line follows it.
fold_lines() (
  set -o pipefail
  sed G <"$1" | fold -b -w 8192 >"$2"
)

# compare_text WORK SETTINGS OUTPUT ANSWER
compare_text() {
  local output=$3 answer=$4 printed tolerance='' folded=''
  [[ -r $output && -r $answer ]] || return 2
  if read_short "$output" && printed=$REPLY && read_short "$answer"; then
    [[ $printed != "$REPLY" ]] || return 0
  elif cmp -s "$output" "$answer"; then
    return 0
  # Some awks end a line at NUL, and would miss what follows it.
  elif has_nul "$answer"; then
    echo "${answer#"$PWD"/} looks like UTF-16; save it as UTF-8"
    return 2
  elif has_nul "$output"; then
    echo 'the output holds a NUL byte'
    return 1
  else
    fold_lines "$output" "$1/output.folded" && fold_lines "$answer" "$1/answer.folded" || return 2
    output=$1/output.folded answer=$1/answer.folded folded=yes
  fi
  [[ $2 != *$'\n''tolerance '* ]] || tolerance=$(setting "$2" tolerance)
  OUTPUT=$output EXPECTED=$answer TOLERANCE=$tolerance FOLDED=$folded awk -f "$RULES"
  case $? in 0) ;; 1) return 1 ;; *) return 2 ;; esac
}

# call_checker SETTINGS INPUT OUTPUT ANSWER
call_checker() (
  local settings=$1 file
  shift
  file=$(setting "$settings" checker-file)
  cd "$(setting "$settings" checker-folder)" || exit 3
  [[ -z $file ]] || exec "$file" "$@"
  exec sh -c "$(setting "$settings" checker) \"\$@\"" sh "$@"
) </dev/null 2>&1

# consult_checker WORK SETTINGS INPUT OUTPUT ANSWER
# Whoever calls this limits its time and its output, which is the checker's.
consult_checker() {
  local status name
  call_checker "$2" "$3" "$4" "$5" && return
  status=$? name="the checker \`$(setting "$2" checker)\`"
  if ((status > 2)); then
    printf '\n%s\n' "$name failed with exit status $status"
    return 2
  fi
  # An interpreter also gives 1 or 2, for a script that is missing or that crashes.
  call_checker "$2" "$3" "$5" "$5" >"$1/verdict_on_answer" && return 1
  if grep -aqE 'No such file|^Traceback|Cannot find module' "$1/verdict_on_answer"; then
    printf '\n%s\n' "$name failed with exit status $status"
    return 2
  fi
  printf '\n%s\n' "$name rejects the expected answer too"
  return 3
} 2>/dev/null

# As a command, with absolute paths: compare.sh WORK SETTINGS INPUT OUTPUT ANSWER
if [[ ${BASH_SOURCE[0]} == "$0" ]]; then
  # shellcheck source=tests/judge/options.sh
  source "${0%/*}/options.sh" || exit 2
  if [[ $2 == *$'\n''checker '* ]]; then
    consult_checker "$@"
  else
    compare_text "$1" "$2" "$4" "$5"
  fi
fi
