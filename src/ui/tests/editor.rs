//! Setting a puzzle in the editor.

use std::path::PathBuf;

use hexwise_core::games::editing::Draft;

use super::*;
use crate::store::DraftFile;

fn start(line: &str, output: Option<PathBuf>) -> Route {
    let position = Draft::parse_any(&format!("draft:{line}")).unwrap();
    let draft = Draft::from_position(&*position).unwrap();
    let file = output.map(|path| DraftFile::open(path, &draft).unwrap());
    Route::Edit(draft, None, file)
}

fn editing(line: &str) -> Player {
    Player::new("", start(line, None))
}

fn saved_line(player: &mut Player) -> String {
    player.saves()[0].session.position().encode()
}

#[test]
fn a_drag_paints_a_region() {
    let mut player = editing(&format!("hexhive:4:{}", ".".repeat(37)));
    player.point(Gesture::Click, "[", (1, 0)).point(Gesture::Drag, "[", (13, -3));
    assert!(saved_line(&mut player).starts_with("draft:hexhive:4:AAAA."));
}

#[test]
fn the_verdict_follows_each_change() {
    let mut player = editing("hexakai:3:.........");
    player.sees("Hexakai 3 draft").sees("type each value");
    player.press("0").sees("2 solutions").sees("6 cells are undecided");
    player.press("0").sees("repeat a value");
    player.press("Backspace 1").sees("One solution, medium");
    player.press("Shift-Tab 1").sees("No solution");
    player.press("u").sees("One solution");
}

#[test]
fn only_the_last_of_several_quick_changes_is_checked() {
    let mut player = Player::slow("", start("hexakai:3:.........", None));
    player.press("0 1 Backspace 2").sees("Checking...");
    let finished: Vec<Event> = player.jobs.drain(..).filter_map(Job::run).collect();
    assert_eq!(finished.len(), 1);
    // The verdict waits for the editor while another screen is on top.
    player.press("?").send(Event::Ready).press("Esc").sees("One solution");
}

#[test]
fn a_repair_is_one_move_and_says_what_it_did() {
    let mut player = editing("hexakai:3:00...1...");
    player.press("!").sees("dropped 0 at r2c1");
    assert_eq!(saved_line(&mut player), format!("draft:{KAI_3}"));
    player.press("!").sees("nothing to repair").press("u").sees("repeat a value");
}

#[test]
fn spare_givens_and_possible_values_show_on_request() {
    let mut player = editing("hexakai:3:01...1...");
    player.press("*").sees("Any one of the 2 marked givens can go");
    let twos = |player: &mut Player| player.screen().matches('2').count();
    let before = twos(&mut player);
    assert!(twos(player.press("=")) >= before + 3);
    assert_eq!(twos(player.press("=")), before);
}

#[test]
fn a_draft_is_played_or_copied_once_it_is_a_puzzle() {
    let mut player = editing("hexakai:3:00...1...");
    player.press("y").sees("no line yet").press("! y Esc");
    assert_eq!(player.copied, [KAI_3]);
    player.press("Ctrl-P").sees("Hexakai 3 medium").solve_by_hints();
}

#[test]
fn the_pen_paints_as_it_moves_and_repair_paints_the_rest() {
    let mut player = editing(&format!("hexhive:4:{}", ".".repeat(37)));
    player.press("Space Tab Tab Space Tab Space Space").sees("Regions 2 of 7");
    assert!(saved_line(&mut player).starts_with("draft:hexhive:4:AAAB."));
    player.press("Shift-Tab Shift-Tab Backspace").sees("cut off");
    player.press("u !").sees("Regions 7 of 7").press("Tab").sees("One solution");
}

