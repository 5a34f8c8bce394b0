//! `--stress`: looks for a failing input, makes it small and saves it.

use crate::choices::{Choice, Choices};
use crate::problems::{self, Large};
use crate::program::Program;
use crate::random::{self, Random};
use crate::settings::Settings;
use crate::shrink::{self, Generator};
use crate::trial::{Counterexample, Oracle, Trial};
use crate::{cases, progress, Failure};
use std::time::{Duration, Instant};

/// Shrinking a hang would take minutes if every attempt waited for the whole time limit.
const HANG_GUESS: Duration = Duration::from_millis(100);
const SHRINK_BUDGET: Duration = Duration::from_secs(60);
/// Small inputs whose outputs are compared together.
const BATCH: u64 = 32;
const INPUTS_PER_SHAPE: u64 = 2;

struct Search<'a> {
	name: &'a str,
	trial: Trial<'a>,
	first_seed: u64,
	count: u64,
	limit: Duration,
}

pub fn run(name: &str, settings: Settings) -> Result<(), Failure> {
	let generator = Program::helper("generator", settings);
	let oracle = match Program::helper("reference", settings) {
		Some(reference) => Oracle::Program(reference),
		// On inputs that are not its own, it may hang or panic.
		None if generator.is_some() => {
			Oracle::Program(Program::own("the brute force", &["brute", name], settings)?)
		}
		None => Oracle::Function(problems::find(name)?.brute_force),
	};
	let rival: String = match &oracle {
		Oracle::Program(reference) => reference.title.clone(),
		Oracle::Function(_) => "the brute force".to_string(),
	};
	let solution = &Program::new(name, &[settings.text("solution")], settings);
	let search = Search {
		name,
		trial: Trial { settings, solution, oracle },
		first_seed: settings.seed()?.unwrap_or_else(random::fresh_seed),
		count: settings.number("count")?,
		limit: settings.duration("time-limit-ms")?,
	};
	let mut large_inputs = String::new();
	if let Some(generator) = generator {
		search.through_seeds(&generator)?;
	} else {
		search.through_choices(problems::find(name)?.small_input)?;
		if let Ok(large) = problems::large(name) {
			let checked = search.through_shapes(large)?;
			large_inputs = format!(", and {checked} large ones with plain Rust");
		}
	}
	progress::clear();
	let Search { count, first_seed, .. } = search;
	println!("{name}: {count} inputs agree with {rival}{large_inputs} (--seed {first_seed})");
	Ok(())
}

