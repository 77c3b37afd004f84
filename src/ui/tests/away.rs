//! The clock only runs while the player is there and can see the game.

use super::*;

#[test]
fn the_clock_stops_without_the_focus() {
    let mut player = Player::playing(KAI_5);
    player.wait(7).send(Event::Focus(false)).wait(60).sees("0:07");
    player.send(Event::Focus(true)).wait(2).sees("0:09");
    // Some terminals never say that the focus is back.
    player.send(Event::Focus(false)).press("Tab").wait(2).sees("0:11");
}

#[test]
fn the_clock_stops_after_five_idle_minutes() {
    let mut player = Player::playing(KAI_5);
    player.wait(240).press("Tab").wait(3600).sees("9:00").press("Tab").wait(1).sees("9:01");
}

#[test]
fn a_slow_deal_shows_its_progress_without_the_focus() {
    let game = hexwise_core::games::by_id("hexakai").unwrap();
    let request = crate::DealOptions::default().resolve(game).unwrap();
    let mut player = Player::slow("", Route::Deal(game, request, "1".into()));
    player.send(Event::Focus(false)).wait(2).sees("2.0 s");
}

#[test]
fn behind_too_small_the_game_is_paused_and_can_only_be_quit() {
    let mut player = Player::playing(KAI_5);
    player.press("2").wait(3);
    let before = player.screen();
    player.resize(29, 24).sees("Too small").press("G G Tab 1").wait(60);
    player.send(Event::Paste(KAI_3.into()));
    assert!(matches!(player.app.update(Event::Key(Key::Char('q')))[..], [Effect::Quit]));
    assert_eq!(player.resize(80, 24).screen(), before);
}
