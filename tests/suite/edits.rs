//! The build that spares the I/O block: it must give what a plain build would.

use crate::common::feed;
use crate::project::Project;
use std::fs;
use std::path::{Path, PathBuf};

/// A short block, with 50 lines of slack. Its function gives its own line.
fn block(extra: &str) -> String {
	let slack = "\t// A comment.\n\n".repeat(25);
	format!("// ==== I/O block\npub mod fast_io {{\n{slack}\tpub fn line() -> u32 {{ line!() }}\n{extra}}}\n")
}

/// The problem's name is the test's own, and so is its folder in the shared cache.
struct Edited {
	project: Project,
	name: &'static str,
}

impl Edited {
	/// The file `builds` gets each compiler's arguments.
	fn new(name: &'static str) -> Edited {
		let mut project = Project::with(&[]);
		project.wrap("rustc", "[ \"$1\" = -vV ] || echo \"$*\" >>builds");
		Edited { project, name }
	}

	/// No earlier run has built this text.
	fn write(&self, source: &str, answer: &str) {
		let source = format!("{source}// {:?}", std::time::SystemTime::now());
		self.project.write(&format!("src/bin/{}.rs", self.name), source);
		self.project.case(&format!("{}/it", self.name), "", answer);
		self.project.write("builds", "");
	}

	fn write_printing(&self, value: u32) {
		self.write(
			&format!("fn main() {{ print!(\"{value}\") }}\n{}", block("")),
			&value.to_string(),
		);
	}

	/// Whether each build since the last edit was incremental.
	fn builds(&self) -> Vec<bool> {
		self.project.read("builds").lines().map(|line| line.contains("incremental=")).collect()
	}

	fn kept_folder(&self) -> PathBuf {
		let builds = self.project.read("builds");
		builds.split_once("incremental=").unwrap().1.split_once("/state").unwrap().0.into()
	}
}

#[test]
fn the_block_stays_on_its_lines_and_the_users_lines_keep_their_numbers() {
	let edited = Edited::new("lines");
	let mut folders = Vec::new();
	for above in [0, 7] {
		let main = "fn main() { println!(\"{} {} {}\", line!(), fast_io::line(), below()) }";
		let source =
			format!("{}{main}\n{}fn below() -> u32 {{ line!() }}\n", "\n".repeat(above), block(""));
		edited.write(&source, &format!("{} 51 {}", above + 1, above + 56));
		edited.project.run(&[]).exits(0);
		assert_eq!(edited.builds(), [true]);
		folders.push(edited.kept_folder());
	}
	assert_eq!(folders[0], folders[1]);

	edited.write(&format!("{}fn main() {{ panic!() }}\n", block("")), "");
	edited.project.run(&[]).exits(1).says("panicked at src/bin/lines.rs:55:13");
	edited.write(&format!("{}fn main() {{ oops }}\n", block("")), "");
	edited.project.run(&[]).exits(1).says("CE lines").says("--> src/bin/lines.rs:55:13");
}

#[test]
fn a_string_of_several_lines_in_the_block_keeps_them() {
	let edited = Edited::new("strings");
	let text = "\tpub const TEXT: &str = \"a\n\n// b\n\";\n";
	edited.write(
		&format!("fn main() {{ print!(\"{{}}\", fast_io::TEXT) }}\n{}", block(text)),
		"a\n\n// b",
	);
	edited.project.run(&[]).exits(0);
}

fn damage(folder: &Path) {
	for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
		if path.is_dir() {
			damage(&path);
		} else if path.extension().is_some_and(|suffix| suffix == "o" || suffix == "bc") {
			fs::write(path, "damaged").unwrap();
		}
	}
}

#[test]
#[ignore = "takes four builds"]
fn a_damaged_cache_starts_afresh_and_an_unused_one_is_dropped_with_the_binaries() {
	let edited = Edited::new("damaged");
	edited.write_printing(1);
	edited.project.run(&[]).exits(0);
	let kept = edited.kept_folder();
	assert!(kept.join("used").is_file() && kept.parent().unwrap().ends_with("judge"));
	damage(&kept.join("state"));
	for value in [1, 2] {
		edited.write_printing(value);
		edited.project.run(&[]).exits(0).omits("error");
	}
	assert_eq!(edited.builds(), [true]);
}

#[test]
#[ignore = "takes three builds"]
fn a_second_run_at_once_builds_the_plain_way_but_a_dead_one_holds_up_nothing() {
	let edited = Edited::new("locked");
	edited.write_printing(1);
	edited.project.run(&[]).exits(0);
	let lock = edited.kept_folder().join("lock");
	let dead = feed(std::process::Command::new("sh").args(["-c", "printf $$"]), "").stdout;
	for (owner, incremental) in [(dead, true), (std::process::id().to_string(), false)] {
		fs::create_dir_all(&lock).unwrap();
		fs::write(lock.join(owner), "").unwrap();
		edited.write_printing(2);
		let run = edited.project.run(&[]);
		let _ = fs::remove_dir_all(&lock);
		run.exits(0);
		assert_eq!(edited.builds(), [incremental]);
	}
}

#[test]
fn stress_shares_the_build_and_the_benchmark_builds_as_a_judge_does() {
	let edited = Edited::new("modes");
	edited.write_printing(1);
	edited.project.run(&[]).exits(0);
	let stress =
		["--stress", "modes", "--generator", "echo", "--reference", "echo 1", "--count", "1"];
	edited.project.run(&stress).exits(0);
	assert_eq!(edited.builds(), [true]);
	// A differing rival ends it early.
	edited
		.project
		.run(&["--bench", "modes", "--generator", "echo", "--reference", "echo 2"])
		.exits(1);
	assert_eq!(edited.builds(), [true, false]);
}
