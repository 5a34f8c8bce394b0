# Keeps binaries. One is reused only if all that went into it is the same, so dates cannot make it
# stale. A recipe is what is known before a build, and its inputs are all else that the compiler
# read: "file PATH" and "variable NAME". A key is a recipe with the contents of its inputs.
#
#   CACHE/RECIPE_SUM/inputs
#   CACHE/RECIPE_SUM/KEY_SUM/key and program.exe, whose suffix Windows needs

# Sets the constant CACHE, and those of `find_compiler`.
open_cache() {
  find_compiler
  CACHE=$(absolute "$CALLER" "${CARGO_TARGET_DIR:-$PWD/target}/judge")
  [[ -d $CACHE ]] || mkdir -p "$CACHE" 2>/dev/null
  if [[ ! -d $CACHE || ! -w $CACHE ]]; then
    echo "Nothing can be kept in $CACHE; set CARGO_TARGET_DIR to spare the next build." >&2
    CACHE=$WORK/binaries
    mkdir "$CACHE" || exit 1
  fi
}

# Fails if the disk is full, since a part of a key could match another source's.
write_key() {
  local recipe=$1 inputs=$2 kind name files=()
  cat "$recipe" || return 1
  while read -r kind name; do
    if [[ $kind == variable ]]; then
      printf '%s=' "$name" || return 1
      printenv "$name" || echo '(unset)(unset)' || return 1
    elif is_readable_file "$name"; then
      files+=("$name")
    else
      printf '%s is missing\n' "$name" || return 1
    fi
  done <"$inputs"
  # Each file behind its name.
  ((${#files[@]} == 0)) || tail -n +1 /dev/null "${files[@]}"
}

find_cached() {
  local recipe=$1 key=$WORK/key family entry
  family=$CACHE/$(cksum <"$recipe")
  [[ -f $family/inputs ]] || return 1
  write_key "$recipe" "$family/inputs" >"$key" || return 1
  entry=$family/$(cksum <"$key")
  [[ -x $entry/program.exe ]] || return 1
  cmp -s "$key" "$entry/key" || return 1
  touch "$family/used" "$entry/used" 2>/dev/null
  printf '%s' "$entry/program.exe"
}

has_read_other_files() {
  local binary=$1
  grep -q '^file ' "${binary%/*/*}/inputs"
}

# Whether an input may have changed between the writing of two files. An equal date counts, since
# bash 3.2 compares whole seconds. So does a file that the compiler has listed with escapes.
was_edited_between() {
  local inputs=$1 start=$2 end=$3 kind name
  while read -r kind name; do
    [[ $kind == file ]] || continue
    [[ -e $name ]] || return 0
    [[ $name -ot $start || $name -nt $end ]] || return 0
  done <"$inputs"
  return 1
}

# Renames, so that another run never sees half a file.
install_file() {
  local file=$1 place=$2
  if mv "$file" "$place.$$" && mv "$place.$$" "$place"; then return 0; fi
  rm -f "$place.$$"
  return 1
}

# Prints where the binary now is.
store() {
  local recipe=$1 inputs=$2 binary=$3 key=$WORK/key family entry
  write_key "$recipe" "$inputs" >"$key" || return 1
  if was_edited_between "$inputs" "$recipe" "$key"; then
    echo 'No later key has this line.' >>"$key" || return 1
  fi
  family=$CACHE/$(cksum <"$recipe")
  entry=$family/$(cksum <"$key")
  mkdir -p "$entry" || return 1
  touch "$family/used" "$entry/used" || return 1
  drop_unused
  install_file "$binary" "$entry/program.exe" || return 1
  install_file "$key" "$entry/key" || return 1
  install_file "$inputs" "$family/inputs" || return 1
  printf '%s' "$entry/program.exe"
}

drop_unused() {
  local stamp
  find "$CACHE" -maxdepth 3 -name used -mmin +1440 2>/dev/null | while IFS='' read -r stamp; do
    rm -rf "${stamp%/used}"
  done
}