#[test]
fn a_draft_outlives_the_program_with_its_undo_and_is_never_a_result() {
    let mut player = editing("hexakai:3:.........");
    assert!(player.saves().is_empty());
    player.press("0 0").frame();
    // The program is not closed, as if it had been killed.
    player.app = Player::launch(&player.home, player.now, Route::Resume);
    player.resize(80, 24).sees("repeat a value").press("u").sees("2 solutions");
    let draft = player.saves().remove(0);
    let mut store = Store::new(Folders::under(player.home.path()));
    assert!(store.delete(&draft, draft.begun).unwrap());
    assert_eq!(store.results().iter().count(), 0);
}

#[test]
fn a_board_is_typed_as_it_is_read() {
    let mut player = editing(&format!("hexakai:10:{}", ".".repeat(100)));
    for symbol in KAI_10["hexakai:10:".len()..].chars() {
        player.press(&symbol.to_string());
    }
    assert_eq!(saved_line(&mut player), format!("draft:{KAI_10}"));

    let mut player = editing("hexakai:3:.........");
    player.press("Backspace 0 Space 1 Backspace Backspace 2 . . . . . . 0 1");
    assert_eq!(saved_line(&mut player), "draft:hexakai:3:02......1");
    player.press("Backspace").point(Gesture::Click, "2", (0, 0));
    assert_eq!(saved_line(&mut player), "draft:hexakai:3:02.......");
}

#[test]
fn the_undecided_cells_of_a_hexhive_have_rings() {
    let mut player = editing("hexhive:4:AAAABBBBBCCCCCCDDDDDDDEEEEEEFFFFFGGGG");
    let screen = player.sees("cells are undecided").screen();
    let count = screen.split(" cells are").next().and_then(|text| text.rsplit(' ').next());
    let rings = screen.split(|c: char| !c.is_alphabetic()).filter(|&word| word == "o").count();
    assert_eq!(Some(&*rings.to_string()), count, "{screen}");
}

const FLOWER: &str = "hexhive:4:...........AA....AAA....AA...........";

#[test]
fn one_key_builds_around_a_drawn_region_and_then_gives_another() {
    let mut player = editing(FLOWER);
    let flower = |line: &str| line.replace(|it| it != 'A', ".");
    let first = saved_line(player.press("!").sees("Built around the locks"));
    // The lock is in the save.
    player.return_to(Route::Resume).sees("One solution").press("+ + !");
    let second = saved_line(player.press("Tab").sees("One solution, medium"));
    assert_ne!(first, second);
    assert_eq!(
        [flower(&first), flower(&second)],
        [0, 1].map(|_| flower(&format!("draft:{FLOWER}")))
    );
}

#[test]
fn a_lock_that_is_in_the_way_is_marked() {
    editing("hexakai:3:.........").press("@").sees("nothing here to lock");
    let mut player = editing(&format!("hexhive:4:AABB{}", ".".repeat(33)));
    player.press("@ Tab Tab @ !").sees("keep the 2 regions marked");
    player.press("@").sees("Unlocked").press("!").sees("Built around the locks");
    let line = saved_line(&mut player);
    assert!(line.starts_with("draft:hexhive:4:AA") && line.matches('A').count() == 2, "{line}");
}

#[test]
fn the_stalls_of_a_solve_show_on_request() {
    editing(KAI_3).press("%").sees("Singles finish it");
    editing(FLOWER).press("+ + + ! %").sees("A letter marks the cell after each");
}

#[test]
fn a_symmetry_is_met_by_the_next_repair() {
    let mut player = editing(&format!("hexakai:5:.1{}", ".".repeat(23)));
    let line = saved_line(player.press("| |").sees("half turn").press("!"));
    let givens = Vec::from_iter(line.bytes().rev().take(25).map(|symbol| symbol != b'.'));
    assert!(givens.iter().eq(givens.iter().rev()), "{line}");
    player.press("Tab").sees("One solution");
}

