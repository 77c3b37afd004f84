//! The puzzle commands, through the real binary.

mod answers;
mod batches;
mod diagnosis;
mod generate;
mod help;
#[cfg(unix)]
mod manual;
mod print;
mod reading;
mod repair;
mod themes;

use std::process::Command;

use serde_json::Value as Json;

const KAI: &str = "hexakai:3:0....1...";
const KAI_SOLVED: &str = "hexakai:3:0....1...:012201120";
const HIVE: &str = "hexhive:4:AAAABACAABBDCCAEDDFFFAEEEFFFEEEGGEEGG";
const HIVE_SOLVED: &str =
    "hexhive:4:AAAABACAABBDCCAEDDFFFAEEEFFFEEEGGEEGG:...**........*..*.........*.*.......*";
const MULTIPLE: &str = "hexakai:3:0........";
/// The givens share no line, but at size 3 the two tips are always alike.
const IMPOSSIBLE: &str = "hexakai:3:0.......1";

#[derive(Debug, PartialEq)]
struct Ran {
    code: i32,
    out: String,
    err: String,
}

impl Ran {
    /// The output of a run that had nothing to complain of.
    #[track_caller]
    fn ok(self) -> String {
        assert_eq!((self.code, self.err.as_str()), (0, ""), "{}", self.out);
        self.out
    }

    fn json(&self) -> Json {
        serde_json::from_str(&self.out).unwrap()
    }

    #[track_caller]
    fn assert_refused(&self, cause: &str) {
        assert!(self.code == 2 && self.out.is_empty() && self.err.contains(cause), "{self:?}");
    }
}

fn hexwise(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hexwise"));
    command.args(args);
    command
}

fn pipe(input: impl Into<Vec<u8>>, args: &[&str]) -> Ran {
    let output = assert_cmd::Command::from_std(hexwise(args)).write_stdin(input).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { code: output.status.code().unwrap(), out, err }
}

fn run(args: &[&str]) -> Ran {
    pipe("", args)
}

fn dealt(game: &str) -> String {
    run(&["generate", game, "--seed", "cli"]).ok()
}

/// The id of every game, the two deduction games first.
fn games() -> Vec<String> {
    let id = |line: &str| {
        serde_json::from_str::<Json>(line).unwrap()["game"].as_str().unwrap().to_owned()
    };
    let games: Vec<String> = run(&["rules", "--format", "json"]).ok().lines().map(id).collect();
    assert!(games.len() > 2 && games[..2] == ["hexakai", "hexhive"]);
    games
}
