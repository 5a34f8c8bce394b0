//! Integers on both paths of the I/O block against `str::parse` and each other, however the bytes arrive.

use crate::common::{has_avx2, skip};
use crate::random::Random;
use crate::template::fast_io::{Input, Int};
use std::io::{self, Read};
use std::ops::RangeInclusive;

pub const BUFFER: usize = 1 << 17;
pub const WHOLE: usize = usize::MAX;
/// The fast path looks only at whole blocks of 32 bytes.
const PAD: &str = "                                                                \n";
pub const ASCII_SPACES: [&str; 9] = [" ", " ", "\n", "\r\n", "\r", "\t", "\x0c", "  ", " \n\n "];
pub const ODD_SPACES: [&str; 5] = ["\u{a0}", "\u{3000}", "\u{200b}", "\u{feff}", "\x0b"];

/// Hands out its bytes in pieces of one size, and is interrupted before each.
struct Pieces {
	bytes: io::Cursor<Vec<u8>>,
	size: usize,
	interrupt: bool,
}

impl Read for Pieces {
	fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
		self.interrupt = !self.interrupt;
		if self.interrupt {
			return Err(io::ErrorKind::Interrupted.into());
		}
		let size = self.size.min(buffer.len());
		self.bytes.read(&mut buffer[..size])
	}
}

pub fn input(bytes: impl AsRef<[u8]>, size: usize, vectorise: bool) -> Input {
	let bytes = io::Cursor::new(bytes.as_ref().to_vec());
	Input::new(Box::new(Pieces { bytes, size, interrupt: false }), vectorise)
}

/// Without a fast path, both inputs of a comparison take the plain one. A test says that once.
pub fn say_if_there_is_one_path() {
	thread_local!(static SAID: std::cell::Cell<bool> = false.into());
	if (!has_avx2() || option_env!("PORTABLE_IO").is_some()) && !SAID.replace(true) {
		skip("there is no fast path to compare, so only the plain one is checked");
	}
}

/// The values of the first `count` tokens, or the line of the first bad one.
fn oracle(bytes: &[u8], count: usize, range: RangeInclusive<i128>) -> Result<Vec<i128>, usize> {
	let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n").replace('\r', "\n");
	let space =
		|symbol: char| symbol.is_whitespace() || symbol == '\u{200b}' || symbol == '\u{feff}';
	let mut values = Vec::new();
	for (line, text) in (1..).zip(text.split('\n')) {
		for token in text.split(space).filter(|token| !token.is_empty()) {
			match token.replace('\u{2212}', "-").parse() {
				Ok(value) if token.len() <= 64 && range.contains(&value) => values.push(value),
				_ => return Err(line),
			}
			if values.len() == count {
				return Ok(values);
			}
		}
	}
	Err(text.split('\n').count())
}

/// Reads `count` numbers, `batch` at a time, on both paths.
#[track_caller]
fn check<T: Int>(bytes: &[u8], count: usize, range: RangeInclusive<T>, piece: usize, batch: usize) {
	say_if_there_is_one_path();
	let [plain, fast] = [false, true].map(|vectorise| {
		let (mut input, mut values) = (input(bytes, piece, vectorise), vec![T::narrow(0); count]);
		for batch in values.chunks_mut(batch) {
			input.ints("a number", range.clone(), batch)?;
		}
		// The next error shows that the position and the line count are right too.
		let next = input.word("nothing", 0).unwrap_err();
		Ok::<_, String>((values.into_iter().map(T::widen).collect::<Vec<_>>(), next))
	});
	let shown = || String::from_utf8_lossy(&bytes[bytes.len().saturating_sub(2000)..]).into_owned();
	assert!(plain == fast, "the paths differ on {:?}:\n{plain:?}\n{fast:?}", shown());
	match (oracle(bytes, count, range.start().widen()..=range.end().widen()), fast) {
		(Ok(expected), Ok((found, _))) => assert_eq!(found, expected),
		(Err(line), Err(message)) if message.starts_with(&format!("line {line}: ")) => {}
		(expected, found) => panic!("{expected:?} but {found:?} on {:?}", shown()),
	}
}

pub fn digits(random: &mut Random, length: usize) -> String {
	(0..length).map(|_| char::from(b'0' + random.index(10) as u8)).collect()
}

/// `odd` in a thousand tokens are spelled or separated in a way that only the plain path takes.
fn text(random: &mut Random, count: usize, longest: usize, signed: bool, odd: usize) -> Vec<u8> {
	let mut text = String::new();
	for _ in 0..count {
		if random.index(1000) < odd {
			text += ["+", "0000000000000", if signed { "\u{2212}" } else { "+0" }][random.index(3)];
		} else if signed && random.index(2) == 0 {
			text += "-";
		}
		let length = 1 + random.index(longest);
		text += &digits(random, length);
		let spaces = if random.index(1000) < odd { &ODD_SPACES[..] } else { &ASCII_SPACES[..] };
		text += spaces[random.index(spaces.len())];
	}
	text.into_bytes()
}

