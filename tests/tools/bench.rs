//! `--bench`: a solution beside a rival and the floor, in interleaved rounds.

use crate::launch::{self, Run};
use crate::problems::{self, Large, Shape};
use crate::random::Random;
use crate::runner::compare::{Answer, Comparison};
use crate::runner::program::{load, store, Program};
use crate::runner::settings::Settings;
use crate::runner::{report, stack};
use crate::table::{self, Figures, FLOOR, OURS, RIVAL};
use crate::{progress, Failure};
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{env, fs};

const SHAPE_SEED: u64 = 1;
const GENERATOR_SEEDS: [u64; 3] = [1, 2, 3];
const TIME_PER_PROBLEM: Duration = Duration::from_secs(5);
const FEWEST_ROUNDS: usize = 3;
const MOST_ROUNDS: usize = 60;
const PLAIN_RUST: &str = "plain Rust";

struct Row {
	file: PathBuf,
	piped: bool,
	/// The rival's answer, or else the one that is stored beside the file.
	answer: Option<Vec<u8>>,
	/// What each program printed when it was last compared.
	accepted: [Option<Vec<u8>>; 3],
	figures: Figures,
}

impl Row {
	fn new(label: &str, file: PathBuf) -> io::Result<Row> {
		let bytes = fs::metadata(&file)?.len();
		let figures = Figures { label: label.to_string(), bytes, ..Figures::default() };
		Ok(Row { file, piped: false, answer: None, accepted: Default::default(), figures })
	}
}

struct Race<'a> {
	/// At OURS, FLOOR and, if there is one, RIVAL.
	programs: Vec<Program<'a>>,
	comparison: Comparison<'a>,
	has_noted_the_stack: bool,
}

pub fn run(name: &str, settings: Settings) -> Result<(), Failure> {
	let scale: u64 = settings.number("scale")?;
	let own_inputs = settings.has("file") || settings.has("generator");
	if own_inputs && scale > 1 {
		return Err(Failure::Usage("--scale is only for the shapes that --gen lists".into()));
	}
	let large = problems::large(settings.text("module"));
	let mut race = Race::new(name, settings)?;
	let mut rows = match Program::helper("generator", settings)? {
		_ if settings.has("file") => race.given_files(settings)?,
		Some(generator) => generated(generator, settings)?,
		None => {
			let lack = |_: String| Failure::Unsupported(format!("{name} has no generator"));
			shapes(name, large.clone().map_err(lack)?, settings)?
		}
	};
	for row in &mut rows {
		race.try_out(row)?;
	}
	race.measure(&mut rows)?;

	let rival = match settings.text("reference") {
		"" => large.is_ok().then_some(PLAIN_RUST),
		given => Some(given),
	};
	let unchecked = note_on_unchecked(&rows);
	let figures: Vec<Figures> = rows.into_iter().map(|row| row.figures).collect();
	let mut text = table::table(name, rival, &figures) + &table::legend(rival.is_some());
	text += &unchecked;
	if env::var_os("PORTABLE_IO").is_some() {
		text += "PORTABLE_IO is set: the I/O block is built without its AVX2 path.\n";
	} else if !own_inputs && !settings.has("reference") && scale == 1 {
		let targets = large?.targets.iter();
		let lines: String = targets.filter_map(|goal| table::assess(goal, &figures[0])).collect();
		if !lines.is_empty() {
			text = text + &lines + table::TARGET_LEGEND;
		}
	}
	if settings.has("among-others") {
		text += "\n";
	}
	progress::clear();
	Ok(io::stdout().write_all(text.as_bytes())?)
}

fn run_limit(settings: Settings) -> Result<Duration, String> {
	settings.number("bench-seconds").map(Duration::from_secs)
}

fn note_on_unchecked(rows: &[Row]) -> String {
	let unchecked = rows.iter().filter(|row| row.answer.is_none());
	let labels: Vec<&str> = unchecked.map(|row| row.figures.label.as_str()).collect();
	if labels.is_empty() {
		return String::new();
	}
	format!("Not checked, with nothing to compare with: {}. Give --reference.\n", labels.join(", "))
}

fn generated(mut generator: Program, settings: Settings) -> Result<Vec<Row>, Failure> {
	generator.limits.time = run_limit(settings)?;
	let rows = GENERATOR_SEEDS.iter().map(|&seed| {
		progress::show(&format!("generating with seed {seed}"));
		let input = launch::generate(&generator, seed)?;
		let file = store(settings.scratch(&format!("input{seed}")), &input)?;
		Ok(Row::new(&format!("seed {seed}"), file)?)
	});
	rows.collect()
}

fn shapes(name: &str, large: &Large, settings: Settings) -> Result<Vec<Row>, Failure> {
	let scale = large.scale(name, settings)?;
	let mut files: usize = 0;
	let mut generate = |label: &str, write: Shape, scale: u64| -> Result<Row, Failure> {
		progress::show(&format!("{name}: generating {label}"));
		let mut text: Vec<u8> = Vec::new();
		write(&mut Random::new(SHAPE_SEED), scale, &mut text)?;
		files += 1;
		Ok(Row::new(label, store(settings.scratch(&format!("input{files}")), &text)?)?)
	};
	let (label, write) = large.shapes[0];
	let first = generate(label, write, scale)?;
	let piped = Row { piped: true, ..Row::new(&format!("{label}, pipe"), first.file.clone())? };
	let mut rows: Vec<Row> = vec![first, piped];
	if scale > 1 {
		rows.push(generate(&format!("{label}, scale 1"), write, 1)?);
	}
	for &(label, write) in &large.shapes[1..] {
		rows.push(generate(label, write, scale)?);
	}
	Ok(rows)
}

