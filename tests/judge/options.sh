# Parses options, from the command line and from tests/cases/PROBLEM/options, into SETTINGS:
# lines of "name value", of which the last with a name counts. The tools read the same lines.

# goes_with MODE NAME
goes_with() {
  case $2 in
    time-limit | debug) [[ $1 == judge || $1 == stress ]] ;;
    memory-limit) [[ $1 == judge ]] ;;
    tolerance | checker*) [[ $1 == judge || $1 == stress || $1 == bench ]] ;;
    generator* | reference*) [[ $1 == stress || $1 == bench ]] ;;
    seed) [[ $1 == stress || $1 == gen ]] ;;
    count) [[ $1 == stress ]] ;;
    scale) [[ $1 == gen || $1 == bench ]] ;;
  esac
}

# setting SETTINGS NAME
setting() {
  local lines=$'\n'$1
  [[ $lines == *$'\n'"$2 "* ]] || return 0
  lines=${lines##*$'\n'"$2 "}
  printf '%s' "${lines%%$'\n'*}"
}

# parse_option FOLDER OPTION VALUE: prints its settings, or fails with the reason
parse_option() {
  local value=$3 pattern needs
  case $2 in
    --debug) pattern='^$' needs='no value' ;;
    --time-limit) pattern='^[0-9]{0,6}(\.[0-9]{1,3})?$' needs='seconds above 0, such as 2 or 0.5' ;;
    --memory-limit | --count | --scale)
      pattern='^0*[1-9][0-9]{0,8}$' needs='a whole number from 1 to 999999999'
      ;;
    --seed) pattern='^[0-9]+$' needs='a whole number' ;;
    --tolerance)
      pattern='^([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]{1,2})?$'
      needs='a number from 0 to 1, such as 1e-6'
      ;;
    --checker | --generator | --reference)
      pattern=$'^ *[^ \n-][^\n]*$' needs='a source file or a command'
      ;;
    *)
      echo "unknown option $2"
      return 1
      ;;
  esac
  if ! [[ $value =~ $pattern ]] || [[ $2 == --time-limit && $value != *[1-9]* ]] ||
    { [[ $2 == --tolerance ]] && ! awk "BEGIN { exit ($value > 1) }"; }; then
    echo "$2 needs $needs${value:+, not \"$value\"}"
    return 1
  fi
  case $2 in
    --debug) value=yes ;;
    --memory-limit) value=$((10#$value)) ;;
    --checker | --generator | --reference) printf '%s-folder %s\n' "${2#--}" "$1" ;;
  esac
  printf '%s %s\n' "${2#--}" "$value"
}

has_two_comparisons() {
  [[ $'\n'$1 == *$'\n''tolerance '* && $'\n'$1 == *$'\n''checker '* ]]
}

# check_usage MODE SETTINGS NUMBER_OF_NAMES: fails with the reason
check_usage() {
  local mode=--$1 name fewest=0 most=$3
  case $1 in
    stress) most=1 ;;
    gen) fewest=1 most=2 ;;
    import) fewest=1 most=1 ;;
    new) fewest=1 ;;
    sync) most=0 ;;
  esac
  while read -r name _; do
    [[ $name != generator && $name != reference ]] || fewest=1
    if [[ -n $name ]] && ! goes_with "$1" "$name"; then
      echo "--${name%-folder} does not go with ${mode/--judge/judging cases}"
      return 1
    fi
  done <<<"$2"
  if (($3 < fewest)); then
    echo "$mode needs a name"
  elif (($3 > most)); then
    echo "too many names for $mode"
  elif has_two_comparisons "$2"; then
    echo '--tolerance and --checker do not go together'
  elif [[ $1 == bench && $3 -gt 1 && -n $(setting "$2" generator) ]]; then
    echo 'give --bench files or a --generator, not both'
  else
    return 0
  fi
  return 1
}

# without_comment TEXT START: drops what follows a space and the pattern START, outside quotes
without_comment() {
  local text=$1 single="'[^']*'" double='"([^"\\]|\\.)*"' other="[^'\"\\]|\\\\."
  local pattern="^(($single|$double|$other)*)[[:blank:]]$2"
  while [[ $text =~ $pattern ]]; do text=${BASH_REMATCH[1]}; done
  printf '%s' "$text"
}

# read_options PROBLEM: prints the settings in its file, or fails with the reason
read_options() {
  local file=tests/cases/$1/options line number=0 option value parsed settings=''
  present "$file" || return 0
  if [[ ! -f $file || ! -r $file ]] || IFS='' read -r -d '' _ <"$file"; then
    echo "$file cannot be read as text; save it as UTF-8"
    return 1
  fi
  while IFS='' read -r line || [[ -n $line ]]; do
    number=$((number + 1))
    line=${line#$'\xef\xbb\xbf'}
    read -r option value <<<"$(without_comment "${line%$'\r'}" '#([[:blank:]]|$)')"
    [[ -n $option && $option != '#'* ]] || continue
    # Quotes around the whole value, as on a command line, are not a part of it.
    case $value in
      \'*\'*\' | \"*\"*\") ;;
      \'*\' | \"*\") value=${value:1:${#value}-2} ;;
    esac
    if parsed=$(parse_option "$PWD/tests/cases/$1" "$option" "$value"); then
      settings+=$parsed$'\n'
      has_two_comparisons "$settings" || continue
      parsed='--tolerance and --checker do not go together'
    fi
    echo "$file, line $number: $parsed"
    return 1
  done <"$file"
  printf '%s' "$settings"
}

# settings_for MODE PROBLEM GIVEN: the defaults, then the file's, then those given
settings_for() {
  local stored line
  if ! stored=$(read_options "$2"); then
    echo "$stored"
    return 1
  fi
  printf '%s\n' 'time-limit 2' 'memory-limit 256' 'count 1000' 'scale 1'
  while IFS='' read -r line; do
    case ${line%% *} in
      # It sizes the stack in every mode.
      memory-limit) ;;
      # A comparison that is given replaces the file's, whichever kind that is.
      tolerance | checker*) [[ -z $(setting "$3" tolerance)$(setting "$3" checker) ]] || continue ;;
      *) goes_with "$1" "${line%% *}" || continue ;;
    esac
    printf '%s\n' "$line"
  done <<<"$stored"
  printf '%s' "$3"
}

# as_arguments MODE GIVEN: the options that repeat these settings in that mode, quoted
as_arguments() {
  local name value
  while read -r name value; do
    case $name in '' | *-folder | seed | count) continue ;; esac
    goes_with "$1" "$name" || continue
    [[ $name == debug ]] && printf ' --debug' || printf ' --%s %s' "$name" "$(quoted "$value")"
  done <<<"$2"
}
