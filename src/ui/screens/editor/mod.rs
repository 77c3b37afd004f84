//! The editor: a draft on a board, with its verdict after each change.

mod examiner;
mod title;
mod wishes;

use std::time::Duration;

use examiner::Examiner;
use hexwise_core::games::About;
use hexwise_core::games::editing::{Draft, Finding, Lighting, Unrepaired};
use hexwise_core::games::input;
use hexwise_core::hex::{Cell, CellSet};
use hexwise_core::play::{Highlight, Move};
use hexwise_core::prose;
use title::TitleEntry;
use wishes::Wishes;

use super::board::{self, Autosave, BoardView, Captions, Change, Controls, OpenBoard, Policy};
use super::copied::Copied;
use super::guests::gate::DraftGate;
use crate::protocol::Showing;
use crate::store::{DraftFile, Origin, SavedGame};
use crate::ui::canvas::Canvas;
use crate::ui::draft_output::DraftOutput;
use crate::ui::screen::{Flow, Input, Kind, Screen};
use crate::ui::{Action, Context, Key, Route};

/// Beyond this many, the changes of a repair are marked without being spelled out.
const MOST_NAMED: usize = 3;

pub struct Editor {
    board: OpenBoard,
    controls: Controls,
    /// A draft is saved from its first change.
    autosave: Option<Autosave>,
    output: Option<DraftOutput>,
    examiner: Examiner,
    lighting: Lighting,
    wishes: Wishes,
    title_entry: Option<TitleEntry>,
    /// The cells that a repair has just changed, or that were in its way.
    repaired: Vec<Cell>,
    guard: DraftGate,
}

/// The session keeps the draft as a position, so that it is undone and saved as a game is.
fn draft(saved: &SavedGame) -> &Draft {
    Draft::of(saved.session.position()).expect("only a draft is opened for editing")
}

fn offers(action: Action, about: &About) -> bool {
    use Action::*;
    match action {
        Hint | HintBack | AllHints | Check | Rewind | Finish | Pause => false,
        Pencil | Note | FillNotes | ClearNotes | Select => false,
        SpareGivens | Symmetry => about.controls.takes_values,
        _ => action.is_part_of(about),
    }
}

impl Editor {
    pub fn begin(
        draft: Draft,
        title: Option<String>,
        file: Option<DraftFile>,
        cx: &mut Context,
    ) -> Self {
        let is_new = !draft.is_empty() && file.as_ref().is_some_and(|file| file.line.is_none());
        let mut saved = SavedGame::begin(Box::new(draft), None, &cx.local_time());
        (saved.origin, saved.title) = (Origin::Editor(file.clone()), title);
        let mut editor = Self { output: file.map(DraftOutput::new), ..Self::open(saved, cx) };
        if is_new {
            editor.write_title();
            editor.write_line(cx);
        }
        editor
    }

    pub fn resume(saved: SavedGame, cx: &mut Context) -> Self {
        let mut editor = Self::open(saved, cx);
        let Origin::Editor(Some(file)) = editor.board.saved.origin.clone() else { return editor };
        let line = draft(&editor.board.saved).kept_line();
        let path = prose::printable(&file.path.to_string_lossy());
        editor.board.say(format!("Each change is written to {path}."));
        let is_held =
            |held: &DraftOutput| held.path == file.path && held.due.as_ref() == Some(&line);
        let held = cx.held_outputs.iter().position(is_held).map(|at| cx.held_outputs.remove(at));
        editor.output = held.or_else(|| Some(DraftOutput::new(file.clone())));
        if file.line != Some(line) {
            editor.write_line(cx);
        }
        editor
    }

    fn open(saved: SavedGame, cx: &mut Context) -> Self {
        let (about, mut examiner) = (draft(&saved).about(), Examiner::default());
        examiner.examine(draft(&saved), cx);
        let offered = Action::all().filter(|&action| offers(action, about)).collect();
        Self {
            autosave: (!saved.is_untouched()).then(Autosave::default),
            board: OpenBoard::offering(saved, Policy::Bare, about, offered),
            controls: Controls::default(),
            output: None,
            examiner,
            lighting: Lighting::default(),
            wishes: Wishes::default(),
            title_entry: None,
            repaired: Vec::new(),
            guard: DraftGate::default(),
        }
    }

    fn changed(&mut self, cx: &mut Context) {
        self.autosave.get_or_insert_default();
        self.repaired.clear();
        self.examiner.examine(draft(&self.board.saved), cx);
        self.write_line(cx);
    }

    fn write_line(&mut self, cx: &mut Context) {
        if let Some(output) = &mut self.output {
            output.due = Some(draft(&self.board.saved).kept_line());
        }
        self.follow_output(|output| output.advance(&mut cx.effects, cx.now));
    }

    fn write_title(&mut self) {
        if let Some(output) = &mut self.output {
            output.retitle(self.board.saved.title.clone());
        }
    }

