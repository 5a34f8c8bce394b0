//! `--sync`, and the note that names it.

use crate::common::{block, feed, macros, MARKER};
use crate::project::Project;

const OWN: &str = "src/bin/own.rs";

const STALE: &str =
	"#[allow(dead_code)]\npub mod fast_io {\n\tconst OLD: (char, &str) = ('}', \"}\"); // }\n}\n";

/// Each update is type-checked, which a short block makes quick.
const SHORT: &str = "#[allow(dead_code)]\npub mod fast_io {\n\tconst NEW: u8 = 1;\n}\n";

fn with_short_template() -> Project {
	let project = Project::with(&[]);
	project.write("src/bin/template.rs", format!("fn main() {{}}\n{MARKER}\n{SHORT}"));
	project
}

fn solution(block: &str) -> String {
	format!(
		"// 내 메모 \r\nfn main() {{ mine() }}\n{MARKER}\n// Mine too.\n{block}\nfn mine() {{\n}}"
	)
}

fn below_the_marker(lines: &str, source: &str) -> String {
	source.replace(&format!("{MARKER}\n"), &format!("{MARKER}\n{lines}"))
}

#[test]
fn a_file_gets_the_macros_once_and_they_are_known_by_their_call() {
	let project = Project::with(&[]);
	let others = "#[allow(unused)] use std::fs;\n/// Mine.\nmacro_rules! mine {\n() => {};\n}\n";
	let template = format!("{others}{}{others}fn main() {{}}\n{MARKER}\n{SHORT}", macros());
	project.write("src/bin/template.rs", template.replace('\n', "\r\n"));
	let own_macro = "macro_rules! println { () => {} } // Not fast_io::print_in_turn.\n";
	let mut synced = std::collections::BTreeMap::new();
	for (name, above, added, ending) in [
		("lacking", "", macros(), "\r\n"),
		("own", own_macro, macros(), "\n"),
		("having", macros(), "", "\n"),
		("reformatted", &macros().replace('\t', "    "), "", "\r\n"),
	] {
		let file = format!("src/bin/{name}.rs");
		project.write(&file, format!("{above}{}", solution(STALE)).replace('\n', ending));
		let expected = format!("{above}{}", below_the_marker(added, &solution(SHORT)));
		synced.insert(file, expected.replace('\n', ending));
	}
	project.run(&["--sync"]).exits(0);
	synced.iter().for_each(|(file, text)| assert_eq!(project.read(file), *text, "{file}"));
	project.run(&["--sync"]).exits(0).says("already matches");
}

#[test]
fn drift_is_noted_until_sync_replaces_the_block_and_nothing_else() {
	let project = with_short_template();
	project.write(OWN, solution(STALE));
	project.write("src/bin/unmarked.rs", "fn main() {}");
	project.case("own/it", "", "");
	project
		.run(&["own"])
		.exits(0)
		.says("AC own/it")
		.says("differs from the template's; ./run_tests.sh --sync");

	let run = project.run(&["--sync"]).exits(0).says("Updated src/bin/own.rs");
	assert!(project.read(OWN) == solution(SHORT));
	assert_eq!(project.read("src/bin/unmarked.rs"), "fn main() {}");
	let backups = run.stdout.trim_end().split("The old files are in ").nth(1).unwrap();
	assert!(!backups.contains("target") && !backups.contains("cache"), "{backups}");
	assert_eq!(project.read(&format!("{backups}/own.rs")), solution(STALE));
	project.run(&["own"]).exits(0).omits("note");
	project.run(&["--sync"]).exits(0).says("already matches");
}

