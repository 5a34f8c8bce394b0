//! The binary that is judged is the one that the source gives now.

use crate::common::feed;
use crate::project::Project;
use std::fs;
use std::time::{Duration, SystemTime};

const OWN: &str = "src/bin/own.rs";

/// A problem whose right answer is 1.
fn project(source: &str) -> Project {
	let project = Project::with(&[]);
	project.write(OWN, source);
	project.case("own/it", "", "1\n");
	project
}

/// For a test with a cache of its own, which has to build the runner.
fn with_unoptimised_runner(mut project: Project) -> Project {
	#[cfg(unix)]
	project.wrap("rustc", "case $* in *runner.rs) set -- \"$@\" -C opt-level=0 ;; esac");
	project
}

fn printing(value: &str) -> String {
	format!("fn main() {{ println!(\"{{}}\", {value}); }}")
}

#[test]
fn a_compile_error_stops_only_its_own_problem() {
	let project = project(&printing("1"));
	project.write("src/bin/broken.rs", "fn main() { oops }");
	project.case("broken/one", "", "");
	let run = project.run(&[]).exits(1).says("CE broken").says("--> src/bin/broken.rs:1");
	run.says("1 passed, 1 failed");
}

#[test]
fn no_compile_error_is_cut_short() {
	let source: String =
		(1..=12).map(|number| format!("const C{number}: u8 = absent_{number};\n")).collect();
	let project = project(&printing("1"));
	project.write("my files/check.rs", source.clone() + "fn main() {}");
	let helper = project.run(&["--checker", "check.rs"]);
	project.write(OWN, source + "fn main() {}");
	for run in [helper, project.run(&[])] {
		let run = run.exits(1).says("absent_12; | ^^^^^^^^^ not found");
		assert_eq!(run.stdout.matches("not found in this scope").count(), 12);
	}
}

#[test]
fn an_edit_is_seen_even_if_size_and_date_are_the_same() {
	let project = project("");
	for (value, verdict) in [("1", "AC"), ("2", "WA"), ("?", "CE")] {
		project.write(OWN, printing(value));
		project.set_date(OWN, SystemTime::UNIX_EPOCH);
		project.run(&[]).says(&format!("{verdict} own"));
	}
}

#[test]
#[ignore = "takes five builds"]
fn an_included_file_or_a_variable_is_an_input_of_the_build() {
	let mut project = project("");
	let (module, text) = (project.path("my files/module.rs"), project.path("my files/text"));
	let sum = format!("module::N + include!({text:?}) + option_env!(\"N\").map_or(0, str::len)");
	project.write(OWN, format!("#[path = {module:?}] mod module; {}", printing(&sum)));
	for (in_module, in_text, verdict) in [(1, 0, "AC"), (2, 0, "WA"), (1, 1, "WA"), (1, 0, "AC")] {
		project.write("my files/module.rs", format!("pub const N: usize = {in_module};"));
		project.write("my files/text", in_text.to_string());
		project.run(&[]).says(&format!("{verdict} own"));
	}
	project.set("N", "set");
	project.run(&[]).says("WA own").says("found \"4\"");
}

#[cfg(unix)]
#[test]
#[ignore = "builds the runner again"]
fn a_pinned_compiler_builds_the_solution() {
	let mut project = project(&printing("1"));
	let old = "case $* in -vV) echo 1.56; exit ;; *own.rs) echo too new for 1.56; exit 1 ;; esac";
	project.wrap("rustc", &format!("if [ -f pinned ]; then {old}; fi"));
	project.run(&[]).exits(0);
	// It stands for rust-toolchain.toml, which rustup looks for in the compiler's folder.
	project.write("pinned", "");
	project.run(&[]).exits(1).says("CE own too new for 1.56");
}

#[cfg(unix)]
#[test]
fn an_edit_rebuilds_that_file_alone() {
	let mut project = project(&printing("1"));
	project.wrap("rustc", "for last; do :; done; [ \"$1\" = -vV ] || echo \"${last##*/}\" >>built");
	// No earlier run has built these texts.
	let fresh = |mark: &str| format!("{} // {mark} {:?}", printing("1"), SystemTime::now());
	let helpers = ["--generator", "echo", "--reference", "brute.rs", "--count", "2"];
	project.write("my files/brute.rs", fresh("first"));
	for (file, built) in
		[(OWN, None), (OWN, Some("own.rs\n")), ("my files/brute.rs", Some("brute.rs\n"))]
	{
		project.write("built", "");
		project.write(file, fresh(file));
		project.run(&[&["--stress", "own"], &helpers[..]].concat()).exits(0);
		assert!(
			built.is_none_or(|built| project.read("built") == built),
			"{}",
			project.read("built")
		);
	}
}

