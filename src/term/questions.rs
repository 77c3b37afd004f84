//! What the terminal is asked, and which answers are still on their way.

use std::time::{Duration, Instant};

use super::picture::through_tmux;
use crate::ui::{Capabilities, Event, LATEST_ANSWER, Reply};

const KITTY: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
const PROGRAM: &str = "\x1b[>q";
const CURSOR_SHAPE: &str = "\x1bP$q q\x1b\\";
const CHAR_SIZE: &str = "\x1b[16t";
const BACKGROUND: &str = "\x1b]11;?\x1b\\";
const ATTRIBUTES: &str = "\x1b[c";
const STATUS: &str = "\x1b[5n";
/// After a frame of more bytes than this, the next waits until the terminal has drawn it.
const LARGE_FRAME: usize = 8 << 10;
const LONGEST_HOLD: Duration = Duration::from_millis(500);
/// Input after a pause of this length may come from a player who was in another window.
const PAUSE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heard {
    /// The player is back, and pixels may have been lost meanwhile. tmux passes nothing through
    /// from a hidden window, and xterm can redraw only its last few images.
    Return,
    Other,
}

/// What is known of the terminal around tmux.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Outer {
    #[default]
    Absent,
    ToAsk,
    Silent,
    Answered,
    /// It has answered, but tmux may have been moved to another since.
    InDoubt,
}

#[derive(Default)]
pub struct Questions {
    has_asked_about_pictures: bool,
    /// These two turn false when the terminal's colours, or its font, may have changed.
    pub knows_background: bool,
    pub knows_char_size: bool,
    has_answered: bool,
    tells_char_size: bool,
    outer: Outer,
    last_input: Option<Instant>,
    /// How many times the attributes, which follow each question about pictures, are yet to come.
    attributes_awaited: u32,
    answer_due: Option<Instant>,
    outer_due: Option<Instant>,
    status_due: Option<Instant>,
}

impl Questions {
    /// Returns the codes that ask for all that is not known. Terminals answer in order.
    pub fn ask(&mut self, terminal: &Capabilities, about_background: bool) -> String {
        let is_first = |known: &mut bool| !std::mem::replace(known, true);
        let program = terminal.can_be_asked && is_first(&mut self.has_asked_about_pictures);
        let char_size = terminal.can_be_asked && is_first(&mut self.knows_char_size);
        let background = about_background && is_first(&mut self.knows_background);
        if char_size || background {
            self.answer_due = Some(Instant::now() + LATEST_ANSWER);
        }
        self.attributes_awaited += u32::from(char_size);
        let questions = [
            // tmux takes the first for a title, and some of its versions take the second for sixel.
            (program && !terminal.is_multiplexed, KITTY),
            (program && !terminal.is_multiplexed, CURSOR_SHAPE),
            (program, PROGRAM),
            (char_size, CHAR_SIZE),
            (background, BACKGROUND),
            (char_size, ATTRIBUTES),
        ];
        questions.into_iter().filter_map(|(is_asked, codes)| is_asked.then_some(codes)).collect()
    }

    /// Returns the codes that ask the terminal around tmux for its name, if that is due.
    pub fn ask_through_tmux(&mut self) -> String {
        match self.outer {
            Outer::ToAsk => {}
            Outer::InDoubt => self.outer_due = Some(Instant::now() + LATEST_ANSWER),
            _ => return String::new(),
        }
        self.outer = Outer::Silent;
        through_tmux(PROGRAM)
    }

    /// Whether the terminal around tmux has stopped answering.
    pub fn has_lost_outer(&self) -> bool {
        self.outer_due.is_some_and(|due| due < Instant::now())
    }

    /// Returns the codes to send after a frame with a picture. A write to a slow link blocks many
    /// frames too late, so only the terminal can say when it has caught up.
    pub fn after_picture(&mut self, bytes: usize) -> &'static str {
        if bytes <= LARGE_FRAME || !self.has_answered {
            return "";
        }
        self.status_due = Some(Instant::now() + LONGEST_HOLD);
        STATUS
    }

    pub fn hear(&mut self, event: &Event) -> Heard {
        match event {
            // Only now is it safe to ask again, as tmux hands the answer to the pane with the keys.
            Event::Key(_) | Event::Mouse(..) | Event::Focus(true) => {
                let last = self.last_input.replace(Instant::now());
                let has_paused = last.is_none_or(|last| last.elapsed() > PAUSE);
                if has_paused && self.outer == Outer::Answered {
                    self.outer = Outer::InDoubt;
                    return Heard::Return;
                } else if matches!(event, Event::Focus(true)) {
                    return Heard::Return;
                }
            }
            Event::Background(_) if self.attributes_awaited == 0 => self.answer_due = None,
            Event::Graphics(Reply::Attributes { .. }) => {
                self.has_answered = true;
                self.attributes_awaited = self.attributes_awaited.saturating_sub(1);
                self.answer_due.take_if(|_| self.attributes_awaited == 0);
            }
            Event::Graphics(Reply::CharSize(_)) => self.tells_char_size = true,
            Event::Graphics(Reply::Program(_)) if self.outer != Outer::Absent => {
                (self.outer, self.outer_due) = (Outer::Answered, None);
            }
            Event::Graphics(Reply::Program(it)) if it.is_tmux() => self.outer = Outer::ToAsk,
            Event::Graphics(Reply::Status) => self.status_due = None,
            // Some terminals report the desktop's scheme, which their own colours need not follow.
            Event::ColorScheme(_) => self.knows_background = false,
            _ => {}
        }
        Heard::Other
    }

    /// Returns how much longer the next frame should be held back. A picture waits for the size
    /// of a character, so that it is never drawn at a false scale.
    pub fn hold(&self, has_pictures: bool) -> Option<Duration> {
        let awaits_size = has_pictures && self.tells_char_size && self.attributes_awaited > 0;
        self.status_due
            .max(self.answer_due.filter(|_| awaits_size))?
            .checked_duration_since(Instant::now())
    }

    /// Returns how much longer any answer is worth waiting for, but not beyond `limit`.
    pub fn patience(&self, limit: Instant) -> Option<Duration> {
        let due = self.answer_due.max(self.outer_due).max(self.status_due);
        due?.min(limit).checked_duration_since(Instant::now())
    }

    pub fn give_up(&mut self) {
        (self.answer_due, self.outer_due, self.status_due) = (None, None, None);
    }
}