#[test]
fn every_length_and_sign_at_every_place_in_a_vector() {
	let mut random = Random::new(1);
	for length in (1..=26).chain([63, 64, 65]) {
		for sign in ["", "-", "+"] {
			for offset in 0..70 {
				let zeros = "0".repeat(if length > 21 { length - 18 } else { 0 });
				let token = digits(&mut random, length - zeros.len());
				let text = format!("7 7{}{sign}{zeros}{token} 8 9{PAD}", " ".repeat(offset + 1));
				check(text.as_bytes(), 5, i64::MIN..=i64::MAX, WHOLE, WHOLE);
			}
		}
	}
}

#[test]
fn longer_numbers_may_start_anywhere_in_a_window() {
	let mut random = Random::new(1);
	for lengths in [[8, 9, 17], [1, 19, 16], [9, 8, 25]] {
		for sign in ["", "-"] {
			for before in 0..240 {
				let mut text = String::new();
				for (length, count) in lengths.into_iter().zip([before, 1 + before % 7, 5]) {
					for _ in 0..count {
						text +=
							&format!("{sign}{:0>length$} ", digits(&mut random, length.min(18)));
					}
				}
				let count = text.split_whitespace().count();
				check((text + PAD).as_bytes(), count, i64::MIN..=i64::MAX, WHOLE, WHOLE);
			}
		}
	}
}

#[test]
fn every_byte_at_every_place_in_a_vector() {
	for (clean, count) in [
		("123 -4 5 ".repeat(9) + PAD, 27),
		("-123456789 89012\n".repeat(6) + PAD, 12),
		("1 -123456789012345678 ".repeat(4) + PAD, 8),
		// Without a sign, the planted byte alone must turn the checks on.
		("123 44 5 ".repeat(9) + PAD, 27),
		("1234567890 89012\n".repeat(6) + PAD, 12),
		("1 1234567890123456789 ".repeat(4) + PAD, 8),
	] {
		for byte in 0..=255 {
			for at in (0..72).skip(byte as usize % 3).step_by(3) {
				let mut bytes = clean.clone().into_bytes();
				bytes[at] = byte;
				check(&bytes, count, i64::MIN..=i64::MAX, WHOLE, WHOLE);
			}
		}
	}
}

#[test]
fn values_at_the_edges_of_types_and_ranges() {
	for edge in [
		0,
		9999,
		99_999_999,
		1 << 31,
		2_200_000_000,
		1 << 32,
		10i128.pow(16),
		(1 << 63) / 100_000_000 * 100_000_000,
		1 << 63,
		1 << 64,
		10i128.pow(24),
	] {
		for value in (edge - 2..=edge + 2).flat_map(|value| [value, -value]) {
			let text = format!("1 1 1 {value} 1 1{PAD}").into_bytes();
			check(&text, 6, i32::MIN..=i32::MAX, WHOLE, WHOLE);
			check(&text, 6, 0..=u32::MAX, WHOLE, WHOLE);
			check(&text, 6, i64::MIN..=i64::MAX, WHOLE, WHOLE);
			check(&text, 6, 0..=u64::MAX, WHOLE, WHOLE);
			check(&text, 6, 1..=9999u16, WHOLE, WHOLE);
			check(&text, 6, -9999..=1i16, WHOLE, WHOLE);
		}
	}
}

#[test]
fn random_text_clean_and_mutated() {
	const JUNK: &[u8] = b"--  \n\r09/:.,+ex\0\x80\xe2\xff";
	for seed in 0..1200 {
		let mut random = Random::new(seed);
		let count = 1 + random.index(if seed % 40 == 0 { 9000 } else { 150 });
		let longest = [1, 4, 7, 8, 9, 15, 16, 17, 19][random.index(9)];
		let (signed, odd) = (random.index(2) == 0, [0, 0, 5, 200][random.index(4)]);
		let mut bytes = text(&mut random, count + 3, longest, signed, odd);
		for _ in 0..random.index(3) {
			let at = random.index(bytes.len());
			bytes[at] = JUNK[random.index(JUNK.len())];
		}
		if random.index(8) == 0 {
			bytes.truncate(random.index(bytes.len()));
		}
		let piece = [WHOLE, WHOLE, 1, 2, 63, 64, 65, 1000][random.index(8)];
		let batch = [WHOLE, WHOLE, 1, 7, 8, 50, 2049][random.index(7)];
		check(&bytes, count, i64::MIN..=i64::MAX, piece, batch);
	}
}