    fn end_title(&mut self, input: &Input, cx: &mut Context) {
        match input {
            Input::Action(Action::Choose) => {
                self.board.saved.title = self.title_entry.take().and_then(|entry| entry.title());
                self.autosave.get_or_insert_default();
                self.write_title();
                self.write_line(cx);
            }
            Input::Action(Action::Back) => self.title_entry = None,
            _ => {}
        }
    }

    /// The save keeps what the file holds, so that a resumed draft finds its line there.
    fn follow_output(&mut self, step: impl FnOnce(&mut DraftOutput) -> Option<DraftFile>) {
        if let Some(file) = self.output.as_mut().and_then(step) {
            self.board.saved.origin = Origin::Editor(Some(file));
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        self.repaired.clear();
        let (draft, mut flow) = (draft(&self.board.saved), Flow::Stay);
        let title = self.board.saved.title.clone();
        match action {
            Action::Value(_) | Action::Choose => return self.edit(Input::Action(action), cx),
            // The key for a note is a dot, which is how a line writes a gap.
            Action::Note if self.board.about().controls.takes_values => {
                return self.edit(Input::Action(Action::Choose), cx);
            }
            _ if !self.board.offers(action) => {
                self.board.say(format!("\"{}\" is not part of this editor.", action.label()));
            }
            Action::PossibleValues | Action::SpareGivens | Action::Stalls => self.toggle(action),
            Action::Lock => self.toggle_lock(cx),
            Action::Aim | Action::Symmetry => {
                if self.examiner.is_repairing() {
                    self.examiner.go_on(draft, cx);
                }
                self.board.say(match action {
                    Action::Aim => self.wishes.next_level(),
                    _ => self.wishes.next_symmetry().to_owned(),
                });
            }
            Action::Title => self.title_entry = Some(TitleEntry(title.unwrap_or_default())),
            Action::Repair => {
                self.examiner.repair(draft, self.wishes.brief(draft, cx.fresh_seed()), cx)
            }
            Action::Back if self.examiner.is_repairing() => self.examiner.go_on(draft, cx),
            Action::Play | Action::Copy => match draft.puzzle() {
                Ok(puzzle) if action == Action::Play => {
                    flow = Flow::Go(Route::Titled((puzzle, title)))
                }
                Ok(puzzle) => {
                    let line = input::titled(&puzzle.encode(), title.as_deref());
                    flow = Flow::open(Copied::new("The puzzle's line", line, cx));
                }
                Err(flaw) => self.board.say(format!("The draft has no line yet. {}", flaw.text)),
            },
            _ => return self.edit(Input::Action(action), cx),
        }
        self.controls.interrupt(&mut self.board);
        flow
    }

    /// Passes input to the board, where the cursor may draw as it goes.
    fn edit(&mut self, input: Input, cx: &mut Context) -> Flow {
        let (flow, change) = self.controls.handle(input, &mut self.board, cx);
        let saved = &mut self.board.saved;
        let has_changed = change.is_some_and(|change| match change {
            Change::Position { .. } => true,
            Change::Cursor => {
                draft(saved).arrival(saved.cursor).is_some_and(|it| saved.session.play(it).is_ok())
            }
        });
        if has_changed {
            self.changed(cx);
        }
        flow
    }

    fn take_news(&mut self, cx: &mut Context) {
        match self.examiner.poll(draft(&self.board.saved), cx) {
            Some(Ok((repaired, kept))) => self.take_repair(&repaired, kept, cx),
            Some(Err(Unrepaired::InTheWay(_, clues))) => {
                self.repaired = clues.iter().flat_map(|clue| clue.cells()).copied().collect();
                let lit = prose::count(clues.len(), clues.first().map_or("lock", |it| it.noun()));
                self.board
                    .say(format!("No such puzzle can keep the {lit} marked. {{lock}} unlocks."));
            }
            Some(Err(why)) => self.board.say(format!("No repair: {why}.")),
            None => {}
        }
        self.follow_output(|output| output.advance(&mut cx.effects, cx.now));
        board::offer_pictures(&mut self.board, cx);
    }

    fn take_repair(&mut self, repaired: &Draft, kept: CellSet, cx: &mut Context) {
        let draft = draft(&self.board.saved);
        let (cells, phrases): (Vec<Cell>, Vec<String>) =
            draft.changes_to(repaired).into_iter().unzip();
        let Some(mut change) = draft.move_to(repaired.setup()) else {
            return self.board.say("There is nothing to repair: hints can finish this puzzle.");
        };
        change.0.extend(draft.locking(kept - draft.locked(), true));
        let was_painted = cells.iter().all(|&cell| draft.setup().at(cell).is_some());
        if self.board.saved.session.play(change).is_ok() {
            self.board.saved.cursor.extras = Default::default();
            self.changed(cx);
            let changes = match cells.len() {
                ..=MOST_NAMED => prose::list(phrases, "and"),
                count => format!("changed {count} cells"),
            };
            if !kept.is_empty() && cells.len() > MOST_NAMED {
                return self
                    .board
                    .say("Built around the locks. {repair} gives another, and {undo} goes back.");
            }
            self.board.say(format!("The repair {changes}. {{undo}} takes it back."));
            // Marking most of a board would only hide it.
            if was_painted || 4 * cells.len() < self.board.position().cell_count() {
                self.repaired = cells;
            }
        }
    }

    fn toggle_lock(&mut self, cx: &mut Context) {
        let (draft, cell) = (draft(&self.board.saved), self.board.cursor());
        let is_locked = !draft.locked().contains(cell);
        let edits = draft.locking([cell].into_iter().collect(), is_locked);
        if edits.is_empty() {
            return self.board.say("There is nothing here to lock.");
        }
        if self.board.saved.session.play(Move(edits)).is_ok() {
            self.changed(cx);
            self.board.say(if is_locked {
                "Locked. {repair} builds a puzzle around it."
            } else {
                "Unlocked."
            });
        }
    }

    fn toggle(&mut self, action: Action) {
        let finding = &self.examiner.finding;
        let (is_shown, is_known, need) = match action {
            Action::PossibleValues => (
                &mut self.lighting.possible_values,
                matches!(finding, None | Some(Finding::Unique { .. } | Finding::Several(..))),
                "What the solutions hold will show once the draft has a solution.",
            ),
            Action::Stalls => (
                &mut self.lighting.stalls,
                matches!(finding, None | Some(Finding::Unique { .. })),
                "The stalls will be marked once the draft has one solution.",
            ),
            _ => (
                &mut self.lighting.spare_givens,
                matches!(finding, None | Some(Finding::Unique { level: Some(_), .. })),
                "The givens that are not needed will be marked once hints can finish the puzzle.",
            ),
        };
        *is_shown ^= true;
        if *is_shown && !is_known {
            self.board.say(need);
        }
    }

    fn instruction(&self) -> String {
        let draft = draft(&self.board.saved);
        match &self.examiner.finding {
            _ if let Some(entry) = &self.title_entry => entry.instruction(),
            _ if let Some(trouble) = self.output.as_ref().and_then(DraftOutput::trouble) => {
                format!("Warning: {trouble}.")
            }
            _ if self.examiner.is_repairing() => "Repairing... {back} stops it.".to_owned(),
            _ if draft.is_empty() => draft.first_step().to_owned(),
            None => "Checking...".to_owned(),
            Some(Finding::Flawed(text)) => text.clone(),
            Some(finding) => {
                format!("{}. {}", finding.headline(), finding.explanation(self.lighting))
            }
        }
    }
}

impl Screen for Editor {
    fn game(&self) -> Option<&'static About> {
        Some(self.board.about())
    }

