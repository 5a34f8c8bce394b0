# Turns what the user typed into PROBLEM, PROBLEM/FOLDER or PROBLEM/CASE.

is_problem() {
  local name=$1
  [[ -f src/bin/$name.rs ]]
}

# Fails for a path outside the project.
path_from_root() {
  local path=$1 folder=$1
  until [[ $folder -ef . ]]; do
    [[ $folder == */* ]] || return 1
    folder=${folder%/*}
  done
  printf '%s' "${path#"$folder"/}"
}

# It also takes the paths that a shell completes.
selection_of() {
  local typed=$1 name=${1#./} path
  if [[ -n $typed ]] && ! is_problem "${name%%/*}"; then
    path=$(absolute "$CALLER" "$typed")
    if [[ -e $path || $typed == "$path" ]]; then
      name=$(path_from_root "$path") || name=$typed
    fi
  fi
  name=$(without_dots "$name")
  name=${name#tests/cases/}
  if [[ $name == src/bin/*.rs ]]; then
    name=${name#src/bin/}
    name=${name%.rs}
  fi
  printf '%s' "$name"
}

# Prints the first of the paths whose last part is the name, in any letter case and with or
# without .rs. Windows and macOS take B and b for one file.
find_namesake() (
  local name=$1 path
  shift
  shopt -s nocasematch
  for path in ${1+"$@"}; do
    if [[ ${path##*/} == "$name" || ${path##*/} == "$name.rs" ]]; then
      printf '%s' "$path"
      return 0
    fi
  done
  return 1
)

is_users_input() {
  local typed=$1
  ! is_source "$typed" && [[ $typed == *.[iI][nN] || -f $(absolute "$CALLER" "$typed") ]]
}

why_no_problem() {
  local selection=$1 problem=${1%%/*} typed=$2 namesake
  if is_users_input "$typed"; then
    echo "to time an input, run ./run_tests.sh --bench PROBLEM $(quoted "$typed")"
    echo "To judge it, put it in tests/cases/PROBLEM/, as NAME.in beside NAME.out."
  elif namesake=$(find_namesake "$problem.rs" src/bin/*.rs) && ! is_problem "$problem"; then
    namesake=${namesake##*/}
    echo "there is no src/bin/$problem.rs; did you mean ${namesake%.rs}?"
  elif [[ -z $selection || $selection == *[/.]* ]]; then
    echo 'only src/bin/NAME.rs is run; copy your solution there, and give its NAME'
  else
    echo "there is no src/bin/$problem.rs; ./run_tests.sh --new $problem starts it"
  fi
}

# For the modes that take a whole problem. It fails with status 2.
problem_of() {
  local typed=$1 problem
  problem=$(selection_of "$typed")
  is_problem "$problem" || misuse "no such problem: $(why_no_problem "$problem" "$typed")"
  printf '%s' "$problem"
}
