//! Starts, awaits and ends a process. All that only Unix has, and all `unsafe`, is here.

use std::process::ExitStatus;
use std::time::Instant;

pub use platform::{allowed_stack_mb, signal_name, Process};

pub struct Ending {
	pub status: ExitStatus,
	pub at: Instant,
	pub peak_kb: Option<u64>,
}

// These are the systems whose limits are a C `long`.
#[cfg(all(unix, any(target_pointer_width = "64", target_env = "gnu")))]
mod platform {
	use super::Ending;
	use std::io;
	use std::os::raw::{c_int, c_long, c_ulong};
	use std::os::unix::process::{CommandExt, ExitStatusExt};
	use std::process::{Child, Command, ExitStatus};
	use std::sync::atomic::{AtomicI32, Ordering::SeqCst};
	use std::sync::mpsc::{self, Receiver};
	use std::time::{Duration, Instant};

	const SIGHUP: c_int = 1;
	const SIGINT: c_int = 2;
	const SIGKILL: c_int = 9;
	const SIGTERM: c_int = 15;
	const SIGXFSZ: c_int = 25;
	const RLIMIT_FSIZE: c_int = 1;
	const RLIMIT_STACK: c_int = 3;
	/// Only a guard for the disk: stderr has no limit that a solution could mean to reach.
	const FILE_MB: u64 = 1024;

	#[repr(C)]
	struct Rlimit {
		soft: c_ulong,
		hard: c_ulong,
	}

	#[repr(C)]
	#[derive(Default)]
	struct Rusage {
		times: [c_long; 4],
		peak: c_long,
		others: [c_long; 13],
	}

	/// Edition 2024 needs `unsafe extern`, which rustc 1.56 cannot parse. An `expr` matches `_`
	/// only in that edition, so a call with `_` takes the right arm.
	macro_rules! from_c {
		($new:expr, $list:tt) => { unsafe extern "C" $list };
		(_, $list:tt) => { extern "C" $list };
	}
	from_c!(_, {
		fn _exit(status: c_int) -> !;
		fn getrlimit(resource: c_int, limit: &mut Rlimit) -> c_int;
		fn kill(process: c_int, signal: c_int) -> c_int;
		fn setpgid(process: c_int, group: c_int) -> c_int;
		fn setrlimit(resource: c_int, limit: &Rlimit) -> c_int;
		fn signal(number: c_int, handler: extern "C" fn(c_int)) -> usize;
		fn wait4(process: c_int, status: &mut c_int, options: c_int, usage: &mut Rusage) -> c_int;
	});

	/// The process group that an interrupt has to end, or else IDLE or STARTING.
	static GROUP: AtomicI32 = AtomicI32::new(IDLE);
	const IDLE: c_int = 0;
	const STARTING: c_int = -1;
	/// A signal that came while the group was not yet known.
	static INTERRUPT: AtomicI32 = AtomicI32::new(0);

	/// Only one may exist at a time. It leads a group of its own, which ends when it is dropped.
	pub struct Process {
		pub child: Child,
		ending: Receiver<io::Result<Ending>>,
	}

	impl Process {
		pub fn start(command: &mut Command, stack_mb: u64) -> io::Result<Process> {
			let (stack, file) = (capped(RLIMIT_STACK, stack_mb), capped(RLIMIT_FSIZE, FILE_MB));
			// SAFETY: the handlers and the child's set-up use only atomics and plain system calls.
			unsafe {
				for number in [SIGHUP, SIGINT, SIGTERM] {
					signal(number, on_interrupt);
				}
				signal(SIGXFSZ, let_the_write_fail);
				command.pre_exec(move || {
					setpgid(0, 0);
					setrlimit(RLIMIT_STACK, &stack);
					setrlimit(RLIMIT_FSIZE, &file);
					Ok(())
				});
			}
			GROUP.store(STARTING, SeqCst);
			let child = command.spawn();
			let id = child.as_ref().map_or(IDLE, |child| child.id() as c_int);
			GROUP.store(id, SeqCst);
			match INTERRUPT.load(SeqCst) {
				0 => {}
				number => on_interrupt(number),
			}
			let (sender, ending) = mpsc::channel();
			let process = Process { child: child?, ending };
			// Polling would blur the time, so a thread sleeps until the end.
			std::thread::spawn(move || sender.send(collect(id)));
			Ok(process)
		}

