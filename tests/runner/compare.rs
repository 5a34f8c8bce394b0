//! Decides whether an output is right. Judging, stress and bench all ask here.

use super::checker::{Checker, Trust};
use super::difference;
use super::program::{load, Program};
use super::settings::Settings;
use super::text::without_bom;
use std::path::Path;

pub enum Comparison<'a> {
	Lines,
	/// With a tolerance.
	Tokens(f64),
	Checker(Box<Checker<'a>>),
}

#[derive(Clone, Copy)]
pub struct Answer<'a> {
	pub text: &'a [u8],
	/// What a message calls it.
	pub title: &'a str,
}

impl<'a> Comparison<'a> {
	pub fn new(settings: Settings<'a>) -> Result<Comparison<'a>, String> {
		Ok(match Program::helper("checker", settings)? {
			Some(program) => {
				let trust = Trust::from_setting(settings.text("checker-trust"));
				Comparison::Checker(Box::new(Checker { program, trust }))
			}
			None if settings.has("tolerance") => Comparison::Tokens(settings.number("tolerance")?),
			None => Comparison::Lines,
		})
	}

	/// If a case's answers differ, one of them is not what the user takes it for. With a checker,
	/// several may be right.
	pub fn check_agreement(
		&mut self,
		answer: Answer,
		others: &[impl AsRef<Path>],
	) -> Result<(), String> {
		if let Comparison::Checker(_) = self {
			return Ok(());
		}
		for other in others.iter().map(AsRef::as_ref) {
			if let Some(place) = self.difference(b"", without_bom(&load(other)?), Some(answer))? {
				return Err(format!(
					"{} differs from the answer, {}; delete the wrong one\n{}",
					other.display(),
					answer.title,
					place
				));
			}
		}
		Ok(())
	}

	/// Why the output is wrong, or None if it is accepted. An error means that nobody can tell.
	/// Only a checker can do without an answer.
	pub fn difference(
		&mut self,
		input: &[u8],
		output: &[u8],
		answer: Option<Answer>,
	) -> Result<Option<String>, String> {
		match (self, answer) {
			(Comparison::Checker(checker), _) => {
				checker.judge(input, output, answer.map(|answer| answer.text))
			}
			(_, None) => Err("there is no answer to compare with".to_string()),
			(_, Some(answer)) if output == answer.text => Ok(None),
			(_, Some(answer)) if answer.text.contains(&0) => {
				Err(format!("{} looks like UTF-16; save it as UTF-8", answer.title))
			}
			_ if output.contains(&0) => Ok(Some("the output holds a NUL byte".to_string())),
			(Comparison::Lines, Some(answer)) => Ok(difference::by_lines(output, answer.text)),
			(Comparison::Tokens(tolerance), Some(answer)) => {
				Ok(difference::by_tokens(output, answer.text, *tolerance))
			}
		}
	}
}
