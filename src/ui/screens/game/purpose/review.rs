//! Stepping through a game that is over. It works on a copy, so the result stays as it was.

use hexwise_core::play::{HelpTaken, HistoryEntry, Session};
use hexwise_core::{games, prose};

use super::Purpose;
use crate::store::{GameResult, SavedGame};
use crate::ui::screen::Flow;
use crate::ui::screens::game::GameScreen;
use crate::ui::screens::game::active::{ActiveGame, Policy};
use crate::ui::screens::game::hints::Showing;
use crate::ui::screens::learn::Lesson;
use crate::ui::screens::summary::Summary;
use crate::ui::{Action, Context};

pub struct Review {
    /// The game as it ended, without the hints that are asked for now.
    finished: SavedGame,
    /// What the summary needs, unless the summary is the screen beneath.
    result: Option<GameResult>,
}

impl Review {
    /// Returns the board of a finished game after `moves` moves.
    pub fn screen(finished: &SavedGame, moves: usize, result: Option<GameResult>) -> GameScreen {
        let mut copy = finished.clone();
        copy.session.help.gave_up = false;
        copy.pencil = false;
        copy.cursor.focus = None;
        copy.session.go_to(moves);
        point_at_move(&mut copy, moves);
        GameScreen::new(copy, Self { finished: finished.clone(), result })
    }
}

/// Puts the cursor on the cell that a move changes.
fn point_at_move(game: &mut SavedGame, index: usize) {
    if let Some(HistoryEntry::Play(change)) = game.session.history().entries.get(index)
        && let Some(cell) = change.0.iter().find_map(|edit| edit.cell())
    {
        game.cursor.cell = cell;
    }
}

fn step(go: fn(&mut Session) -> bool, at_end: &str, game: &mut ActiveGame, cx: &Context) {
    let before = game.saved.session.history().done;
    if !game.travel(go) {
        return game.say(at_end);
    }
    let after = game.saved.session.history().done;
    point_at_move(&mut game.saved, before.min(after));
    game.update_mistakes(&cx.settings);
}

impl Purpose for Review {
    fn policy(&self) -> Policy {
        Policy { is_teaching: true, is_read_only: true, returns: true, ..Policy::default() }
    }

    fn title(&self, game: &ActiveGame) -> String {
        format!("Review: {}", games::title(game.position()))
    }

    fn act(&mut self, action: Action, game: &mut ActiveGame, cx: &mut Context) -> Option<Flow> {
        use Action::*;
        let is_listing = game.lit_hint().is_some_and(|hints| hints.showing == Showing::List);
        match action {
            Undo => step(Session::undo, "This is where the game began.", game, cx),
            Redo => step(Session::redo, "This is where the game ended.", game, cx),
            Restart => step(|session| session.go_to(0), "", game, cx),
            Choose if !is_listing => {
                let summary = self.result.take().map(|it| Summary::new(it, self.finished.clone()));
                return Some(summary.map_or(Flow::Close, |it| Flow::Replace(Box::new(it))));
            }
            Help => return Some(Flow::open(Lesson::new(game.game, game.hinted_technique()?))),
            Choose | Hint | HintBack | AllHints | Check | Focus | Value(_) | NextOpen
            | PreviousOpen | Layout | Themes | Settings | Copy | NewGame | HomeScreen | Back => {
                return None;
            }
            _ if action.heading().is_some() => return None,
            _ => game.refuse_move(),
        }
        Some(Flow::Stay)
    }

    fn instruction(&self, game: &ActiveGame) -> Option<String> {
        if game.lit_hint().is_some() {
            return None;
        }
        let (session, done) = (&self.finished.session, game.saved.session.history().done);
        let (total, now) = (session.history().entries.len(), session.time_after(done));
        let mut text = format!("Move {done} of {total}");
        text.extend(now.map(|time| format!(", at {}", prose::clock(time))));
        let mut help = HelpTaken::default();
        for event in session.history().help.iter().filter(|event| event.after == done) {
            help.add(event.kind);
        }
        let next = now.zip(session.time_after(done + 1));
        let time = next.map(|(now, next)| prose::clock(next.saturating_sub(now)));
        let cost: Vec<String> =
            time.into_iter().chain((help.total() > 0).then(|| help.in_words())).collect();
        if done < total && !cost.is_empty() {
            text += &format!(". The next took {}", cost.join(" and "));
        }
        Some(text + ".")
    }

    fn key_tips(&self, game: &ActiveGame) -> Option<Vec<(Action, &'static str)>> {
        let mut tips =
            vec![(Action::Undo, "back"), (Action::Redo, "forward"), (Action::Hint, "hint")];
        tips.extend(game.hinted_technique().map(|_| (Action::Help, "lesson")));
        tips.extend([
            (Action::Choose, "summary"),
            (Action::Restart, "start"),
            (Action::Back, "close"),
        ]);
        Some(tips)
    }
}
