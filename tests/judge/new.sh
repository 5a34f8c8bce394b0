# --new: starts problems from the template.

TEMPLATE=src/bin/template.rs

# A name must serve as a Cargo binary, a Windows file and a module in tests/tools/problems.
RUST_WORDS=' abstract as async await become box break const continue crate do dyn else enum
 extern false final fn for gen if impl in let loop macro match mod move mut override priv pub ref
 return self static struct super trait true try type typeof unsafe unsized use virtual where while
 yield std core '

is_reserved() (
  local name=$1 files='^(aux|con|nul|prn|com[1-9]|lpt[1-9]|build|deps|examples|incremental)$'
  if [[ ${RUST_WORDS//$'\n'/ } == *" $name "* ]]; then return 0; fi
  shopt -s nocasematch
  [[ $name =~ $files ]]
)

# For these two, the other arguments are the paths that are taken.
prefixed() {
  local name=$1 round=2
  shift
  while find_namesake "round${round}_$name" "$@" >/dev/null; do round=$((round + 1)); done
  printf '%s' "round${round}_$name"
}

check_name() {
  local name=$1 pattern='^[A-Za-z0-9][A-Za-z0-9_-]{0,63}$' namesake
  shift
  if ! [[ $name =~ $pattern ]]; then
    echo "\"$name\" is not a name: use letters, digits, - and _, and begin with a letter or digit"
  elif is_reserved "$name"; then
    echo "the name \"$name\" is reserved by Rust, Cargo or Windows"
  elif namesake=$(find_namesake "$name" ${1+"$@"}); then
    echo "the name \"$name\" is taken by $namesake; try a prefix, as in $(prefixed "$name" "$@")"
  else
    return 0
  fi
  return 1
}

# The file gets its name only once it is whole.
create_problem() (
  local name=$1
  draft=src/bin/.new.$$
  trap 'rm -f "$draft"' EXIT
  trap 'exit 1' HUP INT QUIT TERM
  # Not every awk reports a failed write.
  awk -f tests/judge/new.awk <"$TEMPLATE" | cat >"$draft" || return 1
  mkdir -p "tests/cases/$name" || return 1
  mv "$draft" "src/bin/$name.rs"
)

new_problems() {
  local first=$1 name fault taken=(src/bin/* tests/cases/*)
  for name; do
    fault=$(check_name "$name" ${taken[@]+"${taken[@]}"}) || misuse "$fault"
    taken+=("$name")
  done
  is_readable_file "$TEMPLATE" || die "cannot read $TEMPLATE"
  for name; do
    create_problem "$name" || die "cannot write src/bin/$name.rs"
    echo "Created src/bin/$name.rs and tests/cases/$name/"
  done
  cat <<END
Next:
  1. Paste the samples: ./run_tests.sh --import $first
  2. Write \`solve\` in src/bin/$first.rs
  3. Judge it:          ./run_tests.sh $first
END
}
