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
	// It waits for no build.
	project.write("tests/tools/tools.rs", "not Rust");
	// Without a newline, the first Ctrl-D only sends the line.
	let keys = "1\u{a0}2\n\nOutput\n\x043\n\x04$(x) 4\x04\x04 4\x04\x04\n\x04";
	let run = paste(&project, "sums", keys).exits(0).says("belong in files");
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

#[cfg(target_os = "linux")]
#[test]
fn a_line_that_may_have_been_cut_is_refused_and_earlier_pairs_stay() {
	let longest = "7".repeat(4094) + "\n";
	for last in [format!("{}\n\x04", "7".repeat(5000)), format!("1\n\x047{longest}\x04")] {
		let project = Project::with_sums();
		let run = paste(&project, "sums", &format!("{longest}\x041\n\x04{last}"));
		run.exits(1).says("may have cut a line at 4095 bytes");
		let expected = [("sample_1.in", &longest[..]), ("sample_1.out", "1\n")];
		assert_eq!(saved(&project, "sums"), files(&expected));
	}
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
	paste(&project, "balloons", "[2, 1]\n\x04").exits(0).says("imported_1.in");
	paste(&project, "template", "1\n2 3\n\x045\n\x04\x04").exits(0);
	assert_eq!(project.read("tests/cases/template/sample_1.out"), "5\n");
}
