//! A solution or a helper, and one run of it under limits. What it spawns stays in this process's
//! group, which `tests/judge/run.sh` ends.

use crate::settings::Settings;
use crate::Failure;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const OUTPUT_LIMIT_MB: u64 = 64;
/// Inputs may be larger than answers.
const GENERATOR_LIMIT_MB: u64 = 256;

pub struct Program<'a> {
	/// What a message calls it.
	pub title: String,
	words: Vec<String>,
	folder: PathBuf,
	output_limit_mb: u64,
	settings: Settings<'a>,
}

pub struct Outcome {
	pub output: Vec<u8>,
	pub status: Option<i32>,
	/// The verdict and its reason, unless the program ended well.
	pub fault: Option<(&'static str, String)>,
	pub stderr_end: String,
}

impl<'a> Program<'a> {
	pub fn new(title: &str, words: &[&str], settings: Settings<'a>) -> Program<'a> {
		Program {
			title: title.to_string(),
			words: words.iter().map(|word| word.to_string()).collect(),
			folder: settings.scratch("cwd"),
			output_limit_mb: OUTPUT_LIMIT_MB,
			settings,
		}
	}

	/// These tools themselves.
	pub fn own(title: &str, arguments: &[&str], settings: Settings<'a>) -> io::Result<Program<'a>> {
		let tools = std::env::current_exe()?;
		Ok(Program::new(title, &[&[&*tools.to_string_lossy()], arguments].concat(), settings))
	}

	/// A file of `tests/judge`.
	pub fn script(title: &str, file: &str, settings: Settings<'a>) -> io::Result<Program<'a>> {
		let path = std::env::current_dir()?.join("tests/judge").join(file);
		let words = [settings.text("bash"), &path.to_string_lossy(), settings.text("work")];
		Ok(Program::new(title, &words, settings))
	}

	/// The user's generator or reference. Arguments reach a command as words, never as its text.
	pub fn helper(role: &str, settings: Settings<'a>) -> Option<Program<'a>> {
		let given = Some(settings.text(role)).filter(|given| !given.is_empty())?;
		let title = format!("the {role} `{given}`");
		let seed = if role == "generator" { " \"$@\"" } else { "" };
		let text = format!("{}{seed}", settings.text(&format!("{role}-command")));
		let mut helper = match settings.text(&format!("{role}-file")) {
			"" => Program::new(&title, &["sh", "-c", &text, "sh"], settings),
			file => Program::new(&title, &[file], settings),
		};
		helper.folder = settings.text(&format!("{role}-folder")).into();
		if role == "generator" {
			helper.output_limit_mb = GENERATOR_LIMIT_MB;
		}
		Some(helper)
	}

	/// Its stdout and stderr go to files of those names in the temporary folder.
	pub fn command(&self) -> io::Result<Command> {
		let mut command = Command::new(&self.words[0]);
		command.args(&self.words[1..]).current_dir(&self.folder);
		command.stdout(create(&self.settings.scratch("stdout"))?);
		command.stderr(create(&self.settings.scratch("stderr"))?);
		Ok(command)
	}

	pub fn run(
		&self,
		arguments: &[&str],
		input: Option<&Path>,
		limit: Duration,
	) -> Result<Outcome, Failure> {
		let (stdout, most) = (self.settings.scratch("stdout"), self.output_limit_mb << 20);
		let mut command = self.command()?;
		command.stdin(input.map(File::open).transpose()?.map_or(Stdio::null(), Stdio::from));
		let started = Instant::now();
		let spawned = command.args(arguments).spawn();
		let mut child = spawned.map_err(|cause| format!("{} cannot start: {cause}", self.title))?;
		let fault = loop {
			let status = child.try_wait()?;
			if fs::metadata(&stdout)?.len() > most {
				break Some(("OLE", format!("more than {} MB of output", self.output_limit_mb)));
			}
			match status {
				Some(status) => break (!status.success()).then(|| ("RE", status.to_string())),
				None if started.elapsed() > limit => {
					break Some(("TLE", format!("more than {} ms", limit.as_millis())));
				}
				None => std::thread::sleep((started.elapsed() / 10).min(Duration::from_millis(5))),
			}
		};
		let _ = child.kill();
		let status = child.wait()?.code();
		let mut output: Vec<u8> = Vec::new();
		File::open(&stdout)?.take(most).read_to_end(&mut output)?;
		let stderr_end = last_lines(&self.settings.scratch("stderr"))?;
		Ok(Outcome { output, status, fault, stderr_end })
	}

	/// For a program that must end well: any fault is an error in its name.
	pub fn output(
		&self,
		arguments: &[&str],
		input: Option<&Path>,
		limit: Duration,
		occasion: &str,
	) -> Result<Vec<u8>, Failure> {
		let outcome = self.run(arguments, input, limit)?;
		let Some((verdict, reason)) = outcome.fault else { return Ok(outcome.output) };
		let message =
			format!("{}: {verdict} on {occasion}: {reason}\n{}", self.title, outcome.stderr_end);
		Err(message.trim_end().to_string().into())
	}

	/// One input from a generator.
	pub fn generate(&self, seed: u64, limit: Duration) -> Result<Vec<u8>, Failure> {
		let input = self.output(&[&seed.to_string()], None, limit, &format!("seed {seed}"))?;
		if input.is_empty() {
			return Err(format!("{} printed nothing for seed {seed}", self.title).into());
		}
		Ok(input)
	}
}

/// A new file each time: some file systems write a truncated one to disk when it is closed.
fn create(path: &Path) -> io::Result<File> {
	let _ = fs::remove_file(path);
	File::create(path)
}

pub fn store(path: PathBuf, bytes: &[u8]) -> io::Result<PathBuf> {
	create(&path)?.write_all(bytes)?;
	Ok(path)
}

fn last_lines(path: &Path) -> io::Result<String> {
	let (mut file, mut bytes) = (File::open(path)?, Vec::new());
	file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(1600)))?;
	file.take(1600).read_to_end(&mut bytes)?;
	let text = String::from_utf8_lossy(&bytes);
	let lines: Vec<&str> = text.lines().filter(|line| !line.is_empty()).collect();
	Ok(lines[lines.len().saturating_sub(8)..].join("\n"))
}
