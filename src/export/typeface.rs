//! The measures of Helvetica, which every PDF reader has, so that no font is embedded.

/// As a share of the type's size.
pub const CAP_HEIGHT: f32 = 0.72;

/// The width of each character from the space to `~`, in thousandths of the type's size.
const REGULAR: [u16; 95] = [
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667,
    611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
    667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500,
    222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
];
const BOLD: [u16; 95] = [
    278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 333, 333, 584, 584, 584, 611, 975, 722, 722, 722, 722, 667,
    611, 778, 722, 278, 556, 722, 611, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
    667, 611, 333, 278, 333, 584, 556, 333, 556, 611, 556, 611, 556, 333, 611, 611, 278, 278, 556,
    278, 889, 611, 611, 611, 611, 389, 556, 333, 611, 556, 778, 556, 556, 500, 389, 280, 389, 584,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Regular,
    Bold,
}

impl Weight {
    /// As a share of the type's size.
    pub fn width_of(self, words: &str) -> f32 {
        let widths = if self == Self::Bold { &BOLD } else { &REGULAR };
        settable(words).map(|byte| f32::from(widths[usize::from(byte - b' ')])).sum::<f32>()
            / 1000.0
    }
}

/// The characters as they are set: printable ASCII, with `?` for any other.
pub fn settable(words: &str) -> impl Iterator<Item = u8> {
    words.chars().map(|c| if matches!(c, ' '..='~') { c as u8 } else { b'?' })
}
