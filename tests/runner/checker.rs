//! Asks the user's checker, and guards against one that follows another convention.
//!
//! 1. Status 1 or 2 is WA. Any other status but 0 is FAIL, and so is 0 with a line that holds only
//!    a number below 1, which is how CMS gives a score.
//! 2. If the output has the answer's tokens, status 0 is AC, and a rejection is FAIL.
//! 3. Otherwise the checker *accepts* only if it exits with 0, and its first word is the one that
//!    it prints when it gets the answer as the output. If it fails there, any word will do.
//! 4. Before a problem's first such AC, the output's last token is replaced by WRONG_TOKEN, and
//!    the checker must not accept that. If it does, it may only leave that token free. So it must
//!    not accept an empty output, and must accept the real one against an answer so changed.

use super::program::{describe, last_words, load, store, Feed, Program};
use super::text::{is_space, tokens, without_bom};
use super::verdict::Verdict;
use std::ffi::OsString;
use std::fs;

const CONVENTION: &str = "A checker gets the input, the output and the answer, in that order.\n\
	It must exit with 0 to accept, and with 1 or 2 to reject (see docs/harness.md).";
const NO_ANSWER: &str =
	"note: without --reference the checker gets an empty answer, which may be the cause";
const WRONG_TOKEN: &str = "-987654321";

pub struct Checker<'a> {
	pub program: Program<'a>,
	pub trust: Trust,
}

/// What one problem's cases have shown so far.
#[derive(PartialEq)]
pub enum Trust {
	Untried,
	Trusted,
	/// Trusted, and known to accept with this first word.
	AcceptsWith(String),
}

impl Trust {
	/// The shell carries it from one case to the next.
	pub fn to_setting(&self) -> String {
		match self {
			Trust::Untried => String::new(),
			Trust::Trusted => "trusted".to_string(),
			Trust::AcceptsWith(word) => format!("accepts-with:{}", word),
		}
	}

	pub fn from_setting(text: &str) -> Trust {
		match text.strip_prefix("accepts-with:") {
			Some(word) => Trust::AcceptsWith(word.to_string()),
			None if text.is_empty() => Trust::Untried,
			None => Trust::Trusted,
		}
	}
}

/// What one run of the checker gave.
struct Reply {
	ruling: Ruling,
	first_word: String,
	last_words: String,
}

enum Ruling {
	/// Status 0.
	Accepted,
	/// Status 0, with a line that is only a number below 1.
	Scored(f64),
	/// Status 1 or 2.
	Rejected,
	Failed(String),
}

/// The three files of one question.
#[derive(Clone, Copy)]
struct Question<'a> {
	input: &'a [u8],
	output: &'a [u8],
	answer: &'a [u8],
}

