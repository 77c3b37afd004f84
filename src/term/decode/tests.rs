use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;

/// What terminals send, each with what it means. The keys are those of the terminfo entries for
/// xterm, rxvt, Konsole, PuTTY, iTerm2, Terminal.app and the Linux console.
const SEQUENCES: &[(&str, &str)] = &[
    ("\x1b[A", "Up"),
    ("\x1bOB", "Down"),
    ("\x1b[1;5C", "Right"),
    ("\x1bOc", "Right"),
    ("\x1b[d", "Left"),
    ("\x1b\x1b[D", "Left"),
    ("\x1b\x1b[5~", "PgUp"),
    ("\x1bb", "Left"),
    ("\x1bf", "Right"),
    ("\x1bd", "Delete"),
    ("\x1b\x7f", "Backspace"),
    ("\x1b\t", "Shift-Tab"),
    ("\x1b[Z", "Shift-Tab"),
    ("\x1b[3~", "Delete"),
    ("\x1b[6;2~", "PgDn"),
    ("\x1b[7$", "Home"),
    ("\x1b[8^", "End"),
    ("\x1b[2@", "Insert"),
    ("\x1b[23$", "F11"),
    ("\x1b[[E", "F5"),
    ("\x1bO2P", "F1"),
    ("\x1bO1;2S", "F4"),
    ("\x1bOp", "0"),
    ("\x1bOq", "1"),
    ("\x1bOy", "9"),
    ("\x1bOo", "/"),
    ("\x1bOM", "Enter"),
    ("\x1bOE", ""),
    ("\x1b[G", ""),
    ("\x1b[34~", ""),
    ("\x1b[97;5u", ""),
    ("\x1b[27;5;13~", ""),
    ("\x1b[<0;5;7M", "Click(4, 6)"),
    ("\x1b[M q1", "Click(80, 16)"),
    ("\x1b[<35;5;7M", ""),
    ("\x1b[200~1q\x1b[A\x1b[201~", "<1q\x1b[A>"),
    ("\x1b[I", "Focus(true)"),
    ("\x1b[O", "Focus(false)"),
    ("\x1b[?997;2n", "Scheme(Light)"),
    ("\x1b]11;rgb:fdfd/f6f6/e3e3\x1b\\", "Light"),
    ("\x1b]11;rgb:1/1/2\x07", "Dark"),
    ("\x1b]10;rgb:fdfd/f6f6/e3e3\x1b\\", ""),
    ("\x1b]lA title\x1b\\", ""),
    ("\x1b[?62;4;22c", "Attributes { has_sixel: true }"),
    ("\x1b[?4;6c", "Attributes { has_sixel: false }"),
    ("\x1b[0n", "Status"),
    ("\x1b[>1;4000;29c", ""),
    ("\x1b[?1;0;256S", ""),
    ("\x1b[?2031;2$y", ""),
    ("\x1b[4;1$y", ""),
    ("\x1b[6;17;8t", "CharSize(CharSize { width: 8, height: 17 })"),
    ("\x1b[6;0;0t", ""),
    ("\x1b[1;1R", ""),
    ("\x1bP>|XTerm(379)\x1b\\", "Program(Program { name: \"xterm\", version: [379, 0] })"),
    ("\x1bP1$r2 q\x1b\\", "CursorShape(2)"),
    ("\x1bP1+r5463=31\x1b\\", ""),
    ("\x1b_Gi=31;OK\x1b\\", "Kitty"),
    ("\x1b_Gi=31;EINVAL:quit\x1b\\", ""),
    ("\x1b^quit\x1b\\", ""),
    ("\x1bXquit\x1b\\", ""),
];

fn words(events: impl IntoIterator<Item = Event>) -> String {
    let words = events.into_iter().map(|event| match event {
        Event::Key(key) => key.to_string(),
        Event::Mouse(gesture, at) => format!("{gesture:?}{at}"),
        Event::Paste(text) => format!("<{text}>"),
        Event::Focus(has_focus) => format!("Focus({has_focus})"),
        Event::Background(tone) => format!("{tone:?}"),
        Event::ColorScheme(tone) => format!("Scheme({tone:?})"),
        Event::Graphics(reply) => format!("{reply:?}"),
        _ => unreachable!(),
    });
    words.collect::<Vec<_>>().join(" ")
}

/// Decodes some reads, each followed by a pause of so many milliseconds.
fn decoded<T: AsRef<[u8]>>(reads: &[(T, u64)]) -> String {
    let mut decoder = Decoder::default();
    let mut events = Vec::new();
    for (bytes, pause) in reads {
        events.extend(decoder.feed(bytes.as_ref()));
        while decoder.timeout().is_some_and(|timeout| timeout <= Duration::from_millis(*pause)) {
            events.extend(decoder.give_up());
        }
    }
    words(events)
}

#[test]
fn a_pause_inside_a_sequence_types_no_part_of_it() {
    // Where ESC and one key make the whole sequence, a pause between them makes them two keys.
    for (sequence, meaning) in SEQUENCES.iter().filter(|(sequence, _)| sequence.len() > 2) {
        let expected = format!("{meaning} 3");
        for at in 1..sequence.len() {
            let (start, end) = sequence.split_at(at);
            let got = decoded(&[(start, 100), (end, 0), ("3", 0)]);
            assert_eq!(got.trim_start_matches("Esc "), expected.trim(), "{start:?} {end:?}");
        }
    }
    assert_eq!(decoded(&[("\x1bO", 1000), ("A", 0)]), "Up");
}

