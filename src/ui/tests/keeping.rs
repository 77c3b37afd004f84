//! What is written while a game is played, and what is found on coming back.

use std::fs;

use hexwise_core::games::{self, DealOptions, daily};

use super::*;
use crate::ui::Route;

fn save_file(player: &mut Player) -> std::path::PathBuf {
    // The second reader syncs what it finds, which gives the save its own name.
    player.saves();
    fs::read_dir(player.home.path().join("saves")).unwrap().next().unwrap().unwrap().path()
}

/// Plays in a second copy of the program on the same folder, and quits it.
fn in_second_copy(player: &mut Player, start: Route, keys: &str) {
    player.frame();
    let second = Player::launch(&player.home, player.now, start);
    let first = std::mem::replace(&mut player.app, second);
    player.resize(80, 24).press(keys).app.close();
    player.app = first;
}

#[test]
fn a_cursor_move_alone_writes_nothing_and_every_drawn_move_is_on_disk() {
    let mut player = Player::playing(KAI_5);
    let file = save_file(&mut player);
    for (key, is_written) in [
        ("Tab", false),
        ("4", true),
        ("Down", false),
        ("u", true),
        ("Tab", false),
        ("r", true),
        ("t", true),
        ("Esc", false),
        ("p", true),
    ] {
        let before = fs::read(&file).unwrap();
        player.press(key).saves();
        assert_eq!(fs::read(&file).unwrap() != before, is_written, "{key}");
    }
    assert!(player.marks().starts_with(".34"));
    let before = player.saves()[0].cursor.cell;
    player.press("Tab").app.close();
    assert_ne!(player.saves()[0].cursor.cell, before);
}

#[test]
fn a_deal_is_dropped_if_it_is_left_untouched_unless_it_is_a_daily_or_from_outside() {
    let game = games::first();
    let deal = || Route::Deal(game, DealOptions::default().resolve(game).unwrap(), "1".into());
    for (start, keys, kept) in [
        (deal(), "Tab Down", 0),
        (deal(), "t", 1),
        (deal(), "1 u", 1),
        (Route::Daily(Some(game), None), "", 1),
        (Route::Outside(parse_encoded(KAI_5).unwrap()), "", 1),
    ] {
        assert_eq!(
            Player::new("", start).press(keys).wait(6).press("H").saves().len(),
            kept,
            "{keys}"
        );
    }
}

#[test]
fn a_game_whose_file_has_gone_is_written_again_on_quitting() {
    let mut player = Player::playing(KAI_3);
    fs::remove_file(save_file(player.press("1"))).unwrap();
    player.app.close();
    assert_eq!(player.marks(), "01...1...");
}

#[test]
fn the_list_of_saved_games_reads_a_game_again_before_it_opens_or_deletes_it() {
    let mut player = Player::playing(KAI_3);
    player.press("1 H Up Enter").point(Gesture::Click, "Saved games", (0, 0)).sees("1 move");
    in_second_copy(&mut player, Route::Resume, "Tab 2");
    player.press("x").sees("with 2 moves");
    in_second_copy(&mut player, Route::Resume, "Tab 2");
    player.press("Enter").sees("changed meanwhile").sees("3 moves");
    in_second_copy(&mut player, Route::Resume, "Tab 0");
    assert_eq!(
        (player.press("Enter Tab 1").marks().as_str(), player.saves().len()),
        ("0122011..", 1)
    );
}

#[test]
fn closing_names_the_positions_whose_moves_are_not_on_disk() {
    for (keys, unsaved) in [("Tab", 0), ("1", 1)] {
        let mut player = Player::playing(KAI_3);
        fs::write(player.home.path().join("saves"), "").unwrap();
        let lines = player.press(keys).app.close().unsaved;
        assert_eq!(lines, vec![format!("{KAI_3}:01...1..."); unsaved]);
    }
}