impl Checker<'_> {
	/// Why the output is wrong, or None if it is right. An error blames the checker.
	pub fn judge(
		&mut self,
		input: &[u8],
		output: &[u8],
		answer: Option<&[u8]>,
	) -> Result<Option<String>, String> {
		let question = Question { input, output, answer: without_bom(answer.unwrap_or_default()) };
		let with_note = |reason: String| match answer {
			Some(_) => reason,
			None => format!("{}\n{}", reason, NO_ANSWER),
		};
		Ok(self.decide(question, answer.is_some()).map_err(with_note)?.map(with_note))
	}

	fn decide(&mut self, question: Question, has_answer: bool) -> Result<Option<String>, String> {
		let is_the_answer = has_answer && tokens(question.output).eq(tokens(question.answer));
		let reply = self.ask(question)?;
		let blame = |deed: &str| Err(self.blame(deed, &reply));
		match reply.ruling {
			Ruling::Failed(ref how) => blame(&format!("gave no verdict: {}", how)),
			Ruling::Scored(score) => {
				blame(&format!("printed the score {}, and exited with 0", score))
			}
			Ruling::Accepted if is_the_answer => Ok(None),
			Ruling::Rejected if is_the_answer => {
				blame("rejects an output that has the expected answer's tokens")
			}
			Ruling::Accepted => self.doubt(question, &reply).map(|()| None),
			Ruling::Rejected => self.wrong_answer(question, &reply, has_answer).map(Some),
		}
	}

	/// Rule 1.
	fn wrong_answer(
		&self,
		question: Question,
		reply: &Reply,
		has_answer: bool,
	) -> Result<String, String> {
		let mut reason = match reply.last_words.as_str() {
			"" => format!("{} rejects the output", self.program.title),
			words => words.to_string(),
		};
		if has_answer && self.word_for_the_answer(question)?.is_none() {
			reason += &format!(
				"\nnote: {} rejects the expected answer too.\n\
				 Either it is broken, or the answer is no valid output, as when it holds only the optimum.",
				self.program.title
			);
		}
		Ok(reason)
	}

	/// Rules 3 and 4: FAIL, unless status 0 means acceptance, from a checker that can also reject.
	fn doubt(&mut self, question: Question, reply: &Reply) -> Result<(), String> {
		if self.trust == Trust::AcceptsWith(reply.first_word.clone()) {
			return Ok(());
		}
		let word = self.word_for_the_answer(question)?;
		if !reply.accepts(word.as_deref()) {
			let deed = format!(
				"exited with 0, but began with {:?}, and with {:?} for the expected answer.\n\
				 If it is correct and only its first word varies, add >/dev/null 2>&1 to it",
				reply.first_word,
				word.unwrap_or_default()
			);
			return Err(self.blame(&deed, reply));
		}
		if self.trust == Trust::Untried {
			if let Some(deed) = self.try_on_wrong_files(question, word.as_deref())? {
				return Err(self.blame(&deed, reply));
			}
		}
		self.trust = word.map_or(Trust::Trusted, Trust::AcceptsWith);
		Ok(())
	}

	/// Rule 4: what the checker did wrong, if anything.
	fn try_on_wrong_files(
		&self,
		question: Question,
		word: Option<&str>,
	) -> Result<Option<String>, String> {
		let accepts = |question: Question| self.ask(question).map(|reply| reply.accepts(word));
		if !accepts(Question { output: &with_wrong_token(question.output), ..question })? {
			return Ok(None);
		}
		// A few correct checkers leave the last token free.
		let also = if accepts(Question { output: b"", ..question })? {
			"and an empty output too"
		} else if !accepts(Question { answer: &with_wrong_token(question.answer), ..question })? {
			"but not an answer that ends in it, as if it had the two swapped"
		} else {
			return Ok(None);
		};
		Ok(Some(format!("accepts an output that ends in {}, {}", WRONG_TOKEN, also)))
	}

	/// Its first word when the answer is shown as the output. None if it does not exit with 0.
	fn word_for_the_answer(&self, question: Question) -> Result<Option<String>, String> {
		let reply = self.ask(Question { output: question.answer, ..question })?;
		Ok(match reply.ruling {
			Ruling::Accepted | Ruling::Scored(_) => Some(reply.first_word),
			Ruling::Rejected | Ruling::Failed(_) => None,
		})
	}

	fn blame(&self, deed: &str, reply: &Reply) -> String {
		let said = match reply.last_words.as_str() {
			"" => String::new(),
			words => format!("It said: {}\n", words),
		};
		format!("{} {}.\n{}{}", self.program.title, deed, said, CONVENTION)
	}

	/// Each question has fresh copies in a fresh folder, so nothing that the checker writes lasts.
	fn ask(&self, question: Question) -> Result<Reply, String> {
		let folder = self.program.settings.scratch("question");
		let _ = fs::remove_dir_all(&folder);
		fs::create_dir(&folder).map_err(|cause| format!("cannot copy a case: {}", cause))?;
		let copies: [OsString; 3] = [
			store(folder.join("input"), question.input)?.into(),
			store(folder.join("output"), question.output)?.into(),
			store(folder.join("answer"), question.answer)?.into(),
		];
		let said = self.program.settings.scratch("reply");
		let outcome = self.program.run(&copies, Feed::Nothing, &said, None)?;
		let said = load(&said)?;
		let ruling = match (outcome.fault, outcome.status.code()) {
			(None, _) => low_score(&said).map_or(Ruling::Accepted, Ruling::Scored),
			(Some(fault), _) if fault.verdict != Verdict::RE => Ruling::Failed(fault.reason),
			(_, Some(1 | 2)) => Ruling::Rejected,
			_ => Ruling::Failed(describe(outcome.status)),
		};
		let first_word = last_words(tokens(&said).next().unwrap_or_default());
		Ok(Reply { ruling, first_word, last_words: last_words(&said) })
	}
}

impl Reply {
	/// Without a word to match, any will do.
	fn accepts(&self, word: Option<&str>) -> bool {
		matches!(self.ruling, Ruling::Accepted)
			&& word.unwrap_or(&self.first_word) == self.first_word
	}
}

fn low_score(said: &[u8]) -> Option<f64> {
	let said = String::from_utf8_lossy(said);
	said.lines().filter_map(|line| line.trim().parse().ok()).find(|&score: &f64| score < 1.0)
}

/// With WRONG_TOKEN for its last token, or only that if it has none.
fn with_wrong_token(text: &[u8]) -> Vec<u8> {
	let end = match text.iter().rposition(|byte| !is_space(byte)) {
		Some(last) => last + 1,
		None => return format!("{}\n", WRONG_TOKEN).into_bytes(),
	};
	let start = text[..end].iter().rposition(is_space).map_or(0, |space| space + 1);
	[&text[..start], WRONG_TOKEN.as_bytes(), &text[end..]].concat()
}
