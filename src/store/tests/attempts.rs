//! Several games of one puzzle.

use super::*;

fn win(home: &TempDir, game: SavedGame) {
    let (mut store, mut game) = (store(home), SavedGame { ended: None, ..game });
    store.end(&mut game, TODAY);
    store.save(&mut game).unwrap();
}

#[test]
fn help_in_any_other_game_of_the_puzzle_counts_against_a_win() {
    for line in ["hexakai:3:0....1...", "hexakai:3:0....1...:01...1..."] {
        for is_deleted in [false, true] {
            let (home, mut other) = (TempDir::new().unwrap(), begin(line));
            other.session.take_help(Help::Reveal);
            store(&home).save(&mut other).unwrap();
            assert!(!is_deleted || store(&home).delete(&other, TODAY).unwrap());
            assert!(is_seen(&home));
            win(&home, won());
            assert_eq!(standings(&home).last(), Some(&Standing::SeenBefore), "{line} {is_deleted}");
        }
    }
}

#[test]
fn help_that_the_win_counts_itself_or_with_another_puzzle_does_not() {
    let (home, mut game) = (TempDir::new().unwrap(), won());
    for mut other in [small_game(), begin("hexakai:3:1....0...")] {
        other.session.take_help(Help::Reveal);
        store(&home).save(&mut other).unwrap();
    }
    game.session.go_to(0);
    game.session.take_help(Help::Reveal);
    game.session.go_to(7);
    win(&home, game);
    assert_eq!(standings(&home), [Standing::Fresh]);
}

#[test]
fn a_begun_game_is_found_by_its_start_or_by_where_it_stands() {
    let (home, mut game) = (TempDir::new().unwrap(), small_game());
    enter(&mut game, 1, 1);
    store(&home).save(&mut game).unwrap();
    for (marks, is_found) in [("", true), (":01...1...", true), (":0.2..1...", false)] {
        let position = parse_encoded(&format!("hexakai:3:0....1...{marks}")).unwrap();
        assert_eq!(store(&home).begun_game(&*position).is_some(), is_found, "{marks}");
    }
}

#[test]
fn a_win_joins_the_streak_once_its_puzzle_is_known_for_the_daily() {
    let home = TempDir::new().unwrap();
    win(&home, SavedGame { begun: TODAY, ..won() });
    for _twice in 0..2 {
        store(&home).begin(small_game().session.start().duplicate(), Some(TODAY), &epoch());
    }
    let mut store = store(&home);
    let results = store.results();
    assert_eq!((results.streak(TODAY).current, results.iter().len()), (1, 1));
    assert!(results.daily("hexakai", TODAY).is_some());
    assert_eq!(fs::read_to_string(store.results_file()).unwrap().lines().count(), 2);
}