#[test]
fn a_setting_that_could_not_be_written_is_written_once_it_can_be() {
    let mut player = Player::playing(KAI_5);
    let blocker = player.home.path().join("choices.json");
    fs::create_dir(&blocker).unwrap();
    player.press("o").sees("not saved");
    fs::remove_dir(&blocker).unwrap();
    player.does_not_see("not saved").return_to(Route::Resume).does_not_see("___");
}

#[test]
fn the_guided_puzzle_is_still_guided_when_it_is_resumed() {
    let mut player = Player::new("", Route::Learn(None));
    player.press("Enter Right Right Left Left").sees("Move to the cell marked");
    player.return_to(Route::Resume).sees("Move to the cell marked").does_not_see("0:00");
}

#[test]
fn a_zone_with_half_an_hour_can_be_chosen_in_the_settings() {
    let mut player = Player::new("", Route::Home);
    player.press("O").point(Gesture::Click, "Time zone", (0, 0)).press("Enter");
    player.point(Gesture::Click, "UTC+5:30", (0, 0)).sees("Settings").sees("UTC+5:30");
    player.return_to(Route::Daily(None, None)).sees("Today, Saturday 26 December");
}

#[test]
fn a_config_of_nothing_but_mistakes_gives_a_few_warnings_and_a_count() {
    let mut player = Player::new(&"=\n".repeat(3000), Route::Home);
    player.frame();
    let warnings = player.app.close().warnings;
    assert!(
        warnings.len() == 11 && warnings[10].ends_with("2990 more mistakes are not listed"),
        "{warnings:?}"
    );
}

#[test]
fn opening_a_begun_puzzle_resumes_it_but_each_deal_for_points_is_a_new_try() {
    let deal = |id| {
        let game = games::by_id(id).unwrap();
        Route::Deal(game, DealOptions::default().resolve(game).unwrap(), "1".into())
    };
    let ways: [(&dyn Fn() -> Route, usize); 3] = [
        (&|| Route::Outside(parse_encoded(KAI_5).unwrap()), 1),
        (&|| deal("hexakai"), 1),
        (&|| deal("apmath-classic"), 2),
    ];
    for (route, count) in ways {
        let mut player = Player::new("", route());
        let saves = player.press("t t t").return_to(route()).press("t").saves();
        assert_eq!((saves.len(), saves[count - 1].session.history().done), (count, 1));
    }
}

#[test]
fn hints_in_a_second_game_of_the_puzzle_count_against_the_first() {
    let mut player = Player::playing(KAI_3);
    let head_start = parse_encoded(&format!("{KAI_3}:01...1...")).unwrap();
    in_second_copy(&mut player, Route::Outside(head_start), "t t t");
    player.press("1 Tab 2 Tab 2 Tab 0 Tab 1 Tab 2 Tab 0").sees("You had seen this puzzle");
    player.does_not_see("On your own").frame();
    let mut store = Store::new(Folders::under(player.home.path()));
    assert!(!store.results().iter().next().unwrap().can_be_best());
}

#[test]
fn a_daily_that_is_opened_by_its_line_is_the_daily() {
    let (game, today) = (games::by_id("hexhive").unwrap(), jiff::civil::date(2026, 12, 25));
    let puzzle =
        |date| Route::Outside(daily::Daily::of(game, date).unwrap().puzzle(&|| false).unwrap());
    Player::new("", puzzle(today)).sees("Daily 25 Dec").solve_by_hints().sees("Streak: 1 day");
    Player::new("", puzzle(jiff::civil::date(2026, 12, 21))).sees("Daily 21 Dec");

    let old = jiff::civil::date(2026, 12, 7);
    let mut player = Player::new("", puzzle(old));
    player.does_not_see("Daily").press("t t t").return_to(Route::Daily(Some(game), Some(old)));
    let saves = player.sees("Daily 7 Dec").saves();
    assert_eq!((saves.len(), saves[0].session.help.hints), (1, 1));
}
