//! The note for a solution that uses std's streams, which do not keep their turn with the block's.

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
		traps.push("text that it writes to stdout() can overtake theirs");
	}
	if has_path(&words, "std", &["print", "println"]) {
		traps.push("the text of std::print! and std::println! can overtake theirs");
	}
	if calls("stdin") {
		traps.push("a read of stdin() can wait for a question that was not sent");
	}
	if traps.is_empty() || !has_path(&words, "fast_io", &["run", "*"]) {
		return String::new();
	}
	format!(
		"{} calls fast_io::run, which buffers println! and output, so {}; \
		 see \"Std's own streams\" in docs/io.md",
		file,
		traps.join(", and ")
	)
}

/// Whether the code has `module::name` for one of the names, alone or in the braces of a `use`.
fn has_path(words: &[&str], module: &str, names: &[&str]) -> bool {
	(0..words.len()).filter_map(|at| words[at..].strip_prefix(&[module, ":", ":"])).any(|rest| {
		let length = rest.len() - past_one(rest).unwrap_or_default().len();
		rest[..length].iter().any(|word| names.contains(word))
	})
}
