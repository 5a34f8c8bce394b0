//! What `--bench` prints.

use crate::problems::Target;

pub const OURS: usize = 0;
pub const FLOOR: usize = 1;
pub const RIVAL: usize = 2;

const LONGEST_BAR: f64 = 12.0;

#[derive(Default)]
pub struct Figures {
	pub label: String,
	pub bytes: u64,
	pub peak_mb: Option<f64>,
	/// Milliseconds in each round, for OURS, FLOOR and RIVAL.
	pub times: [Vec<f64>; 3],
}

impl Figures {
	fn milliseconds(&self) -> f64 {
		median(self.times[OURS].clone())
	}

	fn speed_up(&self) -> Option<f64> {
		let raced = !self.times[RIVAL].is_empty();
		raced.then(|| median_ratio(&self.times[RIVAL], &self.times[OURS]))
	}

	fn floor_multiple(&self) -> f64 {
		median_ratio(&self.times[OURS], &self.times[FLOOR])
	}
}

pub fn table(name: &str, rival: Option<&str>, rows: &[Figures]) -> String {
	let slowest = rows.iter().map(Figures::milliseconds).fold(0.0, f64::max);
	let width = rows.iter().map(|row| row.label.chars().count()).fold(name.len(), usize::max);
	let versus = rival.map_or(String::new(), |rival| format!("  vs {rival}"));
	let mut text = format!("{name:<width$}  input MB  peak MB  of floor{versus}  median ms\n");
	for row in rows {
		let (megabytes, milliseconds) = (row.bytes as f64 / f64::from(1 << 20), row.milliseconds());
		let decimals: usize = if megabytes < 1.0 { 3 } else { 1 };
		let peak = row.peak_mb.map_or("-".to_string(), |peak| format!("{peak:.1}"));
		let speed_up = row.speed_up().map_or(String::new(), |ratio| format!("{ratio:.2}x"));
		let (floor, room) = (row.floor_multiple(), versus.chars().count());
		let bar = "#".repeat((milliseconds / slowest * LONGEST_BAR).ceil() as usize);
		text += &format!(
			"{:<width$}{megabytes:>10.decimals$}{peak:>9}{floor:>9.2}x{speed_up:>room$}{milliseconds:>11.2} {bar}\n",
			row.label
		);
	}
	text
}

/// What the columns mean.
pub fn legend(has_rival: bool) -> String {
	let versus = if has_rival { " vs: its time over ours, so above 1 we are faster." } else { "" };
	format!("of floor: our time over that of only reading the input.{versus}\n")
}

pub const TARGET_LEGEND: &str =
	"A target is a goal that the problem's module sets. A miss fails nothing: machines differ.\n";

/// A line on one target, if the row can tell.
pub fn assess(target: &Target, row: &Figures) -> Option<String> {
	let (what, figure, side, bound) = match *target {
		Target::SpeedUp(least) => ("speed-up over plain Rust", row.speed_up()?, "at least", least),
		Target::PeakMb(most) => ("peak MB", row.peak_mb?, "at most", most),
	};
	let met = if let Target::SpeedUp(_) = target { figure >= bound } else { figure <= bound };
	let verdict = if met { "met" } else { "missed" };
	Some(format!("Target {verdict} on {}: {what} is {figure:.2}, {side} {bound}\n", row.label))
}

fn median(mut values: Vec<f64>) -> f64 {
	values.sort_by(f64::total_cmp);
	(values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}

/// Dividing within each round cancels what the machine's load did to that round.
fn median_ratio(numerators: &[f64], denominators: &[f64]) -> f64 {
	median(numerators.iter().zip(denominators).map(|(above, below)| above / below).collect())
}

#[cfg(test)]
mod tests {
	use super::*;

	/// The floor takes 2 ms, and the rival 6.
	fn row(label: &str, ours: f64) -> Figures {
		let times = [vec![ours], vec![2.0], vec![6.0]];
		Figures { label: label.to_string(), bytes: 3 << 20, peak_mb: Some(5.0), times }
	}

	#[test]
	fn ratios_are_taken_within_rounds() {
		assert_eq!(median(vec![9.0, 1.0, 2.0, 4.0]), 3.0);
		assert_eq!(median_ratio(&[2.0, 30.0, 8.0], &[1.0, 3.0, 4.0]), 2.0);
	}

	#[test]
	fn a_row_has_its_ratios_and_a_bar_in_proportion_to_the_slowest() {
		assert_eq!(
			table("mine", Some("theirs"), &[row("a", 3.0), row("b", 12.0)]),
			"mine  input MB  peak MB  of floor  vs theirs  median ms\n\
			 a          3.0      5.0     1.50x      2.00x       3.00 ###\n\
			 b          3.0      5.0     6.00x      0.50x      12.00 ############\n"
		);
	}

	#[test]
	fn a_target_is_met_on_its_own_side_of_the_bound() {
		for (target, start) in [
			(Target::SpeedUp(1.9), "Target met"),
			(Target::SpeedUp(2.1), "Target missed"),
			(Target::PeakMb(5.1), "Target met"),
			(Target::PeakMb(4.9), "Target missed"),
		] {
			let line = assess(&target, &row("a", 3.0)).unwrap();
			assert!(line.starts_with(start), "{line}");
		}
	}
}
