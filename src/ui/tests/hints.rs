//! The hint panel, and learning.

use hexwise_core::games;

use super::*;

#[test]
fn a_hint_nudges_then_explains_then_applies_and_counts_once() {
    let mut player = Player::playing(KAI_5);
    player.press("t").sees("t explain").does_not_see(">");
    player.press("Right Esc t").sees("t apply").sees(">");
    assert_eq!(player.marks(), "");
    assert_eq!(player.press("t").does_not_see("apply").marks().matches('.').count(), 11);
    assert_eq!(player.saves()[0].session.help.hints, 1);
}

#[test]
fn the_panel_closes_by_itself_but_its_highlights_stay() {
    let mut player = Player::playing(KAI_5);
    player.press("t").wait(4).sees("t explain").wait(1).does_not_see("t explain");
    player.press("t").wait(6).sees("t apply").wait(60).does_not_see("t apply").sees(">");
    player.press("Esc").does_not_see(">");
    Player::configured("hint_seconds = 0", KAI_5).press("t").wait(600).sees("t explain");
}

#[test]
fn the_panel_neither_moves_the_board_nor_hides_the_cells_it_speaks_of() {
    for line in [KAI_10, HIVE_6] {
        let mut player = Player::playing(line);
        let screens = (0..2000).map(|_| player.press("t").screen());
        for screen in screens.take_while(|screen| !screen.contains("Solved")) {
            assert!(!screen.contains("t apply") || screen.contains('>'), "{screen}");
        }
        player.sees("Solved");
    }
    let mut player = Player::playing(HIVE_6);
    let outline = |screen: String| -> Vec<_> {
        screen.lines().map(|line| line.find(|it| it != ' ')).take(22).collect()
    };
    assert_eq!(outline(player.screen()), outline(player.press("t t").screen()));
}

#[test]
fn a_hint_points_at_a_mistake_before_anything_else() {
    let mut player = Player::playing(KAI_3);
    player.press("2 t t").sees("Mistake 1/3").sees("2!");
    player.press("t").sees("Mistake 2/3").does_not_see("2!");
    player.press("t").sees("in line with the 2 in q").sees("2!").press("t");
    assert_eq!(player.marks(), "");
}

#[test]
fn any_listed_step_can_be_explained_and_applied() {
    let applied = |keys| Player::playing(KAI_5).press(keys).marks();
    assert_eq!(applied("T t t"), applied("t t t"));
    assert_ne!(applied("T Down Enter t"), applied("t t t"));
}

#[test]
fn every_lesson_opens_on_a_lit_step_that_is_left_for_the_player() {
    for (game, technique) in games::all()
        .flat_map(|game| game.ladder().into_iter().map(move |technique| (game, technique)))
    {
        let mut player = Player::new("", Route::Learn(Some((game, technique.into()))));
        player.sees(&format!("╭ {}", technique.name)).press("?");
        player.sees(technique.lesson.split_inclusive(' ').take(4).collect::<String>().trim());
        player.press("Esc");
        while !player.screen().contains("Your turn") {
            player.sees("t next").press("t");
        }
        player.sees(">").does_not_see("t apply").press("t").does_not_see("That is the step");
        assert!(player.saves().is_empty());
    }
}

#[test]
fn a_lesson_answers_a_wrong_try_with_its_reason_and_a_right_one_with_practice() {
    let lesson = || Player::new("", Route::Learn(games::Topic::by_id("hidden-single").ok()));
    let tries =
        (0..25).flat_map(|tabs| (0..5).map(move |value| format!("{}{value}", "Tab ".repeat(tabs))));
    let outcome = |text| {
        let tried = tries.clone().find_map(|keys| {
            let mut player = lesson();
            player.press(&keys).screen().contains(text).then_some(player)
        });
        tried.expect(text)
    };
    let mut player = outcome("Why not");
    while !player.screen().contains("taken back") {
        player.press("t");
    }
    player.sees("wrong").press("t").sees("Your turn").does_not_see("Why not");

    let mut player = outcome("That is the step");
    player.wait(1).press("Enter").sees("Find a cell that this rule decides");
    player.press("t t t").sees("Now find one without a hint");
}

#[test]
fn a_hint_counts_down_the_steps_to_a_crown() {
    let mut player = Player::playing(HIVE_6);
    let mut counts = Vec::new();
    while !player.screen().contains("Solved") {
        let screen = player.press("t").screen();
        let words = ["One step to", "Two steps to", "Three steps to"];
        if screen.contains("t explain") {
            counts.push(words.iter().position(|it| screen.contains(it)).map_or(0, |at| at + 1));
        }
    }
    assert!(counts.contains(&2), "{counts:?}");
    assert!(counts.windows(2).all(|it| it[0] == 0 || it[1] == it[0] - 1), "{counts:?}");
}

#[test]
fn the_guided_puzzle_leads_from_the_first_key_to_the_end() {
    let hexhive = games::first().ladder().len() + 1;
    for (item, told, places) in [(0, "and type", true), (hexhive, "press x", false)] {
        let mut player = Player::new("", Route::Learn(None));
        player.press(&"Down ".repeat(item)).press("Enter").sees("Welcome");
        player.press("Right Right Left Right").sees(told).press("t");
        assert_eq!(
            player.saves()[0].session.position().solvable().unwrap().marks()[0].places(),
            places
        );
        player.solve_by_hints().sees("That is the whole game");
    }
}

#[test]
fn giving_up_claims_neither_a_solution_that_there_is_not_nor_a_rule_learned() {
    Player::playing("hexakai:3:0.......1").press("Enter G G").sees("No solution is known");
    let mut player = Player::new("", Route::Learn(games::Topic::by_id("hidden-single").ok()));
    player.press("G G V").sees("In practice").does_not_see("You found it");
}

#[test]
fn the_list_holds_every_open_step_however_many_there_are() {
    let line = "hexakai:16:..B9C.8AD216E7D.05C69..C0..7.8....51..73.F.046FA40...8CF7.821B.D4.E4..B5C.231F4DBE...8..FA......8FC..329.052B.....A746F.D9.F.2A40E5..B.63498C.B52.D.1...1..2..0..4EB.6A03.7..1B.4DF..931CB7.627DE6.03149.1.AB.....F2.6.9A075....035.96..8E1..D.18.82C.EC.0..C.3.";
    Player::playing(line).press("T").sees("110 open steps").press("Up").sees("110. ");
}
