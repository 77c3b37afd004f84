//! From the home screen and the command line to a board, and from a win to the statistics.

use hexwise_core::games::{self, DealOptions};

use super::*;

#[test]
fn a_newcomer_is_on_the_board_in_two_keys_with_the_rules_in_view() {
    let mut player = Player::new("", Route::Home);
    player.press("n Enter").sees("Hexakai 7 easy").sees(games::first().about().goal);
}

#[test]
fn the_home_screen_leads_with_what_a_returning_player_came_for() {
    let mut player = Player::new("", Route::Home);
    player.sees("> Start here").press("Enter").solve_by_hints().press("H");
    player.sees("> Daily").sees("Next: Last cell 1/3 (1 of ").press("Enter Enter").solve_by_hints();
    player.press("H").sees("Today's Hexhive, streak 1").press("Enter Enter t H").sees("> Continue");
    player.press("Enter").solve_by_hints().press("H").sees("Done for today").sees("> Journey");
    player.wait(3600).return_to(Route::Home).sees("> Daily").sees("Hexakai and Hexhive, streak 1");
}

#[test]
fn the_last_choice_is_remembered_and_no_game_is_discarded() {
    let mut player = Player::new("", Route::Home);
    player.press("Down Down Enter Down Enter Right Down Right Enter x");
    let title = games::title(player.saves()[0].session.position());
    assert!(title.starts_with("Hexhive") && title.ends_with("medium"), "{title}");
    // The seeds begin again too, so the first is passed over.
    player.return_to(Route::Home).press("n Esc n Enter x").sees(&title);
    assert_eq!(player.saves().len(), 2);
}

#[test]
fn friends_who_type_one_seed_share_a_puzzle_and_the_one_after_it() {
    let puzzles = |seed: &str| {
        let mut player = Player::new("", Route::Home);
        player.press("n Down Down Down").press(seed).press("Enter y Esc G G").wait(1);
        player.press("Enter y");
        <[String; 2]>::try_from(player.copied).unwrap()
    };
    let shared = puzzles("4 2");
    assert!(
        shared == puzzles("4 7 Backspace 2") && shared != puzzles("4") && shared[0] != shared[1]
    );
}

#[test]
fn a_scored_game_shows_the_best_so_far_and_a_win_leads_to_the_next_size() {
    let board = || Route::Outside(parse_encoded("apmath:3:...................").unwrap());
    let mut player = Player::new("", board());
    player.press("Space Down Space").return_to(board()).sees("Best 2");
    player.solve_by_hints().wait(1).press("Enter").sees("AP Math 4");
}

#[test]
fn a_size_and_level_that_cannot_be_had_are_refused_in_place() {
    let mut player = Player::new("", Route::Home);
    player.press("n Left Left Down Right Right").sees("< 3 >").sees("< hard >");
    player.press("Enter").sees("New game");
    assert!(player.saves().is_empty());
}

#[test]
fn a_slow_deal_shows_progress_keeps_keys_and_can_be_cancelled() {
    let game = games::first();
    let start = || Route::Deal(game, DealOptions::default().resolve(game).unwrap(), "slow".into());
    let mut player = Player::slow("", start());
    assert!(player.app.frame().is_none());
    player.wait(1).sees("Dealing").press("p").catch_up().sees("Pencil");

    let mut player = Player::slow("", start());
    player.press("Esc").catch_up().sees("Start here");
    assert!(player.saves().is_empty());
}

#[test]
fn a_puzzle_without_a_single_solution_comes_with_a_warning() {
    Player::playing("hexakai:3:0........")
        .sees("several solutions")
        .sees("Hexakai 3")
        .does_not_see("0 solved")
        .press("Enter")
        .does_not_see("several solutions")
        .sees("Hexakai 3");
    Player::playing("hexakai:3:0.......1")
        .sees("no solution")
        .press("Enter t")
        .sees("no hint could be true");
}

#[test]
fn a_win_is_counted_once_and_can_be_shared() {
    let mut player = Player::playing(KAI_3);
    player.wait(75).press("1 Tab 2 Tab 2 Tab 0 Tab 1 Tab 2 Tab 0").sees("Solved").press("y");
    let result = "hexwise\nHexakai 3 medium solved in 1:15 with no hints";
    assert_eq!(player.copied, [format!("{result}\nTry it: hexwise play {KAI_3}")]);
    player.return_to(Route::Home).does_not_see("Continue").press("Up Enter").sees("1 solved");
}

