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

use fast_io::{huge_pages, prefetch, Input, Output, Result};

const MAX_SIDE: usize = 5_000;
const MAX_DURABILITY: i32 = 100_000_000;
const MAX_SKILLS: usize = 10_000_000;
const MAX_TOTAL_DEGREE: i32 = 2_000_000_000;

fn main() {
	fast_io::run(solve);
}

fn solve(input: &mut Input, output: &mut Output) -> Result<()> {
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
	output.line(board.finish().count_standing())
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

// ==== I/O block: edit it in template.rs, then ./run_tests.sh --sync ====
/// Like std's, but in order with `output`. Declare modules below these.
#[macro_export]
macro_rules! print {
	($($text:tt)*) => {{ $crate::fast_io::print_in_turn(format_args!($($text)*), ""); }};
}
#[macro_export]
macro_rules! println {
	() => { $crate::print!("\n") };
	($($text:tt)*) => {{ $crate::fast_io::print_in_turn(format_args!($($text)*), "\n"); }};
}
#[allow(dead_code, unused_imports, unused_variables, unsafe_op_in_unsafe_fn)]
pub mod fast_io {
	// After the calls come these parts. Each uses only those to its right, and the basics.
	//   Readable -> Input -> Queue (the fast path) -> avx2
	//                     -> Cursor (the plain path) -> Source -> Outlet
	//   Printable -> Output -> Outlet (the order of output, and exit)
	use crate::{print, println}; // If they are missing, run ./run_tests.sh --sync.
	use std::convert::{TryFrom, TryInto};
	use std::fmt::{self, Display};
	use std::io::{self, Read, Seek, Write};
	use std::ops::{Range, RangeInclusive};
	use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicUsize, Ordering::*};
	use std::{fs::File, mem, ptr, slice, str, sync::Mutex};

	/// An error is one line for stderr.
	pub type Result<T, E = String> = std::result::Result<T, E>;

	/// All that was printed is sent. An error follows it, and exits with status 1.
	pub fn run(solution: impl FnOnce(&mut Input, &mut Output) -> Result<()>) {
		let mut input = Input::new(Box::new(io::stdin()), true);
		let mut output = Output::new(match as_file(1) {
			Some(file) => Box::new(file), // Std's line buffer would split each write.
			None => Box::new(io::stdout()),
		});
		output.outlet.install();
		let solved = solution(&mut input, &mut output);
		if let Err(message) = solved.and(Outlet::send_all()).and(output.status.clone()) {
			Outlet::complain(&message);
			std::process::exit(1);
		}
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
			collect(count, |items| read_one(self).map(|item| items.push(item)))
		}

		/// The next word, borrowed until the next call.
		#[inline(always)]
		pub fn str(&mut self) -> Result<&str> {
			self.token("a word", usize::MAX)
		}

		pub fn bytes(&mut self) -> Result<Vec<u8>> {
			Ok(self.str()?.into())
		}

		/// The next line or, after a token, the rest of its line if that holds more.
		pub fn line(&mut self) -> Result<String> {
			self.plain(Cursor::line)
		}

		/// Whether only white space is left. It takes nothing from the next call.
		pub fn at_end(&mut self) -> Result<bool> {
			Ok(!self.queue.has_word() && self.plain(Cursor::at_end)?)
		}

		/// An integer within `range`. An error calls it `name`.
		#[inline(always)]
		pub fn int<T: Int>(&mut self, name: &str, range: RangeInclusive<T>) -> Result<T> {
			if !FAST_PATH {
				return self.cursor.int(name, range);
			}
			self.queue.pop_int(&range).map_or_else(|| self.unqueued_int(name, range), Ok)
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

		/// A word of at most `max` bytes. An error calls it `name`.
		pub fn word(&mut self, name: &str, max: usize) -> Result<String> {
			self.token(format_args!("{} of at most {} bytes", name, max), max).map(String::from)
		}

		/// Checks that only white space is left, and that no refusal was ignored.
		pub fn end(&mut self) -> Result<()> {
			self.plain(Cursor::expect_end)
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

	// ---- What can be read ----

	pub trait Int: Copy {
		fn widen(self) -> i128;
		fn narrow(value: i128) -> Self;
	}

	pub trait Readable: Sized {
		fn read_from(input: &mut Input) -> Result<Self>;

		fn read_many(input: &mut Input, count: usize) -> Result<Vec<Self>> {
			input.many(count, Self::read_from)
		}
	}

	/// Calls `read_more`, which must fill only spare capacity, until it has added `count` items.
	fn collect<T>(
		count: usize,
		mut read_more: impl FnMut(&mut Vec<T>) -> Result<()>,
	) -> Result<Vec<T>> {
		const MOST_RESERVED: usize = 1 << 24; // A count may lie.
		let mut items = Vec::with_capacity(count.min(MOST_RESERVED / mem::size_of::<T>().max(1)));
		huge_pages(&items);
		advise(&items, MADV_POPULATE_WRITE);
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
	readable!([] char => |input| {
		let symbol = input.token("one character", QUOTED)?.parse();
		symbol.map_err(|_| input.cursor.refuse("one character"))
	});
	readable!([] i128, [] u128 => |input| {
		input.plain(|cursor| cursor.any_integer("an integer", Self::MIN, Self::MAX))
	});
	readable!([] f32, [] f64 => |input| {
		// A quotient of two exact numbers is rounded once, just as `parse` rounds.
		let short = input.plain(|cursor| cursor.short_number(true, |sign, digits, divisor| {
			let exact = digits.max(divisor) < 1 << Self::MANTISSA_DIGITS;
			exact.then(|| digits as Self / (sign * divisor.max(1)) as Self)
		}));
		if let Some(value) = short {
			return Ok(value);
		}
		let token = input.token("a finite number of at most 4096 bytes", 4096)?;
		let value = token.parse().or_else(|_| token.replace('\u{2212}', "-").parse()).ok();
		let finite = value.filter(|value: &Self| value.is_finite());
		finite.ok_or_else(|| input.cursor.refuse("a finite number"))
	});
	readable!([T: Readable, const N: usize] [T; N] => |input| {
		let mut items = [(); N].map(|()| None);
		for item in &mut items {
			*item = Some(input.read()?);
		}
		Ok(items.map(Option::unwrap))
	});

	macro_rules! readable_integers {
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
					collect(count, |values| {
						let done = values.len();
						values.resize(count.min(values.capacity()).min(done + SLOTS), 0);
						input.ints("an integer", Self::MIN..=Self::MAX, &mut values[done..])
					})
				}
			}
		)*};
	}
	readable_integers!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);

	macro_rules! readable_tuples {
		($(($($type:ident)*))*) => {$(readable!(
			[$($type: Readable),*] ($($type),*) => |input| Ok(($(input.read::<$type>()?),*))
		);)*};
	}
	readable_tuples!((A B) (A B C) (A B C D) (A B C D E) (A B C D E F));

	// ---- What can be printed ----

	/// The call that prints the value reports a failed write, so `print_to` need not.
	pub trait Printable {
		fn print_to(&self, output: &mut Output);
	}

	/// Each type comes after its generic parameters, in brackets.
	macro_rules! printable {
		($([$($generics:tt)*] $type:ty),* => |$value:ident, $output:ident| $body:expr) => {$(
			impl<$($generics)*> Printable for $type {
				#[inline(always)]
				fn print_to(&self, $output: &mut Output) { let $value = self; $body }
			}
		)*};
	}
	printable!(
		[] i8, [] i16, [] i32, [] i64, [] isize, [] u8, [] u16, [] u32, [] u64, [] usize
		=> |value, output| output.put_integer(*value as i128)
	);
	printable!([] str, [] String => |text, output| output.put(text.as_bytes()));
	printable!([] char => |symbol, output| if symbol.is_ascii() {
		output.put(&[*symbol as u8])
	} else {
		output.put(symbol.encode_utf8(&mut [0; 4]).as_bytes())
	});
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

	macro_rules! printable_tuples {
		($(($($type:ident $index:tt)*))*) => {$(
			printable!([$($type: Printable),*] ($($type),*) => |tuple, output| {$(
				if $index > 0 { output.put(b" "); }
				tuple.$index.print_to(output);
			)*});
		)*};
	}
	printable_tuples!(
		(A 0 B 1) (A 0 B 1 C 2) (A 0 B 1 C 2 D 3) (A 0 B 1 C 2 D 3 E 4) (A 0 B 1 C 2 D 3 E 4 F 5)
	);

	// ---- Output spells values ----

	pub struct Output {
		outlet: &'static Outlet,
		/// A failure stays, for every later call to report.
		status: Result<()>,
		/// "0000" to "9999", with the first digit in the lowest byte.
		four_digits: &'static [u32; E4],
	}

	impl Output {
		pub(crate) fn new(writer: Box<dyn Write + Send + Sync>) -> Output {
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

		/// For a value that fits `i64` or `u64`: a sign, and up to three steps of eight digits.
		#[inline(always)]
		fn put_integer(&mut self, value: i128) {
			let table = self.four_digits;
			let spell = |eight: u64| {
				let four = |number: u32| u64::from(table[number as usize]);
				four(eight as u32 / E4 as u32) | (four(eight as u32 % E4 as u32) << 32)
			};
			let fill = |room: &mut Room| {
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
			};
			// SAFETY: the outlet has no other `Output`, and `length` counts what was put.
			unsafe { self.outlet.append(&mut self.status, fill) }
		}

		#[inline(always)]
		fn put(&mut self, bytes: &[u8]) {
			for piece in bytes.chunks(CHUNK) {
				let fill = |room: &mut Room| {
					room[..piece.len()].copy_from_slice(piece);
					piece.len()
				};
				// SAFETY: the outlet has no other `Output`, and the piece is written.
				unsafe { self.outlet.append(&mut self.status, fill) }
			}
		}
	}

	impl fmt::Write for Output {
		fn write_str(&mut self, text: &str) -> fmt::Result {
			self.put(text.as_bytes());
			Ok(())
		}
	}

	/// A panic still shows what was printed.
	impl Drop for Output {
		fn drop(&mut self) {
			let _ = self.outlet.send();
		}
	}

	// ---- Outlet sends all that was printed, in order ----

	/// Only for the macros. A failed write is reported later.
	pub(crate) fn print_in_turn(text: fmt::Arguments, ending: &str) {
		let _ = Outlet::with_installed(Outlet::send);
		PRINTED.store(true, Relaxed);
		::std::print!("{}{}", text, ending);
	}

	/// Bytes to a write.
	const CHUNK: usize = 1 << 18;
	type Room = [u8; CHUNK];

	static INSTALLED: AtomicPtr<Outlet> = AtomicPtr::new(ptr::null_mut());
	/// Std may still hold text from `print!`.
	static PRINTED: AtomicBool = AtomicBool::new(false);

	/// The buffer of an `Output`, which `print!`, a waiting read and exit can send too.
	/// Its invariant: `buffer[sent..ready]` is newer than any text that std holds, and does not
	/// change until it is sent.
	struct Outlet {
		buffer: *mut u8,
		ready: AtomicUsize,
		sink: Mutex<Sink>,
	}

	struct Sink {
		writer: Box<dyn Write + Send + Sync>,
		sent: usize,
		status: Result<()>,
	}

	// SAFETY: one `Output` appends, and others read only what is `ready`.
	unsafe impl Sync for Outlet {}

	impl Outlet {
		fn new(writer: Box<dyn Write + Send + Sync>) -> &'static Outlet {
			let buffer = vec![0; 2 * CHUNK].leak().as_mut_ptr();
			let sink = Mutex::new(Sink { writer, sent: 0, status: Ok(()) });
			Box::leak(Box::new(Outlet { buffer, ready: 0.into(), sink }))
		}

		/// Needs one caller at a time, and a `fill` that tells truly how much it has written.
		#[inline(always)]
		unsafe fn append(&self, status: &mut Result<()>, fill: impl FnOnce(&mut Room) -> usize) {
			let mut start = self.ready.load(Relaxed);
			if start >= CHUNK {
				self.restart(status);
				start = 0;
			}
			// SAFETY: the buffer holds two chunks, and nobody else looks past `ready`.
			self.ready.store(start + fill(&mut *self.buffer.add(start).cast()), Release);
		}

		#[cold]
		fn restart(&self, status: &mut Result<()>) {
			*status = status.clone().and(self.send());
			let mut sink = self.sink.lock().unwrap(); // The two counts restart as one.
			sink.sent = 0;
			self.ready.store(0, Relaxed);
		}

		/// With nothing to send it leaves std's stdout alone, which may be locked for good.
		fn send(&self) -> Result<()> {
			if self.sink.lock().unwrap().sent == self.ready.load(Acquire) {
				return self.sink.lock().unwrap().status.clone();
			}
			self.flush()
		}

		/// Sends std's text, and then ours.
		fn flush(&self) -> Result<()> {
			let stdout = io::stdout();
			let mut stdout = stdout.lock(); // Before the sink, against deadlock.
			let earlier = stdout.flush();
			let Sink { writer, sent, status } = &mut *self.sink.lock().unwrap();
			let ready = self.ready.load(Acquire);
			// SAFETY: so many are written, and `restart` needs the lock.
			let bytes = unsafe { &slice::from_raw_parts(self.buffer, ready)[*sent..] };
			*sent = ready;
			if let Err(cause) = earlier.and(writer.write_all(bytes)).and(writer.flush()) {
				*status = Err(format!("cannot write stdout: {}", cause));
			}
			status.clone()
		}

		fn install(&'static self) {
			INSTALLED.store(self as *const _ as *mut _, Release);
			#[cfg(unix)]
			// SAFETY: it only keeps a pointer to the function.
			let _ = unsafe { atexit(Outlet::at_exit) };
			#[cfg(not(unix))]
			{
				// Windows runs no `atexit`, but it runs the thread's destructors.
				struct AtExit;
				impl Drop for AtExit {
					fn drop(&mut self) {
						Outlet::at_exit()
					}
				}
				thread_local!(static AT_EXIT: AtExit = AtExit);
				AT_EXIT.with(|_| ());
			}
		}

		fn with_installed(action: fn(&Outlet) -> Result<()>) -> Result<()> {
			// SAFETY: it is never freed.
			unsafe { INSTALLED.load(Acquire).as_ref() }.map_or(Ok(()), action)
		}

		fn send_all() -> Result<()> {
			let printed = PRINTED.swap(false, Relaxed);
			Outlet::with_installed(if printed { Outlet::flush } else { Outlet::send })
		}

		extern "C" fn at_exit() {
			if let Err(message) = Outlet::with_installed(Outlet::send) {
				Outlet::complain(&message);
				// SAFETY: unlike `exit`, it may be called during an exit.
				unsafe { _exit(1) }
			}
		}

		/// The last words before an exit, which then has no more to report.
		fn complain(message: &str) {
			INSTALLED.store(ptr::null_mut(), Release);
			let _ = writeln!(io::stderr(), "error: {}", message);
		}
	}

	// ---- Input asks the queue first, and then the cursor ----

	pub struct Input {
		cursor: Cursor,
		queue: Queue,
	}

	impl Input {
		pub(crate) fn new(reader: Box<dyn Read + Send>, vectorise: bool) -> Input {
			Input { cursor: Cursor::new(reader), queue: Queue::new(vectorise) }
		}

		/// Reads on the plain path, and keeps the two in step: each skips what the other has read.
		#[inline(always)]
		fn plain<T>(&mut self, read: impl FnOnce(&mut Cursor) -> T) -> T {
			let Input { cursor, queue } = self;
			if !FAST_PATH {
				return read(cursor);
			}
			cursor.skip_to(queue.position());
			let refills = cursor.refills;
			let result = read(cursor);
			if cursor.refills == refills && cursor.unfinished.is_none() {
				queue.skip_to(cursor.next);
			} else {
				queue.reset(0, 0); // The text has moved, or only the cursor knows where to go on.
			}
			result
		}

		#[cold]
		fn unqueued_int<T: Int>(&mut self, name: &str, range: RangeInclusive<T>) -> Result<T> {
			let value = self.plain(|cursor| cursor.int(name, range))?;
			self.queue.fill_if_empty(&self.cursor.buffer, self.cursor.next, self.cursor.end);
			Ok(value)
		}

		#[inline(always)]
		fn token(&mut self, expected: impl Display, max_bytes: usize) -> Result<&str> {
			if let Some(span) = self.queue.pop_word(max_bytes) {
				self.cursor.skip_to(span.start);
				self.cursor.take(span.len());
			} else if !self.plain(|cursor| cursor.take_token(max_bytes))? {
				return Err(self.cursor.refuse(&expected.to_string()));
			}
			// SAFETY: the queue or the cursor has checked it.
			Ok(unsafe { str::from_utf8_unchecked(self.cursor.last_taken()) })
		}
	}

	// ---- Cursor defines what is accepted, and words every refusal ----

	const BUFFER: usize = 1 << 17;
	/// Spare bytes on each side of the text, for loads that overlap its ends.
	const MARGIN: usize = 2 * LOAD;
	/// In bytes, with its sign and leading zeros.
	const MAX_INTEGER: usize = 64;
	const I64_DIGITS: usize = 18;
	/// How many characters an error quotes.
	const QUOTED: usize = 24;
	const CTRL_Z: char = '\u{1a}';
	const ZERO_WIDTH_SPACE: char = '\u{200b}';
	const BOM: char = '\u{feff}';

	struct Cursor {
		source: Source,
		/// `buffer[next..end]` is unread, and a zero after it stops every scan.
		buffer: Vec<u8>,
		next: usize,
		end: usize,
		refills: u64,
		/// The length of the last token or line, which ends at `next`.
		taken: usize,
		/// Tells the end of what was refused part-way. The next call skips the rest of it.
		unfinished: Option<fn(char) -> bool>,
		/// How far `at_end` has seen only white space.
		blank_until: usize,
		/// `buffer[counted]` is on this line, so no byte is counted twice.
		line: u64,
		counted: usize,
		/// The first error, unless it was only the input running out.
		refusal: Option<String>,
	}

	impl Cursor {
		fn new(reader: Box<dyn Read + Send>) -> Cursor {
			let mut buffer = vec![0; MARGIN + BUFFER + MARGIN];
			buffer[MARGIN - 1] = b'\n'; // The input starts a line.
			Cursor {
				source: Source { reader, exhausted: false, flowing: false },
				buffer,
				next: MARGIN,
				end: MARGIN,
				refills: 0,
				taken: 0,
				unfinished: None,
				blank_until: 0,
				line: 1,
				counted: MARGIN,
				refusal: None,
			}
		}

		fn skip_to(&mut self, position: usize) {
			self.next = self.next.max(position);
		}

		#[inline(always)]
		fn int<T: Int>(&mut self, name: &str, range: RangeInclusive<T>) -> Result<T> {
			let (low, high) = (range.start().widen(), range.end().widen());
			let short = self.short_number(low < 0, |sign, digits, divisor| {
				Some(i128::from(sign * digits))
					.filter(|&value| divisor == 0 && low <= value && value <= high)
			});
			short.map_or_else(|| self.any_integer(name, low, high), Ok).map(T::narrow)
		}

		/// Takes the usual number in one pass, if `accept` makes a value of its sign, digits and
		/// divisor: -1.25 comes as (-1, 125, 100), and 7 as (1, 7, 0).
		#[inline(always)]
		fn short_number<T>(
			&mut self,
			signed: bool,
			accept: impl Fn(i64, i64, i64) -> Option<T>,
		) -> Option<T> {
			if self.unfinished.is_some() {
				return None;
			}
			let text = self.after_blanks();
			let negative = signed && text[0] == b'-';
			let mut digits = 0;
			let mut divisor = 0;
			for (length, &byte) in text[usize::from(negative)..].iter().enumerate() {
				if byte.is_ascii_digit() && length < I64_DIGITS {
					digits = digits * 10 + i64::from(byte - b'0');
					divisor *= 10;
				} else if byte == b'.' && length > 0 && divisor == 0 {
					divisor = 1;
				} else if byte.is_ascii_whitespace() && length > 0 {
					let value = accept(if negative { -1 } else { 1 }, digits, divisor)?;
					self.take(usize::from(negative) + length);
					return Some(value);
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
			T: TryFrom<i128> + TryFrom<u128> + Ord + Display,
		{
			self.take_token(MAX_INTEGER)?;
			let token = self.last_taken();
			let (negative, digits) = match token {
				[b'-', digits @ ..] | [0xe2, 0x88, 0x92, digits @ ..] => (true, digits), // U+2212
				[b'+', digits @ ..] | digits => (false, digits),
			};
			if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
				return Err(self.refuse(name));
			} else if token.len() > MAX_INTEGER {
				return Err(self.refuse(&format!("{} of at most {} bytes", name, MAX_INTEGER)));
			}
			let value = magnitude(digits).and_then(|size| match negative {
				true if size > i128::MIN.unsigned_abs() => None,
				true => T::try_from(size.wrapping_neg() as i128).ok(),
				false => T::try_from(size).ok(),
			});
			let value = value.filter(|value| low <= *value && *value <= high);
			value.ok_or_else(|| self.refuse(&format!("{} from {} to {}", name, low, high)))
		}

		fn line(&mut self) -> Result<String> {
			self.skip_refused()?;
			if !is_line_end(self.previous_byte().into()) {
				while self.skip(|symbol| is_space(symbol) && !is_line_end(symbol))? {}
				self.skip(is_line_end)?;
			}
			// The LF of a CRLF goes only now, since a lone CR must not wait for one.
			if self.previous_byte() == b'\r' {
				self.skip(|symbol| symbol == '\n')?;
			}
			self.skip(|symbol| symbol == BOM)?;
			if self.take_text(is_line_end, usize::MAX)? {
				// SAFETY: `take_text` has checked it. Checking again is a sixth slower.
				let line = unsafe { str::from_utf8_unchecked(self.last_taken()) }.to_string();
				if self.skip(is_line_end)? || !line.is_empty() {
					return Ok(line);
				}
			}
			Err(self.refuse("a line"))
		}

		fn at_end(&mut self) -> Result<bool> {
			self.skip_refused()?;
			let blank = self.past_spaces(self.blank_until.saturating_sub(self.next))?;
			self.blank_until = self.next + blank;
			self.ends_at(blank)
		}

		fn expect_end(&mut self) -> Result<()> {
			self.refusal.clone().map_or(Ok(()), Err)?;
			self.source.exhausted |= stdin_is_a_terminal(); // A person is not asked for more lines.
			self.take_token(0)?;
			match self.taken {
				0 => Ok(()),
				_ => Err(self.refuse("the end of the input")),
			}
		}

		/// False if the token is missing, too long or not text.
		fn take_token(&mut self, max_bytes: usize) -> Result<bool> {
			self.skip_refused()?;
			let text = self.after_blanks();
			let length = printable_run(text, b'!');
			if text[length].is_ascii_whitespace() && length <= max_bytes {
				self.take(length);
				return Ok(true);
			}
			while self.skip(is_space)? {}
			Ok(self.take_text(is_space, max_bytes)? && self.taken > 0)
		}

		/// Takes it in any script and across refills. False if it is too long, or not UTF-8
		/// without control characters.
		#[inline(always)]
		fn take_text(&mut self, is_end: fn(char) -> bool, max_bytes: usize) -> Result<bool> {
			// An endless token is cut at a place that does not depend on how the bytes arrive.
			let cut = max_bytes.max(4 * QUOTED);
			let lowest = if is_end(' ') { b'!' } else { b' ' };
			let mut length = 0;
			while self.unfinished.is_none() {
				length +=
					printable_run(&self.buffer[self.next + length..], lowest).min(cut - length);
				let symbol = match self.peek(length)? {
					Some(CTRL_Z) if self.ends_at(length)? => break,
					Some(symbol) if !is_end(symbol) => symbol,
					_ => break,
				};
				length += symbol.len_utf8();
				if length > cut || (symbol.is_control() && !symbol.is_whitespace()) {
					self.unfinished = Some(is_end);
				}
			}
			self.take(length);
			Ok(self.unfinished.is_none() && length <= max_bytes)
		}

		#[inline(always)]
		fn after_blanks(&mut self) -> &[u8] {
			let mut next = self.next;
			while self.buffer[next].is_ascii_whitespace() {
				next += 1;
			}
			self.next = next;
			&self.buffer[next..]
		}

		#[inline(always)]
		fn skip_refused(&mut self) -> Result<()> {
			if let Some(is_end) = self.unfinished {
				while self.skip(|symbol| !is_end(symbol))? {}
				self.unfinished = None;
			}
			Ok(())
		}

		fn take(&mut self, length: usize) {
			self.next += length;
			self.taken = length;
		}

		fn last_taken(&self) -> &[u8] {
			&self.buffer[self.next - self.taken..self.next]
		}

		fn previous_byte(&self) -> u8 {
			self.buffer[self.next - 1]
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
				if end <= self.end || self.source.exhausted {
					let text = str::from_utf8(&self.buffer[start..end.min(self.end)]);
					return Ok(text.unwrap_or("\0").chars().next());
				}
				self.refill()?;
			}
		}

		/// Makes room, growing only for a long token, and reads once.
		fn refill(&mut self) -> Result<()> {
			self.refills += 1;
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
			let read = self.source.read(&mut self.buffer[self.end..full]);
			self.end += read.as_ref().unwrap_or(&0);
			self.buffer[self.end] = 0;
			read.map(drop).map_err(|message| self.refusal.insert(message).clone())
		}

		fn count_lines(&mut self) {
			let text = &self.buffer[self.counted - 1..self.next];
			self.line += vectorised(|| count_line_ends(text));
			self.counted = self.next;
		}

		/// Writes the error for what was last taken, and keeps it for `end`.
		#[cold]
		fn refuse(&mut self, expected: &str) -> String {
			self.count_lines();
			let uncounted_cr = self.previous_byte() == b'\r';
			let line = self.line + u64::from(uncounted_cr);
			let found = quote_with_hint(self.last_taken());
			let message = format!("line {}: expected {}, found {}", line, expected, found);
			if self.taken > 0 {
				self.refusal.get_or_insert(message.clone());
			}
			message
		}
	}

	/// None if it is too large. Working in 64 bits is faster than `parse`.
	fn magnitude(digits: &[u8]) -> Option<u128> {
		digits.chunks(I64_DIGITS).try_fold(0, |size: u128, chunk| {
			let part = chunk.iter().fold(0, |part, digit| part * 10 + u64::from(digit - b'0'));
			size.checked_mul(10u64.pow(chunk.len() as u32).into())?.checked_add(part.into())
		})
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
		let each = |byte: u8| u128::from_le_bytes([byte; LOAD]);
		let mut length = 0;
		loop {
			let loaded = u128::from_le_bytes(bytes[length..][..LOAD].try_into().unwrap());
			// Each sets a byte's top bit. Carries spoil only the bytes after such a one.
			let too_low = loaded.wrapping_sub(each(lowest));
			let too_high = loaded.wrapping_add(each(1));
			match (too_low | too_high) & each(0x80) {
				0 => length += LOAD,
				stops => return length + stops.trailing_zeros() as usize / 8,
			}
		}
	}

	/// Counts in `text[1..]`. A CR counts at the byte after it, so that CRLF counts once.
	fn count_line_ends(text: &[u8]) -> u64 {
		const STEP: usize = 128; // Its count fits a byte, and sums of bytes vectorise.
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
		let shown: String = text.chars().take(QUOTED).collect();
		let hint = if token.contains(&0) || str::from_utf8(token).is_err() {
			"; if this is UTF-16 or a legacy code page, save it as UTF-8"
		} else if token.contains(&b'[') || token.contains(&b'{') {
			"; give plain numbers separated by spaces, each list after its size"
		} else {
			""
		};
		format!("{:?}{}{}", shown, if shown == text { "" } else { "..." }, hint)
	}

	struct Source {
		reader: Box<dyn Read + Send>,
		exhausted: bool,
		/// The last read filled its room from a file, so the next will not wait.
		flowing: bool,
	}

	impl Source {
		fn read(&mut self, room: &mut [u8]) -> Result<usize> {
			if !self.flowing {
				Outlet::send_all()?;
			}
			let length = match self.reader.read(room) {
				Err(cause) if cause.kind() == io::ErrorKind::Interrupted => return Ok(0),
				read => read.map_err(|cause| format!("cannot read stdin: {}", cause))?,
			};
			let can_seek = || as_file(0)?.stream_position().ok();
			self.flowing = length == room.len() && (self.flowing || can_seek().is_some());
			self.exhausted = length == 0;
			Ok(length)
		}
	}

	// ---- Queue decodes a window ahead, and leaves what it doubts ----

	/// Bytes to decode at a time: few enough to stay in the cache.
	const WINDOW: usize = 4096;
	/// Tokens to convert at a time, in up to MOST_STEPS of 8 digits.
	const LANES: usize = 4;
	const MOST_STEPS: usize = 3;
	/// A token for every two bytes, and one group of spare lanes.
	const SLOTS: usize = WINDOW / 2 + LANES;
	/// Stands for any token but a plain integer, and for the end of the queue.
	const DOUBT: i64 = i64::MIN;

	/// The tokens of one window. Words keep their places, so none is decoded twice.
	#[repr(C, align(64))] // No vector straddles a cache line.
	struct Queue {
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
		fn new(vectorise: bool) -> Queue {
			let (values, spans) = ([DOUBT; SLOTS], [[0; 2]; SLOTS]);
			let vectorise = vectorise && has_avx2();
			Queue { values, spans, base: 0, head: 0, count: 0, printable: false, vectorise }
		}

		fn fill_if_empty(&mut self, buffer: &[u8], start: usize, end: usize) {
			#[cfg(target_arch = "x86_64")]
			if self.vectorise && self.len() == 0 && buffer[start].is_ascii_whitespace() {
				// SAFETY: the processor has the features.
				unsafe { avx2::decode(buffer, start, end, self) };
				self.reset(start, self.count);
			}
		}

		fn reset(&mut self, base: usize, count: usize) {
			self.base = base;
			self.head = 0;
			self.count = count;
			self.values[count] = DOUBT;
		}

		fn len(&self) -> usize {
			self.count - self.head
		}

		fn has_word(&self) -> bool {
			FAST_PATH && self.printable && self.len() > 0
		}

		fn span(&self, token: usize) -> Range<usize> {
			let [start, end] = self.spans[token];
			self.base + usize::from(start)..self.base + usize::from(end)
		}

		/// The end of the last token that was read, or 0.
		fn position(&self) -> usize {
			self.head.checked_sub(1).map_or(0, |last| self.span(last).end)
		}

		fn skip_to(&mut self, position: usize) {
			while self.head < self.count && self.span(self.head).end <= position {
				self.head += 1;
			}
		}

		fn pop_word(&mut self, max_bytes: usize) -> Option<Range<usize>> {
			let span = self.span(self.head);
			(self.has_word() && span.len() <= max_bytes).then(|| {
				self.head += 1;
				span
			})
		}

		#[inline(always)]
		fn pop_int<T: Int>(&mut self, range: &RangeInclusive<T>) -> Option<T> {
			// SAFETY: `head` never passes `count`, which is a slot.
			let value = unsafe { *self.values.get_unchecked(self.head) };
			limits(range).contains(&value).then(|| {
				self.head += 1;
				T::narrow(value.into())
			})
		}

		/// Fills all of `out`, or leaves it as it is.
		fn pop_ints<T: Int>(&mut self, range: &RangeInclusive<T>, out: &mut [T]) -> bool {
			let (low, high) = limits(range).into_inner();
			let values = &self.values[self.head..][..out.len()];
			let all_fit = vectorised(|| {
				// Without an early exit, both loops vectorise.
				if values.iter().fold(false, |bad, &value| bad | (value < low) | (value > high)) {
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

	/// No queued value is near the ends of `i64`, so clamping shuts out only DOUBT.
	fn limits<T: Int>(range: &RangeInclusive<T>) -> RangeInclusive<i64> {
		let clamp = |limit: T| limit.widen().clamp((DOUBT + 1).into(), i64::MAX.into()) as i64;
		clamp(*range.start())..=clamp(*range.end())
	}

	/// Every function here needs AVX2 and POPCNT.
	#[cfg(target_arch = "x86_64")]
	mod avx2 {
		use super::*;
		use std::arch::x86_64::{_mm256_set1_epi64x as each, *};

		const BLOCK: usize = 32;

		/// Where a byte's set bits are, as `u16`s.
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
		pub(super) unsafe fn decode(buffer: &[u8], start: usize, end: usize, queue: &mut Queue) {
			assert!(8 * MOST_STEPS <= start && end + LOAD <= buffer.len()); // `convert` loads that far.
			let only_digits = find_spans(&buffer[start..end.min(start + WINDOW)], queue);
			queue.spans[queue.count..][..LANES].fill([0; 2]); // Spare lanes stay in the window.
			debug_assert_eq!(queue.spans[queue.count + LANES - 1], [0; 2]);
			let text = buffer.as_ptr().add(start);
			let done = convert::<1>(text, only_digits, queue, 0);
			let done = convert::<2>(text, only_digits, queue, done);
			convert::<MOST_STEPS>(text, only_digits, queue, done);
		}

		/// Finds the tokens that end in the whole blocks of `text`. True if they are only digits.
		/// Reads only `text`, which is at most a WINDOW. Each byte of it gives at most one `u16`, so
		/// it writes within the first WINDOW / 2 spans.
		#[inline(always)]
		unsafe fn find_spans(text: &[u8], queue: &mut Queue) -> bool {
			// A blank stands at its low four bits, to look itself up.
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

		/// Converts the spans from `done` on, and returns where STEPS of 8 digits became too few.
		/// Touches the slots below `count + LANES`, whose spans must lie in `text`. Reads from
		/// 8 * STEPS bytes before a span's end to LOAD bytes after it.
		#[target_feature(enable = "avx2")]
		unsafe fn convert<const STEPS: usize>(
			text: *const u8,
			only_digits: bool,
			queue: &mut Queue,
			mut done: usize,
		) -> usize {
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
				if !only_digits || STEPS == MOST_STEPS {
					// To negate is to flip the bits and subtract -1.
					value = _mm256_sub_epi64(_mm256_xor_si256(value, negative), negative);
					let sure =
						_mm256_cmpeq_epi64(_mm256_subs_epu8(worst, _mm256_set1_epi8(9)), each(0));
					value = _mm256_blendv_epi8(each(DOUBT), value, sure);
				}
				_mm256_storeu_si256(queue.values.as_mut_ptr().add(done).cast(), value);
				done += LANES;
			}
			done
		}

		/// -1 for each token that has a minus sign and more after it. Reads as `gather` does.
		#[inline(always)]
		unsafe fn have_minus(text: *const u8, spans: &[[u16; 2]]) -> __m256i {
			const DIGIT_BIT_IN_SECOND_BYTE: i64 = 0x10 << 8; // No blank has it.
			let heads = gather(text, spans, START)[0];
			let tested = _mm256_and_si256(heads, each(DIGIT_BIT_IN_SECOND_BYTE | 0xff));
			_mm256_cmpeq_epi64(tested, each(DIGIT_BIT_IN_SECOND_BYTE | i64::from(b'-')))
		}

		const START: usize = 0;
		const END: usize = 1;

		/// Reads the LOAD bytes at the START or END of LANES spans, and gives them in halves.
		#[inline(always)]
		unsafe fn gather(text: *const u8, spans: &[[u16; 2]], side: usize) -> [__m256i; 2] {
			// Volatile, or the compiler picks the places out of a vector, which is slower.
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
			_mm256_add_epi64(_mm256_mul_epu32(fours, each(E4 as i64)), _mm256_srli_epi64(fours, 32))
		}
	}

	// ---- Basics: digits, the processor and the system ----

	const E4: usize = 10_000;
	const E8: u64 = 100_000_000;
	const E16: u64 = E8 * E8;
	const ZEROS: u64 = u64::from_le_bytes(*b"00000000");
	/// Bytes in one load of text.
	const LOAD: usize = 16;
	/// A constant, so that other builds pay nothing for the queue.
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

	/// Edition 2024 needs `unsafe extern`, which 1.56 cannot parse. Only there is `_` an `expr`.
	macro_rules! from_c {
		($new:expr, $list:tt) => { unsafe extern "C" $list };
		(_, $list:tt) => { extern "C" $list };
	}
	from_c!(_, {
		fn _exit(status: i32) -> !;
		fn atexit(call: extern "C" fn()) -> i32;
		fn madvise(start: usize, length: usize, advice: i32) -> i32;
	});

	const MADV_HUGEPAGE: i32 = 14;
	const MADV_NOHUGEPAGE: i32 = 15;
	const MADV_POPULATE_WRITE: i32 = 23;

	fn advise<T>(table: &Vec<T>, advice: i32) {
		let (start, bytes) = (table.as_ptr() as usize, table.capacity() * mem::size_of::<T>());
		#[cfg(target_os = "linux")]
		if bytes >= 2 << 20 {
			// SAFETY: it changes no contents. It spans glibc's mapping, or `push` would copy.
			unsafe { madvise(start & !4095, start % 4096 + bytes + 8, advice) };
		}
	}

	fn as_file(descriptor: i32) -> Option<&'static File> {
		#[cfg(unix)]
		// SAFETY: a leaked file is never closed.
		return Some(Box::leak(Box::new(unsafe {
			std::os::unix::io::FromRawFd::from_raw_fd(descriptor)
		})));
		#[cfg(not(unix))]
		None
	}

	fn stdin_is_a_terminal() -> bool {
		// A judge sets no TERM, and its sandbox may kill a program that looks at a file.
		#[cfg(unix)]
		if let Some(Ok(stdin)) = std::env::var_os("TERM").map(|_| std::fs::metadata("/dev/stdin")) {
			return std::os::unix::fs::FileTypeExt::is_char_device(&stdin.file_type());
		}
		false
	}
}
