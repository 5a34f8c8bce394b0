# Finds cases. A listing has a record for each visible file: its kind, its path and any answer's
# path, each ended by NUL. The kinds are case, lone (an answer without its input), misnamed,
# unreadable and other.

# The file with the same stem and the suffix in, out, ans or txt, in any letter case.
find_paired_file() {
  local suffix=$1 stem=${2%.*} path paths
  case $suffix in
    in) paths=("$stem".{i,I}{n,N}) ;;
    out) paths=("$stem".{o,O}{u,U}{t,T}) ;;
    ans) paths=("$stem".{a,A}{n,N}{s,S}) ;;
    txt) paths=("$stem".{t,T}{x,X}{t,T}) ;;
  esac
  for path in "${paths[@]}"; do
    if present "$path"; then
      printf '%s' "$path"
      return 0
    fi
  done
  return 1
}

# The path with its last folder renamed, if that is `from`. Some judges publish in/ beside out/.
moved() {
  local file=$1 from=$2 to=$3 folder=${1%/*}
  [[ $folder != */"$from" ]] || folder=${folder%/*}/$to
  printf '%s' "$folder/${file##*/}"
}

# As on Kattis, a .out beside a .ans is somebody's output.
find_answer() {
  local file=$1 apart
  if find_paired_file ans "$file" || find_paired_file out "$file"; then return 0; fi
  [[ ${file%/*} == */in ]] || return 1
  apart=$(moved "$file" in out)
  find_paired_file ans "$apart" || find_paired_file out "$apart" || find_paired_file txt "$apart"
}

find_input() {
  local file=$1 apart
  apart=$(moved "$file" out in)
  if find_paired_file in "$file" || find_paired_file in "$apart"; then return 0; fi
  [[ ${apart%/*} == */in ]] && find_paired_file txt "$apart"
}

# The .out beside a .ans.
find_second_answer() {
  local answer=$1
  [[ $answer == *.[aA][nN][sS] ]] && find_paired_file out "$answer"
}

is_input() {
  local file=$1
  case $file in
    */in/*.[tT][xX][tT]) [[ $file -ef $(find_input "$file") ]] ;; # A .in beside it comes first.
    *) [[ $file == *.[iI][nN] ]] ;;
  esac
}

is_answer() {
  local file=$1
  [[ $file == *.[oO][uU][tT] || $file == *.[aA][nN][sS] ]]
}

# The names under which other judges and tools keep cases.
looks_like_a_case() (
  local path=/$1
  local word='(^|[^a-z])(in|inp|input|out|output|ans|answer|expected)([^a-z]|$)'
  local numbered='^(test|case|sample)?[-_.0-9]*[0-9](\.txt|\.dat)?$|\.(a|ok|sol)$'
  shopt -s nocasematch
  case $path in
    *.rs | *.py | *.c | *.cc | *.cpp | *.h | *.hpp | *.java | *.sh | *.md | *.yaml | *.exe) false ;;
    *'~' | *.bak | *.orig) false ;;
    */in/* | */out/* | */input/* | */output/* | */inputs/* | */outputs/*) true ;;
    *) [[ ${path##*/} =~ $word || ${path##*/} =~ $numbered ]] ;;
  esac
)

# What a Kattis folder holds for its validators and its statement, and not for a solution.
is_kattis_extra() {
  local file=$1
  case /${file#tests/cases/*/} in
    *.statement | *.download | */invalid_output/* | */invalid_answer/*) true ;;
    */invalid_input/*) ! find_answer "$file" >/dev/null ;;
    */valid_output/*) [[ -e ${file%.*}.ans && -e ${file%.*}.out ]] ;;
    *) false ;;
  esac
}

print_record() {
  local kind=$1 path=$2
  printf '%s\0' "$kind" "$path"
  [[ $kind != case ]] || find_answer "$path"
  printf '\0'
}

# A case's answer gets no record.
list_file() {
  local file=$1 kind=other input answer
  if is_kattis_extra "$file"; then
    kind=other
  elif is_input "$file"; then
    kind=case
  elif [[ ($file == *.out || $file == *.ans) && -f ${file%.*}.in ]]; then
    return 0 # The usual answer is spared the subshells below.
  elif [[ ${file##*/} == *.* ]] && input=$(find_input "$file") && [[ ! -d $input ]]; then
    answer=$(find_answer "$input")
    if [[ $file -ef $answer || $file -ef $(find_second_answer "$answer") ]]; then return 0; fi
  elif is_answer "$file"; then
    kind=lone
  elif looks_like_a_case "${file#tests/cases/*/}"; then
    kind=misnamed
  fi
  print_record "$kind" "$file"
}

# Whether a helper's text has the name as a word, or as the end of a path.
is_named_in() {
  local helpers=$1 name=$2
  [[ $helpers$'\n' == *[\ /\'\"]"$name"[$' \'"\n']* ]]
}

# Prints the names' indices, so that 2 comes before 10. A name may hold a newline.
numeric_order() {
  local names=("$@")
  printf '%s\n' "${names[@]//$'\n'/ }" | awk -f tests/judge/order.awk | sort | cut -f 2
}

list_folder() {
  local problem=$1 folder=$2 helpers=$3 paths=("$2"/*) index path name
  if [[ ! -r $folder || ! -x $folder ]]; then
    print_record unreadable "$folder"
    return
  fi
  ((${#paths[@]})) || return 0
  for index in $(numeric_order "${paths[@]}"); do
    path=${paths[index]}
    name=${path#"tests/cases/$problem/"}
    if [[ -d $path ]]; then
      list_folder "$problem" "$path" "$helpers"
    elif [[ ! -e $path && $name != *.* ]]; then
      print_record unreadable "$path"
    elif is_input "$path" || { [[ $name != options ]] && ! is_named_in "$helpers" "$name"; }; then
      list_file "$path"
    fi
  done
}

find_half_of_a_pair() {
  local file=$1
  find_input "$file" || find_answer "$file"
}

# A case may be named by its stem, or by one of its files.
find_named_case() {
  local path=tests/cases/$1
  [[ $path == tests/cases/*/* ]] || return 1
  if find_half_of_a_pair "$path."; then
    return 0
  elif [[ -d $path ]]; then
    return 1
  fi
  { is_input "$path" || is_answer "$path" || [[ $path == */out/* ]]; } && find_half_of_a_pair "$path"
}

list_cases() {
  local selection=$1 problem=${1%%/*} helpers='' file
  if [[ -d tests/cases/$selection ]]; then
    if present "tests/cases/$problem/options"; then
      helpers=$(read_options "$problem" | grep -E '^(checker|generator|reference) ')
    fi
    list_folder "$problem" "tests/cases/$selection" "$helpers"
  fi
  if file=$(find_named_case "$selection"); then
    list_file "$file"
  fi
}
