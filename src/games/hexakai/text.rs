//! Hexakai as a line and as a drawing.
