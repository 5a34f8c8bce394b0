//! Modules in other files, and how `--pack` finds them. `compaction.rs` has what it leaves out.

use crate::common::{compilers, feed, with_block, Run, MARKER, PROBLEMS};
use crate::examples::snippets;
use crate::portability::{assert_fits, KILONOVA, SPOJ};
use crate::project::Project;
use std::process::Command;

const OWN: &str = "src/bin/own.rs";
const USES_DSU: &str =
	"#[path = \"../lib/dsu.rs\"]\nmod dsu;\nfn main() { println!(\"{}\", dsu::size()) }\n";

fn with_library() -> Project {
	let project = Project::with(&[]);
	project.write(OWN, format!("{USES_DSU}{MARKER}\nmod fast_io {{\n}}\n"));
	project.write("src/bin/template.rs", format!("fn main() {{}}\n{MARKER}\nmod fast_io {{\n}}\n"));
	project.write("src/lib/dsu.rs", "pub fn size() -> u8 { 1 }\n");
	project.case("own/1", "", "1\n");
	project
}

/// Builds the text where no other file is, and gives the binary's path.
pub fn build_alone(project: &Project, compiler: &str, text: &str) -> std::path::PathBuf {
	project.write("alone/deep/down/main.rs", text);
	let mut rustc = Command::new(compiler);
	rustc.args(["--edition", "2021", "main.rs"]).current_dir(project.path("alone/deep/down"));
	feed(&mut rustc, "").exits(0);
	project.path("alone/deep/down/main")
}

#[test]
fn a_module_is_judged_where_it_stands_and_gets_one_note() {
	let project = with_library();
	let run = project.run(&["own/1", "own"]).exits(0).says("2 passed");
	let run = run.says("own.rs reads other files; ./run_tests.sh --pack own");
	assert_eq!(run.stdout.matches("note").count(), 1);
	for (text, result) in [
		("pub fn size() -> u8 { 2 }", "WA own/1"),
		("\npub fn size() -> u8 { oops }", "--> src/bin/../lib/dsu.rs:2:23"),
		("\n\npub fn size() -> u8 { panic!() }", "panicked at src/bin/../lib/dsu.rs:3:23"),
	] {
		project.write("src/lib/dsu.rs", text);
		project.run(&["own"]).exits(1).says(result);
	}
}

#[test]
fn stress_the_benchmark_and_helpers_follow_modules_too() {
	let project = with_library();
	project.write("my files/brute.rs", USES_DSU.replace("../lib", "../src/lib"));
	let helpers = ["own", "--generator", "echo", "--reference"];
	let stress = [&["--stress", "--count", "2"], &helpers[..], &["brute.rs"]].concat();
	project.run(&stress).exits(0).says("2 inputs agree").says("--pack own");
	project.run(&[&["--bench"], &helpers[..], &["echo 2"]].concat()).exits(1).says("found \"1\"");
}

#[cfg(unix)]
#[test]
fn sync_checks_a_linked_file_with_the_modules_that_judging_finds() {
	let project = with_library();
	let old = format!(
		"{USES_DSU}use fast_io::OLD;\n{MARKER}\nmod fast_io {{\npub const OLD: u8 = 0;\n}}\n"
	);
	std::fs::remove_file(project.path(OWN)).unwrap();
	project.write("my files/real.rs", &old);
	std::os::unix::fs::symlink("../../my files/real.rs", project.path(OWN)).unwrap();
	project.run(&["--sync"]).exits(1).says("would not compile").says("OLD");
	project.write("my files/real.rs", old.replace("use fast_io::OLD;", ""));
	project.run(&["--sync"]).exits(0).says("Updated src/bin/own.rs");
}

#[test]
fn a_file_that_is_too_large_with_crlf_gets_the_note() {
	let project = Project::with(&[]);
	project.case("own/1", "", "");
	// Each line end takes two bytes.
	let of_size = |size: usize| format!("fn main() {{}}{}\n\n", " ".repeat(size - 16));
	project.write(OWN, of_size(65_535).replace('\n', "\r\n"));
	project.run(&[]).exits(0).omits("note");
	project.run(&["--pack", "own"]).exits(0).says("65535 with CRLF").omits("refuse");
	project.write(OWN, of_size(65_536));
	project.run(&[]).exits(0).says("over 65535 bytes with CRLF line ends").says("--pack own");
	let run = project.run(&["--pack", "own"]).exits(0).says("Codeforces and DMOJ would refuse it");
	assert!(run.stdout == of_size(65_536));
}

