# --import: the tools read a Programmers page, and the runner reads samples pasted at a terminal.

import_from_terminal() {
  local problem=$1 reply
  if [[ ! -t 0 ]]; then
    die "samples for $problem are pasted at a terminal.
Without one, save each yourself, as tests/cases/$problem/1.in and 1.out."
  fi
  build_runner
  reply=$("$RUNNER" "$WORK" '' import "$problem")
  [[ $reply == OK* ]] || die "${reply#*$'\n'}"
  echo "Judge it: ./run_tests.sh $problem"
}

import_samples() {
  local typed=$1 problem status
  problem=$(problem_of "$typed") || exit
  # Before any build, during which the user may already paste.
  [[ ! -t 0 ]] || take_terminal
  open_cache
  if has_module "$problem"; then
    call_tools import "$problem" ''
    status=$?
    ((status == UNSUPPORTED)) || return "$status"
  fi
  import_from_terminal "$problem"
}
