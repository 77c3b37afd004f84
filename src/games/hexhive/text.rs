//! Hexhive as a line and as a drawing.
