//! Finished games, a line each in a file that is only ever added to.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::thread;

use jiff::civil::Date;

use super::files::{self, Unreadable};
use super::stats::{self, Streak};
use super::{Ending, GameResult, SavedGame, Standing, Store};

/// Far above the line of any result. The rest of a longer line is not held in memory with it.
const LONGEST_LINE: u64 = 64 << 10;

/// The start of a line, up to the end of its id in most games.
const HEAD: usize = 40;
/// Only the first that stands is reported.
const MOST_FAULTS: usize = 16;

/// The results that have been read, with the indexes that keep questions about them quick.
#[derive(Default)]
pub struct Results {
    all: Vec<GameResult>,
    /// The indexes keep hashes of ids and lines, which saves a copy of each.
    hasher: RandomState,
    /// The place in `all` of each game that was solved or lost, by its id.
    ids: HashMap<u64, usize>,
    /// The most that the player has seen of each puzzle, by its line.
    puzzles: HashMap<u64, Seen>,
    /// The places of the first solution of each game's daily puzzle.
    dailies: BTreeMap<Date, Vec<usize>>,
    streak_days: BTreeSet<Date>,
    solved: usize,
    bookmark: Bookmark,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Seen {
    /// The player had help with it in a game that was then deleted.
    Helped,
    Lost,
    Solved,
}

impl Seen {
    fn in_result(result: &GameResult) -> Option<Self> {
        match result.ending {
            Ending::Solved => Some(Self::Solved),
            Ending::Lost => Some(Self::Lost),
            Ending::Abandoned if result.standing == Standing::Guided => Some(Self::Helped),
            Ending::Abandoned => (!result.is_unaided()).then_some(Self::Helped),
        }
    }
}

/// How far the file has been read.
#[derive(Default)]
struct Bookmark {
    offset: u64,
    lines: usize,
    /// The bytes just before `offset`. If they have changed, the file has been replaced.
    last_line: Vec<u8>,
}

impl Results {
    /// Returns every result, oldest first.
    pub fn iter(&self) -> std::slice::Iter<'_, GameResult> {
        self.all.iter()
    }

    pub fn solved_count(&self) -> usize {
        self.solved
    }

    /// Returns how many games were solved or lost.
    pub fn finished_count(&self) -> usize {
        self.ids.len()
    }

    /// Returns whether the puzzle with this line, with nothing filled in, has ever been solved.
    pub fn has_solved(&self, line: &str) -> bool {
        self.seen(line) == Some(Seen::Solved)
    }

    pub(super) fn has_seen(&self, line: &str) -> bool {
        self.seen(line).is_some()
    }

    fn seen(&self, line: &str) -> Option<Seen> {
        self.puzzles.get(&self.hasher.hash_one(line)).copied()
    }

    /// Returns the result of a game that was solved or lost.
    pub fn by_id(&self, id: &str) -> Option<&GameResult> {
        self.ids.get(&self.hasher.hash_one(id)).map(|&place| &self.all[place])
    }

    /// Returns the first solution of a day's puzzle.
    pub fn daily(&self, game: &str, date: Date) -> Option<&GameResult> {
        self.dailies.get(&date)?.iter().map(|&place| &self.all[place]).find(|it| it.game == game)
    }

    pub fn streak_days(&self) -> &BTreeSet<Date> {
        &self.streak_days
    }

    pub fn streak(&self, today: Date) -> Streak {
        stats::streak(&self.streak_days, today)
    }

    /// Returns the result that `game` would have if it were recorded after these.
    pub fn result_of(&self, game: &SavedGame, ended: Date) -> GameResult {
        let result = GameResult::of(game, ended);
        let had_help = |it: &GameResult| {
            it.puzzle == result.puzzle && it.id != result.id && Seen::in_result(it).is_some()
        };
        let standing = match (self.seen(&result.puzzle), result.standing) {
            (Some(Seen::Solved), _) => Standing::SolvedBefore,
            (Some(Seen::Lost), Standing::Fresh) => Standing::SeenBefore,
            (Some(Seen::Helped), Standing::Fresh) if self.iter().any(had_help) => {
                Standing::SeenBefore
            }
            (_, own) => own,
        };
        GameResult { standing, ..result }
    }

