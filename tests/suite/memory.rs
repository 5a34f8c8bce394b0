//! Large tables ask for huge pages, and take little more memory than their data.

use crate::common::{feed, with_block};
use crate::project::Project;
use std::process::Command;

fn built() -> Project {
	let project = Project::with(&[]);
	project.write("tables.rs", with_block(include_str!("fixtures/tables.rs")));
	project.rustc(&["-O", "--edition", "2021", "tables.rs"]).exits(0);
	project
}

#[test]
#[ignore = "takes an optimised build, and reads millions of numbers"]
fn a_table_fits_a_limit_on_address_space_that_its_data_fits_whatever_its_count_says() {
	let project = built();
	let run = |limit_mb: usize, way: &str, count: usize, given: usize| {
		let input = format!("1 {count} 0 {}", "1 ".repeat(given));
		feed(project.capped("tables", limit_mb << 10).arg(way), input)
	};
	for way in ["vec", "many"] {
		run(100, way, 10_000_000, 10_000_000).exits(0);
		run(24, way, usize::MAX, 9).exits(1).says("found the end of the input");
		run(40, way, usize::MAX, 2_100_000).exits(1).says("found the end of the input");
	}
}

#[test]
#[ignore = "takes an optimised build, and reads millions of numbers"]
fn huge_pages_are_asked_for_and_no_spare_ones_stay() {
	let project = built();
	let figures = |way: &str, rows: usize, columns: usize, pushes: usize| {
		let input = format!("{rows} {columns} {pushes} {}", "1 ".repeat(rows * columns));
		let printed = feed(Command::new(project.path("tables")).arg(way), input).exits(0).stdout;
		let (peak_kb, advised_kb) = printed.trim().split_once(' ').unwrap();
		(peak_kb.parse::<usize>().unwrap(), advised_kb.parse::<usize>().unwrap())
	};

	let empty_kb = figures("vec", 0, 0, 0).0;
	for (way, rows, columns, pushes) in [
		("vec", 1, (1 << 20) - 2, 1),
		("vec", 1, 1 << 20, 1),
		("vec", 1, (1 << 21) + 9, 0),
		("vec", 12, 270_000, 0),
		("vec", 8, 530_000, 270_000),
		("many", 1, (1 << 20) - 2, 1),
	] {
		let peak_kb = figures(way, rows, columns, pushes).0;
		let data_kb = rows * (columns + pushes) / 128;
		assert!(peak_kb <= empty_kb + data_kb + 2300, "{way} {rows} {columns}: {peak_kb} KB");
	}
	let sparse_kb = figures("untouched", 1, 1 << 23, 1).0;
	assert!(sparse_kb < empty_kb + 1000, "{sparse_kb} KB");

	if std::path::Path::new("/sys/kernel/mm/transparent_hugepage").exists() {
		for way in ["many", "hint"] {
			assert!(figures(way, 1, 1 << 18, 0).1 >= 2048, "{way}");
			assert!(figures(way, 1, (1 << 18) - 1, 0).1 <= 1, "{way}");
		}
	}
}

#[test]
#[ignore = "takes an optimised build"]
fn many_touches_no_memory_before_its_first_item() {
	let project = built();
	let [small_kb, large_kb] = [1, 1 << 21].map(|count| {
		let mut tables = Command::new(project.path("tables"));
		let said = feed(tables.arg("first item"), format!("1 {count} 0")).exits(1).stderr;
		said.trim().strip_prefix("error: ").unwrap().parse::<usize>().unwrap()
	});
	// The allocator's own mark may take one huge page.
	assert!(large_kb < small_kb + 2300, "{large_kb} KB against {small_kb}");
}
