//! Where `--sync` puts the block's two macros, and the note on std's own streams.

use crate::common::{macros, MARKER, MARKER_OF_THE_HALF};
use crate::project::Project;

const OWN: &str = "src/bin/own.rs";
const OLD_MACROS: &str = include_str!("fixtures/released/6/macros.txt");
const HALF: &str = "#[allow(dead_code)]\npub mod fast_io {\n\tpub fn run() {}\n}\n";
/// Its own use of std's streams must cause no note.
const WHOLE: &str = "#[allow(dead_code)]\npub mod fast_io {\n\tpub fn run() {}

	// ==== The first half ends here
	pub fn print_in_turn(_: std::fmt::Arguments, _: &str) { let _ = std::io::stdout(); }\n}\n";

fn project() -> Project {
	let project = Project::with(&[]);
	let template = format!("{}\nfn main() {{}}\n{MARKER}\n{WHOLE}", macros());
	project.write("src/bin/template.rs", template);
	project.case("own/it", "", "");
	project
}

/// Each pair is a file before and after `--sync`, which a second `--sync` must leave alone.
fn assert_syncs(pairs: &[(String, String)], line_end: &str) {
	let project = project();
	let file = |index: usize| format!("src/bin/file_{index}.rs");
	for (index, (before, _)) in pairs.iter().enumerate() {
		project.write(&file(index), before.replace('\n', line_end));
	}
	project.run(&["--sync"]).exits(0);
	for (index, (before, after)) in pairs.iter().enumerate() {
		assert_eq!(project.read(&file(index)), after.replace('\n', line_end), "{before}");
	}
	project.run(&["--sync"]).exits(0).says("already matches");
}

#[test]
fn they_go_below_the_header_and_above_the_first_item() {
	let pairs = [
		("", ""),
		("\u{feff}", "/// The item's.\n#[inline]\n"),
		("\u{feff}//! Mine.\n\n// Mine too.\n//// A banner.\n", "#[inline] "),
		(
			"/* fn a() {} /* nested */\n/// not a doc\n*/\n/*! Docs. */\n/***/ /**/\n",
			"/** The item's. */\n",
		),
		("#![allow(\n\tunused, // ]\n)]\n// Between.\n#![doc = \"]\"]\n\n", "/// One.\n// Two.\n"),
		("#!/usr/bin/env run\n", "  "),
	];
	let pairs = pairs.map(|(header, item)| {
		let code = format!("{item}fn main() {{}}\n{MARKER}\n{WHOLE}");
		(format!("{header}{code}"), format!("{header}{}\n{code}", macros()))
	});
	assert_syncs(&pairs, "\r\n");

	let code = format!(" fn main() {{}}\n{MARKER}\n{WHOLE}");
	let on_one_line = (format!("#![no_std]{code}"), format!("#![no_std]\n{}\n{code}", macros()));
	let code = format!("{WHOLE}fn main() {{}}\n");
	let marker_first = (format!("{MARKER}\n{code}"), format!("{MARKER}\n{}\n{code}", macros()));
	assert_syncs(&[on_one_line, marker_first], "\n");
}

#[test]
fn they_leave_every_other_place_and_a_missing_one_comes_back() {
	let (print, println) = macros().split_at(macros().rfind("#[macro_export]").unwrap());
	let own = "/// Mine.\nmacro_rules! println { () => {} } // Not fast_io::print_in_turn.\n";
	let file = |top: &str, middle: &str, below: &str| {
		format!("//! Mine.\n\n{top}mod a {{}}\n{middle}fn main() {{}}\n#[rustfmt::skip]\n{MARKER}\n{below}{WHOLE}")
	};
	let top = format!("{}\n", macros());
	let synced = |middle: &str| file(&top, middle, "");
	let spaced = OLD_MACROS.replace('\t', "    ").replace("]\n", "] ");
	let to_the_half = file(&top, "", "").replace(MARKER, MARKER_OF_THE_HALF);
	let half = file("", "", "").replace(MARKER, MARKER_OF_THE_HALF).replace(WHOLE, HALF);
	let pairs = [
		(file("", "", OLD_MACROS), synced("")),
		(file(&spaced, "", ""), synced("")),
		(file(print, "", ""), synced("")),
		(file("", println, print), synced("")),
		(file(&top, macros(), ""), synced("")),
		(
			file("", &format!("// Mine.\n/// Mine too.\n{OLD_MACROS}"), ""),
			synced("// Mine.\n/// Mine too.\n"),
		),
		(file("", own, ""), synced(own)),
		(
			file(&format!("{}// Mine.\n", macros()), "", ""),
			file(&format!("{}// Mine.\n", macros()), "", ""),
		),
		(to_the_half, half),
	];
	assert_syncs(&pairs, "\n");
}

#[test]
fn judging_notes_a_module_above_them_until_sync_has_moved_them() {
	let project = project();
	project.write(OWN, format!("mod a {{}}\n{}fn main() {{}}\n{MARKER}\n{WHOLE}", macros()));
	project.run(&["own"]).exits(0).says("misplaced in src/bin/own.rs; ./run_tests.sh --sync");
	project.run(&["--sync"]).exits(0).says("Updated src/bin/own.rs");
	project.run(&["own"]).exits(0).omits("note");
}

#[test]
fn stds_streams_beside_a_buffered_println_get_one_note_that_names_the_trap() {
	let project = project();
	let write = |name: &str, code: &str| {
		let call = "struct Out; impl Out { fn buffer_println(&self) {} }";
		let call = if code.contains("Out") { call } else { "" };
		let source = format!("{}\n{call} fn main() {{ {code} }}\n{MARKER}\n{WHOLE}", macros());
		project.write(&format!("src/bin/{name}.rs"), source);
	};
	write(
		"quiet_1",
		"Out.buffer_println(); /* stdout() */ let _ = \"stdin()\"; // std::println!()\n",
	);
	write("quiet_2", "fast_io::run(); std::io::stdout(); // output.buffer_println();\n");
	write("reads", "Out::buffer_println(&Out); std::io::stdin ();");
	write("prints", "Out.buffer_println(); ::std::println!();");
	write("own", "Out.buffer_println(); let _ = (std::io::stdin(), std::io::stdout());");
	let run = project.run(&["--sync"]).exits(0).omits("quiet");
	let note = |name: &str| run.stdout.lines().find(|line| line.contains(name)).unwrap();
	assert!(
		note("reads.rs").contains("stdin() can wait") && !note("reads.rs").contains("overtake")
	);
	assert!(note("prints.rs").contains("std::println! can overtake"));
	let judged = project.run(&["own", "own/it"]).exits(0).says(note("own.rs"));
	assert_eq!(judged.stdout.matches("note").count(), 1);
	judged.says("note src/bin/own.rs").says("stdout() can overtake").says("stdin() can wait");
}
