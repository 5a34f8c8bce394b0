# --new: starts problems from the template.

TEMPLATE=src/bin/template.rs
# Cargo adds to a name, and a file's name may have only 255 bytes.
LONGEST_NAME=128

# A name must serve as a Cargo binary and as a Windows file.
is_reserved() (
  local name=$1 files='^(aux|con|nul|prn|com[1-9]|lpt[1-9]|build|deps|examples|incremental)$'
  shopt -s nocasematch
  [[ $name =~ $files ]]
)

# Only rustc knows which characters beyond ASCII may be in a crate's name.
is_a_name() {
  local name=$1 ascii='^[A-Za-z0-9][A-Za-z0-9_-]*$'
  [[ $name =~ $ascii ]] && return 0
  [[ $name == [!_-]* ]] &&
    rustc --crate-name="${name//-/_}" --print crate-name - </dev/null >/dev/null 2>&1
}

# The other arguments are the paths that are taken.
check_name() {
  local name=$1 namesake
  shift
  if ! is_a_name "$name"; then
    echo "\"$name\" is not a name: use letters, digits, - and _, and begin with a letter or digit"
  elif ((${#name} > LONGEST_NAME)); then
    echo "the name \"$name\" is longer than $LONGEST_NAME bytes"
  elif is_reserved "$name"; then
    echo "the name \"$name\" is reserved by Cargo or Windows"
  elif namesake=$(find_namesake "$name" ${1+"$@"}); then
    echo "the name \"$name\" is taken by $namesake; try a prefix, as in round2_$name"
  else
    return 0
  fi
  return 1
}

# The file gets its name only once it is whole.
create_problem() (
  local name=$1
  # A disk may take more names for one than `find_namesake` does, such as É and é.
  if present "src/bin/$name.rs"; then return 1; fi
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
