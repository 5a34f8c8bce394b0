//! Helpers in C++, and the rivals. Only some of this needs a compiler.

use crate::common::{answer, feed, feed_file, installed, Run, ROOT};
use crate::project::Project;
use std::process::Command;

/// Without std's headers, which are slow to compile.
const STDIO: &str = "extern \"C\" int printf(const char *, ...), scanf(const char *, ...);\n";

fn project() -> Project {
	let project = Project::with_sums();
	project.case("sums/it", "60\n", "60\n");
	project
}

#[test]
fn a_generator_takes_arguments_and_a_reference_may_have_spaces_in_its_path() {
	if !installed("c++") {
		return;
	}
	let mut project = project();
	project.set("FLAW", "adds one");
	let generator = "int main(int, char **words) { printf(\"%s %s\\n\", words[1], words[2]); }";
	let brute = "int main() { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\\n\", a + b); }";
	project.write("my files/gen.cpp", [STDIO, generator].concat());
	project.write("my files/a b/the brute.cc", [STDIO, brute].concat());
	let helpers = ["--generator", "gen.cpp 50", "--reference", "a b/the brute.cc"];
	project
		.run(&[&["--stress", "sums", "--seed", "7"], &helpers[..], &["--count", "1"]].concat())
		.exits(1);
	assert_eq!(project.read("tests/cases/sums/stress_1.in"), "50 7\n");
	assert_eq!(project.read("tests/cases/sums/stress_1.out"), "57\n");
}

#[test]
fn only_a_change_to_the_file_or_its_headers_rebuilds_it() {
	if !installed("c++") {
		return;
	}
	let mut project = project();
	let log = project.path("built");
	let compiler =
		format!("case $* in *--version) ;; *) echo >>'{}';; esac; exec c++ \"$@\"", log.display());
	project.script("bin/logged", &compiler);
	project.put_bin_on_the_path();
	project.set("CXX", "logged -w");
	let source = format!("#include \"../my rule.h\"\nint main() {{ return RULE; }} // {log:?}");
	project.write("tests/cases/sums/tools/check.cpp", &source);
	project.write("tests/cases/sums/options", "--checker tools/check.cpp # Mine");
	let header = "tests/cases/sums/my rule.h";
	for (file, text, status, builds) in [
		(header, "#define RULE 3", 3, 1),
		("tests/cases/sums/unrelated.h", "", 3, 1),
		(header, "#define RULE 4", 4, 2),
		("tests/cases/sums/tools/check.cpp", &source.replace("RULE;", "RULE + 1;"), 5, 3),
	] {
		project.write(file, text);
		// A file that is as new as its build may have been edited during it.
		for file in [header, "tests/cases/sums/tools/check.cpp"] {
			project.set_date(file, std::time::UNIX_EPOCH);
		}
		project.run(&[]).exits(1).says(&format!("exit status {status}")).omits("not run: tools");
		assert_eq!(project.read("built").len(), builds, "{file}");
	}
	std::fs::remove_file(project.path(header)).unwrap();
	project.run(&[]).exits(1).says("`tools/check.cpp` does not compile").says("my rule.h");
}

#[test]
fn a_missing_compiler_is_the_helpers_failure() {
	let mut project = project();
	project.set("CXX", "no-such-compiler");
	project.write("my files/check.cpp", "int main() {}");
	let run = project.run(&["--checker", "check.cpp"]).exits(1).says("FAIL sums");
	run.says("the checker `check.cpp`").says("no-such-compiler").says("name one in CXX");
	project.run(&["--checker", "absent.cc"]).exits(1).says("`absent.cc` is missing");
}

#[test]
fn other_text_stays_a_command_and_rust_takes_arguments_too() {
	let project = project();
	let words =
		"fn main() { std::env::args().skip(1).for_each(|word| println!(\"{}\", word.len())) }";
	project.write("my files/my gen.rs", words);
	project.write("my files/three.cpp", "3\n");
	project.write("my files/three.rs", "3\n");
	for (generator, reference) in
		[("my gen.rs ab", "cat three.cpp"), ("'my gen.rs' ' ' c", "cat three.rs")]
	{
		let helpers = ["--generator", generator, "--reference", reference];
		project
			.run(&[&["--stress", "sums", "--seed", "1", "--count", "2"], &helpers[..]].concat())
			.exits(0);
	}
}

