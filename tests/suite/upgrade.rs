//! What a user kept with format version 1 works after one `--sync`.

use crate::project::Project;

#[test]
fn a_released_solution_with_its_cases_and_module() {
	let project = Project::with(&["template"]);
	let solution = include_str!("fixtures/released/solution.txt");
	project
		.write("src/bin/bill.rs", [solution, include_str!("fixtures/released/block.txt")].concat());
	project.case("bill/example", "김 3\r\n1 +20 300\r\n", "\u{feff}김 pays 321\r\n");
	project.case("bill/long", format!("kim 100\n{}", "1000 ".repeat(100)), "kim pays 100000");
	project.write("tests/tools/problems/bill.rs", include_str!("fixtures/released/module.txt"));
	let list = project.read("tests/tools/problems.rs");
	project.write(
		"tests/tools/problems.rs",
		list.replacen("register! {\n", "register! {\n\tbill,\n", 1),
	);
	project.run(&["bill"]).exits(1).says("--sync").says("2 passed, 1 failed");

	project.run(&["--sync"]).exits(0);
	assert!(project.read("src/bin/bill.rs").starts_with(solution));
	project.run(&["bill"]).exits(0).says("2 passed, 0 failed");
	project.run(&["--stress", "bill", "--count", "50"]).exits(0).says("50 inputs agree");
	project.run(&["--gen", "bill", "max_random"]).exits(0).says("kim 100");
	project.run(&["--bench", "bill"]).exits(0).says("Target missed").says("Target met");
	project.run_with_input(&["--import", "bill"], "[7]").exits(0).says("kim pays 7");
}
