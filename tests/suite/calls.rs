//! Every call of the reader, mixed at random on both paths, against a model on whole strings.

use crate::random::Random;
use crate::reader::{
	digits, input, say_if_there_is_one_path, ASCII_SPACES, BUFFER, ODD_SPACES, WHOLE,
};
use crate::template::fast_io::Input;
use std::fmt::Debug;
use std::io::{self, Read};
use std::str::FromStr;

#[derive(Clone, Copy, Debug)]
enum Call {
	U8,
	I64,
	U64,
	I128,
	U128,
	F32,
	F64,
	Char,
	Text,
	Bytes,
	Str,
	Word,
	Pair,
	Array,
	Rows(usize),
	List(usize),
	Line,
	AtEnd,
}
use Call::*;

fn shown(value: impl Debug) -> String {
	format!("{value:?}")
}

fn perform(input: &mut Input, call: Call) -> Result<String, String> {
	match call {
		U8 => input.read::<u8>().map(shown),
		I64 => input.read::<i64>().map(shown),
		U64 => input.read::<u64>().map(shown),
		I128 => input.read::<i128>().map(shown),
		U128 => input.read::<u128>().map(shown),
		F32 => input.read::<f32>().map(shown),
		F64 => input.read::<f64>().map(shown),
		Char => input.read::<char>().map(shown),
		Text => input.read::<String>().map(shown),
		Bytes => input.bytes().map(shown),
		Str => input.str().map(shown),
		Array => input.read::<[i64; 2]>().map(shown),
		Rows(count) => input.many(count, Input::bytes).map(shown),
		Word => input.word("a word", 30).map(shown),
		Pair => input.read::<(String, i32)>().map(shown),
		List(count) => input.vec::<i32>(count).map(shown),
		Line => input.line().map(shown),
		AtEnd => input.at_end().map(shown),
	}
}

fn is_space(symbol: char) -> bool {
	symbol.is_whitespace() || "\u{200b}\u{feff}".contains(symbol)
}

/// Its text has only LF for line ends, and NUL for what was not UTF-8.
struct Model<'a> {
	rest: &'a str,
	after_token: bool,
}

impl<'a> Model<'a> {
	fn token(&mut self) -> Option<&'a str> {
		let text = self.rest.trim_start_matches(is_space);
		let token;
		(token, self.rest) = text.split_at(text.find(is_space).unwrap_or(text.len()));
		self.after_token = true;
		(!token.is_empty() && !token.contains(char::is_control)).then_some(token)
	}

	fn integer<T: FromStr>(&mut self) -> Option<T> {
		let token = self.token().filter(|token| token.len() <= 64)?.replace('\u{2212}', "-");
		if token.parse() == Ok(0) {
			"0".parse().ok()
		} else {
			token.parse().ok()
		}
	}

	fn float<T: FromStr + Copy + Into<f64>>(&mut self) -> Option<T> {
		let value: T = self.token()?.replace('\u{2212}', "-").parse().ok()?;
		value.into().is_finite().then_some(value)
	}

	fn line(&mut self) -> Option<&'a str> {
		if std::mem::take(&mut self.after_token) {
			let rest = self.rest.trim_start_matches(|symbol| symbol != '\n' && is_space(symbol));
			self.rest = rest.strip_prefix('\n').unwrap_or(rest);
		}
		self.rest = self.rest.strip_prefix('\u{feff}').unwrap_or(self.rest);
		let (line, rest) = self.rest.split_once('\n').unwrap_or((self.rest, ""));
		if self.rest.is_empty() {
			return None;
		} else if line.contains(|symbol: char| symbol.is_control() && !is_space(symbol)) {
			(self.rest, self.after_token) = (&self.rest[line.len()..], true);
			return None;
		}
		self.rest = rest;
		Some(line)
	}

	fn perform(&mut self, call: Call) -> Option<String> {
		match call {
			U8 => self.integer::<u8>().map(shown),
			I64 => self.integer::<i64>().map(shown),
			U64 => self.integer::<u64>().map(shown),
			I128 => self.integer::<i128>().map(shown),
			U128 => self.integer::<u128>().map(shown),
			F32 => self.float::<f32>().map(shown),
			F64 => self.float::<f64>().map(shown),
			Char => self.token()?.parse::<char>().ok().map(shown),
			Array => Some(shown([self.integer::<i64>()?, self.integer()?])),
			Rows(count) => {
				let rows = (0..count).map(|_| self.token().map(str::as_bytes));
				rows.collect::<Option<Vec<_>>>().map(shown)
			}
			Text | Str => self.token().map(shown),
			Bytes => self.token().map(str::as_bytes).map(shown),
			Word => self.token().filter(|word| word.len() <= 30).map(shown),
			Pair => Some(shown((self.token()?, self.integer::<i32>()?))),
			List(count) => {
				(0..count).map(|_| self.integer()).collect::<Option<Vec<i32>>>().map(shown)
			}
			Line => self.line().map(shown),
			AtEnd => Some(shown(self.rest.chars().all(is_space))),
		}
	}
}

