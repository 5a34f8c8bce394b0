//! Reads what is pasted or typed at a terminal, and saves samples. Nothing is guessed from
//! headings, since on many pages an explanation follows the answer with no mark between them.
//!
//! The shell has turned off the terminal's own line editing and echo. They would double each CRLF,
//! cut long lines, and need a second Ctrl-D after a line without its end.

use super::cases::{self, Case};
use super::text::{continues_a_character, has_text, is_space, visible};
use std::io::{self, Read, Write};

const CTRL_D: u8 = 0x04;
const CTRL_H: u8 = 0x08;
const CTRL_U: u8 = 0x15;
const CTRL_W: u8 = 0x17;
const ESCAPE: u8 = 0x1b;
const BACKSPACE: u8 = 0x7f;
const NO_BREAK_SPACE: &[u8] = "\u{a0}".as_bytes();
const CLEAR_LINE: &[u8] = b"\r\x1b[K";

pub fn import(problem: &str) -> Result<(), String> {
	eprintln!("An empty input ends this.");
	loop {
		let input = read_text("an input")?;
		if !has_text(&input) {
			return Ok(());
		}
		let answer = read_text("its answer")?;
		let remark = if has_text(&answer) { "" } else { ", with an empty answer" };
		let saved = &cases::save(problem, "sample", &[Case { input, answer: Some(answer) }])?[0];
		let verb = if saved.new { "Wrote" } else { "Already have" };
		eprintln!("{} {}{}", verb, saved.files, remark);
	}
}

/// All that comes before Ctrl-D, with plain spaces, and with LF at the end of every line.
pub fn read_text(what: &str) -> Result<Vec<u8>, String> {
	eprintln!("Paste {}, then press Ctrl-D:", what);
	read_keys().map_err(|cause| format!("cannot read the terminal: {}", cause))
}

fn read_keys() -> io::Result<Vec<u8>> {
	let mut text: Vec<u8> = Vec::new();
	let mut line: Vec<u8> = Vec::new();
	let mut key: u8 = 0;
	loop {
		let after_cr = key == b'\r';
		key = read_key()?;
		match key {
			// A Ctrl-D that came before the terminal was switched arrives as NUL.
			CTRL_D | 0 => break,
			b'\n' if after_cr => {}
			b'\n' | b'\r' => end_line(&mut line, &mut text)?,
			BACKSPACE | CTRL_H | CTRL_U | CTRL_W => {
				line.truncate(length_after(key, &line));
				io::stderr().write_all(CLEAR_LINE)?;
				echo(&line)?;
			}
			_ => {
				line.push(key);
				if line.ends_with(NO_BREAK_SPACE) {
					line.truncate(line.len() - NO_BREAK_SPACE.len());
					line.push(b' ');
				}
				echo(&[key])?;
			}
		}
	}
	if !line.is_empty() {
		end_line(&mut line, &mut text)?;
	}
	Ok(text)
}

/// It skips what arrows and such keys send: Escape, `[` or `O`, any parameters, and a last letter.
fn read_key() -> io::Result<u8> {
	let mut byte: [u8; 1] = [0];
	let mut next = || io::stdin().read_exact(&mut byte).map(|()| byte[0]);
	let mut key = next()?;
	while key == ESCAPE {
		key = next()?;
		if key == b'[' || key == b'O' {
			while (b' '..b'@').contains(&next()?) {}
			key = next()?;
		}
	}
	Ok(key)
}

fn end_line(line: &mut Vec<u8>, text: &mut Vec<u8>) -> io::Result<()> {
	text.append(line);
	text.push(b'\n');
	io::stderr().write_all(b"\n")
}

/// How much of the line stays when the key erases the line, a word or a character.
fn length_after(key: u8, line: &[u8]) -> usize {
	let last_start = match key {
		CTRL_U => None,
		CTRL_W => (1..line.len()).rfind(|&at| is_space(&line[at - 1]) && !is_space(&line[at])),
		_ => line.iter().rposition(|byte| !continues_a_character(byte)),
	};
	last_start.unwrap_or(0)
}

/// A byte may be only a part of a character, so only ASCII controls get names.
fn echo(bytes: &[u8]) -> io::Result<()> {
	bytes.chunks(1).try_for_each(|byte| match byte[0].is_ascii_control() && byte != b"\t" {
		true => io::stderr().write_all(visible(byte).as_bytes()),
		false => io::stderr().write_all(byte),
	})
}
