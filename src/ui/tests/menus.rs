//! The menu, the search for an action, the help and the line of keys.

use hexwise_core::games;

use super::*;
use crate::ui::Action;

fn new_game_of(game: &'static dyn games::Game) -> Player {
    let request = games::DealOptions::default().resolve(game).unwrap();
    Player::new("", Route::Deal(game, request, "menu".into()))
}

#[test]
fn every_action_that_a_game_takes_can_be_found_by_name_and_is_in_its_help() {
    for game in games::all() {
        let mut player = new_game_of(game);
        let help: String =
            (0..5).map(|page| player.press(["?", "Tab"][page.min(1)]).screen()).collect();
        player.press("Esc");
        let is_named = |action: &Action| {
            action.heading().is_none()
                && !matches!(
                    action,
                    Action::Value(_) | Action::Back | Action::Find | Action::Choose
                )
        };
        for action in Action::all().filter(is_named) {
            let (label, key) = (action.label_in(game.about()), action.default_keys()[0]);
            player.press(":");
            for letter in label.chars() {
                player.send(Event::Key(Key::Char(letter)));
            }
            let is_found = player.screen().contains(&format!("> {label}"));
            let answer = player.press("Esc").send(Event::Key(key)).screen();
            assert_eq!(
                is_found,
                !answer.contains(&format!("\"{}", &action.label()[..4])),
                "{answer}"
            );
            if is_found {
                player = new_game_of(game);
            }
            assert!(!is_found || help.contains(&label), "{label} in\n{help}");
        }
    }
}

#[test]
fn typing_narrows_the_search_and_enter_does_what_is_left() {
    let mut player = Player::playing(KAI_5);
    player.press("Esc").does_not_see("savepoint").point(Gesture::Click, "Find an action", (0, 0));
    player.press("q q").sees("No action").press("Backspace Backspace S a v e Space a d d");
    player.does_not_see("Back to savepoint").press("Enter").sees("Savepoint added");
}

#[test]
fn the_line_of_keys_offers_undo_and_redo_only_when_they_would_work() {
    let mut player = Player::playing(KAI_5);
    player.does_not_see("u undo").press("2").sees("u undo").does_not_see("r redo");
    player.press("u").sees("r redo").does_not_see("u undo");
}
