//! Finds the items that only `cargo test` compiles. What it cannot be sure of, it leaves.

use super::syntax::{past_attributes, past_one};

/// How many words, from `at` on, are an item under `#[cfg(test)]` or `#[test]`.
pub fn test_item_length(words: &[&str], at: usize) -> Option<usize> {
	// After other words come fields and parameters, which can look like items.
	if !matches!(words[..at], [] | [.., ";" | "{" | "}" | "]"]) {
		return None;
	}
	let item = past_attributes(&words[at..])?;
	let mut attributes = at..words.len() - item.len();
	let is_a_test = attributes.any(|start| starts_with_a_test_attribute(&words[start..]));
	let rest = if is_a_test { past_item(item)? } else { return None };
	Some(words.len() - at - rest.len())
}

pub fn starts_with_a_test_attribute(words: &[&str]) -> bool {
	matches!(words, ["#", "[", "test", "]", ..] | ["#", "[", "cfg", "(", "test", ")", "]", ..])
}

fn past_item<'a>(mut words: &'a [&'a str]) -> Option<&'a [&'a str]> {
	let may_end_in_braces = match words {
		["pub", "(", ..] => return past_item(past_one(&words[1..])?),
		["const", "{", ..] => return None,
		["use" | "type" | "static", ..] | ["const", _, ":", ..] | ["extern", "crate", ..] => false,
		["pub" | "const" | "async" | "unsafe", rest @ ..] => return past_item(rest),
		["fn" | "mod" | "impl" | "trait" | "struct" | "enum", ..] | ["macro_rules", "!", ..] => {
			true
		}
		_ => return None,
	};
	loop {
		let first = *words.first()?;
		words = past_one(words)?;
		// If `>` or `,` follows the braces, they are a generic argument.
		let is_a_body = first == "{" && !matches!(words, [">" | ",", ..]);
		if first == ";" || (is_a_body && may_end_in_braces) {
			return Some(words);
		}
	}
}
