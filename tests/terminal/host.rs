//! `hexwise host`, given a guest's command as sshd gives it.

use super::*;

fn host(home: &Home, options: &[&str], asked: &str) -> CommandBuilder {
    let mut command = home.command(&[&["host"], options].concat());
    command.env("SSH_ORIGINAL_COMMAND", asked);
    command
}

/// The exit code of a command that ends by itself, and all that it wrote.
fn answer(command: CommandBuilder) -> (u32, String) {
    let mut terminal = Terminal::open(command);
    (terminal.exit_code(), terminal.text_received())
}

#[test]
fn the_hosts_options_are_defaults_that_a_guest_can_override() {
    let drawn = |options: &[&str], asked: &str| {
        let home = Home::new();
        let mut command = host(&home, options, &format!("play {HIVE_4} {asked}"));
        command.env_remove("LANG");
        let text = Terminal::open(command).sees(READY).send("\x1b").sees("Menu").text_received();
        (!text.is_ascii(), text.contains("48;2;"))
    };
    assert_eq!(drawn(&[], ""), (false, true));
    assert_eq!(drawn(&["--unicode", "--color", "never"], ""), (true, false));
    assert_eq!(drawn(&["--unicode", "--color", "never"], "--ascii --color auto"), (false, true));
    assert_eq!(drawn(&["--ascii"], "--unicode"), (true, true));
}

#[test]
fn quotes_group_a_guests_words() {
    let home = Home::new();
    Terminal::open(host(&home, &[], &format!("play '{KAI_3}'"))).sees("Hexakai 3");
    Terminal::open(host(&home, &[], "play hexakai --size 5 --seed \"a b\"")).sees("Hexakai 5");
    let (code, said) = answer(host(&home, &[], "play 'hexakai"));
    assert!(code == 2 && said.contains("quote that is not closed"), "{said}");
}

#[test]
fn a_guests_help_lists_the_commands_that_work() {
    let home = Home::new();
    for asked in ["help", "--help"] {
        let mut command = host(&home, &[], asked);
        command.env("NO_COLOR", "1");
        let (_, help) = answer(command);
        let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
        let names = listed.map_while(|line| line.split_whitespace().next());
        assert!(
            names.eq("play resume journey daily sprint gallery learn saved stats help".split(' ')),
            "{help}"
        );
    }
    let (code, said) = answer(host(&home, &[], "generate hexakai"));
    assert!(code == 2 && said.contains("can be used here"), "{said}");
}

#[test]
fn a_guests_time_zone_is_used_unless_it_names_a_file() {
    let home = Home::new();
    let daily = |zone: &str| {
        let mut command = host(&home, &[], "daily hexhive --print");
        command.env("TZ", zone);
        answer(command)
    };
    // These two are never on the same day.
    assert_ne!(daily("WEST+12"), daily("EAST-14"));

    // Reading a pipe would wait for ever.
    let pipe = home.0.path().join("pipe").display().to_string();
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    for zone in [&pipe, &format!(":{pipe}"), "pipe"] {
        let (code, line) = daily(zone);
        assert!(code == 0 && line.starts_with("hexhive:"), "{zone}: {line}");
    }
}
