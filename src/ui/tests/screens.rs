//! A snapshot of every screen. Each is also drawn at every small size.

use hexwise_core::games;

use super::*;

fn check(name: &str, player: &mut Player) {
    insta::assert_snapshot!(name, player.screen());
    let widths = (0..=4).chain(28..=34).chain([45, 59, 79, 81, 509]);
    for width in widths {
        for height in [0, 1, 2, 9, 10, 11, 12, 17, 23, 25] {
            assert_eq!(player.resize(width, height).frame().area.as_size(), Size { width, height });
        }
    }
    player.resize(509, 143).frame();
    player.resize(80, 24);
}

/// Someone with a win and an unfinished game.
fn regular() -> Player {
    let mut player = Player::playing(KAI_5);
    player.wait(95).solve_by_hints().return_to(Route::Outside(parse_encoded(HIVE_4).unwrap()));
    player.wait(12).press("Space").return_to(Route::Home);
    player
}

#[test]
fn home_and_its_pages() {
    check("home_first_run", &mut Player::new("", Route::Home));
    check("new_game", Player::new("", Route::Home).press("n"));
    check("home", &mut regular());
    check("more", regular().press("Up Enter"));
    check("help_general", regular().press("?"));
    check("settings", regular().press("O"));
    check("statistics", regular().press("Up Enter Down Enter"));
    check("achievements", regular().press("Up Enter Down Enter Left"));
    check("saved_games", regular().press("Up Enter Enter"));
    check("delete_game", regular().press("Up Enter Enter x"));
    check("daily", &mut Player::new("", Route::Daily(None, None)));
}

#[test]
fn sprint() {
    let mut player = Player::new("", Route::Sprint(None, Some("1".into())));
    check("sprint_lobby", &mut player);
    check("sprint", player.press("Enter"));
    check(
        "sprint_over",
        player.press(&"Tab 0 ".repeat(5)).wait(180).wait(1).press("Down").wait(1).press("Down"),
    );
}

#[test]
fn learning() {
    check("learn", &mut Player::new("", Route::Learn(None)));
    check("guided", Player::new("", Route::Learn(None)).press("Enter"));
    check("journey", Player::new("", Route::Journey(None)).press("Down Right"));
    let lesson = || Route::Learn(games::Topic::by_id("hidden-single").ok());
    check("lesson", &mut Player::new("", lesson()));
    check("reading", Player::new("", lesson()).press("?"));
    check("waiting", Player::slow("", lesson()).wait(1));
}

#[test]
fn hexakai() {
    check("hexakai_10_notes", Player::playing(KAI_10).press("N Tab 3 Tab Tab x 1 Tab 8"));
    check("hexakai_10_hint", Player::playing(KAI_10).press("t t"));
    check("hexakai_10_hint_list", Player::playing(KAI_10).press("T"));
    check("hexakai_10_rows", Player::playing(KAI_10).press("o"));
    check("hexakai_5_focus_mono", Player::configured("theme = \"mono\"", KAI_5).press("/ 1"));
    check("hexakai_5_solved", Player::playing(KAI_5).wait(42).solve_by_hints());
}

#[test]
fn hexhive() {
    check("hexhive_6", Player::playing(HIVE_6).press("Down Down Down Space Right Right x"));
    check("hexhive_6_hint", Player::playing(HIVE_6).press("t t"));
    check(
        "hexhive_6_ascii",
        Player::configured("ascii = true\ncolor = \"never\"", HIVE_6).press("Space t"),
    );
}

#[test]
fn small_games() {
    check("hexamaze", &mut Player::playing(MAZE));
    check("hexamaze_steering", Player::playing(&MAZE.replace("easy", "hard")).press("Space"));
    check("needle", &mut Player::playing(NEEDLE));
    check("apmath", Player::playing(AP_MATH).press("Space Down Space Right"));
}

#[test]
fn what_opens_over_a_game() {
    for (name, keys) in [
        ("menu", "Esc"),
        ("help", "?"),
        ("help_moves", "? Tab"),
        ("finder", ": c r o"),
        ("paused", "P"),
        ("themes", "w"),
        ("copied", "y"),
    ] {
        check(name, Player::playing(HIVE_4).press(keys));
    }
    check("pasted", Player::playing(HIVE_4).send(Event::Paste(KAI_3.into())));
    check("warning", &mut Player::playing("hexakai:3:0........"));
}
