//! What `--pack` leaves out of a module or the I/O block changes nothing that the program prints.

use crate::common::{feed, MARKER};
use crate::pack::build_alone;
use crate::project::Project;
use std::process::Command;

/// Packs the code both as the I/O block and as a module, which has CRLF line ends. In the judged
/// and in the packed program, the `text()` of each must give `expected`.
fn packed(code: &str, expected: &str) -> String {
	let project = Project::with(&[]);
	let main = "#[path = \"../lib/it.rs\"] mod it;
		fn main() { print!(\"{}\\n{}\", it::text(), fast_io::text()) }";
	project.write("src/bin/own.rs", format!("{main}\n{MARKER}\nmod fast_io {{\n{code}\n}}\n"));
	project.write("src/lib/it.rs", code.replace('\n', "\r\n"));
	let expected = format!("{expected}\n{expected}");
	project.case("own/1", "", &expected);
	project.run(&["own"]).exits(0);
	let packed = project.run(&["--pack", "own"]).exits(0).stdout;
	assert_eq!(
		feed(&mut Command::new(build_alone(&project, "rustc", &packed)), "").stdout,
		expected
	);
	packed.replace('\r', "")
}

#[test]
fn tokens_that_would_join_stay_apart() {
	let code = r####"
		fn first<'a>(text: &'a str) -> &'a str { return text }
		pub fn text() -> String {
			let (one, flags): (i32, Vec<Vec<u8>>) = (1, Vec::new());
			let absolute: ::std::primitive::i32 = 6 / *&2 - -one & &7;
			let is_less = one < -1 || one < <i32>::MAX && flags.is_empty();
			let float = 1. as u8 + 'a' as u8 + b'b' as u8;
			let/**/word = 'outer: loop { break 'outer r#"a"# as &str };
			let span = 1. ..2.;
			// A lexer that lost its place here would take spaces out of a string.
			let bytes = br"\".len() + "a  b".len() + cr"\".count_bytes() + "c  d".len();
			if let Some(text @ "  // kept  ") = Some(first("  // kept  ")) {
				return format!("{absolute} {is_less} {float} {word} {span:?} {bytes}{text}.");
			}
			return "never".into()
		}"####;
	let packed = packed(code, "4 true 196 a 1.0..2.0 10  // kept  .");
	assert_eq!(packed.matches("pub fn text()->String{let(one,flags):(i32,").count(), 2, "{packed}");
}

#[test]
fn a_macro_sees_the_same_spaces_doc_comments_and_tests() {
	let code = "
		macro_rules! show { ($($token:tt)*) => { stringify!($($token)*) } }
		macro_rules! docs { ($(#[doc = $doc:literal])* $name:ident) => { concat!($($doc),*) } }
		macro_rules! count { ($($item:item)*) => { [$(stringify!($item)),*].len() } }
		pub fn text() -> String {
			let docs = docs!(/// one
				/** two */ name);
			let items = count! { #[test] fn a() {} #[cfg(test)] fn b() {} };
			format!(\"{}|{}|{}|{docs}|{items}\", show!(a + b), show!(a+b), show!(a/* Gone. */-b))
		}";
	assert!(!packed(code, "a + b|a+b|a -b| one two |2").contains("Gone"));
}

#[test]
fn tests_go_and_what_only_looks_like_one_does_no_harm() {
	let code = "#![allow(unused)]
		#[cfg(test)] use gone::{a, b};
		#[cfg(test)] mod gone;
		/// Gone.
		#[allow(gone)] #[cfg(test)] #[gone] pub(crate) mod tests { fn gone() { ('}', \"}\"); } }
		#[test] fn gone() {}
		#[cfg(test)] const GONE: A = A { gone: 1 }.b(|| { gone });
		#[cfg(test)] pub const unsafe fn gone() -> [u8; 1] { [gone] }
		#[cfg(test)] impl A<{ 1 }, { 2 }> for Gone {}
		#[cfg(test)] struct Gone(u8);
		#[cfg(test)] macro_rules! gone { () => {} }
		#[cfg(not(test))] const ONE: u8 = 1;
		struct Named { #[cfg(test)] pub spare: u8, two: u8 }
		struct Tuple<#[cfg(test)] const N: usize>(#[cfg(test)] fn(), u8);
		pub fn text() -> u8 {
			let mut sum = ONE + Named { #[cfg(test)] spare: 0, two: 2 }.two + Tuple(4).0;
			#[cfg(test)] fn gone() {}
			{ sum += 8 }
			#[cfg(test)] unsafe { sum = 0 }
			#[cfg(test)] const { ::std::assert!(true) }
			sum += 16;
			#[cfg(test)] let sum = 0;
			sum
		}
		#[cfg(test)] static GONE: u8 = { 0 };";
	let packed = packed(code, "31");
	assert!(!packed.to_lowercase().contains("gone"), "{packed}");
}

#[test]
fn comments_go_but_a_run_that_gives_terms_stays() {
	let kept = [
		"// Copyright (c) The authors.\n// All that follows it.",
		"/* A first line,\n\n   under the MIT Licence. */",
		"// SPDX-License-Identifier: CC0-1.0",
		"// © The authors.",
	];
	let [copyright, licence, identifier, sign] = kept;
	let code = format!(
		"{sign}\n\n// Gone.\n\n{copyright}\n \n//! Gone.\n\n{licence}\n#[cfg(test)] use gone;\n/// Gone.\n\
		 pub fn text() -> u8 {{ 8 / {identifier}\n 2 /* Gone /* too */ */ }} // Gone."
	);
	let packed = packed(&code, "4");
	assert!(kept.iter().all(|run| packed.matches(run).count() == 2), "{packed}");
	assert!(!packed.contains("Gone"), "{packed}");
}

#[test]
fn a_doc_comment_that_gives_terms_outlives_its_test() {
	let code = "pub fn text() -> u8 {
			/** Copyright the first author. */ #[cfg(test)] fn gone() {}
			4
		}
		/// Copyright the second author.
		#[test] fn gone() {}

		/// Tests for licence plates.
		#[cfg(test)] mod tests {}";
	let packed = packed(code, "4");
	for author in ["first", "second"] {
		assert_eq!(
			packed.matches(&format!("Copyright the {author} author")).count(),
			2,
			"{packed}"
		);
	}
}
