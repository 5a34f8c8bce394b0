# Runs programs under limits, and leaves no process or temporary file behind.

OUTPUT_LIMIT_MB=64
OUTPUT_LIMIT_BYTES=$((OUTPUT_LIMIT_MB * 1024 * 1024))
# Only a guard for the disk: stderr has no limit that a solution could mean to reach.
FILE_LIMIT_KB=$((1024 * 1024))
# Bounded, so that endless recursion cannot take all of the machine's memory.
LEAST_STACK_MB=1024

# What the exit trap has to clear away. Only this file uses them.
scratch='' group='' timer=''

# use_workspace FOLDER: it holds `cwd`. What runs there is stopped when this shell ends.
use_workspace() {
  scratch=$1
  trap stop_everything EXIT
  trap 'exit 129' HUP
  trap 'exit 130' INT
  trap 'exit 143' TERM
}

# open_workspace PARENT: a temporary one
open_workspace() {
  use_workspace ''
  trap 'stop_everything; rm -rf "$scratch"' EXIT
  scratch=$(mktemp -d "$1/run_tests.XXXXXX") && mkdir "$scratch/cwd"
}

workspace() {
  printf '%s' "$scratch"
}

stop_everything() {
  trap '' HUP INT PIPE TERM
  [[ -z $timer ]] || { kill -KILL "$timer" && wait "$timer"; }
  [[ -n $group ]] || return 0
  # TERM comes first, so that compare.sh can end its checker, which has a group of its own.
  [[ -d $scratch/checker ]] && kill -TERM -- "-$group" && linger "-$group"
  kill -KILL -- "-$group"
  wait "$group"
} 2>/dev/null

# Starts a command in a process group of its own, so that all it spawns can be ended.
start_group() {
  set -m
  "$@" </dev/null &
  group=$!
  set +m
}

# linger PROCESS: gives it half a second to end
linger() {
  local tries=0
  while ((tries++ < 25)) && kill -0 -- "$1"; do sleep 0.02; done
}

# The solution goes first: then its parent collects it, and can still report its memory.
stop_group() {
  local solution=''
  [[ ! -s $scratch/pid ]] || read -r solution <"$scratch/pid"
  [[ -n $solution ]] && kill -KILL "$solution" && linger "$group"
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

# as_on_a_judge MEMORY_MB COMMAND...: for a subshell, which keeps the limits
as_on_a_judge() {
  local stack_mb=$((2 * $1 > LEAST_STACK_MB ? 2 * $1 : LEAST_STACK_MB))
  shift
  ulimit -S -s $((stack_mb * 1024)) 2>/dev/null || ulimit -S -s "$(ulimit -H -s)"
  ulimit -f "$FILE_LIMIT_KB" 2>/dev/null
  "$@"
}

milliseconds() {
  local fraction=000
  [[ $1 != *.* ]] || fraction=${1#*.}00
  echo $((10#${1%.*}${fraction:0:3}))
}

# record METER INPUT COMMAND...
# The inner shell notes the command's process id, and parts its stderr from the meter's.
record() {
  local TIMEFORMAT=%3R meter=$1 input=$2
  shift 2
  {
    time {
      cd "$scratch/cwd" &&
        metered "$meter" sh -c "echo \$\$ >>../pid; exec \"\$@\" 2>>../stderr" sh "$@" \
          <"$input" 2>>../meter | head -c $((OUTPUT_LIMIT_BYTES + 1)) >>../stdout
      echo "${PIPESTATUS[*]}" >>"$scratch/status"
    }
  } 2>>"$scratch/clock"
  [[ -s $scratch/expired ]] || kill -KILL "$timer"
}

# Most outputs are tiny, and `read` can tell so without the cost of a process.
output_overflowed() {
  read -r -d '' -n 1000 _ <"$scratch/stdout" && (($(wc -c <"$scratch/stdout") > OUTPUT_LIMIT_BYTES))
}

# run_limited METER LIMIT_MS MEMORY_MB INPUT COMMAND...
# Fills `stdout` and `stderr` in the workspace, and prints "VERDICT STATUS MS KB REASON".
# The verdict is OK if the command ended well.
run_limited() {
  local meter=$1 limit_ms=$2 memory_mb=$3 file line seconds
  local timed_out='' status='' stored='' ms=$2 peak ending verdict=OK reason=''
  shift 3
  # Emptied here and then appended to: ext4 writes a file to disk at once if one open does both.
  for file in pid expired status clock meter ending stdout stderr; do : >"$scratch/$file"; done
  printf -v seconds '%d.%03d' $((limit_ms / 1000)) $((limit_ms % 1000))
  sleep "$seconds" &
  timer=$!
  start_group as_on_a_judge "$memory_mb" record "$meter" "$@"
  # The run ends the timer when it finishes. Any other end of the timer ends the run.
  wait "$timer" && timed_out=yes
  timer=''
  echo yes >>"$scratch/expired"
  [[ -n $timed_out ]] || : >"$scratch/pid"
  stop_group
  : >"$scratch/pid"

  read -r status stored <"$scratch/status"
  while read -r line; do
    [[ $line != [0-9]*.[0-9][0-9][0-9] ]] || ms=$((10#${line/./}))
  done <"$scratch/clock"
  read_meter "$meter" "$scratch/meter" "${status:--1}" >>"$scratch/ending"
  read -r peak status ending <"$scratch/ending"

  if output_overflowed; then
    verdict=OLE reason="more than $OUTPUT_LIMIT_MB MB of output"
  elif [[ $peak != - ]] && ((peak > memory_mb * 1024)); then
    verdict=MLE reason="more than $memory_mb MB of memory"
  elif [[ -n $timed_out ]] || ((ms > limit_ms)); then
    verdict=TLE reason="more than $limit_ms ms"
  elif [[ $status != 0 ]]; then
    verdict=RE reason="exit status $status"
    if [[ $ending != exit ]] && ((status > 128)) && line=$(kill -l "$status"); then
      reason="killed by SIG${line#SIG}"
    fi
  elif [[ $stored != 0 ]]; then
    verdict=FAIL reason='the output could not be stored'
  fi
  echo "$verdict $status $ms $peak $reason"
} 2>/dev/null # Bash announces every job that is killed.
