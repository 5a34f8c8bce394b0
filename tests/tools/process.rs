//! Runs a program once under a time and an output limit.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

const OUTPUT_LIMIT: u64 = 64 << 20;

pub struct Outcome {
	pub output: Vec<u8>,
	/// The verdict and its reason, unless the program ended well.
	pub fault: Option<(&'static str, String)>,
}

pub fn run(
	mut command: Command,
	input: &Path,
	scratch: &Path,
	limit: Duration,
) -> io::Result<Outcome> {
	let (stdout, stderr) = (scratch.join("stdout"), scratch.join("stderr"));
	command.stdin(File::open(input)?).stdout(create(&stdout)?).stderr(create(&stderr)?);
	let started = Instant::now();
	let mut child = command.current_dir(scratch.join("cwd")).spawn()?;
	let fault = loop {
		let status = child.try_wait()?;
		if fs::metadata(&stdout)?.len() > OUTPUT_LIMIT {
			break Some(("OLE", format!("more than {} MB of output", OUTPUT_LIMIT >> 20)));
		}
		match status {
			Some(status) if status.success() => break None,
			Some(status) => {
				let said = read_start(&stderr, 400)?;
				let said = String::from_utf8_lossy(&said);
				break Some(("RE", format!("{status}\n{}", said.trim()).trim_end().to_string()));
			}
			None if started.elapsed() > limit => {
				break Some(("TLE", format!("more than {} ms", limit.as_millis())));
			}
			None => std::thread::sleep((started.elapsed() / 10).min(Duration::from_millis(5))),
		}
	};
	let _ = child.kill();
	child.wait()?;
	Ok(Outcome { output: read_start(&stdout, OUTPUT_LIMIT)?, fault })
}

/// A new file each time: some file systems write a truncated one to disk when it is closed.
pub fn create(path: &Path) -> io::Result<File> {
	let _ = fs::remove_file(path);
	File::create(path)
}

fn read_start(path: &Path, most: u64) -> io::Result<Vec<u8>> {
	let mut bytes = Vec::new();
	File::open(path)?.take(most).read_to_end(&mut bytes)?;
	Ok(bytes)
}

/// The rule of `tests/judge/compare.awk`, for answers that no editor has touched.
pub fn same_answer(found: &[u8], expected: &[u8]) -> bool {
	found == expected || significant_lines(found) == significant_lines(expected)
}

fn significant_lines(text: &[u8]) -> Vec<&[u8]> {
	fn trim<'a>(text: &'a [u8], blank: &[u8]) -> &'a [u8] {
		&text[..text.iter().rposition(|byte| !blank.contains(byte)).map_or(0, |last| last + 1)]
	}
	trim(text, b" \r\n").split(|&byte| byte == b'\n').map(|line| trim(line, b" \r")).collect()
}

#[test]
fn only_white_space_at_ends_is_ignored() {
	assert!(same_answer(b"1 2 \r\n3\n\n", b"1 2\n3"));
	for found in ["\n1 2", " 1 2", "1  2", "1 2\t", "1\n2", "1 2\n\n0", ""] {
		assert!(!same_answer(found.as_bytes(), b"1 2\n"), "{found:?}");
	}
}
