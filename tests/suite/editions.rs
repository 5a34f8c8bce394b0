//! The user's Rust is built in the edition of `Cargo.toml`.

use crate::common::{feed, installed, skip, MARKER, PROBLEMS};
use crate::project::Project;
use std::process::Command;

const OWN: &str = "src/bin/own.rs";
const ONLY_2024: &str = "fn main() { if let Some(x) = Some(2) && x > 1 { println!(\"1\") } }\n";
const NOT_2024: &str =
	"struct A; impl A { fn gen(self) {} } fn main() { A.gen(); println!(\"1\") }\n";

fn in_2024() -> Project {
	let project = Project::with(&[]);
	project.write("Cargo.toml", "[package]\nedition = \"2024\"\n");
	project.case("own/it", "", "1\n");
	project
}

fn has_let_chains() -> bool {
	let version = feed(Command::new("rustc").arg("-V"), "").stdout;
	version.split('.').nth(1).unwrap().parse::<u32>().unwrap() >= 88
}

#[test]
fn the_edition_is_the_one_year_that_is_named() {
	let project = in_2024();
	project.write(OWN, NOT_2024);
	for (manifest, verdict) in [
		("[package]\nedition = \"2021\"", "AC"),
		("[package]\nedition = \"2024\"", "CE"),
		("\u{feff}[package]\r\nauthors = [\"A\"]\r\n\tedition='2024' # Not \"2021\"\r\n", "CE"),
		("[package]\n[[bin]]\nname = 'own'\nedition = '2024'", "CE"),
		("[workspace.package]\nedition = '2024'\n[package]\nedition.workspace = true", "CE"),
		("[workspace.package]\nedition = '2024'\n[package]\nedition = '2024'", "CE"),
		("[package]\nauthors = [\n'A [B]',\n]\n\"edition\"\t=\t\"2024\"", "CE"),
		("package.edition = '2024'", "CE"),
		("bin = [{ name = 'own', edition = '2024' }]", "CE"),
		("[package]\nedition = '2021' # Or, edition = '2024'\n# package.edition = '2024'", "AC"),
		("[package]\nedition = '2021'\ndescription = 'The edition = 2024'", "AC"),
	] {
		project.write("Cargo.toml", manifest);
		project.run(&[]).says(&format!("{verdict} own"));
	}
	// Only 2021 and later have `TryFrom` in the prelude.
	project.write(OWN, "fn main() { println!(\"{}\", u8::try_from(1).unwrap()) }");
	project.run(&[]).exits(0);
}

#[test]
fn two_years_or_none_stop_the_run() {
	let project = in_2024();
	project.write(OWN, NOT_2024);
	for manifest in [
		"[workspace.package]\nedition = '2021'\n[package]\nedition = '2024'",
		"[package]\nedition = '2021'\n[[bin]]\nedition = '2024'",
		"[package]\nname = 'own'",
		"[package]\n# edition = '2021'\n# package.edition = '2021'",
		"[package]\nedition.workspace = true",
		"[package]\nedition = { workspace = true }",
	] {
		project.write("Cargo.toml", manifest);
		for mode in [&[][..], &["--pack", "own"]] {
			let run = project.run(mode).exits(1).says("Cargo.toml must name exactly one edition");
			assert_eq!(run.says("edition = \"2021\"").stdout, "");
		}
	}
}

#[test]
fn helpers_and_pack_take_it_too() {
	if !has_let_chains() {
		return skip("it needs rustc 1.88");
	}
	let project = in_2024();
	project.write(OWN, ONLY_2024);
	project.write("my files/check.rs", ONLY_2024);
	project.run(&["--checker", "check.rs"]).exits(0).says("AC own/it");
	assert_eq!(project.run(&["--pack", "own"]).exits(0).stdout, ONLY_2024);
	project.write(OWN, NOT_2024);
	project.run(&["--pack", "own"]).exits(1).says("reserved keyword `gen`");
}

#[test]
fn so_does_sync() {
	let project = in_2024();
	let block =
		|name: &str| format!("fn main() {{}}\n{MARKER}\nmod fast_io {{\nfn {name}() {{}}\n}}\n");
	project.write("src/bin/template.rs", block("gen"));
	project.write(OWN, block("old"));
	project.run(&["--sync"]).exits(1).says("reserved keyword `gen`");
}

#[test]
#[ignore = "builds the tools, and lints the whole project"]
fn with_the_manuals_two_lines_the_project_and_its_tools_still_build() {
	let project = Project::with(&PROBLEMS);
	for path in ["Cargo.toml", "README.md", "docs", "tests/rivals", "tests/suite"] {
		project.copy(path);
	}
	let manual = project.read("docs/harness.md");
	let mut manifest = project.read("Cargo.toml");
	for key in ["edition = ", "rust-version = "] {
		let line_in =
			|text: &str| text.lines().find(|line| line.starts_with(key)).unwrap().to_string();
		manifest = manifest.replace(&line_in(&manifest), &line_in(&manual));
	}
	assert!(manifest.contains("edition = \"2024\""));
	project.write("Cargo.toml", manifest + "[workspace]\n");
	let mut cargo = Command::new(env!("CARGO"));
	let check = if installed("cargo-clippy") { "clippy" } else { "check" };
	cargo.args([check, "--all-targets", "--target-dir", "target"]).current_dir(&project.root);
	feed(&mut cargo, "").exits(0).omits("warning");

	// A module of the tools is the harness's own Rust.
	let module = "tests/tools/problems/template.rs";
	project.write(module, project.read(module) + "#[allow(dead_code)] fn gen() {}\n");
	project.run(&["--gen", "template"]).exits(0).says("max_random");
}
