//! The host's commands, with the server running and without it.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt};

use super::formats::home_with_sample;
use super::*;

#[test]
#[ignore = "needs OpenSSH"]
fn the_host_sees_renames_and_sends_away_a_guest_who_is_on() {
    let server = Server::start(&[]);
    let mut ann = server.connect("ann", &format!("play {KAI_3}"));
    ann.sees(READY).send("1").sees("r2c1 1");
    let who: serde_json::Value =
        serde_json::from_str(&server.home.admin(&["who", "--format", "json"])).unwrap();
    assert_eq!((&who["name"], &who["doing"]), (&"ann".into(), &"playing Hexakai 3 medium".into()));
    let fingerprint = fingerprint(&server.home, "ann");
    assert!(server.home.admin(&["who"]).contains(&fingerprint));
    server.logs(&format!("is ann, with {fingerprint}"));

    server.home.admin(&["say", "closing \x1b]0;soon\x07 {quit}"]);
    ann.sees("The host says: closing \\u{1b}]0;soon\\u{7} {quit}");
    server.home.admin(&["rename", "ann", "anna"]);
    assert!(server.run("ann", "", "name ann").2.contains("the host has set your name"));
    server.home.admin(&["kick", "anna"]);
    ann.is_refused("the host has ended your visit");
    assert!(!ann.shows("closing"));

    let mut ann = server.connect("ann", "resume");
    ann.sees("r2c1 1");
    server.home.admin(&["ban", "anna"]);
    ann.is_refused("banned");
    server.connect("ann", "").is_refused("banned");
    server.home.admin(&["unban", "anna"]);

    let mut ann = server.connect("ann", "resume");
    ann.sees(READY).send("\t2").sees("r2c2 2");
    server.home.admin(&["remove", "anna"]);
    ann.is_refused("removed");
    assert_eq!([server.output("ann", "name"), server.output("ann", "saved")], ["ann\n", ""]);
}

#[test]
fn orders_work_without_a_server_and_a_wrong_folder_or_name_changes_nothing() {
    let home = home_with_sample();
    assert_eq!(home.admin(&["who"]), "Nobody is on.\n");
    assert_eq!(home.admin(&["say", "hello"]), "Told 0 guests.\n");
    assert_eq!(home.admin(&["unrank", "ann"]), "Removed 1 score of ann.\n");
    home.admin(&["ban", "admin"]);
    home.admin(&["rename", "bob", "robert"]);
    home.admin(&["remove", "ann"]);
    assert!(home.admin_refusal(&["kick", "ann"]).contains("no guest is called \"ann\""));
    let listed = home.admin(&["who", "--all"]);
    let words = listed.lines().flat_map(|line| line.split_whitespace().take(2));
    assert!(words.eq(["admin", "banned", "robert", "away"]), "{listed}");
    assert_eq!(fs::read_dir(home.0.path().join("data/guests")).unwrap().count(), 2);

    let empty = Home::new();
    assert!(empty.admin_refusal(&["who"]).contains("there is no server's data in data"));
    assert!(!empty.0.path().join("data").exists());
}

#[test]
fn a_server_in_a_deep_folder_is_reached_and_only_by_its_owner() {
    let home = Home::new();
    let data = home.0.path().join("deep".repeat(40));
    fs::create_dir(&data).unwrap();
    let data = data.to_str().unwrap();
    let server = Server::start_in(home, &["--data", data]);
    assert_eq!(server.home.output(&["admin", "--data", data, "who"]), "Nobody is on.\n");
    for entry in fs::read_dir(data).unwrap().map(Result::unwrap) {
        assert_eq!(entry.metadata().unwrap().permissions().mode() & 0o077, 0, "{entry:?}");
    }
}

#[test]
#[ignore = "needs OpenSSH"]
fn a_backup_of_a_running_server_is_restored_whole_after_a_kill() {
    let mut server = Server::start(&[]);
    let keys = server.daily_keys();
    server.start_daily("ann").send(&keys).sees("Solved");
    let mut bob = server.connect("bob", &format!("play {KAI_3}"));
    bob.sees(READY).send("1").sees("r2c1 1");
    server.home.admin(&["backup", "club"]);
    let folder = server.home.0.path().to_owned();
    assert_eq!(fs::metadata(folder.join("club")).unwrap().permissions().mode() & 0o077, 0);

    bob.send("\t2").sees("r2c2 2");
    server.start_daily("cat").send(&keys).sees("Solved");
    assert!(server.home.admin_refusal(&["restore", "club"]).contains("stop it first"));
    server.kill();
    assert!(server.home.admin(&["restore", "club"]).contains("data/before-restore-1"));
    server.restart();
    assert!(server.scores().iter().map(|score| &score["name"]).eq(["ann"]));
    assert_eq!(server.saved("bob"), format!("{KAI_3}:01...1..."));
    let replaced = ["admin", "--data", &format!("{}/data/before-restore-1", folder.display())];
    assert!(server.home.output(&[&replaced[..], &["who", "--all"]].concat()).contains("cat "));
}

#[test]
fn a_backup_or_a_restore_that_is_pointed_at_the_wrong_file_destroys_nothing() {
    let home = home_with_sample();
    let path = |name: &str| home.0.path().join(name);
    home.admin(&["backup", "club"]);
    home.admin(&["backup", "club"]);
    let (good, guests) = (fs::read(path("club")).unwrap(), home.admin(&["who", "--all"]));

    let mut flipped = good.clone();
    flipped[good.len() - 6] ^= 1;
    for bad in [&good[..good.len() - 4], &good[..good.len() / 2], &flipped, b"notes", b""] {
        fs::write(path("bad"), bad).unwrap();
        assert!(home.admin_refusal(&["restore", "bad"]).contains("bad"));
        assert_eq!(home.admin(&["who", "--all"]), guests);
    }
    assert!(
        fs::read_dir(path("data"))
            .unwrap()
            .all(|entry| { !entry.unwrap().file_name().to_string_lossy().contains("restore") })
    );
    for wrong in ["key-ann", "data/server.db", "data/host_key"] {
        let before = fs::read(path(wrong)).unwrap();
        assert!(home.admin_refusal(&["backup", wrong]).contains("not a backup of this server"));
        assert_eq!(fs::read(path(wrong)).unwrap(), before);
    }

    // One page in the middle of the database is lost.
    let mut database = fs::read(path("data/server.db")).unwrap();
    database[3 << 12..4 << 12].fill(0);
    fs::write(path("data/server.db"), database).unwrap();
    assert!(home.admin_refusal(&["backup", "club"]).contains("data/server.db: it is damaged"));
    let start = serve_command(&home, &[]).output().unwrap();
    assert!(String::from_utf8(start.stderr).unwrap().contains("data/server.db: it is damaged"));
    assert_eq!(fs::read(path("club")).unwrap(), good);

    // Only root can give the folder away, as systemd does.
    let _ = std::os::unix::fs::chown(path("data"), Some(61_234), None);
    home.admin(&["restore", "club"]);
    assert_eq!(home.admin(&["who", "--all"]), guests);
    let owner = fs::metadata(path("data")).unwrap().uid().to_string();
    let mut find = Command::new("find");
    find.arg(path("data")).args([
        "-name",
        "before-restore-1",
        "-prune",
        "-o",
        "!",
        "-uid",
        &owner,
        "-print",
    ]);
    assert_eq!(String::from_utf8(find.output().unwrap().stdout).unwrap(), "");
}
