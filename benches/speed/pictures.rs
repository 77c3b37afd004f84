//! The picture layout in a pseudo-terminal of 80x24, with characters of 9x19 pixels.

use super::terminal::{Game, WALK, hexakai, row, start};

const CONFIG: &str = "layout = \"picture\"\nclock = false\nauto_notes = true";
const CHAR_SIZE: &str = "\x1b[6;19;9t";
/// Each way of drawing, the setting and the terminal's answers that bring it, and the most bytes
/// and milliseconds for the mean cursor move. In kitty itself they hold for every move.
const WAYS: [(&str, &str, &str, f64, f64); 4] = [
    ("kitty", "auto", "\x1b_Gi=31;OK\x1b\\\x1bP>|kitty(0.41.1)\x1b\\\x1b[?62c", 4e3, 8.0),
    ("sixel", "auto", "\x1b[?62;4c", 12e3, 8.0),
    (
        "kitty in tmux",
        "auto",
        "\x1bP>|tmux 3.6a\x1b\\\x1bP>|kitty(0.41.1)\x1b\\\x1b[?1;2c",
        50e3,
        20.0,
    ),
    ("sixel in tmux", "sixel", "\x1bP>|tmux 3.6a\x1b\\\x1b[?1;2;4c", 80e3, 20.0),
];
const MOST_MEGABYTES: f64 = 50.0;
/// The terminal's word that it has drawn a frame.
const DRAWN: &str = "\x1b[0n";

/// Returns the bytes that some input brings, and the milliseconds of CPU that it takes.
fn cost(game: &mut Game, input: &str) -> (f64, f64) {
    game.bytes_after(DRAWN);
    let before = game.reading("schedstat", "");
    let bytes = game.bytes_after(input) as f64;
    (bytes, (game.reading("schedstat", "") - before) / 1e6)
}

pub fn run() {
    println!("| | mean | max |\n|---|---|---|");
    for (protocol, graphics, answer, most_bytes, most_milliseconds) in WAYS {
        let config = &format!("{CONFIG}\ngraphics = \"{graphics}\"");
        let answer = format!("{CHAR_SIZE}{answer}");
        let (mut first, mut moves) = (Vec::new(), Vec::new());
        for seed in 0..5 {
            let mut game = hexakai(config, seed);
            first.push(cost(&mut game, &answer));
            moves.extend(WALK.chars().map(|key| cost(&mut game, &key.to_string())));
        }
        moves.retain(|&(bytes, _)| bytes > 0.0);
        for (what, costs) in [("first picture", &first), ("cursor move", &moves)] {
            row(&format!("{protocol}, {what}"), "bytes", costs.iter().map(|it| it.0));
            row(&format!("{protocol}, {what}, CPU"), "ms", costs.iter().map(|it| it.1));
        }

        let largest = ["hexakai --size 16", "hexhive --size 12", "hexamaze --size 12"];
        let peaks = largest.map(|deal| {
            let mut game = start(config, deal);
            let keys = WALK.chars().chain("tttT".chars()).map(String::from);
            for input in [answer.clone()].into_iter().chain(keys) {
                cost(&mut game, &input);
            }
            game.reading("status", "VmHWM:") / 1024.0
        });
        row(&format!("{protocol}, peak memory, largest boards"), "MB", peaks.into_iter());

        let count = moves.len() as f64;
        let mean =
            moves.iter().fold((0.0, 0.0), |sum, it| (sum.0 + it.0 / count, sum.1 + it.1 / count));
        let (which, judged) =
            if protocol == "kitty" { ("every", moves) } else { ("mean", vec![mean]) };
        let is_met = judged.iter().all(|it| it.0 <= most_bytes && it.1 <= most_milliseconds)
            && peaks.iter().all(|&peak| peak < MOST_MEGABYTES);
        println!(
            "| {which} move within {most_bytes} bytes and {most_milliseconds} ms, and under \
             {MOST_MEGABYTES} MB: {} | | |",
            if is_met { "met" } else { "MISSED" }
        );
    }
}
