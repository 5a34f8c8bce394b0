//! Undestroyed buildings (파괴되지 않은 건물)
//! <https://school.programmers.co.kr/learn/courses/30/lessons/92344>
//!
//! Each cell of a board has a durability. A skill subtracts (type 1) or adds (type 2) its degree
//! on a rectangle, corners included. Print how many cells end above 0.
//!
//! ```text
//!                          official       accepted
//! N M                      1..1000        1..5000
//! durabilities             1..1000        0..10^8           N lines of M
//! K                        1..250,000     0..10^7
//! type r1 c1 r2 c2 degree  degree 1..500  0..2·10^9 in all  K lines, 0-based
//! ```
//!
//! In a 2-D difference array a rectangle is four corners, and prefix sums bring the board back.
//! Corners land anywhere, so the board has huge pages, and a skill waits for its cells to load.
//! O(K + N·M) time, O(N·M) memory.

use fast_io::{huge_pages, prefetch, Input, Result};

const MAX_SIDE: usize = 5_000;
const MAX_DURABILITY: i32 = 100_000_000;
const MAX_SKILLS: usize = 10_000_000;
const MAX_TOTAL_DEGREE: i32 = 2_000_000_000;

fn main() {
	fast_io::answer(solve);
}

fn solve(input: &mut Input) -> Result<u32> {
	let rows = input.int("N", 1..=MAX_SIDE)?;
	let columns = input.int("M", 1..=MAX_SIDE)?;
	let mut board = Board::new(rows, columns);
	let mut durabilities = vec![0; columns];
	for row in 0..rows {
		input.ints("a durability", 0..=MAX_DURABILITY, &mut durabilities)?;
		board.build_row(row, &durabilities);
	}
	let mut board = DelayedBoard::new(board);
	let mut degrees_left = MAX_TOTAL_DEGREE;
	for _ in 0..input.int("K", 0..=MAX_SKILLS)? {
		let heals = input.int("a skill's type", 1..=2)? == 2;
		let top = input.int("r1", 0..=rows - 1)?;
		let left = input.int("c1", 0..=columns - 1)?;
		let bottom = input.int("r2", top..=rows - 1)?;
		let right = input.int("c2", left..=columns - 1)?;
		let degree = input.int("a degree (2e9 in all)", 0..=degrees_left)?;
		degrees_left -= degree;
		let change = if heals { degree } else { -degree };
		board.apply(Skill { top, left, bottom, right, change });
	}
	input.end()?;
	Ok(board.finish().count_standing())
}

#[derive(Clone, Copy, Default)]
struct Skill {
	top: usize,
	left: usize,
	bottom: usize,
	right: usize,
	change: i32,
}

/// A cell's durability is the sum of the differences from the board's first corner to that cell.
/// A difference may wrap, but those sums fit.
struct Board {
	/// A spare column and row take the corners that fall outside, and sum to 0.
	differences: &'static mut [i32],
	width: usize,
}

impl Board {
	fn new(rows: usize, columns: usize) -> Board {
		Board { differences: zeros((rows + 1) * (columns + 1)), width: columns + 1 }
	}

	/// Each step along the row starts here and is undone in the row below. Rows come in order.
	fn build_row(&mut self, row: usize, durabilities: &[i32]) {
		let (this_row, below) = self.differences[row * self.width..].split_at_mut(self.width);
		let mut previous = 0;
		for ((here, under), &durability) in this_row.iter_mut().zip(below).zip(durabilities) {
			*here += durability - previous;
			*under = previous - durability;
			previous = durability;
		}
	}

	fn corners(&self, skill: Skill) -> [usize; 4] {
		let first_row = skill.top * self.width;
		let row_below = (skill.bottom + 1) * self.width;
		let beyond = skill.right + 1;
		[first_row + skill.left, first_row + beyond, row_below + skill.left, row_below + beyond]
	}

	fn apply(&mut self, skill: Skill) {
		for (&corner, sign) in self.corners(skill).iter().zip([1, -1, -1, 1]) {
			self.differences[corner] = self.differences[corner].wrapping_add(sign * skill.change);
		}
	}

	fn count_standing(&self) -> u32 {
		let mut durabilities = vec![0; self.width - 1];
		let mut standing = 0;
		for row in self.differences.chunks(self.width) {
			let mut change: i32 = 0;
			for (durability, &difference) in durabilities.iter_mut().zip(row) {
				change = change.wrapping_add(difference);
				*durability = change.wrapping_add(*durability);
			}
			standing += durabilities.iter().map(|&cell| u32::from(cell > 0)).sum::<u32>();
		}
		standing
	}
}

// ---- Tuning: a bare `Board` on a `Vec` would give the same answer ----

/// A huge page must be whole and aligned, so the board has a spare one at each end.
fn zeros(count: usize) -> &'static mut [i32] {
	const HUGE_PAGE: usize = 2 << 20;
	let spare = if 4 * count < HUGE_PAGE { 0 } else { HUGE_PAGE / 4 };
	let cells: Vec<i32> = vec![0; spare + count + spare];
	huge_pages(&cells);
	let start = cells.as_ptr().align_offset(HUGE_PAGE).min(spare);
	&mut cells.leak()[start..][..count]
}

const DELAY: usize = 16;

/// Applies each skill DELAY turns late, when its corners have reached the cache.
struct DelayedBoard {
	board: Board,
	/// At first, skills that change nothing.
	waiting: [Skill; DELAY],
	turn: usize,
}

impl DelayedBoard {
	fn new(board: Board) -> DelayedBoard {
		DelayedBoard { board, waiting: Default::default(), turn: 0 }
	}

	fn apply(&mut self, skill: Skill) {
		self.board.apply(std::mem::replace(&mut self.waiting[self.turn % DELAY], skill));
		for corner in self.board.corners(skill) {
			prefetch(self.board.differences, corner);
		}
		self.turn += 1;
	}

	fn finish(mut self) -> Board {
		for skill in self.waiting {
			self.board.apply(skill);
		}
		self.board
	}
}

// ==== I/O block, first half: for Output, delete ", first half" and run ./run_tests.sh --sync ====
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
}
