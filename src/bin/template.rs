//! Many A + B
//! <https://judge.yosupo.jp/problem/many_aplusb>
//!
//! A new problem starts from this file: replace what is above the marker line.
//!
//! Print the sum of each of T pairs of numbers.
//!
//! ```text
//! T        0..10^6
//! A B      T lines, each number 0..10^18
//! ```
//!
//! The sums wait until all input is checked, so bad input prints nothing. O(T) time and memory.
//!
//! Ways to read, each with a name for its error message:
//!
//! ```text
//! let n: usize = input.int("n", 1..=100)?;
//! input.ints("a height", 0..=1000, &mut heights)?;
//! let name: String = input.word("a name", 20)?;
//! ```

use fast_io::{Input, Result};

const MAX_PAIRS: usize = 1_000_000;
const MAX_TERM: u64 = 1_000_000_000_000_000_000;

fn solve(input: &mut Input) -> Result<Vec<u64>> {
	let pairs = input.int("T", 0..=MAX_PAIRS)?;
	let mut sums = Vec::with_capacity(pairs);
	for _ in 0..pairs {
		let a = input.int("A", 0..=MAX_TERM)?;
		let b = input.int("B", 0..=MAX_TERM)?;
		sums.push(a + b);
	}
	Ok(sums)
}

fn main() {
	fast_io::run(|input, output| {
		let sums = solve(input)?;
		input.end()?; // Delete this line for a judge whose data has leftovers.
		for sum in sums {
			writeln!(output, "{}", sum)?;
		}
		Ok(())
	});
}

// ==== I/O block: edit it in template.rs, then ./run_tests.sh --sync ====
#[allow(dead_code, unsafe_op_in_unsafe_fn)]
pub mod fast_io {
	use std::io::{self, ErrorKind::Interrupted, Read, Write};
	use std::ops::RangeInclusive as Range;

	/// An error is the line that the user will read.
	pub type Result<T> = std::result::Result<T, String>;

	const BUFFER: usize = 1 << 16;
	/// Spare bytes on both sides of the buffer, for loads that overlap its ends.
	const MARGIN: usize = 128;
	const LONGEST_NUMBER: usize = 64;
	const CTRL_Z: u8 = 0x1a;

	/// Runs a solution. An error goes to stderr, drops unflushed output and exits with status 1.
	pub fn run(solution: impl FnOnce(&mut Input, &mut Output) -> Result<()>) {
		let mut input = Input::new(Box::new(io::stdin()), option_env!("PORTABLE_IO").is_none());
		let mut output = Output(io::BufWriter::with_capacity(BUFFER, io::stdout()));
		if let Err(message) = solution(&mut input, &mut output).and_then(|()| output.flush()) {
			let _ = writeln!(io::stderr(), "error: {}", message);
			std::process::exit(1);
		}
	}

	/// Buffered stdout, for `write!` and `writeln!`.
	pub struct Output(io::BufWriter<io::Stdout>);

	impl Output {
		pub fn write_fmt(&mut self, text: std::fmt::Arguments) -> Result<()> {
			self.0.write_fmt(text).map_err(unwritten)
		}

		pub fn flush(&mut self) -> Result<()> {
			self.0.flush().map_err(unwritten)
		}
	}

	fn unwritten(cause: io::Error) -> String {
		format!("cannot write stdout: {}", cause)
	}

	/// Starts loading `items[index]` into the cache, without waiting for it.
	#[allow(unused_variables)]
	pub fn prefetch<T>(items: &[T], index: usize) {
		#[cfg(target_arch = "x86_64")]
		// SAFETY: a prefetch is only a hint, and cannot fault at any address.
		unsafe {
			use std::arch::x86_64::{_mm_prefetch, _MM_HINT_T0};
			_mm_prefetch(items.as_ptr().wrapping_add(index).cast(), _MM_HINT_T0);
		}
	}

	pub trait Int: Copy {
		fn widen(self) -> i128;
		fn narrow(value: i128) -> Self;
	}

