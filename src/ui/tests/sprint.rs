//! The sprint, played against its own course.

use hexwise_core::games;
use hexwise_core::hex::Cell;
use hexwise_core::logic::{Claim, Value};

use super::*;
use crate::store::SprintRecord;
use crate::ui::screens::sprint::course;

fn start(seed: &str) -> Route {
    Route::Sprint(Some(games::first()), Some(seed.to_owned()))
}

/// Answers the first boards of a Hexakai run, each in the open cell that Tab reaches first.
fn answer(player: &mut Player, seed: &str, rightly: &[bool]) {
    let tasks = course::deal(games::first(), seed, &|| false).unwrap();
    for (task, &is_right) in tasks.iter().zip(rightly) {
        let (count, solvable) = (task.position.cell_count(), task.position.solvable().unwrap());
        let mut cells = (1..=count).map(|steps| Cell::new((count / 2 + steps) % count));
        let cell = cells.find(|&cell| task.position.is_open(cell, Default::default())).unwrap();
        let solution = solvable.solutions().found().next().unwrap();
        let fits = |&value: &Value| {
            solution.agrees_with(Claim::Place(hexwise_core::logic::Fact::new(cell, value)))
        };
        let value = (0..7).map(Value::new).find(|value| fits(value) == is_right).unwrap();
        player.press(&format!("Tab {value}"));
    }
}

fn record(player: &Player) -> SprintRecord {
    SprintRecord::of(&Store::new(Folders::under(player.home.path())).sprints(), "hexakai")
}

#[test]
fn right_answers_score_a_miss_costs_time_and_the_end_explains_it() {
    let mut player = Player::new("", start("7"));
    player.wait(30).sees("Time 3:00").press("t").sees("not part of a sprint");
    // No job runs from here on, so every board was ready beforehand.
    player.is_slow = true;
    answer(&mut player, "7", &[true, true, false, true]);
    player.wait(5).sees("Time 2:45").sees("Score 3").wait(164).sees("Time 0:01").catch_up();
    player
        .wait(1)
        .press("Enter Esc")
        .sees("Score 3")
        .sees("Board 3, missed")
        .sees("Board 5, no time");
    assert_eq!(record(&player), SprintRecord { played: 1, best: 3 });
    assert!(player.saves().is_empty());

    player.wait(1).press("y Esc");
    let card = "hexwise sprint: 3 in Hexakai\n●●×●\nTry it: hexwise sprint hexakai --seed 7";
    assert_eq!(player.copied, [card]);
    player
        .press("Down Enter")
        .sees("Board 3: not")
        .sees("Hidden single")
        .press("Enter")
        .sees("Right");
    player.wait(1).press("Enter Up Enter").sees("Time 3:00").sees("Best 3");
}

#[test]
fn a_run_that_is_left_is_kept_and_a_seed_sets_a_best_only_once() {
    let mut player = Player::new("", start("7"));
    answer(&mut player, "7", &[true]);
    player.return_to(start("7"));
    answer(&mut player, "7", &[true, true]);
    player.press("Esc").sees("again to end").press("Esc").sees("your best stays 1");
    player.return_to(start("8")).press("Tab").return_to(Route::Sprint(None, None));
    player.sees("Best 1, 2 played");
}

#[test]
fn the_marks_that_a_board_came_with_cannot_be_changed_and_crosses_are_no_answer() {
    let mut player = Player::new("", Route::Sprint(games::by_id("hexhive").ok(), Some("7".into())));
    player.press("Tab x").sees("Score 0").does_not_see("Missed");
    let mut player = Player::new("", start("7"));
    let screens = (0..25).map(|step| {
        player
            .press(["Left", "Up", "Right Right", "Down Down"][step % 4])
            .press("Backspace")
            .screen()
    });
    assert!(Vec::from_iter(screens).iter().any(|screen| screen.contains("so they stay")));
}

#[test]
fn a_score_that_cannot_be_written_is_kept_until_it_can() {
    let mut player = Player::new("", start("7"));
    let blocker = player.home.path().join("sprints.jsonl");
    std::fs::create_dir(&blocker).unwrap();
    answer(&mut player, "7", &[true]);
    player.press("Esc Esc").sees("not saved");
    std::fs::remove_dir(&blocker).unwrap();
    player.does_not_see("not saved");
    assert_eq!(record(&player), SprintRecord { played: 1, best: 1 });
}
