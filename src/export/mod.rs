//! Scenes on paper: SVG and PDF.
