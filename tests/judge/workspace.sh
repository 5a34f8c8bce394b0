# Sees that a run leaves no temporary file and no process behind, and the terminal as it was,
# however it ends.

# Only this file uses these: the process group that `supervise` waits for, and the terminal's modes.
job='' terminal_before=''

open_workspace() {
  WORK=''
  trap close_workspace EXIT
  trap 'exit 129' HUP
  trap 'exit 130' INT
  trap 'exit 131' QUIT
  trap 'exit 143' TERM
  trap '' TSTP # Ctrl-Z would stop only this script, and not the job.
  ulimit -c 0
  WORK=$(mktemp -d "$(absolute "$CALLER" "${TMPDIR:-/tmp}")/run_tests.XXXXXX") || exit 1
  mkdir "$WORK/cwd" || exit 1
}

close_workspace() {
  trap '' HUP INT PIPE QUIT TERM
  [[ -z $terminal_before ]] || stty "$terminal_before"
  [[ -z $job ]] || stop_job 2>/dev/null
  rm -rf "$WORK"
}

# Passes each key on as it comes, and shows none. See tests/runner/samples.rs.
take_terminal() {
  terminal_before=$(stty -g) || exit 1
  stty -icanon -icrnl -echo -iexten min 1 time 0 || exit 1
}

# TERM comes first, so that the runner can end its program, which has a group of its own.
stop_job() {
  local tries=0
  kill -TERM -- "-$job" || return 0
  while ((tries++ < 25)) && kill -0 -- "-$job"; do sleep 0.02; done
  kill -KILL -- "-$job"
}

# Runs a command in the background, in a process group of its own. Bash puts off a trap until a
# foreground command has ended, but a signal interrupts `wait` at once.
supervise() {
  set -m
  (
    trap '' TTOU # It still writes to the terminal.
    "$@"
  ) </dev/null &
  job=$!
  set +m
  wait "$job"
}
