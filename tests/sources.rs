//! `--sync`, the check behind it, and `--new`.

mod common;

use common::project::Project;

const BANDAGE: &str = "src/bin/bandage.rs";
const MARKER: &str = "// ==== I/O block";

#[test]
fn drift_fails_until_sync_rewrites_what_is_below_the_marker() {
	let project = Project::with(&["bandage", "template"]);
	project.replace(BANDAGE, "use fast_io", "// 내 메모 \r\n\nuse fast_io");
	project.write("src/bin/own.rs", "fn main() {}");
	let before = project.files_in("src/bin");
	project.write(BANDAGE, project.read(BANDAGE) + "// mine\n");
	let edited = project.read(BANDAGE);
	project.run(&["bandage"]).exits(1).says("differs from the template's").says(", 1 failed");

	let run = project.run(&["--sync"]).exits(0).says("Updated src/bin/bandage.rs");
	assert!(project.files_in("src/bin") == before);
	let backups = run.stdout.trim_end().split("The old files are in ").nth(1).unwrap();
	assert!(project.read(&format!("{backups}/bandage.rs")) == edited);
	project.run(&["bandage"]).exits(0);
	project.run(&["--sync"]).exits(0).says("already matches");
}

#[test]
fn a_bare_marker_gets_the_block() {
	let project = Project::with(&["template"]);
	let template = project.read("src/bin/template.rs");
	let block = template.split_once(MARKER).unwrap().1.split_once('\n').unwrap().1;
	for ending in ["", "\r\n"] {
		project.write("src/bin/own.rs", format!("fn main() {{}}\n{MARKER}{ending}"));
		project.run(&["--sync"]).exits(0);
		let ending = if ending.is_empty() { "\n" } else { ending };
		assert!(
			project.read("src/bin/own.rs") == format!("fn main() {{}}\n{MARKER}{ending}{block}")
		);
	}
}

#[test]
fn sync_does_not_guess() {
	for (file, from, to, complaint) in [
		(BANDAGE, "use fast_io", "// ==== I/O block\nuse fast_io", "more than one"),
		("src/bin/template.rs", MARKER, "//", "needs exactly one"),
	] {
		let project = Project::with(&["bandage", "template"]);
		project.replace(file, from, to);
		let before = project.files_in("src/bin");
		project.run(&["--sync"]).exits(1).says(complaint);
		assert!(project.files_in("src/bin") == before);
		project.run(&["bandage"]).exits(1).says(complaint);
	}
}

#[test]
fn a_new_problem_needs_only_cases() {
	let project = Project::with(&["template"]);
	project.run(&["--new", "two_sum"]).exits(0).says("./run_tests.sh two_sum");
	project.run(&["two_sum"]).exits(1).says("no cases");
	project.case("two_sum/one", "1\n2 3\n", "5\n");
	project.run(&["two_sum"]).exits(0);
}

#[test]
fn new_refuses_bad_and_taken_names() {
	let project = Project::with(&["bandage", "template"]);
	project.case("waiting/one", "1\n", "1\n");
	let before = project.files_in("src/bin");
	for name in [
		"", "Two", "2sum", "a-b", "a b", "../up", "풍선", "match", "deps", "com1", "bandage",
		"waiting",
	] {
		project.run(&["--new", name]).exits(2).says("name");
	}
	assert!(project.files_in("src/bin") == before);
}
