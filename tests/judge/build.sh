# Compiles Rust with bare rustc in the project's root, where a pinned toolchain applies, and C++ in
# the caller's folder, where the paths in CPATH and CXX apply.
#
# Each compile_KIND takes a source's path, an empty folder and the compiler's words. It leaves the
# binary `solution` and the list `inputs` in that folder.
#
# A build prints the binary's path, or fails with the reason and one of these statuses.
readonly DOES_NOT_COMPILE=1 CANNOT_BUILD=2
RUNNER='' PACKER=''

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

# Sets the constants RUSTC_VERSION and EDITION.
find_compiler() {
  RUSTC_VERSION=$(rustc -vV) || die 'cannot run rustc; is Rust installed?'
  EDITION=2021
  [[ ! -f Cargo.toml ]] || EDITION=$(awk -f tests/judge/edition.awk Cargo.toml)
  [[ -n $EDITION ]] || die "Cargo.toml must name exactly one edition, which is your judge's.
Under [package], and wherever else it is set, write that year as in: edition = \"2021\""
}

is_the_harness() {
  local source=$1 programs='^tests/(pack/pack|runner/runner|tools/tools)\.rs$'
  [[ $source =~ $programs ]]
}

# The one call of rustc. The other arguments are flags.
run_rustc() {
  local source=$1 folder=$2 edition=$EDITION
  shift 2
  if is_the_harness "$source"; then edition=2021; fi
  TMPDIR=$WORK rustc --edition "$edition" --crate-name solution --out-dir "$folder" "$@" "$source"
}

# As a judge compiles, but where the file stands, so that its modules are found.
compile_rust() {
  local source=$1 folder=$2
  shift 2
  run_rustc "$source" "$folder" --emit link,dep-info "$@" 2>&1 |
    SOURCE=$source awk -f tests/judge/warnings.awk || return 1
  list_inputs . "$source" <"$folder/solution.d" >"$folder/inputs"
}

compile_cpp() (
  local source=$1 folder=$2
  shift 2
  source=$(absolute "$PWD" "$source")
  cd "$CALLER" || return 1
  TMPDIR=$WORK "$@" -MD -MP -MF "$folder/solution.d" "$source" -o "$folder/solution" || return 1
  { echo "$source:" && cat "$folder/solution.d"; } | list_inputs "$CALLER" '' >"$folder/inputs"
)

# A compiler that fails cleans up, and its words for a full disk vary. So try as much as it needs.
has_room_to_build() {
  local folder=$1 status=0
  { dd if=/dev/zero of="$folder/probe" bs=1024k count=8; } 2>/dev/null || status=1
  rm -f "$folder/probe"
  return "$status"
}

# `context` is all that can change the binary besides the source, the command and the inputs.
build() {
  local kind=$1 source=$2 context=$3 folder=$WORK/built said binary
  shift 3
  {
    printf '%s\n' "$kind" "$source" "$context" "$*" >"$WORK/recipe" &&
      tee "$WORK/text" <"$source" >>"$WORK/recipe"
  } 2>&1 || return "$CANNOT_BUILD"
  if find_cached "$WORK/recipe"; then return 0; fi

  if [[ -t 2 ]] && { [[ $kind == cpp ]] || is_the_harness "$source"; }; then
    echo "Building $source, once." >&2
  fi
  rm -rf "$folder"
  mkdir "$folder" 2>&1 || return "$CANNOT_BUILD"
  if ! said=$("compile_$kind" "$source" "$folder" "$@" 2>&1); then
    printf '%s\n' "$said"
    if has_room_to_build "$folder"; then return "$DOES_NOT_COMPILE"; fi
    echo "there is no room to build in ${WORK%/*}; free some, or set TMPDIR"
    return "$CANNOT_BUILD"
  fi
  # If the source was edited meanwhile, no later run may find this binary.
  cmp -s "$source" "$WORK/text" || echo 'It was edited.' >>"$WORK/recipe"
  binary=$folder/solution
  [[ ! -f $binary.exe ]] || binary+=.exe
  if ! store "$WORK/recipe" "$folder/inputs" "$binary"; then
    echo "cannot write to $CACHE; free some room, or set CARGO_TARGET_DIR to another folder"
    return "$CANNOT_BUILD"
  fi
  [[ -z $said ]] || printf '%s\n' "$said" >&2
}

verdict_on_build() {
  local status=$1
  if ((status == DOES_NOT_COMPILE)); then echo CE; else echo FAIL; fi
}

# The other arguments are flags.
build_rust() {
  local source=$1 context=$RUSTC_VERSION
  shift
  is_the_harness "$source" || context+=$EDITION
  # Symbols are nine tenths of a binary, and rustc 1.56 has no `-C strip`.
  [[ $RUSTC_VERSION == *-msvc* ]] || set -- -C 'link-arg=-Wl,-S,-x' ${1+"$@"}
  build rust "$source" "$context" ${1+"$@"}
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

build_solution() {
  local problem=$1 settings=$2 flags=(-O)
  if has_setting "$settings" debug; then
    flags+=(-C debug-assertions=on -C overflow-checks=on)
  fi
  build_rust "src/bin/$problem.rs" "${flags[@]}"
}

# A first run waits for the runner and the packer, and these flags build sooner than -O does.
build_quickly() {
  local source=$1
  build_rust "$source" -C opt-level=1 -C lto=off -C panic=abort
}

# These two set the constants RUNNER and PACKER, once.
build_runner() {
  [[ -n $RUNNER ]] || RUNNER=$(build_quickly tests/runner/runner.rs) ||
    die "cannot build tests/runner:"$'\n'"$RUNNER"
}

build_packer() {
  [[ -n $PACKER ]] || PACKER=$(build_quickly tests/pack/pack.rs) ||
    die "cannot build tests/pack:"$'\n'"$PACKER"
}
