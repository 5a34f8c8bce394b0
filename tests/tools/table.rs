//! What `--bench` prints.

use crate::problems::Target;
use crate::timing::{median, median_ratio};

pub const OURS: usize = 0;
pub const FLOOR: usize = 1;
pub const RIVAL: usize = 2;

pub const PIPE: &str = ", pipe";
pub const CRLF: &str = ", CRLF";
pub const UNSCALED: &str = ", scale 1";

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

/// A line on one target, if these rows can tell. A miss fails nothing: machines differ.
pub fn assess(target: &Target, scale: u64, rows: &[Figures]) -> Option<String> {
	let base = &rows[0];
	let cost_of = |variant: &str| {
		let row = rows.iter().find(|row| row.label.ends_with(variant))?;
		Some(median_ratio(&row.times[OURS], &base.times[OURS]))
	};
	let (what, figure, bound) = match (target, scale) {
		(Target::SpeedUp(least), 1) => ("speed-up over plain Rust", base.speed_up()?, least),
		(Target::FloorMultiple(most), 1) => ("multiple of the floor", base.floor_multiple(), most),
		(Target::PeakMb(most), 1) => ("peak MB", base.peak_mb?, most),
		(Target::CrlfCost(most), 1) => ("CRLF against LF", cost_of(CRLF)?, most),
		(Target::TenfoldCost(most), 10) => ("scale 10 against 1", 1.0 / cost_of(UNSCALED)?, most),
		_ => return None,
	};
	let (side, met) = match target {
		Target::SpeedUp(_) => ("at least", figure >= *bound),
		_ => ("at most", figure <= *bound),
	};
	let verdict = if met { "met" } else { "missed" };
	Some(format!("Target {verdict} on {}: {what} is {figure:.2}, {side} {bound}\n", base.label))
}

#[test]
fn bars_are_in_proportion_to_the_slowest() {
	let row = |label: &str, ours: f64| Figures {
		label: label.to_string(),
		times: [vec![ours], vec![1.0], vec![6.0]],
		..Figures::default()
	};
	let text = table("mine", Some("theirs"), &[row("a", 3.0), row("b", 12.0)]);
	let lines: Vec<&str> = text.lines().collect();
	assert!(lines[0].contains("vs theirs"), "{text}");
	assert!(lines[1].ends_with("2.00x       3.00 ###"), "{text}");
	assert!(lines[2].ends_with("0.50x      12.00 ############"), "{text}");
}
