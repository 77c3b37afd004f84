//! How a jigsaw answers a player's verbs.

use std::cmp::Reverse;

use super::about::AIM;
use super::hints;
use super::layout::Way;
use super::solver::Lay;
use super::state::{JigsawState, laying, lifting};
use super::table::Spot;
use crate::hex::Cell;
use crate::play::{Aids, CursorState, HintResult, Respond, Response, Verb};

impl JigsawState {
    /// Lays a tile, and moves on to the vacant place of which most is known.
    pub fn lay(&self, (place, way): Lay) -> Response {
        let after = self.layout().with(place, way);
        let known = |&place: &usize| Reverse(after.under(place).iter().flatten().count());
        let next = after.vacant_places().min_by_key(known).unwrap_or(place);
        let cursor = Some(self.cursor_on(Spot::Place(next), None));
        Response { cursor, ..Response::play(laying((place, way))) }
    }

    /// The first turn of a tile, from `way` on, that agrees with a place.
    fn turned_to_fit(&self, place: usize, way: Way) -> Option<Way> {
        let layout = self.layout();
        (0..4).map(|quarters| way.turned(quarters)).find(|&way| layout.agrees(place, way))
    }

    /// A loose tile as it is shown, which is turned if it is the one in hand.
    pub fn as_shown(&self, tile: usize, cursor: CursorState) -> Way {
        self.in_hand(cursor).filter(|way| way.tile == tile).unwrap_or(Way { tile, turn: 0 })
    }

    fn choose_place(&self, place: usize, cursor: CursorState) -> Response {
        let to_tiles = |tile| {
            let cursor = self.cursor_on(Spot::Tile(tile), None).with_extra(AIM, place as u8);
            Response::move_cursor(cursor)
        };
        let Some(way) = self.in_hand(cursor) else {
            // The middle of the loose tiles is the fewest presses from any of them.
            let size = self.tiles().size;
            let distance = |tile: &usize| {
                (tile / size).abs_diff((size - 3) / 2) + (tile % size).abs_diff((size - 1) / 2)
            };
            let loose = (0..self.tiles().loose.len()).filter(|&tile| self.is_loose(tile));
            return loose.min_by_key(distance).map(to_tiles).unwrap_or_default();
        };
        match self.turned_to_fit(place, way) {
            Some(fitting) if fitting == way => self.lay((place, way)),
            Some(fitting) => {
                Response::move_cursor(self.cursor_on(Spot::Place(place), Some(fitting)))
                    .saying("Turned to fit. {choose} lays it.")
            }
            None => {
                to_tiles(way.tile).saying("That tile does not fit there, however it is turned.")
            }
        }
    }

    fn choose_tile(&self, tile: usize, cursor: CursorState) -> Response {
        let way = self.as_shown(tile, cursor);
        let (place, way) = match self.aim(cursor) {
            Some(place) => match self.turned_to_fit(place, way) {
                Some(fitting) => (place, fitting),
                None => {
                    return Response::say("This tile does not fit there, however it is turned.");
                }
            },
            None => (self.layout().vacant_places().next().unwrap_or(0), way),
        };
        Response::move_cursor(self.cursor_on(Spot::Place(place), Some(way)))
    }
}

impl Respond for JigsawState {
    fn respond(&self, verb: Verb, cursor: CursorState, _: Aids) -> Response {
        let spot = self.table().spot_near(cursor.cell);
        let holding = |hand| {
            Response::move_cursor(self.cursor_on(spot, hand).with_extra(AIM, cursor.extras[AIM]))
        };
        match (verb, spot, self.in_hand(cursor)) {
            (Verb::Clear, _, Some(_)) => holding(None),
            (Verb::Clear, Spot::Tile(_), None) => Response::move_cursor(self.cursor_on(spot, None)),
            (_, Spot::Tile(tile), _) if !self.is_loose(tile) => Response::say("This tile is laid."),
            (Verb::Choose, Spot::Tile(tile), _) => self.choose_tile(tile, cursor),
            (Verb::Rotate, Spot::Tile(tile), _) => {
                holding(Some(self.as_shown(tile, cursor).turned(1)))
            }
            (Verb::Rotate, Spot::Place(_), Some(way)) => holding(Some(way.turned(1))),
            (Verb::Rotate, Spot::Place(_), None) => {
                Response::say("Take a tile first, with {choose}.")
            }
            (_, Spot::Place(0), _) => Response::say("This tile is given."),
            (Verb::Choose, Spot::Place(place), _) if self.is_vacant(place) => {
                self.choose_place(place, cursor)
            }
            (Verb::Choose, ..) => Response::say("A tile lies here. {clear} lifts it."),
            (Verb::Clear, Spot::Place(place), None) if !self.is_vacant(place) => {
                Response::play(lifting(place))
            }
            _ => Response::default(),
        }
    }

    fn hints(&self, _: CursorState, _: Aids, _: usize) -> HintResult {
        match hints::next(self) {
            Some(hint) => HintResult::Hints(vec![hint]),
            None => HintResult::Nothing("Every tile has been laid.".to_owned()),
        }
    }

    fn wrong_cells(&self) -> Option<Vec<Cell>> {
        let solved = Self { laid: self.puzzle.solution.clone(), ..self.clone() };
        let (shown, right) = (self.layout().cells, solved.layout().cells);
        let wrong = (0..shown.len()).filter(|&at| shown[at].is_some() && shown[at] != right[at]);
        Some(wrong.map(|at| self.table().board_cell(at)).collect())
    }

    fn is_open(&self, cell: Cell, _: Aids) -> bool {
        let spot = self.table().spot_near(cell);
        self.table().cells(spot)[0] == cell
            && match spot {
                Spot::Place(place) => place != 0,
                Spot::Tile(tile) => self.is_loose(tile),
            }
    }
}
