//! `--stress`: looks for a failing input, makes it small and saves it.

use crate::choices::{Choice, Choices};
use crate::problems::{self, Large};
use crate::random::{self, Random};
use crate::runner::program::Program;
use crate::runner::settings::Settings;
use crate::runner::verdict::Verdict;
use crate::runner::{cases, report};
use crate::shrink::{self, Generator};
use crate::trial::{Counterexample, Oracle, Trial};
use crate::{given_seed, launch, progress, Failure};
use std::collections::HashSet;
use std::hash::BuildHasher;
use std::iter;
use std::time::{Duration, Instant};

/// Shrinking a hang would take minutes if every attempt waited for the whole time limit.
const HANG_GUESS: Duration = Duration::from_millis(100);
const SHRINK_BUDGET: Duration = Duration::from_secs(60);
const LATER_SEEDS_BUDGET: Duration = Duration::from_secs(5);
/// So many seeds do not all give one input by chance.
const ENOUGH_SEEDS: u64 = 20;
const INPUTS_PER_SHAPE: u64 = 2;

struct Search<'a> {
	name: &'a str,
	settings: Settings<'a>,
	trial: Trial<'a>,
	first_seed: u64,
	count: u64,
	/// A hash of each input so far.
	seen: HashSet<u64>,
}

/// Where the search met an input.
#[derive(Clone, Copy)]
struct Origin {
	number: u64,
	seed: u64,
}

struct FailingInput {
	found: Counterexample,
	origin: Origin,
}

pub fn run(name: &str, settings: Settings) -> Result<(), Failure> {
	if !settings.has("generator") {
		problems::find(settings.text("module")).map_err(Failure::Unsupported)?;
	}
	let mut search = Search {
		name,
		settings,
		trial: Trial::new(name, settings)?,
		first_seed: given_seed(settings)?.unwrap_or_else(random::fresh_seed),
		count: settings.number("count")?,
		seen: HashSet::new(),
	};
	let result = search.through_everything();
	progress::clear();
	if !search.trial.checks_answers() {
		println!("No answer was checked. Give --reference or --checker to find wrong ones too.");
	}
	print!("{}", search.trial.note_on_the_stack()?);
	result
}

