//! `--bench`: a solution beside a rival and the floor, in interleaved rounds.

use crate::problems::{self, Large, Shape};
use crate::program::{store, Program};
use crate::random::Random;
use crate::settings::Settings;
use crate::table::{self, Figures, CRLF, FLOOR, OURS, PIPE, RIVAL, UNSCALED};
use crate::{compare, progress, timing, Failure};
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{env, fs};

const SHAPE_SEED: u64 = 1;
const GENERATOR_SEEDS: [u64; 3] = [1, 2, 3];
const TIME_PER_PROBLEM: Duration = Duration::from_secs(5);
const FEWEST_ROUNDS: usize = 3;
const MOST_ROUNDS: usize = 60;
const RUN_LIMIT: Duration = Duration::from_secs(30);

struct Row {
	file: PathBuf,
	piped: Option<Vec<u8>>,
	/// The rival's answer, or else that of the file's `.out`.
	answer: Option<Vec<u8>>,
	/// What each program printed when it was last compared.
	accepted: [Option<Vec<u8>>; 3],
	figures: Figures,
}

impl Row {
	fn new(label: &str, file: PathBuf) -> io::Result<Row> {
		let bytes = fs::metadata(&file)?.len();
		let figures = Figures { label: label.to_string(), bytes, ..Figures::default() };
		Ok(Row { file, piped: None, answer: None, accepted: Default::default(), figures })
	}
}

struct Race<'a> {
	settings: Settings<'a>,
	/// At OURS, FLOOR and, if there is one, RIVAL.
	programs: Vec<Program<'a>>,
}

pub fn run(name: &str, settings: Settings) -> Result<(), Failure> {
	let (scale, large) = (settings.number("scale")?, problems::large(name));
	let own_inputs = settings.has("file") || settings.has("generator");
	if own_inputs && scale > 1 {
		return Err(Failure::Usage("--scale is only for a registered problem's shapes".into()));
	}
	let mut rows = match Program::helper("generator", settings) {
		_ if settings.has("file") => given_files(settings)?,
		Some(generator) => generated(&generator, settings)?,
		None => shapes(name, large.clone()?, settings)?,
	};
	let mut programs = vec![
		Program::new(name, &[settings.text("solution")], settings),
		Program::own("the floor", &["floor"], settings)?,
	];
	let mut rival = Some(settings.text("reference")).filter(|given| !given.is_empty());
	programs.extend(Program::helper("reference", settings));
	if rival.is_none() && large.is_ok() {
		rival = Some("plain Rust");
		programs.push(Program::own("plain Rust", &["plain", name], settings)?);
	}
	let race = Race { settings, programs };
	rows.iter_mut().try_for_each(|row| race.try_out(row))?;
	race.measure(&mut rows)?;

	let unchecked = rows.iter().filter(|row| row.answer.is_none());
	let unchecked = unchecked.map(|row| &*row.figures.label).collect::<Vec<_>>().join(", ");
	let figures: Vec<Figures> = rows.into_iter().map(|row| row.figures).collect();
	let mut text = table::table(name, rival, &figures);
	if !unchecked.is_empty() {
		text +=
			&format!("Not checked, with nothing to compare with: {unchecked}. Give --reference.\n");
	}
	if env::var_os("PORTABLE_IO").is_some() {
		text += "PORTABLE_IO is set: the I/O block is built without its AVX2 path.\n";
	} else if !own_inputs && !settings.has("reference") {
		text.extend(large?.targets.iter().filter_map(|goal| table::assess(goal, scale, &figures)));
	}
	progress::clear();
	Ok(write!(io::stdout(), "{text}{}", if settings.has("among-others") { "\n" } else { "" })?)
}

fn given_files(settings: Settings) -> io::Result<Vec<Row>> {
	let files = settings.all("file").zip(settings.all("file-label"));
	let rows = files.zip(settings.all("file-answer")).map(|((file, label), answer)| {
		let answer = (!answer.is_empty()).then(|| fs::read(answer)).transpose()?;
		Ok(Row { answer, ..Row::new(label, file.into())? })
	});
	rows.collect()
}

fn generated(generator: &Program, settings: Settings) -> Result<Vec<Row>, Failure> {
	let rows = GENERATOR_SEEDS.iter().map(|&seed| {
		progress::show(&format!("generating with seed {seed}"));
		let input = generator.generate(seed, RUN_LIMIT)?;
		let file = store(settings.scratch(&format!("input{seed}")), &input)?;
		Ok(Row::new(&format!("seed {seed}"), file)?)
	});
	rows.collect()
}

