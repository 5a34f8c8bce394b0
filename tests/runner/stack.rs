//! Warns of a recursion that works here, but not with the stack that some judges give.

use super::program::{Feed, Program};
use super::verdict::{Fault, Verdict};
use std::path::Path;

const SMALL_STACK_MB: u64 = 8;

/// For a run that ended well and took `peak_kb`: runs it again with a small stack, if that could
/// matter. Gives the lines of a note about the input that is called `label`, or nothing.
pub fn note(program: &Program, input: &Path, label: &str, peak_kb: u64) -> Result<String, String> {
	if peak_kb <= SMALL_STACK_MB << 10 {
		return Ok(String::new());
	}
	let mut program = program.clone();
	program.limits.stack_mb = SMALL_STACK_MB;
	// Started from the tools, it would be charged with their memory.
	program.limits.memory_mb = None;
	let outcome = program.run(&[], Feed::File(input), &program.settings.scratch("again"), None)?;
	Ok(match outcome.fault {
		Some(Fault { verdict: Verdict::RE, .. }) => format!(
			"note {} crashes with the {} MB of stack that some judges give\n     \
			 The header of src/bin/template.rs shows how to ask for more.\n",
			label, SMALL_STACK_MB
		),
		_ => String::new(),
	})
}
