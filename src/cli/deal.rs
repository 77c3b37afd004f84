//! The options that say what kind of puzzle to deal.

use clap::Args;

use crate::games::Wish;
use crate::logic::Level;

#[derive(Args, Clone, Default, PartialEq)]
pub struct DealArgs {
    /// Cells along a side
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// easy, medium, hard, expert, or for Hexakai ultra
    #[arg(long, visible_alias = "difficulty", value_name = "L")]
    level: Option<Level>,
    /// Any text; the same seed gives the same puzzle
    #[arg(long, value_name = "S", allow_hyphen_values = true)]
    seed: Option<String>,
    /// Where Hexakai's givens lie: standard, top-heavy, bottom-heavy or symmetric
    #[arg(long, value_name = "P")]
    pattern: Option<String>,
    /// Hexamaze for two, with the same seed: map on one terminal, piece on the other
    #[arg(long, value_name = "V", conflicts_with = "pattern")]
    view: Option<String>,
}

impl DealArgs {
    pub fn wish(&self) -> Wish {
        let pattern = self.pattern.clone().map(|option| ("pattern", option));
        let view = self.view.clone().map(|option| ("view", option));
        Wish { size: self.size, level: self.level, variant: pattern.or(view), needs: None }
    }

    /// The seed given, or a fresh one.
    pub fn seed(&self) -> String {
        self.seed.clone().unwrap_or_else(|| rand::random::<u64>().to_string())
    }
}
