//! The rules of a guest's one try at a daily, whichever of their games, keys or connections it is in.

use std::ops::RangeInclusive;
use std::time::Duration;

use jiff::civil::Date;
use jiff::{Timestamp, tz};

use crate::protocol::{Stage, Unranked};

/// Returns the dates that are today somewhere on Earth. Guests keep their own time zones, so the
/// daily of any of these can be ranked.
pub fn days_in_play(now: Timestamp) -> RangeInclusive<Date> {
    tz::offset(-12).to_datetime(now).date()..=tz::offset(14).to_datetime(now).date()
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DailyId {
    pub date: Date,
    pub game: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FirstTry {
    pub shown_at: Timestamp,
    pub ended_at: Option<Timestamp>,
    pub is_solved: bool,
    pub unranked: Option<Unranked>,
}

impl FirstTry {
    /// Takes in news of a game. The clock starts at the first news, the first reason against a
    /// rank is never taken back, and the first ending is final.
    pub fn after(
        before: Option<Self>,
        stage: Stage,
        unranked: Option<Unranked>,
        now: Timestamp,
    ) -> Self {
        let fresh = Self { shown_at: now, ended_at: None, is_solved: false, unranked: None };
        let known = before.unwrap_or(fresh);
        if known.ended_at.is_some() {
            return known;
        }
        // A game that has moves when it is first heard of was shown at some unknown time.
        let is_untimed = before.is_none() && stage != Stage::Untouched || now < known.shown_at;
        let reasons = [
            known.unranked,
            unranked,
            (stage == Stage::Lost).then_some(Unranked::GaveUp),
            is_untimed.then_some(Unranked::Untimed),
        ];
        Self {
            shown_at: known.shown_at,
            ended_at: matches!(stage, Stage::Solved | Stage::Lost).then_some(now),
            is_solved: stage == Stage::Solved,
            unranked: reasons.into_iter().flatten().next(),
        }
    }

    /// Returns the one try of a person who turns out to have made both of these.
    pub fn joined(self, other: Self) -> Self {
        let (first, second) =
            if self.shown_at <= other.shown_at { (self, other) } else { (other, self) };
        if first.ended_at.is_some_and(|ended| ended <= second.shown_at) {
            return first;
        }
        let ended = [first, second].into_iter().filter(|it| it.ended_at.is_some());
        let ending = ended.min_by_key(|it| it.ended_at).unwrap_or(first);
        Self { shown_at: first.shown_at, unranked: first.unranked.or(second.unranked), ..ending }
    }

    pub fn is_open(self) -> bool {
        self.ended_at.is_none() && self.unranked.is_none()
    }

    pub fn time(self) -> Option<Duration> {
        Some(self.ended_at?.duration_since(self.shown_at).unsigned_abs())
    }
}
