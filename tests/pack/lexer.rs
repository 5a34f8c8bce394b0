//! Splits Rust into tokens, just finely enough to tell code from comments and strings.

use std::ops::Range;

/// Where each token lies. Only white space and comments lie between them.
pub fn tokens(text: &str) -> Vec<Range<usize>> {
	let mut tokens: Vec<Range<usize>> = Vec::new();
	let mut start: usize = 0;
	while let Some(first) = text[start..].chars().next() {
		let rest = &text[start..];
		if first.is_whitespace() {
			start += first.len_utf8();
		} else if rest.starts_with("//") {
			start += past(rest, 0, "\n");
		} else if rest.starts_with("/*") {
			start += comment_length(rest.as_bytes());
		} else {
			let end = start + token_length(rest, first);
			tokens.push(start..end);
			start = end;
		}
	}
	tokens
}

pub fn is_in_a_word(symbol: char) -> bool {
	symbol.is_ascii_alphanumeric()
		|| symbol == '_'
		|| !(symbol.is_ascii() || symbol.is_whitespace())
}

fn token_length(text: &str, first: char) -> usize {
	if first == '"' {
		return quoted_length(text.as_bytes());
	} else if first == '\'' {
		// Otherwise it starts a lifetime or a label.
		let is_a_character = text.starts_with("'\\") || text.chars().nth(2) == Some('\'');
		return if is_a_character { quoted_length(text.as_bytes()) } else { 1 };
	} else if !is_in_a_word(first) {
		return 1;
	}
	let (word, rest) = text.split_at(word_length(text));
	let (hashes, after_hashes) = rest.split_at(rest.len() - rest.trim_start_matches('#').len());
	match word {
		"r" | "br" | "cr" if after_hashes.starts_with('"') => {
			past(text, word.len() + hashes.len() + 1, &["\"", hashes].concat())
		}
		"r" if hashes == "#" => "r#".len() + word_length(after_hashes),
		_ => word.len(),
	}
}

fn word_length(text: &str) -> usize {
	text.len() - text.trim_start_matches(is_in_a_word).len()
}

/// The place after the first `end` from `start` on, or the end of the text.
fn past(text: &str, start: usize, end: &str) -> usize {
	text[start..].find(end).map_or(text.len(), |length| start + length + end.len())
}

/// The text starts with the quote that also ends it.
fn quoted_length(text: &[u8]) -> usize {
	let mut length: usize = 1;
	while length < text.len() && text[length] != text[0] {
		length += if text[length] == b'\\' { 2 } else { 1 };
	}
	text.len().min(length + 1)
}

/// Such comments nest.
fn comment_length(text: &[u8]) -> usize {
	let (mut length, mut depth): (usize, usize) = (2, 1);
	while depth > 0 && length < text.len() {
		match text[length..] {
			[b'/', b'*', ..] => depth += 1,
			[b'*', b'/', ..] => depth -= 1,
			_ => {
				length += 1;
				continue;
			}
		}
		length += 2;
	}
	length
}
