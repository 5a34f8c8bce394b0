//! Finds the items that only `cargo test` compiles. What it cannot be sure of, it leaves.

/// How many words, from `at` on, are an item under `#[cfg(test)]` or `#[test]`.
pub fn test_item_length(words: &[&str], at: usize) -> Option<usize> {
	// After other words come fields and parameters, which can look like items.
	if !matches!(words[..at], [] | [.., ";" | "{" | "}" | "]"]) {
		return None;
	}
	let (mut rest, mut is_a_test) = (&words[at..], false);
	while let ["#", "[", ..] = rest {
		is_a_test |= starts_with_a_test_attribute(rest);
		rest = past_one(&rest[1..])?;
	}
	let rest = if is_a_test { past_item(rest)? } else { return None };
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
		// Braces that such a word follows are a generic argument.
		let is_a_body = first == "{" && !matches!(words, [">" | ",", ..]);
		if first == ";" || (is_a_body && may_end_in_braces) {
			return Some(words);
		}
	}
}

/// Past one word, or past a bracket with all that it holds.
fn past_one<'a>(words: &'a [&'a str]) -> Option<&'a [&'a str]> {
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
