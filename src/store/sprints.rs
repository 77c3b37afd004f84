//! Finished sprints, a line each in a file that is only ever added to.

use std::collections::HashSet;
use std::io::{self, BufRead, BufReader, Read};
use std::path::PathBuf;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Store;
use super::files;

const VERSION: u64 = 1;
/// Room for several hundred thousand sprints.
const LARGEST_FILE: u64 = 64 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SprintResult {
    pub game: String,
    pub seed: String,
    pub score: u32,
    pub misses: u32,
    pub date: Date,
}

#[derive(Serialize, Deserialize)]
struct SprintLine {
    version: u64,
    #[serde(flatten)]
    sprint: SprintResult,
}

impl SprintResult {
    pub fn is_same_run(&self, other: &Self) -> bool {
        (&self.game, &self.seed) == (&other.game, &other.seed)
    }
}

/// The sprints of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SprintRecord {
    pub played: usize,
    /// Only the first run from a seed can set it.
    pub best: u32,
}

impl SprintRecord {
    pub fn of(sprints: &[SprintResult], game: &str) -> Self {
        let (own, mut seeds) = (sprints.iter().filter(|it| it.game == game), HashSet::new());
        let scores = own.clone().filter(|it| seeds.insert(&it.seed)).map(|it| it.score);
        Self { played: own.count(), best: scores.max().unwrap_or(0) }
    }
}

impl Store {
    fn sprints_file(&self) -> PathBuf {
        self.folders.state.join("sprints.jsonl")
    }

    /// Reads every sprint, oldest first. A line that cannot be read stays in the file.
    pub fn sprints(&mut self) -> Vec<SprintResult> {
        let (path, mut sprints) = (self.sprints_file(), Vec::new());
        let lines = files::open_plain(&path).and_then(|(file, _)| {
            BufReader::new(file.take(LARGEST_FILE)).split(b'\n').collect::<io::Result<Vec<_>>>()
        });
        let lines = files::if_there(lines).unwrap_or_else(|error| {
            self.report(&path, &error.into(), &path);
            None
        });
        let mut fault = None;
        for (line, number) in lines.iter().flatten().zip(1..) {
            let json = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii();
            match files::parse_versioned(json, VERSION, |line: &SprintLine| line.version) {
                Ok(line) => sprints.push(line.sprint),
                // A line that a full disk or a power cut left short has nothing to recover.
                Err(_) if !json.ends_with(b"}") => {}
                Err(why) => _ = fault.get_or_insert((number, why)),
            }
        }
        if let Some((number, why)) = fault {
            let path = path.display();
            self.notice(format!("{path}:{number}: this sprint {why}. It is kept, but not counted"));
        }
        sprints.extend(self.held_sprints.iter().cloned());
        sprints
    }

    /// Adds a sprint to the file. After an error it is kept for [`Self::retry`].
    pub fn record_sprint(&mut self, sprint: SprintResult) -> io::Result<()> {
        self.held_sprints.push(sprint);
        self.write_held_sprints().unwrap_or(Ok(()))
    }

    pub(super) fn write_held_sprints(&mut self) -> Option<io::Result<()>> {
        (!self.held_sprints.is_empty()).then(|| {
            let _lock = self.lock()?;
            while let Some(sprint) = self.held_sprints.first().cloned() {
                let line = serde_json::to_string(&SprintLine { version: VERSION, sprint })?;
                self.append_line(&self.sprints_file(), &line)?;
                self.held_sprints.remove(0);
            }
            Ok(())
        })
    }
}
