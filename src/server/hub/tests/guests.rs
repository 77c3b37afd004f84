//! Names, limits, linked keys and the host's orders.

use std::fs;

use super::*;
use crate::server::hub::links::CODE_TIME;
use crate::server::hub::state::StillOn;

impl Server {
    fn code(&mut self, guest: &Guest) -> String {
        let Reply::Said(said) = self.ask(guest, Request::LinkCode) else { panic!() };
        said.split_whitespace().next().unwrap().to_owned()
    }

    pub fn link(&mut self, kept: &Guest, gone: &Guest) {
        let code = self.code(kept);
        self.ask(gone, Request::Link(code.to_lowercase()));
        self.hub.disconnect(gone.id);
    }
}

#[test]
fn a_name_is_unique_short_and_plain_and_stays_with_its_key() {
    let mut server = Server::new();
    let mut name = |key: &str, user: &str| server.arrive(key, user).unwrap().status().name;
    assert_eq!([name("1", "ann"), name("2", "ANN"), name("1", "other")], ["ann", "ANN2", "ann"]);
    let long = "abcdefghijklmnop";
    assert_eq!([name("3", long), name("4", long)], ["abcdefghijkl", "abcdefghijk2"]);
    assert_eq!(name("5", "\x1b[2J\u{202e}x\n"), "2Jx");
    assert_eq!(name("6", "'); DROP TABLE guests; --"), "DROPTABLEgue");
    assert_eq!([name("7", ""), name("8", "--\u{430}")], ["guest", "guest2"]);
    assert_eq!([name("9", "root"), name("10", "Administrator")], ["guest3", "guest4"]);
    let mut taken = |key: &str, user: &str| server.arrive(key, user).unwrap().status().taken_name;
    assert_eq!(
        [taken("2", "ANN"), taken("1", "ann"), taken("9", "root")],
        [Some("ANN".into()), None, None]
    );

    let guest = server.connect("1");
    assert!(server.refusal(&guest, Request::Rename("Guest".into())).contains("is taken"));
    for bad in ["", "a b", "-a", long] {
        assert!(server.refusal(&guest, Request::Rename(bad.into())).contains("1 to 12"), "{bad}");
    }
    for bad in ["admin", "Root", "ad-min2", "host."] {
        assert!(server.refusal(&guest, Request::Rename(bad.into())).contains("reserved"), "{bad}");
    }
    server.ask(&guest, Request::Rename("Ann".into()));
    server.restart();
    assert_eq!(server.connect("1").status().name, "Ann");
}

#[test]
fn a_newcomer_has_nothing_of_a_guest_who_was_deleted_in_sql() {
    let mut server = Server::new();
    let ann = server.connect("ann");
    server.hub.database.0.execute_batch("PRAGMA foreign_keys = OFF").unwrap();
    server.solve(&ann, DAILY, 5);
    server.hub.database.0.execute_batch("DELETE FROM guests WHERE name = 'ann'").unwrap();
    server.restart();
    let cat = server.connect("cat");
    assert!(
        server.scores().is_empty() && server.caution(&cat, attempt(DAILY, Untouched)).is_some()
    );
}

#[test]
fn one_guest_has_few_connections_and_one_address_brings_few_new_keys_in_a_day() {
    let mut server = Server::with(Limits { per_key: 2, per_address: 1, ..LIMITS });
    let [first, _, _] = ["ann", "ann", "bob"].map(|name| server.connect(name));
    assert_eq!(server.arrive("ann", "").err(), Some(Refusal::KeyBusy(2)));
    assert_eq!(server.arrive("cat", "").err(), Some(Refusal::ManyNewcomers(2)));
    server.hub.disconnect(first.id);
    server.connect("ann");
    server.wait(DAY);
    server.connect("cat");
}

#[test]
fn a_full_disk_keeps_out_new_keys_and_the_greedy_while_others_play_on() {
    let mut server = Server::with(Limits { total_disk_megabytes: 2, ..LIMITS });
    let _ = ["ann", "hog"].map(|name| server.connect(name));
    assert_eq!(server.hub.weigh(&key("hog"), 3 << 19), Ok(()));
    assert_eq!(server.hub.weigh(&key("hog"), 2 << 20), Err(Refusal::OverShare(1024)));
    assert_eq!(server.hub.weigh(&key("ann"), 1 << 20), Ok(()));
    assert_eq!(server.arrive("cat", "").err(), Some(Refusal::NoRoom));

    // Keys that store nothing count too.
    let mut server = Server::with(Limits { total_disk_megabytes: 2, ..LIMITS });
    assert_eq!((0..20).filter(|key| server.arrive(&key.to_string(), "").is_ok()).count(), 8);
}

#[test]
fn a_code_links_one_key_once_and_not_for_long() {
    let mut server = Server::new();
    let [ann, laptop, other] = ["ann", "laptop", "other"].map(|name| server.connect(name));
    let old = server.code(&ann);
    server.wait(CODE_TIME.as_secs());
    let code = server.code(&other);
    for wrong in [&*old, "", &code[..14]] {
        assert!(server.refusal(&laptop, Request::Link(wrong.into())).contains("wrong, used or"));
    }
    let code = server.code(&ann);
    assert!(server.refusal(&ann, Request::Link(code.clone())).contains("is ann already"));

    // The second key's other game has to end first.
    let playing = server.connect("laptop");
    let link = || Request::Link(code.clone());
    assert!(server.hub.handle(laptop.id, link()).unwrap_err().is::<StillOn>());
    assert_eq!(playing.leash(), Leash::Dismissed(Refusal::Linked));
    server.hub.disconnect(playing.id);
    server.ask(&laptop, link());
    assert!(server.refusal(&other, link()).contains("wrong, used or"));
    server.restart();
    assert_eq!(server.connect("laptop").status().name, "ann");
}

