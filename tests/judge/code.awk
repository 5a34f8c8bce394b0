# A line of Rust without its strings, characters and // comment.
function bare_code(line) {
  gsub(/"([^"\\]|\\.)*"|'([^'\\]|\\.)'|\/\/.*/, "", line)
  return line
}
