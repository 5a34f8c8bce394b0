//! Replaces each `mod NAME;` by its file's text, which it finds by the compiler's rules.
//! A declaration that it cannot follow stays, so that the result does not compile alone.

use super::lexer::{is_in_a_word, tokens};
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

pub struct Inliner {
	/// The files that the compiler has read, in canonical form. A false `cfg` keeps a file out.
	pub compiled: Vec<PathBuf>,
	/// The files whose text is being replaced, from the outermost on.
	pub open: Vec<PathBuf>,
}

/// Where the modules that are declared at some point of a file have their own files.
#[derive(Clone)]
struct Scope {
	/// What a `#[path]` starts from.
	folder: PathBuf,
	/// In `graph.rs`, a plain `mod flow;` is in the subfolder `graph`.
	subfolder: Option<String>,
	/// There a `mod` may be only text, or may end up elsewhere.
	in_a_macro: bool,
}

struct PathAttribute {
	/// With the white space that follows it.
	place: Range<usize>,
	path: String,
}

pub fn read_source(file: &Path) -> Result<String, String> {
	match fs::read_to_string(file) {
		Ok(text) => Ok(text.trim_start_matches('\u{feff}').to_string()),
		Err(cause) => Err(format!("cannot read {}: {}", file.display(), cause)),
	}
}

impl Inliner {
	pub fn inline(
		&mut self,
		file: &Path,
		text: &str,
		subfolder: Option<String>,
	) -> Result<String, String> {
		self.open.push(fs::canonicalize(file).unwrap_or_default());
		let places = tokens(text);
		let words: Vec<&str> = places.iter().map(|place| &text[place.clone()]).collect();
		let folder = file.parent().unwrap_or(file).to_path_buf();
		let mut scope = Scope { folder, subfolder, in_a_macro: false };
		let mut outer_scopes: Vec<Scope> = Vec::new();
		let mut attribute: Option<PathAttribute> = None;
		let mut edits: Vec<(Range<usize>, String)> = Vec::new();

		for at in 0..words.len() {
			match words[at..] {
				["(" | "[" | "{", ..] => {
					let path = attribute.as_ref().map(|attribute| &attribute.path[..]);
					let inner = scope.after(&words[..at], words[at], path);
					outer_scopes.push(std::mem::replace(&mut scope, inner));
				}
				[")" | "]" | "}", ..] => scope = outer_scopes.pop().unwrap_or(scope),
				_ if scope.in_a_macro => {}
				["#", "[", "path", "=", literal, "]", ..] => {
					let end = text.len() - text[places[at + 5].end..].trim_start().len();
					let (place, path) = (places[at].start..end, unquoted(literal));
					attribute.get_or_insert(PathAttribute { place, path });
				}
				["#", ..] if hides_a_path(&words[at..]) => {
					return Err(format!(
						"{} sets a module's path in a way that --pack cannot follow; \
						 write #[path = \"FILE\"] before `mod`",
						file.display()
					));
				}
				["mod", name, ";", ..] => {
					let path = attribute.as_ref().map(|attribute| &attribute.path[..]);
					if let Some(body) = self.body_of(&scope, name, path)? {
						edits.extend(attribute.take().map(|used| (used.place, String::new())));
						edits.push((places[at + 2].clone(), body));
					}
				}
				_ => {}
			}
			if matches!(words[at], ";" | "{") {
				attribute = None;
			}
		}
		self.open.pop();
		Ok(edited(text, &edits))
	}

	/// The module's text in braces. None if the compiler has not read it.
	fn body_of(
		&mut self,
		scope: &Scope,
		name: &str,
		path: Option<&str>,
	) -> Result<Option<String>, String> {
		for (file, subfolder) in scope.files_for(name, path) {
			let real = fs::canonicalize(&file).unwrap_or_default();
			if self.compiled.contains(&real) && !self.open.contains(&real) {
				let text = self.inline(&file, &read_source(&file)?, subfolder)?;
				// Its last line may be a comment.
				let line_end = if text.ends_with('\n') { "" } else { "\n" };
				return Ok(Some(format!(" {{\n{}{}}}", text, line_end)));
			}
		}
		Ok(None)
	}
}

impl Scope {
	fn folder_for(&self, name: &str) -> PathBuf {
		self.folder.join(self.subfolder.as_deref().unwrap_or("")).join(name)
	}

	/// The files that a module may be in, each with the subfolder for its own modules.
	fn files_for(&self, name: &str, path: Option<&str>) -> Vec<(PathBuf, Option<String>)> {
		let name = name.trim_start_matches("r#");
		match path {
			Some(path) => vec![(self.folder.join(path), None)],
			None => vec![
				(self.folder_for(name).with_extension("rs"), Some(name.to_string())),
				(self.folder_for(name).join("mod.rs"), None),
			],
		}
	}

	/// The scope inside a bracket that follows the words `before`.
	fn after(&self, before: &[&str], bracket: &str, path: Option<&str>) -> Scope {
		let folder = match (before, bracket, path) {
			([.., "mod", _], "{", Some(path)) => self.folder.join(path),
			([.., "mod", name], "{", None) => self.folder_for(name.trim_start_matches("r#")),
			_ => self.folder.clone(),
		};
		let is_a_macro = match before {
			[.., "macro_rules", "!", _] => true,
			[.., name, "!"] => name.ends_with(is_in_a_word),
			_ => false,
		};
		Scope { folder, subfolder: None, in_a_macro: self.in_a_macro || is_a_macro }
	}
}

/// Whether the attribute that the words start with has a path, as `cfg_attr` can.
fn hides_a_path(words: &[&str]) -> bool {
	let attribute = words.split(|&word| word == "]").next().unwrap_or(words);
	attribute.windows(2).any(|pair| pair == ["path", "="])
}

/// Of the escapes it knows only `\\`.
fn unquoted(literal: &str) -> String {
	match literal.strip_prefix('r') {
		Some(raw) => raw.trim_matches('#').trim_matches('"').to_string(),
		None => literal.trim_matches('"').replace(r"\\", r"\"),
	}
}

/// The edits come in the order of their places.
fn edited(text: &str, edits: &[(Range<usize>, String)]) -> String {
	let mut result = String::new();
	let mut done: usize = 0;
	for (place, replacement) in edits {
		result += &text[done..place.start];
		result += replacement;
		done = place.end;
	}
	result + &text[done..]
}
