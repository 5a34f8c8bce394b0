# Makes text safe and plain for a terminal: a character that cannot be seen gets a name.
# It works on the bytes of UTF-8.

BEGIN {
  for (byte = 1; byte < 256; byte++) BYTE_VALUE[sprintf("%c", byte)] = byte
  BOM = "\357\273\277"
  NAME["\t"] = "TAB"
  NAME["\r"] = "CR"
  NAME[BOM] = "BOM"
  # Controls; U+0080 to U+00A0, and U+00AD.
  UNSEEN = "[\001-\037\177]|\302[\200-\240\255]"
  # Spaces, joiners and marks of direction: U+2000 to U+200F, U+2028 to U+202F, U+205F to U+206F.
  UNSEEN = UNSEEN "|\342\200[\200-\217\250-\257]|\342\201[\237-\257]"
  # U+1680, U+180E, U+3000, the Hangul filler U+3164, and the BOM.
  UNSEEN = UNSEEN "|\341\232\200|\341\240\216|\343\200\200|\343\205\244|" BOM
}

# The first byte keeps 7, 5 or 4 bits, and each later one 6.
function code_point(character,    size, code, at) {
  size = length(character)
  code = BYTE_VALUE[substr(character, 1, 1)] % (size == 1 ? 128 : size == 2 ? 32 : 16)
  for (at = 2; at <= size; at++) code = code * 64 + BYTE_VALUE[substr(character, at, 1)] % 64
  return code
}

function name_of(character) {
  return character in NAME ? NAME[character] : sprintf("U+%04X", code_point(character))
}

function visible(text,    shown) {
  while (match(text, UNSEEN)) {
    shown = shown substr(text, 1, RSTART - 1) "<" name_of(substr(text, RSTART, RLENGTH)) ">"
    text = substr(text, RSTART + RLENGTH)
  }
  return shown text
}

# A cut must not fall here.
function inside_character(text, at,    value) {
  value = BYTE_VALUE[substr(text, at, 1)]
  return 128 <= value && value < 192
}
