//! What `./run_tests.sh` calls for `--stress`, `--gen`, `--bench` and `--import`.
//! The arguments are private to `tests/judge/tools.sh`, which runs this in the project's root.

// Only the submissions have to build on the oldest judges' compilers.
#![allow(clippy::incompatible_msrv)]

mod bench;
mod cases;
mod choices;
#[allow(dead_code)] // A program of its own, named here so that it is linted.
mod floor;
mod import;
mod notation;
mod problems;
mod process;
mod progress;
mod random;
mod shrink;
mod stress;
mod timing;

use problems::Large;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;
use std::str::FromStr;
use std::time::Duration;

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
		Failure::Error(error.to_string())
	}
}

fn number<T: FromStr>(name: &str, text: &str) -> Result<T, Failure> {
	text.parse().map_err(|_| Failure::Usage(format!("{name} cannot be {text}")))
}

fn generate(name: &str, shape: &str, seed: u64, scale: u64) -> Result<(), Failure> {
	let large: &Large = problems::large(name)?;
	let shapes: Vec<&str> = large.shapes.iter().map(|shape| shape.0).collect();
	large.check_scale(name, scale)?;
	let mut out = BufWriter::new(io::stdout().lock());
	let written = match large.shapes.iter().find(|known| known.0 == shape) {
		Some((_, write)) => write(&mut random::Random::new(seed), scale, &mut out),
		None if shape.is_empty() => writeln!(out, "{}", shapes.join("\n")),
		None => {
			let known = shapes.join(", ");
			return Err(Failure::Usage(format!("{name} has no shape {shape:?}; it has {known}")));
		}
	};
	match written.and_then(|()| out.flush()) {
		Err(error) if error.kind() == ErrorKind::BrokenPipe => Err(Failure::Reported),
		result => Ok(result?),
	}
}

/// The plain Rust baseline, as a whole process.
fn run_plain(name: &str) -> Result<(), Failure> {
	let text = io::read_to_string(io::stdin())?;
	let answer = (problems::large(name)?.plain)(&text);
	Ok(io::stdout().write_all(answer.as_bytes())?)
}

fn dispatch(arguments: &[&str]) -> Result<(), Failure> {
	match *arguments {
		["lacks", mode, name] => Ok(write!(io::stdout(), "{}", problems::lack(mode, name))?),
		["plain", name] => run_plain(name),
		["import", name] => import::run(name),
		["gen", name, shape, seed, scale] => {
			generate(name, shape, number("--seed", seed)?, number("--scale", scale)?)
		}
		["stress", name, binary, scratch, seed, count, limit_ms] => {
			let seed = if seed.is_empty() { random::fresh_seed() } else { number("--seed", seed)? };
			let limit = Duration::from_millis(number("--time-limit", limit_ms)?);
			let (binary, scratch) = (Path::new(binary), Path::new(scratch));
			let search = stress::Search { name, problem: problems::find(name)?, binary, scratch };
			search.run(seed, number("--count", count)?, limit)
		}
		["bench", scale, scratch, floor, program, flag, unit, ref entrants @ ..] => {
			let meter = timing::Meter { program, flag, unit: number("the unit", unit)? };
			let (scratch, floor) = (Path::new(scratch), Path::new(floor));
			bench::Bench { scale: number("--scale", scale)?, scratch, floor, meter }.run(entrants)
		}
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
