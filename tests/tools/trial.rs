//! One input of `--stress`: the solution against the right answer, and how a failure is shown.

use crate::cases::Case;
use crate::problems::Solver;
use crate::program::{store, Outcome, Program};
use crate::settings::Settings;
use crate::{compare, Failure};
use std::time::Duration;

/// Where right answers come from.
pub enum Oracle<'a> {
	Function(Solver),
	Program(Program<'a>),
}

pub struct Trial<'a> {
	pub settings: Settings<'a>,
	pub solution: &'a Program<'a>,
	pub oracle: Oracle<'a>,
}

pub struct Counterexample {
	pub case: Case,
	pub verdict: &'static str,
	reason: String,
	output: Vec<u8>,
	stderr_end: String,
}

/// A run whose output has not been compared yet.
pub struct Attempt {
	case: Case,
	outcome: Outcome,
}

impl Trial<'_> {
	pub fn check(&self, input: &[u8], limit: Duration) -> Result<Option<Counterexample>, Failure> {
		self.judge(self.attempt(input, limit)?)
	}

	pub fn attempt(&self, input: &[u8], limit: Duration) -> Result<Attempt, Failure> {
		let path = store(self.settings.scratch("input"), input)?;
		let mut answer: Vec<u8> = match &self.oracle {
			Oracle::Function(solve) => solve(&String::from_utf8_lossy(input)).into(),
			Oracle::Program(reference) => {
				let start = String::from_utf8_lossy(&input[..input.len().min(60)]);
				let occasion = format!("the input that starts {start:?}");
				let limit = self.settings.duration("helper-limit-ms")?;
				reference.output(&[], Some(&path), limit, &occasion)?
			}
		};
		if matches!(self.oracle, Oracle::Function(_)) && !answer.ends_with(b"\n") {
			answer.push(b'\n');
		}
		let outcome = self.solution.run(&[], Some(&path), limit)?;
		Ok(Attempt { case: Case { input: input.to_vec(), answer }, outcome })
	}

	/// Whether one comparison accepts them all. If not, each has to be judged.
	pub fn all_pass(&self, attempts: &[Attempt]) -> bool {
		let pairs = attempts.iter().map(|run| [&run.outcome.output[..], &run.case.answer[..]]);
		attempts.iter().all(|run| run.outcome.fault.is_none())
			&& compare::all_accepted(self.settings, pairs)
	}

	pub fn judge(&self, attempt: Attempt) -> Result<Option<Counterexample>, Failure> {
		let Attempt { case, outcome: Outcome { output, fault, stderr_end, .. } } = attempt;
		let (verdict, reason) = match fault {
			Some(fault) => fault,
			None => {
				// A later attempt may have replaced the file, which only a checker reads.
				let input = self.settings.scratch("input");
				if self.settings.has("checker") {
					store(input.clone(), &case.input)?;
				}
				match compare::difference(self.settings, &input, &output, &case.answer)? {
					Some(reason) => ("WA", reason),
					None => return Ok(None),
				}
			}
		};
		Ok(Some(Counterexample { case, verdict, reason, output, stderr_end }))
	}
}

impl Counterexample {
	pub fn print_case(&self) {
		print_section("input", &self.case.input);
		print_section("expected", &self.case.answer);
		print_section("found", &self.output);
	}

	pub fn print_reason(&self) {
		for (title, text) in [(self.verdict, &self.reason), ("stderr ends", &self.stderr_end)] {
			if !text.is_empty() {
				print_section(title, text.as_bytes());
			}
		}
	}
}

fn print_section(title: &str, bytes: &[u8]) {
	const MOST_LINES: usize = 20;
	const MOST_CHARACTERS: usize = 200;
	let text = String::from_utf8_lossy(bytes);
	println!("{title}:{}", if text.is_empty() { " (nothing)" } else { "" });
	for line in text.lines().take(MOST_LINES) {
		let shown: String = line.chars().take(MOST_CHARACTERS).collect();
		println!("    {shown}{}", if shown == line { "" } else { "..." });
	}
	if text.lines().nth(MOST_LINES).is_some() {
		println!("    ...");
	}
}
