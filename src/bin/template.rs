//! Many A + B: print the sum of each of T pairs. <https://judge.yosupo.jp/problem/many_aplusb>
//! Many A + B officially has T 1..10^6, and terms 0..10^18. T = 0 is accepted too.
//!
//! A solution is the body of `solve`. Each call checks what it reads.
//!
//! ```text
//! let (n, m): (usize, usize) = input.read()?;  // numbers, char, String, tuples, arrays
//! let age = input.int("an age", 0..=150)?;     // with a range; also `ints` and `word`
//! let prices: Vec<u32> = input.vec(n)?;
//! let grid = input.many(n, Input::bytes)?;
//! let letters: Vec<char> = input.str()?.chars().collect();
//! let matrix: Vec<Vec<i64>> = input.many(n, |input| input.vec(m))?;
//! let title: String = input.line()?;
//! while !input.at_end()? { let word: &str = input.str()?; }
//! input.end()?;                                // refuses leftovers; not for a dialogue
//! output.print("Case #")?;                     // no newline
//! output.line((age, title))?;                  // with spaces between
//! output.join(&letters, "")?;                  // without; "\n" gives one a line
//! for row in &grid { output.bytes(row)?; }
//! for row in &matrix { output.line(row)?; }
//! writeln!(output, "{:.6}", 0.5)?;
//! output.buffer_println();                     // see below
//! ```
//!
//! `println!` makes a system call for each line, as in plain Rust. After `buffer_println` it is
//! buffered as `output` is, but std's `stdout()` and `stdin()` are then out of turn with it.
//!
//! For a deep recursion, see "A large stack" in docs/io.md.

/// Like std's, but in order with `output`. Declare modules below these.
#[macro_export]
macro_rules! print {
	($($text:tt)*) => {{ $crate::fast_io::print_in_turn(format_args!($($text)*), ""); }};
}
#[macro_export]
macro_rules! println {
	() => { $crate::println!("") };
	($($text:tt)*) => {{ $crate::fast_io::print_in_turn(format_args!($($text)*), "\n"); }};
}

use fast_io::{Input, Output, Result};

fn main() {
	fast_io::run(solve);
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
	// The example, which --new replaces, starts here.
	const MAX_PAIRS: usize = 1_000_000;
	const MAX_TERM: u64 = 1_000_000_000_000_000_000;
	// The sums wait until all input is checked, so that bad input prints nothing.
	let pairs = input.int("T", 0..=MAX_PAIRS)?;
	let sums: Vec<u64> = input
		.many(pairs, |input| Ok(input.int("A", 0..=MAX_TERM)? + input.int("B", 0..=MAX_TERM)?))?;
	input.end()?;
	for sum in sums {
		output.line(sum)?;
	}
	// The example ends here.
	Ok(())
}

// ==== I/O block: edit it in template.rs, then ./run_tests.sh --sync ====
#[allow(dead_code, unused_imports, unused_variables, unsafe_op_in_unsafe_fn)]
pub mod fast_io {
	// Edit this module in template.rs. Its first half reads integers. After the calls come these
	// parts, and each uses only those to its right and the basics at the end:
	//   Input -> queue (the fast path, asked first) -> avx2
	//         -> cursor (the plain path, which defines what is accepted)
	use self::{cursor::*, queue::*};
	use std::convert::{TryFrom, TryInto};
	use std::io::{self, Read, Write};
	use std::ops::{Range, RangeInclusive};
	use std::sync::atomic::{AtomicPtr, Ordering::*};
	use std::{fmt::Display, mem, process, ptr, str};

	/// An error is one line for stderr.
	pub type Result<T, E = String> = std::result::Result<T, E>;

	/// Prints what `solve` returns, and a newline. An error goes to stderr, with exit status 1.
	pub fn answer<T: Display>(solve: impl FnOnce(&mut Input) -> Result<T>) {
		fn send_nothing() {}
		refuse_a_second_call(&(send_nothing as fn()));
		// If std allocates its buffer first, glibc maps ours, and need not fill it with zeros.
		let mut stdin = io::stdin();
		let mut input = Input::from_reader(Box::new(move |room| stdin.read(room)));
		let printed = solve(&mut input).and_then(|answer| {
			let mut stdout = io::BufWriter::new(io::stdout());
			writeln!(stdout, "{}", answer).and(stdout.flush()).map_err(cannot_write)
		});
		exit_on_error(printed, process::exit);
	}

	impl Input {
		/// An integer within `range`. An error calls it `name`.
		#[inline(always)]
		pub fn int<T: Int>(&mut self, name: &str, range: RangeInclusive<T>) -> Result<T> {
			let (low, high) = (range.start().widen(), range.end().widen());
			if !FAST_PATH {
				return self.cursor.int(name, low, high).map(T::narrow);
			}
			match self.queue.pop_int(low, high) {
				Some(value) => Ok(T::narrow(value.into())),
				None => self.unqueued_int(name, low, high).map(T::narrow),
			}
		}

		/// Fills `out`, as `int` would.
		pub fn ints<T: Int>(
			&mut self,
			name: &str,
			range: RangeInclusive<T>,
			mut out: &mut [T],
		) -> Result<()> {
			while !out.is_empty() {
				let queued = self.queue.len();
				let (batch, rest) = out.split_at_mut(queued.clamp(1, out.len()));
				if queued == 0 || !self.queue.pop_ints(&range, batch) {
					for slot in batch {
						*slot = self.int(name, range.clone())?;
					}
				}
				out = rest;
			}
			Ok(())
		}

		/// Checks that only white space is left, and that no refusal was ignored.
		pub fn end(&mut self) -> Result<()> {
			self.plain(Cursor::expect_end)
		}
	}

	/// Starts loading `items[index]` into the cache. Any index is safe.
	pub fn prefetch<T>(items: &[T], index: usize) {
		#[cfg(target_arch = "x86_64")]
		// SAFETY: a prefetch is only a hint, and cannot fault.
		unsafe {
			use std::arch::x86_64::*;
			_mm_prefetch(items.as_ptr().wrapping_add(index).cast(), _MM_HINT_T0);
		}
	}

	/// Asks Linux for huge pages, if `table` has room for 2 MB. Call it before the first write.
	pub fn huge_pages<T>(table: &Vec<T>) {
		advise(table, MADV_HUGEPAGE);
	}

	pub trait Int: Copy {
		fn widen(self) -> i128;
		fn narrow(value: i128) -> Self;
	}

