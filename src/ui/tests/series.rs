//! Going on from one puzzle to the next: the journey, packs, the dailies and dealing ahead.

use hexwise_core::games::journey::Journey;
use hexwise_core::games::{self, DealOptions, Seen};

use super::*;

const OTHER_KAI_3: &str = "hexakai:3:01.......";

fn pack() -> Route {
    Route::Pack(
        [KAI_3, HIVE_4, OTHER_KAI_3].map(|line| (parse_encoded(line).unwrap(), None)).into(),
        None,
    )
}

#[test]
fn a_first_run_leads_through_the_chapters() {
    let mut player = Player::new("", Route::Home);
    player.press("Enter").sees("Move about").solve_by_hints().wait(1);
    player.press("Enter").sees("Your turn").press("]").sees("Last cell 1/3");
    player.solve_by_hints().sees("2 left").wait(1).press("Enter").sees("Last cell 2/3");

    player.press("t t t").return_to(Route::Resume).sees("Last cell 2/3");
    player.return_to(Route::Home).sees("2 of ").press("Down Down Enter");
    player.sees("[Hexakai 2/").sees(": begun").press("Enter");
    assert_eq!(player.saves().len(), 1);
    player.solve_by_hints().wait(1).press("Enter").solve_by_hints().sees("Chapter done");
    player.wait(1).press("Enter").sees("╭ Hidden single");
}

#[test]
fn nothing_on_the_map_is_locked_and_the_last_puzzle_leads_back_to_it() {
    let hexhive = games::by_id("hexhive").unwrap();
    let last = Journey::of(hexhive).unwrap().stages.pop().unwrap();
    let mut player = Player::new("", Route::Journey(None));
    player.press("Tab Up").press(&"Right ".repeat(12)).press("Enter y Esc");
    assert_eq!(player.copied, [last.line]);
    player.solve_by_hints().wait(1).press("Enter").sees("[Hexhive 1/");
    player.return_to(Route::Journey(None)).sees("[Hexhive 1/");
}

#[test]
fn every_lesson_of_a_journey_fits_its_page() {
    for game in games::journey::games() {
        let mut player = Player::new("", Route::Journey(Some(game)));
        for technique in game.ladder() {
            let advice = games::journey::spotting(game, technique).unwrap();
            let screen = player.press("Down Left Enter ?").screen();
            let words = screen.split_whitespace().collect::<Vec<_>>().join(" ");
            assert!(words.contains(&advice[advice.len() - 12..]), "{screen}");
            player.press("Esc Esc");
        }
    }
}

#[test]
fn a_pack_opens_at_its_first_unsolved_puzzle_and_goes_on_after_a_win() {
    let mut player = Player::new("", pack());
    player.sees("1 of 3").solve_by_hints().wait(1).press("Enter").sees("2 of 3").press("x");
    let marks = player.marks();
    assert_eq!(player.return_to(pack()).sees("2 of 3").marks(), marks);
    assert_eq!(player.saves().len(), 1);

    player.press("u").solve_by_hints().wait(1).press("Enter").sees("3 of 3");
    player.solve_by_hints().sees("All 3").wait(1).press("Enter Up Enter").sees("3 solved");
    player.return_to(pack()).sees("Pack solved").press("Enter").sees("1 of 3");
}

#[test]
fn a_skip_shows_nothing_and_loses_nothing_and_the_pack_reopens_where_it_was_left() {
    let mut player = Player::new("", pack());
    player.press("1 ]").sees("2 of 3").press("]").sees("3 of 3").return_to(pack()).sees("3 of 3");
    player.press("#").sees("Hexakai 3  begun, skipped").sees("Hexhive 4  skipped").sees("in play");
    player.press("Up Up Enter").sees("1 of 3").return_to(pack()).sees("1 of 3");
    assert_eq!(player.marks(), "01...1...");
    player.solve_by_hints().sees("In 0:00").wait(1).press("#").sees("1 of 3 solved");
    player.return_to(pack()).sees("2 of 3").solve_by_hints().wait(1).press("Enter ]");
    player.sees("No other puzzle").sees("3 of 3");
    Player::playing(KAI_3).press("]").sees("only of a pack");
}

