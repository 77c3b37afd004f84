//! A draft that is being edited. Its verdict is worked out in the background after each change.

use std::sync::{Arc, Mutex};

use hexwise_core::games::editing::{Draft, Finding, Lighting, Unrepaired};
use hexwise_core::games::{Interrupt, Interrupted};
use hexwise_core::hex::Cell;
use hexwise_core::play::{Highlight, Scene};
use hexwise_core::prose;

use super::{Play, Purpose};
use crate::store::{FileKind, write_atomically};
use crate::ui::event::JobHandle;
use crate::ui::screen::Flow;
use crate::ui::screens::copied::Copied;
use crate::ui::screens::game::active::ActiveGame;
use crate::ui::screens::game::ending::Ending;
use crate::ui::screens::opening;
use crate::ui::{Action, Context};

/// Beyond this many, the changes of a repair are marked without being spelled out.
const MOST_NAMED: usize = 3;

#[derive(Default)]
pub struct Editing {
    /// The verdict on the draft as it stands, once there is one.
    finding: Option<Finding>,
    lighting: Lighting,
    /// The cells that a repair has just changed.
    repaired: Vec<Cell>,
    checking: Option<JobHandle<Finding>>,
    repairing: Option<JobHandle<Result<Draft, Unrepaired>>>,
    /// A job holds this while it works, so that one which is no longer wanted ends before the next
    /// begins, however fast the draft changes.
    turn: Arc<Mutex<()>>,
}

fn draft(game: &ActiveGame) -> &Draft {
    Draft::of(game.position()).expect("only a draft is opened for editing")
}

impl Editing {
    fn start<T: Send + 'static>(
        &self,
        game: &ActiveGame,
        cx: &mut Context,
        work: impl FnOnce(&Draft, Interrupt) -> T + Send + 'static,
    ) -> JobHandle<T> {
        let (draft, turn) = (draft(game).clone(), Arc::clone(&self.turn));
        cx.start(move |interrupt| {
            let _turn = turn.lock();
            if interrupt() { Err(Interrupted) } else { Ok(work(&draft, interrupt)) }
        })
    }

    /// Starts on whatever is not yet known about the draft, unless a repair is about to change it.
    fn check(&mut self, game: &ActiveGame, cx: &mut Context) {
        self.checking = match self.finding.clone() {
            _ if self.repairing.is_some() => None,
            None => Some(self.start(game, cx, Finding::of)),
            Some(finding) if finding.lacks_details() => {
                Some(self.start(game, cx, |draft, interrupt| finding.detailed(draft, interrupt)))
            }
            Some(_) => None,
        };
    }

    /// Forgets all that was found out about the draft as it was, and examines it as it is.
    fn examine(&mut self, game: &mut ActiveGame, cx: &mut Context) {
        game.policy.is_saved |= !game.saved.session.history().entries.is_empty();
        self.repairing = None;
        self.repaired.clear();
        self.finding = draft(game).puzzle().err().map(|flaw| Finding::Flawed(flaw.text.clone()));
        self.check(game, cx);
    }

    /// Examines the draft, and writes its line to its file.
    fn refresh(&mut self, game: &mut ActiveGame, cx: &mut Context) {
        self.examine(game, cx);
        if let (Some(path), Ok(puzzle)) = (&game.saved.file, draft(game).puzzle()) {
            let line = puzzle.encode();
            if let Err(error) =
                write_atomically(path, FileKind::Document, |to| writeln!(to, "{line}"))
            {
                let path = prose::printable(&path.to_string_lossy());
                cx.notices.push(format!("Cannot write {path}: {error}."));
            }
        }
    }

    fn take_repair(&mut self, repaired: &Draft, game: &mut ActiveGame, cx: &mut Context) {
        let (cells, phrases): (Vec<Cell>, Vec<String>) =
            draft(game).changes_to(repaired).into_iter().unzip();
        let Some(change) = draft(game).move_to(repaired.setup()) else {
            return game.say("There is nothing to repair: hints can finish this puzzle.");
        };
        let was_painted = cells.iter().all(|&cell| draft(game).setup().at(cell).is_some());
        if game.saved.session.play(change).is_ok() {
            game.saved.cursor.extras = Default::default();
            self.refresh(game, cx);
            let changes = match cells.len() {
                ..=MOST_NAMED => prose::list(phrases, "and"),
                count => format!("changed {count} cells"),
            };
            game.say(format!("The repair {changes}. {{undo}} takes it back."));
            // Marking most of a board would only hide it.
            if was_painted || 4 * cells.len() < game.position().cell_count() {
                self.repaired = cells;
            }
        }
    }

    fn toggle(&mut self, action: Action, game: &mut ActiveGame) {
        let (is_shown, is_known, need) = match action {
            Action::PossibleValues => (
                &mut self.lighting.possible_values,
                matches!(self.finding, None | Some(Finding::Unique { .. } | Finding::Several(..))),
                "What the solutions hold will show once the draft has a solution.",
            ),
            _ => (
                &mut self.lighting.spare_givens,
                matches!(self.finding, None | Some(Finding::Unique { level: Some(_), .. })),
                "The givens that are not needed will be marked once hints can finish the puzzle.",
            ),
        };
        *is_shown ^= true;
        if *is_shown && !is_known {
            game.say(need);
        }
    }
}

