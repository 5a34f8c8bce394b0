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

/// The runner's reply: OK or a verdict, and then the details. A reason follows on further lines.
pub fn write_reply(fault: Option<Fault>, details: &str) -> String {
	match fault {
		Some(fault) => format!("{:?} {}\n{}\n", fault.verdict, details, fault.reason),
		None => format!("OK {}\n", details),
	}
}

/// The fault and the details. What is not a reply counts as FAIL.
pub fn read_reply(reply: &str) -> (Option<Fault>, &str) {
	let (first_line, reason) = reply.split_once('\n').unwrap_or((reply, ""));
	let (word, details) = first_line.split_once(' ').unwrap_or((first_line, ""));
	let verdict = [OLE, MLE, TLE, RE, WA].iter().find(|known| format!("{:?}", known) == word);
	let fault = verdict.unwrap_or(&FAIL).because(reason.trim_end().to_string());
	(Some(fault).filter(|_| word != "OK"), details)
}
