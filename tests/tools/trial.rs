//! One input of `--stress`: the solution against the right answer.

use crate::launch::{self, Run};
use crate::problems::{self, Solver};
use crate::runner::cases::Case;
use crate::runner::compare::{Answer, Comparison};
use crate::runner::limits::Limits;
use crate::runner::program::{store, Feed, Program};
use crate::runner::report::{self, Texts};
use crate::runner::settings::Settings;
use crate::runner::stack;
use crate::runner::text::has_text;
use crate::runner::verdict::{Fault, Verdict};
use crate::Failure;

/// Where right answers come from.
pub enum Oracle<'a> {
	Function(Solver),
	Program(Program<'a>),
	/// A checker decides alone, if there is one.
	Absent,
}

pub struct Trial<'a> {
	pub solution: Program<'a>,
	pub oracle: Oracle<'a>,
	comparison: Comparison<'a>,
	oracle_has_printed: bool,
	/// The highest `stack::risk` so far, and the input that had it.
	riskiest: (u64, Vec<u8>),
}

pub struct Counterexample {
	pub case: Case,
	pub run: Run,
	pub fault: Fault,
}

impl Counterexample {
	pub fn show(&self, settings: Settings) {
		let Counterexample { case, run, fault } = self;
		let (input, answer) = (&case.input, case.answer.as_deref());
		let texts = Texts { input, answer, output: &run.output, stderr: &run.stderr };
		print!("{}", report::failure(settings, fault, &texts, report::USUAL));
	}
}

const BRUTE_FORCE: &str = "the brute force";

impl<'a> Oracle<'a> {
	fn new(settings: Settings<'a>) -> Result<Oracle<'a>, Failure> {
		let module = settings.text("module");
		if let Some(reference) = Program::helper("reference", settings)? {
			return Ok(Oracle::Program(reference));
		}
		let Ok(problem) = problems::find(module) else { return Ok(Oracle::Absent) };
		if !settings.has("generator") {
			return Ok(Oracle::Function(problem.brute_force));
		}
		// On inputs that are not its own, it may hang or panic.
		let brute_force = launch::own_program(BRUTE_FORCE, &["brute", module], settings)?;
		Ok(Oracle::Program(Program { limits: Limits::of_helper(settings)?, ..brute_force }))
	}

	pub fn title(&self) -> &str {
		match self {
			Oracle::Function(_) => BRUTE_FORCE,
			Oracle::Program(reference) => &reference.title,
			Oracle::Absent => "the checker",
		}
	}

	fn answer(&self, input: &[u8], feed: Feed) -> Result<Vec<u8>, Failure> {
		match self {
			Oracle::Function(solve) => {
				let mut answer = solve(&String::from_utf8_lossy(input));
				if !answer.ends_with('\n') {
					answer.push('\n');
				}
				Ok(answer.into())
			}
			Oracle::Program(reference) => launch::helper_output(reference, &[], feed, "an input"),
			Oracle::Absent => Ok(Vec::new()),
		}
	}
}

impl<'a> Trial<'a> {
	pub fn new(name: &str, settings: Settings<'a>) -> Result<Trial<'a>, Failure> {
		Ok(Trial {
			solution: launch::solution(name, settings)?,
			oracle: Oracle::new(settings)?,
			comparison: Comparison::new(settings)?,
			oracle_has_printed: false,
			riskiest: (0, Vec::new()),
		})
	}

	/// If not, it looks only for runs that do not end well.
	pub fn checks_answers(&self) -> bool {
		self.has_answers() || self.has_checker()
	}

	fn has_answers(&self) -> bool {
		!matches!(self.oracle, Oracle::Absent)
	}

	fn has_checker(&self) -> bool {
		matches!(self.comparison, Comparison::Checker(_))
	}

	pub fn note_on_the_stack(&self) -> Result<String, String> {
		let (1.., input) = &self.riskiest else { return Ok(String::new()) };
		let path = store(self.solution.settings.scratch("input"), input)?;
		stack::note(&self.solution, &path, &self.solution.title)
	}

	pub fn check(&mut self, input: &[u8]) -> Result<Option<Counterexample>, Failure> {
		let path = store(self.solution.settings.scratch("input"), input)?;
		let answer = self.oracle.answer(input, Feed::File(&path))?;
		let (run, mut fault) = launch::measure(&self.solution, &path, false)?;
		self.oracle_has_printed |= has_text(&answer);
		let by_text = self.has_answers() && !self.has_checker();
		if by_text && !self.oracle_has_printed && has_text(&run.output) {
			return Err(format!(
				"{} has printed nothing so far, but the solution has, so it is the likely cause.\n\
				 It must read stdin and write stdout. Nothing is saved.",
				self.oracle.title()
			)
			.into());
		}
		if run.stack_risk > self.riskiest.0 {
			self.riskiest = (run.stack_risk, input.to_vec());
		}
		if fault.is_none() && self.checks_answers() {
			let title = &format!("the output of {}", self.oracle.title());
			let answer = self.has_answers().then_some(Answer { text: &answer, title });
			let reason = self.comparison.difference(input, &run.output, answer);
			fault = reason.map_err(Failure::unjudged)?.map(|reason| Verdict::WA.because(reason));
		}
		let Some(fault) = fault else { return Ok(None) };
		let case = Case { input: input.to_vec(), answer: self.checks_answers().then_some(answer) };
		Ok(Some(Counterexample { case, run, fault }))
	}
}
