//! All that guests share: their names, the scores, the races and who watches whom.

mod attempts;
mod database;
mod handle;
mod likeness;
mod links;
mod names;
mod orders;
mod presence;
mod races;
mod ranks;
mod scores;
mod state;
#[cfg(test)]
mod tests;

pub use database::{Database, snapshot};
pub use handle::{HubHandle, Ticket};
pub use orders::{Answer, Listed, Order};
pub use presence::Sign;
pub use state::{Arrival, Hub, Leash};
