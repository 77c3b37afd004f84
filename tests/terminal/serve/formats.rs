//! The data folder as each released version left it, which every later version must open whole.

use russh::keys::PrivateKey;
use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::private::Ed25519Keypair;

use super::*;

/// Returns a home with the folder of a server that was killed, so that its scores are still in
/// the write-ahead log. The sample holds no private key: each is made here from its seed.
pub fn home_with_sample() -> Home {
    let home = Home::new();
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/server-1-folder");
    let mut copy = Command::new("cp");
    assert!(
        copy.args(["-R", sample, "data"]).current_dir(home.0.path()).status().unwrap().success()
    );
    for (file, seed) in ["key-ann", "key-bob", "key-admin", "data/host_key"].into_iter().zip(1..) {
        let key = PrivateKey::from(Ed25519Keypair::from_seed(&[seed; 32]));
        key.write_openssh_file(home.0.path().join(file), LineEnding::LF).unwrap();
    }
    home
}

#[test]
#[ignore = "needs OpenSSH"]
fn a_folder_of_version_1_opens_with_its_names_scores_games_and_choices() {
    let server = Server::start_in(home_with_sample(), &[]);
    for name in ["ann", "bob", "admin"] {
        assert_eq!(server.run(name, "-l other", "name").1.trim(), name);
    }
    assert_eq!(server.saved("ann"), format!("{KAI_3}:01...1..."));
    assert!(server.output("admin", "saved").contains("Hexakai 9 medium, 1 move"));
    for (name, checks) in [("ann", None), ("bob", Some(1))] {
        let stats = server.output(name, "stats --format json");
        let stats: serde_json::Value = serde_json::from_str(&stats).unwrap();
        assert_eq!(stats["solved"], 1);
        assert_eq!(stats["records"][0]["checks"].as_u64(), checks);
    }
    server.connect("ann", "").sees(READY).send("O").sees("light");
    server.connect("ann", "daily --date 2026-12-30").sees("1. ann");
    let mut bob = server.connect("bob", &format!("play {KAI_3}"));
    bob.sees(READY);
    server.connect("ann", "watch bob").sees("You are watching bob");
}
