//! The one place where bytes become text.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Reads `bytes` as UTF-8, or as UTF-16 if a byte-order mark says so. What comes out is valid
/// UTF-8 without the mark, with U+FFFD for every malformed sequence.
pub fn decode(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build(bytes)
}

/// What is wrong with text for which [`has_undecoded`] holds.
pub const UNDECODED: &str = "this line has a byte that is not UTF-8, as in a damaged file or one \
                             saved as Windows-1252; save it as UTF-8";

/// What is wrong with text that holds a NUL.
pub const HAS_NUL: &str = "this is not text: it has a NUL byte, as in a binary file or in UTF-16 \
                           with no byte-order mark; save it as UTF-8";

/// Whether [`decode`] met a malformed sequence in `text`.
pub fn has_undecoded(text: &str) -> bool {
    text.contains(char::REPLACEMENT_CHARACTER)
}
