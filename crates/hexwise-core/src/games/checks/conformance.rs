//! The promises that a game makes by being in the registry.

use std::collections::BTreeSet;

use super::audit::{best_hint, finish_by_hints, follow, only_solution, open_deductions};
use super::{deal, deduction_games, naive, options, samples};
use crate::games::{self, About, DealOptions, Interrupted, input};
use crate::logic::{CellNaming, Level};
use crate::play::{Outcome, Position};

#[test]
fn a_dealt_puzzle_has_one_solution_by_a_naive_search() {
    for (_, puzzle) in deduction_games().flat_map(|game| samples(game, 2)) {
        let line = puzzle.encode();
        assert_eq!(naive::solutions(&line, 2), [only_solution(&*puzzle)], "{line}");
    }
}

#[test]
fn hints_alone_finish_it_and_every_one_is_true() {
    for (request, puzzle) in deduction_games().flat_map(|game| samples(game, 2)) {
        finish_by_hints(&*puzzle, &request);
    }
}

#[test]
fn its_explanation_leads_to_the_solution_and_agrees_with_its_grade() {
    for (request, puzzle) in deduction_games().flat_map(|game| samples(game, 1)) {
        let (solvable, line) = (puzzle.solvable().unwrap(), puzzle.encode());
        let (steps, grade) = (
            solvable.reasoner().explain(&[], CellNaming::Coordinates),
            solvable.reasoner().grade(),
        );
        let claims: Vec<_> = steps.iter().flat_map(|step| step.claims.clone()).collect();
        assert_eq!(solvable.with_marks(&claims).outcome(), Outcome::Solved, "{line}");
        assert_eq!(
            steps.iter().map(|step| step.technique.level).max(),
            grade.hardest.map(|it| it.level),
            "{line}"
        );
        assert_eq!(grade.level, Some(request.level), "{line}");
        assert!(grade.uncertainty > 0.0 && grade.uncertainty <= 1.0, "{line}");
        // Text stands alone, with no board to point at.
        let points = |text: &String| text.contains("highlighted") || text.contains("marked");
        assert_eq!(steps.iter().map(|step| step.text()).find(points), None, "{line}");
    }
}

fn assert_reads_back(position: &dyn Position) {
    let line = position.encode();
    assert_eq!(input::parse_encoded(&line).unwrap().encode(), line);
    for text in [line.clone(), position.drawing()] {
        let read = input::read_all(text.as_bytes()).into_iter();
        let lines: Vec<_> = read.map(|read| read.map(|position| position.encode())).collect();
        assert_eq!(lines, [Ok(line.clone())], "{text}");
    }
}

#[test]
fn lines_and_drawings_read_back_at_every_step_of_a_game() {
    for (_, mut position) in deduction_games().flat_map(|game| samples(game, 1)) {
        while position.outcome() == Outcome::Playing {
            assert_reads_back(&*position);
            let hint = best_hint(&*position);
            follow(&mut *position, hint);
        }
        assert_eq!(input::parse_encoded(&position.encode()).unwrap().outcome(), Outcome::Solved);
    }
}

#[test]
fn a_seed_determines_the_puzzle_of_any_game_and_its_line_reads_back() {
    for game in games::all() {
        let about = game.about();
        let request = options(game, about.first_size, None, 0).resolve(game).unwrap();
        let puzzle = deal(game, &request, 0);
        assert_eq!((puzzle.game(), puzzle.size()), (about.id, about.first_size));
        assert_eq!(games::of(&*puzzle), game);
        assert_eq!(puzzle.outcome(), Outcome::Playing, "{}", about.id);
        assert_eq!(deal(game, &request, 0).encode(), puzzle.encode());
        assert_reads_back(&*puzzle);
    }
}

#[test]
fn seeds_give_different_puzzles() {
    for game in games::all() {
        // The last variant, as AP Math's first is an empty board.
        let last = game.about().variant.as_ref().map_or(0, |variant| variant.options.len() - 1);
        let request = options(game, game.about().first_size + 1, None, last).resolve(game).unwrap();
        let lines: BTreeSet<String> =
            (0..5).map(|seed| deal(game, &request, seed).encode()).collect();
        assert_eq!(lines.len(), 5, "{game:?}");
    }
}

#[test]
fn dealing_by_search_can_be_interrupted() {
    for game in deduction_games() {
        let request = DealOptions::default().resolve(game).unwrap();
        assert_eq!(game.deal(&request, "0", &|| true).err(), Some(Interrupted));
    }
}

#[test]
fn each_game_has_an_id_of_its_own_and_stands_beside_its_family() {
    for game in games::all() {
        let About { id, family, mode, .. } = *game.about();
        assert_eq!(games::all().filter(|&other| other == game).count(), 1, "{id}");
        assert_eq!(games::families().filter(|other| other.id == family.id).count(), 1, "{id}");
        assert_eq!(id == family.id, family.games().count() == 1, "{id}");
        assert_eq!(DealOptions::default().mode(mode).in_mode(family.default_game()), Ok(game));
    }
}

#[test]
fn an_option_or_a_size_that_only_one_mode_has_chooses_that_mode() {
    let any = DealOptions::default;
    for (family, options, mode) in [
        ("hexamaze", any(), "blind"),
        ("hexamaze", any().size(5), "blind"),
        ("hexamaze", any().size(6), "classic"),
        ("hexamaze", any().size(5).variant("view", "map"), "classic"),
        ("needle", any().level(Level::Hard), "jigsaw"),
        ("needle", any().level(Level::Expert), "classic"),
        ("apmath", any().needs("shortfall"), "puzzle"),
        ("apmath", any().size(3), "classic"),
        ("apmath", any().variant("start", "half"), "classic"),
    ] {
        let game = options.in_mode(games::by_id(family).unwrap()).unwrap();
        assert_eq!(game.about().mode, mode, "{family} {options:?}");
        assert!(options.resolve(game).is_ok(), "{family} {options:?}");
    }
}

#[test]
fn every_technique_has_a_position_in_which_it_is_the_next_step() {
    for game in deduction_games() {
        for technique in game.ladder() {
            let puzzle = deal(game, &game.practice(technique), 0);
            let solvable = puzzle.solvable().unwrap();
            let position = solvable.with_marks(&solvable.reasoner().lead_up_to(technique).unwrap());
            let (open, ladder) = (open_deductions(&*position), game.ladder());
            let easiest = ladder.iter().find(|&&it| open.iter().any(|step| step.technique == it));
            assert_eq!(easiest, Some(&technique), "{}", position.encode());
        }
    }
}

#[test]
fn a_ladder_rises_and_each_technique_has_an_id_of_its_own_and_a_lesson() {
    let mut ids = BTreeSet::new();
    for ladder in deduction_games().map(|game| game.ladder()) {
        assert!(ladder.is_sorted_by_key(|technique| technique.level));
        for technique in ladder {
            assert!(ids.insert(technique.id), "{} is used twice", technique.id);
            assert!(
                !technique.summary.contains('\n')
                    && technique.lesson.len() > technique.summary.len(),
                "{}",
                technique.id
            );
        }
    }
}

#[test]
fn each_day_s_puzzle_is_a_request_that_can_be_met() {
    for game in games::daily::games() {
        let week: Vec<_> = (0..7).map(|weekday| game.daily(weekday).unwrap()).collect();
        assert!(week.is_sorted_by_key(|request| request.level), "{week:?}");
        for games::Request { size, level, .. } in week {
            assert!(options(game, size, Some(level), 0).resolve(game).is_ok());
        }
    }
}