#[test]
fn the_densest_text_fills_a_batch_at_every_alignment() {
	for lead in 0..64 {
		for first in ["1", "-1"] {
			let text = format!("0 {first}{}{}", " ".repeat(lead + 1), "1 ".repeat(4400));
			check(text.as_bytes(), 4400, -1..=1, WHOLE, WHOLE);
		}
	}
}

#[test]
fn tokens_and_line_ends_split_by_the_end_of_the_buffer() {
	for tail in ["-1234567890\r\n12\r\n", "\u{2212}5\u{3000}6\r", "1234 5\n\r", "12x 3 "] {
		for back in 0..=tail.len() {
			let filler = format!("{:>1023}\n", 1).repeat(BUFFER / 1024);
			let text = format!("{}{tail}7 8 bad", &filler[back..]);
			check(text.as_bytes(), BUFFER / 1024 + 5, i32::MIN..=i32::MAX, WHOLE, WHOLE);
		}
	}
}

#[test]
fn any_run_of_line_ends_counts_once_each() {
	for end in ["\n", "\r", "\r\n", "\n\r", "\r\r\n"] {
		for count in 0..300 {
			for (last, piece) in [("", WHOLE), ("", 129), ("x", WHOLE), ("x", 1)] {
				check(format!("1{}{last}", end.repeat(count)).as_bytes(), 2, 0..=9, piece, WHOLE);
			}
		}
	}
}

#[test]
fn words_may_outgrow_the_buffer_but_not_their_limit() {
	let long = "풍선a".repeat(BUFFER / 4);
	for piece in [WHOLE, 5] {
		let mut input = input(format!("1.5\u{a0}{long}\r\n3 é 4 {long}"), piece, true);
		assert_eq!(input.word("a word", 3).unwrap(), "1.5");
		assert_eq!(input.word("a word", long.len()).unwrap(), long);
		assert_eq!(input.int("n", 0..=9), Ok(3));
		assert_eq!(input.word("a word", 2).unwrap(), "é");
		let mut number = [0];
		assert_eq!((input.ints("n", 0..=9, &mut number), number), (Ok(()), [4]));
		let error = input.word("a word", long.len() - 1).unwrap_err();
		assert!(
			error.starts_with("line 2: expected a word of at most 229375 bytes, found \"풍선a"),
			"{error}"
		);
	}
}

#[test]
fn a_word_is_text() {
	for (bytes, found) in [
		(&b" \n"[..], "the end of the input"),
		(b"\x1a\r\n", "the end of the input"),
		(b"\x1aa", "\\u{1a}"),
		(b"a\xffb", "save it as UTF-8"),
		(b"a\0b\0", "UTF-16"),
	] {
		let error = input(bytes, WHOLE, true).word("a name", 9).unwrap_err();
		assert!(error.contains(found), "{error}");
	}
}

#[test]
fn a_refused_token_counts_as_read_however_the_bytes_arrive() {
	let long = ["7".repeat(97), "풍".repeat(33), format!("{}[", "x".repeat(2 * BUFFER))];
	for token in ["abcdefgh", "a\x01bc", "\x01"].into_iter().chain(long.iter().map(String::as_str))
	{
		let mut errors = std::collections::HashSet::new();
		for (piece, vectorise) in [(WHOLE, true), (WHOLE, false), (1, true), (7, true), (99, true)]
		{
			let mut input = input(format!("1 {token} next {token}\n2{PAD}"), piece, vectorise);
			assert_eq!(input.read(), Ok(1));
			let first = input.word("a name", 3).unwrap_err();
			assert_eq!(input.str(), Ok("next"), "in pieces of {piece}");
			errors.insert((first, input.read::<u8>().unwrap_err()));
			assert_eq!(input.read(), Ok(2));
		}
		assert_eq!(errors.len(), 1, "{errors:?}");
	}
}

/// The queue holds the long word too, but the cursor has stopped inside it.
#[test]
fn the_word_after_one_that_was_refused_part_way_is_whole() {
	let mut input = input(format!("1 {} next{PAD}", "x".repeat(150)), WHOLE, true);
	assert_eq!(input.read(), Ok(1));
	assert!(input.word("a name", 3).is_err());
	assert_eq!(input.str(), Ok("next"));
}

#[test]
fn an_endless_word_is_refused() {
	let error = Input::new(Box::new(io::repeat(b'a')), true).word("a name", 3).unwrap_err();
	assert!(
		error.ends_with("of at most 3 bytes, found \"aaaaaaaaaaaaaaaaaaaaaaaa\"..."),
		"{error}"
	);
}

#[test]
fn a_refusal_leaves_the_rest_of_the_slice_alone() {
	for piece in [WHOLE, 1] {
		let mut values = [0; 5];
		let refused = input(format!("1 2 30 4 5{PAD}"), piece, true).ints("n", 1..=9, &mut values);
		assert!(refused.is_err() && values == [1, 2, 0, 0, 0], "{values:?}");
	}
}
