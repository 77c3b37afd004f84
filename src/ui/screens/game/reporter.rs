//! Telling the server about a guest's game, for the scores, a race and any watchers.

use hexwise_core::games::{self};
use hexwise_core::logic::Claim;
use hexwise_core::play::{CursorState, Outcome, Position};

use crate::protocol::{Attempt, Board, Error, Ranking, Reply, Request, Stage};
use crate::ui::Context;
use crate::ui::screens::board::{Ending, OpenBoard, Policy};
use crate::ui::screens::guests::standings;
use crate::ui::theme::Role;

/// How many scores are listed after a win.
const SCORES_SHOWN: usize = 5;

/// All that is worth a message. The cursor and the clock only are while someone watches.
#[derive(PartialEq)]
struct Fingerprint {
    revision: u64,
    for_watchers: Option<(CursorState, u64)>,
}

#[derive(Default)]
pub struct Reporter {
    recorded: Option<(bool, Stage)>,
    shown: Option<Fingerprint>,
    ranking: Option<Ranking>,
}

impl Reporter {
    /// Sends whatever has changed, and waits until the server has stored what decides a rank.
    ///
    /// Returns false if the server died before it could. The game must not be saved then, or a win
    /// would be among the guest's results and missing from the scores.
    pub fn update(&mut self, game: &OpenBoard, cx: &mut Context) -> bool {
        let Some(client) = cx.server.as_ref().map(|link| link.client.clone()) else { return true };
        let (saved, session) = (&game.saved, &game.saved.session);
        let puzzle = || session.start().blank().encode();

        let stage = match session.outcome() {
            Outcome::Playing if session.history().entries.is_empty() => Stage::Untouched,
            Outcome::Playing => Stage::Begun,
            Outcome::Solved => Stage::Solved,
            Outcome::Lost => Stage::Lost,
        };
        let news = Some((session.help.total() > 0, stage));
        if self.recorded != news && game.policy != Policy::Review {
            let has_help = session.help.total() > 0 || !saved.is_timed();
            let attempt = Attempt { puzzle: puzzle(), daily: saved.daily, has_help, stage };
            match client.ask(&Request::Record(attempt)) {
                Ok(Reply::Recorded(ranking)) => (self.recorded, self.ranking) = (news, ranking),
                Ok(_) => {}
                Err(Error::Disconnected) => return false,
                Err(error) => cx.server_failed(&error),
            }
        }

        let is_watched = client.status().watchers > 0;
        let for_watchers = is_watched.then(|| (saved.cursor, session.clock().as_secs()));
        let fingerprint = Some(Fingerprint { revision: session.revision(), for_watchers });
        if self.shown != fingerprint {
            self.shown = fingerprint;
            let board = Board {
                puzzle: puzzle(),
                title: games::title(game.position()),
                percent: percent_filled(game.position()).unwrap_or(0),
                save: is_watched.then(|| saved.to_json()).flatten(),
            };
            let _ = client.tell(&Request::Show(Some(board)));
        }
        true
    }

    /// Has the next update send the board again, as another may have been shown since.
    pub fn forget_board(&mut self) {
        self.shown = None;
    }

    pub fn take_board_down(&self, cx: &Context) {
        if let Some(link) = &cx.server {
            let _ = link.client.tell(&Request::Show(None));
        }
    }

    /// Returns whether the server is timing this game, which no pause can stop.
    pub fn is_timed_by_server(&self, game: &OpenBoard, cx: &Context) -> bool {
        let is_raced = cx.server_status().is_some_and(|status| {
            status.is_racing() && status.race_on(&game.saved.session.start().encode()).is_some()
        });
        is_raced || self.ranking.is_some_and(|ranking| ranking.is_open)
    }

    /// Adds the day's table to the ending of a daily puzzle.
    pub fn add_scores(&self, ending: &mut Ending, game: &OpenBoard, cx: &Context) {
        let Some((link, ranking)) = cx.server.as_ref().zip(self.ranking) else { return };
        let Ok(scores) = link.client.scores(ranking.date) else { return };
        let (id, name) = (game.about().id, &link.client.status().name);
        ending.scores = standings::scores(&scores, id, name, SCORES_SHOWN);
        if !scores.iter().any(|score| score.game == id && score.name == *name) {
            let why = "Only a first solve with no help is ranked.";
            ending.lines.push((Role::Muted, why.to_owned()));
        }
    }
}

/// Wrong entries count too, as the racer sees this figure and it must give nothing away.
fn percent_filled(position: &dyn Position) -> Option<u8> {
    let solvable = position.solvable()?;
    let description = solvable.description();
    let needed = description.solution_size.saturating_sub(description.givens.len());
    let placed = solvable.marks().iter().filter(|mark| matches!(mark, Claim::Place(_))).count();
    Some((100 * placed).checked_div(needed)?.min(100) as u8)
}