	macro_rules! integers {
		($($int:ty)*) => {$(
			impl Int for $int {
				fn widen(self) -> i128 { self as i128 }
				fn narrow(value: i128) -> Self { value as $int }
			}
		)*};
	}
	integers!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);

	/// Works as `Read::read` does. A `dyn Read` would compile many methods that nobody calls.
	type Reader = Box<dyn FnMut(&mut [u8]) -> io::Result<usize> + Send>;

	pub struct Input {
		cursor: Cursor,
		queue: Queue,
	}

	impl Input {
		fn from_reader(reader: Reader) -> Input {
			Input { cursor: Cursor::new(reader), queue: Queue::new(true) }
		}

		/// Reads with the cursor, and keeps the queue in step: each skips what the other has read.
		#[inline(always)]
		fn plain<T>(&mut self, read: impl FnOnce(&mut Cursor) -> T) -> T {
			let Input { cursor, queue } = self;
			if !FAST_PATH {
				return read(cursor);
			}
			cursor.skip_to(queue.position());
			let result = read(cursor);
			match cursor.place_for_the_queue() {
				Some(position) => queue.skip_to(position),
				None => queue.clear(),
			}
			result
		}

		#[cold]
		#[inline(never)]
		fn unqueued_int(&mut self, name: &str, low: i128, high: i128) -> Result<i128> {
			let value = self.plain(|cursor| cursor.int(name, low, high))?;
			self.queue.fill_if_empty(self.cursor.buffer(), self.cursor.unread());
			Ok(value)
		}
	}

	/// The plain path. It defines what is accepted, and writes every refusal.
	mod cursor {
		use super::*;

		const BUFFER: usize = 1 << 17;
		/// Spare bytes on each side of the text, for loads that overlap its ends.
		const MARGIN: usize = 2 * LOAD;
		/// The most bytes in an integer, with its sign and leading zeros.
		const MAX_INTEGER: usize = 64;
		pub const I64_DIGITS: usize = 18;
		/// How many characters an error quotes.
		pub const QUOTED: usize = 24;
		const MAX_CHAR_BYTES: usize = 4;
		const CTRL_Z: char = '\u{1a}';
		const ZERO_WIDTH_SPACE: char = '\u{200b}';
		pub const BOM: char = '\u{feff}';

		pub struct Cursor {
			reader: Reader,
			exhausted: bool,
			/// `buffer[next..end]` is unread, and a zero after it stops every scan.
			buffer: Vec<u8>,
			next: usize,
			end: usize,
			/// Whether a refill came after `skip_to`. Only the queue has to know.
			has_refilled: bool,
			/// Set if a token or line was refused before its end. The next call skips its rest.
			unfinished: Option<Unit>,
			/// How far `at_end` has seen only white space.
			blank_until: usize,
			/// The number of the line that `buffer[counted]` is on.
			line: u64,
			counted: usize,
			/// The first error, unless it was only the input running out.
			refusal: Option<String>,
		}

		#[derive(Clone, Copy, PartialEq)]
		pub enum Unit {
			Token,
			Line,
		}

		impl Unit {
			fn ends_at(self, symbol: char) -> bool {
				is_line_end(symbol) || (self == Unit::Token && is_space(symbol))
			}
		}

		pub struct Taken {
			/// Where the token or line is in the buffer, until the next read.
			pub span: Range<usize>,
			/// Whether it is short enough, and is UTF-8 without control characters.
			pub is_valid: bool,
		}

		impl Cursor {
			pub fn new(reader: Reader) -> Cursor {
				let mut buffer = vec![0; MARGIN + BUFFER + MARGIN];
				buffer[MARGIN - 1] = b'\n'; // The input starts a line.
				Cursor {
					reader,
					exhausted: false,
					buffer,
					next: MARGIN,
					end: MARGIN,
					has_refilled: false,
					unfinished: None,
					blank_until: 0,
					line: 1,
					counted: MARGIN,
					refusal: None,
				}
			}

			pub fn buffer(&self) -> &[u8] {
				&self.buffer
			}

			pub fn unread(&self) -> Range<usize> {
				self.next..self.end
			}

			pub fn skip_to(&mut self, position: usize) {
				self.next = position.clamp(self.next, self.end);
				self.has_refilled = false;
			}

			/// None if the queue's text has moved, or if `next` is inside what was refused.
			pub fn place_for_the_queue(&self) -> Option<usize> {
				if self.has_refilled || self.unfinished.is_some() {
					return None;
				}
				Some(self.next)
			}

			#[inline(always)]
			pub fn int(&mut self, name: &str, low: i128, high: i128) -> Result<i128> {
				let short = self.short_token(
					#[inline(always)]
					|text| {
						let negative = low < 0 && text[0] == b'-';
						let (size, digits) = leading_digits(&text[usize::from(negative)..])?;
						let value = i128::from(if negative { -size } else { size });
						(low <= value && value <= high)
							.then(|| (value, usize::from(negative) + digits))
					},
				);
				short.map_or_else(|| self.any_integer(name, low, high), Ok)
			}

			/// Reads a usual token in one pass. `parse` gets the text from there on, and gives a
			/// value and its length. Nothing is read unless white space follows that many bytes.
			#[inline(always)]
			pub fn short_token<T>(
				&mut self,
				parse: impl FnOnce(&[u8]) -> Option<(T, usize)>,
			) -> Option<T> {
				if self.unfinished.is_some() {
					return None;
				}
				let mut start = self.next;
				while self.buffer[start].is_ascii_whitespace() {
					start += 1;
				}
				self.next = start;
				let (value, length) = parse(&self.buffer[start..])?;
				let stop = start + length;
				(stop < self.end && self.buffer[stop].is_ascii_whitespace()).then(|| {
					self.next = stop;
					value
				})
			}

			#[cold]
			#[inline(never)]
			pub fn any_integer<T>(&mut self, name: &str, low: T, high: T) -> Result<T>
			where
				T: TryFrom<i128> + TryFrom<u128> + Ord + Display,
			{
				let span = self.token(MAX_INTEGER)?.span;
				let (negative, digits) = match &self.buffer[span.clone()] {
					[b'-', digits @ ..] | [0xe2, 0x88, 0x92, digits @ ..] => (true, digits), // U+2212
					[b'+', digits @ ..] | digits => (false, digits),
				};
				if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
					return Err(self.refuse(&name, span));
				} else if span.len() > MAX_INTEGER {
					let expected = format!("{} of at most {} bytes", name, MAX_INTEGER);
					return Err(self.refuse(&expected, span));
				}
				let value = magnitude(digits).and_then(|size| match negative {
					true if size > i128::MIN.unsigned_abs() => None,
					true => T::try_from(size.wrapping_neg() as i128).ok(),
					false => T::try_from(size).ok(),
				});
				match value {
					Some(value) if low <= value && value <= high => Ok(value),
					_ => Err(self.refuse(&format_args!("{} from {} to {}", name, low, high), span)),
				}
			}

			pub fn at_end(&mut self) -> Result<bool> {
				self.skip_refused()?;
				let blank = self.past_spaces(self.blank_until.saturating_sub(self.next))?;
				self.blank_until = self.next + blank;
				self.ends_at(blank)
			}

			pub fn expect_end(&mut self) -> Result<()> {
				self.refusal.clone().map_or(Ok(()), Err)?;
				self.exhausted |= is_a_terminal(0); // A person is not asked for more lines.
				match self.token(0)?.span {
					span if span.is_empty() => Ok(()),
					span => Err(self.refuse(&"the end of the input", span)),
				}
			}

			/// Reads the next token, which is empty at the end of the input.
			#[inline(always)]
			pub fn token(&mut self, max_bytes: usize) -> Result<Taken> {
				let short = self.short_token(|text| match printable_run(text, Unit::Token) {
					length if length <= max_bytes => Some((length, length)),
					_ => None,
				});
				match short {
					Some(length) => {
						Ok(Taken { span: self.next - length..self.next, is_valid: true })
					}
					None => self.any_token(max_bytes),
				}
			}

			#[inline(never)]
			fn any_token(&mut self, max_bytes: usize) -> Result<Taken> {
				self.skip_refused()?;
				while self.skip(is_space)? {}
				self.take(Unit::Token, max_bytes)
			}

			/// Reads to the end of the token or line, in any script and across refills.
			#[inline(always)]
			pub fn take(&mut self, unit: Unit, max_bytes: usize) -> Result<Taken> {
				// The text may be endless. It is cut here, where its error has enough to quote.
				let cut = max_bytes.max(QUOTED * MAX_CHAR_BYTES);
				let mut length = 0;
				let is_whole = loop {
					let rest = &self.buffer[self.next + length..];
					length += printable_run(rest, unit).min(cut - length);
					let symbol = match self.peek(length)? {
						Some(CTRL_Z) if self.ends_at(length)? => break true,
						Some(symbol) if !unit.ends_at(symbol) => symbol,
						_ => break true,
					};
					length += symbol.len_utf8();
					if length > cut || (symbol.is_control() && !symbol.is_whitespace()) {
						break false;
					}
				};
				self.unfinished = if is_whole { None } else { Some(unit) };
				let span = self.next..self.next + length;
				self.next = span.end;
				Ok(Taken { span, is_valid: is_whole && length <= max_bytes })
			}

			#[inline(always)]
			pub fn skip_refused(&mut self) -> Result<()> {
				self.unfinished.map_or(Ok(()), |unit| self.skip_rest(unit))
			}

			#[cold]
			#[inline(never)]
			fn skip_rest(&mut self, unit: Unit) -> Result<()> {
				while self.skip(|symbol| !unit.ends_at(symbol))? {}
				self.unfinished = None;
				Ok(())
			}

			pub fn previous_byte(&self) -> u8 {
				self.buffer[self.next - 1]
			}

			pub fn skip(&mut self, wanted: impl Fn(char) -> bool) -> Result<bool> {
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
				match self.buffer[self.next + ahead] {
					ascii @ 1..=0x7f => Ok(Some(ascii.into())),
					_ => self.decode(ahead),
				}
			}

			#[inline(never)]
			fn decode(&mut self, ahead: usize) -> Result<Option<char>> {
				loop {
					let start = self.next + ahead;
					let end = start + self.buffer[start].leading_ones().max(1) as usize;
					if end <= self.end || self.exhausted {
						let text = str::from_utf8(&self.buffer[start..end.min(self.end)]);
						return Ok(text.unwrap_or("\0").chars().next());
					}
					self.refill()?;
				}
			}

			/// Makes room, growing only for a long token, and reads once.
			#[inline(never)]
			fn refill(&mut self) -> Result<()> {
				self.has_refilled = true;
				let dropped = self.next - MARGIN;
				if dropped > 0 {
					self.count_lines();
					// The previous byte stays too: it tells whether a line has just ended.
					self.buffer.copy_within(self.next - 1..self.end, MARGIN - 1);
					self.next -= dropped;
					self.end -= dropped;
					self.counted -= dropped;
					self.blank_until = self.blank_until.saturating_sub(dropped);
				} else if self.end + MARGIN == self.buffer.len() {
					self.buffer.resize(self.buffer.len() + BUFFER, 0);
				}
				let full = self.buffer.len() - MARGIN;
				let read = (self.reader)(&mut self.buffer[self.end..full]);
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

			#[inline(never)]
			fn count_lines(&mut self) {
				let text = &self.buffer[self.counted - 1..self.next];
				self.line += vectorised(|| count_line_ends(text));
				self.counted = self.next;
			}

			/// Gives the error for what was `found`, and keeps it for `expect_end`.
			#[cold]
			#[inline(never)]
			pub fn refuse(&mut self, expected: &dyn Display, found: Range<usize>) -> String {
				self.count_lines();
				let uncounted_cr = self.previous_byte() == b'\r';
				let line = self.line + u64::from(uncounted_cr);
				let quoted = quote_with_hint(&self.buffer[found.clone()]);
				let message = format!("line {}: expected {}, found {}", line, expected, quoted);
				if !found.is_empty() {
					self.refusal.get_or_insert(message.clone());
				}
				message
			}
		}

		/// The value and the count of the text's first 1 to 18 digits.
		#[inline(always)]
		pub fn leading_digits(text: &[u8]) -> Option<(i64, usize)> {
			let (mut value, mut count) = (0, 0);
			for digit in text[..I64_DIGITS].iter().take_while(|byte| byte.is_ascii_digit()) {
				value = value * 10 + i64::from(digit - b'0');
				count += 1;
			}
			if count == 0 {
				return None;
			}
			Some((value, count))
		}

		/// None if it is too large. Working in 64 bits is faster than `parse`.
		fn magnitude(digits: &[u8]) -> Option<u128> {
			digits.chunks(I64_DIGITS).try_fold(0, |size: u128, chunk| {
				let part = chunk.iter().fold(0, |part, digit| part * 10 + u64::from(digit - b'0'));
				size.checked_mul(10u64.pow(chunk.len() as u32).into())?.checked_add(part.into())
			})
		}

		pub fn is_space(symbol: char) -> bool {
			symbol.is_whitespace() || symbol == ZERO_WIDTH_SPACE || symbol == BOM
		}

		pub fn is_line_end(symbol: char) -> bool {
			symbol == '\n' || symbol == '\r'
		}

		/// How many leading bytes are printable ASCII, and do not end the unit.
		#[inline(always)]
		fn printable_run(bytes: &[u8], unit: Unit) -> usize {
			let lowest = if unit == Unit::Line { b' ' } else { b'!' };
			let each = |byte: u8| u128::from_le_bytes([byte; LOAD]);
			let mut length = 0;
			loop {
				let loaded = u128::from_le_bytes(bytes[length..][..LOAD].try_into().unwrap());
				// A byte that is out of range gets its top bit set. It may carry into the bytes
				// after it, but only the first such byte matters.
				let too_low = loaded.wrapping_sub(each(lowest));
				let too_high = loaded.wrapping_add(each(1));
				match (too_low | too_high) & each(0x80) {
					0 => length += LOAD,
					stops => return length + stops.trailing_zeros() as usize / 8,
				}
			}
		}

		/// Counts those of `text[1..]`. A CR counts at the next byte, so that CRLF counts once.
		fn count_line_ends(text: &[u8]) -> u64 {
			const STEP: usize = 128; // A step's count fits a byte, and sums of bytes vectorise.
			let ends_line = |(&before, &byte)| u8::from((before == b'\r') | (byte == b'\n'));
			let mut count = 0;
			for (earlier, step) in text.chunks(STEP).zip(text[1..].chunks(STEP)) {
				count += u64::from(earlier.iter().zip(step).map(ends_line).sum::<u8>());
			}
			count
		}

		fn quote_with_hint(token: &[u8]) -> String {
			if token.is_empty() {
				return "the end of the input".to_string();
			}
			let text = String::from_utf8_lossy(token);
			let shown = format!("{:.*}", QUOTED, text);
			let hint = if token.contains(&0) || str::from_utf8(token).is_err() {
				"; if this is UTF-16 or a legacy code page, save it as UTF-8"
			} else if token.iter().any(|&byte| byte == b'[' || byte == b'{') {
				"; give plain numbers separated by spaces, each list after its size"
			} else {
				""
			};
			format!("{:?}{}{}", shown, if shown == text { "" } else { "..." }, hint)
		}
	}

	/// The fast path. It decodes a window ahead, and leaves what it doubts to the cursor.
	mod queue {
		use super::*;

		/// Bytes to decode at a time: few enough to stay in the cache.
		const WINDOW: usize = 4096;
		/// LANES tokens are converted at a time, in up to MOST_STEPS steps of 8 digits.
		const LANES: usize = 4;
		const MOST_STEPS: usize = 3;
		/// A token for every two bytes, and one group of spare lanes.
		pub const SLOTS: usize = WINDOW / 2 + LANES;
		/// Stands for any token but a plain integer, and for the end of the queue.
		const DOUBT: i64 = i64::MIN;

		/// The tokens of one window. A word has a slot too, so the queue can go on after it.
		#[repr(C, align(64))] // No vector straddles a cache line.
		pub struct Queue {
			values: [i64; SLOTS],
			/// Where each token starts and ends, counted from `buffer[base]`.
			spans: [[u16; 2]; SLOTS],
			base: usize,
			/// Tokens `head..count` are unread. `values[count]` is DOUBT, so `pop_int` stops there.
			head: usize,
			count: usize,
			/// Whether every token is printable ASCII.
			printable: bool,
			/// Set only if the processor has AVX2 and POPCNT.
			vectorise: bool,
		}

		impl Queue {
			pub fn new(vectorise: bool) -> Queue {
				let (values, spans) = ([DOUBT; SLOTS], [[0; 2]; SLOTS]);
				let vectorise = vectorise && has_avx2();
				Queue { values, spans, base: 0, head: 0, count: 0, printable: false, vectorise }
			}

			pub fn fill_if_empty(&mut self, buffer: &[u8], unread: Range<usize>) {
				#[cfg(target_arch = "x86_64")]
				if self.vectorise && self.len() == 0 && buffer[unread.start].is_ascii_whitespace() {
					// SAFETY: the processor has the features.
					unsafe { avx2::decode(buffer, unread.start, unread.end, self) };
					self.base = unread.start;
					self.head = 0;
					self.values[self.count] = DOUBT;
				}
			}

			pub fn clear(&mut self) {
				self.head = 0;
				self.count = 0;
				self.values[0] = DOUBT;
			}

			pub fn len(&self) -> usize {
				self.count - self.head
			}

			pub fn has_word(&self) -> bool {
				FAST_PATH && self.printable && self.len() > 0
			}

			fn span(&self, token: usize) -> Range<usize> {
				let [start, end] = self.spans[token];
				self.base + usize::from(start)..self.base + usize::from(end)
			}

			/// The end of the last token that was read, or 0.
			pub fn position(&self) -> usize {
				self.head.checked_sub(1).map_or(0, |last| self.span(last).end)
			}

			pub fn skip_to(&mut self, position: usize) {
				while self.head < self.count && self.span(self.head).end <= position {
					self.head += 1;
				}
			}

			pub fn pop_word(&mut self, max_bytes: usize) -> Option<Range<usize>> {
				let span = self.span(self.head);
				(self.has_word() && span.len() <= max_bytes).then(|| {
					self.head += 1;
					span
				})
			}

			#[inline(always)]
			pub fn pop_int(&mut self, low: i128, high: i128) -> Option<i64> {
				// SAFETY: `head` never passes `count`, and `count` is less than SLOTS.
				let value = unsafe { *self.values.get_unchecked(self.head) };
				(limit(low) <= value && value <= limit(high)).then(|| {
					self.head += 1;
					value
				})
			}

			/// Fills all of `out`, or leaves it as it is.
			pub fn pop_ints<T: Int>(&mut self, range: &RangeInclusive<T>, out: &mut [T]) -> bool {
				let (low, high) = (limit(range.start().widen()), limit(range.end().widen()));
				let values = &self.values[self.head..][..out.len()];
				let all_fit = vectorised(|| {
					// Without an early exit, both loops vectorise.
					let check = |bad: bool, &value: &i64| bad | (value < low) | (value > high);
					if values.iter().fold(false, check) {
						return false;
					}
					for (slot, &value) in out.iter_mut().zip(values) {
						*slot = T::narrow(value.into());
					}
					true
				});
				self.head += if all_fit { out.len() } else { 0 };
				all_fit
			}
		}

		/// An end of a range in `i64`, above DOUBT. No queued value is so large that this matters.
		#[inline(always)]
		fn limit(end: i128) -> i64 {
			end.max((DOUBT + 1).into()).min(i64::MAX.into()) as i64
		}

		/// Every function here needs AVX2 and POPCNT.
		#[cfg(target_arch = "x86_64")]
		mod avx2 {
			use super::*;
			use std::arch::x86_64::{_mm256_set1_epi64x as each, *};

			const BLOCK: usize = 32;

			/// For each byte, the places of its set bits as eight `u16`s.
			static BIT_PLACES: [u128; 256] = {
				let mut table = [0; 256];
				let mut byte: usize = 1;
				while byte < 256 {
					// The lowest set bit, and then the places of the others.
					table[byte] = byte.trailing_zeros() as u128 | (table[byte & (byte - 1)] << 16);
					byte += 1;
				}
				table
			};

			/// Decodes the first window of `buffer[start..end]`.
			#[target_feature(enable = "avx2,popcnt")]
			pub unsafe fn decode(buffer: &[u8], start: usize, end: usize, queue: &mut Queue) {
				// `convert` loads this far on each side of the text.
				assert!(8 * MOST_STEPS <= start && end + LOAD <= buffer.len());
				let only_digits = find_spans(&buffer[start..end.min(start + WINDOW)], queue);
				queue.spans[queue.count..][..LANES].fill([0; 2]); // Spare lanes stay in the window.
				debug_assert_eq!(queue.spans[queue.count + LANES - 1], [0; 2]);
				let text = buffer.as_ptr().add(start);
				let done = convert::<1>(text, only_digits, queue, 0);
				let done = convert::<2>(text, only_digits, queue, done);
				convert::<MOST_STEPS>(text, only_digits, queue, done);
			}

			/// Finds the tokens that end in the whole blocks of `text`, and tells whether they are
			/// only digits. `text` must be at most a WINDOW. Each of its bytes gives at most one
			/// `u16`, so all writes lie within the first WINDOW / 2 spans.
			#[inline(always)]
			unsafe fn find_spans(text: &[u8], queue: &mut Queue) -> bool {
				// The shuffle looks each byte up by its low four bits. Each blank stands at that
				// index of this table, so only a blank finds itself.
				let blanks: __m256i = mem::transmute([*b" \0\0\0\0\0\0\0\0\t\n\0\x0c\r\0\0"; 2]);
				let mut lowest = each(-1);
				let mut highest = each(0);
				let slots = queue.spans.as_mut_ptr().cast::<u16>();
				let mut found = 0;
				let mut offset = _mm_setzero_si128();
				let mut blank_before = 1;
				for block in text.chunks_exact(BLOCK) {
					let bytes = _mm256_loadu_si256(block.as_ptr().cast());
					let blank = _mm256_cmpeq_epi8(bytes, _mm256_shuffle_epi8(blanks, bytes));
					lowest = _mm256_min_epu8(lowest, _mm256_or_si256(bytes, blank));
					highest = _mm256_max_epu8(highest, bytes);
					// Tokens start and end, by turns, where a bit differs from the one before.
					let bits = _mm256_movemask_epi8(blank) as u32;
					let edges = bits ^ ((bits << 1) | blank_before);
					blank_before = bits >> (BLOCK - 1);
					for eight in edges.to_le_bytes() {
						let places = _mm_loadu_si128(BIT_PLACES.as_ptr().add(eight.into()).cast());
						_mm_storeu_si128(slots.add(found).cast(), _mm_add_epi16(places, offset));
						found += eight.count_ones() as usize;
						offset = _mm_add_epi16(offset, _mm_set1_epi16(8));
					}
				}
				let [lowest, highest]: [[u8; BLOCK]; 2] = mem::transmute([lowest, highest]);
				let lowest = lowest.iter().copied().fold(u8::MAX, u8::min);
				let highest = highest.iter().copied().fold(0, u8::max);
				queue.count = found / 2;
				queue.printable = b'!' <= lowest && highest <= b'~';
				b'0' <= lowest && highest <= b'9'
			}

			/// Converts the spans from `done` on, until one needs more than STEPS steps, and tells
			/// how far it got. The spans below `count + LANES` must lie in `text`. It reads from
			/// 8 * STEPS bytes before a span's end to LOAD bytes after it.
			#[target_feature(enable = "avx2")]
			unsafe fn convert<const STEPS: usize>(
				text: *const u8,
				only_digits: bool,
				queue: &mut Queue,
				mut done: usize,
			) -> usize {
				let scale = each(E8 as i64);
				while done < queue.count {
					let spans = queue.spans.get_unchecked(done..done + LANES);
					let negative = if only_digits { each(0) } else { have_minus(text, spans) };
					// A multiply-add gives each length in bits: -8 * start + 8 * end.
					let pairs = _mm256_cvtepu32_epi64(_mm_loadu_si128(spans.as_ptr().cast()));
					let bits = _mm256_madd_epi16(pairs, each((8 << 16) | i64::from(-8i16 as u16)));
					let digit_bits = _mm256_add_epi64(bits, _mm256_slli_epi64(negative, 3));
					// The steps end where the token does, so spare bits lie before its digits.
					let spare_bits = _mm256_sub_epi64(each(64 * STEPS as i64), digit_bits);
					let too_long = _mm256_cmpgt_epi64(each(0), spare_bits);
					if STEPS < MOST_STEPS && _mm256_movemask_epi8(too_long) != 0 {
						break;
					}
					let mut value = each(0);
					let mut worst = too_long; // A lane is doubted if it gets a byte above 9.
					let mut halves = [each(0); 2];
					for step in 0..STEPS {
						if step % 2 == 0 {
							halves = gather(text.sub(8 * (STEPS - step)), spans, END);
						}
						let bytes = _mm256_xor_si256(halves[step % 2], each(ZEROS as i64));
						let outside = _mm256_subs_epu16(spare_bits, each(64 * step as i64));
						let digits = _mm256_and_si256(bytes, _mm256_sllv_epi64(each(-1), outside));
						worst = _mm256_max_epu8(worst, digits);
						let mut scaled = _mm256_mul_epu32(value, scale);
						if step == 2 {
							let most = each(i64::MAX / E8 as i64 - 1);
							worst = _mm256_or_si256(worst, _mm256_cmpgt_epi64(value, most));
							// The value has outgrown the 32 bits that one product takes.
							let high = _mm256_mul_epu32(_mm256_srli_epi64(value, 32), scale);
							scaled = _mm256_add_epi64(scaled, _mm256_slli_epi64(high, 32));
						}
						value = _mm256_add_epi64(scaled, join_eight(digits));
					}
					if !only_digits || STEPS == MOST_STEPS {
						// To negate is to flip the bits and subtract -1.
						value = _mm256_sub_epi64(_mm256_xor_si256(value, negative), negative);
						let above_nine = _mm256_subs_epu8(worst, _mm256_set1_epi8(9));
						let sure = _mm256_cmpeq_epi64(above_nine, each(0));
						value = _mm256_blendv_epi8(each(DOUBT), value, sure);
					}
					_mm256_storeu_si256(queue.values.as_mut_ptr().add(done).cast(), value);
					done += LANES;
				}
				done
			}

			/// Gives -1 for each token that is a minus sign and more. It reads as `gather` does.
			#[inline(always)]
			unsafe fn have_minus(text: *const u8, spans: &[[u16; 2]]) -> __m256i {
				const DIGIT_BIT_IN_SECOND_BYTE: i64 = 0x10 << 8; // No blank has this bit.
				let heads = gather(text, spans, START)[0];
				let tested = _mm256_and_si256(heads, each(DIGIT_BIT_IN_SECOND_BYTE | 0xff));
				_mm256_cmpeq_epi64(tested, each(DIGIT_BIT_IN_SECOND_BYTE | i64::from(b'-')))
			}

			const START: usize = 0;
			const END: usize = 1;

			/// Reads the LOAD bytes at the START or END of LANES spans, and gives them in halves.
			#[inline(always)]
			unsafe fn gather(text: *const u8, spans: &[[u16; 2]], side: usize) -> [__m256i; 2] {
				// Without volatile, the compiler picks the places out of a vector, which is slower.
				let at = |lane: usize| text.add(ptr::read_volatile(&spans[lane][side]).into());
				let even = _mm256_loadu2_m128i(at(2).cast(), at(0).cast());
				let odd = _mm256_loadu2_m128i(at(3).cast(), at(1).cast());
				[_mm256_unpacklo_epi64(even, odd), _mm256_unpackhi_epi64(even, odd)]
			}

			/// Joins the eight digits of each lane: in pairs, then fours, then all.
			#[inline(always)]
			unsafe fn join_eight(digits: __m256i) -> __m256i {
				let twos = _mm256_maddubs_epi16(digits, _mm256_set1_epi16((1 << 8) | 10));
				let fours = _mm256_madd_epi16(twos, _mm256_set1_epi32((1 << 16) | 100));
				let first = _mm256_mul_epu32(fours, each(E4 as i64));
				_mm256_add_epi64(first, _mm256_srli_epi64(fours, 32))
			}
		}
	}

	// ---- Basics: digits, the processor and the system ----

	const E4: usize = 10_000;
	const E8: u64 = 100_000_000;
	const ZEROS: u64 = u64::from_le_bytes(*b"00000000");
	/// Bytes in one load of text.
	const LOAD: usize = 16;
	/// It is a constant, so that other builds pay nothing for the queue.
	const FAST_PATH: bool = cfg!(target_arch = "x86_64") && option_env!("PORTABLE_IO").is_none();

	fn has_avx2() -> bool {
		#[cfg(target_arch = "x86_64")]
		if FAST_PATH {
			return is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt");
		}
		false
	}

	/// Lets the compiler use AVX2 in `work`.
	fn vectorised<T>(work: impl FnOnce() -> T) -> T {
		#[cfg(target_arch = "x86_64")]
		if has_avx2() {
			#[target_feature(enable = "avx2")]
			unsafe fn call<T>(work: impl FnOnce() -> T) -> T {
				work()
			}
			// SAFETY: the processor has the feature.
			return unsafe { call(work) };
		}
		work()
	}

	/// Edition 2024 needs `unsafe extern`, which rustc 1.56 cannot parse. An `expr` matches `_`
	/// only in that edition, so a call with `_` takes the right arm.
	#[allow(unknown_lints, unused_macro_rules)]
	macro_rules! from_c {
		($new:expr, $list:tt) => { unsafe extern "C" $list };
		(_, $list:tt) => { extern "C" $list };
	}
	from_c!(_, {
		fn isatty(descriptor: i32) -> i32;
		fn madvise(start: usize, length: usize, advice: i32) -> i32;
	});

	const MADV_HUGEPAGE: i32 = 14;

	fn advise<T>(table: &Vec<T>, advice: i32) {
		let (start, bytes) = (table.as_ptr() as usize, table.capacity() * mem::size_of::<T>());
		#[cfg(target_os = "linux")]
		if bytes >= 2 << 20 {
			// The range covers the allocator's whole mapping. If it split the mapping, a later
			// push would have to copy the table. Glibc maps 8 more bytes after the table, and they
			// may start another page.
			// SAFETY: no advice that we give changes any contents.
			unsafe { madvise(start & !4095, start % 4096 + bytes + 8, advice) };
		}
	}

	fn is_a_terminal(descriptor: i32) -> bool {
		// A judge sets no TERM, and its sandbox may kill a program for this call.
		#[cfg(unix)]
		if std::env::var_os("TERM").is_some() {
			// SAFETY: it touches no memory of ours.
			return unsafe { isatty(descriptor) } == 1;
		}
		false
	}

	fn cannot_write(cause: io::Error) -> String {
		format!("cannot write stdout: {}", cause)
	}

	#[inline(never)]
	fn exit_on_error(result: Result<()>, exit: fn(i32) -> !) {
		if let Err(message) = result {
			let stderr = io::stderr();
			let mut stderr = stderr.lock(); // It stays locked, so only one thread reports.
			let _ = stderr.write_all(format!("error: {}\n", message).as_bytes());
			exit(1);
		}
	}

	/// A second `Input` would miss what the first has read ahead. Each call tells how to send its
	/// output, which must come before the error.
	fn refuse_a_second_call(send_output: &'static fn()) {
		static SEND_EARLIER: AtomicPtr<fn()> = AtomicPtr::new(ptr::null_mut());
		let earlier = SEND_EARLIER.swap(send_output as *const _ as *mut _, AcqRel);
		// SAFETY: it is null, or came from a static reference.
		if let Some(send_earlier) = unsafe { earlier.as_ref() } {
			send_earlier();
			let advice = "fast_io::run or fast_io::answer may be called once; loop inside `solve`";
			exit_on_error(Err(advice.into()), process::exit);
		}
	}

	// ==== The first half ends here. The second adds words, lines, floats, lists and output ====
	// After the calls come these parts, and each uses only those to its right and the first half:
	//   Readable (what can be read) -> Input -> the streams -> outlet
	//   Printable (what can be printed) -> Output (spells values) -> outlet (keeps the order)
	pub(crate) use self::outlet::print_in_turn;
	use self::outlet::*;
	use crate::{print, println}; // If they are missing, run ./run_tests.sh --sync.
	use std::{fmt, fs::File, io::Seek, mem::ManuallyDrop};

	/// Runs `solve`, and sends all that it printed. An error follows, with exit status 1.
	pub fn run(solve: impl FnOnce(&mut Input, &mut Output) -> Result<()>) {
		refuse_a_second_call(&(send_all as fn()));
		let mut input = Input::from_reader(stdin_after_output());
		let mut output = Output::from_writer(Box::new(write_stdout));
		output.outlet.install();
		let solved = solve(&mut input, &mut output);
		exit_on_error(solved.and(output.outlet.close()).and(output.status.clone()), process::exit);
	}

	impl Input {
		/// A number, `char`, `String`, tuple or array. A number must fit its type.
		#[inline(always)]
		pub fn read<T: Readable>(&mut self) -> Result<T> {
			T::read_from(self)
		}

		pub fn vec<T: Readable>(&mut self, count: usize) -> Result<Vec<T>> {
			T::read_many(self, count)
		}

		/// The results of `count` calls of `read_one`, such as the rows of a grid.
		pub fn many<T>(
			&mut self,
			count: usize,
			mut read_one: impl FnMut(&mut Input) -> Result<T>,
		) -> Result<Vec<T>> {
			collect(count, false, |items| read_one(self).map(|item| items.push(item)))
		}

		/// The next word, borrowed until the next call.
		#[inline(always)]
		pub fn str(&mut self) -> Result<&str> {
			Ok(self.token(&"a word", usize::MAX)?.0)
		}

		pub fn bytes(&mut self) -> Result<Vec<u8>> {
			Ok(self.str()?.into())
		}

		/// A word of at most `max` bytes. An error calls it `name`.
		pub fn word(&mut self, name: &str, max: usize) -> Result<String> {
			Ok(self.token(&format_args!("{} of at most {} bytes", name, max), max)?.0.into())
		}

		/// The next line or, after a token, the rest of its line if that holds more.
		pub fn line(&mut self) -> Result<String> {
			self.plain(read_line)
		}

		/// Whether only white space is left. It takes nothing from the next call.
		pub fn at_end(&mut self) -> Result<bool> {
			Ok(!self.queue.has_word() && self.plain(Cursor::at_end)?)
		}
	}

	impl Output {
		/// A value, with spaces between the items of a tuple or slice.
		#[inline(always)]
		pub fn print(&mut self, value: impl Printable) -> Result<()> {
			value.print_to(self);
			self.status.clone()
		}

		/// As `print`, and then a newline.
		#[inline(always)]
		pub fn line(&mut self, value: impl Printable) -> Result<()> {
			value.print_to(self);
			self.print("\n")
		}

		/// The items with `separator` between them, and then a newline.
		#[inline(always)]
		pub fn join(
			&mut self,
			items: impl IntoIterator<Item = impl Printable>,
			separator: &str,
		) -> Result<()> {
			self.put_all(items, separator);
			self.print("\n")
		}

		/// The bytes as they are, and then a newline.
		pub fn bytes(&mut self, row: impl AsRef<[u8]>) -> Result<()> {
			self.put(row.as_ref());
			self.print("\n")
		}

		pub fn write_fmt(&mut self, text: fmt::Arguments) -> Result<()> {
			if let Err(cause) = fmt::write(self, text) {
				self.status = Err(cause.to_string());
			}
			self.status.clone()
		}

		pub fn flush(&mut self) -> Result<()> {
			self.status = self.status.clone().and(self.outlet.flush());
			self.status.clone()
		}

		/// Buffers `print!` and `println!`, in every thread, until `run` ends. Not at a terminal.
		pub fn buffer_println(&mut self) {
			self.outlet.gather_macros(!is_a_terminal(1));
		}
	}

	// ---- What can be read ----

	pub trait Readable: Sized {
		fn read_from(input: &mut Input) -> Result<Self>;

		fn read_many(input: &mut Input, count: usize) -> Result<Vec<Self>> {
			collect(count, true, |items| input.read().map(|item| items.push(item)))
		}
	}

	/// Each type comes after its generic parameters, in brackets.
	macro_rules! readable {
		($([$($generics:tt)*] $type:ty),* => |$input:ident| $body:expr) => {$(
			impl<$($generics)*> Readable for $type {
				#[inline(always)]
				fn read_from($input: &mut Input) -> Result<Self> { $body }
			}
		)*};
	}
	readable!([] String => |input| Ok(input.str()?.into()));
	readable!([] i128, [] u128 => |input| {
		input.plain(|cursor| cursor.any_integer("an integer", Self::MIN, Self::MAX))
	});
	readable!([] f32, [] f64 => |input| {
		read_float(input, Self::MANTISSA_DIGITS, |digits, divisor| digits as Self / divisor as Self)
	});

	impl Readable for char {
		#[inline(always)]
		fn read_from(input: &mut Input) -> Result<char> {
			let (word, span) = input.token(&"one character", QUOTED)?;
			word.parse().map_err(|_| input.refuse(&"one character", span))
		}
	}

	impl<T: Readable, const N: usize> Readable for [T; N] {
		#[inline(always)]
		fn read_from(input: &mut Input) -> Result<[T; N]> {
			let mut items = [(); N].map(|()| None);
			for item in &mut items {
				*item = Some(input.read()?);
			}
			Ok(items.map(Option::unwrap))
		}
	}

	impl Input {
		#[cfg(test)]
		pub(crate) fn new(mut reader: Box<dyn Read + Send>, vectorise: bool) -> Input {
			let cursor = Cursor::new(Box::new(move |room| reader.read(room)));
			Input { cursor, queue: Queue::new(vectorise) }
		}

		/// The next word, and its place for `refuse`.
		#[inline(always)]
		fn token(&mut self, expected: &dyn Display, max: usize) -> Result<(&str, Range<usize>)> {
			let span = match self.queue.pop_word(max) {
				Some(span) => span,
				None => self.unqueued_word(expected, max)?,
			};
			// SAFETY: the queue or the cursor has checked these bytes. They have not moved since,
			// because `plain` clears the queue after a refill.
			Ok((unsafe { str::from_utf8_unchecked(&self.cursor.buffer()[span.clone()]) }, span))
		}

		#[inline(never)]
		fn unqueued_word(&mut self, expected: &dyn Display, max: usize) -> Result<Range<usize>> {
			match self.plain(|cursor| cursor.token(max))? {
				word if word.is_valid && !word.span.is_empty() => Ok(word.span),
				word => Err(self.refuse(expected, word.span)),
			}
		}

		#[cold]
		#[inline(never)]
		fn refuse(&mut self, expected: &dyn Display, found: Range<usize>) -> String {
			self.plain(|cursor| cursor.refuse(expected, found))
		}
	}

	/// `divide` works in `T`, which has so many `bits` of mantissa.
	#[inline(always)]
	fn read_float<T>(input: &mut Input, bits: u32, divide: impl Fn(i64, i64) -> T) -> Result<T>
	where
		T: str::FromStr + Into<f64> + Copy,
	{
		let quotient = |text: &[u8]| {
			let (digits, divisor, length) = leading_decimal(text)?;
			// A quotient of two exact numbers is rounded once, just as `parse` rounds.
			let exact = digits.max(divisor.abs()) < 1 << bits;
			exact.then(|| (divide(digits, divisor), length))
		};
		if let Some(value) = input.plain(|cursor| cursor.short_token(quotient)) {
			return Ok(value);
		}
		let (word, span) = input.token(&"a finite number of at most 4096 bytes", 4096)?;
		let value = word.parse().or_else(|_| word.replace('\u{2212}', "-").parse()).ok();
		let finite = value.filter(|&value: &T| value.into().is_finite());
		finite.ok_or_else(|| input.refuse(&"a finite number", span))
	}

	fn read_line(cursor: &mut Cursor) -> Result<String> {
		cursor.skip_refused()?;
		if !is_line_end(cursor.previous_byte().into()) {
			while cursor.skip(|symbol| is_space(symbol) && !is_line_end(symbol))? {}
			cursor.skip(is_line_end)?;
		}
		// The LF of a CRLF is skipped only now, since a lone CR must not wait for one.
		if cursor.previous_byte() == b'\r' {
			cursor.skip(|symbol| symbol == '\n')?;
		}
		cursor.skip(|symbol| symbol == BOM)?;
		let taken = cursor.take(Unit::Line, usize::MAX)?;
		if taken.is_valid {
			// SAFETY: `take` has just checked these bytes. Checking again is a sixth slower.
			let line = unsafe { str::from_utf8_unchecked(&cursor.buffer()[taken.span.clone()]) };
			let line = line.to_string();
			if cursor.skip(is_line_end)? || !line.is_empty() {
				return Ok(line);
			}
		}
		Err(cursor.refuse(&"a line", taken.span))
	}

	/// The digits, the divisor and the length of a short decimal: -1.25 gives (125, -100, 5).
	#[inline(always)]
	fn leading_decimal(text: &[u8]) -> Option<(i64, i64, usize)> {
		let (mut divisor, start) = if text[0] == b'-' { (-1, 1) } else { (1, 0) };
		let (mut digits, count) = leading_digits(&text[start..])?;
		let mut length = start + count;
		if text[length] == b'.' {
			length += 1;
			while text[length].is_ascii_digit() && length <= I64_DIGITS {
				digits = digits * 10 + i64::from(text[length] - b'0');
				divisor *= 10;
				length += 1;
			}
		}
		Some((digits, divisor, length))
	}

	const MADV_NOHUGEPAGE: i32 = 15;
	const MADV_POPULATE_WRITE: i32 = 23;

	/// Calls `read_more`, which must fill only spare capacity, until it has added `count` items.
	/// Only `vec` may `populate` its pages at once, since a closure may need that memory first.
	fn collect<T>(
		count: usize,
		populate: bool,
		mut read_more: impl FnMut(&mut Vec<T>) -> Result<()>,
	) -> Result<Vec<T>> {
		const MOST_RESERVED: usize = 1 << 24; // A count may lie.
		let mut items = Vec::with_capacity(count.min(MOST_RESERVED / mem::size_of::<T>().max(1)));
		huge_pages(&items);
		if populate {
			advise(&items, MADV_POPULATE_WRITE);
		}
		while items.len() < count {
			if items.len() == items.capacity() {
				items.reserve_exact(items.len().clamp(1, count - items.len()));
			}
			read_more(&mut items)?;
		}
		// A later `push` must not leave a huge page part empty.
		advise(&items, MADV_NOHUGEPAGE);
		Ok(items)
	}

	/// Gives `fill` room for a queue's worth of integers at a time.
	fn in_batches<T: Int>(
		count: usize,
		mut fill: impl FnMut(&mut [T]) -> Result<()>,
	) -> Result<Vec<T>> {
		collect(count, true, |values| {
			let done = values.len();
			values.resize(count.min(values.capacity()).min(done + SLOTS), T::narrow(0));
			fill(&mut values[done..])
		})
	}

	// ---- The streams ----

	/// A reader that sends all output before each read that may wait.
	fn stdin_after_output() -> Reader {
		// Set if the last read filled its room from a file, so that the next will not wait.
		let mut flowing = false;
		Box::new(move |room| {
			if !flowing {
				send_all();
			}
			let length = io::stdin().read(room)?;
			let can_seek = || as_file(0)?.stream_position().ok();
			flowing = length == room.len() && (flowing || can_seek().is_some());
			Ok(length)
		})
	}

	fn write_stdout(bytes: &[u8]) -> io::Result<()> {
		match as_file(1) {
			Some(mut file) => file.write_all(bytes), // Std's line buffer would split each write.
			None => io::stdout().write_all(bytes).and(io::stdout().flush()),
		}
	}

	fn as_file(descriptor: i32) -> Option<ManuallyDrop<File>> {
		#[cfg(unix)]
		// SAFETY: the file is never dropped, so the descriptor stays open.
		return Some(ManuallyDrop::new(unsafe {
			std::os::unix::io::FromRawFd::from_raw_fd(descriptor)
		}));
		#[cfg(not(unix))]
		None
	}

	// ---- What can be printed ----

	/// The call that prints the value reports a failed write, so `print_to` need not.
	pub trait Printable {
		fn print_to(&self, output: &mut Output);
	}

	macro_rules! printable {
		($([$($generics:tt)*] $type:ty),* => |$value:ident, $output:ident| $body:expr) => {$(
			impl<$($generics)*> Printable for $type {
				#[inline(always)]
				fn print_to(&self, $output: &mut Output) { let $value = self; $body }
			}
		)*};
	}
	printable!([] str, [] String => |text, output| output.put(text.as_bytes()));
	printable!(
		[] i128, [] u128, [] f32, [] f64, [] bool, [] fmt::Arguments<'_>
		=> |value, output| drop(write!(output, "{}", value))
	);
	printable!(
		[T: Printable + ?Sized] &T, [T: Printable + ?Sized] &mut T
		=> |value, output| T::print_to(value, output)
	);
	printable!(
		[T: Printable] [T], [T: Printable] Vec<T>, [T: Printable, const N: usize] [T; N]
		=> |items, output| output.put_all(items, " ")
	);

	impl Printable for char {
		#[inline(always)]
		fn print_to(&self, output: &mut Output) {
			if self.is_ascii() {
				output.put(&[*self as u8])
			} else {
				output.put(self.encode_utf8(&mut [0; 4]).as_bytes())
			}
		}
	}

	macro_rules! integer_io {
		($($int:ty)*) => {$(
			impl Readable for $int {
				#[inline(always)]
				fn read_from(input: &mut Input) -> Result<Self> {
					input.int("an integer", Self::MIN..=Self::MAX)
				}
				#[inline]
				fn read_many(input: &mut Input, count: usize) -> Result<Vec<Self>> {
					in_batches(count, |batch| input.ints("an integer", Self::MIN..=Self::MAX, batch))
				}
			}
			printable!([] $int => |value, output| output.put_integer(*value as i128));
		)*};
	}
	integer_io!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);

	macro_rules! tuple_io {
		($(($($type:ident $index:tt)*))*) => {$(
			readable!([$($type: Readable),*] ($($type),*) => |input| {
				Ok(($(input.read::<$type>()?),*))
			});
			printable!([$($type: Printable),*] ($($type),*) => |tuple, output| {$(
				if $index > 0 { output.put(b" "); }
				tuple.$index.print_to(output);
			)*});
		)*};
	}
	tuple_io!(
		(A 0 B 1) (A 0 B 1 C 2) (A 0 B 1 C 2 D 3) (A 0 B 1 C 2 D 3 E 4) (A 0 B 1 C 2 D 3 E 4 F 5)
	);

	// ---- Output spells values ----

	pub struct Output {
		outlet: Outlet,
		/// A failure stays, for every later call to report.
		status: Result<()>,
		/// "0000" to "9999", with the first digit in the lowest byte.
		four_digits: &'static [u32; E4],
	}

	impl Output {
		#[cfg(test)]
		pub(crate) fn new(mut writer: Box<dyn Write + Send>) -> Output {
			Output::from_writer(Box::new(move |bytes| writer.write_all(bytes).and(writer.flush())))
		}

		fn from_writer(writer: Writer) -> Output {
			let four_digits = Box::leak(Box::new([ZEROS as u32; E4]));
			for number in 1..E4 {
				let last = u32::from(b'0') + number as u32 % 10;
				four_digits[number] = (four_digits[number / 10] >> 8) | (last << 24);
			}
			Output { outlet: Outlet::new(writer), status: Ok(()), four_digits }
		}

		#[inline(always)]
		fn put_all(&mut self, items: impl IntoIterator<Item = impl Printable>, separator: &str) {
			for (index, item) in items.into_iter().enumerate() {
				if index > 0 {
					self.put(separator.as_bytes());
				}
				item.print_to(self);
			}
		}

		/// Puts a sign, and up to three steps of eight digits. The value fits `i64` or `u64`.
		#[inline(always)]
		fn put_integer(&mut self, value: i128) {
			const E16: u64 = E8 * E8;
			let table = self.four_digits;
			let spell = |eight: u64| {
				let four = |number: u32| u64::from(table[number as usize]);
				four(eight as u32 / E4 as u32) | (four(eight as u32 % E4 as u32) << 32)
			};
			self.outlet.append(&mut self.status, |room| {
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
				let size = value.unsigned_abs() as u64;
				if size < E8 {
					put(spell(size), &[]);
				} else if size < E16 {
					put(spell(size / E8), &[spell(size % E8)]);
				} else {
					put(spell(size / E16), &[spell(size / E8 % E8), spell(size % E8)]);
				}
				length
			});
		}

		#[inline(always)]
		fn put(&mut self, bytes: &[u8]) {
			for piece in bytes.chunks(CHUNK) {
				self.outlet.append(&mut self.status, |room| {
					room[..piece.len()].copy_from_slice(piece);
					piece.len()
				});
			}
		}
	}

	impl fmt::Write for Output {
		fn write_str(&mut self, text: &str) -> fmt::Result {
			self.put(text.as_bytes());
			Ok(())
		}
	}

	impl Write for Output {
		fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
			self.put(bytes);
			self.status.clone().map(|()| bytes.len()).map_err(as_io_error)
		}

		fn flush(&mut self) -> io::Result<()> {
			Output::flush(self).map_err(as_io_error)
		}
	}

	#[allow(unknown_lints, clippy::io_other_error)] // Rustc 1.56 has no `Error::other`.
	fn as_io_error(message: String) -> io::Error {
		io::Error::new(io::ErrorKind::Other, message)
	}

	/// A panic still shows what was printed.
	impl Drop for Output {
		fn drop(&mut self) {
			let _ = self.outlet.close();
		}
	}

	/// Sends the text of `Output` and of the macros, in order.
	mod outlet {
		use super::*;
		use std::sync::atomic::{AtomicBool, AtomicUsize};
		use std::{slice, sync::Mutex, sync::MutexGuard};

		/// How many bytes gather before they are sent.
		pub const CHUNK: usize = 1 << 18;
		type Room = [u8; CHUNK];
		/// Writes all of the bytes, and keeps none back.
		pub type Writer = Box<dyn FnMut(&[u8]) -> io::Result<()> + Send>;

		/// Only this handle can append to the buffer, so it needs no lock.
		pub struct Outlet(&'static Shared);

		struct Shared {
			buffer: *mut u8,
			ready: AtomicUsize,
			/// Whether the macros' text goes to the sink, and not to std.
			gathers: AtomicBool,
			sink: Mutex<Sink>,
		}

		// SAFETY: one `Outlet` writes past `ready`, and all others read only before it.
		unsafe impl Sync for Shared {}

		struct Sink {
			writer: Writer,
			/// What is unsent is this, and then `buffer[taken..ready]`.
			text: Vec<u8>,
			taken: usize,
			status: Result<()>,
		}

		/// Null, except while `run` runs.
		static INSTALLED: AtomicPtr<Shared> = AtomicPtr::new(ptr::null_mut());
		/// Set if std may hold the end of a `print!`. It changes only under std's lock.
		static STD_HOLDS_TEXT: AtomicBool = AtomicBool::new(false);

		fn installed() -> Option<&'static Shared> {
			// SAFETY: a `Shared` is never freed.
			unsafe { INSTALLED.load(Acquire).as_ref() }
		}

		pub fn send_all() {
			or_exit(installed().map_or(Ok(()), Shared::send_all));
		}

		/// Std sends its own text at an exit.
		extern "C" fn send_at_exit() {
			or_exit(installed().map_or(Ok(()), Shared::send));
		}

		fn or_exit(sent: Result<()>) {
			// SAFETY: unlike `exit`, `_exit` may be called during an exit.
			exit_on_error(sent, |status| unsafe { _exit(status) });
		}

		impl Outlet {
			pub fn new(writer: Writer) -> Outlet {
				let buffer = vec![0; 2 * CHUNK].leak().as_mut_ptr();
				let sink = Mutex::new(Sink { writer, text: Vec::new(), taken: 0, status: Ok(()) });
				let shared = Shared { buffer, ready: 0.into(), gathers: false.into(), sink };
				Outlet(Box::leak(Box::new(shared)))
			}

			pub fn install(&self) {
				INSTALLED.store(self.0 as *const _ as *mut _, Release);
				#[cfg(unix)]
				// SAFETY: it only keeps a pointer to the function.
				let _ = unsafe { atexit(send_at_exit) };
				arm_this_thread();
			}

			pub fn gather_macros(&self, gathers: bool) {
				self.0.gathers.store(gathers, Relaxed);
			}

			/// `fill` writes at the start of the room, and tells how many bytes that was.
			#[inline(always)]
			pub fn append(&mut self, status: &mut Result<()>, fill: impl Fn(&mut Room) -> usize) {
				let Shared { buffer, ready, .. } = self.0;
				let mut start = ready.load(Relaxed);
				if start >= CHUNK {
					self.restart(status);
					start = 0;
				}
				// SAFETY: the buffer holds two chunks, and nobody else looks past `ready`.
				let length = fill(unsafe { &mut *buffer.add(start).cast() });
				assert!(length <= CHUNK);
				ready.store(start + length, Release);
			}

			#[cold]
			#[inline(never)]
			fn restart(&mut self, status: &mut Result<()>) {
				*status = status.clone().and(self.0.send());
				let mut sink = self.0.lock(); // It guards both resets.
				sink.taken = 0;
				self.0.ready.store(0, Relaxed);
			}

			pub fn flush(&self) -> Result<()> {
				self.0.flush()
			}

			pub fn close(&self) -> Result<()> {
				// This comes first, so that a thread that is in a `print!` sends its own text.
				self.gather_macros(false);
				let sent = self.0.send_all();
				INSTALLED.store(ptr::null_mut(), Release);
				sent
			}
		}

		impl Shared {
			fn lock(&self) -> MutexGuard<'_, Sink> {
				self.sink.lock().unwrap()
			}

			/// Gives `work` the locked sink, and the buffer's new bytes to pass on.
			fn take<T>(&self, work: impl FnOnce(&mut Sink, &[u8]) -> T) -> T {
				let sink = &mut *self.lock();
				let ready = self.ready.load(Acquire);
				// SAFETY: the first `ready` bytes are written. Only `restart` reuses them, and it
				// needs the lock that we hold.
				let bytes = unsafe { slice::from_raw_parts(self.buffer, ready) };
				let start = mem::replace(&mut sink.taken, ready);
				work(sink, &bytes[start..])
			}

			/// With nothing to send, it leaves std's stdout alone, which a thread may keep locked.
			#[inline(never)]
			fn send(&self) -> Result<()> {
				let sink = self.lock();
				if sink.text.is_empty() && sink.taken == self.ready.load(Acquire) {
					return sink.status.clone();
				}
				drop(sink);
				self.flush()
			}

			/// Also sends what std still holds of a `print!`.
			fn send_all(&self) -> Result<()> {
				if STD_HOLDS_TEXT.load(Relaxed) {
					return self.flush();
				}
				self.send()
			}

			/// Sends std's text, and then ours. Std's lock comes first, against deadlock.
			#[inline(never)]
			fn flush(&self) -> Result<()> {
				let stdout = io::stdout();
				let mut stdout = stdout.lock();
				STD_HOLDS_TEXT.store(false, Relaxed);
				self.take(|Sink { writer, text, status, .. }, new| {
					if let Err(cause) = stdout.flush().and(writer(text)).and(writer(new)) {
						*status = Err(cannot_write(cause));
					}
					text.clear();
					status.clone()
				})
			}

			fn gather(&self, printed: &mut Vec<u8>) {
				let must_send = self.take(|sink, new| {
					sink.text.extend(new);
					sink.text.append(printed);
					sink.text.len() >= CHUNK || !self.gathers.load(Relaxed)
				});
				if must_send {
					or_exit(self.send());
				}
			}
		}

		/// Only for the macros.
		pub fn print_in_turn(text: fmt::Arguments, ending: &str) {
			if let Some(shared) = installed() {
				arm_this_thread();
				if shared.gathers.load(Relaxed) {
					// It formats outside the lock, since a `Display` may print or panic.
					let mut draft = Vec::with_capacity(256);
					fmt::write(&mut Draft(shared, &mut draft), text).unwrap();
					draft.extend(ending.as_bytes());
					return shared.gather(&mut draft);
				}
				let _ = shared.send(); // A failure stays, for `run` to report.
			}
			let stdout = io::stdout();
			let _lock = stdout.lock();
			::std::print!("{}{}", text, ending);
			STD_HOLDS_TEXT.store(ending.is_empty(), Relaxed);
		}

		/// The text of one `print!`. More than a chunk goes on in pieces.
		struct Draft<'a>(&'a Shared, &'a mut Vec<u8>);

		impl fmt::Write for Draft<'_> {
			fn write_str(&mut self, text: &str) -> fmt::Result {
				let Draft(shared, draft) = self;
				for piece in text.as_bytes().chunks(CHUNK) {
					draft.extend(piece);
					if draft.len() > CHUNK {
						shared.gather(draft);
					}
				}
				Ok(())
			}
		}

		from_c!(_, {
			fn _exit(status: i32) -> !;
			fn atexit(call: extern "C" fn()) -> i32;
		});

		/// Windows runs no `atexit`, but it runs the destructors of the thread that exits.
		fn arm_this_thread() {
			#[cfg(not(unix))]
			{
				struct AtExit;
				impl Drop for AtExit {
					fn drop(&mut self) {
						send_at_exit()
					}
				}
				thread_local!(static AT_EXIT: AtExit = AtExit);
				let _ = AT_EXIT.try_with(|_| ());
			}
		}
	}
}
