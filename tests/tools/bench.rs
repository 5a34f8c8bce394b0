//! `--bench`: each submission beside plain Rust and the floor, in interleaved rounds.

use crate::problems::{self, Large, Shape, Target};
use crate::random::Random;
use crate::timing::{self, median, median_ratio, Feed, Meter};
use crate::{process, progress, Failure};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, io};

const SEED: u64 = 1;
const TIME_PER_PROBLEM: Duration = Duration::from_secs(7);
const FEWEST_ROUNDS: usize = 5;
const MOST_ROUNDS: usize = 300;
/// Only the first, untimed run has a limit: watching a process would blur its time.
const FIRST_RUN_LIMIT: Duration = Duration::from_secs(30);

const OURS: usize = 0;
const PLAIN: usize = 1;
const FLOOR: usize = 2;

const PIPE: &str = ", pipe";
const CRLF: &str = ", CRLF";
const UNSCALED: &str = ", scale 1";

pub struct Bench<'a> {
	pub scale: u64,
	pub scratch: &'a Path,
	pub floor: &'a Path,
	pub meter: Meter<'a>,
}

struct Row {
	label: String,
	file: PathBuf,
	piped: Option<Vec<u8>>,
	bytes: usize,
	answer: Vec<u8>,
	peak_mb: Option<f64>,
	/// Milliseconds in each round, for OURS, PLAIN and FLOOR.
	times: [Vec<f64>; 3],
}

impl Row {
	fn feed(&self) -> Feed<'_> {
		self.piped.as_deref().map_or(Feed::File(&self.file), Feed::Pipe)
	}

	fn speed_up(&self) -> f64 {
		median_ratio(&self.times[PLAIN], &self.times[OURS])
	}

	fn floor_multiple(&self) -> f64 {
		median_ratio(&self.times[OURS], &self.times[FLOOR])
	}

	fn print(&self, name: &str) {
		let (megabytes, milliseconds) =
			(self.bytes as f64 / f64::from(1 << 20), median(self.times[OURS].clone()));
		let decimals: usize = if megabytes < 1.0 { 3 } else { 1 };
		let peak = self.peak_mb.map_or("-".to_string(), |peak| format!("{peak:.1}"));
		println!(
			"{name:<10} {:<20} {megabytes:>8.decimals$} {milliseconds:>9.2} {:>6.0} {peak:>7} {:>7.2}x {:>7.2}x",
			self.label,
			megabytes / milliseconds * 1e3,
			self.speed_up(),
			self.floor_multiple(),
		);
	}
}

