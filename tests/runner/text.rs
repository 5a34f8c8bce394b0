//! Tokens, lines, and how a terminal can show any bytes.

use std::fmt::Write;

const BOM: &[u8] = "\u{feff}".as_bytes();

pub fn without_bom(text: &[u8]) -> &[u8] {
	text.strip_prefix(BOM).unwrap_or(text)
}

#[inline] // It halves the time of splitting.
pub fn is_space(byte: &u8) -> bool {
	byte.is_ascii_whitespace() || *byte == b'\x0b'
}

pub fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
	text.split(is_space).filter(|token| !token.is_empty())
}

pub fn has_text(text: &[u8]) -> bool {
	!text.iter().all(is_space)
}

/// Without their LF. The last line needs none.
pub fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
	text.split_inclusive(|&byte| byte == b'\n').map(|line| line.strip_suffix(b"\n").unwrap_or(line))
}

/// Std prints this line after a panic. It does not work here, where backtraces are always off.
pub fn is_backtrace_advice(line: &[u8]) -> bool {
	line.starts_with(b"note: run with `RUST_BACKTRACE=1`")
}

pub fn without_cr(line: &[u8]) -> &[u8] {
	line.strip_suffix(b"\r").unwrap_or(line)
}

/// Whether it is a later byte of a UTF-8 character.
pub fn continues_a_character(byte: &u8) -> bool {
	(0x80..0xc0).contains(byte)
}

/// The first place from `place` on at which a cut splits no UTF-8 character.
pub fn next_boundary(text: &[u8], place: usize) -> usize {
	let continues = |byte: &&u8| continues_a_character(byte);
	text.len().min(place + text.iter().skip(place).take(3).take_while(continues).count())
}

/// Controls, unusual spaces, joiners, marks of direction and the Hangul filler.
fn is_invisible(symbol: char) -> bool {
	symbol.is_control()
		|| (symbol.is_whitespace() && symbol != ' ')
		|| matches!(symbol, '\u{ad}' | '\u{180e}' | '\u{3164}')
		|| matches!(symbol, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
}

/// Gives a name to each character that cannot be seen, so the result is safe for a terminal.
pub fn visible(text: &[u8]) -> String {
	let mut shown = String::new();
	for symbol in String::from_utf8_lossy(text).chars() {
		match symbol {
			'\0' => shown += "<NUL>",
			'\t' => shown += "<TAB>",
			'\r' => shown += "<CR>",
			'\u{feff}' => shown += "<BOM>",
			_ if is_invisible(symbol) => write!(shown, "<U+{:04X}>", u32::from(symbol)).unwrap(),
			_ => shown.push(symbol),
		}
	}
	shown
}
