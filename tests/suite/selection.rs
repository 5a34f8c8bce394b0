//! Which cases the script runs, and the ways a run could look green without being so.

use crate::common::feed;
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
	project.case("puppet/.hidden/it", "echo\n", "");
	project.run(&["../tests/cases/puppet/.", "puppet/.hidden"]).exits(0).says("3 passed, 0 failed");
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
	for (mode, status) in [(&["Puppet"][..], 1), (&["--stress", "PUPPET"], 2)] {
		// Some disks take them for one name.
		if !project.path("src/bin/Puppet.rs").exists() {
			project.run(mode).exits(status).says("did you mean puppet?").omits("--new");
		}
	}
}

#[test]
fn an_input_of_ones_own_is_told_how_to_be_timed_or_judged() {
	let project = project();
	project.write("my files/big one", "echo\n");
	let run = project.run(&["puppet", "big.in", "big one"]).exits(1).says("2 passed, 2 failed");
	let run = run.says("--bench PROBLEM big.in").says("--bench PROBLEM 'big one'");
	run.says("put it in tests/cases/PROBLEM/").omits("copy your solution").omits("--new");
	project.run(&["--bench", "big.in"]).exits(2).says("--bench PROBLEM big.in");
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
	run.says("note tests/cases/puppet has 11 other files, not run: invalid_input/negative.in, ");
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
	run.says("4 other files, not run: notes.txt, secret/group1/1.desc, secret/group1/1.png, ...");

	project.write("tests/cases/puppet/secret/group1/1.ans", "2\n");
	project.run(&[]).exits(1).says("WA puppet/secret/group1/1").says("3 passed, 1 failed");
	project.run(&["puppet/secret"]).exits(1).says("0 passed, 1 failed");
	project.run(&["puppet/sample/1", "puppet/sample/"]).exits(0).says("2 passed, 0 failed");
}

#[test]
fn inputs_and_answers_may_have_folders_of_their_own() {
	let project = Project::with_puppet();
	let write = |file: &str, text: &str| project.write(&format!("tests/cases/puppet/{file}"), text);
	for (input, answer) in [
		("in/a.in", "out/a.out"),
		("in/b.txt", "out/b.txt"),
		("set/in/c.IN", "set/out/c.ans"),
		("in/beside.in", "in/beside.out"),
	] {
		write(input, "echo\n1\n");
		write(answer, "1\n");
	}
	write("in/beside.txt", "A description.");
	let run = project.run(&[]).exits(0).says("AC puppet/in/b ").says("4 passed, 0 failed");
	run.says("1 other file, not run: in/beside.txt");
	let names = ["in/a", "out/a.out", "in/b", "in/b.txt", "out/b.txt", "set/in"];
	let names = names.map(|name| format!("puppet/{name}"));
	project.run(&names.each_ref().map(String::as_str)).exits(0).says("6 passed, 0 failed");

	write("out/a.out", "2\n");
	write("out/b.txt", "2\n");
	for half in ["in/d.in", "in/e.txt", "out/f.out", "out/g.txt"] {
		write(half, "echo\n");
	}
	let run = project.run(&[]).exits(1).says("2 passed, 6 failed");
	let run = run.says("WA puppet/in/a ").says("WA puppet/in/b ").says("FAIL puppet/in/e ");
	run.says("out/d.out is missing").says("in/f.in is missing").says("FAIL puppet/out/g.txt");
}

#[test]
fn any_other_file_in_in_pairs_with_the_same_name_in_out() {
	let project = Project::with_puppet();
	let write = |file: &str, text: &str| project.write(&format!("tests/cases/puppet/{file}"), text);
	let pairs = [
		("in/01", "out/01", "in/01"),
		("in/a.1", "out/a.1", "in/a.1"),
		("in/a.in", "out/a.in", "in/a"),
		("in/b.in", "out/b.txt", "in/b"),
		("in/c.in", "out/c.out", "in/c"),
		("in/c.txt", "out/c.txt", "in/c.txt"),
		("in/t.c", "out/t.c", "in/t.c"),
		("in/t.h", "out/t.h", "in/t.h"),
		("v1.0/in/02", "v1.0/out/02", "v1.0/in/02"),
	];
	for (input, answer, _) in pairs {
		write(input, "echo\n1\n");
		write(answer, "1\n");
	}
	for no_case in
		["in/README.md", "out/README.md", "in/gen.py", "in/01~", "out/01~", "in/b.txt", "in/b.png"]
	{
		write(no_case, "abort\n");
	}
	project.run(&[]).exits(0).says("9 passed, 0 failed").says("7 other files");
	let names = ["puppet/in/01", "puppet/out/01", "puppet/in/a.1", "puppet/out/a.in"];
	project.run(&names).exits(0).says("4 passed, 0 failed");

	pairs.iter().for_each(|pair| write(pair.1, "2\n"));
	let halves = ["in/03", "out/04", "in/a.2", "out/a.3"];
	halves.iter().for_each(|half| write(half, "echo\n"));
	let run = project.run(&[]).exits(1).says("0 passed, 13 failed");
	let run = pairs.iter().fold(run, |run, pair| run.says(&format!("WA puppet/{} ", pair.2)));
	halves.iter().fold(run, |run, half| run.says(&format!("FAIL puppet/{half} not run")));
}

#[test]
fn the_present_folder_may_be_in_or_out() {
	let project = Project::with_puppet();
	for (input, answer) in [("in/a.in", "out/a.out"), ("in/01", "out/01")] {
		project.write(&format!("tests/cases/puppet/{input}"), "echo\n1\n");
		project.write(&format!("tests/cases/puppet/{answer}"), "1\n");
	}
	for folder in ["in", "out"] {
		let names = [".", "./", "..", "../in/.", "../out", "./01", "puppet//in/../out/./a"];
		let mut script = project.command(&names);
		script.current_dir(project.path(&format!("tests/cases/puppet/{folder}")));
		feed(&mut script, "").exits(0).says("12 passed, 0 failed").omits("/.");
	}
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
	let (mut sh, usual) = (Command::new("sh"), project.command(&[]));
	sh.envs(usual.get_envs().map(|(name, value)| (name, value.unwrap())));
	feed(sh.arg("run_tests.sh").current_dir(&project.root), "").exits(0).says("2 passed");
}

#[test]
fn every_other_file_is_counted_but_options_and_its_helpers() {
	let project = project();
	for file in ["one.inex", "one.outex", "gen.py", "brute.py"] {
		project.write(&format!("tests/cases/puppet/{file}"), "");
	}
	project.write("tests/cases/puppet/options", "--generator gen.py 5");
	let run = project.run(&[]).exits(0).says("2 passed");
	let run = run.says("has 3 other files, not run: brute.py, one.inex, one.outex Slowest");
	assert_eq!(run.stdout.matches("note").count(), 1);
}

#[test]
fn cases_run_in_numeric_order() {
	let project = Project::with_puppet();
	let names = ["1", "2", "009", "10", "a2/x", "a10/x", "line\nend", "sample_9", "sample_10"];
	names.iter().for_each(|name| project.case(&format!("puppet/{name}"), "echo\n", ""));
	let shown = project.run(&[]).exits(0).stdout;
	let places = names.map(|name| shown.find(&format!("AC   puppet/{name} ")).unwrap());
	assert!(places.is_sorted(), "{shown}");
}
