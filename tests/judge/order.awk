# Gives each name a key that sorts its numbers by value, and then a tab and its index from 0.
# A number's key is its length, and then its digits.
{
  rest = $0
  key = ""
  gsub(/\t/, " ", rest)
  while (match(rest, /[0-9]+/)) {
    digits = substr(rest, RSTART, RLENGTH)
    key = key substr(rest, 1, RSTART - 1)
    rest = substr(rest, RSTART + RLENGTH)
    sub(/^0+/, "", digits)
    key = key sprintf("%03d", length(digits)) digits
  }
  print key rest "\t" (NR - 1)
}
