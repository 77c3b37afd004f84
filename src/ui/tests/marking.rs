//! Notes, selections and the other ways to mark in few keys, and the ways back from a mistake.

use hexwise_core::play::Aids;

use super::*;

/// Returns the notes that show in each cell that has some, as in `0:14`.
fn notes(player: &mut Player) -> String {
    let aids = Aids { tidy_notes: true, ..Aids::default() };
    let scene = player.saves()[0].session.scene(None, aids);
    let noted = scene.boards[0].cells.iter().enumerate().filter(|(_, it)| !it.notes.is_empty());
    let words = noted.map(|(index, cell)| {
        format!("{index}:{}", cell.notes.iter().map(|it| it.to_char()).collect::<String>())
    });
    words.collect::<Vec<_>>().join(" ")
}

fn moves(player: &mut Player) -> (usize, usize) {
    let history = player.saves()[0].session.history().clone();
    (history.done, history.entries.len())
}

#[test]
fn notes_that_an_entry_tidied_away_come_back_with_its_removal() {
    let mut player = Player::playing(KAI_5);
    assert_eq!(notes(player.press("Tab p 1 4 p Shift-Tab 1")), "2:4");
    assert_eq!(notes(player.press("Backspace")), "2:14");
    player.press("1 Tab . 1").sees("There is a 1 in line");
    Player::playing(KAI_5).press("p 4").sees("There is a 4 in line");
}

#[test]
fn filling_in_notes_keeps_those_made_by_hand_and_clearing_them_all_is_one_move() {
    let mut player = Player::playing(KAI_5);
    let filled = notes(player.press("Tab . 4 N"));
    assert!(filled.contains(" 2:4 ") && filled.starts_with("0:"), "{filled}");
    assert_eq!(notes(player.press("Ctrl-N")), "");
    assert_eq!(notes(player.press("u")), filled);
}

#[test]
fn undo_and_redo_go_to_the_cell_that_changed() {
    let mut player = Player::playing(KAI_5);
    player.press("2 Tab Tab Tab u").sees("r1c1 empty").press("Tab Tab r").sees("r1c1 2");
}

#[test]
fn a_selection_is_marked_as_one_move_and_all_its_cells_alike() {
    let mut player = Player::playing(HIVE_6);
    assert!(player.press("I x J g I I x").marks().starts_with("xxx."));
    assert_eq!(moves(player.sees("3 cells selected")), (2, 2));
    assert_eq!(player.press("x").marks(), "");
    assert!(player.press("I x").does_not_see("selected").marks().starts_with("...x."));

    let mut player = Player::playing(KAI_5);
    assert_eq!(notes(player.press("g Tab g Tab Tab g 2 4")), "0:2 2:24 7:2");
    assert_eq!(notes(player.press("Backspace")), "");
    player.press("m m Esc");
    let scene = player.saves()[0].session.scene(None, Aids::default());
    assert_eq!([0, 2, 6, 7].map(|cell| scene.boards[0].cells[cell].paint), [2, 2, 0, 2]);
}

#[test]
fn a_drag_selects_in_hexakai_and_a_click_does_while_selecting() {
    let mut player = Player::playing(KAI_5);
    player.point(Gesture::Click, "[ ", (3, 0)).point(Gesture::Drag, "[ ", (17, 4));
    assert_eq!(notes(player.sees("3 cells selected").press("2")), "0:2");

    let mut player = Player::playing(HIVE_6);
    assert!(
        player
            .press("g")
            .point(Gesture::Click, "{ }", (9, -2))
            .press("x")
            .marks()
            .starts_with("x.x.")
    );
}

#[test]
fn a_fast_drag_crosses_the_whole_line_and_one_from_a_cross_erases() {
    let mut player = Player::playing(HIVE_6);
    player.point(Gesture::Click, "[ ]", (1, 0)).point(Gesture::Drag, "[♛]", (21, -5));
    assert!(player.marks().starts_with("xxxxxx."));
    player.point(Gesture::Click, "[×]", (1, 0)).point(Gesture::Drag, "[♛]", (-7, 2));
    assert!(player.press("r").sees("nothing to redo").marks().starts_with("xxx...."));
    assert_eq!(moves(&mut player), (2, 2));
}

#[test]
fn one_key_crosses_a_region_outside_a_line() {
    let mut player = Player::playing(HIVE_4);
    let marks = player.press("Z").sees("the region's other cells").press("x").marks();
    let crossed: Vec<usize> = marks.match_indices('x').map(|(cell, _)| cell).collect();
    assert_eq!(crossed, [4, 5, 11, 18]);
}

