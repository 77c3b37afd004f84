//! A guest's game and the server: what decides a rank, and what racers and watchers see.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use hexwise_core::games;
use hexwise_core::logic::Claim;
use hexwise_core::play::{CursorState, Finishing, Outcome, Position};

use crate::protocol::{Attempt, Board, Error, Puzzle, Rank, Showing, Stage, Table, Unranked};
use crate::store::settings::Checking;
use crate::ui::screen::{Flow, Input};
use crate::ui::screens::board::{Captions, Ending, OpenBoard};
use crate::ui::screens::confirm::Confirm;
use crate::ui::screens::guests::gate::Gate;
use crate::ui::screens::guests::standings;
use crate::ui::theme::Role;
use crate::ui::{Action, Context};

/// How many scores are listed after a win.
const SCORES_SHOWN: usize = 5;

/// All that is worth a message, beyond which puzzle is on the screen.
#[derive(PartialEq)]
struct Fingerprint {
    for_racers: Option<u64>,
    for_watchers: Option<(u64, CursorState, u64)>,
}

#[derive(Default)]
pub struct Reporter {
    pub gate: Gate,
    puzzle: OnceCell<Puzzle>,
    recorded: Option<(Option<Unranked>, Stage)>,
    shown: Option<Fingerprint>,
    /// Whether the server has timed this game, so that it is the guest's first try.
    is_first_try: bool,
    /// The help that the guest has just agreed to lose their rank for.
    agreed_help: Rc<Cell<Option<Action>>>,
    /// The guest's own setting, while one that never checks unasked stands in for it.
    own_checking: Option<Checking>,
}

impl Reporter {
    fn puzzle(&self, game: &OpenBoard) -> &Puzzle {
        self.puzzle.get_or_init(|| Puzzle::of(game.saved.session.start()))
    }

    fn rank(&self, game: &OpenBoard, cx: &Context) -> Option<Rank> {
        cx.server_status()?.rank.clone().filter(|rank| rank.puzzle == self.puzzle(game).line)
    }

    /// Sends whatever has changed, and waits until the server has stored what decides a rank.
    ///
    /// Returns false if the gate is shut, or if the server died first. The game must not be saved
    /// then, or a win would be among the guest's results and missing from the scores.
    pub fn update(&mut self, game: &mut OpenBoard, cx: &mut Context) -> bool {
        let Some(client) = cx.server.as_ref().map(|link| link.client.clone()) else { return true };
        let news = news_of(game);
        if self.recorded != Some(news) && !self.gate.is_shut() {
            let ((unranked, stage), puzzle) = (news, self.puzzle(game).clone());
            let attempt = Attempt { puzzle, daily: game.saved.daily, unranked, stage };
            match self.gate.record(attempt, &client) {
                Ok(()) if self.gate.is_shut() => {}
                // From here on, whatever would end the rank has asked before it is done.
                Ok(()) => (self.recorded, self.gate.is_agreed) = (Some(news), true),
                Err(Error::Disconnected) => return false,
                Err(error) => cx.server_failed(&error),
            }
        }
        let rank = self.rank(game, cx);
        self.hold_checking(self.gate.is_shut() || rank.as_ref().is_some_and(Rank::is_open), cx);
        if self.gate.is_shut() {
            return false;
        }
        // The clock on the board is the one that counts.
        let played = &mut game.saved.session.played;
        match rank {
            Some(Rank { time: Some(time), .. }) if self.is_first_try && is_over(news.1) => {
                *played = time;
            }
            Some(Rank { time: None, started, .. }) if !is_over(news.1) => {
                self.is_first_try = true;
                *played = cx.now.duration_since(started).try_into().unwrap_or_default();
            }
            _ => {}
        }
        self.show(game, cx);
        true
    }

    fn hold_checking(&mut self, is_ranked: bool, cx: &mut Context) {
        let checking = &mut cx.settings.checking;
        if !is_ranked {
            *checking = self.own_checking.take().unwrap_or(*checking);
        } else if *checking != Checking::OnRequest {
            self.own_checking = Some(std::mem::replace(checking, Checking::OnRequest));
        }
    }

    /// Tells the server which board is on the screen, and as much more as others can see of it.
    pub fn show(&mut self, game: &OpenBoard, cx: &Context) {
        let Some(client) = cx.server.as_ref().map(|link| &link.client) else { return };
        let (status, saved, session) = (client.status(), &game.saved, &game.saved.session);
        let (is_racing, is_watched) = (status.is_racing(), status.watchers > 0);
        let fingerprint = Some(Fingerprint {
            for_racers: is_racing.then(|| session.revision()),
            for_watchers: is_watched
                .then(|| (session.revision(), saved.cursor, session.clock().as_secs())),
        });
        if self.shown != fingerprint {
            self.shown = fingerprint;
            let board = Board {
                puzzle: self.puzzle(game).clone(),
                title: games::title(game.position()),
                percent: is_racing.then(|| percent_filled(game.position())).flatten().unwrap_or(0),
                save: is_watched.then(|| saved.to_json()).flatten(),
            };
            cx.show(Showing::Board(board));
        }
    }

