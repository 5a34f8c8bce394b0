//! Asks `tests/judge/compare.sh`, which holds the one rule.

use crate::program::{store, Program};
use crate::settings::Settings;
use crate::Failure;
use std::path::Path;
use std::time::Duration;

/// Why the output is wrong, or None if it is accepted.
pub fn difference(
	settings: Settings,
	input: &Path,
	output: &[u8],
	answer: &[u8],
) -> Result<Option<String>, Failure> {
	if output == answer && !settings.has("checker") {
		return Ok(None);
	}
	let output = store(settings.scratch("output"), output)?;
	let answer = store(settings.scratch("answer"), answer)?;
	let [input, output, answer] = [input, &output, &answer].map(Path::to_string_lossy);
	// The script limits a checker's time, and its own work always ends.
	let script = Program::script("the comparison", "compare.sh", settings)?;
	let outcome = script.run(&[settings.0, &input, &output, &answer], None, Duration::MAX)?;
	let said = String::from_utf8_lossy(&outcome.output).trim().to_string();
	match outcome.status {
		Some(0) => Ok(None),
		Some(1) => Ok(Some(said)),
		_ => Err(format!("{said}\n{}", outcome.stderr_end).trim().to_string().into()),
	}
}

/// Starting the comparison costs more than running a solution, so many pairs of an output and its
/// answer go through it as one. A mark that none holds keeps each pair's texts side by side.
pub fn all_accepted<'a>(settings: Settings, pairs: impl Iterator<Item = [&'a [u8]; 2]>) -> bool {
	const MARK: u8 = 1;
	let mut joined: [Vec<u8>; 2] = Default::default();
	for pair in pairs {
		for (all, text) in joined.iter_mut().zip(pair) {
			if text.contains(&MARK) || settings.has("checker") {
				return false;
			}
			all.extend(text.strip_suffix(b"\n").unwrap_or(text));
			all.extend([b'\n', MARK, b'\n']);
		}
	}
	matches!(difference(settings, Path::new(""), &joined[0], &joined[1]), Ok(None))
}