#[test]
fn linking_keeps_the_files_of_both_keys() {
    let mut server = Server::new();
    let [ann, laptop] = ["ann", "laptop"].map(|name| server.connect(name));
    let [kept, gone] = ["ann", "laptop"].map(|name| server.hub.folders.of(&key(name)));
    for (folder, name, results) in [(&kept, "a", "1\n2"), (&gone, "b", "2\n3\n")] {
        fs::create_dir(folder.join("saves")).unwrap();
        fs::write(folder.join(format!("saves/{name}.json")), name).unwrap();
        fs::write(folder.join("config.toml"), name).unwrap();
        fs::write(folder.join("results.jsonl"), results).unwrap();
    }
    server.link(&ann, &laptop);
    let spare = format!("linked/{}/config.toml", key("laptop").hex());
    let files = ["saves/a.json", "saves/b.json", "config.toml", &spare, "results.jsonl"];
    let read = |name| fs::read_to_string(kept.join(name)).unwrap();
    assert_eq!(files.map(read), ["a", "b", "a", "b", "1\n2\n3\n"]);
    assert!(!gone.exists());
}

#[test]
fn linking_keeps_a_score_and_gives_no_second_try() {
    let (plain, helped) = (|stage| attempt(DAILY, stage), |stage| helped(DAILY, stage));
    for (before, expected) in [
        (vec![], "ann 0:05"),
        (vec![plain(Untouched)], "ann 0:15"),
        (vec![helped(Untouched)], "ann 0:15 helped"),
        (vec![plain(Untouched), plain(Solved)], "ann 0:10"),
        (vec![plain(Untouched), plain(Lost)], ""),
    ] {
        for is_first_kept in [true, false] {
            let mut server = Server::new();
            let mut keys = ["ann", "laptop"].map(|name| server.connect(name));
            keys.rotate_left(usize::from(!is_first_kept));
            for attempt in &before {
                server.record(&keys[0], attempt.clone());
                server.wait(10);
            }
            server.solve(&keys[1], DAILY, 5);
            keys.rotate_left(usize::from(!is_first_kept));
            server.link(&keys[0], &keys[1]);
            let laptop = server.connect("laptop");
            server.solve(&laptop, DAILY, 1);
            assert_eq!(server.scores().concat(), expected, "{before:?}");
        }
    }
}

#[test]
fn a_ban_ends_the_visit_hides_the_scores_and_holds_for_every_key() {
    let mut server = Server::new();
    let [ann, laptop, bob] = ["ann", "laptop", "bob"].map(|name| server.connect(name));
    server.link(&ann, &laptop);
    server.solve(&ann, DAILY, 5);
    server.order(Order::Ban("ANN".into()));
    assert_eq!([ann.leash(), bob.leash()], [Leash::Dismissed(Refusal::Banned), Leash::Keys]);
    assert!(server.scores().is_empty() && server.club(&bob).count == 1);
    server.restart();
    assert_eq!(server.arrive("laptop", "").err(), Some(Refusal::Banned));
    server.order(Order::Unban("ann".into()));
    server.connect("laptop");
    assert_eq!(server.scores(), ["ann 0:05"]);
}

#[test]
fn a_name_that_the_host_sets_stays_even_through_a_link() {
    let mut server = Server::new();
    let [rude, fresh] = ["rude", "fresh"].map(|name| server.connect(name));
    assert!(server.hub.obey(Order::Rename("rude".into(), "fresh".into())).is_err());
    server.order(Order::Rename("rude".into(), "host".into()));
    assert_eq!(rude.status().name, "host");
    server.link(&fresh, &rude);
    assert_eq!(fresh.status().name, "host");
    assert!(server.refusal(&fresh, Request::Rename("rude".into())).contains("the host has set"));
}

#[test]
fn an_unranked_guest_gets_no_second_try_and_a_removed_one_leaves_nothing() {
    let mut server = Server::new();
    let [ann, bob] = ["ann", "bob"].map(|name| server.connect(name));
    server.solve(&ann, DAILY, 5);
    server.solve(&bob, DAILY, 9);
    server.order(Order::Unrank("ann".into(), TODAY.yesterday().ok()));
    assert_eq!(server.scores().len(), 2);
    let answer = server.order(Order::Unrank("ann".into(), None));
    assert_eq!(answer, Answer::Said("Removed 1 score of ann.".into()));
    server.solve(&ann, DAILY, 1);
    assert_eq!(server.scores(), ["bob 0:09"]);

    assert!(server.hub.obey(Order::Remove("bob".into())).unwrap_err().is::<StillOn>());
    server.hub.disconnect(bob.id);
    server.order(Order::Remove("bob".into()));
    assert!(server.scores().is_empty() && !server.hub.folders.of(&key("bob")).exists());
}
