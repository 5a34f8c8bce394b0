//! `--import`: groups pasted values into examples, checks them all, and only then saves them.

use crate::notation::{self, Item, Line, Value};
use crate::problems::{self, Page, Solver};
use crate::runner::cases::{self, Case};
use crate::runner::samples;
use crate::Failure;
use std::io::{self, IsTerminal, Read};

const MOST_BYTES: u64 = 64 << 20;
const RESULT_NAMES: [&str; 6] = ["result", "return", "answer", "expected", "output", "결과"];

struct Example {
	line: usize,
	/// One slot for each parameter, and a last one for the result.
	slots: Vec<Option<Value>>,
}

pub fn run(name: &str, module: &str) -> Result<(), Failure> {
	let problem = problems::find(module).map_err(Failure::Unsupported)?;
	let page = problem.page.as_ref().ok_or(Failure::Unsupported(format!("{name} has no page")))?;
	let reference = problem.large.as_ref().map_or(problem.brute_force, |large| large.plain);
	let mut text: Vec<u8> = Vec::new();
	if io::stdin().is_terminal() {
		text = samples::read_text("the examples")?;
	} else if io::stdin().take(MOST_BYTES).read_to_end(&mut text)? as u64 == MOST_BYTES {
		return Err(format!("the text is {} MB or more", MOST_BYTES >> 20).into());
	}
	let cases =
		read_cases(&text, page, reference).map_err(|fault| fault + "; nothing was written")?;
	for (saved, case) in cases::save(name, "imported", &cases)?.iter().zip(&cases) {
		let verb = if saved.new { "Wrote" } else { "Already have" };
		let answer = String::from_utf8_lossy(case.answer.as_deref().unwrap_or_default());
		println!("{verb} {}: {}", saved.files, answer.trim_end());
	}
	Ok(())
}

fn read_cases(text: &[u8], page: &Page, reference: Solver) -> Result<Vec<Case>, String> {
	let mut examples: Vec<Example> = Vec::new();
	for line in notation::parse(text)? {
		let number = line.number;
		add_line(&mut examples, line, page).map_err(|fault| format!("line {number}: {fault}"))?;
	}
	if examples.is_empty() {
		return Err(format!("found no example; expected {}", signature(page)));
	}
	let cases = examples.into_iter().map(|example| {
		let line = example.line;
		to_case(example, page, reference).map_err(|fault| format!("line {line}: {fault}"))
	});
	cases.collect()
}

fn signature(page: &Page) -> String {
	let names: Vec<&str> = page.parameters.iter().map(|parameter| parameter.0).collect();
	names.join(", ") + " and, if you have it, the result"
}

/// The slot that a name such as `board2` or `Result` stands for.
fn slot_named(name: &str, page: &Page) -> Option<usize> {
	let name = name
		.trim_end_matches(|symbol: char| symbol.is_ascii_digit() || symbol == '_')
		.to_lowercase();
	let same = |known: &str| known.trim_end_matches('s') == name.trim_end_matches('s');
	(page.parameters.iter().position(|parameter| same(parameter.0)))
		.or(RESULT_NAMES.contains(&name.as_str()).then_some(page.parameters.len()))
}

fn add_line(examples: &mut Vec<Example>, line: Line, page: &Page) -> Result<(), String> {
	let result_slot = page.parameters.len();
	let header = line.items.iter().all(|item| matches!(item, Item::Word(_)));
	for (column, item) in line.items.into_iter().enumerate() {
		let (name, value) = match item {
			Item::Word(word) if header && slot_named(&word, page) == Some(column) => continue,
			Item::Word(word) => {
				return Err(format!("expected {}, found {word:?}", signature(page)))
			}
			Item::Value(name, value) => (name, value),
		};
		let open = examples.last().and_then(|last| last.slots.iter().position(Option::is_none));
		let known_slot = name.as_ref().and_then(|name| slot_named(name, page));
		// Without a known name, a value takes the next place. Only a bare number is a result.
		let bare_number = name.is_none() && value.depth() == 0;
		let slot =
			known_slot.or(open.filter(|&slot| slot < result_slot || bare_number)).unwrap_or(0);
		if !matches!(examples.last(), Some(last) if last.slots[slot].is_none()) {
			if column > 0 && known_slot.is_none() {
				return Err(format!("too many values; expected {}", signature(page)));
			}
			examples.push(Example {
				line: line.number,
				slots: (0..=result_slot).map(|_| None).collect(),
			});
		}
		let (parameter, depth) = page.parameters.get(slot).copied().unwrap_or(("the result", 0));
		if value.depth() > depth {
			return Err(format!("{parameter} is nested deeper than the problem has it"));
		} else if value.depth() == 0 && depth > 0 {
			return Err(format!("expected {parameter} as a list in brackets, found a number"));
		}
		if let Some(example) = examples.last_mut() {
			example.slots[slot] = Some(value);
		}
	}
	Ok(())
}

fn to_case(mut example: Example, page: &Page, reference: Solver) -> Result<Case, String> {
	let result = example.slots.pop().flatten();
	let arguments: Vec<Value> = (example.slots.into_iter().zip(page.parameters))
		.map(|(slot, (name, _))| slot.ok_or(format!("this example lacks {name}")))
		.collect::<Result<_, _>>()?;
	let input = (page.input)(&arguments)?;
	let answer = reference(&input);
	match result {
		Some(Value::Int(given)) if given.to_string() != answer.trim_end() => {
			Err(format!("the result given is {given}, but the rules give {}", answer.trim_end()))
		}
		_ => Ok(Case { input: input.into(), answer: Some(answer.into()) }),
	}
}
