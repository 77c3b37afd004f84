//! Dealing for a player: a puzzle that is new to them, and the next one ahead of time.

use std::cell::OnceCell;

use hexwise_core::games::{Game, Request, Seen};
use hexwise_core::play::Position;

use super::Context;
use super::event::JobHandle;

/// How many of a player's last games of one size a new puzzle must differ from.
const RECENT: usize = 200;

/// The puzzle that the player is expected to ask for next.
pub struct Ahead {
    game: &'static dyn Game,
    request: Request,
    seed: String,
    job_handle: JobHandle,
    puzzle: OnceCell<Box<dyn Position>>,
}

impl Context {
    /// Starts to deal from `seed`, or from one that follows if that would repeat a recent puzzle
    /// or the one `in_play`.
    pub fn deal_unseen(
        &mut self,
        game: &'static dyn Game,
        request: Request,
        seed: String,
        in_play: Option<String>,
    ) -> JobHandle {
        let results = self.store.results().iter().rev();
        let alike = results.filter(|it| it.kind == Some(game) && it.size == request.size);
        let recent: Vec<String> =
            alike.take(RECENT).map(|it| it.puzzle.clone()).chain(in_play).collect();
        self.start(move |interrupt| {
            let mut seen = Seen::new(game);
            for line in &recent {
                seen.insert(line);
            }
            let first = game.deal(&request, &seed, interrupt)?;
            if seen.insert(&first.encode()) {
                return Ok(first);
            }
            Ok(seen.deal_another(&request, &seed, interrupt)?.map_or(first, |(other, _)| other))
        })
    }

    /// Starts to deal the puzzle that follows the one `in_play`.
    pub fn deal_ahead(
        &mut self,
        game: &'static dyn Game,
        request: Request,
        seed: String,
        in_play: String,
    ) {
        let job_handle = self.deal_unseen(game, request, seed.clone(), Some(in_play));
        self.ahead = Some(Ahead { game, request, seed, job_handle, puzzle: OnceCell::new() });
    }

    /// Returns the puzzle that was dealt ahead, with its seed, if it is ready and of this kind.
    pub fn dealt_ahead(
        &self,
        game: &dyn Game,
        request: Request,
    ) -> Option<(Box<dyn Position>, String)> {
        let ahead = self.ahead.as_ref()?;
        let is_wanted = ahead.game == game && ahead.request == request;
        if let Some(puzzle) = ahead.job_handle.take() {
            ahead.puzzle.get_or_init(|| puzzle);
        }
        Some((ahead.puzzle.get().filter(|_| is_wanted)?.blank(), ahead.seed.clone()))
    }
}
