# Sees that a run leaves no temporary file and no process behind, however it ends.

# The process group that `supervise` waits for. Only this file uses it.
job=''

open_workspace() {
  WORK=''
  trap close_workspace EXIT
  trap 'exit 129' HUP
  trap 'exit 130' INT
  trap 'exit 143' TERM
  WORK=$(mktemp -d "$(absolute "$CALLER" "${TMPDIR:-/tmp}")/run_tests.XXXXXX") || exit 1
  mkdir "$WORK/cwd" || exit 1
}

close_workspace() {
  trap '' HUP INT PIPE TERM
  [[ -z $job ]] || stop_job 2>/dev/null
  rm -rf "$WORK"
}

# TERM comes first, so that the runner can end its program, which has a group of its own.
stop_job() {
  local tries=0
  kill -TERM -- "-$job" || return 0
  while ((tries++ < 25)) && kill -0 -- "-$job"; do sleep 0.02; done
  kill -KILL -- "-$job"
}

# Runs a command in a process group of its own. Bash heeds a signal at once only while it waits so.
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
