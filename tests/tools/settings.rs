//! The lines of "name value" that `tests/judge/options.sh` has checked. The last of a name counts.

use crate::Failure;
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Settings<'a>(pub &'a str);

impl<'a> Settings<'a> {
	pub fn all(self, name: &'a str) -> impl Iterator<Item = &'a str> {
		self.0.split('\n').filter_map(move |line| line.strip_prefix(name)?.strip_prefix(' '))
	}

	/// Empty if it is not set.
	pub fn text(self, name: &str) -> &'a str {
		let mut pairs = self.0.rsplit('\n').filter_map(|line| line.split_once(' '));
		pairs.find(|pair| pair.0 == name).map_or("", |pair| pair.1)
	}

	pub fn has(self, name: &str) -> bool {
		!self.text(name).is_empty()
	}

	pub fn number(self, name: &str) -> Result<u64, Failure> {
		let text = self.text(name);
		text.parse().map_err(|_| Failure::Usage(format!("--{name} cannot be {text}")))
	}

	pub fn seed(self) -> Result<Option<u64>, Failure> {
		self.has("seed").then(|| self.number("seed")).transpose()
	}

	pub fn duration(self, name: &str) -> Result<Duration, Failure> {
		self.number(name).map(Duration::from_millis)
	}

	/// A place in the temporary folder.
	pub fn scratch(self, name: &str) -> PathBuf {
		Path::new(self.text("work")).join(name)
	}
}
