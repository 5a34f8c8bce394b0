//! What `cargo test` runs. Each module says what it checks.
#![allow(clippy::incompatible_msrv)]

mod common;
mod project;
#[allow(dead_code)]
#[path = "../tools/random.rs"]
mod random;
#[allow(dead_code)]
#[path = "../../src/bin/template.rs"]
mod template;
#[cfg(unix)]
mod terminal;

// Where the block's macros and the fixtures look for them.
use {fixtures::keeper, template::fast_io};

// The submissions.
#[cfg(target_os = "linux")]
mod buffering;
mod calls;
mod examples;
#[cfg(target_os = "linux")]
mod memory;
mod order;
#[cfg(target_os = "linux")]
mod plain_rust;
mod portability;
mod reader;
mod refusals;
mod solutions;
mod writer;

// The harness.
mod answers;
#[cfg(unix)]
mod bench;
mod builds;
#[cfg(unix)]
mod checkers;
mod compaction;
mod comparison;
#[cfg(unix)]
mod cpp;
mod editions;
#[cfg(unix)]
mod helpers;
mod import;
mod macros;
mod mistakes;
mod new;
mod options;
mod pack;
mod reports;
#[cfg(unix)]
mod samples;
mod selection;
mod shapes;
mod stress;
mod sync;
mod upgrade;
#[cfg(unix)]
mod verdicts;

/// Programs that the tests copy into a project, named here so that they are linted.
#[allow(dead_code)]
mod fixtures {
	mod gatherer;
	pub mod keeper;
	mod mistaken;
	mod plain;
	mod printer;
	mod puppet;
	mod spy;
	mod sums;
	mod tables;
}
