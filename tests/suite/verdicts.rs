//! Every verdict, from the real script on a scratch copy.

use crate::common::{compilers, feed, Run};
use crate::project::Project;
use crate::terminal;
use std::os::unix::fs::symlink;
use std::process::Command;
use std::{env, fs};

fn judge(order: &str, options: &[&str]) -> Run {
	let project = Project::with_puppet();
	project.case("puppet/it", format!("{order}\n1\n"), "1\n");
	project.run(options)
}

#[test]
fn accepted_whatever_is_on_stderr() {
	let run = judge("mutter 100000", &[]).exits(0).says("AC puppet/it").says("Slowest: puppet/it");
	assert!(run.stdout.ends_with("\n1 passed, 0 failed\n") && !run.stdout.contains('\x1b'));
}

#[test]
fn runtime_error_despite_the_right_answer() {
	judge("exit 3", &[]).exits(1).says("RE puppet/it").says("exit status 3");
	judge("exit 255", &[]).exits(1).says("exit status 255");
	judge("panic on purpose", &[]).exits(1).says("exit status 101").says("on purpose");
	judge("abort", &[]).exits(1).says("RE puppet/it").says("SIGABRT");
}

#[test]
fn a_kill_and_nothing_else_gets_the_note_on_lost_output() {
	const NOTE: &str = "a kill loses buffered output, but not what eprintln! has printed";
	judge("abort", &[]).says("RE puppet/it").says(NOTE);
	judge("sleep 60000", &["--time-limit", "0.05"]).says("TLE puppet/it").says(NOTE);
	judge("flood", &["--time-limit", "60"]).says("OLE puppet/it").says(NOTE);
	judge("panic on purpose", &[]).says("RE puppet/it").omits("a kill");
	judge("exit 3", &[]).says("RE puppet/it").omits("a kill");

	let mut project = Project::with_sums();
	project.set("FLAW", "aborts");
	let stress = ["--stress", "sums", "--generator", "echo 60; :", "--count", "1"];
	project.run(&stress).exits(1).says(NOTE);
}

#[test]
fn a_signal_has_its_name_on_every_compiler() {
	for compiler in compilers() {
		let mut project = Project::with_puppet();
		if compiler != "rustc" {
			project.script("bin/rustc", &format!("exec '{compiler}' \"$@\""));
			project.put_bin_on_the_path();
		}
		project.write("src/bin/puppet.rs", "fn main() { std::process::abort() }");
		project.case("puppet/it", "", "");
		project.run(&[]).exits(1).says("killed by SIGABRT");
	}
}

#[test]
fn a_deep_recursion_has_a_judges_stack_in_every_mode() {
	let mut project = Project::with_sums();
	project.set("FLAW", "recurses");
	project.case("sums/it", "1 2\n", "3\n");
	project.run(&["--time-limit", "60"]).exits(0);
	let helpers = ["sums", "--generator", "echo", "--reference", "cat"];
	project
		.run(&[&["--stress", "--count", "2", "--time-limit", "60"], &helpers[..]].concat())
		.exits(0);
	// A wrong stored answer ends the benchmark after its first run, which must have got this far.
	project.case("sums/it", "1 2\n", "4\n");
	project.run(&["--bench", "sums", "../tests/cases/sums/it.in"]).exits(1).says("found \"3\"");
}

#[test]
#[ignore = "times a deep recursion for 5 s"]
fn the_benchmarks_timed_runs_have_that_stack_too() {
	let mut project = Project::with_sums();
	project.set("FLAW", "recurses");
	project.case("sums/it", "1 2\n", "3\n");
	project.run(&["--bench", "sums", "../tests/cases/sums/it.in"]).exits(0);
}

#[test]
fn an_input_without_an_answer_fails_but_shows_its_run() {
	let project = Project::with_puppet();
	project.write("tests/cases/puppet/mine.in", "echo\n41 42\n");
	project.write("tests/cases/puppet/worse.in", "panic oh no\n");
	let run = project.run(&[]).exits(1).says("0 passed, 2 failed").says("FAIL puppet/mine");
	assert!(run.stdout.lines().any(|line| line.starts_with("FAIL") && line.contains(" ms")));
	let run = run.says("mine.out is missing or cannot be read; the run kept the limits");
	let run = run.says("input: echo 41 42 found: 41 42");
	run.says("the run gave RE: exit status 101").says("oh no");
	assert_eq!(project.files_in("tests/cases/puppet").len(), 2);
}

