//! Measures whole processes.

use crate::process;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

#[derive(Clone, Copy)]
pub enum Feed<'a> {
	File(&'a Path),
	Pipe(&'a [u8]),
}

pub struct Timed {
	pub milliseconds: f64,
	pub success: bool,
	pub output: Vec<u8>,
}

/// From just before the start of a process until its exit has been collected.
pub fn time(command: &mut Command, feed: Feed, scratch: &Path) -> io::Result<Timed> {
	let stdout = scratch.join("stdout");
	command.stdout(process::create(&stdout)?).stderr(process::create(&scratch.join("stderr"))?);
	command.stdin(match feed {
		Feed::File(path) => File::open(path)?.into(),
		Feed::Pipe(_) => Stdio::piped(),
	});
	let started = Instant::now();
	let mut child = command.spawn()?;
	if let (Feed::Pipe(bytes), Some(mut pipe)) = (feed, child.stdin.take()) {
		// A program may stop reading once it knows the answer, and the answer is checked.
		let _ = pipe.write_all(bytes);
	}
	let success = child.wait()?.success();
	let milliseconds = started.elapsed().as_secs_f64() * 1e3;
	Ok(Timed { milliseconds, success, output: fs::read(stdout)? })
}

/// The system's `time`, as `tests/judge/process.sh` found it. Asking it, in runs of its own,
/// keeps this large process's pages out of the child's peak, and its start out of the timings.
pub struct Meter<'a> {
	/// Empty if there is none.
	pub program: &'a str,
	pub flag: &'a str,
	/// Bytes in the unit of its report.
	pub unit: f64,
}

impl Meter<'_> {
	pub fn peak_mb(&self, binary: &Path, feed: Feed, scratch: &Path) -> io::Result<Option<f64>> {
		let mut peaks: Vec<f64> = Vec::new();
		for _ in 0..if self.program.is_empty() { 0 } else { 3 } {
			time(Command::new(self.program).arg(self.flag).arg(binary), feed, scratch)?;
			let report = fs::read(scratch.join("stderr"))?;
			peaks.extend(String::from_utf8_lossy(&report).lines().rev().find_map(|line| {
				line.strip_suffix("maximum resident set size")?.trim().parse::<f64>().ok()
			}));
		}
		Ok((!peaks.is_empty()).then(|| median(peaks) * self.unit / f64::from(1 << 20)))
	}
}

pub fn median(mut values: Vec<f64>) -> f64 {
	values.sort_by(f64::total_cmp);
	(values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}

/// Dividing within each round cancels what the machine's load did to that round.
pub fn median_ratio(numerators: &[f64], denominators: &[f64]) -> f64 {
	median(numerators.iter().zip(denominators).map(|(above, below)| above / below).collect())
}

#[test]
fn ratios_are_taken_within_rounds() {
	assert_eq!(median(vec![9.0, 1.0, 2.0, 4.0]), 3.0);
	assert_eq!(median_ratio(&[2.0, 30.0, 8.0], &[1.0, 3.0, 4.0]), 2.0);
}
