//! A draft's line on its way to its file. No move waits for it, and like a save it is tried again
//! until it is written.

use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use hexwise_core::games::Interrupted;
use hexwise_core::prose;
use jiff::Timestamp;

use super::event::{Effect, Job, JobHandle};
use crate::store::DraftFile;

const RETRY_AFTER: Duration = Duration::from_secs(1);

pub struct DraftOutput {
    pub path: PathBuf,
    /// Whoever writes holds this, so that an older line never lands on a newer one.
    file: Arc<Mutex<DraftFile>>,
    /// The line that the file still lacks.
    pub due: Option<String>,
    /// The title to put after the line, once the setter has set one or taken one away.
    title: Option<Option<String>>,
    job: Option<JobHandle<io::Result<DraftFile>>>,
    /// Why the last write failed, and when.
    failure: Option<(io::Error, Timestamp)>,
}

impl DraftOutput {
    pub fn new(file: DraftFile) -> Self {
        let path = file.path.clone();
        Self { path, file: Arc::new(file.into()), due: None, title: None, job: None, failure: None }
    }

    /// A write that is under way has the old title, so it does not count.
    pub fn retitle(&mut self, title: Option<String>) {
        (self.title, self.job) = (Some(title), None);
    }

    /// Starts a write if one is due, and returns the file as a write that has just ended left it.
    pub fn advance(&mut self, effects: &mut Vec<Effect>, now: Timestamp) -> Option<DraftFile> {
        let outcome = self.job.as_ref().and_then(JobHandle::take);
        let written = outcome.and_then(|outcome| self.take_note(outcome, now));
        let may_try = self.failure.as_ref().is_none_or(|&(_, at)| at + RETRY_AFTER <= now);
        if let Some(line) = self.due.clone().filter(|_| self.job.is_none() && may_try) {
            let (file, title) = (Arc::clone(&self.file), self.title.clone());
            let (job, handle) = Job::new(move |interrupt| {
                let mut file = file.lock().unwrap_or_else(PoisonError::into_inner);
                if interrupt() { Err(Interrupted) } else { Ok(write(&mut file, &line, &title)) }
            });
            effects.push(Effect::Start(job));
            self.job = Some(handle);
        }
        written
    }

    /// Writes whatever is due, and waits for it.
    pub fn finish(&mut self, now: Timestamp) -> Option<DraftFile> {
        self.job = None;
        let line = self.due.as_ref()?;
        let outcome =
            write(&mut self.file.lock().unwrap_or_else(PoisonError::into_inner), line, &self.title);
        self.take_note(outcome, now)
    }

    fn take_note(&mut self, outcome: io::Result<DraftFile>, now: Timestamp) -> Option<DraftFile> {
        (self.job, self.failure) = (None, None);
        let file = outcome.map_err(|error| self.failure = Some((error, now))).ok()?;
        self.due.take_if(|due| file.line.as_ref() == Some(due));
        self.title = None;
        Some(file)
    }

    pub fn trouble(&self) -> Option<String> {
        let (error, _) = self.failure.as_ref()?;
        Some(prose::printable(&format!("cannot write {}: {error}", self.path.display())))
    }
}

fn write(
    file: &mut DraftFile,
    line: &str,
    title: &Option<Option<String>>,
) -> io::Result<DraftFile> {
    file.write(line, title.as_ref().map(Option::as_deref)).map(|()| file.clone())
}
