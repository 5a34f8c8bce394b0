//! What a user kept with each format version works after `--sync`.

use crate::common::{first_half, macros};
use crate::project::Project;

const OLD_BLOCK: &str = include_str!("fixtures/released/block.txt");

/// The solution with the macros below its header, which is one line.
fn with_macros(solution: &str, macros: &str) -> String {
	let (header, code) = solution.split_once('\n').unwrap();
	format!("{header}\n{macros}\n{code}")
}

/// `--sync` has put the macros below the header, and has changed nothing else above the block.
#[track_caller]
fn assert_kept(project: &Project, file: &str, solution: &str) {
	assert!(project.read(file).starts_with(&with_macros(solution, macros())));
}

#[test]
#[ignore = "builds a whole I/O block"]
fn a_version_1_solution_with_its_cases_and_module() {
	let project = Project::with(&["template"]);
	let solution = include_str!("fixtures/released/1/solution.txt");
	project.write("src/bin/released_bill.rs", [solution, OLD_BLOCK].concat());
	project.case("released_bill/example", "김 3\r\n1 +20 300\r\n", "\u{feff}김 pays 321\r\n");
	project.case(
		"released_bill/long",
		format!("kim 100\n{}", "1000 ".repeat(100)),
		"kim pays 100000",
	);
	project.run(&["--sync"]).exits(0);
	assert_kept(&project, "src/bin/released_bill.rs", solution);
	project.run(&["released_bill"]).exits(0).says("2 passed, 0 failed");
	project.run(&["--stress", "released_bill", "--count", "50"]).exits(0).says("50 inputs agree");
	project.run(&["--gen", "released_bill", "max_random"]).exits(0).says("kim 100");
	project.run_with_input(&["--import", "released_bill"], "[7]").exits(0).says("kim pays 7");
}

#[test]
#[ignore = "builds a whole I/O block"]
fn a_version_2_solution_with_its_nested_cases_and_options() {
	let project = Project::with(&["template"]);
	let solution = include_str!("fixtures/released/2/solution.txt");
	project.write("src/bin/shop.rs", [solution, OLD_BLOCK].concat());
	project.write("tests/cases/shop/secret/1.in", "My shop\n* tea -5 2 0.5 3 AB\n");
	project
		.write("tests/cases/shop/secret/1.ans", "My shop * tea -5 $ 0.5001 $ 3\n65 66 a b 1 2\n");
	project.write("tests/cases/shop/options", "# Prices\n--tolerance '1e-3'\n--time-limit 20\n");
	project.run(&["--sync"]).exits(0).says("Updated src/bin/shop.rs");
	assert_kept(&project, "src/bin/shop.rs", solution);
	project.run(&["shop"]).exits(0).says("1 passed, 0 failed");
}

#[test]
#[ignore = "builds a whole I/O block"]
fn a_version_3_solution_with_comments_and_cpp_in_its_options() {
	let project = Project::with(&["template"]);
	let solution = include_str!("fixtures/released/3/solution.txt");
	project.write("src/bin/maze.rs", [solution, OLD_BLOCK].concat());
	project.case("maze/1", "2 go 7 8\n#.\n.#\n", "go 7-8 true\n#.\n.#\n");
	let mut options = "--time-limit 20 # Slow\n".to_string();
	if crate::common::installed("c++") {
		project.write(
			"tests/cases/maze/check.cpp",
			"int main(int count, char **) { return count != 4; }",
		);
		options += "--checker check.cpp # Mine\n";
	}
	project.write("tests/cases/maze/options", options);
	project.run(&["--sync"]).exits(0).says("Updated src/bin/maze.rs");
	assert_kept(&project, "src/bin/maze.rs", solution);
	project.run(&["maze"]).exits(0).says("1 passed, 0 failed").omits("note");
}

#[cfg(unix)]
#[test]
#[ignore = "builds a whole I/O block"]
fn a_version_4_solution_with_bare_python_helpers_in_its_options() {
	let mut project = Project::with(&["template"]);
	let solution = include_str!("fixtures/released/4/solution.txt");
	project.write("src/bin/twice.rs", [solution, OLD_BLOCK].concat());
	project.case("twice/1", "4\n", "twice\n8\n");
	// These files are shell, so that no Python is needed.
	project.script("bin/python3", "exec sh \"$@\"");
	project.put_bin_on_the_path();
	project.write("tests/cases/twice/gen.py", "echo $(($1 + $2))");
	project.write("tests/cases/twice/brute.py", "read n; echo twice; echo $((2 * n))");
	project.write("tests/cases/twice/check.py", "cmp -s \"$2\" \"$3\"");
	let options = "--generator gen.py 5\n--reference brute.py # Slow\n--checker check.py\n";
	project.write("tests/cases/twice/options", options);
	project.run(&["--sync"]).exits(0).says("Updated src/bin/twice.rs");
	assert_kept(&project, "src/bin/twice.rs", solution);
	project.run(&["twice"]).exits(0).says("1 passed, 0 failed").omits("note");
	project
		.run(&["--stress", "twice", "--seed", "1", "--count", "5"])
		.exits(0)
		.says("5 inputs agree");
}

