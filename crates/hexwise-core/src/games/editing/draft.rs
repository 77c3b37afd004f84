//! A puzzle in the making, as a [`Position`], so that it is drawn, undone and saved like a game.

use std::any::Any;
use std::collections::BTreeSet;

use super::{Brief, Editor, Flaw, Setup, Symmetry, Unrepaired};
use crate::games::input::{self, DRAFT, ReadError};
use crate::games::{self, About, Interrupt};
use crate::hex::{Cell, CellSet};
use crate::logic::{Level, Value, ValueSet};
use crate::play::{
    Aids, CursorState, Draw, Edit, Encode, Highlight, HintResult, IllegalMove, Move, Outcome,
    Position, Respond, Response, Rules, Scene, Verb,
};

/// How many seeds are tried for a puzzle that differs from the one in hand.
const TRIES_FOR_ANOTHER: usize = 4;

#[derive(Clone)]
pub struct Draft {
    editor: &'static dyn Editor,
    /// What a restart goes back to.
    start: Setup,
    setup: Setup,
    /// The given, or the region, at each of these cells is locked.
    locks: CellSet,
}

impl Draft {
    /// Returns an empty board, if the game has one of this size.
    pub fn empty(editor: &'static dyn Editor, size: u8) -> Option<Self> {
        let grid = editor.grid(size)?;
        Some(Self::new(editor, Setup { grid, cells: vec![None; grid.cell_count()] }))
    }

    pub fn new(editor: &'static dyn Editor, setup: Setup) -> Self {
        Self { editor, start: setup.clone(), setup, locks: CellSet::EMPTY }
    }

    /// Returns the draft that a position is, if it is one.
    pub fn of(position: &dyn Position) -> Option<&Self> {
        (position as &dyn Any).downcast_ref()
    }

    /// Starts a draft from a position, less the player's marks, if its game has an editor.
    pub fn from_position(position: &dyn Position) -> Option<Self> {
        match Self::of(position) {
            Some(draft) => Some(draft.clone()),
            None => Self::parse(games::of(position).editor()?, &position.blank().encode()),
        }
    }

    /// Reads what [`Encode::encode`] wrote of a draft, or of any other position.
    pub fn parse_any(line: &str) -> input::Read {
        let Some(line) = line.strip_prefix(DRAFT) else { return input::parse_encoded(line) };
        let game = line.split(':').next().and_then(|id| games::by_id(id).ok());
        match game.and_then(|game| Self::parse(game.editor()?, line)) {
            Some(draft) => Ok(Box::new(draft)),
            None => Err(ReadError::new("the draft does not fit any board")),
        }
    }

    /// Adds to the error for a board that breaks the rules the `line` from which it can be mended.
    pub fn offer(error: ReadError, line: &str) -> ReadError {
        ReadError { draft: Some(format!("{DRAFT}{line}")), ..error }
    }

    fn parse(editor: &'static dyn Editor, line: &str) -> Option<Self> {
        let [_, size, cells] = line.split(':').collect::<Vec<_>>()[..] else { return None };
        let grid = editor.grid(size.parse().ok()?)?;
        let read = |symbol| match symbol {
            '.' => Some(None),
            _ => editor.symbols(grid).find(symbol).map(|index| Some(index as u8)),
        };
        let cells: Vec<Option<u8>> = cells.chars().map(read).collect::<Option<_>>()?;
        (cells.len() == grid.cell_count()).then(|| Self::new(editor, Setup { grid, cells }))
    }

