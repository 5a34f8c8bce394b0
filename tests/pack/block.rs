//! Takes the comments, blank lines and indentation out of the I/O block.

use super::lexer::tokens;

/// The lines count from 1. Those outside `first..=last` stay as they are.
pub fn compact_lines(text: &str, first: usize, last: usize) -> String {
	let end_of = |lines: usize| text.split_inclusive('\n').take(lines).map(str::len).sum::<usize>();
	let (start, end) = (end_of(first - 1), end_of(last));
	[&text[..start], &compact(&text[start..end]), &text[end..]].concat()
}

fn compact(code: &str) -> String {
	let mut compacted = String::new();
	let mut done: usize = 0;
	for token in tokens(code) {
		if done > 0 {
			compacted += least_gap(&code[done..token.start]);
		}
		done = token.end;
		compacted += &code[token];
	}
	compacted + least_gap(&code[done..])
}

/// What stands for the white space and comments between two tokens.
fn least_gap(gap: &str) -> &'static str {
	if gap.contains("\r\n") {
		"\r\n"
	} else if gap.contains('\n') {
		"\n"
	} else if gap.is_empty() {
		""
	} else {
		" "
	}
}
