//! A case whose answer lies in several places, one of which may be a saved output.

use crate::common::{feed, skip};
use crate::project::Project;

/// In the order in which a checker gets them.
const PLACES: [&str; 6] =
	["in/a.ans", "out/a.ans", "out/a.out", "out/a.txt", "out/a.in", "in/a.out"];
const CHECKER: [&str; 2] = ["--checker", "cmp \"$2\" \"$3\"; exit; :"];

fn write(project: &Project, files: &[(&str, &str)]) {
	for (file, text) in files {
		project.write(&format!("tests/cases/puppet/{file}"), text);
	}
}

#[test]
fn the_ans_is_the_answer_and_an_out_beside_it_must_agree() {
	let project = Project::with_puppet();
	project.case("puppet/old", "echo\n1\n", "1\n");
	project.write("tests/cases/puppet/old.ans", "1.5\n");
	project.case("puppet/same", "echo\n1\n", "\u{feff}1 \r\n");
	project.write("tests/cases/puppet/same.ans", "1\n");
	let run =
		project.run(&[]).exits(1).says("AC puppet/same").says("FAIL puppet/old").omits("other");
	run.says("tests/cases/puppet/old.out differs from the answer, tests/cases/puppet/old.ans");
	project.run(&["--tolerance", "0.5"]).exits(0);
	let checker = "cmp \"$2\" \"$3\"; exit; :";
	project.run(&["--checker", checker]).exits(1).says("WA puppet/old").says("AC puppet/same");
}

#[test]
fn any_two_places_must_agree_and_a_checker_gets_the_first() {
	let project = Project::with_puppet();
	let pairs = (0..6).flat_map(|one| (one + 1..6).map(move |other| (PLACES[one], PLACES[other])));
	let pairs: Vec<[String; 3]> = (pairs.enumerate())
		.map(|(set, (first, second))| {
			["in/a.in", first, second].map(|file| format!("{set}/{file}"))
		})
		.collect();
	for [input, first, second] in &pairs {
		write(&project, &[(input, "echo\n1\n"), (first, "2\n"), (second, "1\n")]);
	}
	let mut run = project.run(&[]).exits(1).says("0 passed, 15 failed");
	for [_, first, second] in &pairs {
		run = run.says(&format!("{second} differs from the answer, tests/cases/puppet/{first};"));
	}
	project.run(&CHECKER).exits(1).says("0 passed, 15 failed").omits("FAIL");

	pairs.iter().for_each(|[_, first, _]| write(&project, &[(first, "1\r\n")]));
	project.run(&[]).exits(0).says("15 passed, 0 failed").omits("note");
}

#[test]
fn a_third_place_counts_too() {
	let project = Project::with_puppet();
	let files = [("in/a.txt", "echo\n1\n"), ("out/a.out", "1\n"), ("out/a.txt", "1\n")];
	write(&project, &[&files[..], &[("in/a.out", "2\n")]].concat());
	project.run(&[]).exits(1).says("FAIL puppet/in/a ").says("in/a.out differs");
}

#[test]
fn so_does_a_suffix_in_another_letter_case() {
	let project = Project::with_puppet();
	write(&project, &[("a.IN", "echo\n1\n"), ("a.OUT", "2\n"), ("a.out", "1\n")]);
	if project.files_in("tests/cases/puppet").len() < 3 {
		return skip("this disk ignores letter case");
	}
	project.run(&[]).exits(1).says("a.out differs from the answer, tests/cases/puppet/a.OUT");
}

#[test]
fn another_cases_answer_does_not_count() {
	let project = Project::with_puppet();
	write(&project, &[("in/a.in", "echo\n1\n"), ("out/a.out", "1\n")]);
	write(&project, &[("in/a.txt", "echo\n2\n"), ("out/a.txt", "2\n")]);
	write(&project, &[("in/b.in", "echo\n3\n"), ("out/b.in", "3\n")]);
	write(&project, &[("in/b.txt", "echo\n4\n"), ("out/b.txt", "4\n")]);
	project.case("puppet/in/c", "echo\n5\n", "5\n");
	project.case("puppet/out/c", "echo\n6\n", "6\n");
	project.run(&[]).exits(0).says("6 passed, 0 failed").omits("note");
}

#[cfg(unix)]
#[test]
fn the_benchmark_has_the_same_rule() {
	let project = Project::with_puppet();
	write(&project, &[("in/a.in", "echo\n1\n"), ("out/a.out", "1\n"), ("out/a.txt", "2\n")]);
	write(&project, &[("in/alone.in", "echo\n")]);
	let mut script = project.command(&["--bench", "puppet", "alone.in", "./a.in"]);
	let run = feed(script.current_dir(project.path("tests/cases/puppet/in")), "").exits(1);
	run.says("FAIL").says("out/a.txt differs from the answer").says("out/a.out; delete");
}
