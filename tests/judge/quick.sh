# The quick build, in which an edit does not recompile the I/O block. rustc reuses its work only if
# the copy and the output have the same paths as last time, and the block the same lines. So each
# problem has a folder in the cache, which one run at a time may use.

# Each run leaves its process id before it looks for another's, so two never both go on.
take_lock() {
  local lock=$1 owner=$2 claim
  mkdir -p "$lock" || return 1
  : >"$lock/$owner" || return 1
  for claim in "$lock"/*; do
    [[ $claim != "$lock/$owner" ]] || continue
    if kill -0 "${claim##*/}"; then
      rm "$lock/$owner"
      return 1
    fi
    rm -f "$claim"
  done
} 2>/dev/null

# Calls the action with the problem's folder and the other arguments, unless another run has it.
with_kept_folder() {
  local action=$1 source=$2 kept owner status=0
  shift 2
  kept=$(printf '%s\n' quick "$source" "$RUSTC_VERSION" "$*" | cache_folder "$CACHE")
  owner=$(exec sh -c 'echo $PPID') # Bash 3.2 cannot name its own subshell.
  take_lock "$kept/lock" "$owner" || return 1
  { touch "$kept/used" && "$action" "$kept" "$source" "$@"; } || status=1
  rm -f "$kept/lock/$owner"
  return "$status"
}

compile_pinned_copy() {
  local kept=$1 source=$2 built=$1/built copy=$1/built/copy/${2##*/}
  shift 2
  rm -rf "$built"
  mkdir -p "${copy%/*}" || return 1
  cp "$WORK/pinned" "$copy" || return 1
  run_rustc "$copy" "$built" "$@" -C "incremental=$kept/state" \
    --remap-path-prefix "${copy%/*}=${source%/*}" || return 1
  list_inputs . "$copy" <"$built/solution.d" >"$built/inputs" || return 1
  # From the copy, a relative path may lead to another file.
  if grep -q '^file ' "$built/inputs"; then return 1; fi
  mv "$built/inputs" "$built"/solution* "$WORK/built"
}

compile_quick() {
  local source=$1 text=$WORK/text range
  shift 2
  range=$(find_block "$text") || return 1
  # Some awks drop what follows a NUL.
  if [[ -z $range ]] || reaches_a_nul "$text"; then return 1; fi
  awk -v range="$range" -f tests/judge/code.awk -f tests/judge/pin.awk <"$text" |
    cat >"$WORK/pinned" || return 1
  with_kept_folder compile_pinned_copy "$source" "$@"
}

drop_state() {
  local kept=$1
  rm -rf "$kept/state"
}

# Takes the arguments of `build`.
start_afresh() {
  local source=$2
  shift 3
  with_kept_folder drop_state "$source" "$@"
}

# Acts as `build` does, and adds the setting is-quick for such a binary. A plain one that is at
# hand comes first. If the quick build fails, the plain one has the last word, and gives the errors.
build_for_judging() {
  local problem=$1 settings=$2 binary
  if ! grep -q '// ==== I/O block' "src/bin/$problem.rs"; then
    for_solution build plain "$problem" "$settings"
  elif for_solution find_built plain "$problem" "$settings"; then
    return 0
  elif binary=$(for_solution build quick "$problem" "$settings"); then
    printf '%s\n%s' "$binary" 'is-quick yes'
  else
    for_solution build plain "$problem" "$settings" || return
    # The quick build's state may be damaged.
    for_solution start_afresh quick "$problem" "$settings" || true
  fi
}
