//! Reading results, and what each of them counts for.

use hexwise_core::logic::Level;
use hexwise_core::play::HelpTaken;

use super::*;

fn solved(seconds: u64) -> GameResult {
    GameResult { time: Duration::from_secs(seconds), ..GameResult::of(&won(), TODAY) }
}

/// Returns a result as it is read from its line, in the present format or in the first.
fn stored(result: &GameResult, version: u8) -> GameResult {
    let mut line = result.write().unwrap();
    if version == 1 {
        line =
            line.replace(r#""standing":"fresh","#, "").replace(r#""version":2"#, r#""version":1"#);
    }
    GameResult::read(line.as_bytes()).unwrap()
}

fn earned(results: &[GameResult]) -> Vec<&'static str> {
    let all = achievements::all(results, &Default::default());
    all.into_iter().filter(|it| it.is_earned()).map(|it| it.name).collect()
}

#[test]
fn a_result_cut_short_costs_no_other() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("results.jsonl"), "{\"version\":1,\"id\":\"hexa").unwrap();
    let mut store = store(&home);
    store.save(&mut won()).unwrap();
    assert_eq!(store.results().solved_count(), 1);
    assert!(store.take_notices()[0].contains("results.jsonl:1: this result is damaged"));
}

#[test]
fn a_result_that_was_cut_short_and_written_again_is_no_fault() {
    let (home, line) = (TempDir::new().unwrap(), solved(1).write().unwrap());
    fs::write(home.path().join("results.jsonl"), format!("{}\0\0\n{line}\n\0\0", &line[..60]))
        .unwrap();
    let mut store = store(&home);
    assert_eq!((store.results().solved_count(), store.take_notices().len()), (1, 0));
}

#[test]
fn reading_ahead_hides_neither_a_later_result_nor_a_damaged_one() {
    for (before, notices) in [(String::new(), 0), ("damaged\n".to_owned(), 1)] {
        let home = TempDir::new().unwrap();
        let text = format!("{before}{}\n", solved(1).write().unwrap());
        fs::write(home.path().join("results.jsonl"), text).unwrap();
        let mut first = store(&home);
        first.read_ahead();
        store(&home).save(&mut won()).unwrap();
        assert_eq!((first.results().finished_count(), first.take_notices().len()), (2, notices));
    }
}

#[test]
fn results_are_read_on_as_the_file_grows_and_afresh_once_it_is_replaced() {
    let home = TempDir::new().unwrap();
    let (mut store, file) = (store(&home), home.path().join("results.jsonl"));
    let [a, b, c] = [1, 2, 3].map(|seconds| solved(seconds).write().unwrap());
    for (text, expected) in [
        (format!("\u{feff}{a}"), vec![1]),
        (format!("\u{feff}{a}\r\n{}", &b[..40]), vec![1]),
        (format!("\u{feff}{a}\r\n{b}\n{b}\n"), vec![1, 2]),
        (format!("{c}\n{}\n{b}\n{a}\n", "x".repeat(200_000)), vec![3, 2, 1]),
        (format!("{b}\n"), vec![2]),
    ] {
        fs::write(&file, text).unwrap();
        assert_eq!(Vec::from_iter(store.results().iter().map(|it| it.time.as_secs())), expected);
    }
}

#[test]
fn a_deleted_game_that_comes_back_from_a_backup_counts_when_it_is_solved() {
    let (home, mut game) = (TempDir::new().unwrap(), won());
    game.session.undo();
    game.session.take_help(Help::Check);
    store(&home).save(&mut SavedGame { ended: None, ..game }).unwrap();
    let (path, backup) = (only_save(&home), fs::read(only_save(&home)).unwrap());
    assert!(store(&home).delete(&store(&home).saved_games()[0], TODAY).unwrap());
    for solved_again in [false, true] {
        fs::write(&path, &backup).unwrap();
        let mut game = store(&home).saved_games().remove(0);
        game.session.played += Duration::from_secs(solved_again.into());
        game.session.redo();
        store(&home).save(&mut SavedGame { ended: Some(TODAY), ..game }).unwrap();
        assert_eq!((store(&home).results().solved_count(), saved_cells(&home).len()), (1, 0));
    }
    assert_eq!(standings(&home), [Standing::Fresh, Standing::Fresh, Standing::SolvedBefore]);
}