impl Search<'_> {
	fn show_progress(&self, number: u64) {
		progress::show(&format!("{}: input {number} of {}", self.name, self.count));
	}

	fn through_choices(&self, generate: Generator) -> Result<(), Failure> {
		let mut seed = self.first_seed;
		let (mut origins, mut attempts) = (Vec::new(), Vec::new());
		for number in 1..=self.count {
			self.show_progress(number);
			let mut choices = Choices::fresh(seed);
			let attempt = self.trial.attempt(generate(&mut choices).as_bytes(), self.limit)?;
			let due = !attempt.ended_well() || number % BATCH == 0 || number == self.count;
			origins.push((number, seed, choices.record));
			attempts.push(attempt);
			// Each input has a seed of its own, which replays it alone.
			seed = Random::new(!seed).bits();
			if !due {
				continue;
			}
			let all_pass = self.trial.all_pass(&attempts);
			for ((number, seed, record), attempt) in origins.drain(..).zip(attempts.drain(..)) {
				if let Some(found) = if all_pass { None } else { self.trial.judge(attempt)? } {
					let (smallest, note) = self.minimise(found, generate, &record)?;
					return self.report(smallest, number, note, seed);
				}
			}
		}
		Ok(())
	}

	/// The smallest input with the same verdict, and how to describe it.
	fn minimise(
		&self,
		found: Counterexample,
		generate: Generator,
		record: &[Choice],
	) -> Result<(Counterexample, &'static str), Failure> {
		let started = Instant::now();
		let guess = if found.verdict == "TLE" { self.limit.min(HANG_GUESS) } else { self.limit };
		for limit in [guess, self.limit] {
			let (mut in_time, mut broken) = (true, None);
			let smallest = shrink::shrink(generate, record, &mut |input| {
				progress::show(&format!("{}: shrinking, {} bytes", self.name, input.len()));
				in_time = started.elapsed() < SHRINK_BUDGET;
				if !in_time || broken.is_some() {
					return false;
				}
				let smaller = self.trial.check(input.as_bytes(), limit);
				let smaller = smaller.unwrap_or_else(|failure| broken.replace(failure).and(None));
				smaller.is_some_and(|smaller| smaller.verdict == found.verdict)
			});
			broken.map_or(Ok(()), Err)?;
			if let Some(confirmed) = self.trial.check(smallest.as_bytes(), self.limit)? {
				let note = if in_time { "shrunk to" } else { "shrunk as far as a minute allowed" };
				return Ok((confirmed, note));
			}
		}
		Ok((found, "not shrunk, since it does not fail every time"))
	}

	/// An outside generator's choices cannot be edited, but a later seed may fail with less.
	fn through_seeds(&self, generator: &Program) -> Result<(), Failure> {
		let helper_limit = self.trial.settings.duration("helper-limit-ms")?;
		let mut shortest: Option<(Counterexample, u64, u64)> = None;
		let mut first_failure: Option<Instant> = None;
		for number in 1..=self.count {
			if first_failure.is_some_and(|since| since.elapsed() > SHRINK_BUDGET) {
				break;
			}
			self.show_progress(number);
			let seed = self.first_seed.wrapping_add(number - 1);
			let input = generator.generate(seed, helper_limit)?;
			if shortest.as_ref().is_some_and(|(best, ..)| best.case.input.len() <= input.len()) {
				continue;
			}
			if let Some(found) = self.trial.check(&input, self.limit)? {
				first_failure.get_or_insert_with(Instant::now);
				shortest = Some((found, number, seed));
			}
		}
		shortest.map_or(Ok(()), |(found, number, seed)| {
			self.report(found, number, "the shortest that fails", seed)
		})
	}

	/// Returns how many inputs it checked. A find is too large to keep, and `--gen` remakes it.
	fn through_shapes(&self, large: &Large) -> Result<usize, Failure> {
		let (name, mut checked) = (self.name, 0);
		let trial = Trial { oracle: Oracle::Function(large.plain), ..self.trial };
		for step in 0..INPUTS_PER_SHAPE.min(self.count) {
			let seed = self.first_seed.wrapping_add(step);
			for (shape, write) in large.shapes {
				progress::show(&format!("{name}: large input {shape}"));
				let mut input: Vec<u8> = Vec::new();
				write(&mut Random::new(seed), 1, &mut input)?;
				if let Some(found) = trial.check(&input, self.limit)? {
					progress::clear();
					println!("{name}: {} on a large input, against plain Rust", found.verdict);
					found.print_reason();
					println!("Make the input: ./run_tests.sh --gen {name} {shape} --seed {seed}");
					return Err(Failure::Reported);
				}
				checked += 1;
			}
		}
		Ok(checked)
	}

	fn report(
		&self,
		found: Counterexample,
		number: u64,
		note: &str,
		seed: u64,
	) -> Result<(), Failure> {
		let (name, settings) = (self.name, self.trial.settings);
		progress::clear();
		println!("{name}: {} on input {number} of {}, {note}:", found.verdict, self.count);
		found.print_case();
		found.print_reason();
		for saved in cases::save(name, "stress", &[found.case])? {
			let verb = if saved.new { "Saved" } else { "Already saved" };
			println!("{verb} as tests/cases/{}.in and .out", saved.name);
			let options = settings.text("replay-case");
			println!("Replay the case:   ./run_tests.sh {}{options}", saved.name);
		}
		let options = settings.text("replay-search");
		println!(
			"Replay the search: ./run_tests.sh --stress {name} --seed {seed} --count 1{options}"
		);
		Err(Failure::Reported)
	}
}
