//! The user's own generator, reference and checker.

use crate::common::{feed, Run};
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
fn the_shortest_failing_input_is_saved_and_its_command_replays_it() {
	stress(&project(""), &[])
		.exits(0)
		.says("12 inputs agree with the reference")
		.says("(10 distinct)");
	let project = project("adds one");
	let run = stress(&project, &["--tolerance", "0"]).exits(1);
	let run = run.says("WA on input 8 of 12, the shortest found:");
	assert_eq!(project.read("tests/cases/sums/stress_1.in").lines().count(), 10);
	assert_eq!(project.read("tests/cases/sums/stress_1.out"), "55\n");
	let typed = run.stdout.lines().last().unwrap().split_once("./run_tests.sh").unwrap().1;
	assert!(typed.ends_with("--tolerance 0"), "{typed}");
	let script = project.command(&[]);
	let mut shell = std::process::Command::new("sh");
	shell.args(["-c", &format!("../run_tests.sh{typed}")]).current_dir(project.path("my files"));
	shell.envs(script.get_envs().map(|(name, value)| (name, value.unwrap())));
	feed(&mut shell, "").exits(1).says("WA sums/stress_1");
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
	project
		.run(&["--checker", "false"])
		.exits(1)
		.says("FAIL sums/it")
		.says("the expected answer's tokens");
	stress(&project, &["--checker", "false"]).exits(1).says("the checker `false` rejects");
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
	// With a differing rival, the benchmark ends at its first comparison.
	project
		.run(&["--bench", "sums", "--reference", "echo 999"])
		.exits(1)
		.says("WA on seed 1")
		.says("too small");
}

#[test]
fn either_helper_stands_in_for_its_half_of_a_registered_problem() {
	let mut project = Project::with_mistaken("balloons");
	project.set("MISTAKE", "always counts both ends");
	let run = project.run(&["--stress", "balloons", "--generator", "echo 1", "--count", "3"]);
	run.exits(1).says("expected: 1 found: 2");
	let run = project.run(&["--stress", "balloons", "--reference", "echo 2", "--seed", "1"]);
	run.exits(1).says("shrunk: line 1").says("input: 3 0 1 2 expected: 2 found: 3");
	let run = project.run(&["--stress", "balloons", "--generator", "echo x"]);
	run.exits(1).says("the brute force: RE");
}

const ROLES: [&str; 3] = ["generator", "reference", "checker"];

fn assert_blamed(role: &str, programs: &[&str]) -> Project {
	let project = project("adds one");
	project.case("sums/it", "1\n", "1\n");
	for (name, text) in [
		("crash", "kill -SEGV $$"),
		("three", "exit 3"),
		("flood", "yes"),
		("hang", "sleep 600 & echo $$ $! >>../pids; wait"),
	] {
		project.script(&format!("my files/{name}"), text);
	}
	project.shorten("least-helper-seconds", 10);
	project.write("tests/cases/sums/options", "--time-limit 0.5");
	project.write("my files/broken.rs", "oops");
	project.write("my files/plain.rb", "puts 1");
	let option = format!("--{role}");
	for program in programs {
		let name = format!("the {role} `{program}`");
		stress(&project, &[&option, program]).exits(1).says(&name).omits("sums:").omits("python3");
		if role == "checker" {
			project
				.run(&[&option, program])
				.exits(1)
				.says("FAIL sums")
				.says(&name)
				.says("0 passed");
		}
	}
	assert_eq!(project.files_in("tests/cases/sums").len(), 3);
	project
}

#[test]
#[ignore = "runs the script thirty times"]
fn a_broken_helper_is_the_cause() {
	for role in ROLES {
		assert_blamed(role, &["./absent", "absent.rs", "absent.py", "broken.rs", "plain.rb"]);
		assert_blamed(role, &["./crash", "./three"]);
	}
	stress(&project(""), &["--generator", "true"]).exits(1).says("printed nothing");
}

#[test]
#[ignore = "waits out a helper's time limit"]
fn a_helper_that_floods_or_hangs_is_the_cause_and_leaves_nothing() {
	std::thread::scope(|scope| {
		for role in ROLES {
			scope.spawn(move || {
				assert_blamed(role, &["./flood", "./hang"]).assert_nothing_is_left()
			});
		}
	});
}

#[test]
fn a_comment_takes_no_arguments_from_a_helper() {
	let project = project("adds one");
	project.case("sums/it", "5\n", "6\n");
	project.script("tests/cases/sums/check", CHECKER);
	project.script("tests/cases/sums/make #1", GENERATOR);
	let options =
		"--checker sh check # Kim's own # really\n--generator make #1 #\n--count 4\t# few\n\
		--reference \"awk '{ sum += $1 } END { print sum } # in quotes'\" # plain";
	project.write("tests/cases/sums/options", options);
	project.run(&["sums"]).exits(1).says("WA sums/it").says("too small");
	project.run(&["--stress", "sums"]).exits(0).says("4 inputs agree").says("(4 distinct)");
	project.run(&["sums", "--checker", "sh check #mine"]).exits(1).says("WA sums/it");
	stress(&project, &["--generator", "sh 'make one' # mine"]).exits(0).says("(10 distinct)");
}

#[test]
fn a_generator_that_ignores_its_seed_is_no_pass() {
	let (project, fixed) = (project(""), ["--generator", "echo 1; :", "--count"]);
	stress(&project, &[&fixed[..], &["19"]].concat()).exits(0).says("(1 distinct)");
	let run = stress(&project, &[&fixed[..], &["20"]].concat()).exits(1).omits("agree");
	run.says("the generator `echo 1; :`").says("the seed, which is its last argument");
}

