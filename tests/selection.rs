//! Which cases the script runs, and the ways a run could look green without being so.
#![allow(clippy::incompatible_msrv)]

mod common;

use common::project::Project;
use std::fs;

fn project() -> Project {
	let project = Project::with_puppet();
	project.case("puppet/one", "echo\n1\n", "1\n");
	project.case("puppet/둘 [2]", "echo\n2\n", "2 \n");
	project
}

#[test]
fn names_select_problems_and_cases() {
	let project = project();
	for name in ["puppet", "puppet/", "src/bin/puppet.rs", "./tests/cases/puppet/"] {
		project.run(&[name]).exits(0).says("2 passed, 0 failed");
	}
	for name in ["puppet/one", "puppet/둘 [2]", "tests/cases/puppet/one.in"] {
		project.run(&[name]).exits(0).says("1 passed, 0 failed");
	}
}

#[test]
fn a_name_that_matches_nothing_fails() {
	let project = project();
	for name in ["nothing", "puppet/nothing", "pup*", "", "..", "/"] {
		project
			.run(&["puppet/one", name])
			.exits(1)
			.says("matches nothing")
			.says("1 passed, 1 failed");
	}
}

#[test]
fn half_a_pair_or_a_stray_case_fails() {
	for (file, complaint) in [
		("puppet/lone.in", "puppet/lone.out is missing"),
		("puppet/lone.out", "puppet/lone.in is missing"),
		("puppet/lone.in.txt", "not run"),
		("puppet/more/deep.in", "not run"),
		("loose.in", "not run"),
	] {
		let project = project();
		project.write(&format!("tests/cases/{file}"), "echo\n");
		project.run(&[]).exits(1).says(complaint).says("2 passed, 1 failed");
	}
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
fn a_compile_error_stops_only_its_own_problem() {
	let project = project();
	project.write("src/bin/broken.rs", "fn main() { oops }");
	project.case("broken/one", "", "");
	let run = project.run(&[]).exits(1).says("CE broken").says("src/bin/broken.rs:1");
	run.says("2 passed, 1 failed");
}

#[test]
fn a_file_that_needs_its_neighbours_cannot_be_pasted() {
	let project = project();
	project.write("src/bin/helper/mod.rs", "");
	project.replace("src/bin/puppet.rs", "use std::io", "mod helper;\nuse std::io");
	project.run(&[]).exits(1).says("CE puppet");
}

#[test]
fn an_edit_is_seen_even_if_size_and_date_are_the_same() {
	let project = project();
	let source = project.path("src/bin/puppet.rs");
	let date = fs::metadata(&source).unwrap().modified().unwrap();
	project.run(&[]).exits(0);
	for (from, to, verdict) in [("split + 1", "split + 2", "WA"), ("split + 2", "split + ?", "CE")]
	{
		project.replace("src/bin/puppet.rs", from, to);
		fs::File::options().write(true).open(&source).unwrap().set_modified(date).unwrap();
		project.run(&[]).exits(1).says(&format!("{verdict} puppet")).says("0 passed");
	}
}

#[test]
fn wrong_usage_exits_2() {
	let project = Project::with(&["balloons"]);
	for arguments in [
		"--fast",
		"--time-limit",
		"--time-limit 0",
		"--time-limit 1,5",
		"--time-limit .",
		"--memory-limit -1",
		"--seed 1",
		"--sync balloons",
		"--sync --bench",
		"--stress balloons --count 0",
		"--stress balloons --scale 2",
		"--stress balloons --seed 18446744073709551616",
		"--stress nothing",
		"--gen",
		"--gen balloons cube",
		"--gen balloons hill --scale 1.5",
		"--import",
		"--new",
	] {
		let run = project.run(&arguments.split(' ').collect::<Vec<_>>()).exits(2);
		assert!(run.stdout.is_empty() && run.stderr.starts_with("error: "), "{run:?}");
	}
	project.run(&["--help"]).exits(0).says("Usage:");
}