impl<'a> Race<'a> {
	fn new(name: &str, settings: Settings<'a>) -> Result<Race<'a>, Failure> {
		let module = settings.text("module");
		let floor = launch::own_program("the floor", &["floor"], settings)?;
		let mut programs = vec![launch::solution(name, settings)?, floor];
		if let Some(reference) = Program::helper("reference", settings)? {
			programs.push(reference);
		} else if problems::large(module).is_ok() {
			programs.push(launch::own_program(PLAIN_RUST, &["plain", module], settings)?);
		}
		for program in &mut programs {
			program.limits.time = run_limit(settings)?;
			program.limits.memory_mb = None;
		}
		Ok(Race { programs, comparison: Comparison::new(settings)?, has_noted_the_stack: false })
	}

	fn given_files(&mut self, settings: Settings) -> Result<Vec<Row>, Failure> {
		let files = settings.all("file").into_iter().zip(settings.all("file-label"));
		let answers = settings.all("file-answer");
		let mut rows: Vec<Row> = Vec::new();
		for ((file, label), answers) in files.zip(answers.split(|answer| answer.is_empty())) {
			let answer = self.stored_answer(answers).map_err(Failure::unjudged)?;
			rows.push(Row { answer, ..Row::new(label, file.into())? });
		}
		Ok(rows)
	}

	/// None if there is none, or if the rival will give the answer.
	fn stored_answer(&mut self, files: &[&str]) -> Result<Option<Vec<u8>>, String> {
		let ([title, others @ ..], None) = (files, self.programs.get(RIVAL)) else {
			return Ok(None);
		};
		let text = load(title.as_ref())?;
		self.comparison.check_agreement(Answer { text: &text, title }, others)?;
		Ok(Some(text))
	}

	fn run(&self, who: usize, row: &Row) -> Result<Run, Failure> {
		let program = &self.programs[who];
		match launch::measure(program, &row.file, row.piped)? {
			(run, None) => Ok(run),
			(run, Some(fault)) => {
				// A generated input is gone when the benchmark ends.
				if who == OURS && program.settings.has("file") {
					progress::clear();
					print!("{}", report::backtrace_note(program.settings, &row.file, &run.stderr));
				}
				Err(launch::blame(program, fault, &row.figures.label, &run.stderr))
			}
		}
	}

	/// The first runs are not timed. They give the answer and the peak memory.
	fn try_out(&mut self, row: &mut Row) -> Result<(), Failure> {
		progress::show(&format!("{}: checking {}", self.programs[OURS].title, row.figures.label));
		let ours = self.run(OURS, row)?;
		if ours.stack_risk > 0 && !self.has_noted_the_stack {
			let note = stack::note(&self.programs[OURS], &row.file, &row.figures.label)?;
			self.has_noted_the_stack = !note.is_empty();
			progress::clear();
			print!("{note}");
		}
		if self.programs.len() > RIVAL {
			row.answer = Some(self.run(RIVAL, row)?.output);
		}
		row.figures.peak_mb = ours.peak_kb.map(|kb| kb as f64 / 1024.0);
		self.check(OURS, row, ours.output)
	}

	fn check(&mut self, who: usize, row: &mut Row, output: Vec<u8>) -> Result<(), Failure> {
		let Some(answer) = &row.answer else { return Ok(()) };
		if who == FLOOR || row.accepted[who].as_ref() == Some(&output) {
			return Ok(());
		}
		let source = self.programs.get(RIVAL).map_or("the stored one", |rival| &rival.title);
		let (title, label) = (&self.programs[who].title, &row.figures.label);
		let answer = Answer { text: answer, title: &format!("the answer for {label}") };
		let reason = self.comparison.difference(&load(&row.file)?, &output, Some(answer));
		if let Some(reason) = reason.map_err(Failure::unjudged)? {
			let fault = format!("{title}: WA on {label}: its answer differs from {source}");
			return Err(format!("{fault}\n{reason}").into());
		}
		row.accepted[who] = Some(output);
		Ok(())
	}

	fn measure(&mut self, rows: &mut [Row]) -> Result<(), Failure> {
		let (started, entrants) = (Instant::now(), self.programs.len());
		for round in 0..MOST_ROUNDS {
			if round >= FEWEST_ROUNDS && started.elapsed() > TIME_PER_PROBLEM {
				break;
			}
			progress::show(&format!("{}: round {}", self.programs[OURS].title, round + 1));
			for row in rows.iter_mut() {
				// Taking turns to go first shares out the cost of a cold cache.
				for who in (0..entrants).map(|who| (who + round) % entrants) {
					let run = self.run(who, row)?;
					row.figures.times[who].push(run.time.as_secs_f64() * 1e3);
					self.check(who, row, run.output)?;
				}
			}
		}
		Ok(())
	}
}
