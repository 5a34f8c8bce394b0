//! The limits of a run, and the words for passing one.

use super::settings::Settings;
use super::verdict::{Fault, Verdict};
use std::time::Duration;

/// Bounded, so that endless recursion cannot take all of the machine's memory.
pub const LEAST_STACK_MB: u64 = 1024;
const OUTPUT_MB: u64 = 64;
/// A generated input may be larger than an answer.
const HELPER_OUTPUT_MB: u64 = 256;
const HELPER_TIME_LIMITS: u32 = 5;

#[derive(Clone, Copy)]
pub struct Limits {
	pub time: Duration,
	pub memory_mb: Option<u64>,
	pub stack_mb: u64,
	pub output_mb: u64,
}

/// What a run has taken, so far or in all.
pub struct Usage {
	pub time: Duration,
	pub peak_kb: Option<u64>,
	/// When it was last looked at.
	pub stack_kb: Option<u64>,
	pub output_bytes: u64,
}

impl Limits {
	pub fn of_solution(settings: Settings) -> Result<Limits, String> {
		let seconds: f64 = settings.number("time-limit")?;
		let memory_mb = settings.optional_number("memory-limit")?;
		let usual_stack_mb = LEAST_STACK_MB.max(2 * memory_mb.unwrap_or(0));
		Ok(Limits {
			time: Duration::from_millis((seconds * 1e3).round() as u64),
			memory_mb,
			stack_mb: settings.optional_number("stack-mb")?.unwrap_or(usual_stack_mb),
			output_mb: OUTPUT_MB,
		})
	}

	pub fn of_helper(settings: Settings) -> Result<Limits, String> {
		let solution = Limits::of_solution(settings)?;
		let least = Duration::from_secs(settings.number("least-helper-seconds")?);
		let time = least.max(HELPER_TIME_LIMITS * solution.time);
		Ok(Limits { time, memory_mb: None, output_mb: HELPER_OUTPUT_MB, ..solution })
	}

	/// The first limit that is passed, in order of precedence.
	pub fn passed_by(&self, usage: &Usage) -> Option<Fault> {
		if usage.output_bytes > self.output_mb << 20 {
			return Some(
				Verdict::OLE.because(format!("more than {} MB of output", self.output_mb)),
			);
		}
		if let (Some(peak_kb), Some(memory_mb)) = (usage.peak_kb, self.memory_mb) {
			if peak_kb > memory_mb << 10 {
				let mut reason = format!("more than {} MB of memory", memory_mb);
				if let Some(stack_mb @ 1..) = usage.stack_kb.map(|kb| kb >> 10) {
					reason += &format!(", of which {} MB is stack", stack_mb);
				}
				return Some(Verdict::MLE.because(reason));
			}
		}
		if usage.time > self.time {
			return Some(Verdict::TLE.because(format!("more than {} ms", self.time.as_millis())));
		}
		None
	}
}

#[test]
fn a_helper_gets_five_time_limits_or_ten_seconds_and_any_memory() {
	for (lines, seconds) in [("time-limit 0.5", 10), ("time-limit 3\nmemory-limit 9", 15)] {
		let lines = &format!("least-helper-seconds 10\n{}", lines);
		let limits = Limits::of_helper(Settings { work: "".as_ref(), lines }).unwrap();
		assert_eq!((limits.time, limits.memory_mb), (Duration::from_secs(seconds), None));
	}
}
