# Compiles with bare `rustc -O` in the project's root, where a pinned toolchain applies.
# A binary is reused only if all that went into it is the same, so dates cannot make it stale.

# compile WORK FLAGS SOURCE SHOWN_FOLDER
compile() {
  local words
  read -r -a words <<<"$2"
  mkdir -p "$1/built" || return 1
  TMPDIR=$1 rustc "${words[@]}" --crate-name solution --remap-path-prefix "$1/lone=$4" \
    --emit link,dep-info --out-dir "$1/built" "$3" || return 1
  [[ -f $1/built/solution.exe ]] || mv "$1/built/solution" "$1/built/solution.exe"
}

# list_inputs DEP_INFO SOURCE: "file PATH" and "variable NAME" for all else that rustc read
list_inputs() {
  local line
  while IFS='' read -r line; do
    case $line in
      '# env-dep:'*) line=${line#*:} && echo "variable ${line%%=*}" ;;
      '#'*) ;;
      *:)
        line=${line%:} line=${line//\\ / }
        [[ $line == "$2" ]] || printf 'file %s\n' "$line"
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
  if ! { mkdir -p "$cache" && [[ -w $cache ]]; } 2>/dev/null; then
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

# build WORK lone|tree SOURCE [DEBUG]
# Prints the binary's path, or fails with the compiler's words. A lone source is copied away from
# its neighbours first, as pasting it does.
build() {
  local work=$1 source=$3 flags='-O --edition 2021' cache family entry kind name
  [[ -z ${4-} ]] || flags+=' -C debug-assertions=on -C overflow-checks=on'
  cache=$(open_cache "$work")
  if [[ $2 == lone ]]; then
    source=$work/lone/${3##*/}
    rm -rf "$work/lone" && mkdir "$work/lone" && { cat "$3" >"$source"; } 2>&1 || return 1
  fi
  rustc -vV >"$work/recipe" || die 'cannot run rustc; is Rust installed?'
  { printf '%s\n' "$flags" "$3" && cat "$source"; } >>"$work/recipe" || return 1
  family=$(slot "$cache" "$work/recipe")

  if [[ -f $family/inputs ]]; then
    { cat "$work/recipe" && fingerprint "$family/inputs"; } >"$work/key"
    entry=$(slot "$family" "$work/key")
  fi
  # Windows needs the suffix, and the others do not mind it.
  if ! { [[ -x ${entry-}/program.exe ]] && cmp -s "$work/key" "$entry/key"; }; then
    [[ $2 == lone || ! -t 2 ]] || echo 'Building the tools, once.' >&2
    if ! run_interruptibly compile "$work" "$flags" "$source" "${3%/*}" >"$work/said" 2>&1; then
      cat "$work/said"
      return 1
    fi
    cat "$work/said" >&2
    list_inputs "$work/built/solution.d" "$source" >"$work/inputs"
    { cat "$work/recipe" && fingerprint "$work/inputs"; } >"$work/key"
    while read -r kind name; do
      # Edited during the build: the binary must not be found again.
      [[ $kind != file || ! $name -nt $work/recipe || $name -nt $work/key ]] || echo >>"$work/key"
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

# prepare_helper WORK SETTINGS ROLE
# Prints the setting ROLE-file if the PROGRAM is a file, which then needs no shell, or fails with
# the reason.
prepare_helper() {
  local program folder file
  program=$(setting "$2" "$3") folder=$(setting "$2" "$3-folder")
  file=$(absolute "$folder" "$program")
  if [[ $program == *.rs ]]; then
    if [[ ! -f $file ]]; then
      echo "the $3 \`$program\` is missing: there is no $file"
      return 1
    elif ! build "$1" lone "${file#"$PWD"/}" >"$1/helper"; then
      echo "the $3 \`$program\` does not compile:" && excerpt head "$1/helper" 20
      return 1
    fi
    printf '%s-file %s\n' "$3" "$(<"$1/helper")"
  elif [[ -f $file && -x $file ]]; then
    printf '%s-file %s\n' "$3" "$file"
  elif [[ -f $file ]]; then
    echo "the $3 \`$program\` is not executable; give a command, such as 'python3 $program'"
    return 1
  fi
}

# prepare_problem WORK PROBLEM SETTINGS
# Builds the helpers and the solution. Prints the settings that it adds, or the reason and fails:
# with status 2 if the solution does not compile.
prepare_problem() {
  local role added='' limit
  for role in checker generator reference; do
    [[ -n $(setting "$3" "$role") ]] || continue
    if ! prepare_helper "$1" "$3" "$role" >"$1/prepared"; then
      cat "$1/prepared"
      return 1
    fi
    added+=$(<"$1/prepared")$'\n'
  done
  if ! build "$1" lone "src/bin/$2.rs" "$(setting "$3" debug)" >"$1/prepared"; then
    excerpt head "$1/prepared" 20
    return 2
  fi
  limit=$(milliseconds "$(setting "$3" time-limit)")
  printf '%ssolution %s\n' "$added" "$(<"$1/prepared")"
  # A brute force or a checker may be far slower than a solution.
  printf 'time-limit-ms %d\nhelper-limit-ms %d\n' "$limit" $((limit > 2000 ? 5 * limit : 10000))
}