fn random_token(random: &mut Random, longest: usize, odd: usize) -> String {
	const ODD: [&str; 16] = [
		"-",
		"-0",
		"\u{2212}00",
		"+7",
		"\u{2212}3",
		".",
		"5.",
		"-.5",
		"-0.0",
		"1e3",
		"1e39",
		"nan",
		"é",
		"풍선",
		"#..#",
		"1-2",
	];
	let length = 1 + random.index(longest);
	let number = format!("{}{}", ["", "-"][random.index(2)], digits(random, length));
	match random.index(100) {
		chance if chance >= odd => number,
		chance if chance % 2 == 0 => ODD[random.index(ODD.len())].to_string(),
		_ => format!("{number}.{}", digits(random, length % 9)),
	}
}

#[test]
fn random_mixes_of_all_calls() {
	const JUNK: &[u8] = b"- \n\r9.\0\x01\x7f\x80\xe2\xff";
	say_if_there_is_one_path();
	let mut answered = 0;
	for seed in 0..300 {
		let mut random = Random::new(seed);
		let (longest, odd) = ([2, 7, 9, 15, 20, 40][random.index(6)], [0, 3, 40][random.index(3)]);
		let mut text = String::new();
		for _ in 0..random.index(if seed % 50 == 0 { 20_000 } else { 400 }) {
			let spaces = if random.index(300) < odd { &ODD_SPACES[..] } else { &ASCII_SPACES[..] };
			text += spaces[random.index(spaces.len())];
			text += &random_token(&mut random, longest, odd);
		}
		let mut bytes = (text + ["", "\n", "\r\n \r\n"][random.index(3)]).into_bytes();
		if !bytes.is_empty() && random.index(3) == 0 {
			let at = random.index(bytes.len());
			bytes[at] = JUNK[random.index(JUNK.len())];
		}
		let text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n").replace('\r', "\n");
		let text = text.replace('\u{fffd}', "\0");
		let piece = [WHOLE, WHOLE, WHOLE, 1, 63, 200, 4097][random.index(7)];
		let mut inputs = [input(&bytes, WHOLE, false), input(&bytes, piece, true)];
		let mut model = Model { rest: &text, after_token: false };
		loop {
			let list = List(random.index(40));
			let calls = [
				I64,
				I64,
				I64,
				U8,
				U64,
				I128,
				U128,
				F32,
				F64,
				Char,
				Text,
				Bytes,
				Word,
				Pair,
				list,
				Line,
				AtEnd,
				Str,
				Array,
				Rows(random.index(4)),
			];
			// Mostly a call that suits the text.
			let suits = |call: Call| Model { ..model }.perform(call).is_some();
			let tries = if random.index(30) == 0 { 1 } else { 12 };
			let picks: Vec<Call> = (0..tries).map(|_| calls[random.index(calls.len())]).collect();
			let call = *picks.iter().find(|&&call| suits(call)).unwrap_or(&picks[0]);
			let [plain, fast] = inputs.each_mut().map(|input| perform(input, call));
			assert_eq!(plain, fast, "seed {seed}, {call:?}");
			assert_eq!(fast.clone().ok(), model.perform(call), "seed {seed}, {call:?}");
			if let Err(message) = fast {
				let line = 1 + text[..text.len() - model.rest.len()].matches('\n').count();
				assert!(message.starts_with(&format!("line {line}: ")), "seed {seed}: {message}");
				if model.rest.is_empty() {
					break;
				}
			}
			answered += 1;
		}
	}
	assert!(answered > 50_000, "{answered}");
}

