# Builds a solution so that an edit does not recompile the I/O block. rustc reuses its work only if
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

compile_in_problems_folder() {
  local source=$1 text=$2 folder=$3 range=$4 kept=$5
  shift 5
  awk -v range="$range" -f tests/judge/code.awk -f tests/judge/pin.awk <"$text" |
    cat >"$text.pinned" || return 1
  touch "$kept/used" || return 1
  rm -rf "$kept/built"
  mkdir "$kept/built" || return 1
  compile_lone "$source" "$text.pinned" "$kept/built" "$@" -C "incremental=$kept/state" || return 1
  mv "$kept/built/inputs" "$kept/built"/solution* "$folder"
}

# Whatever goes wrong, the plain build has the last word. Its errors are those of the user's file.
compile_incremental() {
  local source=$1 text=$2 folder=$3 range kept owner said status=0
  shift 3
  kept=$(printf '%s\n' incremental "$source" "$RUSTC_VERSION" "$*" | cache_folder "$CACHE")
  owner=$(exec sh -c 'echo $PPID') # Bash 3.2 cannot name its own subshell.
  range=$(find_block "$text") || range=''
  if [[ -z $range ]] || ! take_lock "$kept/lock" "$owner"; then
    compile_lone "$source" "$text" "$folder" "$@"
    return
  fi
  if said=$(compile_in_problems_folder "$source" "$text" "$folder" "$range" "$kept" "$@" 2>&1); then
    printf '%s' "$said"
  elif compile_lone "$source" "$text" "$folder" "$@"; then
    rm -rf "$kept/state" # It is damaged.
  else
    status=1
  fi
  rm -f "$kept/lock/$owner"
  return "$status"
}
