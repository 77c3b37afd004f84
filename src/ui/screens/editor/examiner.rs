//! The work on a draft that goes on in the background: its verdict after each change, or a repair.

use std::sync::{Arc, Mutex};

use hexwise_core::games::editing::{Brief, Draft, Finding, Unrepaired};
use hexwise_core::games::{Interrupt, Interrupted};
use hexwise_core::hex::CellSet;

use crate::ui::Context;
use crate::ui::event::JobHandle;

/// A repaired draft, with the cells that were kept.
pub type Repair = Result<(Draft, CellSet), Unrepaired>;

#[derive(Default)]
enum Work {
    #[default]
    Idle,
    Checking(JobHandle<Finding>),
    Repairing(JobHandle<Repair>),
}

#[derive(Default)]
pub struct Examiner {
    /// The verdict on the draft as it stands, once there is one.
    pub finding: Option<Finding>,
    work: Work,
    /// A job holds this while it works, so that one which is no longer wanted ends before the next
    /// begins, however fast the draft changes.
    turn: Arc<Mutex<()>>,
}

impl Examiner {
    fn start<T: Send + 'static>(
        &self,
        draft: &Draft,
        cx: &mut Context,
        work: impl FnOnce(&Draft, Interrupt) -> T + Send + 'static,
    ) -> JobHandle<T> {
        let (draft, turn) = (draft.clone(), Arc::clone(&self.turn));
        cx.start(move |interrupt| {
            let _turn = turn.lock();
            if interrupt() { Err(Interrupted) } else { Ok(work(&draft, interrupt)) }
        })
    }

    /// Forgets all that was found out about the draft as it was, and examines it as it is.
    pub fn examine(&mut self, draft: &Draft, cx: &mut Context) {
        self.finding = draft.puzzle().err().map(|flaw| Finding::Flawed(flaw.text));
        self.go_on(draft, cx);
    }

    /// Drops any other work, and starts on whatever is not yet known about the draft.
    pub fn go_on(&mut self, draft: &Draft, cx: &mut Context) {
        self.work = match self.finding.clone() {
            None => Work::Checking(self.start(draft, cx, Finding::of)),
            Some(finding) if finding.lacks_details() => {
                Work::Checking(self.start(draft, cx, |draft, stop| finding.detailed(draft, stop)))
            }
            Some(_) => Work::Idle,
        };
    }

    /// Where nothing is locked, a sketch is kept if it allows a puzzle.
    pub fn repair(&mut self, draft: &Draft, brief: Brief, cx: &mut Context) {
        self.work = Work::Repairing(self.start(draft, cx, move |draft, stop| {
            let around = |kept| Ok((draft.repaired(&Brief { kept, ..brief.clone() }, stop)?, kept));
            match Some(draft.sketch()).filter(|it| brief.kept.is_empty() && !it.is_empty()) {
                Some(sketch) => around(sketch).or_else(|_: Unrepaired| around(CellSet::EMPTY)),
                None => around(brief.kept),
            }
        }));
    }

    pub fn is_repairing(&self) -> bool {
        matches!(self.work, Work::Repairing(_))
    }

    /// Takes in what a job has found, and returns the outcome of a repair that has just ended.
    pub fn poll(&mut self, draft: &Draft, cx: &mut Context) -> Option<Repair> {
        let mut repair = None;
        match &self.work {
            Work::Idle => return None,
            Work::Checking(job) => self.finding = Some(job.take()?),
            Work::Repairing(job) => repair = Some(job.take()?),
        }
        self.go_on(draft, cx);
        repair
    }
}
