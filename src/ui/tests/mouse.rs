//! The mouse, and pasting.

use super::*;

#[test]
fn a_click_crowns_and_a_drag_crosses_as_one_move() {
    let mut player = Player::playing(HIVE_6);
    assert!(player.point(Gesture::Click, "[ ]", (5, -1)).marks().starts_with(".*...."));
    player.press("u").point(Gesture::Click, "[ ]", (1, 0));
    player.point(Gesture::Drag, "[♛]", (5, -1)).point(Gesture::Drag, "[×]", (5, -1));
    assert!(player.marks().starts_with(".xxx.."));
    assert_eq!(player.press("u").marks(), "");
    assert!(player.point(Gesture::RightClick, "[ ]", (-3, 1)).marks().starts_with("..x..."));
}

#[test]
fn values_menus_and_the_key_bar_can_be_clicked() {
    let mut player = Player::playing(KAI_5);
    assert!(player.point(Gesture::Click, "left", (12, -1)).marks().starts_with("23"));
    player.point(Gesture::Click, "Esc menu", (0, 0)).point(Gesture::Click, "Home screen", (0, 0));
    player.sees("Continue");
}

#[test]
fn the_mouse_can_be_turned_off() {
    let mut player = Player::configured("mouse = false", HIVE_6);
    assert_eq!(player.point(Gesture::Click, "[ ]", (1, 0)).marks(), "");
    assert!(!player.app.wants_mouse());
}

#[test]
fn a_pasted_puzzle_is_offered_and_never_typed() {
    let mut player = Player::playing(KAI_5);
    player.send(Event::Paste("12 monkeys".into())).sees("Not a puzzle").press("Esc");
    assert_eq!(player.send(Event::Paste(KAI_3.into())).sees("Open it?").marks(), "");
    player.press("Enter").sees("Hexakai 3");
    assert_eq!(player.saves().len(), 2);
}

#[test]
fn the_offer_of_a_pasted_puzzle_says_if_its_values_were_shifted() {
    let mut player = Player::new("", Route::Home);
    player.send(Event::Paste("hexakai:3:1....3...".into())).sees("typed with 1 to 3");
}

#[test]
fn copying_offers_the_puzzle_and_shows_it() {
    let mut player = Player::playing(KAI_5);
    assert_eq!(player.press("2 y").sees(KAI_5).copied, [KAI_5]);
}

#[test]
fn a_drag_never_takes_back_a_move_that_its_own_press_did_not_make() {
    let mut player = Player::playing(HIVE_6);
    let before = player.point(Gesture::Click, "[ ]", (1, 0)).press("K K I Space").marks();
    assert_eq!(player.point(Gesture::Drag, "[", (9, -2)).marks(), before);
    let before = player.point(Gesture::Click, "[", (5, -1)).marks();
    player.point(Gesture::Click, "Crowns", (0, 0));
    assert_eq!(player.point(Gesture::Drag, "[", (9, -2)).marks(), before);
}
