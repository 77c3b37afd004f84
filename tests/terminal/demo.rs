//! `demo.tape`, replayed without the camera.

use super::*;

#[test]
fn the_demo_still_shows_all_that_it_waits_for() {
    let home = Home::new();
    let mut terminal = home.write("config.toml", "hint_seconds = 0").shell(&["-i"]);
    // The tape's own folder is this one, in which no hint closes while the machine is busy.
    terminal.sees("prompt>").send("mktemp() { pwd; }\n");
    let steps = include_str!("../../demo.tape")
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'));
    for step in steps {
        let (command, rest) = step.split_once(' ').unwrap_or((step, ""));
        let key = match command.split('@').next().unwrap() {
            "Output" | "Require" | "Set" | "Hide" | "Show" | "Sleep" => continue,
            "Wait+Screen" => {
                terminal.sees(rest.trim_matches('/'));
                continue;
            }
            "Type" => {
                terminal.send(&rest[1..rest.len() - 1]);
                continue;
            }
            "Enter" => "\r",
            "Space" => " ",
            "Tab" => "\t",
            "Up" => "\x1b[A",
            "Down" => "\x1b[B",
            "Right" => "\x1b[C",
            "Left" => "\x1b[D",
            _ => panic!("the replay does not know {step}"),
        };
        terminal.send(&key.repeat(rest.parse().unwrap_or(1)));
    }
}
