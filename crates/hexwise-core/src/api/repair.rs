//! Mending a puzzle, or building one around a part of it.

use super::{Cell, Change, Error, Puzzle, Repair};
use crate::games::editing::{Brief, Draft, Unrepaired};
use crate::games::input;
use crate::logic::Level;

impl Puzzle {
    /// Reads a board that may be unfinished or break its game's rules, such as a `draft:` line.
    /// Such a board can only be drawn and repaired.
    ///
    /// # Errors
    /// If the text is not one board.
    pub fn parse_draft(text: &str) -> Result<Self, Error> {
        match input::read_one(text).err().and_then(|error| Draft::parse_any(&error.draft?).ok()) {
            Some(draft) => Ok(Self::new(draft)),
            None => text.parse(),
        }
    }

    /// Returns a nearby puzzle that has one solution and can be reasoned out, at exactly `level` if
    /// one is given. A player's marks are left out. The work is bounded, and takes seconds at most.
    ///
    /// # Errors
    /// If the game's puzzles cannot be repaired, or if no such puzzle was found.
    pub fn repair(&self, level: Option<Level>) -> Result<Repair, Error> {
        self.repair_keeping(&[], level, "")
    }

    /// Repairs the puzzle so that the given, or the region, at each cell of `keep` stays exactly as
    /// it is. Each `seed` builds another puzzle around them, even if this one is proper already.
    ///
    /// ```
    /// # use hexwise_core::{Level, Puzzle};
    /// let drawn = Puzzle::parse_draft("draft:hexhive:4:...........AA....AAA....AA...........")?;
    /// let built = drawn.repair_keeping(&["r4c4"], None, "any seed")?;
    /// assert!(built.puzzle.grade()?.level.is_some());
    /// # Ok::<(), hexwise_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`Self::repair`]; [`Error::InvalidOptions`] if a cell is empty or not on the board; and
    /// [`Error::InTheWay`] if it is proved that what is kept allows no such puzzle.
    pub fn repair_keeping(
        &self,
        keep: &[&str],
        level: Option<Level>,
        seed: &str,
    ) -> Result<Repair, Error> {
        let draft = Draft::from_position(self.position()).ok_or(Error::NotEditable(self.game()))?;
        let grid = draft.setup().grid;
        let named = |name: &&str| match grid
            .cells()
            .find(|&it| grid.name(it).eq_ignore_ascii_case(name.trim()))
        {
            Some(cell) if draft.setup().at(cell).is_some() => Ok(cell),
            Some(cell) => Err(format!("{} is empty, so there is nothing to keep", grid.name(cell))),
            None => Err(format!(
                "the board has no cell {name:?}; a cell is named by its row and its place in that row, as in r3c2"
            )),
        };
        let kept =
            keep.iter().map(named).collect::<Result<_, _>>().map_err(Error::InvalidOptions)?;
        let brief = Brief { level, kept, seed: seed.to_owned(), symmetry: None };
        let repaired = draft.repaired(&brief, &|| false).map_err(|why| match &why {
            Unrepaired::InTheWay(_, clues) => Error::InTheWay {
                cells: clues.iter().map(|clue| Cell::new(grid, clue.cell())).collect(),
                reason: why.to_string(),
            },
            _ => Error::Unrepaired(why.to_string()),
        })?;
        let change = |(cell, text)| Change { cell: Cell::new(grid, cell), text };
        Ok(Repair {
            puzzle: Self::new(repaired.puzzle().map_err(|flaw| Error::Unrepaired(flaw.text))?),
            changes: draft.changes_to(&repaired).into_iter().map(change).collect(),
        })
    }
}
