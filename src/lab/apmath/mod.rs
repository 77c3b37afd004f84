//! Sets of cells with none midway between two others.
