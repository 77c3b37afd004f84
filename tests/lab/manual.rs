use std::path::Path;
use std::process::Command;

const MANUAL: &str = include_str!("../../docs/mathematics.md");

#[test]
#[ignore = "needs cadical and sh"]
fn the_transcripts_in_the_manual_are_what_the_commands_print() {
    let folder = Path::new(env!("CARGO_BIN_EXE_hexwise")).parent().unwrap();
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    let transcripts: Vec<&str> = MANUAL.split("```console\n").skip(1).collect();
    assert!(!transcripts.is_empty());
    for transcript in transcripts {
        let (mut script, mut expected) = ("exec 2>&1\n".to_owned(), String::new());
        for line in transcript.split_inclusive('\n').take_while(|line| *line != "```\n") {
            match line.strip_prefix("$ ").or(line.strip_prefix("> ")) {
                Some(command) => script += command,
                None => expected += line,
            }
        }
        let output = Command::new("sh").args(["-c", &script]).env("PATH", &path).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout), expected, "{script}");
    }
}
