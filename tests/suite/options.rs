//! The command line, and each problem's `options` file.

use crate::project::Project;

#[test]
fn wrong_usage_exits_2_with_its_reason() {
	let project = Project::with_mistaken("balloons");
	for (arguments, reason) in [
		("--fast", "unknown option --fast"),
		("--time-limit", "needs seconds"),
		("--time-limit 0", "needs seconds"),
		("--time-limit 1,5", "not \"1,5\""),
		("--time-limit .", "needs seconds"),
		("--memory-limit -1", "needs a whole number from 1"),
		("--seed 1", "--seed does not go with judging cases"),
		("--sync balloons", "too many names"),
		("--sync --bench", "do not go together"),
		("--stress balloons --count 0", "needs a whole number from 1"),
		("--stress balloons --scale 2", "--scale does not go with --stress"),
		("--stress balloons --seed 18446744073709551616", "--seed cannot be"),
		("--stress nothing", "no such problem"),
		("--tolerance -1", "needs a number from 0 to 1"),
		("--tolerance 1e-6x", "needs a number from 0 to 1"),
		("--tolerance 1e6", "needs a number from 0 to 1"),
		("--stress balloons --tolerance 1.01", "needs a number from 0 to 1"),
		("--tolerance 0 --checker true", "do not go together"),
		("--checker", "needs a source file or a command"),
		("--checker --debug", "needs a source file or a command"),
		("--generator true", "--generator does not go with judging cases"),
		("--bench balloons --debug", "--debug does not go with --bench"),
		("--bench balloons --memory-limit 9", "--memory-limit does not go with --bench"),
		("--bench --reference cat", "--bench needs a name"),
		("--bench balloons a.in --generator echo", "not both"),
		("--bench balloons --generator echo --scale 2", "--scale is only for"),
		("--gen", "--gen needs a name"),
		("--gen balloons cube", "no shape \"cube\""),
		("--gen balloons hill --scale 1.5", "needs a whole number from 1"),
		("--import", "--import needs a name"),
		("--new", "--new needs a name"),
	] {
		let run = project.run(&arguments.split(' ').collect::<Vec<_>>()).exits(2).says(reason);
		assert!(run.stdout.is_empty() && run.stderr.starts_with("error: "), "{run:?}");
	}
	project.run(&["--help"]).exits(0).says("Usage:");
}

#[test]
fn each_problem_has_its_own_rules_and_the_command_line_wins() {
	let project = Project::with_puppet();
	project.write("src/bin/then.rs", include_str!("fixtures/puppet.rs"));
	for problem in ["puppet", "then"] {
		project.case(&format!("{problem}/it"), "echo\n0.51\n", "0.5\n");
	}
	let options =
		"\u{feff}# Floats\r\n\r\n  --tolerance\t0.1 \r\n--generator missing.rs\r\n--seed 1";
	project.write("tests/cases/puppet/options", options);
	project.run(&[]).exits(1).says("AC puppet/it").says("WA then/it").omits("options");
	project.run(&["puppet", "--tolerance", "0.001"]).exits(1).says("WA puppet/it");
	project.run(&["puppet", "--checker", "cmp"]).exits(1).says("the checker `cmp`");
	project.write("tests/cases/puppet/options", "--checker sh -c 'grep -q 0.5 \"$2\"' sh");
	project.run(&["puppet"]).exits(0);
	project.run(&["puppet", "--tolerance", "0"]).exits(1).says("WA puppet/it");
}

#[test]
fn a_wrong_line_is_named_and_never_run() {
	let project = Project::with_puppet();
	project.case("puppet/it", "echo\n1\n", "1\n");
	for (line, fault) in [
		("--fast", "line 2: unknown option --fast"),
		("--stress", "line 2: unknown option"),
		("touch planted", "line 2: unknown option touch"),
		("--time-limit $(touch planted)", "line 2: --time-limit needs seconds"),
		("--tolerance 1e6", "line 2: --tolerance needs a number from 0 to 1"),
		("--debug no", "line 2: --debug needs no value"),
		("--checker true", "line 2: --tolerance and --checker"),
		("-\0-\0", "save it as UTF-8"),
	] {
		project.write("tests/cases/puppet/options", format!("--tolerance 0\n{line}\n"));
		project.run(&[]).exits(1).says(fault).says("0 passed");
		project.run(&["--stress", "puppet"]).exits(1).says(fault);
	}
	assert!(!project.path("planted").exists() && project.files_in("my files").is_empty());
}

#[test]
fn debug_turns_a_wrapped_sum_into_an_error_with_its_line() {
	let mut project = Project::with_sums();
	project.set("FLAW", "wraps");
	project.case("sums/it", "50\n", "50\n");
	let stress = [
		"--stress",
		"sums",
		"--generator",
		"echo",
		"--reference",
		"cat",
		"--seed",
		"50",
		"--count",
		"2",
	];
	for arguments in [&["sums/it"][..], &stress] {
		project.run(arguments).exits(0);
		let run = project.run(&[arguments, &["--debug"]].concat()).exits(1).says("RE");
		run.says("src/bin/sums.rs:").says("attempt to add with overflow");
	}
}
