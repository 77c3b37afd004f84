//! The end of a game: what is said about it, and what can be done next.

use std::time::Duration;

use super::{GameScreen, Purpose};
use crate::games::Wish;
use crate::play::Outcome;
use crate::prose;
use crate::store::{GameResult, achievements, stats};
use crate::ui::screen::Flow;
use crate::ui::screens::{copied::Copied, new_game::NewGame, opening};
use crate::ui::theme::Role;
use crate::ui::{Action, Context};

/// A key pressed once too often at the last move must not skip the result.
const DEAF_FOR: Duration = Duration::from_millis(500);

/// A solved board takes its colours in a wave, which lasts this long.
const WAVE: Duration = Duration::from_millis(600);
const WAVE_FRAME: Duration = Duration::from_millis(40);

pub struct Ending {
    pub title: String,
    pub lines: Vec<(Role, String)>,
    share: Option<String>,
    pub age: Duration,
    pub is_recorded: bool,
    is_won: bool,
}

impl Ending {
    pub fn plain(title: &str, text: String) -> Self {
        Self {
            title: title.to_owned(),
            lines: vec![(Role::Panel, text)],
            share: None,
            age: Duration::ZERO,
            is_recorded: false,
            is_won: false,
        }
    }

    /// How many of a board's cells the wave has reached.
    pub fn festive(&self, cells: usize) -> usize {
        let reached = self.age.min(WAVE).as_millis() as usize * cells / WAVE.as_millis() as usize;
        if self.is_won { reached } else { 0 }
    }

    pub fn next_change(&self) -> Option<Duration> {
        (self.is_won && self.age < WAVE).then_some(WAVE_FRAME)
    }

    pub fn tips(&self, purpose: &Purpose) -> Vec<(Action, &'static str)> {
        match purpose {
            Purpose::Practice(_) => vec![
                (Action::Choose, "another"),
                (Action::Back, "back to the lesson"),
                (Action::Quit, "quit"),
            ],
            _ => {
                let share = self.share.as_ref().map(|_| (Action::Copy, "share"));
                let tips = [(Action::Choose, "next puzzle"), (Action::NewGame, "new game")]
                    .into_iter()
                    .chain(share);
                tips.chain([(Action::Back, "home"), (Action::Quit, "quit")]).collect()
            }
        }
    }
}

fn help_taken(result: &GameResult) -> String {
    let taken = [(result.hints, "hint"), (result.reveals, "reveal")]
        .into_iter()
        .filter(|(count, _)| *count > 0);
    let taken = prose::list(taken.map(|(count, noun)| prose::count(count as usize, noun)), "and");
    if taken.is_empty() { "no hints".to_owned() } else { taken }
}

impl GameScreen {
    pub(super) fn end(&mut self, cx: &mut Context) {
        if self.ending.is_some() {
            return;
        }
        self.ending = Some(match (self.saved.session.outcome(), &self.purpose) {
            (Outcome::Solved, Purpose::Play) => self.win(cx),
            (Outcome::Solved, Purpose::Guided { .. }) => {
                Ending::plain("Solved", "That is the whole game. Harder puzzles need further rules, and Learn has a lesson for each.".into())
            }
            (Outcome::Solved, _) => Ending::plain("Solved", "There is nothing left to do in this position.".into()),
            _ if self.saved.session.help.gave_up => Ending::plain("Given up", "This is the solution.".into()),
            _ => Ending::plain("Lost", self.message.take().unwrap_or_else(|| "The game is over.".into())),
        });
        let is_won = self.saved.session.outcome() == Outcome::Solved;
        self.ending.iter_mut().for_each(|ending| ending.is_won = is_won);
    }

    fn win(&mut self, cx: &mut Context) -> Ending {
        let (about, result) = (self.game.about(), GameResult::of(&self.saved, cx.today()));
        let before = cx.store.results();
        let after = [before.as_slice(), std::slice::from_ref(&result)].concat();
        let feat = format!("{} with {}", prose::clock(result.time), help_taken(&result));
        let mut lines: Vec<(Role, String)> =
            self.message.take().map(|last| (Role::Panel, last)).into_iter().collect();
        lines.push((Role::Good, format!("In {feat}.")));

        let records = stats::records(&before, about.id);
        let record = records
            .iter()
            .find(|record| (record.size, record.level) == (result.size, result.level));
        lines.extend(record.and_then(stats::Record::best).map(|best| {
            match result.time < best && result.reveals == 0 {
                true => (Role::Panel, format!("A new best: it was {}.", prose::clock(best))),
                false => (Role::Muted, format!("Your best is {}.", prose::clock(best))),
            }
        }));
        let streak = Some(stats::streak(&after, cx.today()).current)
            .filter(|&days| days > 0 && result.daily.is_some());
        lines.extend(
            streak.map(|days| (Role::Panel, format!("Streak: {}.", prose::count(days, "day")))),
        );
        let earned = |results: &[GameResult]| {
            achievements::all(results, &cx.choices.learned).into_iter().filter(|it| it.is_earned())
        };
        let old: Vec<&str> = earned(&before).map(|achievement| achievement.name).collect();
        let new = earned(&after).filter(|achievement| !old.contains(&achievement.name));
        let new = prose::list(new.map(|achievement| achievement.name), "and");
        lines.extend((!new.is_empty()).then(|| (Role::Title, format!("Earned: {new}."))));

        let daily = result.daily.map(|date| format!(" daily {date}")).unwrap_or_default();
        let streak = streak.map(|days| format!(", streak {days}")).unwrap_or_default();
        let share = format!(
            "hexwise{daily}: {} solved in {feat}{streak}",
            crate::games::title(self.position())
        );
        Ending { lines, share: Some(share), ..Ending::plain("Solved", String::new()) }
    }

    pub(super) fn act_when_over(&mut self, action: Action, cx: &mut Context) -> Flow {
        let Some(ending) = &self.ending else { return Flow::Stay };
        match (action, &self.purpose, &ending.share) {
            (Action::Choose, ..) if ending.age < DEAF_FOR => Flow::Stay,
            (Action::Choose, Purpose::Practice(practice), _) => {
                Flow::Replace(opening::practice(self.game, practice.rule, false, cx))
            }
            (Action::Choose, Purpose::Play, _) => self.another(cx),
            (Action::Choose, ..) => Flow::open(NewGame::new(self.game, cx)),
            (Action::Back, Purpose::Practice(_), _) => Flow::Close,
            (Action::Back, ..) => Flow::Home,
            (Action::Copy, _, Some(share)) => {
                Flow::open(Copied::new("Your result", share.clone(), cx))
            }
            _ => self.leave_for(action, cx),
        }
    }

    /// Another of the same kind, if that can be dealt. Its seed follows from this one's, so that
    /// two people who share a seed stay together.
    fn another(&self, cx: &mut Context) -> Flow {
        let (about, chooser) = (self.game.about(), NewGame::new(self.game, cx));
        let (size, level) = (self.position().size(), self.position().level());
        let alike = || {
            let wish = Wish { size: Some(size.into()), level, ..chooser.wish() };
            Some((wish.resolve(self.game).ok()?, cx.fresh_seed()))
        };
        let origin = self.origin.clone().filter(|_| self.saved.daily.is_none());
        let Some((mut request, seed)) = origin.or_else(alike) else { return Flow::open(chooser) };
        // With no levels, a win is followed by the next size.
        if about.levels.is_empty() && self.saved.session.outcome() == Outcome::Solved {
            request.size = about.sizes.iter().copied().find(|&next| next > size).unwrap_or(size);
        }
        Flow::Switch(opening::deal(self.game, request, seed + "+", None, cx))
    }
}