impl Bench<'_> {
	/// `entrants` alternates problem names and their binaries.
	pub fn run(&self, entrants: &[&str]) -> Result<(), Failure> {
		let mut runnable: Vec<(&str, &Path, &Large)> = Vec::new();
		for entrant in entrants.chunks(2) {
			let (name, large) = (entrant[0], problems::large(entrant[0])?);
			if self.scale > 1 && large.max_scale == 1 && entrants.len() > 2 {
				println!("Skipped: {name} has no larger inputs.");
				continue;
			}
			large.check_scale(name, self.scale)?;
			runnable.push((name, Path::new(entrant[1]), large));
		}
		let portable = env::var_os("PORTABLE_IO").is_some();
		if portable {
			println!("PORTABLE_IO is set: the I/O block is built without its AVX2 path.");
		}
		println!(
			"problem    input                input MB median ms   MB/s peak MB vs plain of floor"
		);
		let mut notes: Vec<String> = Vec::new();
		for (name, binary, large) in runnable {
			let mut rows = self.write_inputs(name, large)?;
			self.measure(name, binary, &mut rows)?;
			progress::clear();
			for row in &rows {
				row.print(name);
				fs::remove_file(&row.file)?;
			}
			let targets = large.targets.iter().filter(|_| !portable);
			notes.extend(targets.filter_map(|target| self.assess(name, target, &rows)));
		}
		if !notes.is_empty() {
			println!("\nTargets on max_random:\n{}", notes.join("\n"));
		}
		Ok(())
	}

	fn write_inputs(&self, name: &str, large: &Large) -> io::Result<Vec<Row>> {
		let (first, others) = (large.shapes[0], &large.shapes[1..]);
		let mut plan: Vec<((&str, Shape), &str)> = vec![(first, ""), (first, PIPE), (first, CRLF)];
		plan.extend((self.scale > 1).then_some((first, UNSCALED)));
		plan.extend(others.iter().map(|&shape| (shape, "")));
		let rows = plan.into_iter().enumerate().map(|(index, ((shape, write), variant))| {
			let label = format!("{shape}{variant}");
			progress::show(&format!("{name}: generating {label}"));
			let mut text: Vec<u8> = Vec::new();
			write(
				&mut Random::new(SEED),
				if variant == UNSCALED { 1 } else { self.scale },
				&mut text,
			)?;
			if variant == CRLF {
				text = String::from_utf8_lossy(&text).replace('\n', "\r\n").into_bytes();
			}
			let file = self.scratch.join(format!("input{index}"));
			fs::write(&file, &text)?;
			let (bytes, piped) = (text.len(), (variant == PIPE).then_some(text));
			Ok(Row {
				label,
				file,
				piped,
				bytes,
				answer: Vec::new(),
				peak_mb: None,
				times: Default::default(),
			})
		});
		rows.collect()
	}

	fn measure(&self, name: &str, binary: &Path, rows: &mut [Row]) -> Result<(), Failure> {
		let tools = env::current_exe()?;
		let titles = [name, "plain Rust", "the floor"];
		let command = |who: usize| {
			let mut command = Command::new([binary, &tools, self.floor][who]);
			command.args(if who == PLAIN { vec!["plain", name] } else { vec![] });
			command
		};
		for row in rows.iter_mut() {
			progress::show(&format!("{name}: checking {}", row.label));
			for who in [OURS, PLAIN] {
				let outcome = process::run(command(who), &row.file, self.scratch, FIRST_RUN_LIMIT)?;
				if let Some((verdict, reason)) = outcome.fault {
					return Err(
						format!("{}: {verdict} on {}: {reason}", titles[who], row.label).into()
					);
				}
				row.answer = outcome.output;
			}
			row.peak_mb = self.meter.peak_mb(binary, row.feed(), self.scratch)?;
		}

		let started = Instant::now();
		for round in 0..MOST_ROUNDS {
			if round >= FEWEST_ROUNDS && started.elapsed() > TIME_PER_PROBLEM {
				break;
			}
			progress::show(&format!("{name}: round {}", round + 1));
			for row in rows.iter_mut() {
				// Taking turns to go first shares out the cost of a cold cache.
				for who in [OURS, PLAIN, FLOOR].map(|who| (who + round) % 3) {
					let run = timing::time(&mut command(who), row.feed(), self.scratch)?;
					if !run.success {
						return Err(format!("{}: RE on {}", titles[who], row.label).into());
					} else if who != FLOOR && !process::same_answer(&run.output, &row.answer) {
						return Err(difference(titles[who], row, &run.output).into());
					}
					row.times[who].push(run.milliseconds);
				}
			}
		}
		Ok(())
	}

	/// A line on one target, if this run can tell. A miss fails nothing: machines differ.
	fn assess(&self, name: &str, target: &Target, rows: &[Row]) -> Option<String> {
		let base = &rows[0];
		let cost_of = |variant: &str| {
			let row = rows.iter().find(|row| row.label.ends_with(variant))?;
			Some(median_ratio(&row.times[OURS], &base.times[OURS]))
		};
		let (what, figure, bound) = match (target, self.scale) {
			(Target::SpeedUp(least), 1) => ("speed-up over plain Rust", base.speed_up(), least),
			(Target::FloorMultiple(most), 1) => {
				("multiple of the floor", base.floor_multiple(), most)
			}
			(Target::PeakMb(most), 1) => ("peak MB", base.peak_mb?, most),
			(Target::CrlfCost(most), 1) => ("CRLF against LF", cost_of(CRLF)?, most),
			(Target::TenfoldCost(most), 10) => {
				("scale 10 against scale 1", 1.0 / cost_of(UNSCALED)?, most)
			}
			_ => return None,
		};
		let (side, met) = match target {
			Target::SpeedUp(_) => ("at least", figure >= *bound),
			_ => ("at most", figure <= *bound),
		};
		let verdict = if met { "met" } else { "missed" };
		Some(format!("{name:<10} {what:<25} {figure:>5.2}  {verdict}: {side} {bound}"))
	}
}

fn difference(title: &str, row: &Row, output: &[u8]) -> String {
	let start =
		|text: &[u8]| String::from_utf8_lossy(&text[..text.len().min(60)]).trim_end().to_string();
	let (found, expected) = (start(output), start(&row.answer));
	format!(
		"{title}: WA on {}: its answer {found:?} differs from plain Rust's {expected:?}",
		row.label
	)
}
