//! How Hexhive answers a player's verbs, and what it shows.

use super::about::ABOUT;
use super::{Hexhive, text};
use crate::games::deduction::{DeductionGame, Marks, Rejection};
use crate::hex::{Axis, Cell, CellSet};
use crate::logic::{Claim, Fact, Solution, Value, ValueSet};
use crate::play::{
    Aids, Board, Content, CursorState, Edges, Glyph, Highlight, Ink, Lattice, Readout, Scene,
    Stroke, StrokeKind, Verb,
};

fn is_crowned(marks: &Marks, cell: Cell) -> bool {
    marks[cell].entry.is_some()
}

fn is_crossed(marks: &Marks, cell: Cell) -> bool {
    !marks[cell].crossed.is_empty()
}

impl Hexhive {
    fn crowns_wanted(&self) -> usize {
        self.grid.rows().len()
    }

    fn cells_of_region(&self, region: u8) -> impl Iterator<Item = Cell> {
        self.grid.cells().filter(move |cell| self.regions[cell.index()] == region)
    }

    /// The other cells on a line with `cell` or in its region.
    fn rivals_of(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let region = self.cells_of_region(self.regions[cell.index()]);
        self.grid.peers(cell).chain(region.filter(move |&other| other != cell))
    }

    fn closed_by_crowns(&self, marks: &Marks) -> CellSet {
        marks.entries().flat_map(|crown| self.rivals_of(crown.cell)).collect()
    }

    /// Returns the cells that are crossed by the line that the player is choosing: those of the
    /// line outside the cursor's region, or the reverse. A crown under the cursor spares only itself.
    fn crossed_by_line(&self, marks: &Marks, cursor: CursorState) -> Vec<Cell> {
        let line = self.grid.line_through(cursor.cell, cursor.line.unwrap_or(Axis::Row));
        let line: CellSet = line.cells.iter().copied().collect();
        let region: CellSet = self.cells_of_region(self.regions[cursor.cell.index()]).collect();
        let (crossed, spared) = if cursor.is_line_spared { (region, line) } else { (line, region) };
        let cells = if is_crowned(marks, cursor.cell) { crossed } else { crossed - spared };
        cells.iter().filter(|&cell| !is_crowned(marks, cell)).collect()
    }

    /// Lights the line that the player is choosing, and marks the cells that it would change.
    fn preview_line(&self, board: &mut Board, marks: &Marks, cursor: CursorState, axis: Axis) {
        let line = self.grid.line_through(cursor.cell, axis);
        board.strokes.push(Stroke { ends: line.ends(), kind: StrokeKind::HintLine });
        line.cells.iter().for_each(|&cell| board.cell(cell).light(Highlight::HintArea));
        let others = self.crossed_by_line(marks, cursor);
        let all_crossed = others.iter().all(|&cell| is_crossed(marks, cell));
        for cell in others.into_iter().filter(|&cell| is_crossed(marks, cell) == all_crossed) {
            board.cell(cell).light(Highlight::HintTarget);
        }
    }

    /// Flags the regions and lines with no crown and no cell left for one, and says so.
    fn flag_stuck(&self, board: &mut Board, marks: &Marks, closed: CellSet) -> Option<String> {
        let regions = (0..self.crowns_wanted() as u8)
            .map(|region| ("region", self.cells_of_region(region).collect()));
        let lines = self.grid.lines().map(|line| ("line", line.cells.clone()));
        let is_out = |&cell: &Cell| {
            !is_crowned(marks, cell) && (closed.contains(cell) || is_crossed(marks, cell))
        };
        let stuck =
            regions.chain(lines).filter(|(_, cells): &(_, Vec<Cell>)| cells.iter().all(is_out));
        // One wrong crown can block several units, and the smallest is the easiest to check.
        let (kind, cells) = stuck.min_by_key(|(_, cells)| cells.len())?;
        cells.into_iter().for_each(|cell| board.cell(cell).light(Highlight::Stuck));
        Some(format!("The flagged {kind} has no cell left for its crown."))
    }
}

impl DeductionGame for Hexhive {
    const ID: &'static str = ABOUT.id;

    fn values(&self, _: Cell) -> ValueSet {
        ValueSet::only(Value::ONLY)
    }

