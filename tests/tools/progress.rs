//! One line of progress, on a terminal only.

use std::io::{self, IsTerminal};

pub fn show(text: &str) {
	if io::stderr().is_terminal() {
		eprint!("\r{text:<72}\r");
	}
}

pub fn clear() {
	show("");
}