#[test]
#[ignore = "writes 64 MB"]
fn output_limit_even_for_blank_lines() {
	judge("flood", &[]).exits(1).says("OLE puppet/it").says("64 MB");
}

#[test]
fn memory_limit() {
	judge("hog 40", &["--memory-limit", "20"]).exits(1).says("MLE puppet/it");
	let shown = judge("hog 40", &[]).exits(0).stdout;
	let peak: f64 = shown.split_whitespace().nth(4).unwrap().parse().unwrap();
	assert!((40.0..50.0).contains(&peak), "{shown}");
	judge("hog 260", &["--time-limit", "60"]).exits(1).says("more than 256 MB");
}

#[cfg(target_os = "linux")]
#[test]
fn a_run_is_stopped_at_the_memory_limit_but_may_reserve_more() {
	let options = ["--memory-limit", "20", "--time-limit", "5"];
	let shown = judge("grow", &options).exits(1).says("MLE puppet/it").stdout;
	let peak: f64 = shown.split_whitespace().nth(4).unwrap().parse().unwrap();
	assert!(peak < 500.0, "{shown}");
	judge("reserve", &options).exits(0);
}

#[test]
fn stress_words_a_fault_as_judging_does() {
	let mut project = Project::with_sums();
	project.case("sums/it", "60\n", "60\n");
	let stress =
		["--stress", "sums", "--generator", "echo 60; :", "--reference", "cat", "--count", "1"];
	for (flaw, limit, verdict, reason) in [
		("hogs", ["--memory-limit", "20"], "MLE", "more than 20 MB of memory"),
		("hangs", ["--time-limit", "0.05"], "TLE", "more than 50 ms"),
		("aborts", ["--time-limit", "60"], "RE", "killed by SIGABRT"),
	] {
		project.set("FLAW", flaw);
		for mode in [&["sums/it"][..], &stress] {
			let run = project.run(&[mode, &limit].concat()).exits(1).says(verdict);
			run.says(reason).says("input: 60 expected: 60 found: (nothing)");
		}
	}
	project.run(&["--bench", "sums", "../tests/cases/sums/it.in"]).says("killed by SIGABRT");
}

#[test]
fn the_memory_that_stress_holds_is_not_the_solutions() {
	let generator = "head -c 30000000 /dev/zero | tr '\\0' 1; :";
	let project = Project::with(&[]);
	project.write("src/bin/lazy.rs", "fn main() { println!(\"1\") }");
	let helpers = ["--generator", generator, "--reference", "echo 1", "--count", "1"];
	project.run(&[&["--stress", "lazy", "--memory-limit", "20"], &helpers[..]].concat()).exits(0);
}

#[test]
fn a_case_has_its_own_time_and_the_slowest_is_named() {
	let project = Project::with_puppet();
	for (name, order) in [("1", "echo"), ("2", "sleep 200"), ("3", "echo")] {
		project.case(&format!("puppet/{name}"), format!("{order}\n"), "");
	}
	let run = project.run(&[]).exits(0);
	let time_in = |line: &str| line.split_whitespace().nth(2).unwrap().parse::<u32>().unwrap();
	let times: Vec<u32> = run.stdout.lines().take(3).map(time_in).collect();
	assert!(times[1] >= 200, "{run:?}");
	let most = times.iter().max().unwrap();
	let slowest = 1 + times.iter().position(|time| time == most).unwrap();
	run.says(&format!("Slowest: puppet/{slowest}, {most} ms"));
}

#[test]
fn an_output_that_cannot_be_stored_is_no_verdict_on_the_solution() {
	let project = Project::with_puppet();
	let long = "1\n".repeat(1 << 20);
	project.case("puppet/it", format!("echo\n{long}"), long);
	project.run(&[]).exits(0);
	let run = feed(&mut project.command_after("ulimit -f 1024", &[]), "");
	run.exits(1).says("FAIL puppet/it").says("the output could not be stored");
}