#[test]
fn a_crate_is_a_compile_error_that_says_why_and_a_missing_use_is_no_crate() {
	for compiler in compilers() {
		let mut project = Project::with(&[]);
		#[cfg(unix)]
		if compiler != "rustc" {
			project.wrap("rustc", &format!("case $* in *own.rs) exec '{compiler}' \"$@\" ;; esac"));
		}
		let judge = |source: &str| {
			project.write(OWN, format!("{source}\nfn main() {{}}"));
			project.run(&[]).exits(1).says("CE own")
		};
		for source in ["use proconio::input;", "use proconio::marker::Chars;", "extern crate rand;"]
		{
			judge(source).says("built by bare rustc");
		}
		for source in
			["fn a() { oops }", "fn a() { cmp::max(1, 2); io::stdin(); }", "use cmp::max;"]
		{
			judge(source).omits("bare rustc");
		}
		if compiler == "rustc" {
			judge("const A: u8 = rand::A;").says("built by bare rustc");
		}
	}
}

#[test]
#[ignore = "type-checks the whole I/O block up to a dozen times"]
fn a_packed_file_has_only_the_warnings_of_its_own_code() {
	let project = Project::with(&["template"]);
	// On one line, these braces trip a lint.
	let braces = "pub fn size() -> u8 { u8::from({\n true \n}) }\n";
	project.write("src/lib/strict.rs", format!("//! Docs.\n#![deny(warnings)]\n{braces}"));
	project.write("src/lib/loose.rs", format!("{braces} fn Spare() {{ let mut a = (1); }}"));
	let check = |source: &str| {
		project.write(OWN, source);
		project.write("packed.rs", project.run(&["--pack", "own"]).exits(0).stdout);
		let said = compilers().into_iter().map(|compiler| {
			let mut rustc = Command::new(compiler);
			rustc.args(["--edition", "2021", "--emit=metadata", "packed.rs"]);
			feed(rustc.current_dir(&project.root), "").exits(0).stderr
		});
		said.collect::<Vec<String>>()
	};
	let uses = |name: &str| {
		with_block(&format!("#[path = \"../lib/{name}.rs\"] mod it;\nfn main() {{ it::size(); }}"))
	};
	for source in [
		format!("#![deny(warnings, unused_braces)]\n{}", uses("strict")),
		format!("#![forbid(unused_must_use)]\n{}", uses("strict")),
		uses("loose"),
	] {
		assert_eq!(check(&source).concat(), "");
	}
	let filler: String = (0..2000).map(|index| format!("fn f{index}() {{}}\n")).collect();
	project.write("src/lib/long.rs", filler + "macro_rules! spare { () => { let unread = 1; } }");
	for said in check("#[macro_use] #[path = \"../lib/long.rs\"] mod it; fn main() { spare!(); }") {
		assert!(said.contains("`unread`") && said.len() < 3000, "{}", said.len());
	}
	for said in check(&(uses("loose") + "fn mine() {}")) {
		assert!(
			said.contains("`mine`") && said.contains("1 warning") && said.len() < 500,
			"{said}"
		);
	}
}

#[test]
fn a_modules_own_warn_does_not_bring_its_warnings_back() {
	let project = with_library();
	let braces = "pub fn size() -> u8 { u8::from({\n true \n}) }\n";
	project.write("src/lib/dsu.rs", format!("#![warn(warnings, unused_braces)]\n{braces}"));
	project.write("packed.rs", project.run(&["--pack", "own"]).exits(0).stdout);
	assert_eq!(project.rustc(&["--emit=metadata", "packed.rs"]).exits(0).stderr, "");
}