#[cfg(unix)]
#[test]
fn judging_stress_and_the_benchmark_share_one_small_build() {
	let size = "std::fs::metadata(std::env::current_exe().unwrap()).unwrap().len()";
	let source = printing(&format!("u8::from({size} < 800_000)"));
	let mut project = project(&format!("{source} // {:?}", SystemTime::now()));
	project.wrap("rustc", "case $* in *own.rs) echo \"$*\" >>builds ;; esac");
	project.run(&[]).exits(0);
	let helpers = ["own", "--generator", "echo", "--reference"];
	project.run(&[&["--stress", "--count", "1"], &helpers[..], &["echo 1"]].concat()).exits(0);
	// A differing rival ends it early.
	project.run(&[&["--bench"], &helpers[..], &["echo 2"]].concat()).exits(1).says("WA on seed 1");
	let builds = project.read("builds");
	assert!(builds.lines().count() == 1 && builds.contains(" -O "), "{builds}");
}

#[test]
fn judging_works_where_nothing_can_be_kept() {
	let project = with_unoptimised_runner(project(&printing("1")));
	project.write("target", "a file, so that not even root can write below it");
	let mut permissions = fs::metadata(project.path(OWN)).unwrap().permissions();
	permissions.set_readonly(true);
	fs::set_permissions(project.path(OWN), permissions).unwrap();
	let run = feed(project.command(&[]).env_remove("CARGO_TARGET_DIR"), "");
	run.exits(0).says("AC own/it").says("set CARGO_TARGET_DIR");
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_no_compile_error() {
	let mut project = project("");
	let fresh = format!("{} // {:?}\n", printing("1"), SystemTime::now());
	let stress = ["--stress", "own", "--generator", "echo", "--reference", "cat"];
	// Under this limit the linker cannot write the binary, nor the harness a copy of the long file.
	for source in [fresh.clone(), fresh.clone() + &"\n".repeat(1 << 20)] {
		project.write(OWN, source);
		for mode in [&[][..], &stress] {
			let run = feed(&mut project.command_after("ulimit -f 200", mode), "");
			run.exits(1).says("FAIL own").omits("CE own");
		}
	}
	project.write(OWN, fresh);
	project.wrap("mv", "case $2 in */program.exe.*) : >\"$2\"; echo \"$2\" >half; exit 1 ;; esac");
	project.run(&[]).exits(1).says("FAIL own cannot write to").omits("CE own");
	assert!(!std::path::Path::new(project.read("half").trim_end()).exists());
}

#[test]
fn the_cache_drops_only_what_was_unused_for_a_day() {
	let mut project = with_unoptimised_runner(project(&printing("1")));
	project.set("CARGO_TARGET_DIR", "cache");
	for hours in [23, 25] {
		let stamp = format!("my files/cache/judge/{hours}/used");
		project.write(&stamp, "");
		project.set_date(&stamp, SystemTime::now() - Duration::from_secs(hours * 3600));
	}
	project.run(&[]).exits(0);
	let kept = project.files_in("my files/cache/judge");
	assert!(kept.contains_key("23") && !kept.contains_key("25"));

	// The runner is used again before the edit's build drops what has expired. The old text is not.
	let find = |words: &str| {
		let mut find = std::process::Command::new("find");
		find.arg(project.path("my files/cache")).args(words.split(' '));
		feed(&mut find, "").exits(0).stdout
	};
	find("-name used -exec touch -t 200001010000 {} +");
	project.write(OWN, printing("0 + 1"));
	project.run(&[]).exits(0);
	assert_eq!(find("-name program.exe").lines().count(), 2);
}

#[cfg(unix)]
#[test]
fn an_input_that_is_edited_or_deleted_during_the_build_is_noticed() {
	for (edit, verdict) in [("echo 2 >text", "WA own"), ("rm text", "CE own")] {
		let mut project = project("");
		let (text, path) = (project.path("text"), std::env::var("PATH").unwrap());
		project.write(OWN, printing(&format!("include!({text:?})")));
		project.write("text", "1");
		let compile_and_edit = format!("PATH='{path}' rustc \"$@\"; sleep 0.1; {edit}; exit");
		project
			.wrap("rustc", &format!("case $(cat text)$* in 1*own.rs) {compile_and_edit} ;; esac"));
		project.run(&[]).says("AC own");
		project.run(&[]).says(verdict);
	}
}

#[cfg(unix)]
#[test]
fn the_binary_of_a_source_that_was_edited_during_its_build_is_not_reused() {
	let mut project = project("");
	let first = format!("{} // {:?}", printing("1"), SystemTime::now());
	project.write(OWN, &first);
	project.write("edited", printing("2"));
	project
		.wrap("rustc", &format!("case $* in *own.rs) [ ! -f edited ] || mv edited {OWN} ;; esac"));
	project.run(&[]).says("WA own");
	project.write(OWN, &first);
	project.run(&[]).says("AC own");
}

#[cfg(unix)]
#[test]
fn sources_with_one_checksum_are_told_apart() {
	let mut project = project("");
	let same_sum = "cat >summed; grep -q collides summed && echo 1 1 && exit; exec <summed";
	project.wrap("cksum", same_sum);
	for (value, verdict) in [("1", "AC"), ("2", "WA")] {
		project.write(OWN, printing(value) + "// collides");
		project.run(&[]).says(&format!("{verdict} own"));
	}
}