fn shapes(name: &str, large: &Large, settings: Settings) -> Result<Vec<Row>, Failure> {
	let scale = settings.number("scale")?;
	large.check_scale(name, scale)?;
	let (first, others) = (large.shapes[0], &large.shapes[1..]);
	let mut plan: Vec<((&str, Shape), &str)> = vec![(first, ""), (first, PIPE)];
	// Only the I/O block and plain Rust are known to take CRLF.
	plan.extend((!settings.has("reference")).then_some((first, CRLF)));
	plan.extend((scale > 1).then_some((first, UNSCALED)));
	plan.extend(others.iter().map(|&shape| (shape, "")));
	let rows = plan.into_iter().enumerate().map(|(index, ((shape, write), variant))| {
		progress::show(&format!("{name}: generating {shape}{variant}"));
		let mut text: Vec<u8> = Vec::new();
		let scale = if variant == UNSCALED { 1 } else { scale };
		write(&mut Random::new(SHAPE_SEED), scale, &mut text)?;
		if variant == CRLF {
			text = String::from_utf8_lossy(&text).replace('\n', "\r\n").into_bytes();
		}
		let file = store(settings.scratch(&format!("input{index}")), &text)?;
		let piped = (variant == PIPE).then_some(text);
		Ok(Row { piped, ..Row::new(&format!("{shape}{variant}"), file)? })
	});
	rows.collect()
}

impl Race<'_> {
	/// The first runs are not timed. They give the answer and the peak memory.
	fn try_out(&self, row: &mut Row) -> Result<(), Failure> {
		let (label, settings) = (row.figures.label.clone(), self.settings);
		progress::show(&format!("{}: checking {label}", self.programs[OURS].title));
		let output = self.programs[OURS].output(&[], Some(&row.file), RUN_LIMIT, &label)?;
		if let Some(rival) = self.programs.get(RIVAL) {
			row.answer = Some(rival.output(&[], Some(&row.file), RUN_LIMIT, &label)?);
		}
		self.check(OURS, row, output)?;
		if settings.has("meter") {
			// Asked in a run of its own, `time` keeps this process's pages out of the peak.
			let meter = Program::script(&self.programs[OURS].title, "meter.sh", settings)?;
			let file = row.file.to_string_lossy();
			let arguments = [settings.text("meter"), settings.text("solution"), &file];
			let report = meter.output(&arguments, None, RUN_LIMIT, &label)?;
			let peak_kb = String::from_utf8_lossy(&report).trim().parse::<f64>();
			row.figures.peak_mb = peak_kb.ok().map(|kb| kb / 1024.0);
		}
		Ok(())
	}

	fn check(&self, who: usize, row: &mut Row, output: Vec<u8>) -> Result<(), Failure> {
		let Some(answer) = &row.answer else { return Ok(()) };
		if who == FLOOR || row.accepted[who].as_ref() == Some(&output) {
			return Ok(());
		}
		if let Some(reason) = compare::difference(self.settings, &row.file, &output, answer)? {
			let (title, label) = (&self.programs[who].title, &row.figures.label);
			let source = self.programs.get(RIVAL).map_or("the stored one", |rival| &rival.title);
			let fault = format!("{title}: WA on {label}: its answer differs from {source}");
			return Err(format!("{fault}\n{reason}").into());
		}
		row.accepted[who] = Some(output);
		Ok(())
	}

	fn measure(&self, rows: &mut [Row]) -> Result<(), Failure> {
		let (started, watchdog) = (Instant::now(), timing::watchdog(RUN_LIMIT));
		let entrants = self.programs.len();
		for round in 0..MOST_ROUNDS {
			if round >= FEWEST_ROUNDS && started.elapsed() > TIME_PER_PROBLEM {
				break;
			}
			progress::show(&format!("{}: round {}", self.programs[OURS].title, round + 1));
			for row in rows.iter_mut() {
				// Taking turns to go first shares out the cost of a cold cache.
				for who in (0..entrants).map(|who| (who + round) % entrants) {
					let (program, label) = (&self.programs[who], &row.figures.label);
					let _ = watchdog.send(format!("{}: TLE on {label}", program.title));
					let time = timing::time(program, &row.file, row.piped.as_deref())?;
					let _ = watchdog.send(String::new());
					let time = time.ok_or_else(|| format!("{}: RE on {label}", program.title))?;
					self.check(who, row, fs::read(self.settings.scratch("stdout"))?)?;
					row.figures.times[who].push(time);
				}
			}
		}
		Ok(())
	}
}