    pub fn about(&self) -> &'static About {
        self.editor.about()
    }

    pub fn first_step(&self) -> &'static str {
        self.editor.first_step()
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn is_empty(&self) -> bool {
        self.setup.cells.iter().all(Option::is_none)
    }

    pub fn puzzle(&self) -> Result<Box<dyn Position>, Flaw> {
        self.editor.puzzle(&self.setup)
    }

    /// Returns the line as a puzzle would have it, though only a flawless one can be read back.
    pub fn line(&self) -> String {
        format!("{}:{}:{}", self.game(), self.size(), self.symbols())
    }

    /// Returns the line to keep: the puzzle's, or the draft's own while it has a flaw.
    pub fn kept_line(&self) -> String {
        self.puzzle().map_or_else(|_| self.encode(), |puzzle| puzzle.encode())
    }

    fn symbols(&self) -> String {
        let symbols = self.editor.symbols(self.setup.grid).as_bytes();
        let symbol = |index: u8| char::from(symbols[usize::from(index)]);
        self.setup.cells.iter().map(|cell| cell.map_or('.', symbol)).collect()
    }

    /// Returns a nearby draft that the ladder finishes, and that meets the brief. One that does so
    /// already comes back as it is, unless something is kept: then the rest is built anew.
    pub fn repaired(&self, brief: &Brief, interrupt: Interrupt) -> Result<Self, Unrepaired> {
        let repair = |setup, brief: &Brief| {
            Ok(Self::new(self.editor, self.editor.repair(setup, brief, interrupt)?))
        };
        let has = self.puzzle().ok().and_then(|puzzle| puzzle.level());
        if has.is_none_or(|has| brief.level.is_some_and(|wanted| wanted != has))
            || brief.symmetry.is_some_and(|it| !self.lacking_for(it).is_empty())
        {
            return repair(&self.setup, brief);
        } else if brief.kept.is_empty() {
            return Ok(self.clone());
        }
        let (kept, mut bare) = (self.clues_at(brief.kept), self.setup.clone());
        for cell in bare.grid.cells().filter(|&cell| !kept.contains(cell)) {
            bare.cells[cell.index()] = None;
        }
        for turn in 0..TRIES_FOR_ANOTHER {
            let seed = brief.seed.clone() + &"+".repeat(turn);
            match repair(&bare, &Brief { seed, ..brief.clone() }) {
                Ok(other) if other.kept_line() == self.kept_line() => {}
                Err(Unrepaired::CannotTell(_)) => break,
                outcome => return outcome,
            }
        }
        Err(Unrepaired::NoOther)
    }

    /// Returns the empty cells that need a given for the sake of a symmetry.
    pub fn lacking_for(&self, symmetry: Symmetry) -> CellSet {
        let Setup { grid, .. } = self.setup;
        let twins = self.filled().iter().map(|cell| symmetry.twin(grid, cell));
        twins.collect::<CellSet>() - self.filled()
    }

    fn filled(&self) -> CellSet {
        self.setup.grid.cells().filter(|&cell| self.setup.at(cell).is_some()).collect()
    }

    fn clues_at(&self, cells: CellSet) -> CellSet {
        let clues =
            (cells & self.filled()).iter().map(|cell| self.editor.clue_at(&self.setup, cell));
        clues.fold(CellSet::EMPTY, |all, clue| all | clue)
    }

    /// Returns every cell of the locked givens or regions.
    pub fn locked(&self) -> CellSet {
        self.clues_at(self.locks)
    }

    /// Returns the few regions of a board that is at most half painted, which can only be meant as a
    /// picture to build around.
    pub fn sketch(&self) -> CellSet {
        let regions = BTreeSet::from_iter(self.setup.cells.iter().flatten()).len();
        let is_sketch = 2 * regions < self.setup.grid.rows().len()
            && 2 * self.filled().len() <= self.cell_count()
            && self.puzzle().is_err_and(|flaw| flaw.cells.is_empty());
        if is_sketch { self.filled() } else { CellSet::EMPTY }
    }

    /// Returns the edits that lock the givens or regions at some cells, or that free them. A lock
    /// is recorded as a cross.
    pub fn locking(&self, cells: CellSet, is_locked: bool) -> Vec<Edit> {
        let lock = if is_locked { ValueSet::only(Value::ONLY) } else { ValueSet::EMPTY };
        self.clues_at(cells).iter().map(|cell| Edit::Crosses(cell, lock)).collect()
    }

    /// Returns each cell in which `after` differs, with a phrase that says how.
    pub fn changes_to(&self, after: &Self) -> Vec<(Cell, String)> {
        let named = |cell| (cell, self.editor.name_change(&self.setup, &after.setup, cell));
        self.setup.differences(&after.setup).into_iter().map(named).collect()
    }

    /// Returns the move that turns this draft into `after`, if they differ. A cell's symbol is
    /// recorded as its paint, counting from 1.
    pub fn move_to(&self, after: &Setup) -> Option<Move> {
        let edit = |cell| Edit::Paint(cell, after.at(cell).map_or(0, |index| index + 1));
        let edits: Vec<Edit> = self.setup.differences(after).into_iter().map(edit).collect();
        (!edits.is_empty()).then_some(Move(edits))
    }

    /// Returns the move that is made by bringing the cursor to its cell, if any is.
    pub fn arrival(&self, cursor: CursorState) -> Option<Move> {
        let mut after = self.setup.clone();
        self.editor.arrive(&mut after, cursor);
        self.move_to(&after)
    }

    /// Returns the givens without any one of which the ladder still finishes the puzzle.
    pub fn spare_givens(&self, interrupt: Interrupt) -> Vec<Cell> {
        let is_spare = |&cell: &Cell| {
            let mut fewer = self.setup.clone();
            fewer.cells[cell.index()].take().is_some()
                && !interrupt()
                && self.editor.puzzle(&fewer).is_ok_and(|puzzle| puzzle.level().is_some())
        };
        self.setup.grid.cells().filter(is_spare).collect()
    }
}

