# Compiles Rust with bare rustc in the project's root, where a pinned toolchain applies, and C++ in
# the caller's folder, where the paths in CPATH and CXX apply.
#
# Each compile_KIND takes a source's path, a copy of its text, an empty folder and a command. It
# leaves the binary `solution` and the list `inputs` in that folder.

# Reads the compiler's dependency file, in which each input has a rule of its own.
list_inputs() {
  local base=$1 except=$2 line
  while IFS='' read -r line; do
    case $line in
      '# env-dep:'*)
        line=${line#*:}
        echo "variable ${line%%=*}"
        ;;
      '#'*) ;;
      *:)
        line=${line%:}
        line=${line//\\ / }
        if [[ $line != "$except" ]]; then
          printf 'file '
          absolute "$base" "$line"
          echo
        fi
        ;;
    esac
  done
}

run_rustc() {
  local file=$1 folder=$2
  shift 2
  TMPDIR=$WORK "$@" --crate-name solution --emit link,dep-info --out-dir "$folder" "$file"
}

# Rust with its modules.
compile_tree() {
  local source=$1 folder=$3
  shift 3
  run_rustc "$source" "$folder" "$@" || return 1
  list_inputs . '' <"$folder/solution.d" >"$folder/inputs"
}

# Rust that is copied away from its neighbours, as pasting it does.
compile_lone() {
  local source=$1 text=$2 folder=$3 copy=$3/lone/${1##*/} home=.
  shift 3
  [[ $source != */* ]] || home=${source%/*}
  mkdir "$folder/lone" || return 1
  cp "$text" "$copy" || return 1
  run_rustc "$copy" "$folder" "$@" --remap-path-prefix "$folder/lone=$home" || return 1
  list_inputs . "$copy" <"$folder/solution.d" >"$folder/inputs"
}

compile_cpp() (
  local source=$1 folder=$3
  shift 3
  source=$(absolute "$PWD" "$source")
  cd "$CALLER" || return 1
  TMPDIR=$WORK "$@" -MD -MP -MF "$folder/solution.d" "$source" -o "$folder/solution" || return 1
  { echo "$source:" && cat "$folder/solution.d"; } | list_inputs "$CALLER" '' >"$folder/inputs"
)

# Prints the binary's path, or fails with the compiler's words. `context` is all that can change
# the binary besides the source, the command and the inputs.
build() {
  local kind=$1 source=$2 context=$3 recipe=$WORK/recipe text=$WORK/text folder=$WORK/built
  local said binary
  shift 3
  printf '%s\n' "$kind" "$source" "$context" "$*" >"$recipe" || return 1
  { tee "$text" <"$source" >>"$recipe"; } 2>&1 || return 1
  if find_cached "$recipe"; then return 0; fi

  if [[ -t 2 && ($kind == tree || $kind == cpp) ]]; then
    echo "Building $source, once." >&2
  fi
  rm -rf "$folder"
  mkdir "$folder" 2>&1 || return 1
  if ! said=$("compile_$kind" "$source" "$text" "$folder" "$@" 2>&1); then
    printf '%s\n' "$said"
    return 1
  fi
  [[ -z $said ]] || printf '%s\n' "$said" >&2
  binary=$folder/solution
  [[ ! -f $binary.exe ]] || binary+=.exe
  if ! store "$recipe" "$folder/inputs" "$binary"; then
    echo "cannot write to $CACHE; set CARGO_TARGET_DIR to a folder that you can write to"
    return 1
  fi
}

# The kind is tree, lone or incremental. The other arguments are flags.
build_rust() {
  local kind=$1 source=$2
  shift 2
  build "$kind" "$source" "$RUSTC_VERSION" rustc --edition 2021 ${1+"$@"}
}

build_cpp() {
  local source=$1 words compiler=() context
  read -r -a words <<<"${CXX:-c++}"
  # Our flags go after a launcher and its compiler, and before the user's flags, which so win.
  set -- "${words[@]}"
  while (($#)) && [[ $1 != -* ]]; do
    compiler+=("$1")
    shift
  done
  if ! context=$(cd "$CALLER" && "${words[@]}" --version 2>&1); then
    printf '%s\n' "$context" 'Install a C++ compiler, or name one in CXX.'
    return 1
  fi
  if [[ -n $*${CPATH-}${CPLUS_INCLUDE_PATH-} ]]; then
    context+=$'\n'$CALLER$'\n'${CPATH-}$'\n'${CPLUS_INCLUDE_PATH-}
  fi
  build cpp "$source" "$context" "${compiler[@]}" -O2 -std=gnu++17 -DONLINE_JUDGE ${1+"$@"}
}

# The benchmark builds as an online judge does. The other modes want an edit's verdict soon.
build_solution() {
  local mode=$1 problem=$2 settings=$3 kind=incremental flags=(-O)
  [[ $mode != bench ]] || kind=lone
  if has_setting "$settings" debug; then
    flags+=(-C debug-assertions=on -C overflow-checks=on)
  fi
  build_rust "$kind" "src/bin/$problem.rs" "${flags[@]}"
}

# A first run waits for this build. These flags give most of the speed of -O, in two thirds of its time.
build_runner() {
  local runner flags=(-C opt-level=1 -C lto=off -C panic=abort)
  if ! runner=$(build_rust tree tests/runner/runner.rs "${flags[@]}"); then
    die "cannot build tests/runner:"$'\n'"$runner"
  fi
  printf '%s' "$runner"
}
