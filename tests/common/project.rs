//! A scratch copy of the project, for running the real script.

use super::{feed, Run, ROOT};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};

pub struct Project {
	pub root: PathBuf,
}

impl Project {
	/// The harness, with only the named problems. The path is awkward on purpose.
	pub fn with(problems: &[&str]) -> Project {
		static MADE: AtomicUsize = AtomicUsize::new(0);
		let name =
			format!("연습 문제 {}-{}", std::process::id(), MADE.fetch_add(1, Ordering::Relaxed));
		let project = Project { root: Path::new(env!("CARGO_TARGET_TMPDIR")).join(name) };
		for folder in ["tmp", "src/bin", "tests/cases"] {
			fs::create_dir_all(project.path(folder)).unwrap();
		}
		for path in ["run_tests.sh", "tests/judge", "tests/tools"] {
			project.copy(path);
		}
		for problem in problems {
			project.copy(&format!("src/bin/{problem}.rs"));
			project.copy(&format!("tests/cases/{problem}"));
		}
		project
	}

	/// A problem `puppet`, which does what its input says.
	pub fn with_puppet() -> Project {
		let project = Project::with(&[]);
		project.write("src/bin/puppet.rs", include_str!("../fixtures/puppet.rs"));
		project
	}

	fn copy(&self, path: &str) {
		let source = Path::new(ROOT).join(path);
		if !source.is_dir() {
			fs::copy(source, self.path(path)).unwrap();
			return;
		}
		fs::create_dir_all(self.path(path)).unwrap();
		for entry in fs::read_dir(source).unwrap() {
			let name = entry.unwrap().file_name().into_string().unwrap();
			// What the user saved with --stress and --import would take the names that tests expect.
			if !name.starts_with("stress_") && !name.starts_with("imported_") {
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

	#[track_caller]
	pub fn replace(&self, path: &str, from: &str, to: &str) {
		let text = self.read(path);
		assert!(text.contains(from), "{from:?} is not in {path}");
		self.write(path, text.replacen(from, to, 1));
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

	/// The script, run from elsewhere. All copies share one build cache.
	pub fn command(&self, arguments: &[&str]) -> Command {
		let shared = Path::new(env!("CARGO_TARGET_TMPDIR"));
		let mut command = Command::new("bash");
		command.arg(self.path("run_tests.sh")).args(arguments).current_dir(shared);
		command.env("CARGO_TARGET_DIR", "shared cache").env("TMPDIR", self.path("tmp"));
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
}

impl Drop for Project {
	fn drop(&mut self) {
		let _ = fs::remove_dir_all(&self.root);
	}
}
