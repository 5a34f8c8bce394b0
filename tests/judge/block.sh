# Finds a file's I/O block, and tells whether it is the template's.

TEMPLATE=src/bin/template.rs

# Prints "MARKER FIRST LAST" as block.awk does, or nothing for a file without the marker.
find_block() {
  local file=$1 range
  if ! range=$(awk -f tests/judge/code.awk -f tests/judge/block.awk <"$file"); then
    echo "$file ${range:-cannot be read}"
    return 1
  fi
  printf '%s' "$range"
}

# Its text, with LF for line ends.
block_in() {
  local file=$1 range=$2 first last
  read -r _ first last <<<"$range"
  ((first > last)) || sed -n "$first,${last}p" "$file" | tr -d '\r'
}

macros_in() {
  local file=$1
  awk -f tests/judge/code.awk -f tests/judge/macros.awk <"$file"
}

template_block() {
  local range='' block=''
  if [[ -f $TEMPLATE ]] && ! range=$(find_block "$TEMPLATE"); then
    echo "$range"
    return 1
  fi
  [[ -z $range ]] || block=$(block_in "$TEMPLATE" "$range")
  if [[ -z $block ]]; then
    echo "$TEMPLATE needs exactly one \"// ==== I/O block\" line, and the block below it"
    return 1
  fi
  printf '%s' "$block"
}

# Prints nothing if the file has no marker, or the template's block.
remark_on_block() {
  local file=$1 range master
  if ! range=$(find_block "$file"); then
    echo "$range, so --sync cannot update it"
  elif [[ -z $range ]]; then
    return 0
  elif ! master=$(template_block); then
    echo "$master"
  elif [[ $(block_in "$file" "$range") != "$master" ]]; then
    echo "the I/O block of $file differs from the template's; ./run_tests.sh --sync updates it"
  fi
}
