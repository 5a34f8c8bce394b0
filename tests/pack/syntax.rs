//! Steps over brackets, attributes and a file's header.

use super::lexer::{comments, is_outer_doc, tokens, words};

/// Past one word, or past a bracket with all that it holds.
pub fn past_one<'a>(words: &'a [&'a str]) -> Option<&'a [&'a str]> {
	let mut depth: usize = 0;
	for (at, &word) in words.iter().enumerate() {
		match word {
			"(" | "[" | "{" => depth += 1,
			")" | "]" | "}" => depth = depth.checked_sub(1)?,
			_ => {}
		}
		if depth == 0 {
			return Some(&words[at + 1..]);
		}
	}
	None
}

pub fn past_attributes<'a>(mut words: &'a [&'a str]) -> Option<&'a [&'a str]> {
	while let ["#", "[", ..] = words {
		words = past_one(&words[1..])?;
	}
	Some(words)
}

/// The index of the brace that closes the first one from `start` on.
pub fn closing_brace(words: &[&str], start: usize) -> Option<usize> {
	let opening = start + words[start..].iter().position(|&word| word == "{")?;
	let last = words.len() - past_one(&words[opening..])?.len() - 1;
	Some(last).filter(|&last| words[last] == "}")
}

/// The header is the comments and `#![..]` attributes. The first item's doc comment ends it.
pub fn header_length(text: &str) -> usize {
	let tokens = tokens(text);
	let words = words(&tokens);
	let mut rest = &words[..];
	while let Some(after) = rest.strip_prefix(&["#", "!"]).and_then(past_one) {
		rest = after;
	}
	let first = tokens.get(words.len() - rest.len()).unwrap_or(&tokens[0]);
	let doc =
		comments(first.gap).map(|place| &first.gap[place.start..]).find(|rest| is_outer_doc(rest));
	text[..first.start - doc.map_or(0, str::len)].trim_end_matches(&[' ', '\t'][..]).len()
}
