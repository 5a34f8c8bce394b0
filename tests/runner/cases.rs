//! Saves cases, and never over an existing file.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub struct Case {
	pub input: Vec<u8>,
	pub answer: Option<Vec<u8>>,
}

pub struct Saved {
	/// `PROBLEM/CASE`.
	#[allow(dead_code)] // Only the tools use it.
	pub name: String,
	/// Their paths, for a message.
	pub files: String,
	/// False if an earlier run had saved the very same texts.
	pub new: bool,
}

/// Saves all the cases as `PREFIX_1`, `PREFIX_2` and so on, or none of them.
pub fn save(problem: &str, prefix: &str, cases: &[Case]) -> Result<Vec<Saved>, String> {
	let mut created: Vec<PathBuf> = Vec::new();
	let saved: io::Result<Vec<Saved>> =
		cases.iter().map(|case| save_one(problem, prefix, case, &mut created)).collect();
	saved.map_err(|error| {
		for path in created {
			let _ = fs::remove_file(path);
		}
		format!("cannot save a case in tests/cases/{}: {}", problem, error)
	})
}

/// A file with another suffix counts too: a `.ans` would become the new case's answer.
fn is_taken(folder: &Path, stem: &str) -> io::Result<bool> {
	for entry in fs::read_dir(folder)? {
		if entry?.path().file_stem().unwrap_or_default().eq_ignore_ascii_case(stem) {
			return Ok(true);
		}
	}
	Ok(false)
}

fn save_one(
	problem: &str,
	prefix: &str,
	case: &Case,
	created: &mut Vec<PathBuf>,
) -> io::Result<Saved> {
	let root = Path::new("tests/cases");
	fs::create_dir_all(root.join(problem))?;
	let mut number: u64 = 0;
	loop {
		number += 1;
		let stem = format!("{}_{}", prefix, number);
		let name = format!("{}/{}", problem, stem);
		let path = |suffix: &str| root.join(format!("{}.{}", name, suffix));
		let mut texts: Vec<(PathBuf, &[u8])> = vec![(path("in"), &case.input)];
		texts.extend(case.answer.as_deref().map(|answer| (path("out"), answer)));
		let also = if case.answer.is_some() { " and .out" } else { ", without an answer" };
		let files = format!("tests/cases/{}.in{}", name, also);
		if texts.iter().all(|(path, text)| fs::read(path).ok().as_deref() == Some(text)) {
			return Ok(Saved { name, files, new: false });
		}
		if !is_taken(&root.join(problem), &stem)? {
			for (path, text) in texts {
				let mut file = OpenOptions::new().write(true).create_new(true).open(&path)?;
				created.push(path);
				file.write_all(text)?;
			}
			return Ok(Saved { name, files, new: true });
		}
	}
}
