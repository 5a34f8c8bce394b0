//! A pseudo-terminal.

use crate::common::Run;
use std::ffi::CStr;
use std::fs::File;
use std::io::{Read, Write};
use std::os::raw::{c_char, c_int};
use std::os::unix::io::AsRawFd;
use std::process::{Command, Output};
use std::sync::Mutex;

extern "C" {
	fn grantpt(descriptor: c_int) -> c_int;
	fn unlockpt(descriptor: c_int) -> c_int;
	fn ptsname(descriptor: c_int) -> *const c_char;
}

/// The user's end and the program's end.
pub fn open() -> (File, File) {
	static NAME_BUFFER: Mutex<()> = Mutex::new(());
	let open = |path: &str| File::options().read(true).write(true).open(path).unwrap();
	let (user, _lock) = (open("/dev/ptmx"), NAME_BUFFER.lock());
	// SAFETY: the descriptor is open, and the lock guards ptsname's static buffer.
	let name = unsafe {
		assert_eq!((grantpt(user.as_raw_fd()), unlockpt(user.as_raw_fd())), (0, 0));
		CStr::from_ptr(ptsname(user.as_raw_fd())).to_str().unwrap()
	};
	let program = open(name);
	(user, program)
}

/// All that a command shows on a terminal, where the user types `keys`.
pub fn screen(mut command: Command, keys: &str) -> Run {
	let (mut user, program) = open();
	command.env("TERM", "xterm").stdin(program.try_clone().unwrap());
	command.stdout(program.try_clone().unwrap()).stderr(program);
	let mut child = command.spawn().unwrap();
	drop(command);
	let (mut keyboard, keys) = (user.try_clone().unwrap(), keys.to_string());
	std::thread::spawn(move || keyboard.write_all(keys.as_bytes()));
	let mut shown = Vec::new();
	// Linux reports the closing of the other end as an error.
	let _ = user.read_to_end(&mut shown);
	Output { status: child.wait().unwrap(), stdout: shown, stderr: Vec::new() }.into()
}
