//! Notices a run that lost much time to a system call for each line.

use std::fs;
use std::time::Duration;

/// A write takes a microsecond or more on a judge. Through a buffer, even the most output that a
/// run may give takes far fewer than these.
const MANY: u128 = 50_000;
/// Under a short time limit, a run is stopped before it has made MANY.
const MANY_IN_A_MILLISECOND: u128 = 100;

/// How many writes the run that has just ended made, if they were many, and otherwise 0.
/// It must be the only run of this process.
pub fn if_many(time_limit: Duration) -> u128 {
	let many = MANY.min(MANY_IN_A_MILLISECOND * time_limit.as_millis());
	count().filter(|&writes| writes >= many).unwrap_or(0)
}

/// Only Linux tells. It adds a child's count to ours when the child has been waited for.
fn count() -> Option<u128> {
	let counts = fs::read_to_string("/proc/self/io").ok()?;
	counts.lines().find_map(|line| line.strip_prefix("syscw: "))?.parse().ok()
}
