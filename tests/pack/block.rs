//! Finds a file's I/O block: the module `fast_io` below the marker line.

use super::lexer::{tokens, words};
use super::syntax::{closing_brace, past_one};
use std::ops::Range;

pub const MARKER: &str = "// ==== I/O block";
const MARKER_OF_THE_HALF: &str = "// ==== I/O block, first half";

pub struct Block {
	/// From its `allow` attribute to its last brace. A marker alone has an empty one at its end.
	pub place: Range<usize>,
	/// Whether the marker asks for the first half alone.
	pub is_half: bool,
	/// The line end that the file has at the marker.
	pub line_end: &'static str,
}

/// None for a file without the marker. An error goes on from the file's name.
pub fn find(text: &str) -> Result<Option<Block>, String> {
	let starts_a_line = |&at: &usize| text[..at].rsplit('\n').next().map(str::trim) == Some("");
	let mut markers = text.match_indices(MARKER).map(|found| found.0).filter(starts_a_line);
	let marker = match (markers.next(), markers.next()) {
		(None, _) => return Ok(None),
		(Some(marker), None) => marker,
		_ => return Err(format!("has more than one \"{}\" line", MARKER)),
	};
	let line = text[marker..].split_inclusive('\n').next().unwrap_or_default();
	let place = match find_module(&text[marker..])? {
		Some(module) => marker + module.start..marker + module.end,
		None if words(&tokens(text)).windows(2).any(|pair| pair == ["mod", "fast_io"]) => {
			return Err("needs its `mod fast_io` below the marker line".to_string());
		}
		None => marker + line.trim_end().len()..marker + line.trim_end().len(),
	};
	let last_line_end = text[..marker + line.len()].rsplit_once('\n');
	let is_crlf = matches!(last_line_end, Some((before, _)) if before.ends_with('\r'));
	let line_end = if is_crlf { "\r\n" } else { "\n" };
	Ok(Some(Block { place, is_half: line.starts_with(MARKER_OF_THE_HALF), line_end }))
}

fn find_module(text: &str) -> Result<Option<Range<usize>>, String> {
	let tokens = tokens(text);
	let words = words(&tokens);
	let first = match (0..words.len()).find(|&at| starts_the_module(&words[at..])) {
		Some(first) => first,
		None => return Ok(None),
	};
	let last = closing_brace(&words, first).ok_or("has an I/O block whose braces do not close")?;
	Ok(Some(tokens[first].start..tokens[last].start + "}".len()))
}

/// Any other attribute, and any earlier `allow`, is the user's.
fn starts_the_module<'a>(mut words: &'a [&'a str]) -> bool {
	if let ["#", "[", "allow", ..] = words {
		words = past_one(&words[1..]).unwrap_or_default();
	}
	words = match words {
		["pub", "(", ..] => past_one(&words[1..]).unwrap_or_default(),
		["pub", rest @ ..] | rest => rest,
	};
	words.starts_with(&["mod", "fast_io", "{"])
}
