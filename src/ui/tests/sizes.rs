//! Boards on terminals of every size.

use hexwise_core::games::{self, DealOptions};
use proptest::prelude::*;

use super::*;
use crate::ui::Action;

#[test]
fn every_size_that_can_be_dealt_is_whole_on_80x24() {
    for game in games::all() {
        // A maze needs its walls, so it has no compact layout: its larger sizes are for larger terminals.
        let sizes = game.about().sizes;
        for &size in if game.about().name == "Hexamaze" { &sizes[..1] } else { sizes } {
            let level = game.about().levels.last().copied().filter(|_| game.ladder().is_empty());
            let request = DealOptions { size: Some(size.into()), level, ..DealOptions::default() }
                .resolve(game)
                .unwrap();
            let position = game.deal(&request, "whole", &|| false).unwrap();
            let cells = position.scene(None, Default::default()).boards[0].cells.len();
            let mut player = Player::new("", Route::Outside(position));
            player.sees(&format!("{} {size}", game.about().name)).sees("0:00").sees("? help");
            assert_eq!(player.app.cells_in_view().len(), cells, "{}", player.screen());
        }
    }
}

#[test]
fn a_larger_terminal_gets_larger_cells() {
    Player::playing(KAI_10).does_not_see("_____").resize(140, 45).sees("_____");
}

#[test]
fn a_smaller_terminal_scrolls_with_the_cursor() {
    let mut player = Player::playing(KAI_10);
    player.resize(34, 10).frame();
    assert!(player.app.cells_in_view().len() < 100);
    for _ in 0..80 {
        player.press("Tab").sees("[.]");
    }
    player.resize(29, 10).sees("needs").sees("30x10");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn no_keys_at_any_size_cause_a_panic_or_an_unreadable_save(
        game in 0..games::all().count(),
        (width, height) in (28..150u16, 9..50u16),
        keys in prop::collection::vec(prop::sample::select(Action::all().map(|action| action.default_keys()[0]).collect::<Vec<_>>()), 60),
    ) {
        let game = games::all().nth(game).unwrap();
        let mut player = Player::new("", Route::Deal(game, DealOptions::default().resolve(game).unwrap(), "keys".into()));
        player.resize(width, height);
        for key in keys {
            player.send(Event::Key(key)).frame();
        }
        player.saves();
        prop_assert!(!player.home.path().join("aside").exists());
    }
}
