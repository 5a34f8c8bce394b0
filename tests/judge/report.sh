# How verdicts and notes look. The runner shows the details of a failure.

# Only this file uses this: the subjects that have had their note, between slashes.
noted=/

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

print_note() {
  local remark=$1
  [[ -z $remark ]] || print_verdict note "$remark"
}

# A problem gets each note once, however many of its cases are named.
is_first_note() {
  local subject=$1
  [[ $noted != */"$subject"/* ]] || return 1
  noted+=$subject/
}

# Names the first few files.
note_other_files() {
  local folder=$1 count=$(($# - 1)) names='' path files=files
  shift
  for path in "${@:1:3}"; do names+=${names:+, }${path#"$folder"/}; done
  ((count <= 3)) || names+=', ...'
  ((count > 1)) || files='file'
  print_note "$folder has $count other $files, not run: $names"
}
