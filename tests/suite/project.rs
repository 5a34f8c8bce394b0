//! A scratch copy of the project, for running the real script.

use crate::common::{feed, wait_until, Run, ROOT};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Once, OnceLock};

pub struct Project {
	pub root: PathBuf,
	variables: BTreeMap<&'static str, String>,
}

impl Project {
	/// The harness, with only the named problems. The path is awkward on purpose.
	pub fn with(problems: &[&str]) -> Project {
		static MADE: AtomicUsize = AtomicUsize::new(0);
		let name =
			format!("연습, 문제 {}-{}", std::process::id(), MADE.fetch_add(1, Ordering::Relaxed));
		let project = Project {
			root: Path::new(env!("CARGO_TARGET_TMPDIR")).join(name),
			variables: BTreeMap::new(),
		};
		for folder in ["tmp", "my files", "src/bin", "tests/cases"] {
			fs::create_dir_all(project.path(folder)).unwrap();
		}
		for path in ["run_tests.sh", "tests/judge", "tests/pack", "tests/runner", "tests/tools"] {
			project.copy(path);
		}
		// Every copy has a user's module, so that one build of the tools serves `upgrade.rs` too.
		let list = project.read("tests/tools/problems.rs");
		let list = list.replacen("register! {\n", "register! {\n\treleased_bill,\n", 1);
		project.write("tests/tools/problems.rs", list);
		let module = include_str!("fixtures/released/1/module.txt");
		project.write("tests/tools/problems/released_bill.rs", module);
		for problem in problems {
			project.copy(&format!("src/bin/{problem}.rs"));
			project.copy(&format!("tests/cases/{problem}"));
		}
		project
	}

	/// A problem `puppet`, which does what its input says.
	pub fn with_puppet() -> Project {
		let project = Project::with(&[]);
		project.write("src/bin/puppet.rs", include_str!("fixtures/puppet.rs"));
		project
	}

	/// A problem `sums`, with the flaw that $FLAW names.
	pub fn with_sums() -> Project {
		let project = Project::with(&[]);
		project.write("src/bin/sums.rs", include_str!("fixtures/sums.rs"));
		project
	}

	/// A problem whose solution makes the mistake that $MISTAKE names.
	pub fn with_mistaken(problem: &str) -> Project {
		let mut project = Project::with(&[problem]);
		project.write(&format!("src/bin/{problem}.rs"), include_str!("fixtures/mistaken.rs"));
		project.set("PROBLEM", problem);
		project
	}

	/// The binary `program`, built from the source without a warning.
	pub fn with_program(compiler: &str, flags: &[&str], source: &str) -> Project {
		let project = Project::with(&[]);
		project.write("program.rs", source);
		let mut rustc = Command::new(compiler);
		rustc.args(flags).args(["-Dwarnings", "program.rs"]).current_dir(&project.root);
		feed(&mut rustc, "").exits(0);
		project
	}

	/// Runs that binary. On Linux it is stopped if it hangs.
	pub fn program(&self) -> Command {
		let limit: &[&str] = if cfg!(target_os = "linux") { &["timeout", "60"] } else { &[] };
		let mut command = Command::new("env");
		command.args(limit).arg("./program").current_dir(&self.root).envs(&self.variables);
		command
	}

	pub fn set(&mut self, variable: &'static str, value: &str) {
		self.variables.insert(variable, value.to_string());
	}

	/// Lowers a limit that has no option, from what the manual says to 1 s.
	pub fn shorten(&self, limit: &str, usual_seconds: u32) {
		let (settings, usual) =
			(self.read("tests/judge/settings.sh"), format!("'{limit} {usual_seconds}'"));
		assert!(settings.contains(&usual));
		self.write("tests/judge/settings.sh", settings.replace(&usual, &format!("'{limit} 1'")));
	}

	pub fn put_bin_on_the_path(&mut self) {
		let path = path_with_the_compiler();
		self.set("PATH", &format!("{}:{path}", self.path("bin").display()));
	}

	/// Puts a script before a program, as rustup does.
	#[cfg(unix)]
	pub fn wrap(&mut self, program: &str, script: &str) {
		let path = path_with_the_compiler();
		self.script(
			&format!("bin/{program}"),
			&format!("{script}\nPATH='{path}' exec {program} \"$@\""),
		);
		self.put_bin_on_the_path();
	}

	pub fn copy(&self, path: &str) {
		let source = Path::new(ROOT).join(path);
		if !source.is_dir() {
			fs::copy(source, self.path(path)).unwrap();
			return;
		}
		fs::create_dir_all(self.path(path)).unwrap();
		for entry in fs::read_dir(source).unwrap() {
			let name = entry.unwrap().file_name().into_string().unwrap();
			// What the user saved with --stress and --import would take the names that tests expect.
			if !["stress_", "imported_", "sample_"].iter().any(|start| name.starts_with(start)) {
				self.copy(&format!("{path}/{name}"));
			}
		}
	}

	pub fn path(&self, path: &str) -> PathBuf {
		self.root.join(path)
	}

	pub fn read(&self, path: &str) -> String {
		fs::read_to_string(self.path(path)).unwrap()
	}

	pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
		fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
		fs::write(self.path(path), bytes).unwrap();
	}

	pub fn set_date(&self, path: &str, date: std::time::SystemTime) {
		fs::File::options().write(true).open(self.path(path)).unwrap().set_modified(date).unwrap();
	}

	#[cfg(unix)]
	pub fn script(&self, path: &str, text: &str) {
		use std::os::unix::fs::PermissionsExt;
		self.write(path, format!("#!/bin/sh\n{text}\n"));
		fs::set_permissions(self.path(path), fs::Permissions::from_mode(0o755)).unwrap();
	}

	pub fn case(&self, name: &str, input: impl AsRef<[u8]>, output: impl AsRef<[u8]>) {
		self.write(&format!("tests/cases/{name}.in"), input);
		self.write(&format!("tests/cases/{name}.out"), output);
	}

	pub fn files_in(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
		let entries = fs::read_dir(self.path(folder)).into_iter().flatten().map(Result::unwrap);
		let read = |entry: fs::DirEntry| {
			(entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap_or_default())
		};
		entries.map(read).collect()
	}

	/// Bare rustc, in the project's root.
	pub fn rustc(&self, arguments: &[&str]) -> Run {
		feed(Command::new("rustc").args(arguments).current_dir(&self.root), "")
	}

	/// A binary of the project, with its address space limited as some judges limit it.
	pub fn capped(&self, binary: &str, kilobytes: usize) -> Command {
		let mut shell = Command::new("sh");
		shell
			.args(["-c", &format!("ulimit -v {kilobytes}; exec \"$@\""), "sh"])
			.arg(self.path(binary));
		shell
	}

	/// The script, run from the folder `my files`. All copies share one build cache.
	pub fn command(&self, arguments: &[&str]) -> Command {
		// Tests that start together would each build the runner and the tools.
		static RUNNER: Once = Once::new();
		static TOOLS: Once = Once::new();
		RUNNER.call_once(|| drop(Project::with(&[]).script_with(&[]).output()));
		if arguments.iter().any(|word| ["--stress", "--gen", "--bench", "--import"].contains(word))
		{
			TOOLS.call_once(|| {
				drop(Project::with(&["bandage"]).script_with(&["--gen", "bandage"]).output())
			});
		}
		self.script_with(arguments)
	}

	fn script_with(&self, arguments: &[&str]) -> Command {
		let cache = Path::new(env!("CARGO_TARGET_TMPDIR")).join("shared cache");
		let mut command = Command::new("bash");
		command.arg(self.path("run_tests.sh")).args(arguments).current_dir(self.path("my files"));
		command
			.env("CARGO_TARGET_DIR", cache)
			.env("TMPDIR", self.path("tmp"))
			.env("PATH", path_with_the_stand_in())
			.envs(&self.variables);
		command
	}

	pub fn run(&self, arguments: &[&str]) -> Run {
		self.run_with_input(arguments, "")
	}

	pub fn run_with_input(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
		let run = feed(&mut self.command(arguments), input);
		assert!(self.files_in("tmp").is_empty(), "temporary files are left");
		run
	}

	/// The script, in a shell that has first run `setup`, such as a `ulimit`.
	pub fn command_after(&self, setup: &str, arguments: &[&str]) -> Command {
		let script = self.command(arguments);
		let mut shell = Command::new("bash");
		shell.args(["-c", &format!("{setup}; exec bash \"$@\""), "bash"]).args(script.get_args());
		shell.envs(script.get_envs().map(|(name, value)| (name, value.unwrap())));
		shell.current_dir(self.path("my files"));
		shell
	}

	/// Runs the script, and sends it a signal once something has written to the file `pids`.
	#[cfg(unix)]
	pub fn interrupt(&self, arguments: &[&str], signal: &str) -> Run {
		let mut command = self.command(arguments);
		crate::terminal::heed_signals(&mut command);
		std::os::unix::process::CommandExt::process_group(&mut command, 0);
		let mut script = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
		wait_until("it hangs", || fs::read(self.path("pids")).is_ok_and(|pids| !pids.is_empty()));
		let kill = format!("kill -{signal} {}", script.id());
		feed(Command::new("bash").args(["-c", &kill]), "").exits(0);
		wait_until("it ends", || script.try_wait().unwrap().is_some());
		script.wait_with_output().unwrap().into()
	}

	/// No temporary file, and none of the processes that the file `pids` lists.
	pub fn assert_nothing_is_left(&self) {
		assert!(self.files_in("tmp").is_empty());
		for pid in self.read("pids").split_whitespace() {
			wait_until("the process is gone", || {
				let state = feed(Command::new("ps").args(["-o", "stat=", "-p", pid]), "").stdout;
				state.trim().is_empty() || state.contains('Z')
			});
		}
	}
}

/// The compiler's own folder comes first, which spares each build a start of rustup.
fn path_with_the_compiler() -> &'static str {
	static PATH: OnceLock<String> = OnceLock::new();
	PATH.get_or_init(|| {
		let sysroot = feed(Command::new("rustc").arg("--print=sysroot"), "").exits(0).stdout;
		format!("{}/bin:{}", sysroot.trim_end(), std::env::var("PATH").unwrap())
	})
}

/// The harness asks for rustc's version before each use of its cache, which takes a fifth of a
/// short run. A stand-in gives the answer that rustc gave once, and passes all else on. It also
/// spares the tools the optimisation across their parts, which takes a quarter of their build.
fn path_with_the_stand_in() -> String {
	static MADE: Once = Once::new();
	let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
	#[cfg(unix)]
	MADE.call_once(|| {
		let version = feed(Command::new("rustc").arg("-vV"), "").exits(0).stdout;
		let mut project = Project::with(&[]);
		let answer = format!("-vV) printf '{version}'; exit ;;");
		project.wrap(
			"rustc",
			&format!("case $* in {answer} *tools.rs) set -- -C lto=off \"$@\" ;; esac"),
		);
		fs::create_dir_all(folder.join("stand-in")).unwrap();
		fs::rename(project.path("bin/rustc"), folder.join("stand-in/rustc")).unwrap();
	});
	format!("{}:{}", folder.join("stand-in").display(), path_with_the_compiler())
}

impl Drop for Project {
	fn drop(&mut self) {
		let _ = fs::remove_dir_all(&self.root);
	}
}
