//! What can be wrong with a run or with its output, and the words for it.

use Verdict::*;

#[allow(clippy::upper_case_acronyms)] // `Debug` spells them as judges do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
	OLE,
	MLE,
	TLE,
	RE,
	WA,
	/// The solution could not be judged.
	FAIL,
}

pub struct Fault {
	pub verdict: Verdict,
	pub reason: String,
}

impl Verdict {
	pub fn because(self, reason: String) -> Fault {
		Fault { verdict: self, reason }
	}
}

/// How a reply starts: OK, or a verdict.
pub fn first_word(fault: Option<&Fault>) -> String {
	fault.map_or("OK".to_string(), |fault| format!("{:?}", fault.verdict))
}

/// The runner's reply: its first word, and then the details. A reason follows on further lines.
pub fn write_reply(fault: Option<Fault>, details: &str) -> String {
	let reason = fault.as_ref().map_or(String::new(), |fault| format!("{}\n", fault.reason));
	format!("{} {}\n{}", first_word(fault.as_ref()), details, reason)
}

/// The fault and the details. What is not a reply counts as FAIL.
pub fn read_reply(reply: &str) -> (Option<Fault>, &str) {
	let (first_line, reason) = reply.split_once('\n').unwrap_or((reply, ""));
	let (word, details) = first_line.split_once(' ').unwrap_or((first_line, ""));
	let verdict = [OLE, MLE, TLE, RE, WA].iter().find(|known| format!("{:?}", known) == word);
	let fault = verdict.unwrap_or(&FAIL).because(reason.trim_end().to_string());
	(Some(fault).filter(|_| word != "OK"), details)
}
