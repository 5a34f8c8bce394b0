//! `--bench`. Nothing here asserts a time.

use crate::project::Project;

#[test]
#[ignore = "times three problems for 5 s each"]
fn every_shape_is_checked_and_gets_a_row_with_a_bar() {
	let run = Project::with(&["balloons", "bandage", "buildings"]).run(&["--bench"]).exits(0);
	assert_eq!(run.stdout.lines().filter(|row| row.ends_with('#')).count(), 6 + 3 + 5, "{run:?}");
	run.says("vs plain Rust").says("max_random, pipe 9.9").says("whole_board").omits("Not checked");
}

#[test]
#[ignore = "times a problem for 5 s"]
fn a_scale_adds_a_row_of_the_official_size() {
	let run = Project::with(&["balloons"]).run(&["--bench", "balloons", "--scale", "2"]).exits(0);
	run.says("max_random 19.8").says("max_random, pipe 19.8").says("max_random, scale 1 9.9");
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
fn without_a_generator_it_times_the_three_largest_stored_cases() {
	let project = Project::with_sums();
	let run = project.run(&["--bench", "sums"]).exits(1).omits("regist").omits("problems.rs");
	run.says("give input files or a --generator, since sums has no stored cases");
	for (name, count) in [("a", 1), ("b 'c", 50), ("deep/d", 4), ("e", 2)] {
		project.case(&format!("sums/{name}"), "1 ".repeat(count), count.to_string());
	}
	project.write("tests/cases/sums/in/01", "1 1 1");
	project.write("tests/cases/sums/out/01", "3");
	project.write("tests/cases/sums/notes.md", "long ".repeat(99));
	let table = project.run(&["--bench", "sums"]).exits(0).omits("Not checked").stdout;
	let rows = table.lines().filter_map(|row| row.strip_prefix("tests/cases/sums/"));
	let labels: Vec<&str> = rows.map(|row| row.split("  ").next().unwrap()).collect();
	assert_eq!(labels, ["b 'c.in", "deep/d.in", "in/01"]);

	project.write("tests/cases/sums/out/01", "4");
	project.run(&["--bench", "sums"]).exits(1).says("WA on tests/cases/sums/in/01");
	project.run(&["--bench"]).exits(1).says("Skipped: sums has no generator").omits("regist");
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
	let run = run.says("vs rival one.rs").omits("Not checked");
	run.says("of floor: our time over that of only reading").says("above 1 we are faster");
}

#[test]
#[ignore = "times three inputs for sixty rounds"]
fn a_generator_gives_the_inputs() {
	let arguments = ["--bench", "sums", "--generator", "echo", "--reference", "cat"];
	Project::with_sums().run(&arguments).exits(0).says("seed 1").says("seed 3").says("vs cat");
}

#[test]
#[ignore = "waits out a time limit"]
fn a_program_that_never_ends_is_stopped() {
	std::thread::scope(|scope| {
		scope.spawn(|| {
			let mut project = Project::with_sums();
			project.set("FLAW", "hangs");
			project.shorten("bench-seconds", 30);
			project.write("my files/big.in", "60\n");
			project.run(&["--bench", "sums", "big.in"]).exits(1).says("sums: TLE on big.in");
		});
		let project = Project::with_sums();
		project.write("my files/big.in", "60\n");
		project.shorten("bench-seconds", 30);
		project.script(
			"my files/tires",
			"[ -f ../pids ] || { : >../pids; exec cat; }; echo $$ >../pids; sleep 600",
		);
		let run = project.run(&["--bench", "sums", "big.in", "--reference", "./tires"]);
		run.exits(1).says("the reference `./tires`: TLE");
		project.assert_nothing_is_left();
	});
}

#[test]
fn only_a_terminal_gets_progress() {
	let project = Project::with_sums();
	project.write("my files/big.in", "60\n");
	let stress = ["--stress", "sums", "--generator", "echo", "--reference", "cat", "--count", "5"];
	// A wrong answer ends the benchmark before its rounds.
	project.write("my files/big.out", "61\n");
	for (arguments, status) in [(&["--bench", "sums", "big.in"][..], 1), (&stress, 0)] {
		let screen = crate::terminal::screen(project.command(arguments), "").stdout;
		assert!(screen.replace("\r\n", "").contains('\r'), "{screen:?}");
		project.run(arguments).exits(status).omits("\r");
	}
}

fn spied() -> Project {
	let mut project = Project::with(&[]);
	project.write("src/bin/released_bill.rs", include_str!("fixtures/spy.rs"));
	project.write("my files/one.in", "kim 1\n5\n");
	project.set("LOG", project.path("log").to_str().unwrap());
	project
}

#[test]
#[ignore = "times two inputs for sixty rounds"]
fn each_row_gets_the_input_that_it_names_and_targets_are_explained() {
	let project = spied();
	let run = project.run(&["--bench", "released_bill"]).exits(0);
	let run = run.says("Target missed on max_random: speed-up");
	run.says("Target met on max_random: peak MB").says("A miss fails nothing");
	let log = project.read("log");
	assert_eq!(log, "file\npipe\n".repeat(log.lines().count() / 2));
}

#[test]
fn the_programs_take_turns_and_every_timed_answer_is_checked() {
	let mut project = spied();
	project.set("TIRES_AFTER", "8");
	let rival = "echo rival >>\"$LOG\"; echo kim pays 5";
	let run = project.run(&["--bench", "released_bill", "one.in", "--reference", rival]);
	run.exits(1).says("released_bill: WA on one.in").says("found \"kim pays 6\"");
	let log = project.read("log").replace("file", "ours");
	// The untimed runs, and then rounds that begin with ours, the floor and the rival.
	assert!(log.starts_with("ours\nrival\nours\nrival\nrival\nours\nrival\nours\n"), "{log}");
}

#[test]
#[ignore = "fills 8 MB for sixty rounds"]
fn memory_is_measured_in_mb_and_not_limited() {
	let project = Project::with_puppet();
	project.write("my files/big.in", "hog 8\n");
	project.write("tests/cases/puppet/options", "--memory-limit 4");
	let table = project.run(&["--bench", "puppet", "big.in"]).exits(0).stdout;
	let peak = table.lines().nth(1).unwrap().split_whitespace().nth(2).unwrap();
	assert!((8.0..16.0).contains(&peak.parse::<f64>().unwrap()), "{table}");
}