impl Purpose for Editing {
    fn enter(&mut self, game: &mut ActiveGame, cx: &mut Context) {
        if self.finding.is_none() && self.checking.is_none() && self.repairing.is_none() {
            // Opening an empty board or an old draft must not wipe out what the file now holds.
            match draft(game).is_empty() || !game.saved.is_untouched() {
                true => self.examine(game, cx),
                false => self.refresh(game, cx),
            }
        }
        self.job_done(game, cx);
    }

    fn act(&mut self, action: Action, game: &mut ActiveGame, cx: &mut Context) -> Option<Flow> {
        self.repaired.clear();
        match action {
            Action::PossibleValues | Action::SpareGivens if game.offers(action) => {
                self.toggle(action, game);
            }
            Action::Repair => {
                self.checking = None;
                self.repairing = Some(self.start(game, cx, |it, stop| it.repaired(None, stop)));
            }
            Action::Back if self.repairing.take().is_some() => self.check(game, cx),
            Action::Play | Action::Copy => match draft(game).puzzle() {
                Ok(puzzle) if action == Action::Play => {
                    return Some(Flow::Open(opening::outside(puzzle, Play::default(), cx)));
                }
                Ok(puzzle) => {
                    return Some(Flow::open(Copied::new("The puzzle's line", puzzle.encode(), cx)));
                }
                Err(flaw) => game.say(format!("The draft has no line yet. {}", flaw.text)),
            },
            _ => return None,
        }
        Some(Flow::Stay)
    }

    fn cursor_moved(&mut self, game: &mut ActiveGame, cx: &mut Context) {
        let change = draft(game).arrival(game.saved.cursor);
        if change.is_some_and(|change| game.saved.session.play(change).is_ok()) {
            self.refresh(game, cx);
        }
    }

    fn position_changed(
        &mut self,
        game: &mut ActiveGame,
        _: &[Cell],
        cx: &mut Context,
    ) -> Option<Ending> {
        self.refresh(game, cx);
        None
    }

    fn job_done(&mut self, game: &mut ActiveGame, cx: &mut Context) {
        if let Some(result) = self.repairing.as_ref().and_then(JobHandle::take) {
            self.repairing = None;
            match result {
                Ok(repaired) => self.take_repair(&repaired, game, cx),
                Err(why) => game.say(format!("No repair: {why}.")),
            }
            if self.checking.is_none() {
                self.check(game, cx);
            }
        } else if let Some(finding) = self.checking.as_ref().and_then(JobHandle::take) {
            self.finding = Some(finding);
            self.check(game, cx);
        }
    }

    fn instruction(&self, game: &ActiveGame) -> Option<String> {
        Some(match &self.finding {
            _ if self.repairing.is_some() => "Repairing... {back} stops it.".to_owned(),
            _ if draft(game).is_empty() => draft(game).first_step().to_owned(),
            None => "Checking...".to_owned(),
            Some(Finding::Flawed(text)) if game.saved.file.is_some() => {
                format!("{text} The file is not written until then.")
            }
            Some(Finding::Flawed(text)) => text.clone(),
            Some(finding) => {
                format!("{}. {}", finding.headline(), finding.explanation(self.lighting))
            }
        })
    }

    fn annotate(&self, scene: &mut Scene) {
        let board = &mut scene.boards[0];
        if let Some(finding) = &self.finding {
            finding.light(board, self.lighting);
        }
        for &cell in &self.repaired {
            board.cell(cell).light(Highlight::HintTarget);
        }
    }
}
