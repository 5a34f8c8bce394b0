//! Many A + B: print the sum of each of T pairs. <https://judge.yosupo.jp/problem/many_aplusb>
//!
//! A new problem starts here: replace `solve`. Each call checks what it reads.
//!
//! ```text
//! let (n, k): (usize, i64) = input.read()?;    integers, floats, char, String, tuples
//! let prices: Vec<u32> = input.vec(n)?;
//! let row: Vec<u8> = input.bytes()?;           a word as bytes
//! let title: String = input.line()?;
//! while !input.at_end()? { ... }
//! let age = input.int("an age", 0..=150)?;     with a name and a range; also `ints` and `word`
//! output.line((k, "items"))?;                  a value, tuple or slice, with spaces between
//! writeln!(output, "{:.6}", mean)?;
//! output.flush()?;                             for interactive problems
//! ```

use fast_io::{Input, Output, Result};

fn main() {
	fast_io::run(solve);
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
	const MAX_TERM: u64 = 1_000_000_000_000_000_000;
	// The sums wait until all input is checked, so that bad input prints nothing.
	let mut sums: Vec<u64> = Vec::new();
	for _ in 0..input.int("T", 0..=1_000_000)? {
		sums.push(input.int("A", 0..=MAX_TERM)? + input.int("B", 0..=MAX_TERM)?);
	}
	input.end()?; // Delete this line for a judge whose data has leftovers.
	for sum in sums {
		output.line(sum)?;
	}
	Ok(())
}

// ==== I/O block: edit it in template.rs, then ./run_tests.sh --sync ====
#[allow(dead_code, unused_variables, unsafe_op_in_unsafe_fn)]
pub mod fast_io {
	use std::convert::{TryFrom, TryInto};
	use std::fmt::{self, Write as _};
	use std::io::{self, Read, Write};
	use std::ops::RangeInclusive;
	use std::str;

	/// An error is one line for stderr.
	pub type Result<T> = std::result::Result<T, String>;

	/// An error drops unflushed output and exits with status 1.
	pub fn run(solution: impl FnOnce(&mut Input, &mut Output) -> Result<()>) {
		let mut input = Input::new(Box::new(io::stdin()), FAST_PATH);
		let mut output = Output::new(unbuffered_stdout());
		if let Err(message) = solution(&mut input, &mut output).and_then(|()| output.flush()) {
			let _ = writeln!(io::stderr(), "error: {}", message);
			std::process::exit(1);
		}
	}

	impl Input {
		/// A number, `char`, `String` or tuple. The type is the range.
		#[inline(always)]
		pub fn read<T: Readable>(&mut self) -> Result<T> {
			T::read_from(self)
		}

		pub fn vec<T: Readable>(&mut self, count: usize) -> Result<Vec<T>> {
			T::read_many(self, count)
		}

		pub fn bytes(&mut self) -> Result<Vec<u8>> {
			self.read().map(String::into_bytes)
		}

		/// The next line or, after a token, the rest of its line if that holds more.
		pub fn line(&mut self) -> Result<String> {
			self.next = self.position();
			if !is_line_end(self.buffer[self.next - 1].into()) {
				while self.skip(|symbol| is_space(symbol) && !is_line_end(symbol))? {}
				self.skip(is_line_end)?;
			}
			// The LF of a CRLF goes only now, since a lone CR must not wait for one.
			if self.buffer[self.next - 1] == b'\r' {
				self.skip(|symbol| symbol == '\n')?;
			}
			self.skip(|symbol| symbol == BOM)?;
			let line = self.scan(is_line_end, usize::MAX)?.map(String::from);
			let ended = line.is_some() && self.skip(is_line_end)?;
			line.filter(|line| ended || !line.is_empty()).ok_or_else(|| self.refuse("a line"))
		}

		/// Whether only white space is left. It takes nothing from the next call.
		pub fn at_end(&mut self) -> Result<bool> {
			self.next = self.position();
			let blank = self.past_spaces(self.blank_until.saturating_sub(self.next))?;
			self.blank_until = self.next + blank;
			self.ends_at(blank)
		}

		/// An error calls the integer `name`.
		#[inline(always)]
		pub fn int<T: Int>(&mut self, name: &str, range: RangeInclusive<T>) -> Result<T> {
			if !FAST_PATH {
				return self.integer(name, range);
			}
			let ([low, high], head) = (limits(&range), self.queue.head);
			// SAFETY: `head` stops at the DOUBT in `values[count]`.
			let (value, head) = match unsafe { *self.queue.values.get_unchecked(head) } {
				value if low <= value && value <= high => (T::narrow(value.into()), head + 1),
				_ => (self.unqueued(name, range)?, self.queue.head),
			};
			self.queue.head = head; // One store for both arms runs faster.
			Ok(value)
		}

