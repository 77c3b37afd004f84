//! Boards on which every tile is different.
