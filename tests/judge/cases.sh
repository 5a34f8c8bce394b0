# Finds cases. A listing has a record for each visible file: a kind and a path, each ended by NUL.
# The kinds: case, lone (an answer without its input), misnamed, remark, unreadable.

# partner input|answer FILE: leaves in REPLY the file that goes with it, as `read` does
partner() {
  local stem=${2%.*}
  if [[ $1 == input ]]; then
    set -- "$stem".{i,I}{n,N}
  else
    set -- "$stem".{o,O}{u,U}{t,T} "$stem".{a,A}{n,N}{s,S}
  fi
  for REPLY; do present "$REPLY" && return; done
  return 1
}

# The names under which other judges and tools keep cases.
looks_like_a_case() {
  local path
  path=$(printf '%s' "/$1" | tr '[:upper:]' '[:lower:]')
  case $path in
    *.rs | *.py | *.c | *.cc | *.cpp | *.h | *.hpp | *.java | *.sh | *.md | *.yaml | *.exe) return 1 ;;
    *'~' | *.bak | *.orig) return 1 ;;
    */in/* | */out/* | */input/* | */output/* | */inputs/* | */outputs/*) return 0 ;;
  esac
  local word='(^|[^a-z])(in|inp|input|out|output|ans|answer|expected)([^a-z]|$)'
  local numbered='^(test|case|sample)?[-_.0-9]*[0-9](\.txt|\.dat)?$|\.(a|ok|sol)$'
  [[ ${path##*/} =~ $word || ${path##*/} =~ $numbered ]]
}

# What a Kattis folder holds for its validators and its statement, and not for a solution.
is_kattis_extra() {
  case /${1#tests/cases/*/} in
    *.statement | *.download | */invalid_output/* | */invalid_answer/*) ;;
    */invalid_input/*) ! partner answer "$1" ;;
    */valid_output/*) [[ -e ${1%.*}.ans && -e ${1%.*}.out ]] ;;
    *) return 1 ;;
  esac
}

# list_file FILE: a file that is a running case's answer or companion gets no record
list_file() {
  local kind=remark
  case $1 in
    *.[iI][nN]) kind=case ;;
    *)
      [[ ${1##*/} == *.* ]] && partner input "$1" && [[ ! -d $REPLY ]] && return
      ! looks_like_a_case "${1#tests/cases/*/}" || kind=misnamed
      case $1 in *.[oO][uU][tT] | *.[aA][nN][sS]) kind=lone ;; esac
      ;;
  esac
  ! is_kattis_extra "$1" || kind=remark
  printf '%s\0' "$kind" "$1"
}

# list_folder PROBLEM FOLDER NAMED: NAMED holds the programs in the problem's options
list_folder() {
  local path name
  if [[ ! -r $2 || ! -x $2 ]]; then
    printf '%s\0' unreadable "$2"
    return
  fi
  for path in "$2"/*; do
    name=${path#"tests/cases/$1/"}
    if [[ -d $path ]]; then
      list_folder "$1" "$path" "$3"
    elif [[ -L $path && ! -e $path && $name != *.* ]]; then
      printf '%s\0' unreadable "$path"
    elif [[ $name == *.[iI][nN] || $name != options && $3 != *[\ /\'\"]"$name"[$' \'"\n']* ]]; then
      list_file "$path"
    fi
  done
}

# list_cases PROBLEM[/FOLDER or CASE]: fails if that names nothing
list_cases() {
  local problem=${1%%/*} path=tests/cases/$1 programs found=''
  if [[ -d $path ]]; then
    programs=$(read_options "$problem" | grep -E '^(checker|generator|reference) ')
    list_folder "$problem" "$path" "$programs"$'\n'
    found=yes
  fi
  [[ $1 != "$problem" ]] || return 0
  if partner input "$path." || partner answer "$path."; then
    list_file "$REPLY"
  elif [[ -z $found ]]; then
    case $path in *.[iI][nN] | *.[oO][uU][tT] | *.[aA][nN][sS]) ;; *) return 1 ;; esac
    { partner input "$path" || partner answer "$path"; } && list_file "$REPLY"
  fi
}

# Reads a listing, and prints the settings that name a case on which a checker can be tried.
sample_case() {
  local kind path
  while IFS='' read -r -d '' kind && IFS='' read -r -d '' path; do
    [[ $kind == case ]] && partner answer "$path" && [[ -f $REPLY ]] && has_text "$REPLY" &&
      printf 'sample-input %s\nsample-answer %s\n' "$PWD/$path" "$PWD/$REPLY" && return
  done
}

# why_no_problem NAME
why_no_problem() {
  case $1 in
    '' | *[/.]*) echo "only src/bin/NAME.rs is run; copy your solution there, and give its NAME" ;;
    *) echo "there is no src/bin/$1.rs; ./run_tests.sh --new $1 starts it" ;;
  esac
}

# problem_path CALLER NAME: turns the paths that a shell completes into PROBLEM[/...]
problem_path() {
  local name=${2#./} path above
  path=$(absolute "$1" "$2") above=$path
  if [[ -n $name && ! -f src/bin/${name%%/*}.rs ]]; then
    while [[ $above == */* && ! $above -ef . ]]; do above=${above%/*}; done
    [[ ! $above -ef . || ! -e $path && $2 != "$path" ]] || name=${path#"$above"/}
  fi
  name=${name#tests/cases/}
  [[ $name != src/bin/*.rs ]] || name=${name#src/bin/} name=${name%.rs}
  printf '%s' "${name%/}"
}
