//! What the shell hands over: its temporary folder, and the lines of "name value" that
//! `tests/judge/options.sh` has checked. The last line with a name counts.

use std::path::{Path, PathBuf};
use std::str::FromStr;

#[derive(Clone, Copy)]
pub struct Settings<'a> {
	pub work: &'a Path,
	pub lines: &'a str,
}

impl<'a> Settings<'a> {
	pub fn all(self, name: &str) -> Vec<&'a str> {
		let value_in = |line: &'a str| line.strip_prefix(name)?.strip_prefix(' ');
		self.lines.split('\n').filter_map(value_in).collect()
	}

	/// Empty if it is not set.
	pub fn text(self, name: &str) -> &'a str {
		self.all(name).pop().unwrap_or("")
	}

	pub fn has(self, name: &str) -> bool {
		!self.text(name).is_empty()
	}

	pub fn number<T: FromStr>(self, name: &str) -> Result<T, String> {
		let text = self.text(name);
		text.parse().map_err(|_| format!("--{} cannot be {}", name, text))
	}

	pub fn optional_number(self, name: &str) -> Result<Option<u64>, String> {
		self.has(name).then(|| self.number(name)).transpose()
	}

	/// A place in the temporary folder.
	pub fn scratch(self, name: &str) -> PathBuf {
		self.work.join(name)
	}
}