    fn mark(
        &self,
        marks: &mut Marks,
        verb: Verb,
        state @ CursorState { cell: cursor, .. }: CursorState,
        _: Aids,
    ) -> Result<(), Rejection> {
        let crown = Claim::Place(Fact::taken(cursor));
        let cross = |cell| Claim::Exclude(Fact::taken(cell));
        match verb {
            Verb::Choose if is_crowned(marks, cursor) => marks.retract(crown),
            Verb::Choose => self.write(marks, crown),
            Verb::Cross if is_crossed(marks, cursor) => marks.retract(cross(cursor)),
            Verb::Cross => self.write(marks, cross(cursor)),
            Verb::CrossLine | Verb::CrossRegion => {
                let is_line_spared = verb == Verb::CrossRegion;
                let others = self.crossed_by_line(marks, CursorState { is_line_spared, ..state });
                if others.is_empty() {
                    return Err(match is_line_spared {
                        true => "This region has no cell outside that line to cross.".into(),
                        false => "That line has no cell outside this region to cross.".into(),
                    });
                }
                let all_crossed = others.iter().all(|&cell| is_crossed(marks, cell));
                let change = if all_crossed { Marks::retract } else { Marks::record };
                others.into_iter().for_each(|cell| change(marks, cross(cell)));
            }
            Verb::Clear if is_crowned(marks, cursor) || is_crossed(marks, cursor) => {
                marks.retract(crown);
                marks.retract(cross(cursor));
            }
            Verb::Clear => marks.cell(cursor).paint = 0,
            _ => {}
        }
        Ok(())
    }

    fn write(&self, marks: &mut Marks, claim: Claim) {
        marks.retract(Claim::Place(claim.fact()));
        marks.retract(Claim::Exclude(claim.fact()));
        marks.record(claim);
    }

    fn answer_for(&self, solution: &Solution, cursor: Cell) -> Option<Fact> {
        self.cells_of_region(self.regions[cursor.index()]).find_map(|cell| solution.at(cell))
    }

    fn name_mark(&self, mark: Claim, cell_name: &str) -> String {
        format!("the {} on {cell_name}", if mark.places() { "crown" } else { "cross" })
    }

    fn is_open(&self, marks: &Marks, cell: Cell, aids: Aids) -> bool {
        let closed = aids.auto_cross && self.rivals_of(cell).any(|rival| is_crowned(marks, rival));
        !(closed || is_crowned(marks, cell) || is_crossed(marks, cell))
    }

    fn scene(&self, marks: &Marks, cursor: Option<CursorState>, aids: Aids) -> Scene {
        let mut board = Board {
            glyphs: &[Glyph::Crown],
            ..Board::new(Lattice::Hex(self.grid), Edges::Regions)
        };
        let closed = self.closed_by_crowns(marks);
        for cell in self.grid.cells() {
            let shown = board.cell(cell);
            shown.region = Some(self.regions[cell.index()]);
            shown.paint = marks[cell].paint;
            if is_crowned(marks, cell) {
                shown.show(Content::Glyph(Glyph::Crown), Ink::Entry);
            } else if is_crossed(marks, cell) {
                shown.show(Content::Glyph(Glyph::Cross), Ink::Entry);
            } else if aids.auto_cross && closed.contains(cell) {
                shown.show(Content::Glyph(Glyph::Closed), Ink::Faint);
            }
        }
        let prompt = cursor.and_then(|cursor| {
            if let Some(axis) = cursor.line {
                self.preview_line(&mut board, marks, cursor, axis);
                return None;
            }
            board.draw_lines_through(cursor.cell);
            board.outlined_regions.push(self.regions[cursor.cell.index()]);
            self.flag_stuck(&mut board, marks, closed)
        });
        let crowns = format!("{} of {}", marks.entries().count(), self.crowns_wanted());
        let readouts = vec![Readout { label: "Crowns", value: crowns }];
        Scene { boards: vec![board], readouts, prompt, ..Scene::default() }
    }

    fn encode(&self, marks: &[Claim]) -> String {
        text::encode(self, marks)
    }

    fn drawing(&self, marks: &[Claim]) -> String {
        text::drawing(self, marks)
    }
}
