# Puts a key and a tab before each path. The key sorts numbers by value, so 2 comes before 10.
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
  print key rest "\t" $0
}
