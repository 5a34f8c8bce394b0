//! Splits Rust into tokens, just finely enough to tell code from comments and strings.

use std::ops::Range;

pub struct Token<'a> {
	/// The white space and comments before it.
	pub gap: &'a str,
	pub text: &'a str,
	/// Where its text lies in the code.
	pub start: usize,
	/// Whether its gap lies in the brackets of a macro's call or definition.
	pub in_a_macro: bool,
}

/// The last token has no text, and holds the last gap.
pub fn tokens(code: &str) -> Vec<Token<'_>> {
	let mut tokens: Vec<Token> = Vec::new();
	let mut macro_depth: usize = 0;
	let mut done: usize = 0;
	loop {
		let (gap, rest) = code[done..].split_at(gap_length(&code[done..]));
		let length = rest.chars().next().map_or(0, |first| token_length(rest, first));
		let (text, in_a_macro) = (&rest[..length], macro_depth > 0);
		match text {
			"(" | "[" | "{" if in_a_macro || ends_in_a_macros_name(&tokens) => macro_depth += 1,
			")" | "]" | "}" if in_a_macro => macro_depth -= 1,
			_ => {}
		}
		tokens.push(Token { gap, text, start: done + gap.len(), in_a_macro });
		if text.is_empty() {
			return tokens;
		}
		done += gap.len() + length;
	}
}

pub fn words<'a>(tokens: &[Token<'a>]) -> Vec<&'a str> {
	tokens.iter().map(|token| token.text).collect()
}

/// Where each comment lies, without the white space at its end.
pub fn comments(code: &str) -> impl Iterator<Item = Range<usize>> {
	let mut places: Vec<Range<usize>> = Vec::new();
	for token in tokens(code) {
		let mut rest = token.gap.trim_start();
		while !rest.is_empty() {
			let (comment, after) = rest.split_at(comment_length(rest));
			let start = token.start - rest.len();
			places.push(start..start + comment.trim_end().len());
			rest = after.trim_start();
		}
	}
	places.into_iter()
}

fn ends_in_a_macros_name(tokens: &[Token]) -> bool {
	match tokens {
		[.., Token { text: "macro_rules", .. }, Token { text: "!", .. }, _] => true,
		[.., name, Token { text: "!", .. }] => name.text.ends_with(is_in_a_word),
		_ => false,
	}
}

fn gap_length(text: &str) -> usize {
	let mut rest = text.trim_start();
	// A script's first line counts as a comment.
	while ["//", "/*", "#!/", "#! /"].iter().any(|start| rest.starts_with(start)) {
		rest = rest[comment_length(rest)..].trim_start();
	}
	text.len() - rest.len()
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

/// A `//` comment ends before its line does, and `/*` comments nest.
fn comment_length(text: &str) -> usize {
	if !text.starts_with("/*") {
		return text.find('\n').unwrap_or(text.len());
	}
	let (mut length, mut depth): (usize, usize) = (2, 1);
	while depth > 0 && length < text.len() {
		match text.as_bytes()[length..] {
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

/// Whether the text starts with a doc comment for the item that follows it.
pub fn is_outer_doc(text: &str) -> bool {
	let starts_with = |starts: &[&str]| starts.iter().any(|start| text.starts_with(start));
	starts_with(&["///", "/**"]) && !starts_with(&["////", "/***", "/**/"])
}
