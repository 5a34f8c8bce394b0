# Parses options into settings, from the command line and from tests/cases/PROBLEM/options.

TWO_COMPARISONS='--tolerance and --checker do not go together'

is_seconds() {
  local value=$1 pattern='^[0-9]{0,6}(\.[0-9]{1,3})?$'
  [[ $value =~ $pattern && $value == *[1-9]* ]]
}

is_tolerance() {
  local value=$1 pattern='^([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]{1,2})?$'
  [[ $value =~ $pattern ]] && awk -v value="$value" 'BEGIN { exit (value + 0 > 1) }'
}

# Prints nothing if the value suits the option.
what_it_needs() {
  local option=$1 value=$2
  local count='^0*[1-9][0-9]{0,8}$' digits='^[0-9]+$' program=$'^ *[^ \n-][^\n]*$'
  case $option in
    --debug) [[ -z $value ]] || echo 'no value' ;;
    --time-limit) is_seconds "$value" || echo 'seconds above 0, such as 2 or 0.5' ;;
    --tolerance) is_tolerance "$value" || echo 'a number from 0 to 1, such as 1e-6' ;;
    --seed) [[ $value =~ $digits ]] || echo 'a whole number' ;;
    --memory-limit | --count | --scale)
      [[ $value =~ $count ]] || echo 'a whole number from 1 to 999999999'
      ;;
    --checker | --generator | --reference)
      [[ $value =~ $program ]] || echo 'a source file or a command'
      ;;
    *) return 1 ;;
  esac
}

# A helper that the option names will run in the folder.
parse_option() {
  local folder=$1 option=$2 value=$3 needs
  if ! needs=$(what_it_needs "$option" "$value"); then
    printf 'unknown option %s\n' "$option"
    return 1
  elif [[ -n $needs ]]; then
    printf '%s\n' "$option needs $needs${value:+, not \"$value\"}"
    return 1
  fi
  case $option in
    --debug) value=yes ;;
    --checker | --generator | --reference) printf '%s-folder %s\n' "${option#--}" "$folder" ;;
  esac
  printf '%s %s\n' "${option#--}" "$value"
}

has_two_comparisons() {
  local settings=$1
  has_setting "$settings" tolerance && has_setting "$settings" checker
}

check_usage() {
  local mode=$1 given=$2 names=$3 fewest=0 most=$3 title=--$1 name
  case $mode in
    judge) title='judging cases' ;;
    stress) most=1 ;;
    gen) fewest=1 most=2 ;;
    import | pack) fewest=1 most=1 ;;
    new) fewest=1 ;;
    sync) most=0 ;;
  esac
  if has_setting "$given" generator || has_setting "$given" reference; then
    fewest=1
  fi
  while read -r name _; do
    if ! goes_with "$mode" "$name"; then
      echo "--${name%-folder} does not go with $title"
      return 1
    fi
  done <<<"$given"
  if ((names < fewest)); then
    echo "$title needs a name"
  elif ((names > most)); then
    echo "too many names for $title"
  elif has_two_comparisons "$given"; then
    echo "$TWO_COMPARISONS"
  elif [[ $mode == bench ]] && ((names > 1)) && has_setting "$given" generator; then
    echo 'give --bench files or a --generator, not both'
  else
    return 0
  fi
  return 1
}

# Drops what follows a space and the pattern `start`, outside quotes.
without_comment() {
  local text=$1 start=$2 single="'[^']*'" double='"([^"\\]|\\.)*"' other="[^'\"\\]|\\\\."
  local pattern="^(($single|$double|$other)*)[[:blank:]]$start"
  while [[ $text =~ $pattern ]]; do text=${BASH_REMATCH[1]}; done
  printf '%s' "$text"
}

parse_line() {
  local folder=$1 line=$2 option value
  line=${line#$'\xef\xbb\xbf'}
  line=$(without_comment "${line%$'\r'}" '#([[:blank:]]|$)')
  read -r option value <<<"$line"
  [[ -n $option && $option != '#'* ]] || return 0
  # Quotes around the whole value, as on a command line, are not a part of it.
  case $value in
    \'*\'*\' | \"*\"*\") ;;
    \'*\' | \"*\") value=${value:1:${#value}-2} ;;
  esac
  parse_option "$folder" "$option" "$value"
}

read_options() {
  local problem=$1 file=tests/cases/$1/options line number=0 parsed settings=''
  present "$file" || return 0
  if ! is_readable_file "$file" || reaches_a_nul "$file"; then
    echo "$file cannot be read as text; save it as UTF-8"
    return 1
  fi
  while IFS='' read -r line || [[ -n $line ]]; do
    number=$((number + 1))
    if ! parsed=$(parse_line "$PWD/tests/cases/$problem" "$line"); then
      printf '%s\n' "$file, line $number: $parsed"
      return 1
    fi
    settings+=${parsed:+$parsed$'\n'}
    if has_two_comparisons "$settings"; then
      echo "$file, line $number: $TWO_COMPARISONS"
      return 1
    fi
  done <"$file"
  printf '%s' "$settings"
}
