//! The note for a solution that buffers `println!` and uses std's streams, which are then out of turn.

use super::block::Block;
use super::lexer::{tokens, words};
use super::syntax::past_one;

/// Empty if the code around the block is safe.
pub fn note(file: &str, text: &str, block: &Block) -> String {
	let code = [&text[..block.place.start], &text[block.place.end..]].concat();
	let words = words(&tokens(&code));
	let calls = |function: &str| words.windows(2).any(|pair| pair == [function, "("]);
	let mut traps: Vec<&str> = Vec::new();
	if calls("stdout") {
		traps.push("text that it writes to stdout() can overtake that of println!");
	}
	if names_stds_macros(&words) {
		traps.push("std::print! and std::println! can overtake the buffered ones");
	}
	if calls("stdin") {
		traps.push("a read of stdin() can wait for a question that was not sent");
	}
	if traps.is_empty() || !calls("buffer_println") {
		return String::new();
	}
	format!(
		"{} calls buffer_println, so {}; \
		 see \"Std's own streams\" in docs/io.md",
		file,
		traps.join(", and ")
	)
}

/// Whether the code has `std::print` or `std::println`, alone or in the braces of a `use`.
fn names_stds_macros(words: &[&str]) -> bool {
	(0..words.len()).filter_map(|at| words[at..].strip_prefix(&["std", ":", ":"])).any(|rest| {
		let length = rest.len() - past_one(rest).unwrap_or_default().len();
		rest[..length].iter().any(|word| ["print", "println"].contains(word))
	})
}
