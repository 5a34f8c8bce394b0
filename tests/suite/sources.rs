//! `--sync`, the check behind it, and `--new`.

use crate::common::{feed, installed};
use crate::project::Project;
use std::process::Command;

const OWN: &str = "src/bin/own.rs";
const MARKER: &str = "// ==== I/O block";

const STALE: &str =
	"#[allow(dead_code)]\npub mod fast_io {\n\tconst OLD: (char, &str) = ('}', \"}\"); // }\n}\n";

fn block() -> &'static str {
	let template = include_str!("../../src/bin/template.rs");
	template.split_once(MARKER).unwrap().1.split_once('\n').unwrap().1
}

fn solution(block: &str) -> String {
	format!(
		"// 내 메모 \r\nfn main() {{ mine() }}\n{MARKER}\n// Mine too.\n{block}\nfn mine() {{\n}}"
	)
}

#[test]
fn drift_fails_until_sync_replaces_the_block_and_nothing_else() {
	let project = Project::with(&["template"]);
	project.write(OWN, solution(STALE));
	project.write("src/bin/unmarked.rs", "fn main() {}");
	project.case("own/it", "", "");
	project.run(&["own"]).exits(1).says("differs from the template's").says("1 passed, 1 failed");

	let run = project.run(&["--sync"]).exits(0).says("Updated src/bin/own.rs");
	assert!(project.read(OWN) == solution(block()));
	assert_eq!(project.read("src/bin/unmarked.rs"), "fn main() {}");
	let backups = run.stdout.trim_end().split("The old files are in ").nth(1).unwrap();
	assert!(!backups.contains("target") && !backups.contains("cache"), "{backups}");
	assert_eq!(project.read(&format!("{backups}/own.rs")), solution(STALE));
	project.run(&["own"]).exits(0);
	project.run(&["--sync"]).exits(0).says("already matches");
}

#[test]
fn layout_is_no_drift_but_a_changed_literal_is() {
	let project = Project::with(&["template"]);
	// A broken helper ends the run after the check, and before the build.
	let drifts = |text: String| {
		project.write(OWN, text);
		project
			.run(&["own", "--checker", "absent.rs"])
			.says("is missing")
			.stdout
			.contains("differs")
	};
	assert!(!drifts(solution(block()).replace('\t', "    ").replace('\n', "\r\n")));
	assert!(drifts(solution(&block().replacen("\"error: ", "\"error:", 1))));
	if installed("rustfmt") {
		project.write("rustfmt.toml", "");
		for edition in ["2021", "2024"] {
			project.write(OWN, solution(block()));
			feed(Command::new("rustfmt").args(["--edition", edition]).arg(project.path(OWN)), "")
				.exits(0);
			assert!(project.read(OWN).contains("\n    pub fn run("));
			assert!(!drifts(project.read(OWN)));
		}
	}
}

#[test]
fn sync_restores_the_exact_text_with_the_files_own_line_ends() {
	let project = Project::with(&["template"]);
	let exit = "\t\t\tstd::process::exit(1);\n";
	let moved_brace = block().replacen(&format!("{exit}\t\t}}\n"), &format!("\t\t}}\n{exit}"), 1);
	let renamed =
		["pub(crate) mod", "pub (super)  mod", "mod"].map(|start| STALE.replace("pub mod", start));
	assert_ne!(moved_brace, block());
	let one_line = STALE.replacen('\n', " ", 1);
	let mut restored = std::collections::BTreeMap::new();
	for (index, changed) in renamed.iter().chain([&moved_brace, &one_line]).enumerate() {
		for (kind, ending) in [("lf", "\n"), ("crlf", "\r\n")] {
			let file = format!("src/bin/{kind}_{index}.rs");
			project.write(&file, solution(changed).replace('\n', ending));
			restored.insert(file, solution(block()).replace('\n', ending));
		}
	}
	project.run(&["--sync"]).exits(0);
	restored.iter().for_each(|(file, text)| assert!(project.read(file) == *text, "{file}"));
	project.run(&["--sync"]).exits(0).says("already matches");
}