#[test]
fn the_stack_is_a_gb_or_twice_the_memory_limit() {
	let hard = feed(Command::new("sh").args(["-c", "ulimit -Hs"]), "").stdout;
	for (memory_mb, stack_kb) in [("256", 1 << 20), ("1000", 2000 << 10)] {
		let project = Project::with_puppet();
		let allowed = hard.trim().parse().unwrap_or(u64::MAX).min(stack_kb);
		project.case("puppet/it", "shell ulimit -s\n", allowed.to_string());
		project.run(&["--memory-limit", memory_mb]).exits(0);
	}
}

#[test]
fn a_recursion_that_needs_more_stack_than_some_judges_give_gets_a_note() {
	let mut project = Project::with_sums();
	project.case("sums/it", "60\n", "60\n");
	project.case("sums/too", "60\n", "60\n");
	project.set("FLAW", "hogs");
	project.run(&[]).exits(0).omits("note");
	project.set("FLAW", "recurses");
	let run = project.run(&[]).exits(0).says("2 passed").says("crashes with the 8 MB of stack");
	assert_eq!(run.stdout.matches("note").count(), 1);

	let run = feed(&mut project.command_after("ulimit -Hs 16384", &[]), "");
	run.exits(1).says("RE sums/it").says("the system allowed only 16 MB of stack");
}

