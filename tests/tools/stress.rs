//! `--stress`: the real binary against a brute force, on small random inputs.

use crate::cases::{self, Case};
use crate::choices::{Choice, Choices};
use crate::problems::Problem;
use crate::random::Random;
use crate::{process, progress, shrink, Failure};
use std::io::{self, Write};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

/// Shrinking a hang would take minutes if every attempt waited for the whole time limit.
const HANG_GUESS: Duration = Duration::from_millis(100);
const SHRINK_BUDGET: Duration = Duration::from_secs(60);

pub struct Search<'a> {
	pub name: &'a str,
	pub problem: &'a Problem,
	pub binary: &'a Path,
	pub scratch: &'a Path,
}

struct Counterexample {
	case: Case,
	verdict: &'static str,
	reason: String,
	output: Vec<u8>,
}

impl Search<'_> {
	pub fn run(&self, first_seed: u64, count: u64, limit: Duration) -> Result<(), Failure> {
		let (name, mut seed) = (self.name, first_seed);
		for number in 1..=count {
			if number % 16 == 1 {
				progress::show(&format!("{name}: input {number} of {count}"));
			}
			let mut choices = Choices::fresh(seed);
			let input = (self.problem.small_input)(&mut choices);
			if let Some(found) = self.check(&input, limit)? {
				let (smallest, note) = self.minimise(found, &choices.record, limit)?;
				progress::clear();
				println!("{name}: {} on input {number} of {count}, {note}", smallest.verdict);
				return self.report(smallest, seed, limit);
			}
			// Each input has a seed of its own, which replays it alone.
			seed = Random::new(!seed).bits();
		}
		progress::clear();
		println!("{name}: {count} inputs agree with the brute force (--seed {first_seed})");
		Ok(())
	}

	fn check(&self, input: &str, limit: Duration) -> io::Result<Option<Counterexample>> {
		let mut answer = (self.problem.brute_force)(input);
		if !answer.ends_with('\n') {
			answer.push('\n');
		}
		let path = self.scratch.join("input");
		process::create(&path)?.write_all(input.as_bytes())?;
		let outcome = process::run(Command::new(self.binary), &path, self.scratch, limit)?;
		let (verdict, reason) = match outcome.fault {
			Some(fault) => fault,
			None if process::same_answer(&outcome.output, answer.as_bytes()) => return Ok(None),
			None => ("WA", String::new()),
		};
		let case = Case { input: input.to_string(), answer };
		Ok(Some(Counterexample { case, verdict, reason, output: outcome.output }))
	}

	/// The smallest input with the same verdict, and how to describe it.
	fn minimise(
		&self,
		found: Counterexample,
		record: &[Choice],
		limit: Duration,
	) -> io::Result<(Counterexample, &'static str)> {
		let started = Instant::now();
		let guess = if found.verdict == "TLE" { limit.min(HANG_GUESS) } else { limit };
		for attempt_limit in [guess, limit] {
			let mut in_time = true;
			let smallest = shrink::shrink(self.problem.small_input, record, &mut |input| {
				progress::show(&format!("{}: shrinking, {} bytes", self.name, input.len()));
				in_time = started.elapsed() < SHRINK_BUDGET;
				in_time
					&& matches!(self.check(input, attempt_limit),
						Ok(Some(smaller)) if smaller.verdict == found.verdict)
			});
			if let Some(confirmed) = self.check(&smallest, limit)? {
				let note =
					if in_time { "shrunk to:" } else { "shrunk as far as a minute allowed:" };
				return Ok((confirmed, note));
			}
		}
		Ok((found, "not shrunk, since it does not fail every time:"))
	}

	fn report(&self, found: Counterexample, seed: u64, limit: Duration) -> Result<(), Failure> {
		print_section("input", &found.case.input);
		print_section("expected", &found.case.answer);
		print_section("found", &String::from_utf8_lossy(&found.output));
		if !found.reason.is_empty() {
			print_section(found.verdict, &found.reason);
		}
		let limit = match found.verdict {
			"TLE" => format!(" --time-limit {}", limit.as_secs_f64()),
			_ => String::new(),
		};
		for saved in cases::save(self.name, "stress", &[found.case])? {
			let verb = if saved.new { "Saved" } else { "Already saved" };
			println!("{verb} as tests/cases/{}.in and .out", saved.name);
			println!("Replay the case:   ./run_tests.sh {}{limit}", saved.name);
		}
		println!(
			"Replay the search: ./run_tests.sh --stress {} --seed {seed} --count 1{limit}",
			self.name
		);
		Err(Failure::Reported)
	}
}

fn print_section(title: &str, text: &str) {
	const MOST_LINES: usize = 20;
	const MOST_CHARACTERS: usize = 200;
	println!("{title}:{}", if text.is_empty() { " (nothing)" } else { "" });
	for line in text.lines().take(MOST_LINES) {
		let shown: String = line.chars().take(MOST_CHARACTERS).collect();
		println!("    {shown}{}", if shown == line { "" } else { "..." });
	}
	if text.lines().nth(MOST_LINES).is_some() {
		println!("    ...");
	}
}
