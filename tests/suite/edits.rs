//! The quick build, which spares the I/O block. It must give what the plain build would.

use crate::common::feed;
use crate::project::Project;
use std::fs;
use std::path::{Path, PathBuf};

/// A short block, with 25 blank lines of slack. Its function gives its own line.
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
	/// The file `builds` gets each compiler's arguments, and `cfg!(quick)` tells the builds apart.
	fn new(name: &'static str) -> Edited {
		let mut project = Project::with(&[]);
		let mark = "case $* in *incremental=*) set -- --cfg quick \"$@\" ;; esac";
		project.wrap("rustc", &format!("[ \"$1\" = -vV ] || echo \"$*\" >>builds; {mark}"));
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
	for (literal, text) in [("\"a\n\nb\"", "a\n\nb"), ("r#\"a\"\n\n\"b\"#", "a\"\n\n\"b")] {
		let block = block(&format!("\tpub const TEXT: &str = {literal};\n"));
		edited.write(&format!("fn main() {{ print!(\"{{}}\", fast_io::TEXT) }}\n{block}"), text);
		edited.project.run(&[]).exits(0);
	}
}

#[test]
fn a_comment_in_the_block_that_a_judge_refuses_is_a_compile_error() {
	let edited = Edited::new("comments");
	edited.write("", "");
	let source = format!("fn main() {{}}\n{}", block("@\n"));
	let (above, below) = source.split_once('@').unwrap();
	for comment in [&b"\t/// Its function is gone."[..], b"\t// \xc7\xd1\xb1\xdb"] {
		let source = [above.as_bytes(), comment, below.as_bytes()].concat();
		edited.project.write("src/bin/comments.rs", source);
		edited.project.run(&[]).exits(1).says("CE comments");
	}
}

#[test]
fn the_plain_build_decides_a_close_case_and_the_remaining_ones() {
	let edited = Edited::new("close");
	let main = "fn deep(left: u32) -> u8 {
		let frame = std::hint::black_box([0; 1000]);
		if left == 0 { 0 } else { deep(left - 1) + std::hint::black_box(frame)[0] }
	}
	fn main() {
		match std::io::read_to_string(std::io::stdin()).unwrap().as_str() {
			\"time\" => std::thread::sleep(std::time::Duration::from_millis(800)),
			\"memory\" => drop(std::hint::black_box(vec![1u8; 24 << 20])),
			\"more\" => drop(std::hint::black_box(vec![1u8; if cfg!(quick) { 24 } else { 44 } << 20])),
			\"stack\" => drop(deep(3000)),
			\"signal\" if cfg!(quick) => std::process::abort(),
			_ => {}
		}
		print!(\"{}\", if cfg!(quick) { \"quick\" } else { \"plain\" });
		eprint!(\"{}\", std::env::current_exe().unwrap().display());
	}";
	edited.write(&format!("{main}\n{}", block("")), "quick");
	edited.project.case("close/later", "", "plain");
	let limits = ["--time-limit", "3", "--memory-limit", "40"];
	for (need, verdict) in
		[("time", "AC"), ("memory", "AC"), ("more", "MLE"), ("stack", "AC"), ("signal", "AC")]
	{
		edited.project.case("close/just", need, "plain");
		let run = edited.project.run(&limits).says("AC close/it").says("AC close/later");
		let run = run.says(&format!("{verdict} close/just")).omits("note close/");
		assert_eq!(run.stdout.matches("MB\n").count(), 3, "{run:?}");
		// A plain build that is at hand is taken from the start.
		let run = edited.project.run(&["close/later"]).exits(0);
		fs::remove_file(run.stdout.lines().nth(2).unwrap().trim()).unwrap();
	}
}

#[test]
fn an_edit_adds_less_than_a_megabyte_to_the_cache() {
	let edited = Edited::new("small");
	let size = "std::fs::metadata(std::env::current_exe().unwrap()).unwrap().len()";
	edited.write(
		&format!("fn main() {{ print!(\"{{}}\", {size} < 800_000) }}\n{}", block("")),
		"true",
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
fn stress_and_the_benchmark_share_the_plain_build() {
	let edited = Edited::new("modes");
	edited.write_printing(1);
	let stress =
		["--stress", "modes", "--generator", "echo", "--reference", "echo 1", "--count", "1"];
	edited.project.run(&stress).exits(0);
	// A differing rival ends it early.
	let bench = ["--bench", "modes", "--generator", "echo", "--reference", "echo 2"];
	edited.project.run(&bench).exits(1).says("WA on seed 1");
	assert_eq!(edited.builds(), [false]);
}
