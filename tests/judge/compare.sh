# The one comparison, which judging, stress and bench all reach. It prints the reason, and gives:
# 0 accepted, 1 a wrong answer, and any other status for no verdict.

RULES=${BASH_SOURCE[0]%/*}/compare.awk
[[ $RULES == /* ]] || RULES=$PWD/$RULES

# Under 4 KB, and without a NUL. Such a file is spared several processes.
is_short() {
  ! IFS='' read -r -d '' -n 4096 _ <"$1"
}

has_nul() {
  ! is_short "$1" && [[ $(tr -cd '\000' <"$1" | wc -c) -ne 0 ]]
}

# compare_lines WORK OUTPUT ANSWER
compare_lines() {
  is_short "$2" && is_short "$3" && FOUND=$2 WANTED=$3 exec awk -f "$RULES"
  # mawk takes quadratic time to read a long line. So each is cut up, and a blank line follows it.
  sed G "$2" | fold -b -w 8192 >"$1/found" && sed G "$3" | fold -b -w 8192 >"$1/wanted" || exit 2
  FOUND=$1/found WANTED=$1/wanted FOLDED=yes awk -f "$RULES"
}

# split_tokens FILE FIRST_BYTE: one a line, after one blank line
split_tokens() {
  { echo && tail -c "+$2" "$1" && echo; } | tr -s ' \t\r\f\v\n' '\n'
}

# compare_tokens WORK OUTPUT ANSWER
compare_tokens() {
  local start first=1
  IFS='' read -r -n 3 start <"$3"
  [[ $start != $'\xef\xbb\xbf' ]] || first=4
  split_tokens "$3" "$first" >"$1/wanted" || exit 2
  split_tokens "$2" 1 | paste - "$1/wanted" | FOUND=$2 WANTED=$3 awk -f "$RULES"
}

# compare_text WORK SETTINGS OUTPUT ANSWER
compare_text() (
  set -o pipefail
  [[ -r $3 && -r $4 ]] || exit 2
  cmp -s "$3" "$4" && exit 0
  # Some awks end a line at NUL, and would miss what follows it.
  has_nul "$4" && echo "${4#"$PWD"/} looks like UTF-16; save it as UTF-8" && exit 2
  has_nul "$3" && echo 'the output holds a NUL byte' && exit 1
  TOLERANCE=$(setting "$2" tolerance)
  export TOLERANCE FOLDED=''
  if [[ -n $TOLERANCE ]]; then compare_tokens "$1" "$3" "$4"; else compare_lines "$1" "$3" "$4"; fi
)

# As a command, with absolute paths: compare.sh WORK SETTINGS INPUT OUTPUT ANSWER
# A checker needs this form, and may overwrite OUTPUT.
if [[ ${BASH_SOURCE[0]} == "$0" ]]; then
  for part in common options meter run checker; do
    # shellcheck disable=SC1090 # Each is checked on its own.
    source "${0%/*}/$part.sh" || exit 2
  done
  if [[ $2 == *$'\n''checker '* ]]; then
    use_workspace "$1/checker"
    consult_checker "$1/checker" "${@:2}"
  else
    compare_text "$1" "$2" "$4" "$5"
  fi
fi
