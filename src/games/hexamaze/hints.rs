//! Help with finding the piece, and then with leaving it.

use super::escape::Escape;
use super::map::{Mark, Placement};
use super::puzzle::{Half, Puzzle};
use crate::hex::Cell;
use crate::logic::{Narrator, Voice};
use crate::play::{Hint, Response, View};
use crate::prose;

pub fn next(game: &Escape, view: View) -> Hint {
    let found = game.puzzle.half == Half::Piece || game.outline(view) == game.puzzle.placement;
    if found { leaving(game, view) } else { finding(game, view) }
}

fn finding(game: &Escape, view: View) -> Hint {
    let Puzzle { map, placement, .. } = &*game.puzzle;
    let mut narrator = Narrator::new(map.grid, Voice::Board);

    let shown = census(&game.puzzle.look());
    let all = game.puzzle.placements();
    let fitting: Vec<Placement> =
        all.clone().filter(|&at| census(&map.look(at)) == shown).collect();
    narrator.spotlight.area = fitting.iter().map(|at| at.centre).collect();
    narrator.spotlight.area.dedup();
    let kinds = shown.into_iter().zip(["arrow", "ring"]).filter(|&(number, _)| number > 0);
    let kinds = prose::list(kinds.map(|(number, noun)| prose::count(number, noun)), "and");
    narrator.say(format!(
        "Count the piece's marks: {}. By that alone {} of the {} placements still {}; put the \
         outline's middle on a highlighted cell.",
        if kinds.is_empty() { "none" } else { &kinds },
        fitting.len(),
        all.count(),
        if fitting.len() == 1 { "fits" } else { "fit" },
    ));

    if fitting.len() > 1
        && let Some(clue) = best_clue(game, &fitting)
    {
        narrator.spotlight.reasons.push(clue.cell);
        let verdict = match clue.left {
            1 => "That decides it.".to_owned(),
            left => format!("That leaves {left} placements for the other marks to settle."),
        };
        let whereabouts = match clue.distance {
            0 => "under the pawn".to_owned(),
            distance => {
                format!("{} from the pawn as the crow flies", prose::count(distance, "cell"))
            }
        };
        narrator.say(format!(
            "The highlighted {} is on the piece, {whereabouts}. {verdict}",
            clue.mark.noun()
        ));
    }

    narrator.spotlight.area = map.covered(*placement).map(|(_, under)| under).collect();
    narrator.say("The piece lies on the highlighted cells.");
    let laid = View { cursor: placement.centre, turn: placement.turn, steering: false, ..view };
    let apply = Response::look(laid).saying("The outline now lies on the piece.");
    Hint { title: "Find the piece".to_owned(), pages: narrator.into_pages(), apply: Some(apply) }
}

/// How many arrows there are, and how many rings.
fn census(look: &[Option<Mark>]) -> [usize; 2] {
    let rings = look.iter().filter(|&&mark| mark == Some(Mark::Ring)).count();
    [look.iter().flatten().count() - rings, rings]
}

/// That a mark of the map is on the piece, so far from the pawn.
struct Clue {
    cell: Cell,
    mark: Mark,
    distance: usize,
    /// How many placements agree with that.
    left: usize,
}

fn best_clue(game: &Escape, fitting: &[Placement]) -> Option<Clue> {
    let Puzzle { map, placement, .. } = &*game.puzzle;
    let look = game.puzzle.look();
    let distance_of = |cell| map.piece.distance(cell, game.pawn()) as usize;
    let clue = |(on_piece, cell): (Cell, Cell)| {
        let (mark, distance) = (look[on_piece.index()]?, distance_of(on_piece));
        let agrees = |at: Placement| {
            map.covered(at).any(|(over, under)| {
                under == cell
                    && distance_of(over) == distance
                    && map.mark_seen(at, over) == look[over.index()]
            })
        };
        Some(Clue { cell, mark, distance, left: fitting.iter().filter(|&&at| agrees(at)).count() })
    };
    map.covered(*placement).filter_map(clue).min_by_key(|clue| clue.left)
}

fn leaving(game: &Escape, view: View) -> Hint {
    let Puzzle { map, placement, half, .. } = &*game.puzzle;
    let way = game.puzzle.way_out(game.pawn());
    let on_screen = |&(cell, _): &(Cell, _)| match half {
        Half::Piece => Some(cell),
        Half::Both | Half::Map => map.under(*placement, cell),
    };
    let cells: Vec<Cell> = way.iter().filter_map(on_screen).collect();
    let mut narrator = Narrator::new(map.grid, Voice::Board);
    let title = "The way out".to_owned();

    if *half == Half::Map && !game.pinned {
        narrator.say("The outline is right. Press {choose} to pin it.");
        return Hint { title, pages: narrator.into_pages(), apply: Some(game.pin(*placement)) };
    }
    let pawn = narrator.targets(cells.first().copied());
    let (opening, steps) = (
        if *half == Half::Both { "The outline is right. " } else { "" },
        prose::count(way.len(), "step"),
    );
    narrator.say(format!("{opening}The pawn is in {pawn}, {steps} from getting out."));
    narrator.spotlight.targets.extend(cells.first());
    narrator.spotlight.area = cells;
    narrator.say("Follow the highlighted cells, and step out of the last by the exit side.");

    let steering = Some(View { steering: true, ..view });
    let apply = way.first().map(|&(_, dir)| Response { view: steering, ..game.step(dir) });
    Hint { title, pages: narrator.into_pages(), apply }
}
