//! What a user kept with each format version works after `--sync`.

use crate::common::macros;
use crate::project::Project;

#[test]
#[ignore = "builds a whole I/O block"]
fn a_version_1_solution_with_its_cases_and_module() {
	let project = Project::with(&["template"]);
	let solution = include_str!("fixtures/released/1/solution.txt");
	project.write(
		"src/bin/released_bill.rs",
		[solution, include_str!("fixtures/released/block.txt")].concat(),
	);
	project.case("released_bill/example", "김 3\r\n1 +20 300\r\n", "\u{feff}김 pays 321\r\n");
	project.case(
		"released_bill/long",
		format!("kim 100\n{}", "1000 ".repeat(100)),
		"kim pays 100000",
	);
	project.run(&["--sync"]).exits(0);
	assert!(project.read("src/bin/released_bill.rs").starts_with(solution));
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
	let block = include_str!("fixtures/released/block.txt");
	project.write("src/bin/shop.rs", [solution, block].concat());
	project.write("tests/cases/shop/secret/1.in", "My shop\n* tea -5 2 0.5 3 AB\n");
	project
		.write("tests/cases/shop/secret/1.ans", "My shop * tea -5 $ 0.5001 $ 3\n65 66 a b 1 2\n");
	project.write("tests/cases/shop/options", "# Prices\n--tolerance '1e-3'\n--time-limit 20\n");
	project.run(&["--sync"]).exits(0).says("Updated src/bin/shop.rs");
	assert!(project.read("src/bin/shop.rs").starts_with(solution));
	project.run(&["shop"]).exits(0).says("1 passed, 0 failed");
}

#[test]
#[ignore = "builds a whole I/O block"]
fn a_version_3_solution_with_comments_and_cpp_in_its_options() {
	let project = Project::with(&["template"]);
	let solution = include_str!("fixtures/released/3/solution.txt");
	project
		.write("src/bin/maze.rs", [solution, include_str!("fixtures/released/block.txt")].concat());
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
	assert!(project.read("src/bin/maze.rs").starts_with(solution));
	project.run(&["maze"]).exits(0).says("1 passed, 0 failed").omits("note");
}

#[cfg(unix)]
#[test]
#[ignore = "builds a whole I/O block"]
fn a_version_4_solution_with_bare_python_helpers_in_its_options() {
	let mut project = Project::with(&["template"]);
	let solution = include_str!("fixtures/released/4/solution.txt");
	project.write(
		"src/bin/twice.rs",
		[solution, include_str!("fixtures/released/block.txt")].concat(),
	);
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
	assert!(project.read("src/bin/twice.rs").starts_with(solution));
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
	project.write(
		"src/bin/sevens.rs",
		[solution, include_str!("fixtures/released/block.txt")].concat(),
	);
	project.write("src/lib/tally.rs", include_str!("fixtures/released/5/tally.txt"));
	let report = include_str!("fixtures/released/5/report.txt");
	project.write("src/lib/report.rs", report);
	project.case("sevens/1", "7 1 7\n", "sevens: 2\ndone\n");
	project.run(&["--sync"]).exits(0).says("Updated src/bin/sevens.rs");
	let synced = project.read("src/bin/sevens.rs");
	assert!(synced.starts_with(solution));
	project.run(&["sevens"]).exits(0).says("1 passed, 0 failed");
	project.write("src/bin/packed.rs", project.run(&["--pack", "sevens"]).exits(0).stdout);
	project.case("packed/1", "7\n", "sevens: 1\ndone\n");
	project.run(&["packed"]).exits(0);

	// Once the macros are above it, as the changelog says, a module needs no import.
	project.write("src/bin/sevens.rs", [macros(), &synced.replace(macros(), "")].concat());
	project.write("src/lib/report.rs", report.replace("use crate::println;", ""));
	project.run(&["--sync"]).exits(0).omits("Updated src/bin/sevens.rs");
	project.run(&["sevens"]).exits(0).says("1 passed, 0 failed");
}

#[test]
#[ignore = "builds a whole I/O block"]
fn a_solution_keeps_a_println_of_its_own() {
	let project = Project::with(&["template"]);
	let solution = "macro_rules! println { ($value:expr) => { std::println!(\"<{}>\", $value) }; }
		fn main() { println!(7) }\n";
	project
		.write("src/bin/own.rs", [solution, include_str!("fixtures/released/block.txt")].concat());
	project.case("own/1", "", "<7>\n");
	project.run(&["--sync"]).exits(0).says("Updated src/bin/own.rs");
	project.run(&["own"]).exits(0).omits("warning");
}
