//! Asks `tests/judge/compare.sh`, which holds the one rule.

use crate::program::{store, Program};
use crate::settings::Settings;
use crate::Failure;
use std::path::Path;

/// Why the output is wrong, or None if it is accepted.
pub fn difference(
	settings: Settings,
	input: &Path,
	output: &[u8],
	answer: &[u8],
) -> Result<Option<String>, Failure> {
	let title = match settings.text("checker") {
		"" if output == answer => return Ok(None),
		"" => "the comparison".to_string(),
		checker => format!("the checker `{checker}`"),
	};
	let output = store(settings.scratch("output"), output)?;
	let answer = store(settings.scratch("answer"), answer)?;
	let [input, output, answer] = [input, &output, &answer].map(Path::to_string_lossy);
	let (script, limit) =
		(Program::script(&title, "compare.sh", settings)?, settings.duration("helper-limit-ms")?);
	let outcome = script.run(&[settings.0, &input, &output, &answer], None, limit)?;
	let said = &outcome.output[outcome.output.len().saturating_sub(1600)..];
	let said = String::from_utf8_lossy(said).trim().to_string();
	match (outcome.fault, outcome.status) {
		(None, _) => Ok(None),
		(Some(("RE", _)), Some(1)) => Ok(Some(said)),
		(Some(("RE", _)), _) => Err(format!("{title} gave no verdict:\n{said}").into()),
		(Some((_, reason)), _) => Err(format!("{title} was stopped: {reason}").into()),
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
