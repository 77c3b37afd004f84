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
