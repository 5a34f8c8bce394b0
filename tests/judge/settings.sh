# Settings are lines of "name value", of which the last with a name counts. Options become
# settings, later steps add to them, and the runner and the tools read the same lines.

has_setting() {
  local settings=$1 name=$2
  [[ $'\n'$settings == *$'\n'"$name "* ]]
}

setting() {
  local settings=$1 name=$2 rest
  has_setting "$settings" "$name" || return 0
  rest=$'\n'$settings
  rest=${rest##*$'\n'"$name "}
  printf '%s' "${rest%%$'\n'*}"
}

goes_with() {
  local mode=$1 name=$2
  case $name in
    time-limit | memory-limit | debug) [[ $mode == judge || $mode == stress ]] ;;
    tolerance | checker*) [[ $mode == judge || $mode == stress || $mode == bench ]] ;;
    generator* | reference*) [[ $mode == stress || $mode == bench ]] ;;
    seed) [[ $mode == stress || $mode == gen ]] ;;
    count) [[ $mode == stress ]] ;;
    scale) [[ $mode == gen || $mode == bench ]] ;;
  esac
}

has_comparison() {
  local settings=$1
  has_setting "$settings" tolerance || has_setting "$settings" checker
}

# The defaults, then the problem's stored options, then those given.
settings_for() {
  local mode=$1 problem=$2 given=$3 stored line
  if ! stored=$(read_options "$problem"); then
    printf '%s\n' "$stored"
    return 1
  fi
  printf '%s\n' 'time-limit 2' 'memory-limit 256' 'count 1000' 'scale 1'
  # No option changes these. A brute force or a checker may be far slower than a solution.
  printf '%s\n' 'least-helper-seconds 10' 'bench-seconds 30'
  printf 'caller-locale %s\n' "$CALLER_LOCALE"
  while IFS='' read -r line; do
    case ${line%% *} in
      # It sizes the stack in every mode.
      memory-limit) ;;
      # A comparison that is given replaces the file's, whichever kind that is.
      tolerance | checker*) if has_comparison "$given"; then continue; fi ;;
      *) goes_with "$mode" "${line%% *}" || continue ;;
    esac
    printf '%s\n' "$line"
  done <<<"$stored"
  printf '%s' "$given"
}

# The options that repeat these settings in judging, quoted for the shell.
as_arguments() {
  local given=$1 name value
  while read -r name value; do
    goes_with judge "$name" || continue
    case $name in
      '' | *-folder) ;;
      debug) printf ' --debug' ;;
      *) printf ' --%s %s' "$name" "$(quoted "$value")" ;;
    esac
  done <<<"$given"
}
