# Sorts files into cases and the rest, by their paths alone. It reads one path a line, in the order
# to run them. It lists the inputs, finds each one's answer, and then sorts what is left.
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

# The file with this path, whatever the letter case of its suffix, or "".
function existing(path) {
  return (path in spelling) ? spelling[path] : ""
}

function is_source_or_note(path) {
  return tolower(path) ~ /(\.(rs|py|c|cc|cpp|h|hpp|java|sh|md|yaml|exe|bak|orig)|~)$/
}

# What a Kattis folder holds for its validators and its statement, and not for a solution.
function is_kattis_extra(path) {
  if (path ~ /\.(statement|download)$|\/invalid_(output|answer)\//) return 1
  if (path ~ /\/invalid_input\//) return !find_answer(path)
  return path ~ /\/valid_output\// && existing(stem(path) ".ans") && existing(stem(path) ".out")
}

# NAME.in, or in/NAME.txt if that has no NAME.in beside it.
function is_usual_input(path) {
  if (path ~ /^tests\/cases\/[^\/]*$/) return 0 # It belongs to no problem.
  if (suffix(path) == ".in") return 1
  return suffix(path) == ".txt" && path ~ /\/in\/[^\/]*$/ && !existing(stem(path) ".in")
}

# As on Kattis, a .ans comes before a .out, which may be somebody's output.
function find_answer(input,    beside, apart, places, count, place) {
  beside = stem(input)
  apart = moved(beside, "in", "out")
  places = beside ".ans\n" beside ".out"
  if (apart != beside) places = places "\n" apart ".ans\n" apart ".out\n" apart ".txt\n" apart ".in"
  count = split(places, candidates, "\n")
  for (place = 1; place <= count; place++) {
    if (existing(candidates[place])) return existing(candidates[place])
  }
  return ""
}

function add_usual_case(input,    answer) {
  answer = find_answer(input)
  if (!answer) answer = moved(stem(input), "in", "out") ".out"
  add_case(input, stem(input), answer, suffix(answer) == ".ans" ? existing(stem(answer) ".out") : "")
  usual_stems[stem(input)] = 1
}

# Any other file in in/ pairs with the file of the same name in out/.
function add_case_by_name(input,    answer) {
  if (input !~ /\/in\/[^\/]*$/ || is_source_or_note(input)) return
  answer = existing(moved(stem(input), "in", "out") suffix(input))
  if (answer && !(answer in used)) add_case(input, input, answer, "")
}

function add_case(input, name, answer, second) {
  used[input] = used[answer] = used[second] = 1
  if (is_below(input) || is_named(input) || is_named(answer) || is_named(second)) {
    print "case\n" name "\n" input "\n" answer "\n" second
  }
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
  if (is_source_or_note(name)) return 0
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
  if (kind == "lone") print kind "\n" stem(path) "\n" moved(stem(path), "out", "in") ".in\n\n"
  else print kind "\n" path "\n" path "\n\n"
}

{ paths[NR] = spelling[stem($0) suffix($0)] = $0 }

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
