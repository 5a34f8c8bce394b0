# The one comparison of texts, which judging, stress and bench all reach. It prints the reason, and
# gives 0 for accepted, 1 for a wrong answer, and any other status for no verdict.

# Under 4 KB, and without a NUL. Such a file is spared several processes.
is_short() {
  local file=$1
  ! IFS='' read -r -d '' -n 4096 _ <"$file"
}

has_nul() {
  local file=$1
  ! is_short "$file" && [[ $(tr -cd '\000' <"$file" | wc -c) -ne 0 ]]
}

without_bom() {
  local file=$1 start first=1
  IFS='' read -r -n 3 start <"$file"
  [[ $start != $'\xef\xbb\xbf' ]] || first=4
  tail -c "+$first" "$file"
}

find_difference() {
  local output=$1 answer=$2 tolerance=$3 folded=$4
  FOUND=$output WANTED=$answer TOLERANCE=$tolerance FOLDED=$folded \
    awk -f tests/judge/visible.awk -f tests/judge/compare.awk
}

compare_lines() {
  local output=$1 answer=$2
  if is_short "$output" && is_short "$answer"; then
    find_difference "$output" "$answer" '' ''
  else
    fold_for_awk <"$output" >"$WORK/found" || return 2
    fold_for_awk <"$answer" >"$WORK/wanted" || return 2
    find_difference "$WORK/found" "$WORK/wanted" '' yes
  fi
}

# One a line, after one blank line.
split_tokens() {
  { echo && cat && echo; } | tr -s ' \t\r\f\v\n' '\n'
}

compare_tokens() {
  local output=$1 answer=$2 tolerance=$3
  without_bom "$answer" | split_tokens >"$WORK/wanted" || return 2
  # shellcheck disable=SC2094 # Both only read it.
  split_tokens <"$output" | paste - "$WORK/wanted" |
    find_difference "$output" "$answer" "$tolerance" ''
}

# Without a tolerance it goes by lines.
compare_text() {
  local output=$1 answer=$2 tolerance=$3
  if [[ ! -r $output || ! -r $answer ]]; then
    return 2
  elif cmp -s "$output" "$answer"; then
    return 0
  # Some awks end a line at NUL, and would miss what follows it.
  elif has_nul "$answer"; then
    echo "${answer#"$PWD"/} looks like UTF-16; save it as UTF-8"
    return 2
  elif has_nul "$output"; then
    echo 'the output holds a NUL byte'
    return 1
  elif [[ -n $tolerance ]]; then
    compare_tokens "$output" "$answer" "$tolerance"
  else
    compare_lines "$output" "$answer"
  fi
}
