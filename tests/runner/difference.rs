//! Finds and words the first difference between an output and its answer.

use super::text::{lines, next_boundary, tokens, visible, without_bom};
use std::str;

/// Bytes to show on each side of a difference.
const CONTEXT: usize = 30;
/// Keeps an error of exactly the tolerance within it, despite rounding.
const SLACK: f64 = 1e-15;

/// Ignores spaces and CR at line ends, and blank lines at the end.
pub fn by_lines(output: &[u8], answer: &[u8]) -> Option<String> {
	let mut pairs = side_by_side(lines(output), lines(without_bom(answer))).enumerate();
	let (index, (found, wanted)) = pairs.find(|(_, (found, wanted))| {
		trimmed(found.unwrap_or(b"")) != trimmed(wanted.unwrap_or(b""))
	})?;
	let (found, wanted) = (found.map(trimmed), wanted.map(trimmed));
	let place = format!("line {}, byte {}", index + 1, common_length(found, wanted) + 1);
	Some(describe(&place, found, wanted))
}

pub fn by_tokens(output: &[u8], answer: &[u8], tolerance: f64) -> Option<String> {
	let mut pairs = side_by_side(tokens(output), tokens(without_bom(answer))).enumerate();
	let (index, (found, wanted)) = pairs.find(|(_, pair)| match *pair {
		(Some(found), Some(wanted)) => found != wanted && !are_close(found, wanted, tolerance),
		_ => true,
	})?;
	let place = format!("line {}, token {}", line_of_token(output, index), index + 1);
	Some(describe(&place, found, wanted))
}

/// Pairs of items, until both sides have ended.
fn side_by_side<T>(
	mut left: impl Iterator<Item = T>,
	mut right: impl Iterator<Item = T>,
) -> impl Iterator<Item = (Option<T>, Option<T>)> {
	std::iter::from_fn(move || match (left.next(), right.next()) {
		(None, None) => None,
		pair => Some(pair),
	})
}

fn trimmed(mut line: &[u8]) -> &[u8] {
	while let [start @ .., b' ' | b'\r'] = line {
		line = start;
	}
	line
}

/// Two integers must be equal, except that a float may print as -0.
fn are_close(found: &[u8], wanted: &[u8], tolerance: f64) -> bool {
	let is_decimal = |token: &[u8]| token.iter().any(|byte| matches!(byte, b'.' | b'e' | b'E'));
	let is_zero = |token: &[u8]| matches!(token, b"0" | b"-0");
	let applies = is_decimal(found) || is_decimal(wanted) || (is_zero(found) && is_zero(wanted));
	match (finite(found), finite(wanted)) {
		(Some(found), Some(wanted)) if applies && tolerance > 0.0 => {
			(found - wanted).abs() / wanted.abs().max(1.0) <= tolerance + SLACK
		}
		_ => false,
	}
}

fn finite(token: &[u8]) -> Option<f64> {
	str::from_utf8(token).ok()?.parse().ok().filter(|number: &f64| number.is_finite())
}

/// The last line, if the text has too few tokens.
fn line_of_token(text: &[u8], index: usize) -> usize {
	let mut seen: usize = 0;
	let found = lines(text).position(|line| {
		seen += tokens(line).count();
		seen > index
	});
	found.map_or_else(|| lines(text).count(), |before| before + 1)
}

fn common_length(found: Option<&[u8]>, wanted: Option<&[u8]>) -> usize {
	let pairs = found.unwrap_or(b"").iter().zip(wanted.unwrap_or(b""));
	pairs.take_while(|(one, other)| one == other).count()
}

fn describe(place: &str, found: Option<&[u8]>, wanted: Option<&[u8]>) -> String {
	let same = common_length(found, wanted);
	format!("{}:\nexpected {}\nfound    {}", place, around(wanted, same), around(found, same))
}

/// Quotes the part of a line or token where it begins to differ.
fn around(text: Option<&[u8]>, same: usize) -> String {
	let text = match text {
		Some(text) => text,
		None => return "(no more lines)".to_string(),
	};
	let start = same.saturating_sub(CONTEXT);
	let (from, to) =
		(next_boundary(text, start).min(same), next_boundary(text, start + 2 * CONTEXT));
	let dots = |is_cut: bool| if is_cut { "..." } else { "" };
	format!("{}\"{}\"{}", dots(from > 0), visible(&text[from..to]), dots(to < text.len()))
}
