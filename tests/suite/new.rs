//! `--new`.

use crate::common::feed;
use crate::project::Project;
use std::process::Command;

const TEMPLATE: &str = "src/bin/template.rs";

#[test]
#[ignore = "builds a whole I/O block, and runs Cargo"]
fn a_new_problem_takes_a_contest_name_and_prints_the_number_that_it_reads() {
	let project = Project::with(&["template"]);
	let names = ["two_sum", "1000", "abc300-a", "B", "match", "계단-오르기"];
	project.run(&[&["--new"], &names[..]].concat()).exits(0).says("./run_tests.sh two_sum");
	project.run(&["two_sum"]).exits(1).says("no cases").says("--import two_sum").omits("warning");
	for name in names {
		project.case(&format!("{name}/one"), "-5\nleft over\n", "-5\n");
	}
	// The others differ only in their names, and a short file builds faster.
	for name in &names[1..] {
		let file = format!("src/bin/{name}.rs");
		assert!(project.read(&file) == project.read("src/bin/two_sum.rs"));
		project.write(&file, "fn main() { println!(\"-5\") }");
	}
	project.run(&names).exits(0).says("6 passed").omits("note");
	project.write("Cargo.toml", "[package]\nname = 'own'\nedition = '2021'\n[workspace]");
	let mut cargo = Command::new(env!("CARGO"));
	cargo.args(["check", "--bins", "--target-dir", "target"]).current_dir(&project.root);
	feed(&mut cargo, "").exits(0).omits("warning");
}

#[test]
fn it_drops_the_example_and_keeps_all_that_the_user_added() {
	let project = Project::with(&["template"]);
	let template = project.read(TEMPLATE).replacen("\tOk(())\n}", "\tmine();\n\tOk(())\n}", 1);
	let template = format!("//! My notes\n{template}fn mine() {{}}\n");
	project.write(TEMPLATE, template.replace('\n', "\r\n"));
	project.run(&["--new", "a"]).exits(0);
	let new = project.read("src/bin/a.rs");
	assert!(new.starts_with("//! My notes\r\n") && new.ends_with("}\r\nfn mine() {}\r\n"));
	assert!(new.contains("\toutput.line(n)?;\r\n\tmine();\r\n") && new.contains("input.vec(n)"));
	assert!(
		["A + B", "aplusb", "MAX_TERM", "example"].iter().all(|word| !new.contains(word)),
		"{new}"
	);

	let own = "// The example, which --new replaces, starts here.\nfn main() {}\n";
	project.write(TEMPLATE, own);
	project.run(&["--new", "b"]).exits(0);
	assert_eq!(project.read("src/bin/b.rs"), own);
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_no_half_of_a_file() {
	let project = Project::with(&["template"]);
	let run = feed(&mut project.command_after("ulimit -f 8", &["--new", "a"]), "");
	run.exits(1).says("cannot write src/bin/a.rs");
	assert_eq!(project.files_in("src/bin").len(), 1);
	project.run(&["--new", "a"]).exits(0);
}

#[test]
fn a_name_may_be_in_any_script() {
	let project = Project::with(&["template"]);
	project.run(&["--new", "계단오르기", "é-1"]).exits(0).says("Created src/bin/계단오르기.rs");
	assert!(project.read("src/bin/é-1.rs").contains("fn solve"));
	project.run(&["--new", "계단오르기"]).exits(2).says("taken by src/bin/계단오르기.rs");
	project.run(&["--new", "a—b"]).exits(2).says("\"a—b\" is not a name");
}

#[test]
fn a_taken_name_suggests_a_prefix() {
	let project = Project::with(&["template"]);
	project.run(&["--new", "a"]).exits(0);
	project.run(&["--new", "a"]).exits(2).says("taken by src/bin/a.rs").says("as in round2_a");
}

#[test]
fn one_bad_or_taken_name_creates_nothing() {
	let project = Project::with(&["bandage", "template"]);
	project.case("waiting/one", "1\n", "1\n");
	let before = ["src/bin", "tests/cases"].map(|folder| project.files_in(folder));
	for name in [
		"",
		"a.b",
		"a b",
		"../up",
		"a—b",
		"가·나",
		"_가",
		&"가".repeat(43),
		"deps",
		"COM1",
		"bandage",
		"Bandage",
		"waiting",
		"good",
		"GOOD",
	] {
		project.run(&["--new", "good", name]).exits(2).says("name");
	}
	assert!(["src/bin", "tests/cases"].map(|folder| project.files_in(folder)) == before);
}