#[test]
fn a_title_goes_to_the_save_the_output_and_the_clipboard() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("mine.txt");
    std::fs::write(&path, format!("{KAI_3} # Old\r\n{OTHER}\r\n")).unwrap();
    let mut player = Player::new("", start(KAI_3, Some(path.clone())));
    player.press("\" q 1 x Backspace").sees("Title: q1_").press("Enter \" 2 Esc y Esc").frame();
    assert_eq!(player.saves()[0].title.as_deref(), Some("q1"));
    assert_eq!(player.copied, [format!("{KAI_3} # q1")]);
    let written = || std::fs::read_to_string(&path).unwrap();
    assert_eq!(written(), format!("{KAI_3} # q1\r\n{OTHER}\r\n"));
    player.press("\" Backspace Backspace Enter").app.close();
    assert_eq!(written(), format!("{KAI_3}\r\n{OTHER}\r\n"));
}

#[test]
fn a_pasted_draft_is_offered_to_the_editor() {
    let mut player = Player::new("", Route::Home);
    player.send(Event::Paste("draft:hexakai:3:00...1... # Hexakai 3 draft".into()));
    player.sees("edit it").press("Enter").sees("repeat a value");
}

const OTHER: &str = "hexakai:3:1....2...";

#[test]
fn the_output_always_holds_the_board_on_the_screen() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("mine.txt");
    let mut player = Player::new("", start("hexakai:3:.........", Some(path.clone())));
    let written = || std::fs::read_to_string(&path).unwrap();
    player.frame();
    assert!(!path.exists());
    player.press("0 0").frame();
    assert_eq!(written(), "draft:hexakai:3:00.......\n");
    player.press("Backspace 1").app.close();
    assert_eq!(written(), "hexakai:3:01.......\n");
}

#[test]
fn a_resumed_draft_changes_only_its_own_line() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("pack.txt");
    let written = || std::fs::read_to_string(&path).unwrap();
    std::fs::write(&path, format!("{KAI_3} # One\n{OTHER}\n")).unwrap();
    let mut player = Player::new("", start(KAI_3, Some(path.clone())));
    player.press("2").frame();
    std::fs::write(&path, format!("{KAI_5}\n{}", written())).unwrap();
    player.return_to(Route::Resume).sees("Each change is written to").press("1").frame();
    assert_eq!(written(), format!("{KAI_5}\ndraft:hexakai:3:021..1... # One\n{OTHER}\n"));
}

#[test]
fn no_move_waits_for_the_output_and_the_last_one_is_in_it() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("mine.txt");
    let mut player = Player::slow("", start("hexakai:3:.........", Some(path.clone())));
    player.press("0 1").frame();
    assert!(!path.exists());
    player.app.close();
    player.jobs.drain(..).for_each(|job| drop(job.run()));
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "hexakai:3:01.......\n");
}

#[test]
fn an_output_that_cannot_be_written_is_tried_again_or_else_reported() {
    for (keys, is_mended) in [("0", true), ("0 H", true), ("0 H Enter 1", true), ("0 H", false)] {
        let outer = TempDir::new().unwrap();
        let path = outer.path().join("gone").join("mine.txt");
        let mut player = Player::new("", start("hexakai:3:.........", Some(path.clone())));
        player.press(&keys[..1]).sees("Warning: cannot write").press(&keys[1..]).frame();
        if is_mended {
            std::fs::create_dir(outer.path().join("gone")).unwrap();
        }
        let closing = player.app.close();
        let line = Draft::of(player.saves()[0].session.position()).unwrap().line();
        assert_eq!(std::fs::read_to_string(&path).ok(), is_mended.then(|| format!("{line}\n")));
        assert_eq!(closing.unsaved, Vec::from_iter((!is_mended).then_some(line)));
        assert_eq!(closing.warnings.is_empty(), is_mended);
    }
}

#[test]
fn the_home_screen_opens_an_empty_board_of_the_chosen_game_and_size() {
    let mut player = Player::new("", Route::Home);
    player.press("Up Enter Up Up Enter").sees("Copy a puzzle from a page");
    player.press("Down Right Right Left").sees("Hexhive  < size 6 >");
    player.press("Enter").sees("Hexhive 6 draft");
}
