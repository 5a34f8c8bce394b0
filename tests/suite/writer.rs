//! Every call of the writer against `format!`.

use crate::random::Random;
use crate::template::fast_io::{Input, Output, Printable};
use std::io::{self, Write};
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::sync::{Arc, Mutex};

const CHUNK: usize = 1 << 18;

struct Shared(Arc<Mutex<Vec<u8>>>);

impl Write for Shared {
	fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
		// A pipe may take less than it is offered.
		self.0.lock().unwrap().write(&bytes[..bytes.len().min(5000)])
	}

	fn flush(&mut self) -> io::Result<()> {
		Ok(())
	}
}

fn printed_bytes(print: impl FnOnce(&mut Output) -> Result<(), String>) -> Vec<u8> {
	let bytes = Arc::new(Mutex::new(Vec::new()));
	let mut output = Output::new(Box::new(Shared(bytes.clone())));
	print(&mut output).and_then(|()| output.flush()).unwrap();
	let sent = bytes.lock().unwrap();
	sent.clone()
}

fn printed(print: impl FnOnce(&mut Output) -> Result<(), String>) -> String {
	String::from_utf8(printed_bytes(print)).unwrap()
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
fn print_join_and_bytes() {
	let mut list = vec![1, 2];
	let text = printed(|out| {
		out.print(("Case", '#'))?;
		out.print(format_args!("{:02}:", 7))?;
		out.line((true, &mut list, vec!['a', 'b'], b"AB".to_vec()))?;
		out.join(list.iter_mut(), ", ")?;
		out.join("a풍".chars().rev(), "")?;
		out.join(0..0, " ")?;
		out.join(std::collections::BTreeMap::from([(2, 'b'), (1, 'a')]), "\n")
	});
	assert_eq!(text, "Case #07:true 1 2 a b 65 66\n1, 2\n풍a\n\n1 a\n2 b\n");
	assert_eq!(printed_bytes(|out| out.bytes(b"#\xff\0")), b"#\xff\0\n");
}

#[test]
fn output_is_a_writer_of_stds_and_keeps_its_own_results() {
	fn greet<W: Write>(out: &mut W) -> io::Result<()> {
		writeln!(out, "{:02}", 7)?;
		out.write_all(&[0xff; CHUNK + 1])?;
		out.flush()
	}
	let bytes = printed_bytes(|out| {
		out.print("a")?;
		greet(out).unwrap();
		writeln!(out, "b")?;
		out.flush()
	});
	assert!(bytes == [&b"a07\n"[..], &[0xff; CHUNK + 1], b"b\n"].concat());

	let mut full = Output::new(Box::new(io::Cursor::new([0; 10])));
	for error in [greet(&mut full).unwrap_err(), Write::flush(&mut full).unwrap_err()] {
		assert!(error.to_string().starts_with("cannot write stdout"), "{error}");
	}
	assert!(full.write(b"c").is_err());
}

/// Makes one call, and returns what it must print.
fn random_call(random: &mut Random, out: &mut Output) -> Result<String, String> {
	let number = random.bits() as i64 >> random.index(64);
	let word = "é".repeat(if random.index(3000) == 0 { CHUNK + 5 } else { random.index(5) });
	match random.index(10) {
		0 => out.line((number, &word)).map(|()| format!("{number} {word}\n")),
		1 => out.print(number as u64).map(|()| (number as u64).to_string()),
		2 => out.join([number, number], &word).map(|()| format!("{number}{word}{number}\n")),
		3 => out.bytes(&word).map(|()| format!("{word}\n")),
		4 => write!(out, "{word}").map(|()| word),
		5 => out.print(('a', '풍')).map(|()| "a 풍".to_string()),
		6 if random.index(50) == 0 => out.flush().map(|()| String::new()),
		_ => {
			number.print_to(out);
			Ok(number.to_string())
		}
	}
}

#[test]
fn calls_in_any_order_arrive_whole_across_the_buffers_edge() {
	for seed in 0..120 {
		let mut random = Random::new(seed);
		let mut expected = "x".repeat(CHUNK - seed as usize);
		let text = printed(|out| {
			out.print(&expected)?;
			for _ in 0..100 {
				expected += &random_call(&mut random, out)?;
			}
			Ok(())
		});
		assert!(text == expected, "seed {seed}");
	}
}

#[test]
fn integers_with_nothing_between_them_may_outgrow_the_buffer() {
	let text = printed(|out| {
		(0..200_000u32).for_each(|number| number.print_to(out));
		Ok(())
	});
	assert!(text == (0..200_000).map(|number| number.to_string()).collect::<String>());
}

#[test]
fn input_and_output_can_go_to_another_thread() {
	fn shared_between_threads(_: &impl Sync) {}
	let mut input = Input::new(Box::new(&b"7"[..]), true);
	let text = printed(|out| {
		shared_between_threads(out);
		std::thread::scope(|scope| scope.spawn(|| out.line(input.read::<u8>()?)).join().unwrap())
	});
	assert_eq!(text, "7\n");
}

#[test]
fn an_output_that_is_dropped_sends_what_it_holds() {
	let bytes = Arc::new(Mutex::new(Vec::new()));
	let mut output = Output::new(Box::new(Shared(bytes.clone())));
	output.line(7).unwrap();
	assert!(bytes.lock().unwrap().is_empty());
	drop(output);
	assert_eq!(*bytes.lock().unwrap(), b"7\n");
}

#[test]
fn a_failed_write_stops_a_long_loop() {
	let mut output = Output::new(Box::new(io::Cursor::new([0; 10])));
	let error = (0..1_000_000).try_for_each(|number| output.line(number)).unwrap_err();
	assert!(error.starts_with("cannot write stdout") && output.flush().is_err());
}

#[test]
fn a_sink_that_panics_cannot_make_the_buffer_overflow() {
	struct Panics;
	impl Write for Panics {
		fn write(&mut self, _: &[u8]) -> io::Result<usize> {
			panic!("on purpose")
		}

		fn flush(&mut self) -> io::Result<()> {
			Ok(())
		}
	}
	// Dropping it would panic too.
	let output = Box::leak(Box::new(Output::new(Box::new(Panics))));
	let mut panics = |text: &str| catch_unwind(AssertUnwindSafe(|| output.print(text))).is_err();
	assert!(!panics(&"x".repeat(CHUNK)));
	// The buffer has room for two chunks, so it must take no more while it cannot be sent.
	assert!(panics(&"x".repeat(CHUNK)) && panics("x"));
}
