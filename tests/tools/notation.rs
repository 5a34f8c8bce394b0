//! Reads text as people copy it from a problem page, a blog or a source file, into lines of items.

use std::ops::RangeInclusive;

/// No problem nests lists deeper, and the limit also bounds the recursion.
const DEEPEST: usize = 2;

pub enum Value {
	Int(i64),
	List(Vec<Value>),
}

pub enum Item {
	/// A bare word, as in a table's header.
	Word(String),
	/// A value, and the variable it was assigned to, if any.
	Value(Option<String>, Value),
}

/// A list in brackets may run over several lines of text; `number` is where the first item began.
pub struct Line {
	pub number: usize,
	pub items: Vec<Item>,
}

impl Value {
	pub fn depth(&self) -> usize {
		match self {
			Value::Int(_) => 0,
			Value::List(items) => 1 + items.iter().map(Value::depth).max().unwrap_or(0),
		}
	}

	pub fn int(&self, name: &str, range: RangeInclusive<i64>) -> Result<i64, String> {
		let (low, high) = (range.start(), range.end());
		match self {
			Value::Int(value) if range.contains(value) => Ok(*value),
			Value::Int(value) => {
				Err(format!("expected {name} from {low} to {high}, found {value}"))
			}
			Value::List(_) => Err(format!("expected {name} as a number, found a list")),
		}
	}

	pub fn list(&self, name: &str, lengths: RangeInclusive<usize>) -> Result<&[Value], String> {
		let (fewest, most) = (lengths.start(), lengths.end());
		match self {
			Value::List(items) if lengths.contains(&items.len()) => Ok(items),
			Value::List(items) => {
				let wanted =
					if fewest == most { most.to_string() } else { format!("{fewest} to {most}") };
				Err(format!("expected {wanted} items in {name}, found {}", items.len()))
			}
			Value::Int(value) => Err(format!("expected {name} as a list, found {value}")),
		}
	}

	pub fn record<const N: usize>(
		&self,
		name: &str,
		fields: [(&str, RangeInclusive<i64>); N],
	) -> Result<[i64; N], String> {
		let mut record = [0; N];
		for ((slot, item), (field, range)) in
			record.iter_mut().zip(self.list(name, N..=N)?).zip(fields)
		{
			*slot = item.int(field, range).map_err(|fault| format!("{name}: {fault}"))?;
		}
		Ok(record)
	}
}

pub fn parse(bytes: &[u8]) -> Result<Vec<Line>, String> {
	let text = std::str::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
	let text = normalise(text.ok_or("the text is not UTF-8; if it is UTF-16, save it as UTF-8")?);
	let mut parser = Parser { rest: &text, line: 1 };
	let mut lines = Vec::new();
	while !parser.rest.is_empty() {
		let number = parser.line;
		let items = parser.items().map_err(|fault| format!("line {}: {fault}", parser.line))?;
		if !items.is_empty() {
			lines.push(Line { number, items });
		}
	}
	Ok(lines)
}

/// Leaves plain spaces, minus signs and LF, and drops comment marks, rules and the page's labels.
fn normalise(text: &str) -> String {
	let plain: String = (text.replace("\r\n", "\n").chars())
		.map(|symbol| match symbol {
			'\n' | '\r' => '\n',
			'\u{2212}' => '-',
			'\u{200b}' | '\u{feff}' | '`' => ' ',
			_ if symbol.is_whitespace() => ' ',
			_ => symbol,
		})
		.collect();
	let plain = plain.trim_end();
	let mut cleaned = String::new();
	for line in plain.strip_suffix('\u{1a}').unwrap_or(plain).lines() {
		let line = line.trim_start();
		let line = line.strip_prefix("//").or(line.strip_prefix('#')).unwrap_or(line);
		if let Some(arguments) = after_label(line, "입력값") {
			cleaned += arguments;
		} else if let Some(result) = after_label(line, "기댓값") {
			cleaned += &format!("result = {result}");
		} else if !is_rule(line) && !is_heading_or_remark(line) {
			cleaned += line;
		}
		cleaned.push('\n');
	}
	cleaned
}

/// A test run on the page prints lines such as `기댓값 〉 3`.
fn after_label<'a>(line: &'a str, label: &str) -> Option<&'a str> {
	line.strip_prefix(label)?.trim_start().strip_prefix(['\u{3009}', '\u{232a}', '>'])
}

fn is_rule(line: &str) -> bool {
	let only_marks = line.contains('-') && line.chars().all(|symbol| "|-: ".contains(symbol));
	only_marks && (line.contains('|') || line.contains("---"))
}

/// What the page and its test runs put around the examples.
fn is_heading_or_remark(line: &str) -> bool {
	let words: String = line.chars().filter(|symbol| symbol.is_alphabetic()).collect();
	let has_list = line.contains(['[', '{']);
	(!has_list && ["입출력예", "테스트", "개중개성공"].contains(&words.as_str()))
		|| line.starts_with("테스트 결과")
		|| after_label(line, "실행 결과").is_some()
}

fn in_name(symbol: char) -> bool {
	symbol.is_alphanumeric() || symbol == '_'
}

struct Parser<'a> {
	rest: &'a str,
	line: usize,
}