#[test]
fn a_check_points_out_notes_that_lack_the_true_value() {
    let mut player = Player::playing(KAI_5);
    player.press(". 1 v").sees("No mistakes so far.").sees("leave out its");
    player.press(". 2 v").sees("No mistakes so far.").does_not_see("leave out");
}

#[test]
fn rewind_goes_to_before_the_first_mistake_that_stands_and_counts_as_help() {
    let mut player = Player::playing(KAI_5);
    player.press("4 2 <").sees("No mistakes so far");
    let before = player.marks();
    let after = player.press("Tab 4 Tab m Tab m").marks();
    assert_eq!(player.press("<").sees("Back by 3 moves").marks(), before);
    assert_eq!(player.press("r r r").marks(), after);
    assert_eq!(player.saves()[0].session.help.rewinds, 1);
}

#[test]
fn finish_is_offered_for_the_last_few_cells_and_is_no_help() {
    let mut player = Player::playing(KAI_3);
    player.does_not_see("Nearly full").press(">").sees("still something to work out");
    player.press("1 Tab 2 Tab 2 Tab 0").sees("Nearly full. > fills in the singles.");
    player.press(">").sees("Solved").sees("no hints");
}

#[test]
fn finish_is_not_offered_early_and_then_counts_as_a_check() {
    let options = crate::DealOptions::default().size(7).level(crate::Level::Hard);
    let dealer = crate::Dealer::new("hexakai".parse().unwrap(), &options).unwrap();
    let with_long_ending = |seed: u32| {
        let puzzle = dealer.deal(&seed.to_string());
        let steps = puzzle.explain().unwrap().steps;
        let last_hard = steps.iter().rposition(|step| step.place.is_empty())?;
        (steps.len() - last_hard > 8).then_some((puzzle, steps, last_hard))
    };
    let (mut puzzle, steps, last_hard) = (0..20).find_map(with_long_ending).unwrap();
    for step in &steps[..=last_hard] {
        puzzle = puzzle.after(step).unwrap();
    }
    let mut player = Player::new("", Route::Outside(puzzle.position().duplicate()));
    player.does_not_see("Nearly full").press(">").sees("Solved").sees("1 check");
}

/// A puzzle with many solutions, none of which has a 5 in its first cell.
const OPEN_KAI: &str = "hexakai:10:.9..4...........3..8..1........5.........6......49..27..3.........63..5....6.2..0......10.....3.....";

#[test]
fn a_mistake_that_takes_a_search_is_found_without_holding_up_the_keys() {
    let mut player = Player::playing(OPEN_KAI);
    player.press("Enter 5").is_slow = true;
    player.press("v").sees("Looking for mistakes").does_not_see("No mistakes");
    player.catch_up().sees("1 mistake, marked with !");
    player.press("t").sees("Something is not");
    player.press("Esc Tab 1 <").sees("Back by 2 moves");

    Player::configured("checking = \"always\"", OPEN_KAI).press("Enter 5").sees("5!");
}

#[test]
fn a_search_for_mistakes_is_dropped_when_the_position_changes() {
    let mut player = Player::playing(OPEN_KAI);
    player.press("Enter 5").is_slow = true;
    player.press("v u").catch_up().does_not_see("mistake");
    assert_eq!(player.saves()[0].session.help.checks, 0);
}

#[test]
fn the_hint_for_a_mistake_says_why() {
    let mut player = Player::playing(KAI_5);
    player.press("3 t t").sees("line with the 3");
    player.press("Esc 1 t t").sees("why");
    Player::playing(HIVE_4).press("Space t t").sees("wrong");
}

#[test]
fn a_reveal_asks_first() {
    let mut player = Player::playing(KAI_5);
    assert!(player.press("m V").sees("Reveal the answer here?").press("Left").marks().is_empty());
}

#[test]
fn a_games_own_keys_cost_other_games_nothing() {
    let config = "[keys]\nhint = \"i\"\n[keys.hexhive]\nup_right = \"2\"\ncross = \"c\"";
    let mut player = Player::configured(config, HIVE_6);
    assert!(player.sees("c cross").sees("i hint").press("2 c").marks().starts_with(".x."));
    assert!(Player::configured(config, KAI_5).sees("x cross").press("2").marks().starts_with('2'));
}
