# Compiles as an online judge does: bare `rustc -O`, on a copy that has no neighbours.
# A binary is reused only for the same source bytes and compiler, so dates cannot make it stale.
# shellcheck disable=SC2034,SC2154 # run_tests.sh and its parts share their variables.

compiler=''

# build TREE ROOT_FILE
# Sets `binary`, or fails with the compiler's words in $scratch/build.log.
build() {
  local stage=$scratch/stage key=$scratch/key sum size entry
  [[ -n $compiler ]] || compiler=$(rustc -vV) || die "cannot run rustc; is Rust installed?"
  rm -rf "$stage"
  {
    mkdir -p "$stage/${1%/*}" && cp -RL "$1" "$stage/$1" && {
      printf '%s\n' "$compiler" "$2" "${PORTABLE_IO+portable}"
      # Every line behind its file's name. An empty file has none, which is no error here.
      (cd "$stage" && grep -ra '' .) || (($? == 1))
    } >"$key"
  } 2>"$scratch/build.log" || return 1

  read -r sum size <<<"$(cksum <"$key")"
  entry=$cache/$sum-$size
  binary=$entry/program.exe # Windows needs the suffix, and the others do not mind it.
  if ! { cmp -s "$key" "$entry/key" && [[ -x $binary ]]; }; then
    run_interruptibly compile "$2" >"$scratch/build.log" 2>&1 || return 1
    cat "$scratch/build.log" >&2
    store_binary "$entry" || die "cannot write to $cache"
  fi
  : >"$entry/used"
}

compile() {
  cd "$scratch/stage" &&
    TMPDIR=$scratch rustc -O --edition 2021 --crate-name solution -o ../built.exe "$1"
}

# Renames, key last, so that another run never sees half an entry. Drops those unused for a day.
store_binary() {
  local stamp
  mkdir -p "$1" && : >"$1/used" || return 1
  find "$cache" -name used -mtime +0 2>/dev/null | while IFS= read -r stamp; do
    rm -rf "${stamp%/used}"
  done
  mv "$scratch/built.exe" "$1/$$" && mv "$1/$$" "$1/program.exe" &&
    mv "$scratch/key" "$1/$$" && mv "$1/$$" "$1/key"
}

build_or_die() {
  build "$1" "$2" && return
  cat "$scratch/build.log" >&2
  die "$2 does not compile"
}