impl Rules for Draft {
    fn game(&self) -> &'static str {
        self.about().id
    }

    fn size(&self) -> u8 {
        self.setup.grid.side() as u8
    }

    fn cell_count(&self) -> usize {
        self.setup.cells.len()
    }

    fn level(&self) -> Option<Level> {
        None
    }

    fn apply(&mut self, edit: Edit) -> Result<(), IllegalMove> {
        match edit {
            Edit::Paint(cell, paint)
                if usize::from(paint) <= self.editor.symbols(self.setup.grid).len() =>
            {
                *self.setup.cells.get_mut(cell.index()).ok_or(IllegalMove)? = paint.checked_sub(1);
                self.locks.remove(cell);
                Ok(())
            }
            Edit::Crosses(cell, lock)
                if matches!(self.setup.cells.get(cell.index()), Some(Some(_))) =>
            {
                if lock.is_empty() {
                    self.locks.remove(cell)
                } else {
                    self.locks.insert(cell)
                }
                Ok(())
            }
            _ => Err(IllegalMove),
        }
    }

    fn restart(&mut self) {
        (self.setup, self.locks) = (self.start.clone(), CellSet::EMPTY);
    }

    fn outcome(&self) -> Outcome {
        Outcome::Playing
    }
}

impl Respond for Draft {
    fn respond(&self, verb: Verb, cursor: CursorState, _: Aids) -> Response {
        let mut after = self.setup.clone();
        let response = self.editor.respond(&mut after, verb, cursor);
        Response { play: self.move_to(&after), ..response }
    }

    fn hints(&self, _: CursorState, _: Aids, _: usize) -> HintResult {
        HintResult::Nothing("A draft has no hints.".to_owned())
    }

    /// Givens are typed into empty cells, while any cell can be painted over.
    fn is_open(&self, cell: Cell, _: Aids) -> bool {
        !self.about().controls.takes_values || self.setup.at(cell).is_none()
    }
}

impl Draw for Draft {
    fn scene(&self, cursor: Option<CursorState>, _: Aids) -> Scene {
        let mut scene = self.editor.scene(&self.setup, cursor);
        for cell in self.locked().iter() {
            scene.boards[0].cell(cell).light(Highlight::Selected);
        }
        for cell in self.puzzle().err().into_iter().flat_map(|flaw| flaw.cells) {
            scene.boards[0].cell(cell).light(Highlight::Stuck);
        }
        scene
    }
}

impl Encode for Draft {
    fn encode(&self) -> String {
        format!("{DRAFT}{}", self.line())
    }

    fn drawing(&self) -> String {
        format!("{}\n{}", self.game(), input::draw(self.setup.grid, &self.symbols(), 1))
    }
}
