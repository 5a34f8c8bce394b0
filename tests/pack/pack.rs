//! Reads a solution's source for the shell, and changes no file. All of this folder builds on
//! rustc 1.56. It runs in the project's root.
//!
//! ```text
//! pack pack FILE            the one file to paste
//! pack sync FILE            the file with the template's I/O block and macros
//! pack sync-note FILE       a note if that differs from the file, or nothing
//! pack streams-note FILE    a note if it uses std's streams beside a buffered println!, or nothing
//! ```

mod block;
mod compact;
mod lexer;
mod macros;
mod modules;
mod streams;
mod sync;
mod syntax;
mod test_items;

use std::io::{self, Write};
use std::{env, process};
use sync::copies_for;

fn dispatch(arguments: &[String]) -> Result<String, String> {
	let (verb, file) = match arguments {
		[verb, file] => (verb.as_str(), file),
		_ => return Err("this program is called by ./run_tests.sh".to_string()),
	};
	let (bom, mut text) = modules::read_source(file.as_ref())?;
	let in_the_file = |fault: String| format!("{} {}", file, fault);
	match (verb, block::find(&text).map_err(in_the_file)?) {
		("pack", block) => {
			if let Some(block) = block {
				text.replace_range(block.place.clone(), &compact::block(&text[block.place]));
			}
			modules::inline(file.as_ref(), &text, None, &[])
		}
		("sync", Some(block)) => {
			Ok(bom + &sync::synced(&text, &block, &copies_for(&block)?).map_err(in_the_file)?)
		}
		("sync", None) => Ok(bom + &text),
		("sync-note", Some(block)) => {
			sync::note(file, &text, &block, &copies_for(&block)?).map_err(in_the_file)
		}
		("streams-note", Some(block)) => Ok(streams::note(file, &text, &block)),
		_ => Ok(String::new()),
	}
}

fn main() {
	let arguments: Vec<String> = env::args().skip(1).collect();
	let print = |text: String| {
		let mut stdout = io::stdout();
		let printed = stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush());
		printed.map_err(|cause| format!("cannot write the new text: {}", cause))
	};
	if let Err(message) = dispatch(&arguments).and_then(print) {
		eprintln!("error: {}", message);
		process::exit(1);
	}
}
