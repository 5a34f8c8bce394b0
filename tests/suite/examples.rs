//! The code that the docs and the template's header show, compiled on the block and run.

use crate::common::{feed, with_block, TEMPLATE};
use crate::project::Project;

/// Some 400 bytes of stack a level, without optimisation.
const DEEP: &str = "fn depth(left: u32) -> u32 {
	let frame = std::hint::black_box([1; 20]);
	if left == 0 { 0 } else { depth(left - 1) + std::hint::black_box(frame)[0] }
}
fn solve(input: &mut Input, output: &mut Output) -> Result<()> { output.line(depth(input.read()?)) }";

pub fn snippets<'a>(text: &'a str, language: &str) -> Vec<&'a str> {
	let fenced = text.split("```").skip(1).step_by(2);
	fenced.filter_map(|code| code.strip_prefix(language)).collect()
}

/// One input and its output for each snippet, in order.
fn assert_runs(snippets: &[&str], runs: &[(&str, &str)]) {
	assert_eq!(snippets.len(), runs.len());
	let mut source = format!("use fast_io::{{Input, Output, Result}};\n{DEEP}\n");
	source += "fn main() { match std::env::args().nth(1).unwrap().as_str() {\n";
	for (index, code) in snippets.iter().enumerate() {
		source += &match code.contains("fast_io::run") {
			true => format!("\"{index}\" => {{ {code} }}\n"),
			false => format!("\"{index}\" => fast_io::run(|input, output| {{ {code} Ok(()) }}),\n"),
		};
	}
	source += "_ => panic!() } }";
	let project = Project::with(&[]);
	project.write("shown.rs", with_block(&source));
	project.rustc(&["--edition", "2021", "shown.rs"]).exits(0);
	for (index, (input, expected)) in runs.iter().enumerate() {
		// Some judges cap address space so. Not every system can.
		let run = feed(project.capped("shown", 262_144).arg(index.to_string()), input).exits(0);
		assert_eq!(run.stdout, *expected, "{}", snippets[index]);
		if snippets[index].contains("stack_size") && cfg!(target_os = "linux") {
			// There is no room for the thread, so `spawn` fails, as where threads are forbidden.
			let mut cramped = project.capped("shown", 50_000);
			assert_eq!(feed(cramped.arg(index.to_string()), "9").exits(0).stdout, "9\n");
		}
	}
}

#[test]
fn the_io_page() {
	assert_runs(
		&snippets(include_str!("../../docs/io.md"), "rust"),
		&[
			("2\n2 5 -7\n1 4\n", "-2\n4\n"),
			("2 3\n...\n.#.\n", "#..\n.#.\n"),
			("2 2\n1 -2\n3 4\n", "1 -2\n3 4\n"),
			("a풍c", "c풍a\na\n풍\nc\n"),
			("3\n2 7 8\n0\n1 9\n", "7 8 |  | 9\n"),
			("add 5\nshow\nadd -7\nshow\n", "total: 5\ntotal: -2\n"),
			("3 2\n1 2\n3 1\n", "1 2\n3 1\n"),
			("4,-7", "-7,4\n"),
			("0190", "9809\n"),
			("1.2.3.4 5.6.7.8", "1.2.3.4\nand 5.6.7.8\n1.2.3.4 5.6.7.8\n"),
			("1 2 3 4", "1 2\n3 4\n"),
			("7 9999999 7", "2\n"),
			("<\n", "? 50\n! true\n"),
			("100000", "100000\n"),
		],
	);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "builds a whole I/O block, and waits out a time limit"]
fn the_command_for_a_dialogue() {
	let section = include_str!("../../docs/io.md").split_once("### An interactive").unwrap().1;
	let (solve, command) = (snippets(section, "rust")[0], snippets(section, "sh")[0]);
	let project = Project::with(&[]);
	let talk = |source: &str, reply: &str| {
		project.write("src/bin/mine.rs", source);
		let verdict = "read guess; [ \"$guess\" = '! true' ]";
		project.script("judge", &format!("read question; echo '{reply}'; {verdict}"));
		let mut bash = std::process::Command::new("bash");
		feed(bash.args(["-c", command]).current_dir(&project.root), "").exits(0).stdout
	};
	let source =
		with_block(&format!("fn main() {{ fast_io::run(|input, output| {{ {solve} Ok(()) }}) }}"));
	assert_eq!(talk(&source, "<"), "judge: 0, solution: 0\n");
	assert_eq!(talk(&source, ">"), "judge: 1, solution: 0\n");
	assert!(talk("fn main() { loop { std::thread::park() } }", "<").ends_with("solution: 124\n"));
}

#[test]
fn the_readme() {
	let runs = [("2\n#.\n..\n", "..\n#.\n"), ("3", "1\n2\n3\n")];
	assert_runs(&snippets(include_str!("../../README.md"), "rust"), &runs);
}

#[test]
fn the_templates_header() {
	let header: Vec<&str> = TEMPLATE.lines().filter_map(|line| line.strip_prefix("//!")).collect();
	assert_runs(
		&snippets(&header.join("\n"), "text"),
		&[(
			"2 1\n30\n4 5\n#.\n.#\na풍\n-6\n7\nA title\nleft over\n",
			"Case #30 A title\na풍\n#.\n.#\n-6\n7\n0.500000\n",
		)],
	);
}