#[test]
fn a_script_without_a_first_line_runs_in_every_role() {
	let project = project("");
	for (name, text) in [("make one", GENERATOR), ("brute", REFERENCE), ("check", CHECKER)] {
		project.script(&format!("my files/{name}"), "");
		project.write(&format!("my files/{name}"), text);
	}
	stress(&project, &["--reference", "brute", "--checker", "check"])
		.exits(0)
		.says("(10 distinct)");
}

#[test]
fn a_failing_input_is_told_before_the_search_goes_on() {
	let hang = "echo $$ >../pids; exec sleep 600";
	let project = project("adds one");
	project.script("my files/make one", &format!("[ $1 = 60 ] || {{ {hang}; }}; echo $1"));
	let helpers = ["--generator", "./make one", "--reference", "cat"];
	let run =
		project.interrupt(&[&["--stress", "sums", "--seed", "60"], &helpers[..]].concat(), "INT");
	run.exits(130).says("sums: WA with --seed 60");

	let mut project = Project::with_mistaken("balloons");
	project.set("MISTAKE", "none");
	project.script("my files/once", &format!("[ ! -f used ] || {{ {hang}; }}; : >used; echo 0"));
	let run =
		project.interrupt(&["--stress", "balloons", "--seed", "1", "--reference", "./once"], "INT");
	run.exits(130).says("balloons: WA with --seed 1");
}

#[test]
#[ignore = "waits out the 5 s of the search"]
fn the_search_among_later_seeds_ends() {
	let project = project("adds one");
	project.script("my files/make one", "echo >>calls; sleep 1; echo 60");
	stress(&project, &["--count", "30"]).exits(1).says("Saved as");
	assert!(project.read("my files/calls").len() <= 1 + 5);
}

#[test]
fn a_failing_input_is_saved_even_if_a_helper_fails_later() {
	let project = project("adds one");
	project.script("my files/make one", "[ $1 = 8 ] && echo 60");
	stress(&project, &[]).exits(1).says("Saved as").says("`./make one`: RE on seed 9");
	assert_eq!(project.read("tests/cases/sums/stress_1.out"), "60\n");

	let mut project = Project::with_mistaken("balloons");
	project.set("MISTAKE", "none");
	let once = "[ ! -f used ] && : >used && echo 0";
	let run = project.run(&["--stress", "balloons", "--reference", once, "--seed", "1"]);
	run.exits(1).says("WA on input 1 of").says("the reference").says("RE");
	assert_eq!(project.read("tests/cases/balloons/stress_1.out"), "0\n");
}

#[test]
fn python_runs_a_py_file_in_every_role_unless_it_runs_itself() {
	let mut project = project("");
	// These files are shell, so that no Python is needed.
	project.script("bin/python3", "echo \"${1##*/}\" >>ran; exec sh \"$@\"");
	project.put_bin_on_the_path();
	project.write("my files/gen.py", "echo $1 $2");
	project.write("my files/my brute.py", "awk '{ print $1 + $2 }'");
	// Executable, but without #!.
	project.script("my files/check.py", "");
	project.write("my files/check.py", CHECKER);
	let helpers =
		["--generator", "gen.py 50", "--reference", "my brute.py", "--checker", "check.py"];
	let helpers = [&helpers[..], &["--count", "1"]].concat();
	stress(&project, &helpers).exits(0);
	assert_eq!(project.read("my files/ran"), "gen.py\nmy brute.py\ncheck.py\n");

	project.write("my files/ran", "");
	project.script("my files/gen.py", "echo $1 $2");
	stress(&project, &helpers).exits(0);
	assert_eq!(project.read("my files/ran"), "my brute.py\ncheck.py\n");
}

#[test]
fn a_helper_gets_the_callers_locale() {
	let project = project("");
	let helpers = ["--generator", "echo", "--reference", "echo ${LC_ALL-none} $LANG"];
	let arguments = [&["--stress", "sums", "--count", "1"], &helpers[..]].concat();
	for (setup, seen) in [
		("unset LC_ALL; export LANG=C.UTF-8", "none C.UTF-8"),
		("export LC_ALL=C.UTF-8 LANG=C", "C.UTF-8 C"),
	] {
		let run = feed(&mut project.command_after(setup, &arguments), "");
		run.exits(1).says(&format!("expected: {seen} found"));
	}
}

#[test]
fn a_reference_that_has_never_printed_is_the_likely_cause() {
	let project = project("");
	let run = stress(&project, &["--reference", "echo"]).exits(1).omits("WA");
	let run = run.says("the reference `echo` has printed nothing so far").says("input: 1 2 3");
	run.says("To repeat it, add --seed 8 --count 1");
	assert!(project.files_in("tests/cases/sums").is_empty());

	let at_first = format!("[ -f used ] && exit; : >used; {REFERENCE}");
	stress(&project, &["--reference", &at_first]).exits(1).says("WA with --seed 9");
	assert_eq!(project.read("tests/cases/sums/stress_1.out"), "");
}

#[test]
fn a_reference_that_crashes_gives_the_seed_that_replays_it() {
	let picky = "awk '{ sum += $1 } END { print sum; exit sum == 15 }'";
	let run = stress(&project(""), &["--reference", picky]).exits(1).says("RE on an input");
	run.says("input: 1 2 3 4 5 To repeat it, add --seed 10 --count 1");
}