		pub fn ints<T: Int>(
			&mut self,
			name: &str,
			range: RangeInclusive<T>,
			mut out: &mut [T],
		) -> Result<()> {
			while !out.is_empty() {
				let queued = self.queue.count - self.queue.head;
				let (batch, rest) = out.split_at_mut(queued.clamp(1, out.len()));
				if queued == 0 || !self.queue.pop_all(limits(&range), batch) {
					for slot in batch {
						*slot = self.int(name, range.clone())?;
					}
				}
				out = rest;
			}
			Ok(())
		}

		pub fn word(&mut self, name: &str, max_bytes: usize) -> Result<String> {
			let word = self.token(max_bytes)?.map(String::from);
			word.ok_or_else(|| self.refuse(&format!("{} of at most {} bytes", name, max_bytes)))
		}

		/// Checks that only white space is left, and that no refusal was ignored.
		pub fn end(&mut self) -> Result<()> {
			self.refusal.clone().map_or(Ok(()), Err)?;
			self.exhausted |= stdin_is_a_terminal(); // A person is not asked for more lines.
			self.token(QUOTED)?;
			match self.taken {
				0 => Ok(()),
				_ => Err(self.refuse("the end of the input")),
			}
		}
	}

	impl Output {
		/// Spaces go between the items of a tuple or slice.
		#[inline(always)]
		pub fn line(&mut self, value: impl Printable) -> Result<()> {
			value.print_to(self);
			self.put(b"\n");
			self.status.clone()
		}

		pub fn write_fmt(&mut self, text: fmt::Arguments) -> Result<()> {
			fmt::write(self, text).map_err(|cause| cause.to_string())?;
			self.status.clone()
		}

		pub fn flush(&mut self) -> Result<()> {
			self.send(self.filled);
			self.status.clone()
		}
	}

	/// Starts loading `items[index]` into the cache.
	pub fn prefetch<T>(items: &[T], index: usize) {
		#[cfg(target_arch = "x86_64")]
		// SAFETY: a prefetch is only a hint, and cannot fault.
		unsafe {
			use std::arch::x86_64::*;
			_mm_prefetch(items.as_ptr().wrapping_add(index).cast(), _MM_HINT_T0);
		}
	}

	// ---- Types ----

	pub trait Int: Copy {
		fn widen(self) -> i128;
		fn narrow(value: i128) -> Self;
	}

	pub trait Readable: Sized {
		fn read_from(input: &mut Input) -> Result<Self>;

		fn read_many(input: &mut Input, count: usize) -> Result<Vec<Self>> {
			(0..count).map(|_| input.read()).collect()
		}
	}

	pub trait Printable {
		fn print_to(&self, output: &mut Output);
	}

	macro_rules! readable {
		($($type:ty),* => |$input:ident| $body:expr) => {$(
			impl Readable for $type {
				#[inline(always)]
				fn read_from($input: &mut Input) -> Result<Self> { $body }
			}
		)*};
	}
	readable!(i128, u128 => |input| input.any_integer("an integer", Self::MIN, Self::MAX));
	readable!(f32, f64 => |input| {
		// A quotient of two exact numbers is rounded once, just as `parse` rounds.
		let mut value = input.short_decimal(true, |sign, digits, divisor| {
			let exact = digits.max(divisor) < 1 << Self::MANTISSA_DIGITS;
			exact.then(|| digits as Self / (sign * divisor.max(1)) as Self)
		});
		if value.is_none() {
			let token = input.token(usize::MAX)?.unwrap_or("");
			value = token.parse().or_else(|_| token.replace('\u{2212}', "-").parse()).ok();
		}
		value.filter(|value| value.is_finite()).ok_or_else(|| input.refuse("a finite number"))
	});
	readable!(char => |input| {
		let symbol = input.token(QUOTED)?.and_then(|token| token.parse().ok());
		symbol.ok_or_else(|| input.refuse("one character"))
	});
	readable!(String => |input| {
		input.token(usize::MAX)?.map(String::from).ok_or_else(|| input.refuse("a word"))
	});

	macro_rules! printable {
		($([$($generics:tt)*] $type:ty),* => |$value:ident, $output:ident| $body:expr) => {$(
			impl<$($generics)*> Printable for $type {
				#[inline(always)]
				fn print_to(&self, $output: &mut Output) { let $value = self; $body; }
			}
		)*};
	}
	printable!([] i128, [] u128, [] f32, [] f64, [] char => |value, output| {
		write!(output, "{}", value).ok() // `line` reports a failure.
	});
	printable!([] str, [] String => |text, output| output.write_str(text).ok());
	printable!([T: Printable + ?Sized] &T => |value, output| T::print_to(value, output));
	printable!(
		[T: Printable] [T], [T: Printable] Vec<T>, [T: Printable, const N: usize] [T; N]
		=> |items, output| for (index, item) in items.iter().enumerate() {
			if index > 0 { output.put(b" "); }
			item.print_to(output);
		}
	);