impl Search<'_> {
	fn through_everything(&mut self) -> Result<(), Failure> {
		let module = self.settings.text("module");
		let rival = self.trial.oracle.title().to_string();
		let mut large_inputs = String::new();
		if let Some(generator) = Program::helper("generator", self.settings)? {
			self.through_seeds(&generator)?;
		} else {
			self.through_choices(problems::find(module)?.small_input)?;
			if let Ok(large) = problems::large(module) {
				let checked = self.through_shapes(large)?;
				large_inputs = format!(", and {checked} large ones with plain Rust");
			}
		}
		progress::clear();
		let result = match self.trial.checks_answers() {
			true => format!("agree with {rival}"),
			false => "gave no RE, TLE, MLE or OLE".to_string(),
		};
		let (name, count, seed, distinct) =
			(self.name, self.count, self.first_seed, self.seen.len());
		println!(
			"{name}: {count} inputs {result} ({distinct} distinct){large_inputs} (--seed {seed})"
		);
		Ok(())
	}

	fn origins(&self, next_seed: fn(u64) -> u64) -> Box<dyn Iterator<Item = Origin>> {
		let seeds = iter::successors(Some(self.first_seed), move |&seed| Some(next_seed(seed)));
		Box::new((1..=self.count).zip(seeds).map(|(number, seed)| Origin { number, seed }))
	}

	fn first_failing(
		&mut self,
		origins: impl Iterator<Item = Origin>,
		make_input: impl Fn(u64) -> Result<Vec<u8>, Failure>,
	) -> Result<Option<FailingInput>, Failure> {
		for origin in origins {
			let (name, seed) = (self.name, origin.seed);
			progress::show(&format!("{name}: input {} of {}", origin.number, self.count));
			let input = make_input(seed).map_err(|failure| Self::give_up(failure, seed, None))?;
			self.seen.insert(self.seen.hasher().hash_one(&input));
			let found = self.trial.check(&input);
			if let Some(found) =
				found.map_err(|failure| Self::give_up(failure, seed, Some(&input)))?
			{
				// Said at once, so that an interrupt does not lose it.
				progress::clear();
				let verdict = found.fault.verdict;
				println!("{name}: {verdict:?} with --seed {seed}. Looking for a smaller input.");
				return Ok(Some(FailingInput { found, origin }));
			}
		}
		Ok(None)
	}

	/// A helper has failed.
	fn give_up(failure: Failure, seed: u64, input: Option<&[u8]>) -> Failure {
		failure.print();
		if let Some(input) = input {
			print!("{}", report::head("input", input, report::USUAL));
		}
		println!("To repeat it, add --seed {seed} --count 1 to the same command.");
		Failure::Reported
	}

	fn through_choices(&mut self, generate: Generator) -> Result<(), Failure> {
		// Each input has a seed of its own, which replays it alone.
		let origins = self.origins(|seed| Random::new(!seed).bits());
		let make_input = |seed: u64| Ok(generate(&mut Choices::fresh(seed)).into());
		let Some(mut failing) = self.first_failing(origins, make_input)? else { return Ok(()) };
		let mut choices = Choices::fresh(failing.origin.seed);
		generate(&mut choices);
		let note = self.minimise(&mut failing.found, generate, &choices.record);
		self.report(failing, note)
	}

	/// Replaces it with the smallest input that has the same verdict, and says how far it got.
	fn minimise(
		&mut self,
		found: &mut Counterexample,
		generate: Generator,
		record: &[Choice],
	) -> Result<&'static str, Failure> {
		let (verdict, limit) = (found.fault.verdict, self.trial.solution.limits.time);
		let deadline = Instant::now() + SHRINK_BUDGET;
		let guess = if verdict == Verdict::TLE { limit.min(HANG_GUESS) } else { limit };
		for trial_limit in [guess, limit] {
			self.trial.solution.limits.time = trial_limit;
			let smallest = self.shrink(generate, record, verdict, deadline)?;
			let in_time = Instant::now() < deadline;
			self.trial.solution.limits.time = limit;
			let confirmed = self.trial.check(smallest.as_bytes())?;
			if let Some(confirmed) = confirmed.filter(|again| again.fault.verdict == verdict) {
				*found = confirmed;
				return Ok(if in_time { "shrunk" } else { "shrunk as far as a minute allowed" });
			}
		}
		Ok("not shrunk, since it does not fail every time")
	}

	fn shrink(
		&mut self,
		generate: Generator,
		record: &[Choice],
		verdict: Verdict,
		deadline: Instant,
	) -> Result<String, Failure> {
		let mut broken: Option<Failure> = None;
		let smallest = shrink::shrink(generate, record, &mut |input| {
			if broken.is_some() || Instant::now() >= deadline {
				return false;
			}
			progress::show(&format!("{}: shrinking, {} bytes", self.name, input.len()));
			match self.trial.check(input.as_bytes()) {
				Ok(smaller) => smaller.is_some_and(|smaller| smaller.fault.verdict == verdict),
				Err(failure) => {
					broken = Some(failure);
					false
				}
			}
		});
		broken.map_or(Ok(smallest), Err)
	}

	fn through_seeds(&mut self, generator: &Program) -> Result<(), Failure> {
		let next_seed = |seed: u64| seed.wrapping_add(1);
		let make_input = |seed: u64| launch::generate(generator, seed);
		if let Some(mut failing) = self.first_failing(self.origins(next_seed), make_input)? {
			let later = self.origins(next_seed).skip(failing.origin.number as usize);
			let searched = self.shorten(&mut failing, later, generator);
			return self.report(failing, searched.map(|()| "the shortest found"));
		}
		if self.count >= ENOUGH_SEEDS && self.seen.len() == 1 {
			let fault = format!("{} gave one input for all {} seeds", generator.title, self.count);
			return Err(format!("{fault}; it must use the seed, which is its last argument").into());
		}
		Ok(())
	}

	/// An outside generator's choices cannot be edited, but a later seed may fail with less.
	fn shorten(
		&mut self,
		failing: &mut FailingInput,
		later: impl Iterator<Item = Origin>,
		generator: &Program,
	) -> Result<(), Failure> {
		let started = Instant::now();
		for origin in later.take_while(|_| started.elapsed() < LATER_SEEDS_BUDGET) {
			let input = launch::generate(generator, origin.seed)?;
			if input.len() < failing.found.case.input.len() {
				if let Some(found) = self.trial.check(&input)? {
					*failing = FailingInput { found, origin };
				}
			}
		}
		Ok(())
	}

	/// Returns how many inputs it checked. A failing one is too large to keep, and `--gen` remakes it.
	fn through_shapes(&mut self, large: &Large) -> Result<usize, Failure> {
		let (name, mut checked) = (self.name, 0);
		self.trial.oracle = Oracle::Function(large.plain);
		for step in 0..INPUTS_PER_SHAPE.min(self.count) {
			let seed = self.first_seed.wrapping_add(step);
			for (shape, write) in large.shapes {
				progress::show(&format!("{name}: large input {shape}"));
				let mut input: Vec<u8> = Vec::new();
				write(&mut Random::new(seed), 1, &mut input)?;
				if let Some(found) = self.trial.check(&input)? {
					progress::clear();
					println!(
						"{name}: {:?} on a large input, against plain Rust:",
						found.fault.verdict
					);
					found.show(self.settings);
					println!("Make the input: ./run_tests.sh --gen {name} {shape} --seed {seed}");
					return Err(Failure::Reported);
				}
				checked += 1;
			}
		}
		Ok(checked)
	}

	/// Saves the failing input, even if a helper failed while it was being made smaller.
	fn report(&self, failing: FailingInput, note: Result<&str, Failure>) -> Result<(), Failure> {
		let FailingInput { found, origin } = failing;
		let how = note.as_ref().unwrap_or(&"as it was when a helper failed");
		let (name, count) = (self.name, self.count);
		progress::clear();
		println!("{name}: {:?} on input {} of {count}, {how}:", found.fault.verdict, origin.number);
		found.show(self.settings);
		for saved in cases::save(name, "stress", &[found.case])? {
			let verb = if saved.new { "Saved" } else { "Already saved" };
			println!("{verb} as {}", saved.files);
			let input = format!("tests/cases/{}.in", saved.name);
			print!("{}", report::backtrace_note(self.settings, input.as_ref(), &found.run.stderr));
			let options = self.settings.text("replay");
			println!("Replay the case:   ./run_tests.sh {}{options}", saved.name);
		}
		note.and(Err(Failure::Reported))
	}
}
