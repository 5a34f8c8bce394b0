//! Warns of a recursion that works here, but not with the stack that some judges give.

use super::program::{Feed, Outcome, Program};
use super::verdict::{Fault, Verdict};
use std::path::Path;

const SMALL_STACK_MB: u64 = 8;

/// Ranks a run by how likely it is to crash with a small stack, so that only the first in rank has
/// to be run again. 0 means that it cannot, or that it did not end well.
pub fn risk(outcome: &Outcome) -> u32 {
	let is_large = |kb: &u64| *kb > SMALL_STACK_MB << 10;
	if outcome.fault.is_some() {
		0
	} else if outcome.usage.stack_kb.filter(is_large).is_some() {
		u32::MAX
	} else {
		// The stack may have grown after it was last looked at.
		outcome.usage.peak_kb.filter(is_large).unwrap_or(0) as u32
	}
}

/// Runs the program with a small stack. If it crashes, gives a note that calls the input `label`.
pub fn note(program: &Program, input: &Path, label: &str) -> Result<String, String> {
	let mut program = program.clone();
	program.limits.stack_mb = SMALL_STACK_MB;
	let outcome = program.run(&[], Feed::File(input), &program.settings.scratch("again"), None)?;
	Ok(match outcome.fault {
		Some(Fault { verdict: Verdict::RE, .. }) => format!(
			"note {} crashes with the {} MB of stack that some judges give\n     \
			 \"A large stack\" in docs/io.md shows how to ask for more.\n",
			label, SMALL_STACK_MB
		),
		_ => String::new(),
	})
}
