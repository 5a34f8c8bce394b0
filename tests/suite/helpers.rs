//! The user's own generator, reference and checker.

use crate::common::Run;
use crate::project::Project;

/// Prints the numbers up to the seed's last digit plus 5. Their sum reaches 50 from 10 on.
const GENERATOR: &str = "seq $(($1 % 10 + 5))";
const REFERENCE: &str = "awk '{ sum += $1 } END { print sum }'";
/// Accepts any output that is at least the answer.
const CHECKER: &str = "[ -s \"$1\" ] && [ \"$(cat \"$2\")\" -ge \"$(cat \"$3\")\" ] || { echo too small >&2; exit 2; }";

fn project(flaw: &str) -> Project {
	let mut project = Project::with_sums();
	project.set("FLAW", flaw);
	project.script("my files/make one", GENERATOR);
	project.script("my files/check", CHECKER);
	project
}

fn stress(project: &Project, options: &[&str]) -> Run {
	let usual = ["--stress", "sums", "--generator", "./make one", "--reference", REFERENCE];
	project.run(&[&usual[..], &["--seed", "8", "--count", "12"], options].concat())
}

#[test]
fn the_shortest_failing_input_is_saved_and_its_commands_replay() {
	stress(&project(""), &[]).exits(0).says("12 inputs agree with the reference");
	let project = project("adds one");
	let run = stress(&project, &["--tolerance", "0"]).exits(1).says("WA on input 8 of 12");
	assert_eq!(project.read("tests/cases/sums/stress_1.in").lines().count(), 10);
	assert_eq!(project.read("tests/cases/sums/stress_1.out"), "55\n");
	for (line, result) in run.stdout.lines().rev().zip(["Already saved", "WA sums/stress_1"]) {
		let typed = line.split_once("./run_tests.sh").unwrap().1;
		assert!(typed.ends_with("--tolerance 0"), "{typed}");
		let script = project.command(&[]);
		let mut shell = std::process::Command::new("sh");
		shell
			.args(["-c", &format!("../run_tests.sh{typed}")])
			.current_dir(project.path("my files"));
		shell.envs(script.get_envs().map(|(name, value)| (name, value.unwrap())));
		crate::common::feed(&mut shell, "").exits(1).says(result);
	}
}

#[test]
fn another_right_answer_is_not_saved() {
	let project = project("adds one");
	stress(&project, &["--checker", "./check"]).exits(0);
	let project = self::project("decimals");
	stress(
		&project,
		&["--reference", &REFERENCE.replace("sum }", "sum \".0\" }"), "--tolerance", "1e-6"],
	)
	.exits(0);
	assert!(project.files_in("tests/cases/sums").is_empty());
}

#[test]
fn a_checker_decides_by_its_status() {
	let project = project("");
	project.case("sums/it", "5\n", "4\n");
	project.run(&["--checker", "./check"]).exits(0);
	project.case("sums/it", "5\n", "6\n");
	project.run(&["--checker", "sh check"]).exits(1).says("WA sums/it").says("too small");
	project.case("sums/it", "5\n", "5\n");
	project.run(&["--checker", "false"]).exits(1).says("WA sums/it").says("rejects the expected");
	stress(&project, &["--checker", "false"]).exits(1).says("the checker `false` gave no verdict");
	assert_eq!(project.files_in("tests/cases/sums").len(), 2);
}

#[test]
fn the_options_files_programs_run_in_its_folder() {
	let project = project("adds one");
	project.script("tests/cases/sums/make one", GENERATOR);
	project.script("tests/cases/sums/check.sh", CHECKER);
	project.case("sums/it", "60\n", "60\n");
	let options = format!(
		"--generator './make one'\n--checker sh check.sh\n--reference {REFERENCE}\n--count 7"
	);
	project.write("tests/cases/sums/options", options);
	project.run(&[]).exits(0).omits("note");
	project.run(&["--stress"]).exits(0).says("7 inputs agree");
	project.run(&["--bench"]).exits(0);
}

#[test]
fn either_helper_stands_in_for_its_half_of_a_registered_problem() {
	let mut project = Project::with_mistaken("balloons");
	project.set("MISTAKE", "always counts both ends");
	let run = project.run(&["--stress", "balloons", "--generator", "echo 1", "--count", "3"]);
	run.exits(1).says("expected: 1 found: 2");
	let run = project.run(&["--stress", "balloons", "--reference", "echo 2", "--seed", "1"]);
	run.exits(1).says("shrunk to: input: 3 ").says("expected: 2 found: 3");
	let run = project.run(&["--stress", "balloons", "--generator", "echo x"]);
	run.exits(1).says("the brute force: RE");
}

#[test]
fn a_broken_helper_is_the_cause_and_leaves_nothing() {
	let hang = "sleep 600 & echo $$ $! >>../pids; wait";
	std::thread::scope(|scope| {
		for role in ["generator", "reference", "checker"] {
			scope.spawn(move || {
				let project = project("adds one");
				project.case("sums/it", "1\n", "1\n");
				for (name, text) in [
					("crash", "kill -SEGV $$"),
					("three", "exit 3"),
					("flood", "yes"),
					("hang", hang),
				] {
					project.script(&format!("my files/{name}"), text);
				}
				project.write("my files/broken.rs", "oops");
				project.write("my files/plain.py", "print(1)");
				let option = format!("--{role}");
				for program in [
					"./absent",
					"sh absent",
					"absent.rs",
					"broken.rs",
					"plain.py",
					"./crash",
					"./three",
					"./flood",
					"./hang",
				] {
					let name = format!("the {role} `{program}`");
					stress(&project, &[&option, program]).exits(1).says(&name).omits("sums:");
					if role == "checker" {
						project
							.run(&[&option, program])
							.exits(1)
							.says("FAIL sums")
							.says(&name)
							.says("0 passed");
					}
				}
				assert_eq!(project.files_in("tests/cases/sums").len(), 2);
				project.assert_nothing_is_left();
			});
		}
	});
	stress(&project(""), &["--generator", "true"]).exits(1).says("printed nothing");
}

#[test]
fn a_reference_that_breaks_while_an_input_shrinks_saves_nothing() {
	let mut project = Project::with_mistaken("balloons");
	project.set("MISTAKE", "none");
	let before = project.files_in("tests/cases/balloons");
	let once = "[ ! -f used ] && : >used && echo 0";
	let run = project.run(&["--stress", "balloons", "--reference", once, "--seed", "1"]);
	run.exits(1).says("the reference").says("RE");
	assert!(project.files_in("tests/cases/balloons") == before);
}
