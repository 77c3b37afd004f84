//! A plain exact-cover search, as an oracle for the games' own solvers.
//!
//! It reads Hexakai, Hexhive and AP Math from the one-line form, so it shares no code with them.
//! Any other game is searched from its description.

use std::collections::BTreeMap;

use crate::games::input;
use crate::hex::{Cell, Coverage};
use crate::logic::{Constraint, Fact, Solution, Value};

/// Something that only one fact of a solution may use: a kind of unit, its number, and a value.
type Slot = (&'static str, i32, usize);

struct Choice {
    fact: Fact,
    slots: Vec<usize>,
}

/// Returns at most `limit` solutions of the puzzle with this one-line form.
pub fn solutions(line: &str, limit: usize) -> Vec<Solution> {
    if line.starts_with("apmath:") {
        return stones(line, limit);
    }
    let is_known = line.starts_with("hexakai:") || line.starts_with("hexhive:");
    let (choices, is_needed) = if is_known { read(line) } else { described(line) };
    let needed: Vec<usize> = (0..is_needed.len()).filter(|&slot| is_needed[slot]).collect();
    let mut search = Search { slot_count: is_needed.len(), limit, chosen: vec![], found: vec![] };
    search.cover(&needed, &choices.iter().collect::<Vec<_>>());
    search.found
}

/// Returns the choices, and for each slot whether a solution must use it.
fn described(line: &str) -> (Vec<Choice>, Vec<bool>) {
    let puzzle = input::parse_encoded(line).unwrap();
    let description = puzzle.solvable().unwrap().description();
    let givens = description.givens.iter().map(|&it| Constraint::exactly_one([description.id(it)]));
    let constraints = description.rules.iter().flat_map(|rule| rule.constraints.clone());
    let mut choices: Vec<_> =
        description.facts().map(|fact| Choice { fact, slots: vec![] }).collect();
    let mut is_needed = Vec::new();
    for (slot, constraint) in constraints.chain(givens).enumerate() {
        is_needed.push(constraint.coverage == Coverage::ExactlyOnce);
        for id in constraint.facts {
            choices[id].slots.push(slot);
        }
    }
    (choices, is_needed)
}

/// Returns the same as [`described`], for Hexakai and Hexhive.
fn read(line: &str) -> (Vec<Choice>, Vec<bool>) {
    let [game, size, cells] = line.split(':').collect::<Vec<_>>()[..] else { panic!("{line}") };
    let (size, is_hive): (i32, bool) = (size.parse().unwrap(), game == "hexhive");
    let widest = if is_hive { 2 * size - 1 } else { size };

    let (mut numbers, mut choices) = (BTreeMap::<Slot, usize>::new(), Vec::new());
    for (at, ((row, x), symbol)) in places(size, widest).zip(cells.chars()).enumerate() {
        let (own, values) = match symbol.to_digit(16) {
            _ if is_hive => (("region", symbol as i32, 0), 0..1),
            Some(given) => (("cell", at as i32, 0), given as usize..given as usize + 1),
            None => (("cell", at as i32, 0), 0..size as usize),
        };
        for value in values {
            let slots = [own, ("row", row, value), ("\\", x - row, value), ("/", x + row, value)];
            let slots = slots.map(|slot| {
                let next = numbers.len();
                *numbers.entry(slot).or_insert(next)
            });
            let fact = Fact::new(Cell::new(at), Value::new(value));
            choices.push(Choice { fact, slots: slots.into() });
        }
    }
    let mut is_needed = vec![false; numbers.len()];
    for ((kind, number, _), slot) in numbers {
        is_needed[slot] = is_hive || kind != "row" || number == size - 1;
    }
    (choices, is_needed)
}

/// Returns each cell's row and its distance from the middle, in half cells.
fn places(size: i32, widest: i32) -> impl Iterator<Item = (i32, i32)> {
    (0..2 * size - 1).flat_map(move |row| {
        let length = widest - (row - (size - 1)).abs();
        (0..length).map(move |place| (row, 2 * place - length))
    })
}

/// Solves an AP Math puzzle by the bare rule, which is about threes and so is no exact cover.
fn stones(line: &str, limit: usize) -> Vec<Solution> {
    let puzzle = input::parse_encoded(line).unwrap();
    let (size, target) =
        (puzzle.size().into(), puzzle.solvable().unwrap().description().solution_size);
    let places: Vec<_> = places(size, 2 * size - 1).collect();
    let fits = |stones: &[usize], new: usize| {
        let is_midway = |a: usize, b: usize, middle: usize| {
            let [a, b, middle] = [a, b, middle].map(|cell| places[cell]);
            (a.0 + b.0, a.1 + b.1) == (2 * middle.0, 2 * middle.1)
        };
        let closes = |a, b| a != b && (is_midway(a, b, new) || is_midway(a, new, b));
        !stones.iter().any(|&a| stones.iter().any(|&b| closes(a, b)))
    };
    let cells = line.rsplit(':').next().unwrap().as_bytes();
    let mut stack: Vec<(Vec<_>, Vec<_>)> =
        vec![(0..cells.len()).partition(|&at| cells[at] == b'o')];
    let mut found = Vec::new();
    while let Some((stones, mut free)) = stack.pop().filter(|_| found.len() < limit) {
        free.retain(|&cell| fits(&stones, cell));
        if stones.len() == target {
            found.push(Solution::new(stones.iter().map(|&at| Fact::taken(Cell::new(at)))));
        } else if stones.len() + free.len() >= target {
            let with = stones.iter().copied().chain(free.pop()).collect();
            stack.extend([(stones, free.clone()), (with, free)]);
        }
    }
    found
}

struct Search {
    slot_count: usize,
    limit: usize,
    chosen: Vec<Fact>,
    found: Vec<Solution>,
}

impl Search {
    fn cover(&mut self, needed: &[usize], choices: &[&Choice]) {
        let mut counts = vec![0; self.slot_count];
        for &slot in choices.iter().flat_map(|choice| &choice.slots) {
            counts[slot] += 1;
        }
        let Some(scarcest) = needed.iter().min_by_key(|&&slot| counts[slot]) else {
            return self.found.push(Solution::new(self.chosen.clone()));
        };
        for choice in choices.iter().filter(|choice| choice.slots.contains(scarcest)) {
            if self.found.len() == self.limit {
                return;
            }
            let is_left = |slot: &usize| !choice.slots.contains(slot);
            let needed: Vec<usize> = needed.iter().copied().filter(is_left).collect();
            let fitting = choices.iter().copied().filter(|other| other.slots.iter().all(is_left));
            self.chosen.push(choice.fact);
            self.cover(&needed, &fitting.collect::<Vec<_>>());
            self.chosen.pop();
        }
    }
}

#[test]
fn it_finds_the_known_numbers_of_empty_boards() {
    let count = |size: usize| solutions(&format!("hexakai:{size}:{}", ".".repeat(size * size)), 99);
    assert_eq!([2, 3, 4].map(|size| count(size).len()), [0, 6, 0]);
}

#[test]
fn a_description_gives_the_same_choices_as_the_one_line_form() {
    // Which slots the two number first differs, so compare which facts exclude each other.
    let exclusions = |(choices, _): (Vec<Choice>, _)| {
        let rivals = |choice: &Choice| {
            let shares = |other: &&Choice| other.slots.iter().any(|it| choice.slots.contains(it));
            choices.iter().filter(shares).map(|other| other.fact).collect::<Vec<_>>()
        };
        choices.iter().map(rivals).collect::<Vec<_>>()
    };
    for line in ["hexakai:3:.........", "hexhive:4:AABBCABBBCDDBBBCDDDEBBDDDEEEDFGEEFFGG"] {
        assert_eq!(exclusions(described(line)), exclusions(read(line)), "{line}");
    }
}