    fn kind(&self) -> Kind {
        Kind::Board
    }

    fn take_as_text(&mut self, key: Key) -> bool {
        self.title_entry.as_mut().is_some_and(|entry| entry.take(key))
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.store.release(&self.board.saved);
        self.board.saved.played_at = cx.now;
        self.take_news(cx);
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Flow {
        if matches!(input, Input::Ready) {
            self.take_news(cx);
            return Flow::Stay;
        }
        self.guard.update(&self.board.saved.session, cx);
        if let Some(flow) = self.guard.gate.handle(&input) {
            return flow;
        }
        self.board.touch(cx.now);
        match input {
            _ if self.title_entry.is_some() => {
                self.end_title(&input, cx);
                Flow::Stay
            }
            Input::Action(action) => self.act(action, cx),
            _ => self.edit(input, cx),
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        if self.guard.gate.draw(canvas) {
            return;
        }
        let mut scene = self.board.scene(&cx.settings);
        if let Some(finding) = &self.examiner.finding {
            finding.light(&mut scene.boards[0], self.lighting);
        }
        self.wishes.show(draft(&self.board.saved), &mut scene);
        for &cell in &self.repaired {
            scene.boards[0].cell(cell).light(Highlight::HintTarget);
        }
        let captions = Captions { instruction: Some(self.instruction()), ..Captions::default() };
        let view = BoardView::new(&self.board, &captions, self.controls.question(&self.board));
        board::draw(view, &scene, canvas, cx);
    }

    fn advance(&mut self, elapsed: Duration) {
        self.board.saved.session.played += elapsed;
    }

    fn save(&mut self, cx: &mut Context) {
        self.guard.update(&self.board.saved.session, cx);
        self.follow_output(|output| output.advance(&mut cx.effects, cx.now));
        if let Some(autosave) = &mut self.autosave {
            autosave.update(&mut self.board.saved, cx);
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        cx.show(Showing::NoBoard);
        self.follow_output(|output| output.finish(cx.now));
        cx.held_outputs.extend(self.output.take().filter(|output| output.due.is_some()));
        if let Some(autosave) = &mut self.autosave {
            autosave.close(&mut self.board.saved, cx);
        }
    }
}
