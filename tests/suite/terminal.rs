//! A pseudo-terminal.

use crate::common::Run;
use std::ffi::CStr;
use std::fs::File;
use std::io::{Read, Write};
use std::os::raw::{c_char, c_int, c_ulong};
use std::os::unix::io::AsRawFd;
use std::os::unix::process::CommandExt;
use std::process::{Command, Output};
use std::sync::Mutex;

unsafe extern "C" {
	fn grantpt(descriptor: c_int) -> c_int;
	fn ioctl(descriptor: c_int, request: c_ulong, ...) -> c_int;
	fn setsid() -> c_int;
	fn signal(number: c_int, handler: usize) -> usize;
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

/// A shell cannot catch a signal that was ignored when it started, as under `nohup` or `&`.
pub fn heed_signals(command: &mut Command) {
	// SAFETY: `signal` is async-signal-safe.
	unsafe {
		command.pre_exec(|| {
			let _hup_int_and_quit = [1, 2, 3].map(|number| signal(number, 0));
			Ok(())
		});
	}
}

/// All that a command shows on a terminal, where the user types `keys` once asked to paste.
pub fn screen(mut command: Command, keys: &str) -> Run {
	const TIOCSCTTY: c_ulong = if cfg!(target_os = "linux") { 0x540e } else { 0x2000_7461 };
	let (mut user, program) = open();
	command.env("TERM", "xterm").stdin(program.try_clone().unwrap());
	command.stdout(program.try_clone().unwrap()).stderr(program);
	heed_signals(&mut command);
	// SAFETY: both are plain system calls. They let Ctrl-C send its signal.
	unsafe {
		command.pre_exec(|| {
			setsid();
			ioctl(0, TIOCSCTTY, 0);
			Ok(())
		});
	}
	let mut child = command.spawn().unwrap();
	drop(command);
	let (mut shown, mut piece, mut keys) = (Vec::new(), [0; 4096], Some(keys.to_string()));
	// Linux reports the closing of the other end as an error.
	while let Ok(length @ 1..) = user.read(&mut piece) {
		shown.extend(&piece[..length]);
		if let Some(keys) = keys.take_if(|_| String::from_utf8_lossy(&shown).contains("Paste")) {
			let mut keyboard = user.try_clone().unwrap();
			std::thread::spawn(move || keyboard.write_all(keys.as_bytes()));
		}
	}
	Output { status: child.wait().unwrap(), stdout: shown, stderr: Vec::new() }.into()
}
