# Sorts files into cases and the rest, by their paths alone. It reads one path a line, in the order
# to run them. It lists the inputs, finds each one's answers, and then sorts what is left.
# cases.sh describes the records that it prints, and sets SELECTED and HELPERS.

function stem(path) {
  sub(/\.[^.\/]*$/, "", path)
  return path
}

function suffix(path) {
  return tolower(substr(path, length(stem(path)) + 1))
}

# The path with its last folder renamed, if that is `from`. Some judges publish in/ beside out/.
function moved(path, from, to) {
  if (!match(path, "/" from "/[^/]*$")) return path
  return substr(path, 1, RSTART) to substr(path, RSTART + 1 + length(from))
}

# A list has a newline after each of its paths. This one has the files with this path, whatever
# the letter case of their suffixes.
function existing(path) {
  return (path in spellings) ? spellings[path] : ""
}

function is_source(path) {
  return suffix(path) ~ /^\.(rs|py|c|cc|cpp|h|hpp|java|sh|exe)$/
}

function is_note_or_backup(path) {
  return tolower(path) ~ /(\.(md|yaml|bak|orig)|~)$/
}

# What a Kattis folder holds for its validators and its statement, and not for a solution.
function is_kattis_extra(path) {
  if (path ~ /\.(statement|download)$|\/invalid_(output|answer)\//) return 1
  if (path ~ /\/invalid_input\//) return !find_answers(path)
  return path ~ /\/valid_output\// && existing(stem(path) ".ans") && existing(stem(path) ".out")
}

# NAME.in, or in/NAME.txt if that has no NAME.in beside it.
function is_usual_input(path) {
  if (path ~ /^tests\/cases\/[^\/]*$/) return 0 # It belongs to no problem.
  if (suffix(path) == ".in") return 1
  return suffix(path) == ".txt" && path ~ /\/in\/[^\/]*$/ && !existing(stem(path) ".in")
}

# Lists every answer. A .out beside the input comes last, since it may be somebody's output.
function find_answers(input,    beside, apart, first, last, in_out, namesakes) {
  beside = stem(input)
  apart = moved(beside, "in", "out")
  first = existing(beside ".ans")
  last = existing(beside ".out")
  if (apart == beside) return first last
  in_out = existing(apart ".ans") existing(apart ".out")
  namesakes = existing(apart ".in")
  # Each of the two folders holds a whole pair.
  if ((first last) && namesakes && in_out) return first last
  first = first in_out
  # If a.in can do without out/a.txt, that is the answer of in/a.txt.
  if (suffix(input) == ".txt" || !existing(beside ".txt") || !(first namesakes last)) {
    namesakes = existing(apart ".txt") namesakes
  }
  return first namesakes last
}

function add_usual_case(input,    answers) {
  answers = find_answers(input)
  add_case(input, stem(input), answers ? answers : moved(stem(input), "in", "out") ".out\n")
  usual_stems[stem(input)] = 1
}

# Any other file in in/ pairs with the file of the same name in out/.
function add_case_by_name(input,    answers, first) {
  if (input !~ /\/in\/[^\/]*$/ || is_note_or_backup(input)) return
  answers = existing(moved(stem(input), "in", "out") suffix(input))
  first = substr(answers, 1, index(answers, "\n") - 1)
  if (answers && !(first in used)) add_case(input, input, answers)
}

function add_case(input, name, answers,    files, count, file, is_selected) {
  count = split(answers input, files, "\n")
  for (file = 1; file <= count; file++) {
    used[files[file]] = 1
    if (is_below(files[file]) || is_named(files[file])) is_selected = 1
  }
  if (is_selected) print "case\n" name "\n" input "\n" answers
}

function is_below(path) {
  return index(path, ENVIRON["SELECTED"] "/") == 1
}

function is_named(path) {
  return path == ENVIRON["SELECTED"] || stem(path) == ENVIRON["SELECTED"]
}

# Such as 1.desc or 1.png beside 1.in. But in/a.1 is no note on in/a.in: it is a numbered case.
function accompanies_a_case(path) {
  if (suffix(path) == "" || path ~ /\/(in|out)\/[^\/]*\.[0-9][^.\/]*$/) return 0
  return (stem(path) in usual_stems) || (moved(stem(path), "out", "in") in usual_stems)
}

# The names under which other judges and tools keep cases.
function looks_like_a_case(name) {
  if (is_source(name) || is_note_or_backup(name)) return 0
  name = tolower(name)
  if (name ~ /(^|\/)(in|out|inputs?|outputs?)\//) return 1
  sub(/.*\//, "", name)
  if (name ~ /(^|[^a-z])(in|inp|input|out|output|ans|answer|expected)([^a-z]|$)/) return 1
  return name ~ /^(test|case|sample)?[-_.0-9]*[0-9](\.txt|\.dat)?$|\.(a|ok|sol)$/
}

# `name` is the path from the problem's folder. The options and their helpers get no kind.
function kind_of_leftover(path, name) {
  if (path ~ /\/$/) return "unreadable"
  if (name == "options" || index(helpers, " " name " ") || index(helpers, "/" name " ")) return ""
  if (is_kattis_extra(path) || accompanies_a_case(path)) return "other"
  if (name != path && suffix(path) ~ /^\.(out|ans)$/) return "lone"
  return looks_like_a_case(name) ? "misnamed" : "other"
}

function add_leftover(path,    name, kind) {
  name = path
  sub(/^tests\/cases\/[^\/]*\//, "", name)
  kind = kind_of_leftover(path, name)
  if (kind == "" || !(is_below(path) || kind != "other" && is_named(path))) return
  if (kind == "lone") print kind "\n" stem(path) "\n" moved(stem(path), "out", "in") ".in\n"
  else print kind "\n" path "\n" path "\n"
}

{
  paths[NR] = $0
  spellings[stem($0) suffix($0)] = existing(stem($0) suffix($0)) $0 "\n"
}

END {
  helpers = ENVIRON["HELPERS"] " "
  gsub(/['"\n]/, " ", helpers)
  # in/ comes before out/, so an answer such as out/a.in is used before it could be an input.
  for (at = 1; at <= NR; at++) {
    path = paths[at]
    if (!(path in used) && is_usual_input(path) && !is_kattis_extra(path)) add_usual_case(path)
  }
  for (at = 1; at <= NR; at++) {
    if (!(paths[at] in used) && !is_kattis_extra(paths[at])) add_case_by_name(paths[at])
  }
  for (at = 1; at <= NR; at++) {
    if (!(paths[at] in used)) add_leftover(paths[at])
  }
}