impl<'a> Parser<'a> {
	fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
		let length = self.rest.find(|symbol| !wanted(symbol)).unwrap_or(self.rest.len());
		self.take(length)
	}

	fn take(&mut self, length: usize) -> &'a str {
		let (taken, rest) = self.rest.split_at(length);
		self.rest = rest;
		self.line += taken.matches('\n').count();
		taken
	}

	fn eat(&mut self, text: &str) -> bool {
		self.rest.starts_with(text) && !self.take(text.len()).is_empty()
	}

	fn skip(&mut self, symbols: &str) {
		self.take_while(|symbol| symbols.contains(symbol));
	}

	fn unexpected(&self, expected: &str) -> String {
		let word: String =
			self.rest.chars().take_while(|symbol| !" \n".contains(*symbol)).take(24).collect();
		match word.as_str() {
			"" => format!("expected {expected}, found the end of the text"),
			_ => format!("expected {expected}, found {word:?}"),
		}
	}

	/// Everything up to a line end outside brackets.
	fn items(&mut self) -> Result<Vec<Item>, String> {
		let mut items = Vec::new();
		loop {
			self.skip(" |,;");
			if self.rest.is_empty() || self.eat("\n") {
				return Ok(items);
			}
			if self.call(&mut items)? {
				continue;
			}
			let word_follows =
				self.rest.starts_with(char::is_alphabetic) && !self.rest.starts_with("new ");
			items.push(match self.declaration() {
				None if word_follows => Item::Word(self.take_while(in_name).to_string()),
				name => Item::Value(name, self.value(0)?),
			});
		}
	}

	/// Takes a line such as `print(solution([4, 7, 2])) # 2`, if one follows.
	fn call(&mut self, items: &mut Vec<Item>) -> Result<bool, String> {
		const CALL: &str = "solution(";
		let length = self.rest.find(|symbol| "[{;\n".contains(symbol)).unwrap_or(self.rest.len());
		let Some(start) = self.rest[..length].find(CALL) else { return Ok(false) };
		self.take(start + CALL.len());
		self.skip(" \n");
		while !self.eat(")") {
			let after_name = self.rest.trim_start_matches(in_name).trim_start();
			if self.rest.starts_with(char::is_alphabetic) && after_name.starts_with([',', ')']) {
				self.take_while(in_name); // A variable, whose value came earlier.
			} else {
				items.push(Item::Value(self.declaration(), self.value(0)?));
			}
			self.skip(" \n,");
		}
		// A lone number after the call is its result. Any other remark is passed over.
		let remark = self.take_while(|symbol| symbol != '\n');
		if remark.contains(CALL) {
			return Err("expected one call on a line, found more".to_string());
		}
		let last = remark.rsplit(['#', '/', '=', '>', ',']).next().unwrap_or("");
		if let Ok(result) = last.trim_matches([' ', ')', ';']).parse() {
			items.push(Item::Value(Some("result".to_string()), Value::Int(result)));
		}
		Ok(true)
	}

	/// Takes `name =`, with any type and modifiers before it, and returns the name.
	fn declaration(&mut self) -> Option<String> {
		let length = self.rest.find(|symbol| !in_name(symbol) && !" []<>:".contains(symbol))?;
		let (head, tail) = self.rest.split_at(length);
		let words: Vec<&str> =
			head.split(|symbol| !in_name(symbol)).filter(|word| !word.is_empty()).collect();
		if !tail.starts_with('=') || words.iter().any(|word| word.starts_with(char::is_numeric)) {
			return None;
		}
		let name = words.last()?.to_string();
		self.take(length + 1);
		self.skip(" \n");
		Some(name)
	}

	/// What stands before the list in `new int[]{`, `[]int{`, `vec![` and `intArrayOf(`.
	fn skip_list_type(&mut self) {
		let in_type = |symbol: char| symbol.is_ascii_alphabetic() || " \n[]<>:".contains(symbol);
		let after = self.rest.trim_start_matches(in_type);
		let kind = &self.rest[..self.rest.len() - after.len()];
		if kind.contains(char::is_alphabetic) && (after.starts_with('{') || kind.ends_with("Of")) {
			self.take(kind.len());
		}
		self.eat("vec!");
	}

	fn value(&mut self, depth: usize) -> Result<Value, String> {
		self.skip_list_type();
		let close = match self.rest.chars().next() {
			Some('[') => "]",
			Some('{') => "}",
			Some('(') => ")",
			_ => return self.int().map(Value::Int),
		};
		if depth == DEEPEST {
			return Err("the lists are nested deeper than the problem has them".to_string());
		}
		self.take(1);
		let mut items = Vec::new();
		loop {
			self.skip(" \n");
			if self.eat(close) {
				return Ok(Value::List(items));
			}
			items.push(self.value(depth + 1)?);
			self.skip(" \n");
			if !self.rest.starts_with(close) && !self.eat(",") {
				return Err(self.unexpected(&format!("a comma or {close}")));
			}
		}
	}

	fn int(&mut self) -> Result<i64, String> {
		let length =
			self.rest.find(|symbol| " \n,;|[]{}()".contains(symbol)).unwrap_or(self.rest.len());
		let (word, after) = self.rest.split_at(length);
		let shown: String = word.chars().take(24).collect();
		let value = match word.parse() {
			Ok(value) => value,
			Err(_) if word.is_empty() => return Err(self.unexpected("an integer")),
			Err(_) => {
				return Err(format!("expected an integer of at most 64 bits, found {shown:?}"))
			}
		};
		// Nobody writes the list [1, 0] as [1,000].
		let group = after
			.strip_prefix(",0")
			.map(|next| next.bytes().take_while(u8::is_ascii_digit).count());
		if group == Some(2) {
			return Err(format!(
				"\"{shown}{}\" may be one number or two; write it plainly",
				&after[..4]
			));
		}
		self.take(length);
		Ok(value)
	}
}
