//! Several copies of the game on one folder.

use std::collections::BTreeSet;

use hexwise_core::logic::ValueSet;
use hexwise_core::play::HistoryEntry;

use super::*;

/// Saves a game with one move, and returns it as each of several copies has read it.
fn opened<const COPIES: usize>(home: &TempDir) -> [SavedGame; COPIES] {
    let mut game = small_game();
    enter(&mut game, 1, 1);
    store(home).save(&mut game).unwrap();
    [(); COPIES].map(|()| store(home).saved_games().remove(0))
}

#[test]
fn two_copies_that_play_one_game_keep_both_lines_of_play() {
    let home = TempDir::new().unwrap();
    let [mut first, mut second, mut idle] = opened(&home);
    enter(&mut first, 2, 2);
    enter(&mut second, 3, 2);
    for game in [&mut first, &mut second, &mut idle] {
        store(&home).save(game).unwrap();
    }
    assert_eq!(saved_cells(&home), ["01.2.1...", "012..1..."]);
}

#[test]
fn an_open_game_outlasts_its_deletion_but_not_its_end_in_another_copy() {
    let home = TempDir::new().unwrap();
    let [mut open, mut other] = opened(&home);
    assert!(store(&home).delete(&other, TODAY).unwrap());
    store(&home).save(&mut open).unwrap();
    assert_eq!(saved_cells(&home), ["01...1..."]);

    other.session.help.gave_up = true;
    other.ended = Some(TODAY);
    store(&home).save(&mut other).unwrap();
    store(&home).save(&mut open).unwrap();
    assert_eq!(saved_cells(&home), [""; 0]);
}

#[test]
fn an_idle_copy_undoes_nothing_and_help_taken_in_both_adds_up() {
    let home = TempDir::new().unwrap();
    let [mut idle, mut other] = opened(&home);
    let help = || {
        store(&home).saved_games().iter().map(|it| it.session.help.in_words()).collect::<Vec<_>>()
    };
    other.session.take_help_once(Help::Hint, "one", None);
    store(&home).save(&mut other).unwrap();
    idle.session.played += Duration::from_secs(5);
    store(&home).save(&mut idle).unwrap();
    assert_eq!(help(), ["1 hint"]);

    idle.session.take_help_once(Help::Hint, "two", None);
    store(&home).save(&mut idle).unwrap();
    assert_eq!(help(), ["2 hints"]);
}

#[test]
fn a_game_that_has_moved_on_since_it_was_read_is_not_deleted() {
    let home = TempDir::new().unwrap();
    let [stale, mut other] = opened(&home);
    enter(&mut other, 2, 2);
    store(&home).save(&mut other).unwrap();
    assert!(!store(&home).delete(&stale, TODAY).unwrap());
    assert_eq!(saved_cells(&home), ["012..1..."]);
}

#[test]
fn copies_that_finish_games_at_once_lose_no_result_and_no_choice() {
    let home = TempDir::new().unwrap();
    std::thread::scope(|scope| {
        for (copy, mut store) in [store(&home), store(&home)].into_iter().enumerate() {
            scope.spawn(move || {
                let mut choices = Choices::default();
                for game in 0..20 {
                    let mut won = won();
                    while store.save(&mut won).is_err() {}
                    let learn = |it: &mut Choices| _ = it.learned.insert(format!("{copy} {game}"));
                    let _ = store.change_choices(&mut choices, learn);
                    while store.retry().is_some() {}
                }
            });
        }
    });
    let mut store = store(&home);
    assert_eq!((store.results().iter().len(), store.choices().learned.len()), (40, 40));
}

/// Returns the numbers of a game's moves. Each move of the test below writes its own as notes.
fn numbers(game: &SavedGame) -> BTreeSet<usize> {
    let number = |entry: &HistoryEntry| match entry {
        HistoryEntry::Play(change) => change.0.iter().fold(0, |number, edit| match edit {
            Edit::Notes(_, notes) => number * 8 + usize::from(notes.0),
            _ => number,
        }),
        HistoryEntry::Restart => 0,
    };
    game.session.history().entries.iter().map(number).collect()
}

fn play_numbered(game: &mut SavedGame, number: usize) {
    let digit = |cell, digit: usize| Edit::Notes(Cell::new(cell), ValueSet((digit % 8) as _));
    game.session
        .play(hexwise_core::play::Move(vec![digit(1, number / 8), digit(2, number)]))
        .unwrap();
}

/// The moves that must be on disk in the end are all but those that the player threw away knowingly:
/// by playing over them after an undo, or by deleting a game that showed them.
#[test]
fn no_order_of_events_in_two_copies_costs_a_move_or_a_result() {
    for seed in 0..150 {
        let (home, mut rng) = (TempDir::new().unwrap(), Rng::from_seed(&format!("copies {seed}")));
        let mut copies =
            [(); 2].map(|()| (store(&home), None::<SavedGame>, Vec::<SavedGame>::new()));
        let (mut owed, mut endings) = (BTreeSet::new(), BTreeSet::new());
        for number in 1..48 {
            let (store, open, listed) = &mut copies[rng.below(2)];
            let Some(game) = open else {
                match rng.below(5) {
                    _ if listed.is_empty() && rng.below(4) == 0 => *open = Some(small_game()),
                    0 | 1 if !listed.is_empty() => {
                        *open = Some(listed.remove(rng.below(listed.len())))
                    }
                    2 if !listed.is_empty() => {
                        let game = listed.remove(rng.below(listed.len()));
                        if store.delete(&game, TODAY).unwrap() {
                            owed = &owed - &numbers(&game);
                        }
                    }
                    _ => *listed = store.saved_games(),
                }
                continue;
            };
            let event = rng.below(10);
            match event {
                0..4 => {
                    owed = &owed - &numbers(game);
                    play_numbered(game, number);
                    owed.extend(numbers(game));
                }
                4 => _ = game.session.undo(),
                5 => game.session.take_help(Help::Reveal),
                6 => {
                    owed = &owed - &numbers(game);
                    play_numbered(game, number);
                    owed.extend(numbers(game));
                    game.session.help.gave_up = true;
                    game.ended = Some(TODAY);
                    endings.insert(number);
                }
                _ => game.session.played += Duration::from_secs(5),
            }
            store.save(game).unwrap();
            if event == 6 || event == 7 {
                *open = None;
            }
        }

        let mut store = store(&home);
        let results: Vec<GameResult> = store.results().iter().cloned().collect();
        let lost = results.iter().filter(|result| result.ending == Ending::Lost);
        let finished: Vec<SavedGame> = lost.map(|it| store.finished_game(it).unwrap()).collect();
        let last_moves = finished.iter().filter_map(|game| numbers(game).pop_last());
        assert_eq!((finished.len(), last_moves.collect()), (endings.len(), endings), "seed {seed}");
        let kept: BTreeSet<usize> =
            store.saved_games().iter().chain(&finished).flat_map(numbers).collect();
        assert_eq!(&owed - &kept, BTreeSet::new(), "seed {seed}");
        assert_eq!(store.take_notices(), [""; 0]);
    }
}