#[test]
fn a_title_is_shown_in_play_and_in_lists_and_is_saved() {
    let title = "For {hint} Ada";
    let titled = |line| (parse_encoded(line).unwrap(), Some(title.to_owned()));
    Player::new("", Route::Pack(vec![titled(KAI_3), titled(KAI_10)], None))
        .sees(title)
        .press("]")
        .sees(title)
        .press("#")
        .sees(&format!("1  {title}  skipped"));
    let mut player = Player::new("", Route::Home);
    player.send(Event::Paste(format!("{KAI_3} # {title}"))).press("Enter 1");
    player.return_to(Route::Home).sees(title).press("Enter").sees(title).sees("Hexakai 3");
}

#[test]
fn a_resumed_game_goes_on_through_its_pack_while_the_file_holds_it() {
    let folder = TempDir::new().unwrap();
    let (file, lines) = (folder.path().join("pack.txt"), [KAI_3, HIVE_4]);
    std::fs::write(&file, lines.join("\n")).unwrap();
    let puzzles = lines.map(|line| (parse_encoded(line).unwrap(), None));
    let mut player = Player::new("", Route::Pack(puzzles.into(), Some(file.clone())));
    player.press("1").return_to(Route::Resume).sees("1 of 2");
    player.solve_by_hints().wait(1).press("Enter").sees("2 of 2").press("x");
    std::fs::write(&file, KAI_3).unwrap();
    player.return_to(Route::Resume).sees("Hexhive 4").does_not_see("2 of 2");
}

#[test]
fn after_one_daily_comes_the_other() {
    let monday = Some(jiff::civil::date(2026, 12, 21));
    let mut player = Player::new("", Route::Daily(Some(games::first()), monday));
    player.solve_by_hints().sees("other daily").wait(1).press("Enter").sees("Hexhive 5 easy");
    player.solve_by_hints().sees("next puzzle");
}

#[test]
fn a_daily_that_the_first_release_dealt_stays_the_puzzle_that_it_was() {
    let results = include_str!("../../../tests/formats/1/results.jsonl");
    let mut player = Player::new("", Route::Home);
    std::fs::write(player.home.path().join("results.jsonl"), results).unwrap();
    player.return_to(Route::Daily(games::by_id("hexhive").ok(), None)).press("y");
    assert!(results.contains(&format!("\"{}\"", player.copied[0])), "{:?}", player.copied);
}

#[test]
fn the_next_puzzle_is_dealt_ahead_and_is_not_a_recent_one() {
    let game = games::first();
    let request = DealOptions::default().size(3).resolve(game).unwrap();
    let mut player = Player::new("", Route::DealNew(game, request));
    let mut seen = Seen::new(game);
    for _ in 0..5 {
        player.press("y Esc").solve_by_hints().wait(1);
        assert!(seen.insert(player.copied.last().unwrap()), "{:?}", player.copied);
        player.is_slow = true;
        player.press("Enter").sees("Hexakai 3 medium").does_not_see("Solved").catch_up();
    }
}

#[test]
fn a_game_is_resumed_in_the_journey_only_if_it_was_begun_there() {
    let game = games::first();
    let line = games::journey::Journey::of(game).unwrap().stages[1].line;
    let mut player = Player::new("", Route::Stage(game, 1));
    player.press("t").return_to(Route::Resume).sees("Last cell 1/3");
    Player::playing(line).press("t").return_to(Route::Resume).does_not_see("Last cell 1/3");
}

#[test]
fn the_gallery_keeps_its_place_and_ticks_what_is_solved() {
    let first = crate::ui::gallery::puzzles().next().unwrap().1.unwrap();
    let mut player = Player::new("", Route::Games);
    player.press("End Enter").sees("0 of ").sees(&first).press("Enter").sees(", 1 of ");
    player.press("t t t t t t").frame();
    player.return_to(Route::Resume).sees(", 1 of ").solve_by_hints().sees("left in the gallery");
    player.wait(2).press("Enter").sees("Gallery  1 of ");
    let screen = player.screen();
    assert!(["✓", "*"].iter().any(|tick| screen.contains(&format!("{tick} {first}"))), "{screen}");
    player.press("Esc").sees("Journey");
}
