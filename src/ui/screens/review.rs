//! Stepping through a game that is over. It works on a copy, so the result stays as it was.

use hexwise_core::games::{self, About};
use hexwise_core::play::{HelpTaken, HistoryEntry, Session};
use hexwise_core::prose;

use super::board::{self, BoardView, Captions, Controls, OpenBoard, Policy, Showing};
use super::game::reporter::Reporter;
use crate::store::{GameResult, SavedGame};
use crate::ui::canvas::Canvas;
use crate::ui::screen::{Flow, Input, Kind, Screen};
use crate::ui::{Action, Context, Route};

pub struct Review {
    board: OpenBoard,
    controls: Controls,
    reporter: Reporter,
    /// The game as it ended, without the hints that are asked for now.
    finished: Box<SavedGame>,
    /// What the summary needs, unless the summary is the screen beneath.
    result: Option<Box<GameResult>>,
}

impl Review {
    /// Opens the board of a finished game after `moves` moves.
    pub fn new(finished: Box<SavedGame>, moves: usize, result: Option<Box<GameResult>>) -> Self {
        let mut copy = (*finished).clone();
        copy.session.help.gave_up = false;
        copy.pencil = false;
        copy.cursor.focus = None;
        copy.session.go_to(moves);
        point_at_move(&mut copy, moves);
        let board = OpenBoard::new(copy, Policy::Review);
        Self {
            board,
            controls: Controls::default(),
            reporter: Reporter::default(),
            finished,
            result,
        }
    }

    fn act(&mut self, input: Input, cx: &mut Context) -> Flow {
        use Action::*;
        let board = &mut self.board;
        if !matches!(input, Input::Ready) {
            board.touch(cx.now);
        }
        let Input::Action(action) = input else { return self.controls.handle(input, board, cx).0 };
        let is_listing = board.lit_hint().is_some_and(|hints| hints.showing == Showing::List);
        match action {
            Undo => step(Session::undo, "This is where the game began.", board, cx),
            Redo => step(Session::redo, "This is where the game ended.", board, cx),
            Restart => step(|session| session.go_to(0), "", board, cx),
            Choose if !is_listing => {
                let summary =
                    self.result.take().map(|it| Route::Summary(it, self.finished.clone()));
                return summary.map_or(Flow::Close, Flow::Instead);
            }
            Help if let Some(technique) = board.hinted_technique() => {
                return Flow::Go(Route::lesson(board.game, technique));
            }
            Choose | Hint | HintBack | AllHints | Check | Focus | Value(_) | NextOpen
            | PreviousOpen | Layout | Themes | Settings | Copy | Help | NewGame | HomeScreen
            | Find | Back => return self.controls.handle(input, board, cx).0,
            _ if action.heading().is_some() => return self.controls.handle(input, board, cx).0,
            _ => board.refuse_move(),
        }
        self.controls.interrupt(board);
        Flow::Stay
    }

    fn pursue_inquiry(&mut self, cx: &mut Context) {
        while self.board.pursue_inquiry(cx) {
            self.board.update_mistakes(&cx.settings);
        }
    }

    fn instruction(&self) -> Option<String> {
        if self.board.lit_hint().is_some() {
            return None;
        }
        let (session, done) = (&self.finished.session, self.board.saved.session.history().done);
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
}

/// Puts the cursor on the cell that a move changes.
fn point_at_move(board: &mut SavedGame, index: usize) {
    if let Some(HistoryEntry::Play(change)) = board.session.history().entries.get(index)
        && let Some(cell) = change.0.iter().find_map(|edit| edit.cell())
    {
        board.cursor.cell = cell;
    }
}

fn step(go: fn(&mut Session) -> bool, at_end: &str, board: &mut OpenBoard, cx: &Context) {
    let before = board.saved.session.history().done;
    if !board.travel(go) {
        return board.say(at_end);
    }
    let after = board.saved.session.history().done;
    point_at_move(&mut board.saved, before.min(after));
    board.update_mistakes(&cx.settings);
}

impl Screen for Review {
    fn game(&self) -> Option<&'static About> {
        Some(self.board.about())
    }

    fn kind(&self) -> Kind {
        Kind::Board
    }

    fn enter(&mut self, cx: &mut Context) {
        self.reporter.forget_board();
        self.board.update_mistakes(&cx.settings);
        self.pursue_inquiry(cx);
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Flow {
        let flow = self.act(input, cx);
        self.pursue_inquiry(cx);
        flow
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let board = &self.board;
        let mut tips =
            vec![(Action::Undo, "back"), (Action::Redo, "forward"), (Action::Hint, "hint")];
        tips.extend(board.hinted_technique().map(|_| (Action::Help, "lesson")));
        tips.extend([
            (Action::Choose, "summary"),
            (Action::Restart, "start"),
            (Action::Back, "close"),
        ]);
        let captions = Captions {
            title: Some(format!("Review: {}", games::title(board.position()))),
            instruction: self.instruction(),
            key_tips: Some(tips),
            ..Captions::default()
        };
        let view = BoardView::new(board, &captions, self.controls.question(board));
        board::draw(view, &board.scene(&cx.settings), canvas, cx);
    }

    fn save(&mut self, cx: &mut Context) {
        self.reporter.show(&self.board, cx);
    }

    fn leave(&mut self, cx: &mut Context) {
        self.reporter.take_board_down(cx);
    }
}
