//! What `./run_tests.sh` calls for `--stress`, `--gen`, `--bench` and `--import`.
//! The arguments are private to `tests/judge/tools.sh`, which runs this in the project's root.

// Only the submissions have to build on the oldest judges' compilers.
#![allow(clippy::incompatible_msrv)]

mod bench;
mod cases;
mod choices;
mod compare;
mod import;
mod notation;
mod problems;
mod program;
mod progress;
mod random;
mod settings;
mod shrink;
mod stress;
mod table;
mod timing;
mod trial;

use problems::Solver;
use settings::Settings;
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::process::ExitCode;

pub enum Failure {
	Usage(String),
	Error(String),
	/// The mode has already said what went wrong.
	Reported,
}

impl From<String> for Failure {
	fn from(message: String) -> Failure {
		Failure::Error(message)
	}
}

impl From<io::Error> for Failure {
	fn from(error: io::Error) -> Failure {
		match error.kind() {
			ErrorKind::BrokenPipe => Failure::Reported,
			_ => Failure::Error(error.to_string()),
		}
	}
}

fn generate(name: &str, settings: Settings) -> Result<(), Failure> {
	let (large, scale) = (problems::large(name)?, settings.number("scale")?);
	let shapes: Vec<&str> = large.shapes.iter().map(|shape| shape.0).collect();
	let shape = settings.text("shape");
	large.check_scale(name, scale)?;
	let mut random = random::Random::new(settings.seed()?.unwrap_or(1));
	let mut out = BufWriter::new(io::stdout().lock());
	match large.shapes.iter().find(|known| known.0 == shape) {
		Some((_, write)) => write(&mut random, scale, &mut out)?,
		None if shape.is_empty() => writeln!(out, "{}", shapes.join("\n"))?,
		None => {
			let known = shapes.join(", ");
			return Err(Failure::Usage(format!("{name} has no shape {shape:?}; it has {known}")));
		}
	}
	Ok(out.flush()?)
}

/// A registered solver, as a whole process.
fn solve(solver: Solver) -> Result<(), Failure> {
	let answer = solver(&io::read_to_string(io::stdin())?);
	Ok(io::stdout().write_all(answer.as_bytes())?)
}

/// The benchmark's floor.
fn only_read() -> Result<(), Failure> {
	let mut buffer: Vec<u8> = vec![0; 1 << 16];
	while io::stdin().read(&mut buffer)? > 0 {}
	Ok(())
}

/// Why a mode cannot serve a problem.
fn lack(mode: &str, name: &str, settings: Settings) -> Option<String> {
	let or_give = |options: &'static str| {
		move |lack: String| format!("{lack}\nOr, with nothing registered, give {options}.")
	};
	match mode {
		"stress" => match (settings.has("generator"), settings.has("reference")) {
			(true, true) => None,
			(true, false) => problems::find(name)
				.map_err(|_| format!("{name} has nothing to compare with; give --reference"))
				.err(),
			(false, true) => problems::find(name).err().map(or_give("--generator")),
			_ => problems::find(name).err().map(or_give("--generator and --reference")),
		},
		"bench" if settings.has("file") || settings.has("generator") => None,
		"bench" => match problems::large(name) {
			Ok(large) if large.max_scale == 1 && settings.has("among-others") => {
				let scaled = settings.number("scale").is_ok_and(|scale| scale > 1);
				scaled.then(|| format!("{name} has no larger inputs."))
			}
			large => large.err().map(or_give("input files or --generator")),
		},
		"import" => problems::page(name).err(),
		_ => problems::large(name).err(),
	}
}

fn dispatch(arguments: &[&str]) -> Result<(), Failure> {
	match *arguments {
		["lacks", mode, name, settings] => Ok(write!(
			io::stdout(),
			"{}",
			lack(mode, name, Settings(settings)).unwrap_or_default()
		)?),
		["gen", name, settings] => generate(name, Settings(settings)),
		["stress", name, settings] => stress::run(name, Settings(settings)),
		["bench", name, settings] => bench::run(name, Settings(settings)),
		["import", name, _] => import::run(name),
		["plain", name] => solve(problems::large(name)?.plain),
		["brute", name] => solve(problems::find(name)?.brute_force),
		["floor"] => only_read(),
		_ => Err(Failure::Usage("these tools are run through ./run_tests.sh".to_string())),
	}
}

fn main() -> ExitCode {
	let arguments: Vec<String> = std::env::args().skip(1).collect();
	let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
	let (message, status) = match dispatch(&arguments) {
		Ok(()) => return ExitCode::SUCCESS,
		Err(Failure::Reported) => return ExitCode::FAILURE,
		Err(Failure::Error(message)) => (message, 1),
		Err(Failure::Usage(message)) => (message, 2),
	};
	progress::clear();
	eprintln!("error: {message}");
	ExitCode::from(status)
}