#[test]
fn lines_and_the_end() {
	for (text, calls, results) in [
		("2\na  b\n\n c \n", &[U8, Line, Line, Line, Line][..], r#"2|"a  b"|""|" c "|!"#),
		("add John Doe\n", &[Text, Line], r#""add"|"John Doe""#),
		("\n  x\n", &[AtEnd, Line, Line, AtEnd], r#"false|""|"  x"|true"#),
		("\u{feff}a\tb\r\n\rc", &[Line, Line, Line, Line], r#""a\tb"|""|"c"|!"#),
		("1 \r\n\r\n", &[U8, AtEnd, Line, Line], r#"1|true|""|!"#),
		("a\x1a\r\n", &[Line, AtEnd, Line], r#""a"|true|!"#),
		("\x1a 1", &[AtEnd, Line], "false|!"),
		("12\x1a34 5", &[U8, U8], "!|5"),
		("12\x1a 34", &[I64], "!"),
		("1.5\x1a2 a\x1ab c\x1a\n", &[F64, Str, Str], r#"!|!|"c""#),
		("256", &[U8], "!"),
		("ab", &[Char], "!"),
		("1,5", &[F64], "!"),
		("nan", &[F64], "!"),
		("16777217 0.3 -0\n", &[F32, F64, F64], "16777216.0|0.3|-0.0"),
		("1 2", &[List(usize::MAX)], "!"),
		("a b", &[Rows(usize::MAX)], "!"),
		("1 x 3", &[Array, U8], "!|3"),
		("a\x01b c\nd", &[Line, Line], r#"!|"d""#),
	] {
		for piece in [1, WHOLE] {
			let mut input = input(text, piece, true);
			let found: Vec<String> =
				calls.iter().map(|&call| perform(&mut input, call).unwrap_or("!".into())).collect();
			assert_eq!(found.join("|"), results, "{text:?}");
		}
	}
}

#[test]
fn every_spelling_around_the_limits_of_128_bits() {
	let limits = [i128::MAX as u128, u128::MAX].map(|limit| limit.to_string());
	let mut sizes: Vec<String> = (0..=41).map(|zeros| format!("1{}", "0".repeat(zeros))).collect();
	sizes.extend((1..=41).flat_map(|length| ["0", "9"].map(|digit| digit.repeat(length))));
	for limit in &limits {
		sizes.extend((0..=9).map(|last| format!("{}{last}", &limit[..limit.len() - 1])));
	}
	for size in sizes {
		for sign in ["", "+", "-", "\u{2212}", "-+", "--", "-000"] {
			let text = format!("{sign}{size}");
			for call in [U64, I128, U128] {
				let expected = Model { rest: &text, after_token: false }.perform(call);
				assert_eq!(perform(&mut input(&text, WHOLE, true), call).ok(), expected, "{text}");
			}
		}
	}
	let error = input("-1", WHOLE, true).read::<u128>().unwrap_err();
	assert!(error.contains(&format!("from 0 to {}", u128::MAX)), "{error}");
}

#[test]
fn at_end_keeps_more_blank_lines_than_the_buffer_holds() {
	let mut input = input(format!("{}x", " \n".repeat(3 * BUFFER)), WHOLE, true);
	let mut lines = 0;
	while !input.at_end().unwrap() {
		assert_eq!(input.line().unwrap(), if lines < 3 * BUFFER { " " } else { "x" });
		lines += 1;
	}
	assert_eq!(lines, 3 * BUFFER + 1);
}

#[test]
fn end_repeats_an_ignored_refusal_but_not_the_input_running_out() {
	for (text, expected) in [
		("1 2\n8x\n", Err("line 2: expected n, found \"8x\"".to_string())),
		("1 2\n", Ok(())),
		("1 2\r\n\x1a", Ok(())),
	] {
		let mut input = input(text, WHOLE, true);
		while input.int("n", 0..=9).is_ok() {}
		assert_eq!(input.end(), expected);
	}
}

/// The other side of an interactive problem, which sends no more until it is answered.
struct Silent;

impl Read for Silent {
	fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
		panic!("waited for a byte that was not needed");
	}
}

#[test]
fn no_call_waits_for_a_byte_that_it_does_not_need() {
	let many = "12345 ".repeat(100);
	for (text, calls) in [
		("1\n", &[I64][..]),
		("1\u{a0}", &[I128]),
		(&many, &[List(99), U64]),
		(&many, &[I64, List(99)]),
		("0.5 é\r", &[F64, Char]),
		("a b\r", &[Line]),
		("1\r\nb\n", &[U8, Line]),
		(" x", &[AtEnd]),
		("", &[List(0)]),
	] {
		let source = io::Cursor::new(text.to_string()).chain(Silent);
		let mut input = Input::new(Box::new(source), true);
		calls.iter().for_each(|&call| drop(perform(&mut input, call).unwrap()));
	}
}

#[test]
fn arrays_of_anything_that_can_be_read() {
	let mut input = input("0.5 -2 a é x y 1 2 3 4 5", WHOLE, true);
	assert_eq!(input.read::<[f64; 2]>(), Ok([0.5, -2.0]));
	assert_eq!(input.read::<([char; 2], [u8; 0])>(), Ok((['a', 'é'], [])));
	assert_eq!(input.read::<[String; 2]>().unwrap(), ["x", "y"]);
	assert_eq!(input.vec::<[u8; 2]>(2), Ok(vec![[1, 2], [3, 4]]));
	// Room for so many large items would not be had.
	assert!(input.vec::<[u64; 1000]>(usize::MAX).unwrap_err().ends_with("the end of the input"));
}

#[test]
fn the_blocks_result_can_name_another_error() {
	use crate::template::fast_io::Result;
	assert_eq!("1 2".split(' ').map(str::parse).collect::<Result<Vec<u8>, _>>(), Ok(vec![1, 2]));
}

#[test]
fn a_float_has_at_most_4096_bytes() {
	let longest = format!("0.5{}", "0".repeat(4093));
	for piece in [WHOLE, 7] {
		let mut input = input(format!("1 {longest} {longest}0 2 "), piece, true);
		assert_eq!(input.read::<(u8, f64)>(), Ok((1, 0.5)));
		assert!(input.read::<f32>().unwrap_err().contains("of at most 4096 bytes, found \"0.500"));
		assert_eq!(input.read(), Ok(2.0));
	}
	let error = Input::new(Box::new(io::repeat(b'1')), true).read::<f64>().unwrap_err();
	assert!(error.contains("of at most 4096 bytes"), "{error}");
}

#[test]
fn a_list_never_has_room_for_more_than_its_count() {
	// Past 16 MB, the room grows in steps.
	for count in [0, 1, 5, 256, 257, 513] {
		let pages = input("", WHOLE, true).many(count, |_| Ok([0u8; 1 << 16])).unwrap();
		assert_eq!((pages.len(), pages.capacity()), (count, count));
	}
	for count in [3, 2053, 5000] {
		let numbers: Vec<u8> = input("7 ".repeat(5000), WHOLE, true).vec(count).unwrap();
		assert_eq!((numbers.capacity(), numbers), (count, vec![7; count]));
	}
}
