//! What the setter has asked of every repair, besides the locks, which belong to the draft.

use hexwise_core::games::editing::{Brief, Draft, Symmetry};
use hexwise_core::logic::Level;
use hexwise_core::play::{Content, Glyph, Ink, Readout, Scene};

use crate::ui::list::stepped;

#[derive(Default)]
pub struct Wishes {
    level: Option<Level>,
    symmetry: Option<Symmetry>,
}

impl Wishes {
    /// Goes on to the next level, and returns a sentence about it.
    pub fn next_level(&mut self) -> String {
        let levels = Vec::from_iter([None].into_iter().chain(Level::ALL.map(Some)));
        self.level = *stepped(&levels, &self.level, true);
        format!("{{repair}} makes a puzzle of {} level.", self.level.map_or("any", Level::name))
    }

    /// Goes on to the next symmetry, and returns a sentence about it.
    pub fn next_symmetry(&mut self) -> &'static str {
        let symmetries = [None, Some(Symmetry::Mirror), Some(Symmetry::HalfTurn)];
        self.symmetry = *stepped(&symmetries, &self.symmetry, true);
        match self.symmetry {
            Some(_) => "A ring marks each cell that lacks a given. {repair} adds them.",
            None => "The givens may lie anywhere.",
        }
    }

    pub fn brief(&self, draft: &Draft, seed: String) -> Brief {
        let kept = draft.locked();
        // With nothing to build around, a repair is the same each time, as the command's is.
        let seed = if (kept | draft.sketch()).is_empty() { String::new() } else { seed };
        Brief { level: self.level, symmetry: self.symmetry, kept, seed }
    }

    pub fn show(&self, draft: &Draft, scene: &mut Scene) {
        let readout = |label, value: &str| Readout { label, value: value.to_owned() };
        scene.readouts.extend(self.level.map(|level| readout("Aim", level.name())));
        let Some(symmetry) = self.symmetry else { return };
        scene.readouts.push(readout("Symmetry", symmetry.name()));
        for cell in draft.lacking_for(symmetry).iter() {
            scene.boards[0].cell(cell).show(Content::Glyph(Glyph::Ring), Ink::Entry);
        }
    }
}
