use super::{line, numbers, Large, Page, Problem, Target};
use crate::choices::Choices;
use crate::notation::Value;
use crate::random::Random;
use std::io::{self, Write};

pub const PROBLEM: Problem = Problem {
	large: Some(Large {
		shapes: &[("max_random", max_random), ("survivor", survivor)],
		max_scale: 100_000,
		plain,
		targets: &[Target::PeakMb(3.0)],
	}),
	page: Some(Page {
		parameters: &[("bandage", 1), ("health", 0), ("attacks", 2)],
		input: from_page,
	}),
	..Problem::new(small_input, brute_force)
};

const LAST_TIME: i64 = 1000;

fn small_input(choices: &mut Choices) -> String {
	let t = choices.int_near(1..=50, 1..=4);
	let [x, y] = [(); 2].map(|()| choices.int_near(1..=100, 1..=3));
	let health = choices.int(1..=1000);
	let attacks = choices.int_near(1..=100, 1..=6);
	let mut input = line([t, x, y]) + &line([health]) + &line([attacks]);
	let mut time = 0;
	for later_attacks in (0..attacks).rev() {
		time += choices.int_near(1..=LAST_TIME - later_attacks - time, 1..=3 * t + 1);
		// Deep wounds leave room to heal, so that the cap does not hide a wrong sum.
		let damage = choices.int_near(1..=100, 1..=(2 * health / 3 + 1).min(100));
		input += &line([time, damage]);
	}
	input
}

/// Second by second, looking every one up among the attacks.
fn brute_force(input: &str) -> String {
	let numbers: Vec<i64> = numbers(input).collect();
	let [t, x, y, maximum, _, ref attacks @ ..] = numbers[..] else { panic!("short input") };
	let (mut health, mut streak) = (maximum, 0);
	for second in 1..=attacks.chunks(2).last().map_or(0, |attack| attack[0]) {
		if let Some(attack) = attacks.chunks(2).find(|attack| attack[0] == second) {
			health -= attack[1];
			streak = 0;
		} else {
			streak += 1;
			health = maximum.min(health + x + if streak % t == 0 { y } else { 0 });
		}
		if health <= 0 {
			return line([-1]);
		}
	}
	line([health])
}

fn plain(input: &str) -> String {
	let mut numbers = numbers::<i64>(input);
	let mut next = || numbers.next().unwrap();
	let (t, x, y, maximum) = (next(), next(), next(), next());
	let (mut health, mut now) = (maximum, 0);
	for _ in 0..next() {
		let (time, mut streak) = (next(), 0);
		for _ in now + 1..time {
			streak += 1;
			health += x;
			if streak == t {
				(health, streak) = (health + y, 0);
			}
			health = health.min(maximum);
		}
		(health, now) = (health - next(), time);
		if health <= 0 {
			return line([-1]);
		}
	}
	line([health])
}

fn max_random(random: &mut Random, scale: u64, out: &mut dyn Write) -> io::Result<()> {
	let bandage = [random.int(1..=50), random.int(1..=100), random.int(1..=100)];
	write_large(random, scale, bandage, 100, out)
}

/// At most two attacks come in a row, and one quiet second heals all that they deal.
fn survivor(random: &mut Random, scale: u64, out: &mut dyn Write) -> io::Result<()> {
	write_large(random, scale, [3, 100, 100], 50, out)
}

fn write_large(
	random: &mut Random,
	scale: u64,
	bandage: [i64; 3],
	max_damage: i64,
	out: &mut dyn Write,
) -> io::Result<()> {
	let times = random.spread(100 * scale as i64, 1..=LAST_TIME * scale as i64);
	writeln!(out, "{}1000\n{}", line(bandage), times.len())?;
	times.iter().try_for_each(|time| writeln!(out, "{time} {}", random.int(1..=max_damage)))
}

fn from_page(arguments: &[Value]) -> Result<String, String> {
	const MOST: i64 = 1_000_000_000;
	let bandage =
		arguments[0].record("bandage", [("t", 1..=MOST), ("x", 0..=MOST), ("y", 0..=MOST)])?;
	let health = arguments[1].int("health", 1..=MOST)?;
	let attacks = arguments[2].list("attacks", 0..=10_000_000)?;
	let mut input = line(bandage) + &line([health]) + &line([attacks.len()]);
	let mut last_time = 0;
	for (number, attack) in (1..).zip(attacks) {
		let name = format!("attack {number}");
		let [time, damage] = attack.record(&name, [("time", 1..=MOST), ("damage", 0..=MOST)])?;
		if time <= last_time {
			return Err(format!("{name}: expected a time after {last_time}, found {time}"));
		}
		last_time = time;
		input += &line([time, damage]);
	}
	Ok(input)
}
