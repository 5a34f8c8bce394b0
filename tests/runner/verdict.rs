//! What can be wrong with a run or with its output.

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
