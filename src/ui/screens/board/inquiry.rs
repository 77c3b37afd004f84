//! A question about mistakes that waits for a search, which must not hold up the keys.

use hexwise_core::logic::Solutions;
use hexwise_core::play::Session;

use super::hints::Showing;
use crate::ui::Context;
use crate::ui::event::JobHandle;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ask {
    Check,
    Rewind,
    /// At most so many hints.
    Hints(usize, Showing),
    /// The mistakes that are marked as the player goes.
    Mistakes,
}

/// The puzzle remembers each search, so the job returns nothing, and the question is asked again.
pub struct Inquiry {
    ask: Ask,
    /// The revision of the session that was asked about.
    revision: u64,
    progress: Progress,
}

enum Progress {
    Waiting,
    Searching(JobHandle<()>),
    Searched,
}

impl Inquiry {
    /// Returns whether `ask` needs a search first, and if so leaves it in `slot`.
    pub fn put_off(slot: &mut Option<Self>, ask: Ask, session: &Session) -> bool {
        let Some(solvable) = session.position().solvable() else { return false };
        slot.take_if(|it| it.revision != session.revision());
        let is_known = match (ask, &*slot) {
            (_, Some(Self { ask: asked, progress: Progress::Searched, .. })) if ask == *asked => {
                true
            }
            (Ask::Rewind, _) => matches!(solvable.known_solutions(), Some(Solutions::Unique(_))),
            _ => solvable.known_review().is_some(),
        };
        // Any search serves for marking the mistakes too.
        if !is_known && slot.as_ref().is_none_or(|it| it.ask != ask && ask != Ask::Mistakes) {
            *slot = Some(Self { ask, revision: session.revision(), progress: Progress::Waiting });
        }
        !is_known
    }

    /// Starts the search, or stops it if the position has changed. Returns the question, once,
    /// when the search is over.
    pub fn pursue(slot: &mut Option<Self>, session: &Session, cx: &mut Context) -> Option<Ask> {
        slot.take_if(|it| it.revision != session.revision());
        let Self { ask, progress, .. } = slot.as_mut()?;
        match progress {
            Progress::Waiting => {
                let (ask, session) = (*ask, session.clone());
                *progress = Progress::Searching(cx.start(move |interrupt| {
                    match ask {
                        Ask::Rewind => _ = session.last_sound_position(interrupt),
                        _ => {
                            _ = session.position().solvable().map(|it| it.review_unless(interrupt))
                        }
                    }
                    Ok(())
                }));
                None
            }
            Progress::Searching(job) => {
                job.take()?;
                *progress = Progress::Searched;
                Some(*ask)
            }
            Progress::Searched => None,
        }
    }
}
