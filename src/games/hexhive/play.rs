//! How Hexhive answers a player's verbs, and what it shows.

use super::Hexhive;
use crate::games::sheet::{Marks, Objection, Played};
use crate::hex::{Cell, CellSet};
use crate::logic::{Claim, Fact, Solution, Value, ValueSet};
use crate::play::{
    Aids, Board, Content, Edges, Glyph, Highlight, Ink, Lattice, Readout, Scene, Verb, View,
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
        // One wrong crown can strand several units, and the smallest is the easiest to check.
        let (kind, cells) = stuck.min_by_key(|(_, cells)| cells.len())?;
        cells.into_iter().for_each(|cell| board.cell(cell).light(Highlight::Stuck));
        Some(format!("The flagged {kind} has no cell left for its crown."))
    }
}

impl Played for Hexhive {
    const ID: &'static str = "hexhive";

    fn values(&self, _: Cell) -> ValueSet {
        ValueSet::only(Value::ONLY)
    }

    fn mark(
        &self,
        marks: &mut Marks,
        verb: Verb,
        cursor: Cell,
        aids: Aids,
    ) -> Result<(), Objection> {
        let crown = Claim::Place(Fact::taken(cursor));
        let cross = |cell| Claim::Exclude(Fact::taken(cell));
        match verb {
            Verb::Choose if is_crowned(marks, cursor) => marks.retract(crown),
            Verb::Choose => self.write(marks, crown, aids),
            Verb::Cross if is_crossed(marks, cursor) => marks.retract(cross(cursor)),
            Verb::Cross => self.write(marks, cross(cursor), aids),
            Verb::CrossLine(axis) => {
                // Every line keeps a crown, so something is spared: the crown under the cursor,
                // or else the cursor's region.
                let region = self.regions[cursor.index()];
                let spared = |cell: Cell| {
                    is_crowned(marks, cell)
                        || (!is_crowned(marks, cursor) && self.regions[cell.index()] == region)
                };
                let line = &self.grid.line_through(cursor, axis).cells;
                let others: Vec<Cell> =
                    line.iter().copied().filter(|&cell| !spared(cell)).collect();
                if others.is_empty() {
                    return Err("That line has no cell outside this region to cross.".into());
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

    fn write(&self, marks: &mut Marks, claim: Claim, _: Aids) {
        marks.retract(Claim::Place(claim.fact()));
        marks.retract(Claim::Exclude(claim.fact()));
        marks.record(claim);
    }

    fn answer_for(&self, solution: &Solution, cursor: Cell) -> Option<Fact> {
        self.cells_of_region(self.regions[cursor.index()]).find_map(|cell| solution.at(cell))
    }

    fn describe(&self, mark: Claim, cell_name: &str) -> String {
        format!("the {} on {cell_name}", if mark.places() { "crown" } else { "cross" })
    }

    fn is_full(&self, marks: &Marks) -> bool {
        marks.entries().count() >= self.crowns_wanted()
    }

    fn has_conflict(&self, marks: &Marks) -> bool {
        let closed = self.closed_by_crowns(marks);
        marks.entries().any(|crown| closed.contains(crown.cell))
    }

    fn is_open(&self, marks: &Marks, cell: Cell, aids: Aids) -> bool {
        let closed = aids.auto_cross && self.rivals_of(cell).any(|rival| is_crowned(marks, rival));
        !(closed || is_crowned(marks, cell) || is_crossed(marks, cell))
    }

    fn scene(&self, marks: &Marks, view: Option<View>, aids: Aids) -> Scene {
        let mut board = Board::new(Lattice::Hex(self.grid), Edges::Regions);
        let closed = self.closed_by_crowns(marks);
        for cell in self.grid.cells() {
            let shown = board.cell(cell);
            (shown.region, shown.paint) = (Some(self.regions[cell.index()]), marks[cell].paint);
            if is_crowned(marks, cell) {
                let ink = if closed.contains(cell) { Ink::Wrong } else { Ink::Entry };
                shown.show(Content::Glyph(Glyph::Crown), ink);
            } else if is_crossed(marks, cell) {
                shown.show(Content::Glyph(Glyph::Cross), Ink::Entry);
            } else if aids.auto_cross && closed.contains(cell) {
                shown.show(Content::Glyph(Glyph::Closed), Ink::Faint);
            }
        }
        let prompt = view.and_then(|view| {
            self.rivals_of(view.cursor).for_each(|cell| board.cell(cell).light(Highlight::Peer));
            self.flag_stuck(&mut board, marks, closed)
        });
        let crowns = format!("{} of {}", marks.entries().count(), self.crowns_wanted());
        let readouts = vec![Readout { label: "Crowns", value: crowns }];
        Scene { boards: vec![board], readouts, prompt, ..Scene::default() }
    }
}
