//! `--import` for a problem of one's own, through a pseudo-terminal.

use crate::common::Run;
use crate::project::Project;
use crate::terminal::screen;

fn paste(project: &Project, problem: &str, keys: &str) -> Run {
	screen(project.command(&["--import", problem]), keys)
}

fn saved(project: &Project, problem: &str) -> Vec<(String, String)> {
	let files = project.files_in(&format!("tests/cases/{problem}")).into_iter();
	files.map(|(name, bytes)| (name, String::from_utf8(bytes).unwrap())).collect()
}

fn files(list: &[(&str, &str)]) -> Vec<(String, String)> {
	list.iter().map(|(name, text)| (name.to_string(), text.to_string())).collect()
}

#[test]
fn pairs_are_saved_as_pasted_and_never_over_a_file() {
	let project = Project::with_sums();
	project.write("tests/cases/sums/sample_2.ans", "mine");
	// It does not wait for the tools.
	project.write("tests/tools/tools.rs", "not Rust");
	// One Ctrl-D ends a text, with or without a newline.
	let keys = "1\u{a0}2\n\nOutput\n\x043\n\x04$(x) 4\x04 4\x04\n\x04";
	let run = paste(&project, "sums", keys).exits(0);
	run.says("Wrote tests/cases/sums/sample_3.in and .out");
	let expected = [
		("sample_1.in", "1 2\n\nOutput\n"),
		("sample_1.out", "3\n"),
		("sample_2.ans", "mine"),
		("sample_3.in", "$(x) 4\n"),
		("sample_3.out", " 4\n"),
	];
	assert_eq!(saved(&project, "sums"), files(&expected));
}

#[test]
fn every_kind_of_line_end_gives_the_same_files() {
	for end in ["\n", "\r", "\r\n"] {
		let project = Project::with_sums();
		let keys = "1\n\n2\n\x04\n3\n\n\x04\x04".replace('\n', end);
		let run = paste(&project, "sums", &keys).exits(0);
		assert!(run.stdout.contains("\n1\r\n\r\n2\r\nPaste"), "{run:?}");
		let expected = [("sample_1.in", "1\n\n2\n"), ("sample_1.out", "\n3\n\n")];
		assert_eq!(saved(&project, "sums"), files(&expected));
	}
}

#[test]
fn a_line_may_be_of_any_length_and_typing_can_be_corrected() {
	let (project, long) = (Project::with_sums(), "7 ".repeat(10_000) + "\n");
	let keys = format!("{long}\x04a풍선\x7f\r\x7foops\x15b wrong \x17c\x04\x04");
	paste(&project, "sums", &keys).exits(0);
	let expected = [("sample_1.in", &long[..]), ("sample_1.out", "a풍\nb c\n")];
	assert_eq!(saved(&project, "sums"), files(&expected));
}

#[test]
fn arrows_and_such_keys_are_dropped() {
	let project = Project::with_sums();
	// Left, Up in its other form, Ctrl-Right, Delete, and Escape alone.
	let keys = "1\x1b[D2\x1bOA\x1b[1;5C \x1b[3~[3\x1b\n\x04O\x1b\x1b[BK\x1b\x04\x04";
	paste(&project, "sums", keys).exits(0).omits("U+001B");
	let expected = [("sample_1.in", "12 [3\n"), ("sample_1.out", "OK\n")];
	assert_eq!(saved(&project, "sums"), files(&expected));
}

#[test]
fn the_terminal_is_left_as_it_was_however_it_ends() {
	let project = Project::with_sums();
	let around = "trap : INT QUIT; stty -g; bash \"$@\"; echo status $?; stty -g; exit";
	for (keys, status) in [("\x04", 0), ("1\x03", 130), ("1\x1c", 131)] {
		let run = screen(project.command_after(around, &["--import", "sums"]), keys);
		let shown = run.says(&format!("status {status}")).stdout;
		assert_eq!(shown.lines().next(), shown.lines().last(), "{shown}");
	}
	assert!(saved(&project, "sums").is_empty() && project.files_in("tmp").is_empty());
}

#[test]
fn without_a_terminal_it_says_where_the_files_go() {
	let project = Project::with_sums();
	let run = project.run_with_input(&["--import", "sums"], "1 2\n").exits(1);
	run.says("tests/cases/sums/1.in and 1.out");
	assert!(saved(&project, "sums").is_empty());
}

#[test]
fn only_a_module_with_a_page_keeps_that_import() {
	let project = Project::with(&["balloons", "template"]);
	paste(&project, "balloons", "[2,\r\n1]\x04").exits(0).says("imported_1.in");
	paste(&project, "template", "1\n2 3\n\x045\n\x04\x04").exits(0);
	assert_eq!(project.read("tests/cases/template/sample_1.out"), "5\n");
}