		pub fn wait(&mut self, patience: Duration) -> io::Result<Option<Ending>> {
			self.ending.recv_timeout(patience).ok().transpose()
		}

		pub fn kill(&mut self) {
			kill_group(self.child.id() as c_int);
		}
	}

	impl Drop for Process {
		fn drop(&mut self) {
			self.kill();
			GROUP.store(IDLE, SeqCst);
		}
	}

	fn kill_group(leader: c_int) {
		// SAFETY: it touches no memory.
		unsafe { kill(-leader, SIGKILL) };
	}

	extern "C" fn on_interrupt(number: c_int) {
		INTERRUPT.store(number, SeqCst);
		match GROUP.load(SeqCst) {
			STARTING => return,
			IDLE => {}
			group => kill_group(group),
		}
		// SAFETY: it is allowed in a handler.
		unsafe { _exit(128 + number) }
	}

	/// Unlike an ignored signal, a handler is not passed on to children.
	extern "C" fn let_the_write_fail(_: c_int) {}

	fn collect(id: c_int) -> io::Result<Ending> {
		let (mut status, mut usage) = (0, Rusage::default());
		// SAFETY: `Rusage` has the layout of the system's.
		if unsafe { wait4(id, &mut status, 0, &mut usage) } != id {
			return Err(io::Error::last_os_error());
		}
		let units_per_kb: u64 = if cfg!(target_os = "macos") { 1024 } else { 1 };
		let peak_kb = Some(usage.peak as u64 / units_per_kb);
		Ok(Ending { status: ExitStatus::from_raw(status), at: Instant::now(), peak_kb })
	}

	/// So many MB, or as near as the system allows.
	fn capped(resource: c_int, megabytes: u64) -> Rlimit {
		let mut limit = Rlimit { soft: 0, hard: 0 };
		// SAFETY: `Rlimit` has the layout of the system's.
		unsafe { getrlimit(resource, &mut limit) };
		limit.soft = limit.hard.min((megabytes as c_ulong).saturating_mul(1 << 20));
		limit
	}

	pub fn allowed_stack_mb(wanted_mb: u64) -> u64 {
		(capped(RLIMIT_STACK, wanted_mb).soft >> 20) as _
	}

	/// Older versions of std give only the number.
	pub fn signal_name(status: ExitStatus) -> Option<String> {
		let name = match status.signal()? {
			SIGHUP => "SIGHUP",
			SIGINT => "SIGINT",
			3 => "SIGQUIT",
			4 => "SIGILL",
			5 => "SIGTRAP",
			6 => "SIGABRT",
			7 if cfg!(target_os = "linux") => "SIGBUS",
			8 => "SIGFPE",
			SIGKILL => "SIGKILL",
			10 if cfg!(target_os = "macos") => "SIGBUS",
			11 => "SIGSEGV",
			13 => "SIGPIPE",
			14 => "SIGALRM",
			SIGTERM => "SIGTERM",
			24 => "SIGXCPU",
			SIGXFSZ => "SIGXFSZ",
			number => return Some(format!("signal {}", number)),
		};
		Some(name.to_string())
	}
}

/// Without process groups, a stack limit or a measure of memory.
#[cfg(not(all(unix, any(target_pointer_width = "64", target_env = "gnu"))))]
mod platform {
	use super::Ending;
	use std::io;
	use std::process::{Child, Command, ExitStatus};
	use std::time::{Duration, Instant};

	pub struct Process {
		pub child: Child,
	}

	impl Process {
		pub fn start(command: &mut Command, _stack_mb: u64) -> io::Result<Process> {
			Ok(Process { child: command.spawn()? })
		}

		pub fn wait(&mut self, patience: Duration) -> io::Result<Option<Ending>> {
			std::thread::sleep(patience);
			let status = self.child.try_wait()?;
			Ok(status.map(|status| Ending { status, at: Instant::now(), peak_kb: None }))
		}

		pub fn kill(&mut self) {
			let _ = self.child.kill();
		}
	}

	/// What Windows gives a main thread.
	pub fn allowed_stack_mb(_wanted_mb: u64) -> u64 {
		1
	}

	pub fn signal_name(_status: ExitStatus) -> Option<String> {
		None
	}
}
