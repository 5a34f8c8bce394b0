//! Prints a solution as one file, for `--pack`. `tests/judge/pack.sh` calls it, and then checks
//! that the result compiles alone. All of this folder builds on rustc 1.56.
//!
//! ```text
//! pack SOURCE "MARKER FIRST LAST"
//! ```
//!
//! The numbers are the lines of the I/O block, as `block.awk` gives them, or are left out.

mod compact;
mod lexer;
mod modules;
mod test_items;

use std::io::{self, Write};
use std::path::Path;
use std::{env, process};

fn pack(arguments: &[String]) -> Result<String, String> {
	let (source, block_lines) = match arguments {
		[source, block_lines] => (Path::new(source), block_lines),
		_ => return Err("this program is called by ./run_tests.sh --pack".to_string()),
	};
	let mut text = modules::read_source(source)?;
	let numbers: Vec<usize> = block_lines.split(' ').flat_map(str::parse).collect();
	match numbers[..] {
		[_, first, last] if first < last => text = compact::block(&text, first, last),
		_ => {}
	}
	modules::inline(source, &text, None, &[])
}

fn main() {
	let arguments: Vec<String> = env::args().skip(1).collect();
	let print = |text: String| {
		let mut stdout = io::stdout();
		let printed = stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush());
		printed.map_err(|cause| format!("cannot write the packed file: {}", cause))
	};
	if let Err(message) = pack(&arguments).and_then(print) {
		eprintln!("error: {}", message);
		process::exit(1);
	}
}
