# Turns each PROGRAM into something that can be run, and readies a problem with its helpers.

# source_in FOLDER PROGRAM: prints the source file that it starts with, and then its arguments
source_in() {
  local start=$2 file
  while :; do
    file=${start#[\'\"]} file=${file%[\'\"]}
    case $file in *.rs | *.cpp | *.cc)
      file=$(absolute "$1" "$file")
      [[ -f $file ]] && printf '%s\n' "${file#"$PWD"/}" "${2#"$start"}" && return
      ;;
    esac
    [[ $start == *[[:blank:]]* ]] || return 1
    start=${start%[[:blank:]]*}
  done
}

# prepare_helper WORK SETTINGS ROLE
# Prints the setting ROLE-command, for sh, and ROLE-file if that is a binary alone, whose time
# need not include a shell. Or fails with the reason.
prepare_helper() {
  local program folder file name arguments='' kind=cpp source='^[A-Za-z0-9_./-]+\.(rs|cpp|cc)$'
  program=$(setting "$2" "$3") folder=$(setting "$2" "$3-folder")
  file=$(absolute "$folder" "$program") name="the $3 \`$program\`"
  if source_in "$folder" "$program" >"$1/helper"; then
    { IFS='' read -r file && read -r arguments; } <"$1/helper"
    [[ $file != *.rs ]] || kind=lone
    if ! build "$1" "$kind" "$file" >"$1/helper"; then
      echo "$name does not compile:" && cat "$1/helper"
      return 1
    fi
    file=$(<"$1/helper")
  elif [[ $program =~ $source ]]; then
    echo "$name is missing: there is no $file"
    return 1
  elif [[ -f $file && ! -x $file ]]; then
    echo "$name is not executable; give a command, such as 'python3 $program'"
    return 1
  fi
  [[ ! -f $file ]] || program="$(quoted "$file") $arguments"
  # The shell would take the seed or the paths for a part of a comment.
  printf '%s-command %s\n' "$3" "$(without_comment "$program" '#')"
  # A binary has a NUL near its start. A script may lack #!, and then only a shell can start it.
  if [[ -f $file && -z $arguments ]] && read -r -d '' _ <"$file"; then
    printf '%s-file %s\n' "$3" "$file"
  fi
}

# prepare_problem WORK PROBLEM SETTINGS
# Builds the helpers and the solution. Prints the settings that it adds, or the reason and fails:
# with status 2 if the solution does not compile.
prepare_problem() {
  local role added='' limit
  # Each problem's checker starts untried, in a workspace of its own.
  [[ $3 != *$'\n''checker '* ]] || { rm -rf "$1/checker" && mkdir -p "$1/checker/cwd"; }
  for role in checker generator reference; do
    [[ -n $(setting "$3" "$role") ]] || continue
    if ! prepare_helper "$1" "$3" "$role" >"$1/prepared"; then
      cat "$1/prepared"
      return 1
    fi
    added+=$(<"$1/prepared")$'\n'
  done
  if ! build "$1" lone "src/bin/$2.rs" "$(setting "$3" debug)" >"$1/prepared"; then
    cat "$1/prepared"
    return 2
  fi
  limit=$(milliseconds "$(setting "$3" time-limit)")
  printf '%ssolution %s\n' "$added" "$(<"$1/prepared")"
  # A brute force or a checker may be far slower than a solution.
  printf 'time-limit-ms %d\nhelper-limit-ms %d\n' "$limit" $((limit > 2000 ? 5 * limit : 10000))
}