    pub(super) fn push(&mut self, result: GameResult) {
        let mut place = self.all.len();
        // A deleted game can come back, from a backup or another copy, and end a second time.
        if result.ending != Ending::Abandoned {
            place = *self.ids.entry(self.hasher.hash_one(&result.id)).or_insert(place);
        }
        match self.all.get_mut(place) {
            // A result that is repeated can only gain its date as a daily puzzle.
            Some(first) => first.daily = first.daily.or(result.daily),
            None => {
                if let Some(seen) = Seen::in_result(&result) {
                    let most = self.puzzles.entry(self.hasher.hash_one(&result.puzzle));
                    most.and_modify(|most| *most = seen.max(*most)).or_insert(seen);
                }
                self.solved += usize::from(result.is_new_solve());
                self.all.push(result);
            }
        }
        let result = &self.all[place];
        self.streak_days.extend(result.streak_day());
        if let Some(date) = result.daily.filter(|_| result.is_solved())
            && self.daily(&result.game, date).is_none()
        {
            self.dailies.entry(date).or_default().push(place);
        }
    }

    /// Reads what has been added to the file. Returns the first line that is no result, and why.
    fn read_on(&mut self, path: &Path) -> io::Result<Option<(usize, Unreadable)>> {
        let mut file = BufReader::with_capacity(64 << 10, files::open_plain(path)?.0);
        let mut line = vec![0; self.bookmark.last_line.len()];
        file.seek(SeekFrom::Start(self.bookmark.offset - line.len() as u64))?;
        if file.read_exact(&mut line).is_err() || line != self.bookmark.last_line {
            *self = Self::default();
            file.rewind()?;
        }
        let mut faults: Vec<(usize, Unreadable, Vec<u8>)> = Vec::new();
        loop {
            line.clear();
            if file.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
                break;
            }
            let json = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
            match GameResult::read(json) {
                Ok(result) => {
                    // A line that was cut short is no fault once it has been written again.
                    faults.retain(|(.., head)| !json.starts_with(head));
                    self.push(result);
                }
                Err(why) => {
                    // A power cut can leave zeros in the place of what was not synced.
                    let head =
                        Vec::from_iter(json.iter().copied().filter(|&it| it != 0).take(HEAD));
                    if !head.is_empty() && faults.len() < MOST_FAULTS {
                        faults.push((self.bookmark.lines + 1, why, head));
                    }
                    // Another copy may be in the middle of writing the last line.
                    if !line.ends_with(b"\n") && file.fill_buf()?.is_empty() {
                        break;
                    }
                }
            }
            self.bookmark.offset += line.len() as u64;
            self.bookmark.lines += usize::from(line.ends_with(b"\n"));
            std::mem::swap(&mut self.bookmark.last_line, &mut line);
        }
        Ok(faults.into_iter().next().map(|(line, why, _)| (line, why)))
    }
}

impl Store {
    pub(super) fn results_file(&self) -> PathBuf {
        self.folders.state.join("results.jsonl")
    }

    /// Starts to read the results on another thread, so that the saves can be listed meanwhile. It
    /// only saves time: a file with a fault is read again by [`Self::results`], which reports it.
    pub fn read_ahead(&mut self) {
        let (path, mut results) = (self.results_file(), Results::default());
        let read = move || matches!(results.read_on(&path), Ok(None)).then_some(results);
        self.results_ahead = thread::Builder::new().spawn(read).ok();
    }

    /// Returns the results as they are on disk now. Only what is new since the last call is read,
    /// and lines that cannot be read stay in the file.
    pub fn results(&mut self) -> &Results {
        if let Some(results) = self.results_ahead.take().and_then(|ahead| ahead.join().ok()?) {
            self.results = results;
        }
        let path = self.results_file();
        match self.results.read_on(&path) {
            Ok(None) => {}
            Ok(Some((line, why))) => self.notice(format!(
                "{}:{line}: this result {why}. It is kept, but not counted",
                path.display()
            )),
            Err(error) if files::is_missing(&error) => self.results = Results::default(),
            Err(error) => self.report(&path, &error.into(), &path),
        }
        &self.results
    }

    /// Returns the results as [`Self::results`] last read them. It touches no file.
    pub fn known_results(&self) -> &Results {
        &self.results
    }

    /// Adds a result to the file. The caller holds the lock.
    pub(super) fn record(&mut self, result: &GameResult) -> io::Result<()> {
        self.append_line(&self.results_file(), &result.write()?)?;
        self.results();
        Ok(())
    }

    pub(super) fn append_line(&self, path: &Path, line: &str) -> io::Result<()> {
        let mut last = [b'\n'];
        if let Some((mut file, 1..)) = files::if_there(files::open_plain(path))? {
            file.seek(SeekFrom::End(-1))?;
            file.read_exact(&mut last)?;
        }
        // A line that a full disk or a power cut left short must not take this one with it.
        let mend = if last == [b'\n'] { "" } else { "\n" };
        self.durable.append(path, format!("{mend}{line}\n").as_bytes())
    }
}
