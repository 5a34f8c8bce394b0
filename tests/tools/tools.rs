//! What `./run_tests.sh` calls for `--stress`, `--gen`, `--bench` and `--import`.
//! The arguments are private to `tests/judge/tools.sh`, which runs this in the project's root.

// Only the submissions and the runner have to build on the oldest judges' compilers.
#![allow(clippy::incompatible_msrv)]

mod bench;
mod choices;
mod import;
mod launch;
mod notation;
mod problems;
mod progress;
mod random;
mod shrink;
mod stress;
mod table;
mod trial;

#[allow(dead_code)] // Some of it serves only the runner's own program.
#[path = "../runner"]
mod runner {
	pub mod cases;
	pub mod checker;
	pub mod compare;
	pub mod difference;
	pub mod limits;
	pub mod program;
	pub mod report;
	pub mod samples;
	pub mod settings;
	pub mod stack;
	pub mod system;
	pub mod text;
	pub mod verdict;
}

use problems::Solver;
use runner::settings::Settings;
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::process::ExitCode;

pub enum Failure {
	Usage(String),
	Error(String),
	/// What the problem lacks for the mode. The shell decides whether that is an error.
	Unsupported(String),
	/// The mode has already said what went wrong.
	Reported,
}

impl Failure {
	fn unjudged(reason: String) -> Failure {
		Failure::Error(format!("{:?}: {reason}", runner::verdict::Verdict::FAIL))
	}

	fn print(&self) {
		if let Failure::Usage(message) | Failure::Error(message) = self {
			progress::clear();
			eprintln!("error: {message}");
		}
	}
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

/// The shell has checked its digits, but not its size.
fn given_seed(settings: Settings) -> Result<Option<u64>, Failure> {
	settings.optional_number("seed").map_err(Failure::Usage)
}

fn generate(name: &str, settings: Settings) -> Result<(), Failure> {
	let large = problems::large(settings.text("module")).map_err(Failure::Unsupported)?;
	let shapes: Vec<&str> = large.shapes.iter().map(|shape| shape.0).collect();
	let (shape, scale) = (settings.text("shape"), large.scale(name, settings)?);
	let mut random = random::Random::new(given_seed(settings)?.unwrap_or(1));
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

/// A module's brute force and generators run in this process, and may recurse as a solution does.
fn on_a_large_stack(work: impl FnOnce() -> Result<(), Failure> + Send) -> Result<(), Failure> {
	std::thread::scope(|scope| {
		let stack_bytes = (runner::limits::LEAST_STACK_MB << 20) as usize;
		let thread =
			std::thread::Builder::new().stack_size(stack_bytes).spawn_scoped(scope, work)?;
		thread.join().unwrap_or(Err(Failure::Reported))
	})
}

fn run_mode(mode: &str, settings: Settings) -> Result<(), Failure> {
	let (name, module) = (settings.text("problem"), settings.text("module"));
	let result = match mode {
		"gen" => generate(name, settings),
		"import" => import::run(name, module),
		"stress" => on_a_large_stack(|| stress::run(name, settings)),
		"bench" => on_a_large_stack(|| bench::run(name, settings)),
		_ => Err(Failure::Usage(format!("there is no mode {mode}"))),
	};
	if let Err(Failure::Unsupported(lack)) = &result {
		std::fs::write(settings.scratch("lacks"), lack)?;
	}
	result
}

fn dispatch(arguments: &[&str]) -> Result<(), Failure> {
	match *arguments {
		[mode, work, lines] => run_mode(mode, Settings { work: work.as_ref(), lines }),
		["plain", module] => solve(problems::large(module)?.plain),
		["brute", module] => solve(problems::find(module)?.brute_force),
		["floor"] => only_read(),
		_ => Err(Failure::Usage("these tools are run through ./run_tests.sh".to_string())),
	}
}

fn main() -> ExitCode {
	let arguments: Vec<String> = std::env::args().skip(1).collect();
	let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
	let Err(failure) = dispatch(&arguments) else { return ExitCode::SUCCESS };
	failure.print();
	ExitCode::from(match failure {
		Failure::Error(_) | Failure::Reported => 1,
		Failure::Usage(_) => 2,
		Failure::Unsupported(_) => 3,
	})
}
