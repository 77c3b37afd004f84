//! What a win counts for, and the review of a finished game.

use hexwise_core::games;

use super::*;

const KAI_3_WIN: &str = "1 Tab 2 Tab 2 Tab 0 Tab 1 Tab 2 Tab 0";

fn outside(line: &str) -> Route {
    Route::Outside(parse_encoded(line).unwrap())
}

/// Opens a puzzle in a new run of the program.
fn reopen(player: &mut Player, start: Route) -> &mut Player {
    player.return_to(start).catch_up()
}

/// Solves [`KAI_3`] in 1:00, with 40 seconds and a hint before the second move, and a check.
fn thoughtful_win() -> Player {
    let mut player = Player::playing(KAI_3);
    player.wait(5).press("1 Tab").wait(40).press("t Esc 2 Tab 2 Tab 0 v Tab").wait(15);
    player.press("1 Tab 2 Tab 0").sees("In 1:00 with 1 hint and 1 check.");
    player
}

fn files(player: &mut Player) -> Vec<Vec<u8>> {
    // A second reader syncs what it finds, which gives each file its own name.
    player.saves();
    let finished = std::fs::read_dir(player.home.path().join("finished")).unwrap();
    let paths = finished.map(|file| file.unwrap().path());
    let paths = paths.chain([player.home.path().join("results.jsonl")]);
    paths.map(|path| std::fs::read(path).unwrap()).collect()
}

#[test]
fn a_win_can_be_stepped_through_with_hints_and_stays_as_it_was() {
    let mut player = thoughtful_win();
    let before = files(&mut player);
    player.sees("look back").press("u").sees("Move 6 of 7, at 1:00");
    player.press("r").sees("Move 7 of 7").press("r").sees("where the game ended");
    player.press("R r").sees("Move 1 of 7, at 0:05. The next took 0:40 and 1 hint.");
    player.press("t t t t t").does_not_see("apply").press("?").sees("read more");
    player
        .press("Esc Esc 2")
        .sees("This game is over")
        .press("V V G G Backspace r")
        .sees("Move 2 of 7");
    player.press("Esc").sees("In 1:00 with 1 hint and 1 check.").app.close();
    assert!(files(&mut player) == before && player.saves().is_empty());
}

#[test]
fn the_summary_leads_to_each_moment_and_each_lesson_in_a_later_run() {
    let mut player = thoughtful_win();
    player.return_to(Route::More).point(Gesture::Click, "1 finished", (0, 0));
    insta::assert_snapshot!("finished_games", player.screen());
    insta::assert_snapshot!("summary", player.press("Enter").screen());
    player.press("?").sees("read more").press("Esc Enter");
    insta::assert_snapshot!("review", player.screen());
    player.press("Enter").point(Gesture::Click, "1 check at", (0, 0)).sees("Move 4 of 7");
}

#[test]
fn a_long_pause_over_a_wrong_entry_is_put_down_to_it_and_a_lost_game_can_be_reviewed() {
    let mut player = Player::playing(KAI_3);
    player.press("2").wait(30).press("G G").sees("Given up").press("u Enter");
    player.sees("0:30 on move 2").sees("a mistake was on the board");
}

#[test]
fn every_game_can_be_stepped_through_even_without_undo() {
    let needle_win = "t t t t t t Space ".repeat(5);
    for (line, ending) in [(HIVE_4, "t G G"), (MAZE, &"t ".repeat(60)), (NEEDLE, &needle_win)] {
        let mut player = Player::playing(line);
        player.press(ending).press("u R Left Up Right Down t t t t Esc").sees("Move 0 of");
        player.press("r").sees("Move 1 of");
        player.press("Enter").sees("Where you took help");
    }
}

#[test]
fn statistics_offer_practice_on_the_rules_that_hints_were_taken_for() {
    let mut player = thoughtful_win();
    player.press("H Up Enter").point(Gesture::Click, "Statistics", (0, 0)).press("Left Left");
    player.sees("1 hint in 1 game").press("?").sees("read more");
    player.press("Esc Enter").sees("Find a cell that this rule decides");
}

#[test]
fn a_daily_that_was_given_up_earns_nothing_when_it_is_solved() {
    let daily = || Route::Daily(games::by_id("hexhive").ok(), None);
    let mut player = Player::new("", daily());
    player.press("G G").sees("Given up");
    reopen(&mut player, daily()).sees("seen this puzzle").does_not_see("0:00");
    player.solve_by_hints().does_not_see("Streak").does_not_see("Earned").press("y");
    assert!(
        player.copied[0]
            .ends_with("(seen before)\nTry it: hexwise daily hexhive --date 2026-12-25")
    );
    player.return_to(Route::Daily(None, None)).sees("seen before").sees("Streak: 0 days");
}

#[test]
fn a_game_that_came_with_entries_is_untimed_and_earns_nothing() {
    let mut player = Player::playing(&format!("{KAI_3}:01220112."));
    player.press("0").sees("came with entries").does_not_see("0:00").does_not_see("Earned");
}

#[test]
fn one_line_solved_three_times_is_one_solve_with_its_first_time() {
    let mut player = Player::playing(KAI_3);
    player.wait(50).press(KAI_3_WIN).sees("Earned");
    for _ in 0..2 {
        reopen(&mut player, outside(KAI_3)).wait(1).press(KAI_3_WIN).does_not_see("best");
    }
    player
        .press("H Up Enter")
        .point(Gesture::Click, "1 solved", (0, 0))
        .sees("1     0:50     0:50");
}

#[test]
fn the_same_hint_or_check_counts_once_across_runs() {
    let mut player = Player::playing(KAI_5);
    for _ in 0..3 {
        player.press("t v v").return_to(Route::Resume);
    }
    assert_eq!(player.saves()[0].session.help.in_words(), "1 hint and 1 check");
}

#[test]
fn a_mistake_that_is_marked_as_you_go_counts_as_a_check() {
    let mut player = Player::configured("checking = \"always\"", KAI_3);
    player.press("2").return_to(Route::Resume).press(KAI_3_WIN).sees("with 1 check");
    player.sees("Earned: First cell.");
}

#[test]
fn a_medal_says_that_it_had_help() {
    Player::playing(AP_MATH).solve_by_hints().sees("Gold!").sees("had help");
}

#[test]
fn a_variant_has_records_of_its_own() {
    let mut player = Player::playing("apmath:3:o..o...............");
    player
        .solve_by_hints()
        .press("H Up Enter")
        .point(Gesture::Click, "Statistics", (0, 0))
        .sees("Half");
}

#[test]
fn the_review_shows_why_a_move_was_wrong() {
    let mut player = Player::playing(KAI_3);
    player.press("2 G G u").sees("Move 1 of 2").press("t t t").sees("Mistake 2/3");
    player.press("t").sees("in line with the 2 in q").does_not_see("apply");
}