#[test]
fn a_win_is_set_against_the_usual_time_and_names_the_hardest_rule_and_what_is_next() {
    let game = games::first();
    let request = DealOptions::default().size(5).level(hexwise_core::logic::Level::Easy);
    let mut player = Player::new("", Route::DealNew(game, request.resolve(game).unwrap()));
    player.wait(60).solve_by_hints().does_not_see("your").sees("Hardest rule: ");
    player.sees("Next: Hexakai 5 easy.").wait(1).press("Enter");
    player.wait(100).solve_by_hints().sees("0:40 over your last 1:00.").wait(1).press("Enter");
    player.wait(50).solve_by_hints().sees("0:30 under your usual 1:20.");
}

#[test]
fn the_card_of_a_daily_shows_where_the_time_went_and_nothing_of_the_puzzle() {
    let mut player = Player::new("", Route::Daily(Some(games::first()), None));
    player.wait(90).solve_by_hints().press("y");
    let card = Vec::from_iter(player.copied[0].lines());
    assert!(card[1].starts_with("Hexakai 9 hard solved in 1:30 with "), "{card:?}");
    let expected = [
        "hexwise daily 2026-12-25, streak 1 day",
        "Pace ▇▁▁▁▁▁▁▁▁▁",
        "Try it: hexwise daily hexakai --date 2026-12-25",
    ];
    assert_eq!([&card[..1], &card[2..]].concat(), expected);
}

#[test]
fn the_day_turns_over_while_the_game_is_open_and_the_streak_grows() {
    let mut player = Player::new("", Route::Daily(None, None));
    player.sees("Today, Friday 25 December").press("Down Enter").sees("Daily 25 Dec");
    player.solve_by_hints().sees("Streak: 1 day");
    player.return_to(Route::Daily(games::by_id("hexhive").ok(), None)).sees("You have solved this");
    player.return_to(Route::Daily(None, None)).wait(3600).sees("Today, Saturday 26 December");
    player.press("Down Enter").solve_by_hints().sees("Streak: 2 days");
}

#[test]
fn a_daily_is_taken_up_where_it_was_left_and_past_days_can_be_played() {
    let hexhive = games::by_id("hexhive").ok();
    let mut player = Player::new("", Route::Daily(hexhive, None));
    player.press("x").return_to(Route::Daily(hexhive, None)).sees("[×]");
    player.return_to(Route::Daily(None, None)).press("Left Enter").sees("Daily 24 Dec");
}

#[test]
fn choices_made_in_the_game_last_and_leave_the_config_alone() {
    let mut player = Player::playing(KAI_5);
    let config = player.home.path().join("config.toml");
    let before = std::fs::read(&config).unwrap();
    player.press("o").return_to(Route::Resume).does_not_see("___");
    assert_eq!(std::fs::read(&config).unwrap(), before);
}

#[test]
fn mistakes_in_the_config_are_shown_and_the_game_still_starts() {
    let mut player = Player::configured("theme = \"nrod\"", KAI_5);
    player.sees("config.toml:2").sees("\"nord\"?").press("2").does_not_see("nord");
    assert!(player.marks().starts_with("23"));
}

#[test]
fn a_game_left_while_the_disk_fails_is_kept_until_it_can_be_written() {
    let mut player = Player::playing(KAI_3);
    let blocker = player.home.path().join("saves");
    std::fs::write(&blocker, "").unwrap();
    player.press("1 H").sees("not saved").press("Enter Tab 2 H").sees("Hexakai 3 medium, 2 moves");
    std::fs::remove_file(&blocker).unwrap();
    assert_eq!(player.does_not_see("not saved").marks(), "012..1...");
    assert_eq!(player.saves().len(), 1);
}

#[test]
fn a_result_that_cannot_be_written_is_a_warning_and_is_counted_later() {
    let mut player = Player::playing(KAI_3);
    let blocker = player.home.path().join("results.jsonl");
    std::fs::create_dir(&blocker).unwrap();
    player.press(&"V V Tab ".repeat(7)).sees("Solved").sees("not saved").app.close();
    std::fs::remove_dir(&blocker).unwrap();
    player.return_to(Route::More).sees("1 solved");
}

#[test]
fn the_open_tab_of_the_statistics_is_in_view_however_many_come_before_it() {
    let mut player = Player::new("", Route::More);
    player.point(Gesture::Click, "Statistics", (0, 0)).resize(40, 24).sees("[Hexakai]");
    player.press("Left").sees("[Achievements]").does_not_see("Hexakai");
}
