//! `--stress`: looks for a failing input, makes it small and saves it.

use crate::choices::{Choice, Choices};
use crate::problems::{self, Large};
use crate::program::Program;
use crate::random::{self, Random};
use crate::settings::Settings;
use crate::shrink::{self, Generator};
use crate::trial::{Counterexample, Oracle, Trial};
use crate::{cases, progress, Failure};
use std::collections::HashSet;
use std::hash::BuildHasher;
use std::time::{Duration, Instant};

/// Shrinking a hang would take minutes if every attempt waited for the whole time limit.
const HANG_GUESS: Duration = Duration::from_millis(100);
const SHRINK_BUDGET: Duration = Duration::from_secs(60);
const LATER_SEEDS_BUDGET: Duration = Duration::from_secs(5);
/// Small inputs' outputs are gathered for so long, and then compared together.
const BATCH_TIME: Duration = Duration::from_millis(100);
/// So many seeds do not all give one input by chance.
const ENOUGH_SEEDS: u64 = 20;
const INPUTS_PER_SHAPE: u64 = 2;

struct Search<'a> {
	name: &'a str,
	trial: Trial<'a>,
	first_seed: u64,
	count: u64,
	limit: Duration,
	/// A hash of each input so far.
	seen: HashSet<u64>,
}

/// A failing input, and where the search met it.
struct Find {
	found: Counterexample,
	number: u64,
	seed: u64,
}

pub fn run(name: &str, settings: Settings) -> Result<(), Failure> {
	let generator = Program::helper("generator", settings);
	let reference = Program::helper("reference", settings);
	let rival = reference.as_ref().map_or("the brute force", |given| &given.title).to_string();
	let oracle = match reference {
		Some(reference) => Oracle::Program(reference),
		// On inputs that are not its own, it may hang or panic.
		None if generator.is_some() => {
			Oracle::Program(Program::own(&rival, &["brute", name], settings)?)
		}
		None => Oracle::Function(problems::find(name)?.brute_force),
	};
	let solution = &Program::new(name, &[settings.text("solution")], settings);
	let mut search = Search {
		name,
		trial: Trial { settings, solution, oracle },
		first_seed: settings.seed()?.unwrap_or_else(random::fresh_seed),
		count: settings.number("count")?,
		limit: settings.duration("time-limit-ms")?,
		seen: HashSet::new(),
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
	let Search { count, first_seed, seen, .. } = search;
	let agreement = format!("{count} inputs agree with {rival} ({} distinct)", seen.len());
	println!("{name}: {agreement}{large_inputs} (--seed {first_seed})");
	Ok(())
}

impl Search<'_> {
	/// `input_for` gives each number's seed and input.
	fn first_find(
		&mut self,
		mut input_for: impl FnMut(u64) -> Result<(u64, Vec<u8>), Failure>,
	) -> Result<Option<Find>, Failure> {
		let (mut origins, mut attempts, mut batch_started) =
			(Vec::new(), Vec::new(), Instant::now());
		for number in 1..=self.count {
			progress::show(&format!("{}: input {number} of {}", self.name, self.count));
			// If a helper fails, the inputs before this one are still judged.
			let ran = input_for(number).and_then(|(seed, input)| {
				self.seen.insert(self.seen.hasher().hash_one(&input));
				attempts.push(self.trial.attempt(&input, self.limit)?);
				origins.push((number, seed));
				Ok(())
			});
			let waiting = 1 < number && number < self.count && batch_started.elapsed() < BATCH_TIME;
			if ran.is_ok() && waiting {
				continue;
			}
			let all_pass = self.trial.all_pass(&attempts);
			for ((number, seed), attempt) in origins.drain(..).zip(attempts.drain(..)) {
				if let Some(found) = if all_pass { None } else { self.trial.judge(attempt)? } {
					// Said at once, so that an interrupt does not lose it.
					progress::clear();
					let (name, verdict) = (self.name, found.verdict);
					println!("{name}: {verdict} with --seed {seed}. Looking for a smaller input.");
					return Ok(Some(Find { found, number, seed }));
				}
			}
			ran?;
			batch_started = Instant::now();
		}
		Ok(None)
	}

	fn through_choices(&mut self, generate: Generator) -> Result<(), Failure> {
		let mut next_seed = self.first_seed;
		let find = self.first_find(|_| {
			// Each input has a seed of its own, which replays it alone.
			let seed = next_seed;
			next_seed = Random::new(!seed).bits();
			Ok((seed, generate(&mut Choices::fresh(seed)).into()))
		});
		let Some(mut find) = find? else { return Ok(()) };
		let mut choices = Choices::fresh(find.seed);
		generate(&mut choices);
		let note = self.minimise(&mut find.found, generate, &choices.record);
		self.report(find, note)
	}

	/// Replaces it with the smallest input that has the same verdict, and says how far it got.
	fn minimise(
		&self,
		found: &mut Counterexample,
		generate: Generator,
		record: &[Choice],
	) -> Result<&'static str, Failure> {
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
				*found = confirmed;
				return Ok(if in_time { "shrunk to" } else { "shrunk as far as a minute allowed" });
			}
		}
		Ok("not shrunk, since it does not fail every time")
	}

	fn through_seeds(&mut self, generator: &Program) -> Result<(), Failure> {
		let (first_seed, limit) =
			(self.first_seed, self.trial.settings.duration("helper-limit-ms")?);
		let input_for = |number: u64| {
			let seed = first_seed.wrapping_add(number - 1);
			Ok((seed, generator.generate(seed, limit)?))
		};
		if let Some(mut find) = self.first_find(input_for)? {
			// An outside generator's choices cannot be edited, but a later seed may fail with less.
			let (started, later) = (Instant::now(), find.number + 1..=self.count);
			let mut later = later.take_while(|_| started.elapsed() < LATER_SEEDS_BUDGET);
			let searched = later.try_for_each(|number| {
				let (seed, input) = input_for(number)?;
				if input.len() < find.found.case.input.len() {
					if let Some(found) = self.trial.check(&input, self.limit)? {
						find = Find { found, number, seed };
					}
				}
				Ok(())
			});
			return self.report(find, searched.map(|()| "the shortest that fails"));
		}
		if self.count >= ENOUGH_SEEDS && self.seen.len() == 1 {
			let fault = format!("{} gave one input for all {} seeds", generator.title, self.count);
			return Err(format!("{fault}; it must use the seed, which is its last argument").into());
		}
		Ok(())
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

	/// Saves the find, even if a helper failed while it was being made smaller.
	fn report(&self, find: Find, note: Result<&str, Failure>) -> Result<(), Failure> {
		let (name, settings, Find { found, number, seed }) = (self.name, self.trial.settings, find);
		let how = note.as_ref().unwrap_or(&"as it was when a helper failed");
		progress::clear();
		println!("{name}: {} on input {number} of {}, {how}:", found.verdict, self.count);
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
		note.and(Err(Failure::Reported))
	}
}
