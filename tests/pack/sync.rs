//! What `--sync` makes of a file, and the note for a file that it would change.

use super::block::{self, Block, MARKER};
use super::macros;
use super::modules::read_source;

const TEMPLATE: &str = "src/bin/template.rs";
const END_OF_THE_HALF: &str = "// ==== The first half ends here";

/// What the template gives to a file, in that file's line ends.
pub struct Copies {
	block: String,
	/// The text to take the macros from. The half has none.
	macros: String,
}

pub fn copies_for(wanted: &Block) -> Result<Copies, String> {
	let template = read_source(TEMPLATE.as_ref())?.1.replace('\r', "");
	let whole = match block::find(&template).map_err(|fault| format!("{} {}", TEMPLATE, fault))? {
		Some(Block { place, is_half: false, .. }) if !place.is_empty() => &template[place],
		_ => return Err(format!("{} needs a \"{}\" line, and the whole block", TEMPLATE, MARKER)),
	};
	let (block, macros) = match whole.split_once(END_OF_THE_HALF) {
		_ if !wanted.is_half => (whole.to_string(), template.clone()),
		Some((half, _)) => (format!("{}\n}}", half.trim_end()), String::new()),
		None => return Err(format!("{} needs its line \"{}\"", TEMPLATE, END_OF_THE_HALF)),
	};
	let with_line_ends = |text: String| text.replace('\n', wanted.line_end);
	Ok(Copies { block: with_line_ends(block), macros: with_line_ends(macros) })
}

/// An error goes on from the file's name.
pub fn synced(text: &str, old: &Block, new: &Copies) -> Result<String, String> {
	let marker_end = if old.place.is_empty() { old.line_end } else { "" };
	let text = [&text[..old.place.start], marker_end, &new.block, &text[old.place.end..]].concat();
	macros::put_at_the_top(&text, &new.macros, old.line_end)
}

/// Empty if `--sync` would change at most some line ends.
pub fn note(file: &str, text: &str, old: &Block, new: &Copies) -> Result<String, String> {
	let synced = synced(text, old, new)?;
	let differ = |one: &str, other: &str| one.replace('\r', "") != other.replace('\r', "");
	let fault = if differ(&text[old.place.clone()], &new.block) {
		format!("the I/O block of {} differs from the template's", file)
	} else if differ(text, &synced) {
		format!("the block's print! or println! is changed, missing or misplaced in {}", file)
	} else {
		return Ok(String::new());
	};
	Ok(fault + "; ./run_tests.sh --sync updates it")
}
