//! Takes out of the I/O block or a module what a judge does not need: comments, spaces and tests.

use super::lexer::{comments, is_in_a_word, is_outer_doc, tokens, words, Token};
use super::syntax::header_length;
use super::test_items::test_item_length;

/// Pairs of characters that would become one token, or start a comment.
const JOINING: &str = "<- -> => == != <= >= += -= *= /= %= ^= &= |= .= && || << >> :: .. // /*";

/// Compact code trips some lints, and a judge may limit what the compiler prints. The one that it
/// trips by default is named too, for a solution that denies it.
const NO_WARNINGS: &str = "#![allow(warnings,unused_braces)]";
/// A warning on the solution's use of a macro still quotes the macro's whole line.
const LONG_LINE: usize = 500;

/// A module keeps the spaces in its calls of macros. Such a macro may be defined in another file,
/// so we cannot see whether it passes them on to `stringify!`.
pub fn module(code: &str) -> String {
	let mut compacted = compact(code, true);
	// It follows the module's own attributes, since the last one wins.
	compacted.insert_str(header_length(&compacted), NO_WARNINGS);
	compacted
}

pub fn block(code: &str) -> String {
	compact(code, code.contains("stringify")).replacen('{', &["{", NO_WARNINGS].concat(), 1)
}

fn compact(code: &str, keeps_spaces_in_macros: bool) -> String {
	let tokens = tokens(code);
	let words = words(&tokens);
	let mut compacted = String::new();
	let mut at: usize = 0;
	while let Some(token) = tokens.get(at) {
		compacted += &kept_comments(token);
		if let Some(length) = test_item_length(&words, at).filter(|_| !token.in_a_macro) {
			at += length;
			continue;
		}
		let is_seen = token.in_a_macro && keeps_spaces_in_macros;
		let line_length = compacted.len() - compacted.rfind('\n').unwrap_or(0);
		if !token.gap.is_empty() && line_length > LONG_LINE {
			compacted.push('\n');
		} else if !token.gap.is_empty() && (is_seen || would_join(&compacted, token.text)) {
			compacted.push(' ');
		}
		compacted += token.text;
		at += 1;
	}
	compacted
}

/// Quotes and `#` take a word as a prefix or a suffix, and `1. as` would be read as a field.
fn would_join(before: &str, after: &str) -> bool {
	let is_wordlike = |symbol: char| is_in_a_word(symbol) || "\"'#".contains(symbol);
	match (before.chars().last(), after.chars().next()) {
		(Some(last), Some(first)) if is_wordlike(first) => is_wordlike(last) || last == '.',
		(Some(last), Some(first)) => JOINING.split(' ').any(|pair| pair.chars().eq([last, first])),
		_ => false,
	}
}

fn kept_comments(token: &Token) -> String {
	// A macro can match a doc comment.
	if token.in_a_macro && ["///", "//!", "/**", "/*!"].iter().any(|doc| token.gap.contains(doc)) {
		return token.gap.to_string();
	}
	let gives_terms = |run: &String| {
		["copyright", "\u{a9}", "licen"].iter().any(|word| run.to_lowercase().contains(word))
	};
	comment_runs(token.gap).into_iter().filter(gives_terms).collect()
}

/// Groups the comments, each on a line of its own. A blank line starts a new group.
fn comment_runs(gap: &str) -> Vec<String> {
	let mut runs: Vec<String> = Vec::new();
	let mut done: usize = 0;
	for place in comments(gap) {
		if runs.is_empty() || gap[done..place.start].matches('\n').count() > 1 {
			runs.push("\n".to_string());
		}
		done = place.end;
		let mut comment = gap[place].to_string();
		// One more `/` or `*` makes it a plain comment, which needs no item after it.
		if is_outer_doc(&comment) {
			comment.insert(1, if comment.starts_with("///") { '/' } else { '*' });
		}
		runs.last_mut().unwrap().extend([&comment, "\n"]);
	}
	runs
}
