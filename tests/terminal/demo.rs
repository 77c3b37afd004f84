//! `demo.tape`, replayed without the camera.

use std::time::Duration;

use super::*;

#[test]
fn the_demo_still_shows_all_that_it_waits_for() {
    let home = Home::new();
    let mut terminal = home.shell(&["-i"]);
    terminal.sees("prompt>");
    let steps = include_str!("../../demo.tape")
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'));
    for step in steps {
        let (command, rest) = step.split_once(' ').unwrap_or((step, ""));
        let key = match command.split('@').next().unwrap() {
            "Output" | "Require" | "Set" | "Hide" | "Show" => continue,
            "Sleep" => {
                terminal.receive(Duration::from_millis(20));
                continue;
            }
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
