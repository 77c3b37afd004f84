//! Moves, notes, undo, checking and the clock.

use hexwise_core::play::Aids;

use super::*;

fn notes(player: &mut Player, cell: usize) -> String {
    let scene = player.saves()[0].session.scene(None, Aids { tidy_notes: true, ..Aids::default() });
    scene.boards[0].cells[cell].notes.spaced()
}

#[test]
fn a_game_starts_on_its_first_open_cell_and_tab_goes_round_the_others() {
    let mut player = Player::playing(KAI_3);
    assert_eq!(player.press("1 Tab 2 Shift-Tab Shift-Tab 0 Tab 2").marks(), "012..1.02");
}

#[test]
fn a_placed_value_tidies_notes_and_one_undo_brings_them_back() {
    let mut player = Player::playing(KAI_3);
    player.press("p 1 2 p Up 2");
    assert_eq!(notes(&mut player, 1), "1");
    player.press("u");
    assert_eq!((notes(&mut player, 1).as_str(), player.marks().as_str()), ("1 2", ""));
}

#[test]
fn taking_an_entry_back_or_changing_it_restores_the_notes_that_it_tidied() {
    // The cursor's cell shares a line with the fifth, where 0 and 2 fit at first.
    for (keys, left) in [("2", "0"), ("2 Backspace", "0 2"), ("2 1", "0 2"), ("2 0", "2")] {
        assert_eq!(notes(Player::playing(KAI_3).press("N").press(keys), 4), left, "{keys}");
    }
}

#[test]
fn rubbing_out_one_of_full_notes_crosses_it_and_partial_notes_claim_nothing() {
    let mut player = Player::playing(KAI_3);
    assert_eq!(player.press("p 1 1").marks(), "");
    assert_eq!(player.press("N 1 N").sees("r2c1 notes 2").marks(), "0....1...:1=1");
    assert_eq!(player.press("v").sees("1 mistake").press("1").sees("r2c1 notes 1 2").marks(), "");
}

#[test]
fn a_value_that_the_board_lacks_is_refused_with_the_range() {
    Player::playing(KAI_5).press("9").sees("0 to 4");
}

#[test]
fn a_cell_with_too_many_notes_says_so_and_focus_is_offered() {
    let mut player = Player::playing(
        "hexakai:10:..........1.........................................................................................",
    );
    player.press("Enter p 2 3 4 5 6 7 8 9").sees("r1c1 notes 23456789").does_not_see("/ focus");
    player.press("Tab").sees("₂₃₄").sees("⁵⁶⁺").sees("/ focus");
    Player::configured("auto_notes = true", KAI_3).sees("r2c1 notes 1 2");
}

#[test]
fn undo_redo_and_savepoints_survive_quitting() {
    let mut player = Player::playing(KAI_3);
    player.press("1 s Tab 2 Tab x 0 R").return_to(Route::Resume);
    assert_eq!(player.marks(), "");
    assert_eq!(player.press("u").sees("2?").marks(), "012..1...:3=0");
    assert_eq!(player.press("S").marks(), "01...1...");
    assert_eq!(player.return_to(Route::Home).press("Enter r").marks(), "012..1...");
}

#[test]
fn mistakes_are_marked_when_the_player_has_asked_for_that() {
    let (wrong, clashing) = ("2", "0");
    Player::playing(KAI_3).press(wrong).does_not_see("2!").press("v").sees("2!").sees("1 mistake");
    Player::playing(KAI_3).press(clashing).sees("0!");
    Player::configured("checking = \"always\"", KAI_3).press(wrong).sees("2!");
    let mut player = Player::configured("checking = \"full\"", KAI_3);
    player.press(clashing).does_not_see("!").press(&"Tab 0 ".repeat(6)).sees("0!").sees("mistakes");
}

#[test]
fn a_crown_closes_cells_until_it_is_lifted() {
    let closed = |player: &mut Player| player.screen().matches('·').count();
    let mut player = Player::playing(HIVE_4);
    assert!(closed(player.press("Space")) > 10);
    assert_eq!(closed(player.press("Space")), 0);
    assert_eq!(closed(Player::configured("auto_cross = false", HIVE_4).press("Space")), 0);
}

#[test]
fn a_line_is_crossed_out_in_one_move_and_a_dead_region_is_flagged() {
    let mut player = Player::playing(HIVE_4);
    assert!(player.press("X x").marks().starts_with(".xxx."));
    player.press("I K x").sees("has no cell left").press("u u");
    assert_eq!(player.marks(), "");
}

#[test]
fn the_clock_stops_while_paused_or_stopped_and_can_be_hidden() {
    let mut player = Player::playing(KAI_5);
    player.wait(61).sees("1:01").press("P").sees("Paused").does_not_see("___");
    player.wait(30).press("P").sees("1:01");
    player.app.advance(Duration::from_secs(600), player.now);
    player.return_to(Route::Resume).sees("1:01");
    Player::configured("clock = false", KAI_5).wait(61).does_not_see("1:01");
}

#[test]
fn giving_up_takes_two_presses_and_is_no_win() {
    let mut player = Player::playing(KAI_3);
    assert_eq!(player.press("G Esc V V").marks(), "01...1...");
    player.press("G G").sees("Given up").press("Esc Up Enter").sees("0 solved");
}

#[test]
fn the_key_bar_and_help_follow_the_keymap() {
    let mut player = Player::configured("[keys]\nhint = [\"é\"]", KAI_5);
    player.sees("é hint").press("t").does_not_see("explain").press("é").sees("é explain");
    player.press("?").sees("é  Hint");
}
