# Finds cases. A listing has a record for each case, and then one for each file that is left over.
# A record has these fields, each ended by NUL, and then an empty one:
#
#   kind     case, lone (an answer without its input), misnamed, unreadable or other
#   name     what a verdict calls it
#   path     the file or, for a lone answer, where its input should be
#   answers  a field for each file that holds a case's answer, or for where that should be

# Prints the path of each visible file, ended by NUL. What cannot be read gets a slash at its end.
print_files() {
  local folder=$1 path
  if [[ ! -r $folder || ! -x $folder ]]; then
    printf '%s/\0' "$folder"
    return
  fi
  for path in "$folder"/*; do
    if [[ -d $path || (! -e $path && ${path##*/} != *.*) ]]; then
      print_files "$path"
    else
      printf '%s\0' "$path"
    fi
  done
}

# Turns such paths into a listing of the selected folder or case. A name may hold a newline, which
# is \1 while the paths are lines.
sort_into_cases() {
  local selected=${1//$'\n'/$'\1'} helpers=${2-}
  tr '\n\0' '\1\n' | awk -f tests/judge/order.awk | sort | cut -f 2- |
    SELECTED=$selected HELPERS=$helpers awk -f tests/judge/cases.awk | tr '\1\n' '\n\0'
}

# Sets the caller's variables with the fields' names.
read_record() {
  local field
  for field in kind name path; do
    IFS='' read -r -d '' "${field?}" || return 1
  done
  answers=()
  while IFS='' read -r -d '' field && [[ -n $field ]]; do answers+=("$field"); done
}

# A case may be named by its stem, or by one of its files. So this lists the folder that holds the
# selection, and then picks from that.
list_cases() {
  local selection=$1 problem=${1%%/*} folder=tests/cases/${1%/*} helpers=''
  # That listing would miss a folder whose name starts with a dot.
  [[ ${selection##*/} != .* || ! -d tests/cases/$selection ]] || folder=tests/cases/$selection
  # A case in in/ or out/ needs both folders.
  [[ $folder != tests/cases/*/in && $folder != tests/cases/*/out ]] || folder=${folder%/*}
  [[ -d $folder ]] || return 0
  if present "tests/cases/$problem/options"; then
    helpers=$(read_options "$problem" | grep -E '^(checker|generator|reference) ')
  fi
  print_files "$folder" | sort_into_cases "tests/cases/$selection" "$helpers"
}

# Prints the answers of an input that may lie anywhere, one a line.
find_answers() {
  local typed=$1 input folder file kind name path answers
  input=$(without_dots "$typed")
  [[ $input -ef $typed ]] || input=$typed # A `..` may follow a link.
  folder=${input%/*} file=${input##*/}
  printf '%s\0' "$folder/${file%.*}"* "${folder%/*}/out/${file%.*}"* | sort_into_cases "$input" |
    while read_record; do
      if [[ $kind == case && $path == "$input" && -e ${answers[0]} ]]; then
        printf '%s\n' "${answers[@]}"
      fi
    done
}

# Prints the size and the path of a problem's three largest inputs.
largest_inputs() {
  # shellcheck disable=SC2034 # `read_record` sets them all.
  local problem=$1 kind name path answers
  list_cases "$problem" | while read_record; do
    if [[ $kind == case && $path != *$'\n'* ]] && is_readable_file "$path"; then
      printf '%s %s\n' "$(wc -c <"$path")" "$path"
    fi
  done | sort -nr | head -n 3
}