#[test]
fn the_hint_on_include_comes_only_if_a_file_is_missing() {
	let project = with_library();
	project.write("src/bin/inner/mod.rs", "");
	for (source, is_missing) in [
		("include!(\"../lib/dsu.rs\");", true),
		("const _: &str = include_str!(\"../lib/dsu.rs\");", true),
		("macro_rules! m { () => { mod inner; } } m!();", true),
		("const _: [(); file!().len()] = [(); \"src/bin/own.rs\".len()];", false),
	] {
		project.write(OWN, format!("{source}\nfn main() {{}}"));
		let run = project.run(&["--pack", "own"]).exits(1).says("does not compile alone");
		assert_eq!(run.stderr.contains("but no `include!`"), is_missing, "{run:?}");
	}
}

#[test]
fn packing_changes_only_the_modules_and_the_blocks_layout() {
	let project = with_library();
	let block = "#[allow(dead_code)]\npub mod fast_io {\n\t/// Gone.\n\n\tconst A: &str = \"// a\n\n\tb\"; // Gone.\n\
		\tconst/* Gone /* too */ */B: char = '\"';\n}\n";
	let compact =
		"#[allow(dead_code)]pub mod fast_io{#![allow(warnings,unused_braces)]const A:&str=\"// a\n\n\tb\";const B:char='\"';}\n";
	let around = |start: &str, block: &str| {
		format!("\t// 내 메모\n\n{start}{MARKER}\n\t// Mine.\n{block}\n\t// Mine too.")
	};
	let inlined = USES_DSU.replace(
		"#[path = \"../lib/dsu.rs\"]\nmod dsu;",
		"mod dsu {\n#![allow(warnings,unused_braces)]pub fn size()->u8{1}\n}",
	);
	project.write(OWN, around(USES_DSU, block));
	let before = project.files_in("src/bin");
	let (run, expected) = (project.run(&["--pack", "own"]).exits(0), around(&inlined, compact));
	assert_eq!(run.stdout, expected);
	assert!(run.stderr.starts_with(&format!("own: {} bytes", expected.len())), "{run:?}");
	assert!(project.files_in("src/bin") == before);
}