/// Each program that `--sync` writes with is made to interrupt it, as Ctrl-C would.
#[cfg(unix)]
#[test]
fn an_interrupted_sync_leaves_the_old_file_or_the_new() {
	for program in ["cp", "head", "tail", "mv"] {
		let mut project = Project::with(&["template"]);
		project.write(OWN, solution(STALE));
		project.script(&format!("bin/{program}"), "kill -TERM 0");
		project.put_bin_on_the_path();
		let mut command = project.command(&["--sync"]);
		std::os::unix::process::CommandExt::process_group(&mut command, 0);
		feed(&mut command, "").exits(143);
		assert_eq!(project.read(OWN), solution(STALE));
		assert_eq!(project.files_in("src/bin").len(), 2, "{program}");
	}
}

#[cfg(unix)]
#[test]
fn sync_writes_through_a_link() {
	let project = Project::with(&["template"]);
	project.write("my files/real.rs", solution(STALE));
	std::os::unix::fs::symlink("../../my files/real.rs", project.path(OWN)).unwrap();
	project.run(&["--sync"]).exits(0);
	assert!(
		project.path(OWN).is_symlink() && project.read("my files/real.rs") == solution(block())
	);
}

#[test]
fn a_bare_marker_gets_the_block() {
	let project = Project::with(&["template"]);
	let block = block();
	for ending in ["", "\r\n"] {
		project.write("src/bin/own.rs", format!("fn main() {{}}\n{MARKER}{ending}"));
		project.run(&["--sync"]).exits(0);
		let ending = if ending.is_empty() { "\n" } else { ending };
		let block = block.replace('\n', ending);
		assert!(
			project.read("src/bin/own.rs") == format!("fn main() {{}}\n{MARKER}{ending}{block}")
		);
	}
}

#[test]
fn sync_does_not_guess() {
	for (file, text, complaint) in [
		(OWN, format!("{MARKER}\n{}", solution(STALE)), "more than one"),
		(OWN, solution("mod fast_io {\n"), "braces do not close"),
		(OWN, solution("mod fast_io {\n} fn also_mine() {}"), "alone on line 6"),
		(OWN, format!("{STALE}{MARKER}\n"), "of line 2 below the marker"),
		(OWN, solution("#[cfg(all())] mod fast_io {}"), "first on its line"),
		("src/bin/template.rs", "fn main() {}".to_string(), "needs exactly one"),
	] {
		let project = Project::with(&["template"]);
		project.write(OWN, solution(STALE));
		project.write(file, text);
		let before = project.files_in("src/bin");
		project.run(&["--sync"]).exits(1).says(complaint);
		assert!(project.files_in("src/bin") == before);
		project.run(&["own"]).exits(1).says(complaint);
	}
}

#[test]
fn new_problems_take_contest_names_and_need_only_cases() {
	let project = Project::with(&["template"]);
	let names = ["two_sum", "1000", "abc300-a", "B"];
	project.run(&[&["--new"], &names[..]].concat()).exits(0).says("./run_tests.sh two_sum");
	project.run(&["two_sum"]).exits(1).says("no cases");
	for name in names {
		project.case(&format!("{name}/one"), "1\n2 3\n", "5\n");
	}
	// The others differ only in their names, and a short file builds faster.
	for name in &names[1..] {
		let file = format!("src/bin/{name}.rs");
		assert!(project.read(&file) == project.read("src/bin/template.rs"));
		project.write(&file, "fn main() { println!(\"5\") }");
	}
	project.run(&names).exits(0).says("4 passed");
	project.write("Cargo.toml", "[package]\nname = 'own'\nedition = '2021'\n[workspace]");
	let mut cargo = Command::new(env!("CARGO"));
	feed(cargo.args(["check", "--bins", "--target-dir", "target"]).current_dir(&project.root), "")
		.exits(0);
}

#[test]
fn one_bad_or_taken_name_creates_nothing() {
	let project = Project::with(&["bandage", "template"]);
	project.case("waiting/one", "1\n", "1\n");
	let before = ["src/bin", "tests/cases"].map(|folder| project.files_in(folder));
	for name in [
		"", "a.b", "a b", "../up", "풍선", "match", "deps", "COM1", "bandage", "Bandage",
		"waiting", "good", "GOOD",
	] {
		project.run(&["--new", "good", name]).exits(2).says("name");
	}
	assert!(["src/bin", "tests/cases"].map(|folder| project.files_in(folder)) == before);
}
