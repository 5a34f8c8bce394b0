//! Where `--sync` puts the block's two macros, and the note on std's own streams.

use crate::common::{macros, MARKER, MARKER_OF_THE_HALF};
use crate::project::Project;

const OWN: &str = "src/bin/own.rs";
const OLD_MACROS: &str = include_str!("fixtures/released/6/macros.txt");
const MACROS_OF_7: &str = include_str!("fixtures/released/7/macros.txt");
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
	let spaced = OLD_MACROS.replace('\t', "    ").replace("]\n", "] ") + "\n";
	let to_the_half = file(&top, "", "").replace(MARKER, MARKER_OF_THE_HALF);
	let half = file("", "", "").replace(MARKER, MARKER_OF_THE_HALF).replace(WHOLE, HALF);
	let pairs = [
		(file("", "", OLD_MACROS), synced("")),
		(file(&spaced, "", ""), synced("")),
		(file(&format!("{print}\n"), "", ""), synced("")),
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

/// The macros with something of the user's at each place where it can stand.
fn annotated(macros: &str) -> String {
	let (doc, definitions) = macros.split_once('\n').unwrap();
	let definitions = definitions
		.replacen("#[macro_export]\n", "#[macro_export] // 3\n#[allow(unused /* 4 */)]\n", 1)
		.replace("! print {", "! /* 5 */ print /* 6 */ {")
		.replace("}\n#[macro_export]\n", "} // 7\n\n/// 8\n#[macro_export]\n/** 9 */\n");
	format!("/// Like std's, 1\n{doc}\n// 2\n{definitions}// 10\n")
}

#[test]
fn a_users_comments_and_attributes_stay_where_they_are() {
	let file = |top: &str| format!("//! Mine.\n{top}\nfn main() {{}}\n{MARKER}\n{WHOLE}");
	let above =
		|macros: &str| format!("#[allow(unused)]\n{macros}").replacen("#[macro_export]\n", "", 1);
	let quoted = format!("/*\n{}\n*/\n", MACROS_OF_7.lines().next().unwrap());
	let pairs = [
		(file(&annotated(OLD_MACROS)), file(&annotated(macros()))),
		(file(&annotated(MACROS_OF_7)), file(&annotated(macros()))),
		(file(&above(MACROS_OF_7)), file(&format!("#[macro_export]\n{}", above(macros())))),
		(
			file(&format!("/// 1\n{quoted}{MACROS_OF_7}")),
			file(&format!("/// 1\n{quoted}{}", macros())),
		),
	];
	assert_syncs(&pairs, "\n");
	assert_syncs(&pairs, "\r\n");
}

#[test]
fn what_is_inside_a_macros_head_moves_with_it_and_other_comments_stay() {
	let file = |top: &str, middle: &str| {
		format!("{top}mod a {{}}\n{middle}fn main() {{}}\n{MARKER}\n{WHOLE}")
	};
	let top = macros()
		.replacen("#[macro_export]\n", "#[macro_export] // 3\n#[allow(unused /* 4 */)]\n", 1)
		.replace("! print {", "! /* 5 */ print /* 6 */ {")
		.replace("}\n#[macro_export]\n", "}\n#[macro_export]\n/** 9 */\n");
	let left = "/// Like std's, 1\n// 2\n // 7\n\n/// 8\n// 10\n";
	let moved = (file("", &annotated(MACROS_OF_7)), file(&format!("{top}\n"), left));

	let half = |text: String| text.replace(MARKER, MARKER_OF_THE_HALF);
	let commented =
		macros().replace("]\nmacro_rules! print ", "] // 1\nmacro_rules! /* 2 */ print ");
	let dropped =
		(half(file(&commented, "")), half(file("// 1\n/* 2 */\n", "")).replace(WHOLE, HALF));

	let on_one_line =
		format!("fn main() {{}} {}{MARKER}\n{WHOLE}", macros().split_once('\n').unwrap().1);
	let parted = format!("{}\nfn main() {{}}\n{MARKER}\n{WHOLE}", macros());
	assert_syncs(&[moved, dropped, (on_one_line, parted)], "\n");
}

#[test]
fn an_attribute_that_would_lose_its_macro_leaves_the_file_unchanged() {
	let project = project();
	let marked = macros().replace("macro_rules! println", "#[allow(unused)] macro_rules! println");
	for source in [
		format!("{marked}fn main() {{}}\n{MARKER_OF_THE_HALF}\n{WHOLE}"),
		format!("{}fn main() {{}}\n{marked}{MARKER}\n{WHOLE}", macros()),
	] {
		project.write(OWN, &source);
		let cause = "src/bin/own.rs has an attribute of yours on a `println!`";
		project.run(&["--sync"]).exits(1).says(cause).says("src/bin/own.rs is unchanged");
		assert_eq!(project.read(OWN), source);
		project.run(&["own"]).says("--sync cannot update").says(cause);
	}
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