#[test]
fn esc_and_then_a_key_are_two_keys() {
    assert_eq!(decoded(&[("\x1bj", 0)]), "Esc j");
    assert_eq!(decoded(&[("\x1b\x1b", 60)]), "Esc Esc");
    assert_eq!(decoded(&[("\x1b\x1b[<0;1;1M", 0)]), "Esc Click(0, 0)");
    assert_eq!(decoded(&[("\x1b", 60), ("\x1b[B", 0)]), "Esc Down");
    assert_eq!(decoded(&[("\x1bPP\x1b[A", 0)]), "Esc P P Up");
    for key in ["O", "P", "X", "b", "\\"] {
        assert_eq!(decoded(&[("\x1b", 60), (key, 200)]), format!("Esc {key}"));
    }
    for key in ["O", "P", "X"] {
        assert_eq!(decoded(&[(format!("\x1b{key}"), 2000)]), format!("Esc {key}"));
    }
    assert_eq!(decoded(&[("\x1b", 2000), ("[1", 0)]), "Esc [ 1");
}

#[test]
fn a_reply_may_end_in_a_bare_esc() {
    for pause in [0, 100, 5000] {
        for (next, meaning) in [("\x1b[A", "Up"), ("b", "b"), ("\t", "Tab"), ("\x1b", "Esc")] {
            let reads = [("\x1b]11;rgb:ffff/ffff/ffff\x1b", pause), (next, 60)];
            assert_eq!(decoded(&reads), format!("Light {meaning}"));
        }
    }
}

#[test]
fn a_reply_of_any_length_is_swallowed_in_little_memory() {
    for (start, end) in [("\x1b]52;c;", "\x07"), ("\x1b_G", "\x1b\\"), ("\x1b[?", "c")] {
        let mut decoder = Decoder::default();
        decoder.feed(start.as_bytes());
        for _ in 0..100 {
            assert_eq!(words(decoder.feed(&[b'1'; 1000])), "");
            assert!(decoder.held.len() < 100);
        }
        assert_eq!(words(decoder.feed(format!("{end}q").as_bytes())), "q");
    }
    assert_eq!(decoded(&[("\x1b]11;rgb:\x03", 0)]), "Ctrl-C");
}

#[test]
fn an_unmarked_paste_of_a_puzzle_is_still_a_paste() {
    let reads = [("\x1b", 60), ("hexakai:3:0..", 0), ("..1...", 60), ("5", 0)];
    assert_eq!(decoded(&reads), "Esc <hexakai:3:0....1...> 5");
}

/// A piece of input and its meaning: a known sequence, an unknown one, or a plain key.
fn piece() -> impl Strategy<Value = (String, String)> {
    let known = select(SEQUENCES).prop_map(|(bytes, meaning)| (bytes.into(), meaning.into()));
    let unknown = prop_oneof![
        "\x1b\\[[>=][0-9;:]{0,90}[ -/]{0,2}[@-~]",
        "\x1b\\[[0-9]{1,3};[0-9;]{0,9}[e-z]",
        "\x1bO[0-9]?[EGIT-Ye-i]",
        "\x1b(\\][2-9]|[P_^X])[ -~é]{0,90}(\x07|\x1b\\\\)",
    ];
    let plain = "[!-~éй۲♛😀]".prop_map(|typed| (typed.clone(), typed));
    let control = select(&[("\r", "Enter"), ("\t", "Tab"), ("\x7f", "Backspace")][..])
        .prop_map(|(bytes, meaning)| (bytes.into(), meaning.into()));
    prop_oneof![3 => known, 2 => unknown.prop_map(|bytes| (bytes, String::new())), 3 => plain, 1 => control]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_mix_cut_anywhere_gives_exactly_its_keys(
        pieces in prop::collection::vec(piece(), 1..16),
        cuts in prop::collection::vec(prop_oneof![1..4usize, 1..80usize], 1..8),
    ) {
        let stream: String = pieces.iter().map(|(bytes, _)| bytes.as_str()).collect();
        let mut rest = stream.as_bytes();
        let mut reads = Vec::new();
        for length in cuts.iter().cycle() {
            if rest.is_empty() {
                break;
            }
            let (read, later) = rest.split_at(rest.len().min(*length));
            reads.push((read, 10));
            rest = later;
        }
        let meanings = pieces.iter().map(|(_, meaning)| meaning.as_str());
        let expected: Vec<&str> = meanings.filter(|meaning| !meaning.is_empty()).collect();
        prop_assert_eq!(decoded(&reads), expected.join(" "));
    }

    #[test]
    fn after_any_bytes_and_a_pause_keys_work_again(
        noise in prop::collection::vec(select(&b"\x1b\x1b\x1b[[]OP_G\\$1;~M<20\xd0\xff\x07"[..]), 1..90),
    ) {
        let events = decoded(&[(&noise[..], 3000), (b"q", 0)]);
        prop_assert!(events.ends_with('q'), "{events}");
    }
}
