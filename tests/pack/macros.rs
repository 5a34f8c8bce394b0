//! Updates the block's `print!` and `println!`, and loses nothing that a user wrote around them.
//! It knows them by their call of the block, since a user may have macros with those names too.

use super::block::MARKER;
use super::lexer::{comments, tokens, words, Token};
use super::syntax::{closing_brace, header_length, past_attributes};

/// The doc comments that the releases wrote above them. Any other comment is the user's.
const OUR_DOCS: [&str; 2] = [
	"/// Like std's, but in order with `output`. Declare modules below these.",
	"/// Like std's, but buffered, in order with `output`.",
];
const EXPORT: &str = "#[macro_export]";

/// A macro, and all the text since the one before it.
struct Macro<'a> {
	name: &'a str,
	code_before: &'a str,
	/// The white space and comments just before it.
	gap: &'a str,
	/// From its first attribute to its opening brace.
	head: &'a str,
	body: &'a str,
}

/// The text with the template's macros below its header, and without the block's macros anywhere
/// else. An error goes on from the file's name.
pub fn put_at_the_top(text: &str, template: &str, line_end: &str) -> Result<String, String> {
	let (header, code) = text.split_at(header_length(text));
	let (wanted, (found, rest)) = (split(template).0, split(code));
	let is_in_place =
		|(old, new): &(&Macro, &Macro)| old.code_before.is_empty() && old.name == new.name;
	let (kept, strays) = found.split_at(found.iter().zip(&wanted).take_while(is_in_place).count());

	let mut top = header.to_string();
	for (old, new) in kept.iter().zip(&wanted) {
		top += &updated(old.gap, old, new, line_end);
	}
	let mut moved: Vec<usize> = Vec::new();
	for new in &wanted[kept.len()..] {
		if !top.is_empty() && !top.ends_with('\n') {
			top += line_end;
		}
		let stray = strays.iter().position(|old| old.name == new.name && old.has_users_text());
		top += &updated("", stray.map_or(new, |index| &strays[index]), new, line_end);
		moved.extend(stray);
	}
	if kept.is_empty() && !wanted.is_empty() {
		top += &line_end.repeat(2);
	}
	Ok(top + &without(strays, &moved, rest, line_end)?)
}

/// The gap, and then the new macro with what the user has added to the old one.
fn updated(gap: &str, old: &Macro, new: &Macro, line_end: &str) -> String {
	let doc = comments(new.gap).map(|place| &new.gap[place]).find(|doc| OUR_DOCS.contains(doc));
	let mut head = if old.has_users_text() { old.head } else { new.head }.to_string();
	if !words(&tokens(&head)).contains(&"macro_export") {
		head = [EXPORT, line_end, &head].concat();
	}
	let start = with_doc(&[gap, &head].concat(), doc);
	match doc {
		Some(doc) if !start.contains(doc) => [gap, doc, line_end, &head, new.body].concat(),
		_ => start + new.body,
	}
}

/// The text around the macros. Those that have not `moved` leave their comments behind.
fn without(
	macros: &[Macro],
	moved: &[usize],
	rest: &str,
	line_end: &str,
) -> Result<String, String> {
	let mut text = String::new();
	let mut follows_whole_lines = false;
	for (index, old) in macros.iter().enumerate() {
		let before = [old.code_before, &with_doc(old.gap, None)].concat();
		text += if follows_whole_lines { past_blank_lines(&before) } else { &before };
		text.truncate(text.trim_end_matches(&[' ', '\t'][..]).len());
		if !moved.contains(&index) {
			if old.has_users_attribute() {
				return Err(format!(
					"has an attribute of yours on a `{}!` that must go, since the block has no use \
					 for it there; remove the attribute",
					old.name
				));
			}
			let head = with_doc(old.head, None);
			text.extend(comments(&head).flat_map(|place| [&head[place], line_end]));
		}
		follows_whole_lines = text.is_empty() || text.ends_with('\n');
	}
	Ok(text + if follows_whole_lines { past_blank_lines(rest) } else { rest })
}

/// Past the line end of a macro that is gone, and one blank line.
fn past_blank_lines(text: &str) -> &str {
	let blank = text.split_inclusive('\n').take(2).take_while(|line| line.trim().is_empty());
	&text[blank.map(str::len).sum()..]
}

/// The text with `doc` in place of any of our doc comments, or without their lines.
fn with_doc(text: &str, doc: Option<&str>) -> String {
	let mut result = String::new();
	let mut done: usize = 0;
	for place in comments(text).filter(|place| OUR_DOCS.contains(&&text[place.clone()])) {
		result += &text[done..place.start];
		result += doc.unwrap_or("");
		let line_end = text[place.end..].find('\n').filter(|_| doc.is_none());
		done = place.end + line_end.map_or(0, |at| at + 1);
	}
	result + &text[done..]
}

impl Macro<'_> {
	fn has_users_attribute(&self) -> bool {
		let head = words(&tokens(self.head)).concat();
		!head.trim_start_matches(EXPORT).starts_with("macro_rules")
	}

	fn has_users_text(&self) -> bool {
		self.has_users_attribute() || comments(self.head).next().is_some()
	}
}

/// The macros, and the text after the last.
fn split(text: &str) -> (Vec<Macro<'_>>, &str) {
	let tokens = tokens(text);
	let words = words(&tokens);
	let mut macros: Vec<Macro> = Vec::new();
	let mut done: usize = 0;
	for (at, first) in tokens.iter().enumerate() {
		if let Some((opening, closing)) =
			braces(&tokens, &words, at).filter(|_| first.start >= done)
		{
			let (start, end) = (tokens[opening].start, tokens[closing].start + "}".len());
			macros.push(Macro {
				name: words[opening - 1],
				code_before: &text[done..first.start - first.gap.len()],
				gap: first.gap,
				head: &text[first.start..start],
				body: &text[start..end],
			});
			done = end;
		}
	}
	(macros, &text[done..])
}

/// The indices of its braces, if one of the block's macros starts at this token.
fn braces(tokens: &[Token], words: &[&str], at: usize) -> Option<(usize, usize)> {
	let opening = match past_attributes(&words[at..])? {
		["macro_rules", "!", "print" | "println", "{", inside @ ..] => {
			words.len() - inside.len() - 1
		}
		_ => return None,
	};
	let closing = closing_brace(words, opening)?;
	// An attribute above the marker is meant for the block.
	let has_the_marker = tokens[at + 1..opening].iter().any(|token| token.gap.contains(MARKER));
	let is_ours = words[opening..closing].contains(&"print_in_turn");
	Some((opening, closing)).filter(|_| is_ours && !has_the_marker)
}
