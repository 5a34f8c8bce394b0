//! Moves the block's `print!` and `println!`. It knows them by their call of the block, since a
//! user may have macros with those names too.

use super::block::MARKER;
use super::lexer::{tokens, words};
use super::syntax::{closing_brace, header_length, past_attributes};
use std::ops::Range;

/// How the macros' doc comment starts, in every release.
const COMMENT: &str = "/// Like std's";

/// The text with `macros` below its header, and without the block's macros anywhere else.
pub fn put_at_the_top(text: &str, macros: &str, line_end: &str) -> String {
	let (header, code) = text.split_at(header_length(text));
	if let Some(rest) = code.strip_prefix(macros) {
		return [header, macros, &take_out(rest).1].concat();
	}
	let header_end = if header.is_empty() || header.ends_with('\n') { "" } else { line_end };
	[header, header_end, macros, line_end, &take_out(code).1].concat()
}

/// The macros, and the text without them.
pub fn take_out(text: &str) -> (String, String) {
	let (mut macros, mut rest) = (String::new(), String::new());
	// Each side is read alone, since an attribute above the marker is meant for the block.
	let (above, below) = text.split_at(text.find(MARKER).unwrap_or(0));
	for mut side in [above, below] {
		while let Some(place) = find_first(side) {
			macros.extend([side[place.clone()].trim(), "\n"]);
			rest += &side[..place.start];
			side = &side[place.end..];
		}
		rest += side;
	}
	(macros, rest)
}

/// With its doc comment and attributes, its line end, and a blank line after that.
fn find_first(text: &str) -> Option<Range<usize>> {
	let tokens = tokens(text);
	let words = words(&tokens);
	let (first, last) = (0..words.len()).find_map(|at| Some((at, end_of_a_macro(&words, at)?)))?;
	let end = tokens[last].start + "}".len();
	let blank = text[end..].split_inclusive('\n').take(2).take_while(|line| line.trim().is_empty());
	// What stands above our comment is the user's.
	let comment = tokens[first].gap.rfind(COMMENT).map_or(0, |at| tokens[first].gap.len() - at);
	let start = text[..tokens[first].start - comment].trim_end_matches(&[' ', '\t'][..]).len();
	Some(start..end + blank.map(str::len).sum::<usize>())
}

fn end_of_a_macro(words: &[&str], at: usize) -> Option<usize> {
	match past_attributes(&words[at..])? {
		["macro_rules", "!", "print" | "println", "{", ..] => {
			closing_brace(words, at).filter(|&last| words[at..last].contains(&"print_in_turn"))
		}
		_ => None,
	}
}