#[test]
fn a_puzzle_is_seen_once_it_is_lost_or_helped_with_and_is_solved_only_once() {
    let (home, mut lost) = (TempDir::new().unwrap(), small_game());
    store(&home).save(&mut lost).unwrap();
    assert!(!is_seen(&home));
    lost.session.take_help(Help::Reveal);
    store(&home).save(&mut lost).unwrap();
    assert!(is_seen(&home));

    lost.session.help.gave_up = true;
    for mut game in [SavedGame { ended: Some(TODAY), ..lost }, won(), won()] {
        store(&home).save(&mut game).unwrap();
    }
    assert_eq!(standings(&home), [Standing::Fresh, Standing::SeenBefore, Standing::SolvedBefore]);
    let mut store = store(&home);
    let record = stats::records(store.results().iter(), "hexakai").remove(0);
    assert_eq!((record.solved, record.lost, record.best), (1, 1, None));
    assert!(store.results().has_solved("hexakai:3:0....1...") && !store.results().has_solved("x"));
}

#[test]
fn the_best_is_without_help_and_the_median_without_reveals() {
    let helped = |seconds, help| stored(&GameResult { help, ..solved(seconds) }, 2);
    let mut results = [90, 40, 500].map(solved).to_vec();
    results.push(helped(30, HelpTaken { checks: 2, ..HelpTaken::default() }));
    results.push(helped(2, HelpTaken { reveals: 3, ..HelpTaken::default() }));
    results.push(GameResult { ending: Ending::Lost, ..solved(1) });
    results.push(GameResult { category: "half".into(), ..solved(3) });
    let [record, half] = stats::records(&results, "hexakai").try_into().unwrap();
    let seconds = [record.best, record.median(), half.best].map(|time| time.unwrap().as_secs());
    assert_eq!((seconds, record.solved, record.lost), ([40, 65, 3], 5, 1));
    assert_eq!((record.hints, record.checks), (3, 2));
}

#[test]
fn a_level_is_a_feat_only_where_it_is_graded_and_old_results_keep_what_they_earned() {
    let expert = |game: &str| GameResult {
        kind: games::by_id(game).ok(),
        size: 8,
        level: Some(Level::Expert),
        ..solved(20)
    };
    let feats = ["First cell", "On your own", "Hard nut", "Expert", "Beeline"];
    assert_eq!(earned(&[expert("hexakai")]), feats);
    let maze = GameResult { game: "hexamaze".into(), size: 5, ..expert("hexamaze-classic") };
    assert_eq!(earned(&[stored(&maze, 2)]), feats[..2]);
    assert_eq!(earned(&[stored(&maze, 1)]), feats);
    assert_eq!(
        earned(&[GameResult { standing: Standing::HeadStart, ..expert("hexakai") }]),
        [""; 0]
    );

    let help = HelpTaken { hints: 4, ..HelpTaken::default() };
    let old = [stored(&GameResult { help, ..solved(9) }, 1)];
    assert_eq!(stats::records(&old, "hexakai")[0].best, Some(Duration::from_secs(9)));
}

#[test]
fn a_guided_win_is_a_win_with_no_time_no_help_and_no_feat() {
    let mut game = SavedGame { origin: crate::store::Origin::Guided, ..won() };
    game.session.take_help(Help::Hint);
    let results = [stored(&GameResult::of(&game, TODAY), 2)];
    let record = stats::records(&results, "hexakai").remove(0);
    assert_eq!((record.solved, record.best, record.median(), record.hints), (1, None, None, 0));
    assert_eq!(earned(&results), ["First cell"]);
}

#[test]
fn a_streak_counts_days_begun_on_their_date_and_lasts_until_a_day_is_missed() {
    let day = |day| date(2026, 12, day);
    let days = [(18, 18, 18), (19, 19, 20), (20, 20, 20), (21, 22, 22), (23, 23, 23), (24, 24, 24)];
    let mut results = Results::default();
    for (daily, begun, ended) in days {
        results.push(GameResult {
            daily: Some(day(daily)),
            begun: day(begun),
            ended: day(ended),
            ..solved(1)
        });
    }
    assert_eq!(results.streak(TODAY), stats::Streak { current: 2, longest: 3 });
    assert_eq!(results.streak(day(26)).current, 0);
    // From a zone further west the first day is still to come.
    assert_eq!([17, 15].map(|today| results.streak(day(today)).current), [3, 0]);
}

#[test]
fn a_scholar_of_an_earlier_release_stays_one() {
    let ladders = ["hexakai", "hexhive"].map(|id| hexwise_core::games::by_id(id).unwrap().ladder());
    let ids = ladders.iter().flatten().map(|it| it.id).filter(|&id| id != "x-chain");
    let is_scholar = |learned| {
        achievements::all([], &learned).iter().any(|it| it.name == "Scholar" && it.is_earned())
    };
    assert!(is_scholar(ids.clone().map(String::from).collect()));
    assert!(!is_scholar(ids.skip(1).map(String::from).collect()));
}
