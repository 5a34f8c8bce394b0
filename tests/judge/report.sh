# How verdicts and failures look, in judging and in --stress alike.

# How many lines of each file a failure shows.
# shellcheck disable=SC2034 # Judging chooses among them.
BRIEF=3 USUAL=20 AMPLE=200
BRIEF_STDERR=8
USUAL_TOLERANCE=1e-6

indent() {
  sed 's/^/     /'
}

# The figures may be empty or left out.
print_verdict() {
  local verdict=$1 line=$2 milliseconds=${3-} peak_kb=${4-} colour='' reset=''
  if [[ -t 1 && -z ${NO_COLOR-} && ${TERM-} != dumb && $verdict != note ]]; then
    colour=$'\033[31m' reset=$'\033[0m'
    [[ $verdict != AC ]] || colour=$'\033[32m'
  fi
  [[ -z $milliseconds ]] || printf -v line '%-44s %5d ms' "$line" "$milliseconds"
  if [[ -n $peak_kb ]]; then
    printf -v line '%s %4d.%d MB' "$line" $((peak_kb / 1024)) $((peak_kb % 1024 * 10 / 1024))
  fi
  printf '%s%-4s%s %s\n' "$colour" "$verdict" "$reset" "$line"
}

# Shows the `head` or the `tail` of a file, and says how much is missing.
show_file() {
  local title=$1 file=$2 end=$3 most=$4 missing
  if [[ ! -s $file ]]; then
    echo "$title: (nothing)"
    return
  fi
  echo "$title:"
  missing=$(($(grep -ac '' "$file") - most))
  if [[ $end == tail ]] && ((missing > 0)); then
    echo "  ... ($(count_of "$missing" 'earlier line'))"
  fi
  # Not every awk can hold a NUL, so a control that nobody prints stands in for it.
  "$end" -n "$most" "$file" | tr '\000' '\034' | fold_for_awk |
    awk -f tests/judge/visible.awk -f tests/judge/excerpt.awk
  if [[ $end == head ]] && ((missing > 0)); then
    echo "  ... ($(count_of "$missing" 'more line'))"
  fi
}

count_of() {
  local count=$1 noun=$2
  ((count == 1)) || noun+=s
  echo "$count $noun"
}

show_input() {
  local input=$1
  show_file input "$input" head "$USUAL"
}

show_stderr() {
  local most=$1
  [[ ! -s $WORK/stderr ]] || show_file stderr "$WORK/stderr" tail "$most"
}

# Shows the run whose stdout and stderr are in WORK, in so many lines of each file.
show_failure() {
  local settings=$1 verdict=$2 reason=$3 input=$4 answer=$5 lines=$6
  printf '%s\n' "$reason"
  if ((lines == BRIEF)); then
    show_file input "$input" head "$BRIEF"
    show_stderr "$BRIEF_STDERR"
    return
  fi
  show_file input "$input" head "$lines"
  [[ ! -f $answer ]] || show_file expected "$answer" head "$lines"
  show_file found "$WORK/stdout" head "$lines"
  show_stderr "$lines"
  if [[ $verdict == WA ]] && ! has_setting "$settings" checker &&
    compare_text "$WORK/stdout" "$answer" "$USUAL_TOLERANCE" >/dev/null; then
    echo "note: --tolerance $USUAL_TOLERANCE would accept this"
  fi
}

# Names the first few files.
note_other_files() {
  local folder=$1 count=$(($# - 1)) names='' path
  shift
  for path in "${@:1:3}"; do names+=${names:+, }${path#"$folder"/}; done
  ((count <= 3)) || names+=', ...'
  print_verdict note "$folder has $(count_of "$count" 'other file'), not run: $names"
}
