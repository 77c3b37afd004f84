//! Help with finding the piece, and then with leaving it.

use super::about::{ROTATION, STEERING};
use super::map::{Mark, Placement};
use super::puzzle::{Half, Puzzle};
use super::state::HexamazeState;
use crate::hex::Cell;
use crate::logic::{CellNaming, ExplanationBuilder};
use crate::play::{CursorState, Hint, Response};
use crate::prose;

pub fn next(game: &HexamazeState, cursor: CursorState) -> Hint {
    let found = game.puzzle.half == Half::Piece || game.outline(cursor) == game.puzzle.placement;
    if found { leaving(game, cursor) } else { finding(game, cursor) }
}

fn finding(game: &HexamazeState, cursor: CursorState) -> Hint {
    let Puzzle { map, placement, .. } = &*game.puzzle;
    let mut explanation = ExplanationBuilder::new(map.grid, CellNaming::Labels);

    let shown = census(&game.puzzle.look());
    let all = game.puzzle.placements();
    let fitting: Vec<Placement> =
        all.clone().filter(|&at| census(&map.look(at)) == shown).collect();
    explanation.spotlight.area = fitting.iter().map(|at| at.centre).collect();
    explanation.spotlight.area.dedup();
    let kinds = shown.into_iter().zip(["arrow", "ring"]).filter(|&(number, _)| number > 0);
    let kinds = prose::list(kinds.map(|(number, noun)| prose::count(number, noun)), "and");
    explanation.say(format!(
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
        explanation.spotlight.reasons.push(clue.cell);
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
        explanation.say(format!(
            "The highlighted {} is on the piece, {whereabouts}. {verdict}",
            clue.mark.noun()
        ));
    }

    explanation.spotlight.area = map.covered(*placement).map(|(_, under)| under).collect();
    explanation.say("The piece lies on the highlighted cells.");
    let laid = CursorState { cell: placement.centre, ..cursor }
        .with_extra(ROTATION, placement.turn)
        .with_extra(STEERING, 0);
    let apply = Response::move_cursor(laid).saying("The outline now lies on the piece.");
    Hint {
        technique: None,
        title: "Find the piece".to_owned(),
        pages: explanation.into_pages(),
        apply: Some(apply),
    }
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

fn best_clue(game: &HexamazeState, fitting: &[Placement]) -> Option<Clue> {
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

fn leaving(game: &HexamazeState, cursor: CursorState) -> Hint {
    let Puzzle { map, placement, half, .. } = &*game.puzzle;
    let way = game.puzzle.way_out(game.pawn());
    let on_screen = |&(cell, _): &(Cell, _)| match half {
        Half::Piece => Some(cell),
        Half::Both | Half::Map => map.under(*placement, cell),
    };
    let cells: Vec<Cell> = way.iter().filter_map(on_screen).collect();
    let mut explanation = ExplanationBuilder::new(map.grid, CellNaming::Labels);
    let title = "The way out".to_owned();

    if *half == Half::Map && !game.pinned {
        explanation.say("The outline is right. Press {choose} to pin it.");
        return Hint {
            technique: None,
            title,
            pages: explanation.into_pages(),
            apply: Some(game.pin(*placement)),
        };
    }
    let pawn = explanation.targets(cells.first().copied());
    let (opening, steps) = (
        if *half == Half::Both { "The outline is right. " } else { "" },
        prose::count(way.len(), "step"),
    );
    explanation.say(format!("{opening}The pawn is in {pawn}, {steps} from getting out."));
    explanation.spotlight.targets.extend(cells.first());
    explanation.spotlight.area = cells;
    explanation.say("Follow the highlighted cells, and step out of the last by the exit side.");

    let steering = Some(cursor.with_extra(STEERING, 1));
    let apply = way.first().map(|&(_, dir)| Response { cursor: steering, ..game.step(dir) });
    Hint { technique: None, title, pages: explanation.into_pages(), apply }
}
