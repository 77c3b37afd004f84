//! Help, rules, completions and the manual page.

use super::*;

/// The help of the command at `path` and of every command below it, each after its path.
fn help_pages(path: &[&str]) -> Vec<(String, String)> {
    let help = run(&[path, &["--help"]].concat()).ok();
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let names =
        listed.take_while(|line| !line.is_empty()).filter_map(|it| it[2..].split(' ').next());
    let below = names.filter(|name| !["", "help"].contains(name));
    let mut pages: Vec<_> = below.flat_map(|name| help_pages(&[path, &[name]].concat())).collect();
    pages.push(([&["hexwise"], path].concat().join(" "), help));
    pages
}

#[test]
fn every_command_has_an_example_and_a_place_in_the_manuals() {
    let (pages, man) = (help_pages(&[]), run(&["man"]).ok());
    assert!(pages.len() > 12);
    for (command, help) in pages {
        let examples = help.split_once("\nExample").map_or("", |(_, examples)| examples);
        assert!(examples.contains(&command), "{command} --help has no example");
        assert!(command == "hexwise" || man.contains(&format!(".SS \"{command}\"")), "{command}");
        let top = command.split(' ').take(2).collect::<Vec<_>>().join(" ");
        assert!(include_str!("../../docs/commands.md").contains(&top), "{top} is undocumented");
    }
}

#[test]
fn a_command_lists_only_the_drawing_options_that_it_obeys() {
    let listed = |command: &[&str]| {
        let help = run(&[command, &["--help"]].concat()).ok();
        ["--theme", "--color", "--ascii", "--layout", "--graphics"].map(|it| help.contains(it))
    };
    assert_eq!([listed(&[]), listed(&["play"])], [[true; 5]; 2]);
    assert_eq!(listed(&["show"]), [true, true, true, true, false]);
    for command in [&["print"][..], &["solve"], &["stats"], &["lab", "count"], &["config", "path"]]
    {
        assert_eq!(listed(command), [false; 5], "{command:?}");
    }
}

#[test]
fn a_bad_word_is_quoted_without_its_control_codes() {
    for words in [["solve", "--\x1b]0;x\x07"], ["\x1b[2J", "x"], ["--layout", "\x1b[2J"]] {
        let ran = run(&[&["--color=always"], &words[..]].concat());
        ran.assert_refused("\\u{1b}");
        assert!(!ran.err.contains("\x1b]") && !ran.err.contains("\x1b[2J"), "{ran:?}");
    }
}

#[test]
fn the_manual_page_describes_shared_options_once_and_names_files_and_variables() {
    let man = run(&["man"]).ok();
    assert_eq!(man.matches("Draw nothing but ASCII").count(), 1);
    for word in [".SH FILES", "config.toml", "HEXWISE_HOME", "NO_COLOR", "COLORTERM", "TZ"] {
        assert!(man.contains(word), "{word}");
    }
}

#[test]
fn rules_tell_of_every_game_and_every_rule() {
    let (mut rule_count, mut mode_count) = (0, 0);
    for game in &games() {
        let (text, facts) = (run(&["rules", game]).ok(), run(&["rules", game, "--format", "json"]));
        let facts = facts.json();
        assert!(text.starts_with(facts["name"].as_str().unwrap()));
        assert!(text.lines().all(|line| line.chars().count() <= 80));
        let ladder = facts["ladder"].as_array().unwrap();
        let modes = facts["modes"].as_array().unwrap();
        (rule_count, mode_count) = (rule_count + ladder.len(), mode_count + modes.len());
        for mode in modes {
            let name = mode["mode"].as_str().unwrap();
            let own = run(&["rules", game, "--mode", name, "--format", "json"]).json();
            assert_eq!((&own["rules"], &own["modes"][0]["mode"]), (&mode["rules"], &facts["mode"]));
        }
        for rule in ladder {
            let start = ["id", "level"].map(|field| rule[field].as_str().unwrap());
            assert!(text.lines().any(|line| line.split_whitespace().take(2).eq(start)));
        }
    }
    assert!(rule_count >= 26 && mode_count >= 3, "{rule_count} rules and {mode_count} other modes");
}

#[test]
#[cfg(unix)]
fn bash_completes_games_themes_and_rules() {
    let script = run(&["completions", "bash"]).ok();
    for (before, typed, offered) in [
        ("play", "hexa", "hexakai hexamaze"),
        ("daily", "hexa", "hexakai"),
        ("resume --theme", "no", "nord"),
        ("themes show", "gr", "gruvbox"),
        ("learn", "hidden-s", "hidden-single"),
    ] {
        let ask = format!(
            "COMP_WORDS=(hexwise {before} {typed}); COMP_CWORD={}; _hexwise hexwise {typed} {}",
            before.split(' ').count() + 1,
            before.rsplit(' ').next().unwrap()
        );
        let mut bash = assert_cmd::Command::new("bash");
        bash.write_stdin(format!("{script}\n{ask}\necho ${{COMPREPLY[@]}}"));
        // Not every Unix has bash.
        let Ok(output) = bash.output() else { return };
        assert_eq!(String::from_utf8_lossy(&output.stdout).trim(), offered);
    }
}

#[test]
fn completions_offer_commands_and_rules() {
    for shell in ["bash", "zsh", "fish"] {
        let script = run(&["completions", shell]).ok();
        assert!(script.contains("generate") && script.contains("hidden-single"), "{shell}");
        assert!(script.contains("hexakai hexhive hexamaze") && script.contains("nord"), "{shell}");
    }
}