	macro_rules! impl_int {
		($($int:ty)*) => {$(impl Int for $int {
			fn widen(self) -> i128 { self as i128 }
			fn narrow(value: i128) -> Self { value as $int }
		})*};
	}
	impl_int!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);

	/// Streams through one buffer, and checks every byte.
	pub struct Input {
		source: Box<dyn Read>,
		exhausted: bool,
		/// `buffer[next..end]` is unread, and a zero after it stops every scan.
		buffer: Vec<u8>,
		next: usize,
		end: usize,
		/// The line that `buffer[counted]` is on.
		line: u64,
		counted: usize,
		vectorise: bool,
		/// The fast path's scratch space.
		planes: Vec<i32>,
	}

	impl Input {
		pub(crate) fn new(source: Box<dyn Read>, vectorise: bool) -> Input {
			let (buffer, planes) = (vec![0; BUFFER + 2 * MARGIN], vec![]);
			let ([next, end, counted], exhausted) = ([MARGIN; 3], false);
			Input { source, exhausted, buffer, next, end, line: 1, counted, vectorise, planes }
		}

		/// Reads one integer within `range`. An error calls it `name`.
		#[inline(always)]
		pub fn int<T: Int>(&mut self, name: &str, range: Range<T>) -> Result<T> {
			let (low, high) = (range.start().widen(), range.end().widen());
			match clean_number(&self.buffer, self.next) {
				Some((value, after)) if low <= value && value <= high => {
					self.next = after;
					Ok(T::narrow(value))
				}
				_ => self.any_number(name, low, high).map(T::narrow),
			}
		}

		/// Fills `out` with integers within `range`.
		pub fn ints<T: Int>(&mut self, name: &str, range: Range<T>, out: &mut [T]) -> Result<()> {
			let (low, high) = range.into_inner();
			let (mut done, mut plain_turn) = (0, 1);
			while done < out.len() {
				#[cfg(target_arch = "x86_64")]
				if self.vectorise && avx2::available() {
					// SAFETY: the processor has the features.
					let taken = unsafe { avx2::read(self, low, high, &mut out[done..]) };
					done += taken;
					plain_turn = if taken < 8 { plain_turn } else { 1 };
				}
				// The plain path gets past what stopped the fast one.
				for slot in out[done..].iter_mut().take(plain_turn) {
					*slot = self.int(name, low..=high)?;
				}
				done += plain_turn;
				// Backing off spares input that never suits the fast path.
				plain_turn = 4096.min(16 * plain_turn);
			}
			Ok(())
		}

		/// Reads one word of at most `max_bytes` bytes of UTF-8.
		pub fn word(&mut self, name: &str, max_bytes: usize) -> Result<String> {
			let token = self.token(max_bytes)?;
			let fits = (1..=max_bytes).contains(&token.len());
			match std::str::from_utf8(&token) {
				Ok(word) if fits && !word.contains(char::is_control) => Ok(word.to_string()),
				_ => Err(self.fault(&format!("{} of at most {} bytes", name, max_bytes), &token)),
			}
		}

		/// Checks that only white space is left. A terminal is not asked for more lines.
		pub fn end(&mut self) -> Result<()> {
			#[cfg(unix)]
			if let Ok(stdin) = std::fs::metadata("/dev/stdin") {
				use std::os::unix::fs::FileTypeExt;
				self.exhausted |= stdin.file_type().is_char_device();
			}
			let mut token = self.token(LONGEST_NUMBER)?;
			if token == [CTRL_Z] {
				token = self.token(LONGEST_NUMBER)?;
			}
			if !token.is_empty() {
				return Err(self.fault("the end of the input", &token));
			}
			Ok(())
		}

		/// Reads a number in any accepted spelling, across refills, or words the error.
		#[cold]
		fn any_number(&mut self, name: &str, low: i128, high: i128) -> Result<i128> {
			let token = self.token(LONGEST_NUMBER)?;
			let text = String::from_utf8_lossy(&token).replace('\u{2212}', "-");
			let digits = text.strip_prefix(&['-', '+'][..]).unwrap_or(&text);
			let numeric = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
			let expected = match text.parse() {
				_ if !numeric => name.to_string(),
				_ if token.len() > LONGEST_NUMBER => {
					format!("{} of at most {} bytes", name, LONGEST_NUMBER)
				}
				Ok(value) if low <= value && value <= high => return Ok(value),
				_ => format!("{} from {} to {}", name, low, high),
			};
			Err(self.fault(&expected, &token))
		}

		/// The next token, cut off once it passes `max_bytes`; empty at the end of the input.
		fn token(&mut self, max_bytes: usize) -> Result<Vec<u8>> {
			let mut token = Vec::new();
			while let Some((symbol, width)) = self.peek()? {
				let space = symbol.is_whitespace() || matches!(symbol, '\u{200b}' | '\u{feff}');
				if (space || symbol == CTRL_Z as char) && !token.is_empty() {
					break;
				} else if !space {
					token.extend(&self.buffer[self.next..][..width]);
				}
				self.next += width;
				if token.len() > max_bytes {
					break;
				}
			}
			Ok(token)
		}

		/// The next character and its width. Waits for no byte beyond it.
		fn peek(&mut self) -> Result<Option<(char, usize)>> {
			loop {
				let width = self.buffer[self.next].leading_ones().max(1) as usize;
				let bytes = &self.buffer[self.next..self.end.min(self.next + width)];
				match std::str::from_utf8(bytes) {
					_ if bytes.len() < width && !self.exhausted => self.refill()?,
					Ok(text) => return Ok(text.chars().next().map(|symbol| (symbol, width))),
					Err(_) => return Ok(Some(('\u{fffd}', 1))),
				}
			}
		}

		fn refill(&mut self) -> Result<()> {
			self.count_lines::<128>();
			self.count_lines::<1>();
			// The last byte read stays too: it tells whether an LF completes a CRLF.
			self.buffer.copy_within(self.next - 1..self.end, MARGIN - 1);
			self.end -= self.next - MARGIN;
			self.next = MARGIN;
			self.counted = MARGIN;
			let read = self.source.read(&mut self.buffer[self.end..MARGIN + BUFFER]);
			self.exhausted = matches!(read, Ok(0));
			self.end += read.as_ref().unwrap_or(&0);
			self.buffer[self.end] = 0;
			match read {
				Err(cause) if cause.kind() != Interrupted => {
					Err(format!("cannot read stdin: {}", cause))
				}
				_ => Ok(()),
			}
		}

		/// Counts LF, CRLF and CR in whole steps. Byte-sized sums let the compiler vectorise.
		#[inline(always)]
		fn count_lines<const STEP: usize>(&mut self) {
			while self.counted + STEP <= self.next {
				let ends = self.buffer[self.counted - 1..][..STEP + 1].windows(2).map(|pair| {
					u8::from((pair[1] == b'\r') | (pair[1] == b'\n') & (pair[0] != b'\r'))
				});
				self.line += u64::from(ends.sum::<u8>());
				self.counted += STEP;
			}
		}

		fn fault(&mut self, expected: &str, token: &[u8]) -> String {
			let text = String::from_utf8_lossy(token);
			let shown: String = text.chars().take(24).collect();
			let mut found = format!("{:?}{}", shown, if shown == text { "" } else { "..." });
			let utf16_mark = matches!(token, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
			if token.is_empty() {
				found = "the end of the input".to_string();
			} else if utf16_mark || text.contains('\0') && !text.contains("\0\0") {
				found += "; if this is UTF-16, save it as UTF-8";
			} else if text.contains(&['[', '{'][..]) {
				found += "; give plain numbers separated by spaces, each list after its size";
			}
			self.count_lines::<1>();
			format!("line {}: expected {}, found {}", self.line, expected, found)
		}
	}

	/// The usual number, at most 19 digits between ASCII white space, and where it ends.
	#[inline(always)]
	fn clean_number(bytes: &[u8], mut at: usize) -> Option<(i128, usize)> {
		while bytes[at].is_ascii_whitespace() {
			at += 1;
		}
		let negative = bytes[at] == b'-';
		at += negative as usize;
		let (start, mut value) = (at, 0u64);
		while bytes[at].is_ascii_digit() {
			value = value.wrapping_mul(10).wrapping_add(u64::from(bytes[at] - b'0'));
			at += 1;
		}
		let clean = (1..=19).contains(&(at - start)) && bytes[at].is_ascii_whitespace();
		clean.then(|| (i128::from(value) * (1 - 2 * negative as i128), at))
	}

	/// The fast path. It words no error: what it doubts, it leaves unread.
	#[cfg(target_arch = "x86_64")]
	pub(crate) mod avx2 {
		use super::{Input, Int};
		use std::arch::x86_64::{_mm256_set1_epi32 as splat, *};
		use std::is_x86_feature_detected as has;

		/// Few enough to stay in the cache.
		const BATCH: usize = 2048;
		/// Plane `q` holds bytes `4q..4q + 4` of each token, with slack for a block's surplus.
		const PLANE: usize = BATCH + 48;
		const REVERSE: [u8; 16] = [3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12];

		/// For each mask of token ends in 8 bytes, a shuffle to their last 4 bytes, reversed.
		static PICKS: [[u32; 4]; 256] = {
			let (mut picks, mut ends) = ([[0; 4]; 256], 1usize);
			while ends < 256 {
				let [a, b, c, _] = picks[ends & (ends - 1)];
				picks[ends] = [0x0001_0203 + 0x0101_0101 * ends.trailing_zeros(), a, b, c];
				ends += 1;
			}
			picks
		};

		pub fn available() -> bool {
			has!("avx2") && has!("bmi1") && has!("popcnt")
		}

		/// Fills a prefix of `out` and returns its length. SAFETY: needs `available()`.
		#[target_feature(enable = "avx2,bmi1,popcnt")]
		pub unsafe fn read<T: Int>(input: &mut Input, low: T, high: T, out: &mut [T]) -> usize {
			let (wanted, before) = (BATCH.min(out.len()), input.next);
			input.planes.resize(3 * PLANE, 0);
			let short = scan::<4>(input, 0, wanted);
			let count = scan::<12>(input, short, wanted);
			let (mut least, mut most) = (i32::MAX, i32::MIN);
			for (slot, &value) in out.iter_mut().zip(&input.planes[..count]) {
				least = least.min(value);
				most = most.max(value);
				*slot = T::narrow(value.into());
			}
			let saturated = least == -i32::MAX || most == i32::MAX;
			if saturated || low.widen() > least.into() || high.widen() < most.into() {
				input.next = before;
				return 0;
			}
			input.count_lines::<128>(); // Here it gets AVX2 and a warm cache.
			count
		}

		/// Converts tokens of at most `WIDTH` bytes into `planes[first..last]`, up to the first
		/// flaw, and returns where the values end. Only the wide scan takes signs.
		#[inline(always)]
		unsafe fn scan<const WIDTH: usize>(input: &mut Input, first: usize, last: usize) -> usize {
			if first == last || !input.buffer[input.next].is_ascii_whitespace() {
				return first;
			}
			// Blocks overlap, since the checks look back.
			let (overlap, planes) = (if WIDTH == 4 { 8 } else { 1 }, input.planes.as_mut_ptr());
			let (mut start, mut count) = (input.next + 1 - overlap, first);
			let stop = loop {
				// SAFETY: the zero at `end` is a flaw, so no block starts past it; MARGIN follows.
				let block = input.buffer.as_ptr().add(start);
				let spaces = find(block, b" \0\0\0\0\0\0\0\0\t\n\0\x0c\r\0\0");
				let flaws = find_flaws::<WIDTH>(block, spaces) & !0 << overlap;
				let ends = spaces & !spaces << 1 & !0 << overlap;
				// SAFETY: the copies load within 12 bytes of the block, which MARGIN covers, and
				// store at most 35 slots from `count`, which is below BATCH.
				if WIDTH == 4 {
					copy_short(block, ends, planes.add(count));
				} else {
					copy_long(block, ends, planes.add(count));
				}
				count += ends.count_ones() as usize;
				if flaws != 0 || count >= last {
					// Ends from the first flaw on do not count.
					let clean = flaws.trailing_zeros();
					count -= ends.checked_shr(clean).unwrap_or(0).count_ones() as usize;
					break start + clean as usize;
				}
				start += 64 - overlap;
			};
			// The last block's surplus tokens stay unread.
			let kept = count.min(last);
			let pairs = input.buffer[input.next..stop].windows(2).enumerate().rev();
			let mut ends = pairs.filter(|(_, pair)| (pair[0] > b' ') & (pair[1] <= b' '));
			input.next += ends.nth(count - kept).map_or(0, |(at, _)| at + 1);
			for index in (first..kept).step_by(8) {
				convert(planes.add(index), WIDTH / 4);
			}
			kept
		}

		#[inline(always)]
		unsafe fn find_flaws<const WIDTH: usize>(block: *const u8, spaces: u64) -> u64 {
			if WIDTH == 4 {
				let seconds = !spaces & !spaces << 1;
				let fifths = seconds & seconds << 1 & seconds << 3;
				return !(spaces | find(block, b"0123456789\0\0\0\0\0\0")) | fifths;
			}
			let minuses = find(block, &[b'-'; 16]);
			let misplaced = minuses & !spaces << 1 | minuses << 1 & spaces;
			!(spaces | find(block, b"0123456789\0\0\0-\0\0")) | misplaced
		}

		/// Copies the 4 bytes before each end, with one shuffle for every 8 bytes.
		#[inline(always)]
		unsafe fn copy_short(block: *const u8, ends: u64, mut slot: *mut i32) {
			for at in (8..64).step_by(8) {
				let eight = (ends >> at) as u8;
				let picks = _mm_loadu_si128(PICKS[eight as usize].as_ptr().cast());
				let text = _mm_loadu_si128(block.add(at - 4).cast());
				_mm_storeu_si128(slot.cast(), _mm_shuffle_epi8(text, picks));
				slot = slot.add(eight.count_ones() as usize);
			}
		}

		/// Copies the 12 bytes before each end. Seven at a time, needed or not, spares branches.
		#[inline(always)]
		unsafe fn copy_long(block: *const u8, mut ends: u64, mut slot: *mut i32) {
			while ends != 0 {
				for _ in 0..7 {
					let token = block.add(ends.trailing_zeros() as usize).cast::<i32>().sub(3);
					for quad in 0..3 {
						*slot.add(quad * PLANE) = token.add(quad).read_unaligned();
					}
					slot = slot.add(1);
					ends &= ends.wrapping_sub(1); // Clears the lowest bit.
				}
			}
		}

		#[inline(always)]
		unsafe fn table(bytes: &[u8; 16]) -> __m256i {
			_mm256_broadcastsi128_si256(_mm_loadu_si128(bytes.as_ptr().cast()))
		}

		/// Marks which of 64 bytes are in `set`, which holds each at its low nibble.
		#[inline(always)]
		unsafe fn find(block: *const u8, set: &[u8; 16]) -> u64 {
			let mut mask = 0;
			for at in [0, 32] {
				let bytes = _mm256_loadu_si256(block.add(at).cast());
				let members = _mm256_cmpeq_epi8(bytes, _mm256_shuffle_epi8(table(set), bytes));
				mask |= u64::from(_mm256_movemask_epi8(members) as u32) << at;
			}
			mask
		}

		/// Replaces eight tokens with their values. One too long or large becomes ±`i32::MAX`.
		#[inline(always)]
		unsafe fn convert(tokens: *mut i32, quads: usize) {
			let (zero, ascii_zero) = (splat(0), _mm256_set1_epi8(b'0' as i8));
			let (mut fours, mut minus, mut borrow) = ([zero; 3], zero, splat(-1));
			for quad in (0..quads).rev() {
				let mut bytes = _mm256_loadu_si256(tokens.add(quad * PLANE).cast());
				if quads > 1 {
					bytes = _mm256_shuffle_epi8(bytes, table(&REVERSE));
				}
				// Subtracting 1 flips the bits up to the first non-digit: those of the number.
				let stops = _mm256_cmpgt_epi8(ascii_zero, bytes);
				let inside = _mm256_xor_si256(stops, _mm256_add_epi32(stops, borrow));
				borrow = _mm256_and_si256(borrow, _mm256_cmpeq_epi32(stops, zero));
				let signs = _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(b'-' as i8));
				minus = _mm256_or_si256(minus, _mm256_and_si256(inside, signs));
				// Two multiply-adds join digits into pairs, and pairs into four digits.
				let digits = _mm256_and_si256(inside, _mm256_subs_epu8(bytes, ascii_zero));
				let pairs = _mm256_maddubs_epi16(digits, splat(0x0a01_0a01));
				fours[quad] = _mm256_madd_epi16(pairs, splat(100 << 16 | 1));
			}
			let [mut value, middle, low] = fours;
			if quads > 1 {
				// Capped, a value that is too large cannot wrap into a valid one.
				value = _mm256_min_epi32(value, splat(22));
				for four in [middle, low] {
					value = _mm256_add_epi32(four, _mm256_mullo_epi32(value, splat(10_000)));
				}
				value = _mm256_min_epu32(_mm256_or_si256(value, borrow), splat(i32::MAX));
				let positive = _mm256_cmpeq_epi32(minus, zero);
				value = _mm256_blendv_epi8(_mm256_sub_epi32(zero, value), value, positive);
			}
			_mm256_storeu_si256(tokens.cast(), value);
		}
	}
}