#[test]
#[ignore = "builds a whole I/O block three times"]
fn a_version_5_solution_with_modules_in_other_files() {
	let project = Project::with(&["template"]);
	let solution = include_str!("fixtures/released/5/solution.txt");
	project.write("src/bin/sevens.rs", [solution, OLD_BLOCK].concat());
	project.write("src/lib/tally.rs", include_str!("fixtures/released/5/tally.txt"));
	let report = include_str!("fixtures/released/5/report.txt");
	project.write("src/lib/report.rs", report);
	project.case("sevens/1", "7 1 7\n", "sevens: 2\ndone\n");
	project.run(&["--sync"]).exits(0).says("Updated src/bin/sevens.rs");
	assert_kept(&project, "src/bin/sevens.rs", solution);
	project.run(&["sevens"]).exits(0).says("1 passed, 0 failed");
	project.write("src/bin/packed.rs", project.run(&["--pack", "sevens"]).exits(0).stdout);
	project.case("packed/1", "7\n", "sevens: 1\ndone\n");
	project.run(&["packed"]).exits(0);

	// The macros are now above it, so a module needs no import.
	project.write("src/lib/report.rs", report.replace("use crate::println;", ""));
	project.run(&["sevens"]).exits(0).says("1 passed, 0 failed");
}

#[test]
#[ignore = "builds a whole I/O block twice"]
fn version_6_solutions_with_their_macros_and_in_and_out_folders() {
	let project = Project::with(&["template"]);
	let solution = include_str!("fixtures/released/6/solution.txt");
	let old_macros = include_str!("fixtures/released/6/macros.txt");
	let (marker, block) = OLD_BLOCK.split_once('\n').unwrap();
	// A new problem had them at the top, and a shipped or synced file below the marker.
	for (name, text) in [
		("top", with_macros(solution, old_macros) + OLD_BLOCK),
		("below", format!("{solution}{marker}\n{old_macros}{block}")),
	] {
		project.write(&format!("src/bin/{name}.rs"), text);
		for (input, answer) in [("in/a.in", "out/a.out"), ("in/b.txt", "out/b.txt")] {
			project.write(&format!("tests/cases/{name}/{input}"), "2 3 4\n");
			project.write(&format!("tests/cases/{name}/{answer}"), "sum: 7\ndone\n");
		}
	}
	project.run(&["--sync"]).exits(0);
	assert_kept(&project, "src/bin/top.rs", solution);
	assert!(project.read("src/bin/top.rs") == project.read("src/bin/below.rs"));
	project.run(&["top", "below"]).exits(0).says("4 passed, 0 failed").omits("note");
}

#[test]
#[ignore = "builds a whole I/O block and a half"]
fn version_7_solutions_on_either_block_with_namesakes_in_in_and_out() {
	let project = Project::with(&["template"]);
	let solution = include_str!("fixtures/released/7/solution.txt");
	let half = include_str!("fixtures/released/7/half.txt");
	let old_macros = include_str!("fixtures/released/7/macros.txt");
	project.write("src/bin/whole.rs", with_macros(solution, old_macros) + OLD_BLOCK);
	// The half has a marker line of its own.
	project.write("src/bin/half.rs", [half, OLD_BLOCK.split_once('\n').unwrap().1].concat());
	for (problem, answer) in [("whole", "sum: 7\n"), ("half", "7\n")] {
		for name in ["01", "a.1", "b.in"] {
			project.write(&format!("tests/cases/{problem}/in/{name}"), "2 3 4\n");
			project.write(&format!("tests/cases/{problem}/out/{name}"), answer);
		}
	}
	project.run(&["--sync"]).exits(0);
	assert_kept(&project, "src/bin/whole.rs", solution);
	assert!(project.read("src/bin/half.rs") == half.to_string() + &first_half());
	project.run(&["whole", "half"]).exits(0).says("6 passed, 0 failed").omits("note");
}

#[test]
#[ignore = "builds a whole I/O block"]
fn a_module_may_import_all_of_its_parent_but_not_another_println() {
	let project = Project::with(&["template"]);
	let solution = |import: &str| {
		format!(
			"mod inner {{ use {import}::*; pub fn show() {{ println!(\"{{}}\", cmp::max(6, 7)) }} }}
			use std::cmp;
			fn main() {{ inner::show() }}\n{}",
			OLD_BLOCK
		)
	};
	project.write("src/bin/parent.rs", solution("super"));
	project.write("src/bin/other.rs", solution("std"));
	project.case("parent/1", "", "7\n");
	let run = project.run(&["--sync"]).exits(1).says("Updated src/bin/parent.rs");
	run.says("src/bin/other.rs would not compile").says("`println` is ambiguous");
	assert_eq!(project.read("src/bin/other.rs"), solution("std"));
	project.run(&["parent"]).exits(0);

	// The changelog's cure.
	project.write("src/bin/other.rs", solution("std").replace("std::*", "std::cmp"));
	project.run(&["--sync"]).exits(0).says("Updated src/bin/other.rs");
}

#[test]
#[ignore = "builds a whole I/O block"]
fn a_solution_keeps_a_println_of_its_own() {
	let project = Project::with(&["template"]);
	let solution = "macro_rules! println { ($value:expr) => { std::println!(\"<{}>\", $value) }; }
		fn main() { println!(7) }\n";
	project.write("src/bin/own.rs", [solution, OLD_BLOCK].concat());
	project.case("own/1", "", "<7>\n");
	project.run(&["--sync"]).exits(0).says("Updated src/bin/own.rs");
	project.run(&["own"]).exits(0).omits("warning");
}
