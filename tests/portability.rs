//! Each shipped file can be pasted as it stands. `.ci/run` adds the oldest compiler.
#![allow(clippy::incompatible_msrv)]

mod common;

use common::project::Project;
use common::{feed, PROBLEMS};
use std::process::Command;

#[test]
fn files_are_small_and_share_one_block() {
	let project = Project::with(&PROBLEMS);
	let block = |problem: &str| {
		let source = project.read(&format!("src/bin/{problem}.rs"));
		assert!(source.len() <= 24_000, "{problem} has {} bytes", source.len());
		let (solution, block) = source.split_once("\n// ==== I/O block").unwrap();
		assert!(!solution.contains("unsafe"), "{problem} has unsafe code outside the block");
		block.to_string()
	};
	for problem in PROBLEMS {
		assert!(block(problem) == block("template"), "{problem}");
	}
}

#[test]
fn files_compile_alone_without_warnings_in_every_edition() {
	for problem in PROBLEMS {
		let project = Project::with(&[problem]);
		for edition in ["2015", "2018", "2021", "2024"] {
			let mut rustc = Command::new("rustc");
			rustc.current_dir(&project.root).arg(format!("src/bin/{problem}.rs"));
			feed(rustc.args(["-Dwarnings", "--emit=metadata", "--edition", edition]), "").exits(0);
		}
	}
}

#[test]
fn deleting_the_end_check_lets_leftovers_through() {
	let project = Project::with(&["template"]);
	project.case("template/sloppy", "1\n2 3\n4\n", "5\n");
	project.run(&["template/sloppy"]).exits(1).says("expected the end of the input");
	project.replace("src/bin/template.rs", "input.end()?;", "");
	assert_eq!(project.run(&["template/sloppy"]).exits(0).stderr, "");
}