	macro_rules! integers {
		($($int:ty)*) => {$(
			impl Int for $int {
				fn widen(self) -> i128 { self as i128 }
				fn narrow(value: i128) -> Self { value as $int }
			}
			impl Readable for $int {
				#[inline(always)]
				fn read_from(input: &mut Input) -> Result<Self> {
					input.int("an integer", Self::MIN..=Self::MAX)
				}
				fn read_many(input: &mut Input, count: usize) -> Result<Vec<Self>> {
					let mut values = Vec::with_capacity(count.min(1 << 20)); // A count may lie.
					for done in (0..count).step_by(SLOTS) {
						values.resize(count.min(done + SLOTS), 0);
						input.ints("an integer", Self::MIN..=Self::MAX, &mut values[done..])?;
					}
					Ok(values)
				}
			}
			printable!([] $int => |value, output| output.put_integer(value.widen()));
		)*};
	}
	integers!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);

	macro_rules! tuple {
		($($type:ident $index:tt),*) => {
			impl<$($type: Readable),*> Readable for ($($type),*) {
				#[inline(always)]
				fn read_from(input: &mut Input) -> Result<Self> {
					Ok(($(input.read::<$type>()?),*))
				}
			}
			printable!([$($type: Printable),*] ($($type),*) => |tuple, output| {$(
				if $index > 0 { output.put(b" "); }
				tuple.$index.print_to(output);
			)*});
		};
	}
	tuple!(A 0, B 1);
	tuple!(A 0, B 1, C 2);
	tuple!(A 0, B 1, C 2, D 3);
	tuple!(A 0, B 1, C 2, D 3, E 4);
	tuple!(A 0, B 1, C 2, D 3, E 4, F 5);

	// ---- Writing ----

	/// Bytes to a write. Long runs of whole pages are the cheapest.
	const CHUNK: usize = 1 << 18;
	const E8: u64 = 100_000_000;
	const E16: u64 = E8 * E8;
	const ZEROS: u64 = u64::from_le_bytes(*b"00000000");

	/// "0000" to "9999", with the first digit in the lowest byte.
	static FOUR_DIGITS: [u32; 10_000] = {
		let (mut table, mut number) = ([ZEROS as u32; 10_000], 1);
		while number < 10_000 {
			let last = b'0' as u32 + number as u32 % 10;
			table[number] = (table[number / 10] >> 8) | (last << 24);
			number += 1;
		}
		table
	};

	pub struct Output {
		sink: Box<dyn Write>,
		/// `put` leaves under half of it filled, so the next piece fits.
		buffer: Box<[u8; 2 * CHUNK]>,
		filled: usize,
		status: Result<()>,
	}

	impl Output {
		pub(crate) fn new(sink: Box<dyn Write>) -> Output {
			let buffer = vec![0; 2 * CHUNK].into_boxed_slice().try_into().unwrap();
			Output { sink, buffer, filled: 0, status: Ok(()) }
		}

		/// A sign, and up to three steps of eight digits.
		#[inline(always)]
		fn put_integer(&mut self, value: i128) {
			let room = &mut self.buffer[self.filled % CHUNK..][..1 + 3 * 8];
			room[0] = b'-';
			let mut length = usize::from(value < 0);
			let mut put = |first: u64, others: &[u64]| {
				// Leading zeros are the low bytes. The eighth digit stays, even if it is 0.
				let zeros = ((first ^ ZEROS) | (1 << 56)).trailing_zeros() as usize / 8;
				room[length..][..8].copy_from_slice(&(first >> (8 * zeros)).to_le_bytes());
				length += 8 - zeros;
				for eight in others {
					room[length..][..8].copy_from_slice(&eight.to_le_bytes());
					length += 8;
				}
			};
			let whole = value.unsigned_abs() as u64;
			match whole {
				_ if whole < E8 => put(spell(whole), &[]),
				_ if whole < E16 => put(spell(whole / E8), &[spell(whole % E8)]),
				_ => put(spell(whole / E16), &[spell(whole % E16 / E8), spell(whole % E16 % E8)]),
			}
			self.filled += length;
		}

		#[inline(always)]
		fn put(&mut self, piece: &[u8]) {
			let filled = self.filled + piece.len();
			self.buffer[self.filled..filled].copy_from_slice(piece);
			self.filled = filled;
			if filled >= CHUNK {
				self.send(CHUNK);
			}
		}

		#[cold]
		fn send(&mut self, length: usize) {
			let _ = io::stdout().flush(); // An earlier `print!` goes first.
			let sent = self.sink.write_all(&self.buffer[..length]).and_then(|()| self.sink.flush());
			if let Err(cause) = sent {
				self.status = Err(format!("cannot write stdout: {}", cause));
			}
			self.buffer.copy_within(length..self.filled, 0);
			self.filled -= length;
		}
	}

	/// A panic still shows what was printed.
	impl Drop for Output {
		fn drop(&mut self) {
			self.send(self.filled);
		}
	}

	/// The line buffer of std would split each write in two.
	fn unbuffered_stdout() -> Box<dyn Write> {
		#[cfg(unix)]
		// SAFETY: descriptor 1 is stdout, and a leaked file never closes it.
		return Box::new(Box::leak(Box::<std::fs::File>::new(unsafe {
			std::os::unix::io::FromRawFd::from_raw_fd(1)
		})));
		#[cfg(not(unix))]
		Box::new(io::stdout())
	}

	impl fmt::Write for Output {
		fn write_str(&mut self, text: &str) -> fmt::Result {
			text.as_bytes().chunks(CHUNK).for_each(|piece| self.put(piece));
			Ok(())
		}
	}

	fn spell(below_e8: u64) -> u64 {
		let four = |number: u32| u64::from(FOUR_DIGITS[number as usize % 10_000]);
		four(below_e8 as u32 / 10_000) | (four(below_e8 as u32) << 32)
	}

	// ---- The plain path defines what is accepted, and words every error ----

	const BUFFER: usize = 1 << 16;
	/// Spare bytes on both sides of the text, for loads that overlap its ends.
	const MARGIN: usize = 32;
	const LONGEST_INTEGER: usize = 64;
	const I64_DIGITS: usize = 18;
	const QUOTED: usize = 24;
	const CTRL_Z: char = '\u{1a}';
	const ZERO_WIDTH_SPACE: char = '\u{200b}';
	const BOM: char = '\u{feff}';

	pub struct Input {
		source: Box<dyn Read>,
		exhausted: bool,
		/// `buffer[position()..end]` is unread, and a zero after it stops every scan.
		buffer: Vec<u8>,
		next: usize,
		end: usize,
		/// The length of the last token or line, which ends at `next`.
		taken: usize,
		/// How far `at_end` has seen only white space.
		blank_until: usize,
		/// The line that `buffer[MARGIN]` is on.
		first_line: u64,
		/// The first error, unless it was only the input running out.
		refusal: Option<String>,
		queue: Queue,
	}

	impl Input {
		pub(crate) fn new(source: Box<dyn Read>, vectorise: bool) -> Input {
			let mut buffer = vec![0; MARGIN + BUFFER + MARGIN];
			buffer[MARGIN - 1] = b'\n'; // The input starts a line.
			Input {
				source,
				exhausted: false,
				buffer,
				next: MARGIN,
				end: MARGIN,
				taken: 0,
				blank_until: 0,
				first_line: 1,
				refusal: None,
				queue: Queue::new(vectorise),
			}
		}

		/// Reads from the text, and has what follows queued.
		#[cold]
		fn unqueued<T: Int>(&mut self, name: &str, range: RangeInclusive<T>) -> Result<T> {
			let value = self.integer(name, range)?;
			let Input { buffer, next, end, queue, .. } = self;
			#[cfg(target_arch = "x86_64")]
			if queue.vectorise && queue.head == queue.count && buffer[*next].is_ascii_whitespace() {
				// SAFETY: the processor has the features, and the buffer its margins.
				unsafe { avx2::decode(buffer, *next, *end, queue) };
			}
			Ok(value)
		}

		#[inline(always)]
		fn integer<T: Int>(&mut self, name: &str, range: RangeInclusive<T>) -> Result<T> {
			let [low, high] = limits(&range);
			let short = self.short_decimal(low < 0, |sign, digits, divisor| {
				Some(sign * digits).filter(|value| divisor == 0 && (low..=high).contains(value))
			});
			Ok(T::narrow(match short {
				Some(value) => value.into(),
				None => self.any_integer(name, range.start().widen(), range.end().widen())?,
			}))
		}

		/// Takes a number if `accept` does. `-1.25` comes as (-1, 125, 100), and `7` as (1, 7, 0).
		#[inline(always)]
		fn short_decimal<T>(
			&mut self,
			signed: bool,
			accept: impl Fn(i64, i64, i64) -> Option<T>,
		) -> Option<T> {
			let text = self.skip_blanks();
			let (minuses, mut digits, mut divisor) = (usize::from(signed && text[0] == b'-'), 0, 0);
			for (length, &byte) in text[minuses..].iter().enumerate() {
				if byte.is_ascii_digit() && length < I64_DIGITS {
					digits = digits * 10 + i64::from(byte - b'0');
					divisor *= 10;
				} else if byte.is_ascii_whitespace() && length > 0 {
					let value = accept(1 - 2 * minuses as i64, digits, divisor)?;
					self.take(minuses + length);
					return Some(value);
				} else if byte == b'.' && length > 0 && divisor == 0 {
					divisor = 1;
				} else {
					break;
				}
			}
			None
		}

		/// Any length and spelling, or the error.
		#[cold]
		fn any_integer<T>(&mut self, name: &str, low: T, high: T) -> Result<T>
		where
			T: TryFrom<i128> + TryFrom<u128> + Ord + fmt::Display,
		{
			self.token(LONGEST_INTEGER)?;
			let (negative, digits) = match self.last_taken() {
				[b'-', digits @ ..] | [0xe2, 0x88, 0x92, digits @ ..] => (true, digits), // U+2212
				[b'+', digits @ ..] | digits => (false, digits),
			};
			if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
				return Err(self.refuse(name));
			} else if self.taken > LONGEST_INTEGER {
				return Err(self.refuse(&format!("{} of at most {} bytes", name, LONGEST_INTEGER)));
			}
			let size = digits.chunks(I64_DIGITS).try_fold(0u128, |size, chunk| {
				let part = chunk.iter().fold(0, |part, digit| part * 10 + u64::from(digit - b'0'));
				size.checked_mul(10u64.pow(chunk.len() as u32).into())?.checked_add(part.into())
			});
			let value = size.and_then(|size| match size.wrapping_neg() as i128 {
				_ if !negative => T::try_from(size).ok(),
				value => T::try_from(value).ok().filter(|_| value <= 0),
			});
			let value = value.filter(|value| low <= *value && *value <= high);
			value.ok_or_else(|| self.refuse(&format!("{} from {} to {}", name, low, high)))
		}

		/// None if it is missing, too long or not text.
		#[inline(always)]
		fn token(&mut self, max_bytes: usize) -> Result<Option<&str>> {
			let text = self.skip_blanks();
			let length = printable_run(text, b'!');
			if text[length].is_ascii_whitespace() && length <= max_bytes {
				// SAFETY: the run is ASCII.
				return Ok(Some(unsafe { str::from_utf8_unchecked(self.take(length)) }));
			}
			while self.skip(is_space)? {}
			Ok(self.scan(is_space, max_bytes)?.filter(|token| !token.is_empty()))
		}

		/// Takes the text up to a `stop`, in any script and across refills.
		fn scan(&mut self, stop: impl Fn(char) -> bool, max_bytes: usize) -> Result<Option<&str>> {
			let (mut length, mut is_text) = (0, true);
			let lowest = if stop(' ') { b'!' } else { b' ' };
			while is_text && length <= max_bytes {
				length += printable_run(&self.buffer[self.next + length..], lowest);
				let symbol = match self.peek(length)? {
					Some(CTRL_Z) if (length > 0 && stop(' ')) || self.ends_at(length)? => break,
					Some(symbol) if !stop(symbol) => symbol,
					_ => break,
				};
				is_text = symbol.is_whitespace() || !symbol.is_control();
				length += symbol.len_utf8();
			}
			let bytes = self.take(length);
			// SAFETY: each character was ASCII or decoded by `peek`.
			Ok((is_text && length <= max_bytes).then(|| unsafe { str::from_utf8_unchecked(bytes) }))
		}

		#[inline(always)]
		fn skip_blanks(&mut self) -> &[u8] {
			let mut next = self.position();
			while self.buffer[next].is_ascii_whitespace() {
				next += 1;
			}
			self.next = next;
			&self.buffer[next..]
		}

		/// Moves past `length` bytes, in the queue too.
		#[inline(always)]
		fn take(&mut self, length: usize) -> &[u8] {
			self.next += length;
			self.taken = length;
			let queue = &mut self.queue;
			while FAST_PATH && queue.head < queue.count && queue.end_of(queue.head) <= self.next {
				queue.head += 1;
			}
			self.last_taken()
		}

		fn last_taken(&self) -> &[u8] {
			&self.buffer[self.next - self.taken..self.next]
		}

		/// `next`, or past it if the queue has served integers since.
		fn position(&self) -> usize {
			let served = FAST_PATH && self.queue.head > 0;
			self.next.max(if served { self.queue.end_of(self.queue.head - 1) } else { 0 })
		}

		fn skip(&mut self, wanted: impl Fn(char) -> bool) -> Result<bool> {
			let symbol = self.peek(0)?.filter(|&symbol| wanted(symbol));
			self.next += symbol.map_or(0, char::len_utf8);
			Ok(symbol.is_some())
		}

		fn past_spaces(&mut self, mut ahead: usize) -> Result<usize> {
			while let Some(space) = self.peek(ahead)?.filter(|&symbol| is_space(symbol)) {
				ahead += space.len_utf8();
			}
			Ok(ahead)
		}

		/// Whether nothing follows, or only the Ctrl-Z that some editors add.
		fn ends_at(&mut self, mut ahead: usize) -> Result<bool> {
			if self.peek(ahead)? == Some(CTRL_Z) {
				ahead = self.past_spaces(ahead + 1)?;
			}
			Ok(self.peek(ahead)?.is_none())
		}

		/// The character at `next + ahead`. A byte that is not UTF-8 reads as NUL.
		#[inline(always)]
		fn peek(&mut self, ahead: usize) -> Result<Option<char>> {
			loop {
				let start = self.next + ahead;
				let end = match self.buffer[start] {
					ascii @ 1..=0x7f => return Ok(Some(ascii.into())),
					first => start + first.leading_ones().max(1) as usize,
				};
				match str::from_utf8(&self.buffer[start..end.min(self.end)]) {
					_ if end > self.end && !self.exhausted => self.refill()?,
					text => return Ok(text.unwrap_or("\0").chars().next()),
				}
			}
		}

		/// Makes room, growing only for a long token, and reads once.
		fn refill(&mut self) -> Result<()> {
			let dropped = self.next - MARGIN;
			if dropped > 0 {
				self.first_line = self.line_number();
				// The last byte taken stays too: it tells whether a line has just ended.
				self.buffer.copy_within(self.next - 1..self.end, MARGIN - 1);
				self.next -= dropped;
				self.end -= dropped;
				self.blank_until = self.blank_until.saturating_sub(dropped);
			} else if self.end + MARGIN == self.buffer.len() {
				self.buffer.resize(self.buffer.len() + BUFFER, 0);
			}
			self.queue.reset(0, 0);
			let room = self.end..self.buffer.len() - MARGIN;
			let read = self.source.read(&mut self.buffer[room]);
			self.exhausted = matches!(read, Ok(0));
			self.end += read.as_ref().unwrap_or(&0);
			self.buffer[self.end] = 0;
			match read {
				Err(cause) if cause.kind() != io::ErrorKind::Interrupted => {
					Err(self.refusal.insert(format!("cannot read stdin: {}", cause)).clone())
				}
				_ => Ok(()),
			}
		}

		fn line_number(&self) -> u64 {
			let text = &self.buffer[MARGIN - 1..self.next];
			self.first_line + self.queue.vectorised(|| count_line_ends(text))
		}

		/// Words the error for what was last taken, and keeps it for `end`.
		#[cold]
		fn refuse(&mut self, expected: &str) -> String {
			let line = self.line_number() + u64::from(self.buffer[self.next - 1] == b'\r');
			let found = quote_with_hint(self.last_taken());
			let message = format!("line {}: expected {}, found {}", line, expected, found);
			if self.taken > 0 {
				self.refusal.get_or_insert(message.clone());
			}
			message
		}
	}

	fn is_space(symbol: char) -> bool {
		symbol.is_whitespace() || symbol == ZERO_WIDTH_SPACE || symbol == BOM
	}

	fn is_line_end(symbol: char) -> bool {
		symbol == '\n' || symbol == '\r'
	}

	/// How many leading bytes are from `lowest` to `~`.
	#[inline(always)]
	fn printable_run(bytes: &[u8], lowest: u8) -> usize {
		const STEP: usize = 16;
		let each = |byte: u8| u128::from_le_bytes([byte; STEP]);
		let mut length = 0;
		loop {
			let step = u128::from_le_bytes(bytes[length..][..STEP].try_into().unwrap());
			// Each sets a byte's top bit. Carries spoil only the bytes after such a one.
			let too_low = step.wrapping_sub(each(lowest));
			let too_high = step.wrapping_add(each(1));
			match (too_low | too_high) & each(0x80) {
				0 => length += STEP,
				stops => return length + stops.trailing_zeros() as usize / 8,
			}
		}
	}

	/// A CR counts at the byte after it, so CRLF counts once. Byte-sized sums vectorise.
	fn count_line_ends(text: &[u8]) -> u64 {
		let ends_line = |(&before, &byte)| u8::from((before == b'\r') | (byte == b'\n'));
		let mut count = 0;
		for (earlier, step) in text.chunks(128).zip(text[1..].chunks(128)) {
			count += u64::from(earlier.iter().zip(step).map(ends_line).sum::<u8>());
		}
		count
	}

	fn quote_with_hint(token: &[u8]) -> String {
		let text = String::from_utf8_lossy(token);
		let shown: String = text.chars().take(QUOTED).collect();
		let hint = if token.is_empty() {
			return "the end of the input".to_string();
		} else if token.contains(&0) || str::from_utf8(token).is_err() {
			"; if this is UTF-16 or a legacy code page, save it as UTF-8"
		} else if text.contains(&['[', '{'][..]) {
			"; give plain numbers separated by spaces, each list after its size"
		} else {
			""
		};
		format!("{:?}{}{}", shown, if shown == text { "" } else { "..." }, hint)
	}

	fn stdin_is_a_terminal() -> bool {
		// A judge sets no TERM, and its sandbox may kill a program that looks at a file.
		#[cfg(unix)]
		if let Some(Ok(stdin)) = std::env::var_os("TERM").map(|_| std::fs::metadata("/dev/stdin")) {
			return std::os::unix::fs::FileTypeExt::is_char_device(&stdin.file_type());
		}
		false
	}

	// ---- The fast path decodes integers ahead, and leaves what it doubts ----

	/// A constant, so that other builds pay nothing for the queue.
	const FAST_PATH: bool = cfg!(target_arch = "x86_64") && option_env!("PORTABLE_IO").is_none();
	/// Bytes to decode at a time: few enough to stay in the cache.
	const WINDOW: usize = 2048;
	/// A token for every two bytes, and room for one more vector.
	const SLOTS: usize = WINDOW / 2 + 8;
	/// Stands for any token but a plain integer, and for the end of the queue.
	const DOUBT: i64 = i64::MIN;

	/// The tokens of one window. Words keep their places, so none is decoded twice.
	#[repr(C, align(64))] // No vector straddles a cache line.
	struct Queue {
		values: [i64; SLOTS],
		/// Where each token starts and ends, counted from `buffer[base]`.
		spans: [[u16; 2]; SLOTS],
		base: usize,
		/// Tokens `head..count` are unread, and `values[count]` is DOUBT.
		head: usize,
		count: usize,
		/// Set only if the processor has AVX2 and POPCNT.
		vectorise: bool,
	}

	/// No short value is near the ends of `i64`, so clamping shuts out only DOUBT.
	fn limits<T: Int>(range: &RangeInclusive<T>) -> [i64; 2] {
		let clamp = |limit: T| limit.widen().clamp((DOUBT + 1).into(), i64::MAX.into()) as i64;
		[clamp(*range.start()), clamp(*range.end())]
	}

	impl Queue {
		fn new(vectorise: bool) -> Queue {
			#[cfg(target_arch = "x86_64")]
			let vectorise =
				vectorise && is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt");
			let (values, spans) = ([DOUBT; SLOTS], [[0; 2]; SLOTS]);
			Queue { vectorise, head: 0, count: 0, values, spans, base: 0 }
		}

		/// Fills all of `out`, or takes nothing.
		fn pop_all<T: Int>(&mut self, [low, high]: [i64; 2], out: &mut [T]) -> bool {
			let pairs = out.iter_mut().zip(&self.values[self.head..]);
			let copies = pairs.map(move |(slot, &value)| {
				*slot = T::narrow(value.into());
				u64::from((value < low) | (value > high))
			});
			let all_fit = self.vectorised(|| copies.sum::<u64>() == 0);
			self.head += if all_fit { out.len() } else { 0 };
			all_fit
		}

		fn end_of(&self, token: usize) -> usize {
			self.base + usize::from(self.spans[token][1])
		}

		fn reset(&mut self, base: usize, count: usize) {
			self.head = 0;
			self.count = count;
			self.values[count] = DOUBT;
			self.base = base;
		}

		/// Lets the compiler use AVX2 in `work`.
		fn vectorised<T>(&self, work: impl FnOnce() -> T) -> T {
			#[cfg(target_arch = "x86_64")]
			if self.vectorise {
				// SAFETY: the processor has the features.
				return unsafe { avx2::call(work) };
			}
			work()
		}
	}

	/// Every function here needs AVX2 and POPCNT.
	#[cfg(target_arch = "x86_64")]
	mod avx2 {
		use super::*;
		use std::arch::x86_64::{_mm256_set1_epi64x as each, *};

		const LANES: usize = 4;

		/// Where a byte's set bits are, as `u16`s.
		static BIT_PLACES: [u128; 256] = {
			let (mut table, mut byte) = ([0; 256], 1usize);
			while byte < 256 {
				table[byte] = byte.trailing_zeros() as u128 | (table[byte & (byte - 1)] << 16);
				byte += 1;
			}
			table
		};

		#[target_feature(enable = "avx2")]
		pub unsafe fn call<T>(work: impl FnOnce() -> T) -> T {
			work()
		}

		/// Queues the first window of `buffer[next..end]`. Needs a MARGIN on both sides.
		#[target_feature(enable = "avx2,popcnt")]
		pub(super) unsafe fn decode(buffer: &[u8], next: usize, end: usize, queue: &mut Queue) {
			let only_digits = find_spans(&buffer[next..end.min(next + WINDOW)], queue);
			queue.spans[queue.count..][..LANES].fill([0; 2]); // Spare lanes stay in the window.
			let converter = if only_digits { convert::<1, false> } else { convert::<1, true> };
			converter(buffer.as_ptr().add(next), queue, 0);
			queue.reset(next, queue.count);
		}

		/// Looks at whole blocks of 32 bytes. True if their tokens are only digits.
		#[inline(always)]
		unsafe fn find_spans(text: &[u8], queue: &mut Queue) -> bool {
			// A blank stands at its low four bits, to look itself up.
			let blanks: __m256i = std::mem::transmute([*b" \0\0\0\0\0\0\0\0\t\n\0\x0c\r\0\0"; 2]);
			let (mut edges, mut space_before, mut worst) = ([[0; 4]; WINDOW / 32], 1, each(0));
			for (block, edges) in text.chunks_exact(32).zip(&mut edges) {
				let bytes = _mm256_loadu_si256(block.as_ptr().cast());
				let blank = _mm256_cmpeq_epi8(bytes, _mm256_shuffle_epi8(blanks, bytes));
				let digits = _mm256_xor_si256(bytes, each(ZEROS as i64));
				worst = _mm256_max_epu8(worst, _mm256_subs_epu8(digits, blank));
				// Tokens start and end, by turns, where a byte differs from the one before.
				let spaces = _mm256_movemask_epi8(blank) as u32;
				*edges = (spaces ^ ((spaces << 1) | space_before)).to_le_bytes();
				space_before = spaces >> 31;
			}
			let slots = queue.spans.as_mut_ptr().cast::<u16>();
			let (mut found, mut offset) = (0, _mm_setzero_si128());
			for block in &edges[..text.len() / 32] {
				for &eight in block {
					let places = _mm_loadu_si128(BIT_PLACES.as_ptr().add(eight.into()).cast());
					_mm_storeu_si128(slots.add(found).cast(), _mm_add_epi16(places, offset));
					found += eight.count_ones() as usize;
					offset = _mm_add_epi16(offset, _mm_set1_epi16(8));
				}
			}
			queue.count = found / 2;
			_mm256_movemask_epi8(are_digits(worst)) == -1
		}

		/// Turns spans into values in STEPS of 8 bytes, until one needs more.
		/// Only MIXED spans hold more than digits. Needs a MARGIN around each.
		#[target_feature(enable = "avx2")]
		unsafe fn convert<const STEPS: i64, const MIXED: bool>(
			text: *const u8,
			queue: &mut Queue,
			mut done: usize,
		) {
			// A sign, then a bit that digits have and white space lacks.
			let (sign_mask, minus) = (each(0x10_ff), each(0x10_00 | b'-' as i64));
			let eight_times_length = each((8 << 16) | i64::from(-8i16 as u16));
			while done < queue.count {
				let group = queue.spans.get_unchecked(done..done + LANES);
				let pairs = _mm256_cvtepu32_epi64(_mm_loadu_si128(group.as_ptr().cast()));
				let bits = _mm256_madd_epi16(pairs, eight_times_length);
				let head = if MIXED { gather(text, group, 0)[0] } else { each(0) };
				let negative = _mm256_cmpeq_epi64(_mm256_and_si256(head, sign_mask), minus);
				let digit_bits = _mm256_add_epi64(bits, _mm256_slli_epi64(negative, 3));
				let spare = _mm256_sub_epi64(each(64 * STEPS), digit_bits);
				let too_long = _mm256_cmpgt_epi64(each(0), spare);
				if STEPS < 3 && _mm256_movemask_epi8(too_long) != 0 {
					let wider = if STEPS == 1 { convert::<2, MIXED> } else { convert::<3, MIXED> };
					return wider(text, queue, done);
				}
				let (mut value, mut worst) = (each(0), too_long); // A byte above 9 is a doubt.
				let mut halves = [each(0); 2]; // A load serves two steps.
				for step in 0..STEPS {
					if step % 2 == 0 {
						halves = gather(text.sub(8 * (STEPS - step) as usize), group, 1);
					}
					let bytes = _mm256_xor_si256(halves[step as usize % 2], each(ZEROS as i64));
					let outside = _mm256_subs_epu16(spare, each(64 * step));
					let digits = _mm256_and_si256(bytes, _mm256_sllv_epi64(each(-1), outside));
					worst = _mm256_max_epu8(worst, digits);
					let mut scaled = _mm256_mul_epu32(value, each(E8 as i64));
					if step == 2 {
						let too_large = _mm256_cmpgt_epi64(value, each(i64::MAX / E8 as i64 - 1));
						worst = _mm256_or_si256(worst, too_large);
						// The value has outgrown the 32 bits that one product takes.
						let high = _mm256_mul_epu32(_mm256_srli_epi64(value, 32), each(E8 as i64));
						scaled = _mm256_add_epi64(scaled, _mm256_slli_epi64(high, 32));
					}
					value = _mm256_add_epi64(scaled, join_eight(digits));
				}
				if MIXED || STEPS == 3 {
					value = _mm256_sub_epi64(_mm256_xor_si256(value, negative), negative);
					value = _mm256_blendv_epi8(each(DOUBT), value, are_digits(worst));
				}
				_mm256_storeu_si256(queue.values.as_mut_ptr().add(done).cast(), value);
				done += LANES;
			}
		}

		#[inline(always)]
		unsafe fn are_digits(bytes: __m256i) -> __m256i {
			_mm256_cmpeq_epi64(_mm256_subs_epu8(bytes, _mm256_set1_epi8(9)), each(0))
		}

		/// The 16 bytes after one side of each span, in halves.
		#[inline(always)]
		unsafe fn gather(text: *const u8, spans: &[[u16; 2]], side: usize) -> [__m256i; 2] {
			// Volatile, or the compiler picks the places out of a vector, which is slower.
			let at = |lane: usize| text.add(std::ptr::read_volatile(&spans[lane][side]).into());
			let even = _mm256_loadu2_m128i(at(2).cast(), at(0).cast());
			let odd = _mm256_loadu2_m128i(at(3).cast(), at(1).cast());
			[_mm256_unpacklo_epi64(even, odd), _mm256_unpackhi_epi64(even, odd)]
		}

		#[inline(always)]
		unsafe fn join_eight(digits: __m256i) -> __m256i {
			let twos = _mm256_maddubs_epi16(digits, _mm256_set1_epi16((1 << 8) | 10));
			let fours = _mm256_madd_epi16(twos, _mm256_set1_epi32((1 << 16) | 100));
			_mm256_add_epi64(_mm256_mul_epu32(fours, each(10_000)), _mm256_srli_epi64(fours, 32))
		}
	}
}
