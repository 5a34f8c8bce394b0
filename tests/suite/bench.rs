//! `--bench`. Nothing here asserts a time.

use crate::project::Project;

#[test]
#[ignore = "times three problems for 5 s each"]
fn every_shape_is_checked_and_gets_a_row_with_a_bar() {
	let run = Project::with(&["balloons", "bandage", "buildings"]).run(&["--bench"]).exits(0);
	assert_eq!(run.stdout.lines().filter(|row| row.ends_with('#')).count(), 7 + 4 + 6, "{run:?}");
	run.says("vs plain Rust").says("max_random, pipe 9.9").says("whole_board").omits("Not checked");
}

#[test]
fn an_answer_that_differs_from_plain_rust_fails() {
	let mut project = Project::with_mistaken("balloons");
	project.set("MISTAKE", "fails past 2048");
	let run = project.run(&["--bench", "balloons"]).exits(1);
	run.says("differs from plain Rust").says("found \"4003\"");
}

#[test]
fn own_files_need_no_answer_and_are_never_shell_text() {
	let project = Project::with_sums();
	let name = "$(touch planted); 'big' 1.in";
	project.write(&format!("my files/{name}"), "1 2\n");
	project.run(&["--bench", "sums", name]).exits(0).says(name).says("nothing to compare with");
	assert_eq!(project.files_in("my files").len(), 1);
	project.run(&["--bench", "sums", "absent.in"]).exits(1).says("absent.in");
	project.case("sums/wrong", "1 2\n", "4\n");
	project
		.run(&["--bench", "sums", "../tests/cases/sums/wrong.in"])
		.exits(1)
		.says("expected \"4\"");
}

#[test]
fn a_rival_is_named_and_its_answer_is_compared() {
	let mut project = Project::with_sums();
	project.write("my files/rival one.rs", "fn main() { println!(\"60.0\") }");
	project.write("my files/big.in", "60\n");
	project.set("FLAW", "decimals");
	let race = ["--bench", "sums", "big.in", "--reference", "rival one.rs"];
	project.run(&race).exits(1).says("differs from the reference `rival one.rs`");
	let run = project.run(&[&race[..], &["--tolerance", "1e-6"]].concat()).exits(0);
	run.says("vs rival one.rs").omits("Not checked");
}

#[test]
fn a_generator_gives_the_inputs() {
	let arguments = ["--bench", "sums", "--generator", "echo", "--reference", "cat"];
	Project::with_sums().run(&arguments).exits(0).says("seed 1").says("seed 3").says("vs cat");
}

/// The first run is polled, and the timed ones have a watchdog.
#[cfg(unix)]
#[test]
#[ignore = "waits out the benchmark's 30 s"]
fn a_program_that_never_ends_is_stopped() {
	std::thread::scope(|scope| {
		scope.spawn(|| {
			let mut project = Project::with_sums();
			project.set("FLAW", "hangs");
			project.write("my files/big.in", "60\n");
			project.run(&["--bench", "sums", "big.in"]).exits(1).says("sums: TLE on big.in");
		});
		let project = Project::with_sums();
		project.write("my files/big.in", "60\n");
		project.script(
			"my files/tires",
			"[ -f ../pids ] || { : >../pids; exec cat; }; echo $$ >../pids; sleep 600",
		);
		let run = project.run(&["--bench", "sums", "big.in", "--reference", "./tires"]);
		run.exits(1).says("the reference `./tires`: TLE");
		project.assert_nothing_is_left();
	});
}

#[cfg(unix)]
#[test]
fn only_a_terminal_gets_progress() {
	let project = Project::with_sums();
	project.write("my files/big.in", "60\n");
	let stress = ["--stress", "sums", "--generator", "echo", "--reference", "cat", "--count", "5"];
	for arguments in [&["--bench", "sums", "big.in"][..], &stress] {
		let screen = crate::terminal::screen(project.command(arguments));
		assert!(screen.replace("\r\n", "").contains('\r'), "{screen:?}");
		project.run(arguments).exits(0).omits("\r");
	}
}
