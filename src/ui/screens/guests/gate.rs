//! What stands in for a board until the guest agrees to start a ranked clock, or to lose a rank.

use std::cell::Cell;

use hexwise_core::games::editing::Draft;
use hexwise_core::play::{Position, Session};
use hexwise_core::prose;

use crate::protocol::{
    Attempt, Caution, Client, Error, Puzzle, Reply, Request, Showing, Stage, Unranked,
};
use crate::ui::canvas::Canvas;
use crate::ui::screen::{Flow, Input};
use crate::ui::theme::Role;
use crate::ui::{Action, Context};

#[derive(Default)]
pub struct Gate {
    caution: Option<Caution>,
    /// A key that was typed ahead of the question is no answer to it.
    has_been_drawn: Cell<bool>,
    pub is_agreed: bool,
}

impl Gate {
    pub fn is_shut(&self) -> bool {
        self.caution.is_some()
    }

    /// Has the server store news of a game, or else shuts with the server's caution.
    pub fn record(&mut self, attempt: Attempt, client: &Client) -> Result<(), Error> {
        if let Reply::Caution(caution) =
            client.ask(&Request::Record { attempt, is_agreed: self.is_agreed })?
        {
            *self = Self { caution: Some(caution), ..Self::default() };
        }
        Ok(())
    }

    /// Takes all input while the gate is shut.
    pub fn handle(&mut self, input: &Input) -> Option<Flow> {
        self.caution.as_ref()?;
        Some(match input {
            Input::Action(Action::Choose) if self.has_been_drawn.get() => {
                *self = Self { is_agreed: true, ..Self::default() };
                Flow::Stay
            }
            Input::Action(Action::Back | Action::HomeScreen) => Flow::Home,
            _ => Flow::Stay,
        })
    }

    /// Draws the question, and returns whether there is one. The board must not be drawn then.
    pub fn draw(&self, canvas: &mut Canvas) -> bool {
        let Some(Caution { contest, ends_rank }) = &self.caution else { return false };
        let key = canvas.keymap.confirm();
        let (title, text, yes) = match ends_rank {
            None => {
                let text = format!(
                    "{} is ranked, at your first try only.\n\nThe clock starts when you press \
                     {key}, and runs on even if you pause or leave. A hint or a check ends your \
                     rank, but asks you first.",
                    prose::capitalised(contest)
                );
                ("Ready?", text, "start the clock")
            }
            Some(why) => {
                let what = match why {
                    Unranked::Editor => "This draft is much like",
                    Unranked::Copy => "This puzzle is much like",
                    Unranked::Early => "It is too early for",
                    Unranked::HeadStart => "This game comes with entries for",
                    Unranked::Untimed => "The server does not know when you began",
                    _ => "You have already had help with, or seen,",
                };
                let text = format!(
                    "{what} {contest}.\n\nIf you press {key} to go on, you will not be ranked in it."
                );
                ("Give up your rank?", text, "go on unranked")
            }
        };
        let width = 52.min(canvas.body().width - 4);
        let lines = canvas.wrap(Role::Panel, &text, width);
        let inside = canvas.dialog(width, lines.len() as u16, title);
        canvas.lines(inside, lines);
        canvas.key_bar(&[(Action::Choose, yes), (Action::Back, "not now"), (Action::Quit, "quit")]);
        self.has_been_drawn.set(true);
        true
    }
}

fn unplayed(position: &dyn Position, why: Unranked) -> Attempt {
    let puzzle = Puzzle::of(position);
    Attempt { puzzle, daily: None, unranked: Some(why), stage: Stage::Untouched }
}

/// Returns whether a puzzle is so like a ranked one that even its verdict would tell of the answer.
pub fn is_at_stake(position: &dyn Position, cx: &Context) -> bool {
    let (mut gate, attempt) = (Gate::default(), || unplayed(position, Unranked::Copy));
    cx.server
        .as_ref()
        .is_some_and(|it| gate.record(attempt(), &it.client).is_err() || gate.is_shut())
}

/// The editor's gate. The editor shows solutions, so the server sees each puzzle that a draft becomes.
#[derive(Default)]
pub struct DraftGate {
    pub gate: Gate,
    /// The revision that the server has passed.
    passed: Option<u64>,
}

impl DraftGate {
    pub fn update(&mut self, session: &Session, cx: &mut Context) {
        let Some(client) = cx.server.as_ref().map(|link| link.client.clone()) else { return };
        if self.passed.is_none() {
            cx.show(Showing::Draft);
        }
        if self.gate.is_shut() || self.passed == Some(session.revision()) {
            return;
        }
        if let Some(Ok(puzzle)) = Draft::of(session.position()).map(Draft::puzzle)
            && let Err(error) = self.gate.record(unplayed(&*puzzle, Unranked::Editor), &client)
        {
            return cx.server_failed(&error);
        }
        if !self.gate.is_shut() {
            (self.passed, self.gate.is_agreed) = (Some(session.revision()), false);
        }
    }
}
