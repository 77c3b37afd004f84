//! The screens that only a guest of `hexwise serve` has.

mod club;
pub mod gate;
mod lobby;
mod menu;
mod scores;
pub mod standings;
mod watching;

pub use club::ClubPanel;
pub use lobby::Lobby;
pub use menu::OtherGuests;
pub use watching::Watching;
