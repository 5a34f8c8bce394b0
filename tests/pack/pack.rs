//! Prints a solution as one file, for `--pack`. `tests/judge/pack.sh` calls it, and then checks
//! that the result compiles alone. All of this folder builds on rustc 1.56.
//!
//! ```text
//! pack SOURCE "MARKER FIRST LAST" FILE...
//! ```
//!
//! FIRST and LAST are the lines of the I/O block, or both are left out. The FILEs are those that
//! the compiler has read.

mod block;
mod lexer;
mod modules;

use modules::{read_source, Inliner};
use std::io::{self, Write};
use std::path::Path;
use std::{env, fs, process};

fn pack(arguments: &[String]) -> Result<String, String> {
	let (source, block_lines, files) = match arguments {
		[source, block_lines, files @ ..] => (Path::new(source), block_lines, files),
		_ => return Err("this program is called by ./run_tests.sh --pack".to_string()),
	};
	let mut text = read_source(source)?;
	let numbers: Vec<usize> = block_lines.split(' ').flat_map(str::parse).collect();
	if let [_, first, last] = numbers[..] {
		text = block::compact_lines(&text, first, last);
	}
	let compiled = files.iter().flat_map(fs::canonicalize).collect();
	Inliner { compiled, open: Vec::new() }.inline(source, &text, None)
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
