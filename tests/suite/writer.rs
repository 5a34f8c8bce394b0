//! `output.line` and `write!` against `format!`.

use crate::random::Random;
use crate::template::fast_io::Output;
use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;

struct Shared(Rc<RefCell<Vec<u8>>>);

impl Write for Shared {
	fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
		// A pipe may take less than it is offered.
		self.0.borrow_mut().write(&bytes[..bytes.len().min(5000)])
	}

	fn flush(&mut self) -> io::Result<()> {
		Ok(())
	}
}

fn printed(print: impl FnOnce(&mut Output) -> Result<(), String>) -> String {
	let bytes = Rc::new(RefCell::new(Vec::new()));
	let mut output = Output::new(Box::new(Shared(bytes.clone())));
	print(&mut output).and_then(|()| output.flush()).unwrap();
	String::from_utf8(bytes.take()).unwrap()
}

#[test]
fn every_type_at_its_limits_and_around_every_power_of_ten() {
	macro_rules! check {
		($($int:ty)*) => {$(
			let mut values = vec![<$int>::MIN, <$int>::MIN + 1, <$int>::MAX - 1, <$int>::MAX];
			for near in (0..39).flat_map(|power| [-1, 0, 1].map(|step| 10i128.pow(power) + step)) {
				values.extend([near, -near].into_iter().flat_map(<$int>::try_from));
			}
			let expected: String = values.iter().map(|value| format!("{value}\n")).collect();
			assert_eq!(printed(|out| values.iter().try_for_each(|value| out.line(value))), expected);
		)*};
	}
	check!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
}

#[test]
fn values_tuples_and_lists() {
	let (list, name) = (vec![-1, 2], "풍선".to_string());
	let text = printed(|out| {
		out.line((1, 'é', "a b", &name, -0.5f32, 1e21))?;
		out.line(&list)?;
		out.line(&list[..0])?;
		out.line([(1, 2), (3, 4)])?;
		out.line((f64::NAN, &list[1..]))?;
		writeln!(out, "{:>5.2}", 0.125)?;
		out.line(name)?;
		out.line(list)
	});
	assert_eq!(
		text,
		"1 é a b 풍선 -0.5 1000000000000000000000\n-1 2\n\n1 2 3 4\nNaN 2\n 0.12\n풍선\n-1 2\n"
	);
}

#[test]
fn a_random_mix_arrives_whole_across_the_buffers_edges() {
	let (mut random, mut expected) = (Random::new(1), String::new());
	let text = printed(|out| {
		for turn in 0..60_000 {
			let number = random.bits() as i64 >> random.index(64);
			let word = "é".repeat(if turn % 20_000 == 7 { 300_000 } else { random.index(5) });
			expected += &format!("{number} {word} {}\n{word}", number as u64);
			out.line((number, &word, number as u64))?;
			write!(out, "{word}")?;
		}
		Ok(())
	});
	assert!(text == expected);
}

#[test]
fn a_failed_write_stops_a_long_loop() {
	let mut output = Output::new(Box::new(io::Cursor::new([0; 10])));
	let error = (0..1_000_000).try_for_each(|number| output.line(number)).unwrap_err();
	assert!(error.starts_with("cannot write stdout") && output.flush().is_err());
}
