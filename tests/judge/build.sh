# Compiles Rust with bare `rustc -O` in the project's root, where a pinned toolchain applies, and
# C++ where its file lies. A binary is reused only if all that went into it is the same, so dates
# cannot make it stale.

# compile_rust WORK SOURCE SHOWN_FOLDER COMMAND...: fills WORK/built, as compile_cpp does
compile_rust() {
  TMPDIR=$1 "${@:4}" --crate-name solution --remap-path-prefix "$1/lone=$3" \
    --emit link,dep-info --out-dir "$1/built" "$2" || return 1
  [[ -f $1/built/solution.exe ]] || mv "$1/built/solution" "$1/built/solution.exe"
}

# compile_cpp WORK SOURCE FOLDER COMMAND...
compile_cpp() {
  cd "$3" && TMPDIR=$1 "${@:4}" -MMD -MP -MF "$1/built/solution.d" \
    "./${2##*/}" -o "$1/built/solution.exe"
}

# list_inputs DEP_INFO SOURCE FOLDER: "file PATH" and "variable NAME" for all else that was read
list_inputs() {
  local line
  while IFS='' read -r line; do
    case $line in
      '# env-dep:'*) line=${line#*:} && echo "variable ${line%%=*}" ;;
      '#'*) ;;
      *:)
        line=${line%:} line=${line//\\ / }
        [[ $line == "$2" ]] || printf 'file %s\n' "$(absolute "$3" "$line")"
        ;;
    esac
  done <"$1"
}

# fingerprint LIST: what those files and variables hold now
fingerprint() {
  local kind name files=()
  while read -r kind name; do
    case $kind in
      file) files+=("$name") ;;
      variable) printf '%s=' "$name" && { printenv "$name" || echo '(unset)(unset)'; } ;;
    esac
  done <"$1"
  # Every line behind its file's name.
  ((${#files[@]} == 0)) || grep -a '' /dev/null "${files[@]}" 2>&1
}

# slot FOLDER FILE: a folder named for the file's bytes
slot() {
  local sum size
  read -r sum size <<<"$(cksum <"$2")"
  printf '%s' "$1/$sum-$size"
}

# Renames, so that another run never sees half a file.
install_file() {
  mv "$1" "$2.$$" && mv "$2.$$" "$2"
}

# open_cache WORK: prints the folder for binaries
open_cache() {
  local cache
  IFS='' read -r cache <"$1/cache"
  if ! { [[ -d $cache ]] || mkdir -p "$cache" 2>/dev/null; } || [[ ! -w $cache ]]; then
    echo "Nothing can be kept in $cache; set CARGO_TARGET_DIR to spare the next build." >&2
    cache=$1/binaries
    mkdir -p "$cache" && printf '%s\n' "$cache" >"$1/cache"
  fi
  printf '%s' "$cache"
}

drop_unused() {
  local stamp
  find "$1" -name used -mmin +1440 2>/dev/null | while IFS= read -r stamp; do
    rm -rf "${stamp%/used}"
  done
}

# build WORK lone|tree|cpp SOURCE [DEBUG]
# Prints the binary's path, or fails with the compiler's words. A lone source is copied away from
# its neighbours first, as pasting it does.
build() {
  local work=$1 source=$3 compile=compile_rust command folder=. base=. cache family entry kind name
  cache=$(open_cache "$work")
  [[ $3 != */* ]] || folder=${3%/*}
  if [[ $2 == cpp ]]; then
    compile=compile_cpp base=$folder
    read -r -a command <<<"${CXX:-c++} -O2 -std=c++17"
    if ! "${command[@]}" --version >"$work/recipe" 2>&1; then
      cat "$work/recipe" && echo 'Install a C++ compiler, or name one in CXX.'
      return 1
    fi
  else
    command=(rustc -O --edition 2021 ${4:+-C debug-assertions=on -C overflow-checks=on})
    rustc -vV >"$work/recipe" || die 'cannot run rustc; is Rust installed?'
  fi
  printf '%s\n' "${command[*]}" "${CPATH-}" "$3" >>"$work/recipe"
  { tee "$work/source" <"$3" >>"$work/recipe"; } 2>&1 || return 1
  family=$(slot "$cache" "$work/recipe")

  if [[ -f $family/inputs ]]; then
    { cat "$work/recipe" && fingerprint "$family/inputs"; } >"$work/key"
    entry=$(slot "$family" "$work/key")
  fi
  # Windows needs the suffix, and the others do not mind it.
  if ! { [[ -x ${entry-}/program.exe ]] && cmp -s "$work/key" "$entry/key"; }; then
    rm -rf "$work/lone" "$work/built" && mkdir "$work/lone" "$work/built" || return 1
    [[ $2 != lone ]] || { source=$work/lone/${3##*/} && mv "$work/source" "$source"; } || return 1
    [[ $2 == lone || ! -t 2 ]] || echo "Building $3, once." >&2
    if ! run_interruptibly "$compile" "$work" "$source" "$folder" "${command[@]}" \
      >"$work/said" 2>&1; then
      cat "$work/said"
      return 1
    fi
    cat "$work/said" >&2
    list_inputs "$work/built/solution.d" "$source" "$base" >"$work/inputs"
    { cat "$work/recipe" && fingerprint "$work/inputs"; } >"$work/key"
    while read -r kind name; do
      # Edited during the build, or listed with escapes: the binary must not be found again.
      [[ $kind != file || -e $name && (! $name -nt $work/recipe || $name -nt $work/key) ]] ||
        echo >>"$work/key"
    done <"$work/inputs"
    entry=$(slot "$family" "$work/key")
    {
      mkdir -p "$entry" && touch "$family/used" "$entry/used" && drop_unused "$cache" &&
        install_file "$work/built/solution.exe" "$entry/program.exe" &&
        install_file "$work/key" "$entry/key" && install_file "$work/inputs" "$family/inputs"
    } || die "cannot write to $cache; set CARGO_TARGET_DIR to a folder that you can write to"
  fi
  touch "$family/used" "$entry/used" 2>/dev/null
  printf '%s\n' "$entry/program.exe"
}