#[test]
#[ignore = "type-checks the whole I/O block ten times"]
fn a_file_that_the_new_block_would_break_is_left_whole() {
	let project = Project::with(&["template"]);
	let clash =
		"impl fast_io::Printable for bool { fn print_to(&self, _: &mut fast_io::Output) {} }";
	let old_block = include_str!("fixtures/released/block.txt");
	let kept = [
		("src/bin/a.rs", format!("{clash}\nfn main() {{}}\n{old_block}")),
		("src/bin/b.rs", format!("#[cfg(test)] {clash}\nfn main() {{}}\n{old_block}")),
	];
	kept.iter().for_each(|(file, text)| project.write(file, text));
	project.write("src/bin/c.rs", format!("{clash}\nfn main() {{ unfinished }}\n{old_block}"));
	project.write(OWN, solution(STALE));

	let run = project.run(&["--sync"]).exits(1).says("conflicting implementations").omits(".sync.");
	let run = run.says("src/bin/a.rs would not compile").says("src/bin/b.rs would not compile");
	run.says("Mend it")
		.says("or delete its \"// ==== I/O block\" line")
		.says("Updated src/bin/c.rs");
	assert!(kept.iter().all(|(file, text)| project.read(file) == *text));
	assert!(project.read("src/bin/c.rs").ends_with(block()));
	assert!(project.read(OWN) == below_the_marker(macros(), &solution(block())));
	assert_eq!(project.files_in("src/bin").len(), 5);
}

#[test]
fn sync_restores_the_exact_text_with_the_files_own_line_ends() {
	let project = with_short_template();
	let reformatted = SHORT.replace('\t', "    ");
	let renamed =
		["pub(crate) mod", "pub (super)  mod", "mod"].map(|start| STALE.replace("pub mod", start));
	let one_line = STALE.replacen('\n', " ", 1);
	let mut restored = std::collections::BTreeMap::new();
	for (index, changed) in renamed.iter().chain([&reformatted, &one_line]).enumerate() {
		for (kind, ending) in [("lf", "\n"), ("crlf", "\r\n")] {
			let file = format!("src/bin/{kind}_{index}.rs");
			project.write(&file, solution(changed).replace('\n', ending));
			restored.insert(file, solution(SHORT).replace('\n', ending));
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
		let mut project = with_short_template();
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
fn a_full_disk_leaves_no_cut_backup() {
	let mut project = with_short_template();
	project.write(OWN, solution(STALE));
	project.wrap("cp", "case $3 in .before-sync/*) head -c 9 \"$2\" >\"$3\"; exit 1 ;; esac");
	project.run(&["--sync"]).exits(1).says("it is unchanged").omits("The old files");
	assert!(project.read(OWN) == solution(STALE) && project.files_in(".before-sync").is_empty());
}

#[cfg(unix)]
#[test]
fn an_edit_that_is_saved_during_sync_is_kept() {
	let mut project = with_short_template();
	project.write(OWN, solution(STALE));
	project.wrap("rustc", &format!("case $* in *--test*) printf '// Saved.' >>{OWN} ;; esac"));
	project.run(&["--sync"]).exits(1).says("cannot replace src/bin/own.rs").omits("Updated");
	assert_eq!(project.read(OWN), solution(STALE) + "// Saved.");
}

#[cfg(unix)]
#[test]
fn sync_writes_through_a_link() {
	let project = with_short_template();
	project.write("my files/real.rs", solution(STALE));
	std::os::unix::fs::symlink("../../my files/real.rs", project.path(OWN)).unwrap();
	project.run(&["--sync"]).exits(0);
	assert!(project.path(OWN).is_symlink() && project.read("my files/real.rs") == solution(SHORT));
}

#[test]
fn a_bare_marker_gets_the_block() {
	let project = with_short_template();
	for ending in ["", "\r\n"] {
		project.write("src/bin/own.rs", format!("fn main() {{}}\n{MARKER}{ending}"));
		project.run(&["--sync"]).exits(0);
		let ending = if ending.is_empty() { "\n" } else { ending };
		let block = SHORT.replace('\n', ending);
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
		let project = with_short_template();
		project.write(OWN, solution(STALE));
		project.write(file, text);
		let before = project.files_in("src/bin");
		project.run(&["--sync"]).exits(1).says(complaint);
		assert!(project.files_in("src/bin") == before);
		project.run(&["own"]).says(complaint);
	}
}
