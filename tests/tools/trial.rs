//! One input of `--stress`: the solution against the right answer, and how a failure is shown.

use crate::cases::Case;
use crate::problems::Solver;
use crate::program::{store, Program};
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

impl Trial<'_> {
	pub fn check(&self, input: &[u8], limit: Duration) -> Result<Option<Counterexample>, Failure> {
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
		let (verdict, reason) = match outcome.fault {
			Some(fault) => fault,
			None => match compare::difference(self.settings, &path, &outcome.output, &answer)? {
				Some(reason) => ("WA", reason),
				None => return Ok(None),
			},
		};
		let (output, stderr_end) = (outcome.output, outcome.stderr_end);
		let case = Case { input: input.to_vec(), answer };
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
