//! The limit on the processor time that one guest's game takes, which it keeps in its own process.

use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::{Duration, Instant};

use rustix::time::{ClockId, clock_gettime};

/// A game has one part in so many of a core, once it has used up [`AT_ONCE`].
const PARTS: u32 = 5;
const AT_ONCE: Duration = Duration::from_secs(3);
/// Work that is no longer wanted only ends between two rests.
const LONGEST_REST: Duration = Duration::from_millis(250);
/// How far a game yields to the server, and to whatever else the machine does.
const NICENESS: i32 = 5;

/// Lowers the priority of this thread, and of all that it starts.
pub fn yield_to_server() {
    let _ = rustix::process::nice(NICENESS);
}

/// Rests if the process has had more than its share. Background work calls it every few milliseconds.
pub fn rest() {
    static BUDGET: LazyLock<(Instant, Mutex<Budget>)> =
        LazyLock::new(|| (Instant::now(), Mutex::default()));
    let used = Duration::try_from(clock_gettime(ClockId::ProcessCPUTime)).unwrap_or_default();
    let mut budget = BUDGET.1.lock().unwrap_or_else(PoisonError::into_inner);
    let rest = budget.rest_due(used, BUDGET.0.elapsed());
    drop(budget);
    if !rest.is_zero() {
        std::thread::sleep(rest);
    }
}

#[derive(Default)]
struct Budget {
    /// The processor time used, and the time on the clock, at the last reckoning.
    reckoned: (Duration, Duration),
    /// The processor time that the clock has yet to make up for.
    owed: Duration,
}

impl Budget {
    fn rest_due(&mut self, used: Duration, now: Duration) -> Duration {
        let (used_before, then) = std::mem::replace(&mut self.reckoned, (used, now));
        let earned = now.saturating_sub(then) / PARTS;
        self.owed = (self.owed + used.saturating_sub(used_before)).saturating_sub(earned);
        (self.owed.saturating_sub(AT_ONCE) * PARTS).min(LONGEST_REST)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brief_work_never_rests_and_endless_work_gets_its_share_of_a_core() {
        let (mut budget, step) = (Budget::default(), Duration::from_millis(5));
        let (mut used, mut now) = (Duration::ZERO, Duration::from_secs(1000));
        let mut work = |time: Duration| {
            let (began, end) = (now, used + time);
            while used < end {
                (used, now) = (used + step, now + step);
                now += budget.rest_due(used, now);
            }
            now - began
        };
        assert_eq!(work(AT_ONCE), AT_ONCE);
        work(AT_ONCE);
        let share = 10.0 / work(Duration::from_secs(10)).as_secs_f64();
        assert!((0.19..0.21).contains(&share), "{share}");
    }
}
