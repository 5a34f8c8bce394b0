//! Measures whole processes.

use crate::program::Program;
use crate::progress;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::process::{self, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

/// Milliseconds from just before the start of a process until its exit has been collected.
/// None if it failed. `piped` holds the file's bytes, if they are to go through a pipe.
pub fn time(program: &Program, file: &Path, piped: Option<&[u8]>) -> io::Result<Option<f64>> {
	let mut command = program.command()?;
	command.stdin(if piped.is_some() { Stdio::piped() } else { File::open(file)?.into() });
	let started = Instant::now();
	let mut child = command.spawn()?;
	if let (Some(bytes), Some(mut pipe)) = (piped, child.stdin.take()) {
		// A program may stop reading once it knows the answer, and the answer is checked.
		let _ = pipe.write_all(bytes);
	}
	let success = child.wait()?.success();
	Ok(success.then(|| started.elapsed().as_secs_f64() * 1e3))
}

/// Polling would blur a time. So a thread sleeps through each run, and ends these tools with the
/// error last sent if no other follows within the limit.
pub fn watchdog(limit: Duration) -> Sender<String> {
	let (sender, receiver) = mpsc::channel::<String>();
	std::thread::spawn(move || {
		let mut error = String::new();
		loop {
			match receiver.recv_timeout(limit) {
				Ok(next) => error = next,
				Err(RecvTimeoutError::Timeout) if error.is_empty() => {}
				Err(RecvTimeoutError::Timeout) => break,
				Err(RecvTimeoutError::Disconnected) => return,
			}
		}
		progress::clear();
		eprintln!("error: {error}");
		process::exit(1);
	});
	sender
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
