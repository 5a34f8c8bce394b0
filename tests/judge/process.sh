# Runs programs under limits, and leaves no process or temporary file behind.
# shellcheck disable=SC2034,SC2154 # run_tests.sh and its parts share their variables.

OUTPUT_LIMIT_MB=64
OUTPUT_LIMIT_BYTES=$((OUTPUT_LIMIT_MB * 1024 * 1024))
# Only a guard for the disk: stderr has no limit that a solution could mean to reach.
FILE_LIMIT_KB=$((1024 * 1024))

scratch='' group='' timer=''

open_scratch() {
  trap close_scratch EXIT
  trap 'exit 129' HUP
  trap 'exit 130' INT
  trap 'exit 143' TERM
  scratch=$(mktemp -d "$scratch_parent/run_tests.XXXXXX") || die "cannot make a temporary folder"
  mkdir "$scratch/cwd" || exit 1
}

close_scratch() {
  trap '' HUP INT PIPE TERM
  {
    [[ -z $timer ]] || { kill -KILL "$timer" && wait "$timer"; }
    [[ -z $group ]] || stop_group
  } 2>/dev/null
  [[ -z $scratch ]] || rm -rf "$scratch"
}

# Starts a command in a process group of its own, so that all it spawns can be ended.
start_group() {
  set -m
  "$@" </dev/null &
  group=$!
  set +m
}

# The solution goes first: then its parent collects it, and can still report its memory.
stop_group() {
  local solution='' tries=0
  [[ ! -s $scratch/pid ]] || read -r solution <"$scratch/pid"
  if [[ -n $solution ]] && kill -KILL "$solution"; then
    while ((tries++ < 25)) && kill -0 "$group"; do sleep 0.02; done
  fi
  kill -KILL -- "-$group"
  wait "$group"
  group=''
}

# Runs a long command so that a signal to this script ends it at once.
run_interruptibly() {
  local status
  start_group "$@"
  wait "$group"
  status=$?
  stop_group 2>/dev/null
  return "$status"
}

# Sets `meter` to a command prefix that reports peak memory, or leaves it empty, and
# `meter_unit` to the bytes in the unit of that report.
find_meter() {
  local name program flag
  meter=() meter_unit=1024
  for name in time gtime; do
    program=$(type -P "$name") || continue
    for flag in '-f%M maximum resident set size' -l; do
      # A meter that hid exit statuses would let a crash pass.
      "$program" "$flag" sh -c 'exit 3' 2>"$scratch/meter"
      (($? == 3)) || continue
      read_meter
      [[ -n $peak_kb ]] || continue
      meter=("$program" "$flag")
      # macOS counts bytes where the others count KB, and no idle shell takes 100 MB.
      ((peak_kb < 100000)) || meter_unit=1
      return
    done
  done
}

# Sets `peak_kb`, empty if unknown, and `exited`, which tells exit(139) from a signal.
# Corrects `status` too, since meters differ in how they pass on a signal.
read_meter() {
  local first rest
  peak_kb='' exited=''
  while read -r first rest; do
    case $rest in
      'exited with non-zero status'*) exited=yes ;;
      'terminated by signal '[0-9]*) status=$((128 + ${rest##* })) ;;
      'maximum resident set size') [[ $first == *[!0-9]* ]] || peak_kb=$((first * meter_unit / 1024)) ;;
    esac
  done <"$scratch/meter"
}

# The inner shell records the solution's process id and parts its stderr from the meter's.
run_and_record() {
  local TIMEFORMAT=%3R
  ulimit -f "$FILE_LIMIT_KB"
  {
    time {
      # shellcheck disable=SC2016
      cd "$scratch/cwd" && ${meter[@]+"${meter[@]}"} \
        sh -c 'echo $$ >../pid; exec "$0" 2>../stderr' "$1" <"$2" 2>../meter |
        head -c $((OUTPUT_LIMIT_BYTES + 1)) >../stdout
      echo "${PIPESTATUS[*]}" >"$scratch/status"
    }
  } 2>"$scratch/clock"
  [[ -s $scratch/expired ]] || kill -KILL "$timer"
}

# run_limited BINARY INPUT
# Fills $scratch/stdout and stderr; sets `status`, `captured`, `timed_out`, `elapsed_ms`, `peak_kb`.
run_limited() {
  local file line
  for file in pid expired status clock meter stderr; do : >"$scratch/$file"; done
  timed_out='' status='' captured='' elapsed_ms=$time_limit_ms

  sleep "$time_limit" &
  timer=$!
  start_group run_and_record "$1" "$PWD/$2"
  # The run ends the timer when it finishes. Any other end of the timer ends the run.
  wait "$timer" && timed_out=yes
  timer=''
  echo yes >"$scratch/expired"
  [[ -n $timed_out ]] || : >"$scratch/pid"
  stop_group
  : >"$scratch/pid"

  read -r status captured <"$scratch/status"
  while read -r line; do
    [[ $line != [0-9]*.[0-9][0-9][0-9] ]] || elapsed_ms=$((10#${line/./}))
  done <"$scratch/clock"
  ((elapsed_ms <= time_limit_ms)) || timed_out=yes
  read_meter
} 2>/dev/null # Bash announces every job that is killed.