#[test]
#[ignore = "generates every large shape"]
fn the_rivals_build_cleanly_and_answer_every_shape_from_a_file_and_a_pipe() {
	if !cfg!(target_arch = "x86_64") || !installed("c++") {
		return;
	}
	for problem in ["balloons", "buildings", "template"] {
		let project = Project::with(&[problem]);
		let (rival, file) = (project.path("rival"), project.path("large.in"));
		let mut compiler = Command::new("c++");
		compiler.args(["-O2", "-std=c++17", "-Wall", "-Wextra", "-Werror", "-o"]).arg(&rival);
		feed(compiler.arg(format!("{ROOT}/tests/rivals/{problem}.cpp")), "").exits(0);
		for shape in project.run(&["--gen", problem]).exits(0).stdout.lines() {
			let input = project.run(&["--gen", problem, shape]).exits(0).stdout;
			project.write("large.in", &input);
			let expected = answer(problem, &input);
			let mapped = feed_file(&mut Command::new(&rival), &file);
			for run in [mapped, feed(&mut Command::new(&rival), &input)] {
				assert!(run.exits(0).stdout.trim_end() == expected, "{problem} {shape}");
			}
		}
	}
}

/// Runs a C++ reference that prints ANSWER beside a solution that prints 60.
fn stress_against(project: &Project, setup: &str, reference: &str) -> Run {
	let helpers = ["--generator", "echo 60; :", "--reference", reference, "--count", "1"];
	feed(&mut project.command_after(setup, &[&["--stress", "sums"], &helpers[..]].concat()), "")
}

fn printing(prelude: &str) -> String {
	format!("{STDIO}{prelude}\nint main() {{ printf(\"%d\\n\", ANSWER); }}")
}

#[test]
fn it_is_built_as_on_a_judge_unless_cxx_says_otherwise() {
	if !installed("c++") {
		return;
	}
	let project = project();
	let judge = "#if defined ONLINE_JUDGE && __cplusplus == 201703\n#include <cstdlib>\n\
		#define ANSWER (int)std::abs((__int128)-60)\n#else\n#define ANSWER (int)__cplusplus\n#endif";
	project.write("my files/brute.cpp", printing(judge));
	stress_against(&project, "unset CXX", "brute.cpp").exits(0);
	// `env` stands for a launcher such as ccache.
	let run = stress_against(&project, "export CXX='env c++ -std=c++20'", "brute.cpp");
	run.exits(1).says("expected \"202002\"");
}

#[test]
#[ignore = "takes seven C++ builds"]
fn paths_are_the_callers_and_system_headers_count() {
	if !installed("c++") {
		return;
	}
	let project = project();
	let source = printing("#include \"beside.h\"\n#include <far.h>\n#define ANSWER BESIDE + FAR");
	project.write("my files/sub/brute.cpp", &source);
	project.write("my files/sub/beside.h", "#define BESIDE 50");
	for setup in
		["export CPATH=lib", "export CPLUS_INCLUDE_PATH=lib", "export CXX='c++ -isystem lib'"]
	{
		project.write("my files/lib/far.h", "#define FAR 10");
		stress_against(&project, setup, "sub/brute.cpp").exits(0);
		project.write("my files/lib/far.h", "#define FAR 11");
		stress_against(&project, setup, "sub/brute.cpp").exits(1).says("expected \"61\"");
	}

	project.write("real/deep/.keep", "");
	project.write("real/brute.cpp", printing("#define ANSWER 60"));
	project.write("my files/brute.cpp", printing("#define ANSWER 0"));
	std::os::unix::fs::symlink("../real/deep", project.path("my files/link")).unwrap();
	stress_against(&project, "cd link", "../brute.cpp").exits(0);
}
