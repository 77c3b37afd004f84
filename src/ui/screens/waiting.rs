//! Waiting for a puzzle. The puzzle usually comes so soon that this screen is never seen.

use std::time::Duration;

use ratatui::text::Line;

use crate::ui::canvas::{Canvas, below};
use crate::ui::event::JobHandle;
use crate::ui::screen::{Flow, Input, Kind, Screen};
use crate::ui::theme::Role;
use crate::ui::{Action, Context};

/// How long the screen stays hidden, and how often its bar moves after that.
const BEAT: Duration = Duration::from_millis(100);
const BAR: usize = 24;

type Then<T> = Box<dyn FnOnce(T, &mut Context) -> Flow>;

pub struct Waiting<T> {
    title: &'static str,
    job_handle: JobHandle<T>,
    then: Option<Then<T>>,
    waited: Duration,
}

impl<T: 'static> Waiting<T> {
    pub fn boxed(
        title: &'static str,
        job_handle: JobHandle<T>,
        then: impl FnOnce(T, &mut Context) -> Flow + 'static,
    ) -> Box<dyn Screen> {
        Box::new(Self { title, job_handle, then: Some(Box::new(then)), waited: Duration::ZERO })
    }
}

impl<T> Screen for Waiting<T> {
    fn kind(&self) -> Kind {
        Kind::Wait
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Flow {
        match input {
            Input::Ready if let Some(found) = self.job_handle.take() => {
                self.then.take().map_or(Flow::Close, |then| then(found, cx))
            }
            _ => Flow::unless_back(&input),
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        // A search does not know how far it has to go, so the bar only shows that it is going.
        let beats = (self.waited.as_millis() / BEAT.as_millis()) as usize;
        let bar: String =
            (0..BAR).map(|at| if (at + BAR - beats % BAR) % BAR < 5 { '=' } else { ' ' }).collect();
        let inside = canvas.dialog(BAR as u16 + 2, 2, self.title);
        canvas.line(inside, canvas.theme.span(Role::Title, format!("[{bar}]")));
        canvas.line(
            below(inside, 1),
            Line::from(format!("{:.1} s", self.waited.as_secs_f32())).centered(),
        );
        canvas.key_bar(&[(Action::Back, "cancel")]);
    }

    fn advance(&mut self, elapsed: Duration) {
        self.waited += elapsed;
    }

    fn next_change(&self) -> Option<Duration> {
        Some(BEAT)
    }

    fn defers_draw(&self) -> bool {
        self.waited < BEAT
    }
}
