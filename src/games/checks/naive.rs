//! A plain exact-cover search that shares nothing with the games: it knows only a puzzle's line.

use std::collections::BTreeMap;

use crate::hex::Cell;
use crate::logic::{Fact, Solution, Value};

/// What no two facts may both use up: a family, which one of it, and for which value.
type Slot = (&'static str, i32, usize);

struct Choice {
    fact: Fact,
    slots: Vec<usize>,
}

/// At most `limit` solutions of a Hexakai or Hexhive line.
pub fn solutions(line: &str, limit: usize) -> Vec<Solution> {
    let [game, size, cells] = line.split(':').collect::<Vec<_>>()[..] else { panic!("{line}") };
    let (size, is_hive): (i32, bool) = (size.parse().unwrap(), game == "hexhive");
    let widest = if is_hive { 2 * size - 1 } else { size };
    let places = (0..2 * size - 1).flat_map(|row| {
        let length = widest - (row - (size - 1)).abs();
        (0..length).map(move |place| (row, 2 * place - length))
    });

    let (mut numbers, mut choices) = (BTreeMap::<Slot, usize>::new(), Vec::new());
    for (at, ((row, x), symbol)) in places.zip(cells.chars()).enumerate() {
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
    let is_needed = |&(family, number, _): &Slot| is_hive || family != "row" || number == size - 1;
    let needed: Vec<usize> =
        numbers.iter().filter(|(slot, _)| is_needed(slot)).map(|(_, &number)| number).collect();
    let mut search = Search { slot_count: numbers.len(), limit, chosen: vec![], found: vec![] };
    search.cover(&needed, &choices.iter().collect::<Vec<_>>());
    search.found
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
        choices.iter().flat_map(|choice| &choice.slots).for_each(|&slot| counts[slot] += 1);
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
