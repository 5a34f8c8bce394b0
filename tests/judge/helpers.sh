# Turns each PROGRAM into something that the runner can start.

is_source() {
  local file=$1
  [[ $file == *.rs || $file == *.cpp || $file == *.cc || $file == *.py ]]
}

# Prints the source file that a PROGRAM starts with, and its arguments on a second line.
# The file's name may hold spaces, with or without quotes.
split_source() {
  local folder=$1 program=$2 start=$2 file
  while :; do
    file=${start#[\'\"]}
    file=$(absolute "$folder" "${file%[\'\"]}")
    if is_source "$file" && [[ -f $file ]]; then
      printf '%s\n' "${file#"$PWD"/}" "${program#"$start"}"
      return 0
    fi
    [[ $start == *[[:blank:]]* ]] || return 1
    start=${start%[[:blank:]]*}
  done
}

# Prints a compiled source's binary, or a script itself.
build_source() {
  local source=$1
  case $source in
    *.py) absolute "$PWD" "$source" ;;
    *.rs) build_rust "$source" -O ;;
    *) build_cpp "$source" ;;
  esac
}

# Some disks mark every file as executable, and a shell cannot run Python.
needs_python() {
  local file=$1
  [[ $file == *.py ]] && ! [[ -x $file && $(head -c 2 "$file") == '#!' ]]
}

# One word that names a source, and no command on the PATH.
is_missing_source() {
  local program=$1 word='^[A-Za-z0-9_./-]+$'
  is_source "$program" && [[ $program =~ $word ]] && ! type -P "$program" >/dev/null
}

# Prints the setting ROLE-command, for sh. For a binary alone it adds ROLE-binary, so that its time
# need not include a shell.
prepare_helper() {
  local settings=$1 role=$2 program folder title parts file arguments='' command
  program=$(setting "$settings" "$role")
  folder=$(setting "$settings" "$role-folder")
  title="the $role \`$program\`"
  file=$(absolute "$folder" "$program")
  if parts=$(split_source "$folder" "$program"); then
    { IFS='' read -r file && read -r arguments; } <<<"$parts"
    if ! file=$(build_source "$file"); then
      printf '%s\n' "$title does not compile:" "$file"
      return 1
    fi
  elif is_missing_source "$program"; then
    printf '%s\n' "$title is missing: there is no $file"
    return 1
  elif [[ -f $file && ! -x $file ]]; then
    printf '%s\n' "$title is not executable; use chmod +x, or give the command that runs it"
    return 1
  fi

  if [[ ! -f $file ]]; then
    command=$program
  elif needs_python "$file"; then
    command="python3 $(quoted "$file") $arguments"
  else
    command="$(quoted "$file") $arguments"
    # A script may lack #!, and then only a shell can start it.
    if [[ -z $arguments ]] && reaches_a_nul "$file"; then
      printf '%s-binary %s\n' "$role" "$file"
    fi
  fi
  # The shell would take the seed or the paths for a part of a comment.
  printf '%s-command %s\n' "$role" "$(without_comment "$command" '#')"
}

# Prints the settings, with what it has added for their helpers.
prepare_helpers() {
  local settings=$1 role added
  for role in checker generator reference; do
    has_setting "$settings" "$role" || continue
    if ! added=$(prepare_helper "$settings" "$role"); then
      printf '%s\n' "$added"
      return 1
    fi
    settings+=$'\n'$added
  done
  printf '%s' "$settings"
}
