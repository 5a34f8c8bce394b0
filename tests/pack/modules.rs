//! Replaces each `mod NAME;` by its file's text, which it finds by the compiler's rules.
//! It does so whatever the `cfg`, since a judge may see that otherwise.

use super::compact;
use super::lexer::{tokens, words};
use super::test_items::starts_with_a_test_attribute;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// Where the modules that are declared at some point of a file have their own files.
struct Scope {
	/// What a `#[path]` starts from.
	folder: PathBuf,
	/// In `graph.rs`, a plain `mod flow;` is in the subfolder `graph`.
	subfolder: Option<String>,
}

struct PathAttribute {
	/// Where it lies in the result, with the white space that follows it.
	place: Range<usize>,
	path: String,
}

/// The file's BOM, which may be empty, and the text after it.
pub fn read_source(file: &Path) -> Result<(String, String), String> {
	let mut bom = fs::read_to_string(file)
		.map_err(|cause| format!("cannot read {}: {}", file.display(), cause))?;
	let text = bom.split_off(bom.len() - bom.trim_start_matches('\u{feff}').len());
	Ok((bom, text))
}

/// `outer_files` are those that the text goes into, in canonical form.
pub fn inline(
	file: &Path,
	text: &str,
	subfolder: Option<String>,
	outer_files: &[PathBuf],
) -> Result<String, String> {
	let open_files = [outer_files, &[fs::canonicalize(file).unwrap_or_default()]].concat();
	let tokens = tokens(text);
	let words = words(&tokens);
	let mut scope = Scope { folder: file.parent().unwrap_or(file).to_path_buf(), subfolder };
	let mut outer_scopes: Vec<Scope> = Vec::new();
	let mut attribute: Option<PathAttribute> = None;
	let mut attribute_start: usize = 0;
	let mut is_a_test = false;
	let mut result = String::new();

	for (at, token) in tokens.iter().enumerate() {
		result.extend([token.gap, token.text]);
		let path = attribute.as_ref().map(|attribute| &attribute.path[..]);
		is_a_test |= starts_with_a_test_attribute(&words[at..]);
		match words[..=at] {
			// In a macro, a `mod` may be only text, or may end up in another module.
			_ if token.in_a_macro && !matches!(token.text, "{" | "}") => {}
			[.., "{"] => {
				let inner = scope.after(&words[..at], path);
				outer_scopes.push(std::mem::replace(&mut scope, inner));
			}
			[.., "}"] => scope = outer_scopes.pop().unwrap_or(scope),
			[.., "#"] => attribute_start = result.len() - "#".len(),
			[.., "#", "[", "path", "=", literal, "]"] => {
				let gap = tokens[at + 1].gap;
				let place = attribute_start..result.len() + gap.len() - gap.trim_start().len();
				attribute.get_or_insert(PathAttribute { place, path: unquoted(literal) });
			}
			[.., "#", "[", "cfg_attr"] | [.., "#", "!", "["] if hides_a_path(&words[at..]) => {
				return Err(format!(
					"{} sets a module's path in a way that --pack cannot follow; \
					 write #[path = \"FILE\"] before `mod`",
					file.display()
				));
			}
			[.., "mod", name, ";"] if !is_a_test => {
				if let Some(body) = body_of(scope.files_for(name, path), &open_files)? {
					result.pop();
					result += &format!(" {{\n{}\n}}", body);
					if let Some(used) = attribute.take() {
						result.replace_range(used.place, "");
					}
				}
			}
			_ => {}
		}
		if matches!(token.text, ";" | "{" | "}") {
			attribute = None;
			is_a_test = false;
		}
	}
	Ok(result)
}

/// The text of the first file that exists, unless the module would include itself.
fn body_of(
	files: Vec<(PathBuf, Option<String>)>,
	open_files: &[PathBuf],
) -> Result<Option<String>, String> {
	for (file, subfolder) in files {
		if matches!(fs::canonicalize(&file), Ok(real) if !open_files.contains(&real)) {
			let text = compact::module(&read_source(&file)?.1);
			return inline(&file, &text, subfolder, open_files).map(Some);
		}
	}
	Ok(None)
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

	/// The scope inside a brace that follows the words `before`.
	fn after(&self, before: &[&str], path: Option<&str>) -> Scope {
		let folder = match (before, path) {
			([.., "mod", _], Some(path)) => self.folder.join(path),
			([.., "mod", name], None) => self.folder_for(name.trim_start_matches("r#")),
			_ => self.folder.clone(),
		};
		Scope { folder, subfolder: None }
	}
}

/// Whether the attribute that the words start in has a path.
fn hides_a_path(words: &[&str]) -> bool {
	let attribute = words.split(|&word| word == "]").next().unwrap_or(words);
	attribute.windows(2).any(|pair| pair == ["path", "="])
}

/// The only escape that it knows is `\\`.
fn unquoted(literal: &str) -> String {
	match literal.strip_prefix('r') {
		Some(raw) => raw.trim_matches('#').trim_matches('"').to_string(),
		None => literal.trim_matches('"').replace(r"\\", r"\"),
	}
}