/// `rustc -O` puts the helper's 800 bytes into every frame. An incremental build does not.
#[cfg(target_os = "linux")]
#[test]
fn a_recursion_has_the_frames_of_a_judges_build() {
	let source = "mod leaf { pub fn score(seed: usize) -> u64 {
		let mut count = [0u32; 200];
		let mut state = seed as u64;
		// So long that only a build of the whole file at once inlines it.
		macro_rules! tally { ($($factor:expr),*) => {$(
			for _ in 0..seed % 5 {
				state = state.wrapping_mul($factor) % 1_000_003;
				count[state as usize % 200] += 1;
			}
		)*} }
		tally!(3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41);
		count.iter().map(|&count| u64::from(count * count)).sum()
	} }
	fn dfs(v: usize, n: usize) -> u64 {
		if v == n { 0 } else { (dfs(v + 1, n) * 7 + leaf::score(v)) % 1_000_003 }
	}
	fn main() { eprintln!(\"{}\", dfs(0, std::hint::black_box(30_000))) }
	// ==== I/O block
	mod fast_io {
	}";
	let project = Project::with(&[]);
	project.write("src/bin/deep.rs", source);
	project.case("deep/it", "", "");
	project.run(&["--memory-limit", "16"]).exits(1).says("MLE deep/it");
	project.run(&[]).exits(0).says("deep/it crashes with the 8 MB of stack");
}

#[test]
fn that_note_comes_whatever_the_answer_and_in_every_mode() {
	let mut project = Project::with_sums();
	project.set("FLAW", "recurses");
	project.write("tests/cases/sums/it.in", "60\n");
	project.run(&[]).exits(1).says("note sums/it crashes with the 8 MB of stack");
	project.write("tests/cases/sums/it.out", "61\n");
	project.run(&[]).says("WA sums/it").says("note sums/it crashes with the 8 MB of stack");
	let bench = project.run(&["--bench", "sums", "../tests/cases/sums/it.in"]);
	bench.says("it.in crashes with the 8 MB of stack");
	let stress = ["--stress", "sums", "--generator", "echo", "--reference", "cat", "--count", "1"];
	project.run(&stress).exits(0).says("note sums crashes with the 8 MB of stack");
}

#[cfg(target_os = "linux")]
#[test]
fn a_case_that_takes_more_memory_does_not_hide_the_deep_one() {
	let project = Project::with_puppet();
	project.case("puppet/deep", "recurse 10000\n", "");
	project.case("puppet/wide", "hog 50\n", "");
	project.run(&[]).exits(0).says("note puppet/deep crashes with the 8 MB of stack");
}

#[cfg(target_os = "linux")]
#[test]
fn an_endless_recursion_is_told_how_much_of_its_memory_is_stack() {
	let limit = ["--memory-limit", "40"];
	let shown = judge("recurse 999999999", &limit).exits(1).says("MLE puppet/it").stdout;
	let told = shown.split_once("of which ").unwrap().1.split_once(" MB is stack").unwrap().0;
	assert!(told.parse::<u32>().unwrap() > 30, "{shown}");
	judge("grow", &limit).says("MLE puppet/it").omits("stack");
}

#[test]
fn a_child_does_not_outlive_a_run_that_ends_well() {
	let project = Project::with_puppet();
	let order = format!("shell sleep 600 & echo $! >'{}'\n", project.path("pids").display());
	project.case("puppet/it", order, "");
	project.run(&[]).exits(0);
	project.assert_nothing_is_left();
}

/// The puppet will hang with a child, and list both in the file `pids`.
fn hanging_project() -> Project {
	let project = Project::with_puppet();
	project.case("puppet/hang", format!("hang {}\n1\n", project.path("pids").display()), "1\n");
	project.case("puppet/next", "echo\n1\n", "1\n");
	project
}

#[test]
fn the_default_time_limit_of_2_s_ends_the_whole_process_tree() {
	let project = hanging_project();
	let run = project.run(&[]).exits(1).says("TLE puppet/hang");
	run.says("more than 2000 ms").says("AC puppet/next").says("1 passed, 1 failed");
	project.assert_nothing_is_left();
}

#[test]
fn an_interrupt_leaves_nothing() {
	std::thread::scope(|scope| {
		for (signal, status) in [("INT", 130), ("TERM", 143), ("HUP", 129), ("QUIT", 131)] {
			scope.spawn(move || {
				let project = hanging_project();
				project.interrupt(&["--time-limit", "600"], signal).exits(status).omits("passed");
				project.assert_nothing_is_left();
			});
		}
	});
	let project = hanging_project();
	let generator = "cat ../tests/cases/puppet/hang.in; :";
	let stress = ["--stress", "puppet", "--generator", generator, "--reference", "cat"];
	project.interrupt(&[&stress[..], &["--time-limit", "600"]].concat(), "INT").exits(130);
	project.assert_nothing_is_left();
}

#[test]
fn ctrl_z_does_not_part_the_script_from_its_run() {
	hanging_project()
		.interrupt(&["--time-limit", "0.5"], "TSTP")
		.exits(1)
		.says("1 passed, 1 failed");
}

#[test]
fn colour_needs_a_terminal_and_no_objection() {
	let project = Project::with_puppet();
	project.case("puppet/it", "echo\n1\n", "1\n");
	for (no_color, start) in [("", "\x1b[32mAC"), ("1", "AC")] {
		let mut command = project.command(&[]);
		command.env("NO_COLOR", no_color);
		let screen = terminal::screen(command, "").stdout;
		assert!(screen.lines().any(|line| line.starts_with(start)), "{screen:?}");
	}
}

#[test]
fn it_needs_only_the_programs_that_every_system_has_and_takes_a_decimal_comma() {
	const PROGRAMS: &str = "bash sh awk cat cksum cmp cut dirname grep mkdir mktemp \
		printenv rm rustc sed sleep sort tail tee touch tr";
	let project = hanging_project();
	project.case("puppet/crash", "abort\n", "");
	project.case("puppet/wrong", "echo\n1\n", "2\n");
	// Compiling needs a linker, so it is done first.
	project.run(&["puppet/next"]).exits(0);
	fs::create_dir(project.path("bin")).unwrap();
	for name in PROGRAMS.split(' ') {
		let path = env::var_os("PATH").unwrap();
		let program =
			env::split_paths(&path).map(|folder| folder.join(name)).find(|path| path.exists());
		symlink(program.unwrap(), project.path("bin").join(name)).unwrap();
	}
	let mut command = project.command(&["--time-limit", "0.5"]);
	let run = feed(command.env("PATH", project.path("bin")).env("LC_ALL", "de_DE.UTF-8"), "");
	let run = run.exits(1).says("TLE puppet/hang").says("more than 500 ms").omits("not found");
	let run = run.says("SIGABRT").says("WA puppet/wrong").says("1 passed, 3 failed");
	assert_eq!(run.stdout.matches(" MB\n").count(), 4);
}