#[test]
fn modules_are_found_by_rusts_rules_at_any_depth() {
	let project = Project::with(&[]);
	let source = r####"
		// mod a;
		/* /* */ mod a; */
		#[cfg(test)] mod tests;
		#[cfg(any())] #[path = "own.rs"] mod again;
		#[allow(unused)] #[path = r#"../lib/the lib.rs"#] #[macro_use] pub(crate) mod a;
		#[path = "../lib"] mod outer { pub mod b; pub mod inline { #[path = "c.rs"] pub mod r#c; } }
		fn first<'a>(text: &'a str) -> &'a str { text }
		fn main() {
			#[path = "../lib/local.rs"] mod local;
			let _quotes = ('"', '\'', b'"', '{');
			println!("{} {} {}", first("\" mod a;"), r##" "# mod a; "##, stringify!(mod a;));
			println!("{} {} {} {} {}", one!(), a::r#type::N, a::b::deep::N, outer::b::near::N, a::b::sub::far::N);
			println!("{} {} {}", outer::inline::c::N, local::N, a::folder::inner::N);
		}"####;
	project.write(OWN, source);
	for (file, text) in [
		("the lib.rs", "\u{feff}//! Docs.\r\n#![allow(dead_code)]\r\npub mod b; pub mod r#type; pub mod folder;\r\nmacro_rules! one { () => { 1 } }\r\n// No newline"),
		("type.rs", "pub const N: u8 = 2;"),
		("b.rs", "pub mod deep; #[path = \"near.rs\"] pub mod near; pub mod sub { #[path = \"far.rs\"] pub mod far; }"),
		("b/deep.rs", "pub const N: u8 = 3;"),
		("near.rs", "pub const N: u8 = 4;"),
		("b/sub/far.rs", "pub const N: u8 = 5;"),
		("inline/c.rs", "pub const N: u8 = 6;"),
		("local.rs", "pub const N: u8 = 7;"),
		("folder/mod.rs", "pub mod inner;"),
		("folder/inner.rs", "pub const N: u8 = 8;"),
		("deep.rs", "not the one"),
	] {
		project.write(&format!("src/lib/{file}"), text);
	}
	project.write("src/bin/tests/mod.rs", "not read");
	let packed = project.run(&["--pack", "own"]).exits(0).stdout;
	assert!(packed.contains("// mod a;\n\t\t/* /* */ mod a; */\n"), "{packed}");
	let printed = feed(&mut Command::new(build_alone(&project, "rustc", &packed)), "").stdout;
	assert_eq!(printed, "\" mod a;  \"# mod a;  mod a;\n1 2 3 4 5\n6 7 8\n");
}

#[test]
fn a_module_is_put_in_whatever_its_cfg() {
	let project = Project::with(&[]);
	let left = "#[cfg(any())] mod absent;\n#[cfg(test)] #[path = \"../lib/tests.rs\"] mod tests;\n";
	let chosen = "#[cfg(ONLINE_JUDGE)] #[path = \"../lib/there.rs\"] mod place;
		#[path = \"../lib/here.rs\"] #[cfg(not(ONLINE_JUDGE))] mod place;
		fn main() { print!(\"{}\", place::NAME) }";
	project.write(OWN, [left, chosen].concat());
	for (file, text) in [
		("tests.rs", "fn unseen() {}"),
		("here.rs", "pub const NAME: &str = \"here\";"),
		("there.rs", "#[cfg(ONLINE_JUDGE)] mod inner; pub use self::inner::NAME;"),
		("inner.rs", "pub const NAME: &str = \"there\";"),
	] {
		project.write(&format!("src/lib/{file}"), text);
	}
	let packed = project.run(&["--pack", "own"]).exits(0).stdout;
	assert!(packed.starts_with(left), "{packed}");
	let binary = build_alone(&project, "rustc", &packed);
	assert_eq!(feed(&mut Command::new(&binary), "").stdout, "here");
	let mut rustc = Command::new("rustc");
	rustc.args(["--cfg", "ONLINE_JUDGE", "main.rs"]).current_dir(binary.parent().unwrap());
	feed(&mut rustc, "").exits(0);
	assert_eq!(feed(&mut Command::new(&binary), "").stdout, "there");
}

#[test]
fn a_librarys_warnings_are_only_counted() {
	let project = with_library();
	let fresh = format!("// {:?}\n", std::time::SystemTime::now());
	project
		.write("src/lib/dsu.rs", "pub fn size() -> u8 { let theirs = 0; 1 }\npub fn spare() {}\n");
	project.write(OWN, format!("{USES_DSU}fn mine() {{}}\n{fresh}"));
	let run =
		project.run(&["own"]).exits(0).says("function `mine` is never used --> src/bin/own.rs:4");
	run.says("warnings in other files: 2;").omits("dsu.rs:").omits("emitted");
	project.write(OWN, format!("{USES_DSU}#[deny(dead_code)] fn mine() {{}}\n"));
	project.run(&["own"]).exits(1).says("CE own").says("in other files: 2;").omits("dsu.rs:");
}

/// The two recipes of the manual, each with files that need it.
#[test]
fn the_manuals_recipes_serve_a_file_and_a_crate() {
	let recipes = snippets(include_str!("../../docs/packing.md"), "rust");
	let project = with_library();
	for (file, text) in [
		("convolution.rs", "use crate::{internal_bit, modint};\npub fn of() -> u8 { modint::depth::N + internal_bit::N }"),
		("modint.rs", "pub mod depth;\n#[macro_export] macro_rules! four { () => { $crate::internal_math::N } }"),
		("modint/depth.rs", "pub const N: u8 = 1;"),
		("internal_bit.rs", "pub const N: u8 = 2;"),
		("internal_math.rs", "pub const N: u8 = 4;"),
		("lib.rs", "not read"),
	] {
		project.write(&format!("src/lib/acl/{file}"), text);
	}
	let main = "fn main() { println!(\"{}\", 8 * dsu::size() + convolution::of() + four!()) }";
	project.write(OWN, [recipes[0], recipes[1], main].concat());
	project.case("own/1", "", "15\n");
	project.run(&["own"]).exits(0);
	let packed = project.run(&["--pack", "own"]).exits(0).stdout;
	assert_eq!(feed(&mut Command::new(build_alone(&project, "rustc", &packed)), "").stdout, "15\n");

	for file in ["convolution", "modint"] {
		project.write(OWN, format!("#[path = \"../lib/acl/{file}.rs\"] mod it; fn main() {{}}"));
		let run = project.run(&["own"]).exits(1).says("CE own");
		let last = run.stdout.lines().rfind(|line| line.starts_with("     ")).unwrap();
		assert!(last.ends_with("\"A library of several files\" in docs/packing.md"), "{run:?}");
	}
	project.write(OWN, "use crate::typo; fn main() {}");
	project.run(&["own"]).exits(1).says("CE own").omits("packing.md");
}

#[test]
fn the_manuals_recipe_takes_one_file_of_a_folder() {
	let recipes = snippets(include_str!("../../docs/packing.md"), "rust");
	let project = with_library();
	for (file, text) in [
		("mod.rs", "pub mod dsu; pub mod flow;"),
		("dsu.rs", "pub fn size() -> u8 { 1 }"),
		("flow.rs", "use rand::Unwanted;"),
	] {
		project.write(&format!("src/lib/algo/graph/{file}"), text);
	}
	let main = "fn main() { println!(\"{}\", graph::dsu::size()) }";
	project.write(OWN, [recipes[3], main].concat());
	project.run(&["own"]).exits(0);
	let packed = project.run(&["--pack", "own"]).exits(0).omits("Unwanted").stdout;
	assert_eq!(feed(&mut Command::new(build_alone(&project, "rustc", &packed)), "").stdout, "1\n");
}

#[test]
fn what_cannot_be_packed_prints_nothing_and_names_the_cause() {
	let project = with_library();
	let absolute = format!("{:?}", project.path("src/lib/dsu.rs"));
	for (source, cause) in [
		("include!(\"../lib/dsu.rs\");".to_string(), "../lib/dsu.rs"),
		(format!("include!({absolute});"), "would still read another file"),
		(format!("macro_rules! m {{ () => {{ #[path = {absolute}] mod a; }} }} m!();"), "dsu.rs"),
		("#[cfg_attr(all(), path = \"../lib/dsu.rs\")] mod a;".to_string(), "cannot follow"),
		("mod absent;".to_string(), "src/bin/own.rs does not compile"),
		("\nconst A: u8 = \"\";".to_string(), "mismatched types --> src/bin/own.rs:2:15"),
	] {
		project.write(OWN, source + "\nfn main() {}");
		let run: Run = project.run(&["--pack", "own"]).exits(1).says(cause);
		assert_eq!(run.stderr.contains("packed.rs"), cause == "../lib/dsu.rs", "{run:?}");
		assert!(run.stdout.is_empty() && !run.stderr.contains("run_tests."), "{run:?}");
	}
	project.run(&["--pack"]).exits(2).says("--pack needs a name");
	project.run(&["--pack", "absent"]).exits(2).says("no such problem");
}

#[test]
#[ignore = "takes up to thirteen builds of the I/O block"]
fn the_packed_shipped_files_give_every_answer_and_fit_their_judges() {
	let project = Project::with(&PROBLEMS);
	for problem in PROBLEMS {
		let packed = project.run(&["--pack", problem]).exits(0).stdout;
		if problem != "template" {
			assert_fits(&format!("{problem}, packed,"), &packed, KILONOVA);
		}
		let cases = project.files_in(&format!("tests/cases/{problem}"));
		for compiler in compilers() {
			let binary = build_alone(&project, &compiler, &packed);
			for stem in cases.keys().filter_map(|name| name.strip_suffix(".in")) {
				let run = feed(&mut Command::new(&binary), &cases[&format!("{stem}.in")]).exits(0);
				assert_eq!(
					run.stdout.as_bytes(),
					cases[&format!("{stem}.out")],
					"{problem}/{stem}"
				);
			}
		}
	}
	project.run(&["--new", "a"]).exits(0);
	let packed = project.run(&["--pack", "a"]).exits(0).stdout;
	assert_fits("a new problem, packed,", &packed, SPOJ);
	assert!(packed.contains("\n// ==== I/O block"));
	// If it is kept beside the others, it can still get the next block.
	project.write("src/bin/a.rs", packed);
	project.run(&["--sync"]).exits(0).says("Updated src/bin/a.rs");
}
