//! `--sync`, and the note that names it. `macros.rs` has where it puts the macros.

use crate::common::{block, feed, macros, MARKER, MARKER_OF_THE_HALF};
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

#[test]
fn the_marker_line_says_whether_a_file_gets_the_half_or_the_whole() {
	let project = Project::with(&[]);
	let ending = "\n\t// ==== The first half ends here ====\n\tconst MORE: u8 = 2;\n}";
	let whole = SHORT.replace("}\n", &format!("{ending}\n"));
	project.write("src/bin/template.rs", format!("fn main() {{}}\n{MARKER}\n{whole}"));
	project.case("own/it", "", "");
	let with = |marker: &str, block: &str| solution(block).replace(MARKER, marker);
	let released = "// ==== I/O block: edit it in template.rs, then ./run_tests.sh --sync ====";
	for (marker, wrong, right) in
		[(MARKER_OF_THE_HALF, &whole[..], SHORT), (released, SHORT, &whole)]
	{
		project.write(OWN, with(marker, wrong));
		project.run(&["own"]).exits(0).says("differs from the template's");
		project.run(&["--sync"]).exits(0).says("Updated src/bin/own.rs");
		assert_eq!(project.read(OWN), with(marker, right));
		project.run(&["own"]).exits(0).omits("note");
	}

	// A change to the second half is nothing to a file that has only the first.
	project.write(OWN, with(MARKER_OF_THE_HALF, SHORT));
	let template = project.read("src/bin/template.rs");
	project.write("src/bin/template.rs", template.replace("MORE", "OTHER"));
	project.run(&["own"]).exits(0).omits("note");
	project.write("src/bin/template.rs", template.replace("The first half", "It"));
	project.run(&["--sync"]).exits(1).says("needs its line \"// ==== The first half ends here\"");
	assert_eq!(project.read(OWN), with(MARKER_OF_THE_HALF, SHORT));
}

#[test]
#[ignore = "builds a whole I/O block"]
fn a_shipped_solution_gets_the_whole_block_as_its_marker_says() {
	let project = Project::with(&["bandage", "template"]);
	let half = project.read("src/bin/bandage.rs");
	assert!(half.contains("delete \", first half\" and run ./run_tests.sh --sync"));
	project.write("src/bin/bandage.rs", half.replacen(", first half", "", 1));
	project.run(&["--sync"]).exits(0).says("Updated src/bin/bandage.rs");
	let whole = project.read("src/bin/bandage.rs");
	assert!(whole.ends_with(block()) && whole.contains(macros()));
	project.run(&["bandage"]).exits(0).omits("note").omits("warning");
	project.write("src/bin/bandage.rs", whole.replace(MARKER, MARKER_OF_THE_HALF));
	project.run(&["--sync"]).exits(0);
	assert!(project.read("src/bin/bandage.rs") == half);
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
	assert!(project.read(OWN).replace(&format!("{}\n", macros()), "") == solution(block()));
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
	for program in ["cp", "mkdir", "mv"] {
		let mut project = with_short_template();
		project.write(OWN, solution(STALE));
		project.wrap(program, "case $* in *sync*) kill -TERM 0; exit ;; esac");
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
	for (ending, line_end) in [("", "\n"), ("\r\n", "\r\n")] {
		project.write("src/bin/own.rs", format!("fn main() {{}}\n{MARKER}{ending}"));
		project.run(&["--sync"]).exits(0);
		let block = SHORT.trim_end().replace('\n', line_end);
		assert_eq!(project.read(OWN), format!("fn main() {{}}\n{MARKER}{line_end}{block}{ending}"));
	}
}

#[test]
fn what_shares_a_line_with_the_block_stays() {
	let project = with_short_template();
	let around =
		|block: &str| solution(&format!("#[cfg(all())] {} fn also() {{}}", block.trim_end()));
	project.write(OWN, around(STALE));
	project.run(&["--sync"]).exits(0);
	assert_eq!(project.read(OWN), around(SHORT));
}

#[test]
fn sync_does_not_guess() {
	for (file, text, complaint) in [
		(OWN, format!("{MARKER}\n{}", solution(STALE)), "more than one"),
		(OWN, solution("mod fast_io {\n"), "braces do not close"),
		(OWN, format!("{STALE}{MARKER}\n"), "needs its `mod fast_io` below the marker"),
		("src/bin/template.rs", "fn main() {}".to_string(), "and the whole block"),
		("src/bin/template.rs", format!("{MARKER_OF_THE_HALF}\n{SHORT}"), "and the whole block"),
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