    /// Takes the input that is for the gate, and asks before any that would end a rank.
    pub fn intercept(&mut self, input: &Input, game: &OpenBoard, cx: &Context) -> Option<Flow> {
        use Action::*;
        if let Some(flow) = self.gate.handle(input) {
            return Some(flow);
        }
        let &Input::Action(action) = input else { return None };
        // Giving up takes its key twice, so the agreement lasts until another key.
        let agreed = self.agreed_help.take().filter(|&agreed| agreed == action);
        self.agreed_help.set(agreed);
        let (what, yes) = match action {
            _ if agreed.is_some() || !game.offers(action) => return None,
            Hint | AllHints => ("A hint", "take the hint"),
            Check => ("A check", "check"),
            Finish if game.position().solvable()?.finishing() == Finishing::Help => {
                ("Filling in so much is a check, which", "go on")
            }
            Rewind => ("A rewind", "rewind"),
            Reveal => ("A reveal", "go on"),
            GiveUp => ("Giving up", "go on"),
            _ => return None,
        };
        let text = match (self.rank(game, cx).filter(Rank::is_open)?.date, action) {
            (_, GiveUp) => format!("{what} ends your one try, and you will not be ranked."),
            (Some(_), _) => format!(
                "{what} ends your rank. If you solve the puzzle, you are listed after the ranked guests."
            ),
            (None, _) => format!(
                "{what} costs you your rank in the race. You are placed after all who take no help."
            ),
        };
        let agreed = Rc::clone(&self.agreed_help);
        Some(Flow::open(Confirm::new("Give up your rank?", text, yes, move |_| {
            agreed.set(Some(action));
            Flow::CloseWith(action)
        })))
    }

    /// Has the next update send the board again, as another may have been shown since.
    pub fn forget_board(&mut self) {
        self.shown = None;
    }

    pub fn take_board_down(&mut self, cx: &mut Context) {
        self.hold_checking(false, cx);
        cx.show(Showing::NoBoard);
    }

    /// Returns whether the server is timing this game, which no pause can stop.
    pub fn is_timed_by_server(&self, game: &OpenBoard, cx: &Context) -> bool {
        self.rank(game, cx).is_some_and(|rank| rank.time.is_none())
    }

    /// Says in the title whether a first try is still ranked.
    pub fn label(&self, captions: &mut Captions, game: &OpenBoard, cx: &Context) {
        let label = match self.rank(game, cx).filter(|rank| rank.time.is_none()) {
            Some(Rank { unranked: Some(_), .. }) => "not ranked",
            Some(Rank { date: Some(_), .. }) => "ranked",
            _ => return,
        };
        let title = captions.title.take().unwrap_or_else(|| games::title(game.position()));
        captions.title = Some(format!("{title}, {label}"));
    }

    /// Adds the day's table to the ending of a daily puzzle, and why the guest has no place in it.
    pub fn add_scores(&self, ending: &mut Ending, game: &OpenBoard, cx: &Context) {
        let Some((link, rank)) = cx.server.as_ref().zip(self.rank(game, cx)) else { return };
        let Some(table) = rank.date.map(Table::Day) else { return };
        let (scores, name) =
            (link.client.scores(table).unwrap_or_default(), &link.client.status().name);
        ending.scores = standings::scores(&scores, table, game.about(), name, SCORES_SHOWN);
        let remark = match (rank.unranked, rank.trouble) {
            (Some(why), _) => format!("Not ranked, as {}.", why.reason()),
            (_, Some(cause)) => format!("The server has yet to store your time: {cause}."),
            _ if !self.is_first_try => "Only your first try is ranked.".to_owned(),
            _ => return,
        };
        ending.lines.push((Role::Muted, remark));
    }
}

fn is_over(stage: Stage) -> bool {
    matches!(stage, Stage::Solved | Stage::Lost)
}

fn news_of(game: &OpenBoard) -> (Option<Unranked>, Stage) {
    let (saved, session) = (&game.saved, &game.saved.session);
    let stage = match session.outcome() {
        Outcome::Playing if session.history().entries.is_empty() => Stage::Untouched,
        Outcome::Playing => Stage::Begun,
        Outcome::Solved => Stage::Solved,
        Outcome::Lost => Stage::Lost,
    };
    let unranked = match () {
        () if session.help.total() > 0 => Some(Unranked::Help),
        () if saved.is_timed() => None,
        () if saved.has_head_start() => Some(Unranked::HeadStart),
        () => Some(Unranked::SeenBefore),
    };
    (unranked, stage)
}

/// Wrong entries count too, as the racer sees this figure and it must give nothing away.
fn percent_filled(position: &dyn Position) -> Option<u8> {
    let solvable = position.solvable()?;
    let description = solvable.description();
    let needed = description.solution_size.saturating_sub(description.givens.len());
    let placed = solvable.marks().iter().filter(|mark| matches!(mark, Claim::Place(_))).count();
    Some((100 * placed).checked_div(needed)?.min(100) as u8)
}
