//! What the tools know about each problem.

use crate::notation::Value;
use crate::random::Random;
use crate::runner::settings::Settings;
use crate::shrink::Generator;
use crate::Failure;
use std::fmt::{Debug, Display};
use std::io::{self, Write};
use std::str::FromStr;

macro_rules! register {
	($($name:ident,)*) => {
		$(#[allow(non_snake_case)] mod $name;)*
		const ALL: &[(&str, &Problem)] = &[$((stringify!($name), &$name::PROBLEM)),*];
	};
}

// One line for each file in problems/.
register! {
	balloons,
	bandage,
	buildings,
	template,
}

/// From the text of a valid input to the text of its answer.
pub type Solver = fn(&str) -> String;
/// Writes one large input at the given scale.
pub type Shape = fn(&mut Random, u64, &mut dyn Write) -> io::Result<()>;

pub struct Problem {
	pub small_input: Generator,
	/// Follows the rules literally, and shares no code with the submission.
	pub brute_force: Solver,
	pub large: Option<Large>,
	pub page: Option<Page>,
}

impl Problem {
	/// All that `--stress` needs.
	pub const fn new(small_input: Generator, brute_force: Solver) -> Problem {
		Problem { small_input, brute_force, large: None, page: None }
	}
}

/// For `--gen` and `--bench`.
pub struct Large {
	/// `max_random` comes first.
	pub shapes: &'static [(&'static str, Shape)],
	pub max_scale: u64,
	/// What people usually submit: the baseline, and the reference for large and imported inputs.
	pub plain: Solver,
	pub targets: &'static [Target],
}

impl Large {
	/// The `--scale`, if the shapes can grow so far.
	pub fn scale(&self, name: &str, settings: Settings) -> Result<u64, Failure> {
		let (scale, most): (u64, u64) = (settings.number("scale")?, self.max_scale);
		if scale <= most {
			Ok(scale)
		} else if most == 1 && settings.has("among-others") {
			Err(Failure::Unsupported(format!("{name} has no larger inputs")))
		} else {
			Err(Failure::Usage(format!(
				"--scale {scale} is past what {name} accepts: at most {most}"
			)))
		}
	}
}

/// What `--bench` holds `max_random` to.
#[allow(dead_code)] // A problem need not use every kind.
pub enum Target {
	SpeedUp(f64),
	PeakMb(f64),
}

/// For `--import`.
pub struct Page {
	/// The name of each argument on the page, and how deep its lists nest.
	pub parameters: &'static [(&'static str, usize)],
	/// Checks the arguments against the accepted limits, and writes them as an input.
	pub input: fn(&[Value]) -> Result<String, String>,
}

pub fn find(module: &str) -> Result<&'static Problem, String> {
	let known = ALL.iter().find(|known| known.0 == module).map(|known| known.1);
	known.ok_or(format!("add the line `{module},` to register! in tests/tools/problems.rs"))
}

pub fn large(module: &str) -> Result<&'static Large, String> {
	let large = find(module)?.large.as_ref().filter(|large| !large.shapes.is_empty());
	large.ok_or(format!(
		"{module} has no large inputs; set `large` in tests/tools/problems/{module}.rs"
	))
}

pub fn numbers<T: FromStr>(text: &str) -> impl Iterator<Item = T> + '_
where
	T::Err: Debug,
{
	text.split_ascii_whitespace().map(|word| word.parse().unwrap())
}

/// The items with spaces between them, and a newline.
pub fn line<T: Display>(items: impl IntoIterator<Item = T>) -> String {
	use std::fmt::Write;
	let mut text = String::new();
	for item in items {
		let _ = write!(text, "{item} ");
	}
	text.pop();
	text + "\n"
}

#[test]
fn each_submission_and_its_plain_solution_agree_with_its_brute_force() {
	use std::process::{Command, Stdio};
	let check = |name: &str, binary: &str| {
		let (problem, large) = (find(name).unwrap(), large(name).unwrap());
		for seed in 0..250 {
			let input = (problem.small_input)(&mut crate::choices::Choices::fresh(seed));
			let answer = (problem.brute_force)(&input);
			assert_eq!((large.plain)(&input), answer, "{name}:\n{input}");
			let mut submission = Command::new(binary);
			let mut child =
				submission.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
			child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
			let printed = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
			assert_eq!(printed.trim_end(), answer.trim_end(), "{name}:\n{input}");
		}
	};
	std::thread::scope(|scope| {
		scope.spawn(|| check("balloons", env!("CARGO_BIN_EXE_balloons")));
		scope.spawn(|| check("bandage", env!("CARGO_BIN_EXE_bandage")));
		scope.spawn(|| check("buildings", env!("CARGO_BIN_EXE_buildings")));
		scope.spawn(|| check("template", env!("CARGO_BIN_EXE_template")));
	});
}
