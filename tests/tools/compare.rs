//! Decides whether an output is right: by the checker, or else by the comparison of texts.

use crate::runner::checker::{Checker, Trust};
use crate::runner::program::Program;
use crate::runner::settings::Settings;
use crate::runner::verdict::Verdict;
use crate::{shell, Failure};

pub enum Comparison<'a> {
	Text(Settings<'a>),
	Checker(Checker<'a>),
}

impl<'a> Comparison<'a> {
	pub fn new(settings: Settings<'a>) -> Result<Comparison<'a>, Failure> {
		Ok(match Program::helper("checker", settings)? {
			Some(program) => Comparison::Checker(Checker { program, trust: Trust::Untried }),
			None => Comparison::Text(settings),
		})
	}

	/// Why the output is wrong, or None if it is accepted. Only a checker can do without an answer.
	pub fn difference(
		&mut self,
		input: &[u8],
		output: &[u8],
		answer: Option<&[u8]>,
	) -> Result<Option<String>, Failure> {
		match self {
			Comparison::Text(settings) => {
				shell::difference(*settings, output, answer.unwrap_or_default())
			}
			Comparison::Checker(checker) => match checker.judge(input, output, answer)? {
				None => Ok(None),
				Some(fault) if fault.verdict == Verdict::WA => Ok(Some(fault.reason)),
				Some(fault) => Err(format!("{:?}: {}", fault.verdict, fault.reason).into()),
			},
		}
	}

	/// Starting the shell costs more than running a solution, so many pairs of an output and its
	/// answer go through it as one. A mark that none holds keeps each pair's texts side by side.
	/// False means that each pair has to be compared alone.
	pub fn accepts_all<'b>(&self, pairs: impl Iterator<Item = [&'b [u8]; 2]>) -> bool {
		const MARK: u8 = 1;
		let Comparison::Text(settings) = self else { return false };
		let mut joined: [Vec<u8>; 2] = Default::default();
		for pair in pairs {
			for (all, text) in joined.iter_mut().zip(pair) {
				if text.contains(&MARK) {
					return false;
				}
				all.extend(text.strip_suffix(b"\n").unwrap_or(text));
				all.extend([b'\n', MARK, b'\n']);
			}
		}
		matches!(shell::difference(*settings, &joined[0], &joined[1]), Ok(None))
	}
}
