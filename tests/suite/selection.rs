//! Which cases the script runs, and the ways a run could look green without being so.

use crate::project::Project;
use std::process::Command;

fn project() -> Project {
	let project = Project::with_puppet();
	project.case("puppet/one", "echo\n1\n", "1\n");
	project.case("puppet/둘 [2]", "echo\n2\n", "2 \n");
	project
}

#[test]
fn names_select_problems_and_cases() {
	let project = project();
	let problems = ["puppet", "puppet/", "src/bin/puppet.rs", "./tests/cases/puppet/"];
	project.run(&problems).exits(0).says("8 passed, 0 failed");
	let absolute = project.path("tests/cases/puppet/one.in");
	let cases = [
		"puppet/one",
		"puppet/둘 [2]",
		"tests/cases/puppet/one.in",
		"../tests/cases/puppet/one.out",
		absolute.to_str().unwrap(),
	];
	project.run(&cases).exits(0).says("5 passed, 0 failed");
}

#[test]
fn a_name_that_matches_nothing_fails() {
	let project = project();
	let run = project.run(&["puppet/one", "nothing", "puppet/nothing", "pup*", "", "..", "/"]);
	let run = run.exits(1).says("1 passed, 6 failed");
	assert_eq!(run.stdout.matches("matches nothing").count(), 6);
}

#[test]
fn a_file_from_elsewhere_is_told_where_to_go() {
	let project = project();
	project.write("my files/main.rs", "fn main() {}");
	for name in ["/elsewhere/main.rs", "main.rs", "../../main.rs"] {
		for (mode, status) in [(&[name][..], 1), (&["--stress", name], 2)] {
			project.run(mode).exits(status).says("copy your solution there").omits("src/bin/.rs");
		}
	}
	project.run(&["mine"]).exits(1).says("no src/bin/mine.rs; ./run_tests.sh --new mine");
}

#[test]
fn what_kattis_keeps_for_validators_and_statements_is_no_case() {
	let project = project();
	for file in [
		"invalid_input/negative.in",
		"invalid_output/1.in",
		"invalid_output/1.ans",
		"invalid_output/1.out",
		"valid_output/1.in",
		"valid_output/1.ans",
		"valid_output/1.out",
		"one.in.statement",
		"one.ans.statement",
		"one.in.download",
		"one.ans.download",
	] {
		project.write(&format!("tests/cases/puppet/{file}"), "abort\n");
	}
	project.case("puppet/invalid_input/a_whole_pair", "echo\n1\n", "1\n");
	let run = project.run(&[]).exits(0).says("3 passed, 0 failed");
	run.says("note puppet/invalid_output/1.in").says("note puppet/one.ans.download");
}

#[test]
fn half_a_pair_or_a_stray_case_fails() {
	let strays = [
		("puppet/first.in", "puppet/first.out is missing"),
		("puppet/lone.out", "puppet/lone.in is missing"),
		("puppet/lone.in.txt", "puppet/lone.in.txt not run"),
		("puppet/more/deep.in", "puppet/more/deep.out is missing"),
		("puppet/more/lone.ANS", "puppet/more/lone.in is missing"),
		(
			"puppet/input1.txt",
			"FAIL puppet/input1.txt not run: a case is tests/cases/PROBLEM/NAME.in",
		),
		("puppet/Output1.txt", "puppet/Output1.txt not run"),
		("puppet/one.in.1", "puppet/one.in.1 not run"),
		("puppet/tests/02", "puppet/tests/02 not run"),
		("puppet/02.a", "puppet/02.a not run"),
		("puppet/input/first.txt", "puppet/input/first.txt not run"),
		("loose.in", "loose.in not run"),
	];
	let project = project();
	for (file, _) in strays {
		project.write(&format!("tests/cases/{file}"), "echo\n");
	}
	let run = project.run(&[]).exits(1).says(&format!("2 passed, {} failed", strays.len()));
	strays.iter().fold(run, |run, (_, complaint)| run.says(complaint));
}

#[test]
fn a_folder_is_no_input() {
	let project = project();
	project.write("tests/cases/puppet/three.in/.keep", "");
	project.write("tests/cases/puppet/three.out", "");
	project.run(&[]).exits(1).says("three.in is missing or cannot be read");
}

#[test]
fn nothing_to_judge_fails() {
	Project::with(&[]).run(&[]).exits(1).says("no problems");
	Project::with_puppet().run(&[]).exits(1).says("FAIL puppet no cases");
	let project = project();
	project.case("orphan/one", "1\n", "1\n");
	project.run(&[]).exits(1).says("src/bin/orphan.rs is missing").says("2 passed, 1 failed");
}

#[test]
fn a_published_data_folder_works_as_it_is() {
	let project = project();
	for (input, answer) in
		[("sample/1.IN", "sample/1.Out"), ("secret/group1/1.in", "secret/group1/1.ans")]
	{
		project.write(&format!("tests/cases/puppet/{input}"), "echo\n1\n");
		project.write(&format!("tests/cases/puppet/{answer}"), "1\n");
	}
	for file in [
		"one.ans",
		"secret/group1/1.desc",
		"secret/group1/1.png",
		"secret/testdata.yaml",
		"notes.txt",
		".DS_Store",
	] {
		project.write(&format!("tests/cases/puppet/{file}"), "other");
	}
	let run =
		project.run(&[]).exits(0).says("AC puppet/secret/group1/1").says("4 passed, 0 failed");
	let run = run.says("note puppet/notes.txt is not a case").says("testdata.yaml is not a case");
	run.omits("desc").omits("png").omits("DS_Store");

	project.write("tests/cases/puppet/secret/group1/1.ans", "2\n");
	project.run(&[]).exits(1).says("WA puppet/secret/group1/1").says("3 passed, 1 failed");
	project.run(&["puppet/secret"]).exits(1).says("0 passed, 1 failed");
	project.run(&["puppet/sample/1", "puppet/sample/"]).exits(0).says("2 passed, 0 failed");
}

#[cfg(unix)]
#[test]
fn a_link_that_leads_nowhere_fails() {
	for link in ["secret", "three.in"] {
		let project = project();
		std::os::unix::fs::symlink("gone", project.path("tests/cases/puppet").join(link)).unwrap();
		project.run(&[]).exits(1).says("cannot be read").says("2 passed, 1 failed");
	}
}

#[test]
fn sh_can_start_the_script() {
	let project = project();
	crate::common::feed(Command::new("sh").arg("run_tests.sh").current_dir(&project.root), "")
		.exits(0)
		.says("2 passed");
}
