//! `LINE # TEXT` gives a puzzle a title.

use super::super::{Reader, read_titled, titled};
use super::{HIVE, KAI, KAI_ROWS};

#[track_caller]
fn title_of(form: &str) -> Option<String> {
    read_titled(&form.replace('@', KAI)).unwrap().1
}

#[test]
fn a_title_is_read_as_it_was_typed_wherever_the_line_is() {
    let forms = ["@ # T", "@#T  ", "#2,@ # T,,", "7,\"@ # T\",easy", "| @ # T | 3 |", "@ # T\t3"];
    let others =
        ["{\"puzzle\": \"@\", \"title\": \"T\"}", "[\"@ # T\"]", "hexakai:3:0..\n..1... # T"];
    for title in ["The bee", "Été — 3×3…", "#1, at last", "2 of 3", "蜂"] {
        for form in forms.into_iter().chain(others) {
            assert_eq!(title_of(&form.replace('T', title)).as_deref(), Some(title), "{form}");
        }
        let drawing = titled(&format!("hexakai\n{KAI_ROWS}"), Some(title));
        assert_eq!(title_of(&drawing).as_deref(), Some(title));
    }
    assert_eq!(title_of("@ # \"Bees\" | wasps").as_deref(), Some("\"Bees\" | wasps"));
    for untitled in
        ["@", "@ #", "@ a remark", "# above\n@", "{\"title\": \"Book\", \"puzzles\": [\"@\"]}"]
    {
        assert_eq!(title_of(untitled), None, "{untitled}");
    }
}

#[test]
fn a_title_is_short_and_steers_no_terminal() {
    assert_eq!(title_of("@ # a\u{1b}[2Jb").as_deref(), Some("a\\u{1b}[2Jb"));
    assert_eq!(title_of(&format!("@ # {}", "é".repeat(81))), Some("é".repeat(77) + "..."));
}

#[test]
fn a_title_belongs_to_one_puzzle() {
    let text = format!("{HIVE},{KAI} # One\nhexakai # Two\n{KAI_ROWS}\n{KAI_ROWS}{HIVE}");
    let titles: Vec<_> = Reader::new(text.as_bytes()).map(|found| found.title).collect();
    assert_eq!(titles, [None, Some("One".into()), Some("Two".into()), None, None]);
}
