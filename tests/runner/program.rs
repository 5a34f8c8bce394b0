//! A solution or a helper, and one run of it under limits.

use super::limits::{Limits, Usage};
use super::settings::Settings;
use super::system::{self, Ending, Process};
use super::text;
use super::verdict::{Fault, Verdict};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

const WATCH_INTERVAL: Duration = Duration::from_millis(5);

#[derive(Clone)]
pub struct Program<'a> {
	/// What a message calls it.
	pub title: String,
	pub words: Vec<OsString>,
	pub folder: PathBuf,
	pub limits: Limits,
	pub settings: Settings<'a>,
}

#[derive(Clone, Copy)]
pub enum Feed<'a> {
	Nothing,
	File(&'a Path),
	Pipe(&'a Path),
}

pub struct Outcome {
	pub status: ExitStatus,
	pub usage: Usage,
	/// By a signal, or by us at a limit.
	pub was_killed: bool,
	/// None if the program ended well.
	pub fault: Option<Fault>,
}

impl<'a> Program<'a> {
	/// With a solution's limits and folder.
	pub fn new(title: &str, words: Vec<OsString>, settings: Settings<'a>) -> Result<Self, String> {
		let limits = Limits::of_solution(settings)?;
		let folder = match settings.text("folder") {
			"" => settings.scratch("cwd"),
			folder => folder.into(),
		};
		Ok(Program { title: title.to_string(), words, folder, limits, settings })
	}

	/// The user's checker, generator or reference, as `tests/judge/helpers.sh` has prepared it.
	/// Arguments reach a command as words, never as its text.
	pub fn helper(role: &str, settings: Settings<'a>) -> Result<Option<Self>, String> {
		if !settings.has(role) {
			return Ok(None);
		}
		let part = |name: &str| settings.text(&format!("{}-{}", role, name));
		let title = format!("the {} `{}`", role, settings.text(role));
		let mut helper = Program::new(&title, Vec::new(), settings)?;
		helper.limits = Limits::of_helper(settings)?;
		// On Windows only a shell understands the shell's paths.
		if cfg!(unix) && !part("binary").is_empty() {
			helper.words = vec![part("binary").into()];
			helper.folder = part("folder").into();
		} else {
			let arguments = if role == "reference" { "" } else { " \"$@\"" };
			let script =
				format!("cd -P \"$1\" || exit 127; shift; {}{}", part("command"), arguments);
			helper.words = ["sh", "-c", &script, "sh", part("folder")].map(OsString::from).into();
		}
		Ok(Some(helper))
	}

	/// Without a file for stderr, that goes into `stdout` too.
	/// The peak memory is never less than this process's own.
	pub fn run(
		&self,
		arguments: &[OsString],
		feed: Feed,
		stdout: &Path,
		stderr: Option<&Path>,
	) -> Result<Outcome, String> {
		let outcome = self.try_run(arguments, feed, stdout, stderr);
		outcome.map_err(|cause| format!("cannot run {}: {}", self.title, cause))
	}

	fn try_run(
		&self,
		arguments: &[OsString],
		feed: Feed,
		stdout: &Path,
		stderr: Option<&Path>,
	) -> io::Result<Outcome> {
		let output = create(stdout)?;
		let mut command = Command::new(&self.words[0]);
		command.args(&self.words[1..]).args(arguments).current_dir(&self.folder);
		match self.settings.text("caller-locale") {
			"" => command.env_remove("LC_ALL"),
			locale => command.env("LC_ALL", locale),
		};
		// A backtrace takes time, and these builds have no symbols for one.
		command.env("RUST_BACKTRACE", "0");
		command.stdout(output.try_clone()?);
		command.stderr(stderr.map_or_else(|| output.try_clone(), create)?);
		command.stdin(match feed {
			Feed::Nothing => Stdio::null(),
			Feed::File(path) => File::open(path)?.into(),
			Feed::Pipe(_) => Stdio::piped(),
		});

		let started = Instant::now();
		let mut process = Process::start(&mut command, self.limits.stack_mb)?;
		if let (Feed::Pipe(path), Some(mut pipe)) = (feed, process.child.stdin.take()) {
			let mut input = File::open(path)?;
			// A program may stop reading once it knows the answer.
			std::thread::spawn(move || io::copy(&mut input, &mut pipe));
		}
		self.watch(process, started, output)
	}

	/// Waits for the end, and brings it about if a limit is passed.
	fn watch(
		&self,
		mut process: Process,
		started: Instant,
		mut output: File,
	) -> io::Result<Outcome> {
		let mut stopped_for: Option<Fault> = None;
		let mut stack_kb: Option<u64> = None;
		let Ending { status, at, peak_kb } = loop {
			if let Some(ending) = process.wait(WATCH_INTERVAL)? {
				break ending;
			}
			let memory = self.limits.memory_mb.and_then(|_| memory_so_far(process.child.id()));
			stack_kb = memory.map(|memory| memory.stack_kb).or(stack_kb);
			let peak_kb = memory.map(|memory| memory.peak_kb);
			let output_bytes = output.metadata()?.len();
			let usage = Usage { time: started.elapsed(), peak_kb, stack_kb, output_bytes };
			if let Some(fault) = self.limits.passed_by(&usage) {
				stopped_for.get_or_insert(fault);
				process.kill();
			}
		};
		drop(process); // Its children must not write any more.
		let output_bytes = output.metadata()?.len();
		let usage = Usage { time: at - started, peak_kb, stack_kb, output_bytes };
		let was_killed = stopped_for.is_some() || status.code().is_none();
		let fault = (self.limits.passed_by(&usage).or(stopped_for))
			.or_else(|| storage_fault(&mut output))
			.or_else(|| self.crash(status));
		Ok(Outcome { status, usage, was_killed, fault })
	}

	fn crash(&self, status: ExitStatus) -> Option<Fault> {
		if status.success() {
			return None;
		}
		let mut reason = describe(status);
		let allowed_mb = system::allowed_stack_mb(self.limits.stack_mb);
		if allowed_mb < self.limits.stack_mb {
			reason += &format!("\nnote: the system allowed only {} MB of stack", allowed_mb);
		}
		Some(Verdict::RE.because(reason))
	}
}

pub fn describe(status: ExitStatus) -> String {
	match system::signal_name(status) {
		Some(signal) => format!("killed by {}", signal),
		None => format!("exit status {}", status.code().unwrap_or(-1)),
	}
}

#[derive(Clone, Copy)]
struct Memory {
	peak_kb: u64,
	stack_kb: u64,
}

/// Only Linux tells. Memory that is reserved and never touched does not count.
fn memory_so_far(process: u32) -> Option<Memory> {
	let status = fs::read(format!("/proc/{}/status", process)).ok()?;
	let status = String::from_utf8_lossy(&status);
	let field = |name: &str| status.split_once(name)?.1.split_whitespace().next()?.parse().ok();
	Some(Memory { peak_kb: field("VmHWM:")?, stack_kb: field("VmStk:")? })
}

/// If the file cannot grow now, the program's own writes may have been refused.
fn storage_fault(output: &mut File) -> Option<Fault> {
	let grown = output.seek(SeekFrom::End(0)).and_then(|length| {
		output.write_all(&[0; 4096])?;
		output.set_len(length)
	});
	let cause = grown.err()?;
	Some(Verdict::FAIL.because(format!("the output could not be stored: {}", cause)))
}

/// A new file each time: some file systems write a truncated one to disk when it is closed.
fn create(path: &Path) -> io::Result<File> {
	let _ = fs::remove_file(path);
	File::create(path)
}

pub fn store(path: PathBuf, bytes: &[u8]) -> Result<PathBuf, String> {
	match create(&path).and_then(|mut file| file.write_all(bytes)) {
		Ok(()) => Ok(path),
		Err(cause) => Err(format!("cannot write {}: {}", path.display(), cause)),
	}
}

pub fn load(path: &Path) -> Result<Vec<u8>, String> {
	fs::read(path).map_err(|cause| format!("cannot read {}: {}", path.display(), cause))
}

/// The end of what a helper said: short, and safe for a terminal.
pub fn last_words(said: &[u8]) -> String {
	const MOST_BYTES: usize = 1600;
	const MOST_LINES: usize = 8;
	let end = &said[said.len().saturating_sub(MOST_BYTES)..];
	let lines: Vec<String> = text::lines(end)
		.filter(|line| text::has_text(line) && !text::is_backtrace_advice(line))
		.map(|line| text::visible(text::without_cr(line)))
		.collect();
	lines[lines.len().saturating_sub(MOST_LINES)..].join("\n")
}
