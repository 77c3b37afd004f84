//! The dailies' ranks and tables.

use super::*;

#[test]
fn a_solve_is_timed_from_the_first_showing_whatever_comes_between() {
    let mut server = Server::new();
    let (ann, bob) = (server.connect("ann"), server.connect("bob"));
    server.record(&ann, attempt(DAILY, Untouched));
    let started = server.hub.now;
    server.wait(100);
    server.solve(&bob, DAILY, 30);

    // A new game of the same puzzle, on a new connection, to a new server.
    server.restart();
    let ann = server.connect("ann");
    assert_eq!(server.caution(&ann, attempt(DAILY, Untouched)), None);
    assert!(ann.status().rank.is_some_and(|rank| rank.is_open() && rank.started == started));
    server.solve(&ann, DAILY, 5);
    assert_eq!(server.scores(), ["bob 0:30", "ann 2:15"]);
}

#[test]
fn no_clock_starts_and_no_rank_ends_until_the_guest_has_agreed() {
    let mut server = Server::new();
    let ann = server.connect("ann");
    let contest = "the Hexakai daily of 25 December".to_owned();
    let caution = |ends_rank| Some(Caution { contest: contest.clone(), ends_rank });
    assert_eq!(server.caution(&ann, attempt(DAILY, Untouched)), caution(None));
    let copy = attempt(&turned_and_renamed(DAILY), Untouched);
    assert_eq!(server.caution(&ann, copy), caution(Some(Unranked::Copy)));
    assert_eq!(server.caution(&ann, attempt(OTHER, Untouched)), None);
    server.wait(100);
    server.solve(&ann, DAILY, 7);
    assert_eq!(server.scores(), ["ann 0:07"]);
    assert_eq!(server.caution(&ann, helped(DAILY, Begun)), None);
}

#[test]
fn only_the_first_ending_counts_and_help_is_never_taken_back() {
    let (plain, helped) = (|stage| attempt(DAILY, stage), |stage| helped(DAILY, stage));
    for (news, expected) in [
        (vec![plain(Untouched), plain(Solved), plain(Untouched), plain(Solved)], "ann 0:01"),
        (vec![plain(Untouched), plain(Solved), helped(Begun), helped(Lost)], "ann 0:01"),
        (vec![plain(Untouched), helped(Begun), plain(Untouched), plain(Solved)], "ann 0:03 helped"),
        (vec![plain(Untouched), plain(Lost), plain(Untouched), plain(Solved)], ""),
        (vec![helped(Untouched), plain(Solved)], "ann 0:01 helped"),
        // The server never heard when these were first shown.
        (vec![plain(Begun), plain(Solved)], "ann 0:01 helped"),
        (vec![plain(Solved)], "ann 0:00 helped"),
    ] {
        let mut server = Server::new();
        for attempt in &news {
            let connection = server.connect("ann");
            server.record(&connection, attempt.clone());
            server.wait(1);
        }
        assert_eq!(server.scores().concat(), expected, "{news:?}");
    }
}

#[test]
fn a_copy_or_a_draft_of_a_daily_ends_its_rank_on_every_connection() {
    let (one_more, some_fewer) = (DAILY.replace(":....6", ":2...6"), DAILY.replace('1', "."));
    let repainted = RACED.replace(":AAAB", ":AABB");
    for (daily, line, why) in [
        (DAILY, turned_and_renamed(DAILY), Unranked::Copy),
        (DAILY, turned_and_renamed(&one_more), Unranked::Copy),
        (DAILY, some_fewer, Unranked::Copy),
        (DAILY, DAILY.to_owned(), Unranked::Editor),
        (RACED, turned_and_renamed(&repainted), Unranked::Copy),
    ] {
        let mut server = Server::new();
        server.add_daily(RACED, TODAY);
        let [ann, elsewhere] = ["ann"; 2].map(|name| server.connect(name));
        server.record(&ann, attempt(daily, Untouched));
        let unranked = Some(why).filter(|&why| why == Unranked::Editor);
        server.record(&elsewhere, Attempt { unranked, ..attempt(&line, Solved) });
        assert_eq!(ann.status().rank.unwrap().unranked, Some(why), "{line}");
        assert!(server.scores().is_empty());
        server.solve(&ann, daily, 1);
        assert_eq!(server.scores(), ["ann 0:01 helped"]);
    }
}

#[test]
fn a_clock_that_is_set_back_ranks_nobody() {
    let mut server = Server::new();
    let ann = server.connect("ann");
    server.record(&ann, attempt(DAILY, Untouched));
    server.hub.now -= Duration::from_secs(1);
    server.record(&ann, attempt(DAILY, Solved));
    assert_eq!(ann.status().rank.unwrap().unranked, Some(Unranked::Untimed));
}

#[test]
fn a_daily_is_ranked_only_if_it_is_opened_and_solved_on_its_day() {
    let mut server = Server::new();
    let later = date(2026, 12, 30);
    let ahead = |stage| Attempt { daily: Some(later), ..attempt(OTHER, stage) };
    let [early, late] = ["early", "late"].map(|name| server.connect(name));
    let caution = server.caution(&early, ahead(Untouched));
    assert_eq!(caution.unwrap().ends_rank, Some(Unranked::Early));
    server.record(&early, ahead(Untouched));
    server.record(&late, attempt(DAILY, Untouched));
    server.wait(5 * DAY);
    server.record(&early, ahead(Solved));
    server.record(&late, Attempt { daily: Some(TODAY), ..attempt(DAILY, Solved) });
    assert_eq!(server.table(Table::Day(later)), ["early 120:00:00 helped"]);
    assert!(server.scores().is_empty());
}

#[test]
fn a_day_lists_help_last_and_a_week_counts_ranked_solves_from_monday_to_sunday() {
    let mut server = Server::new();
    let [ann, bob, cat] = ["ann", "bob", "cat"].map(|name| server.connect(name));
    server.record(&cat, helped(DAILY, Untouched));
    server.solve(&cat, DAILY, 1);
    server.solve(&ann, DAILY, 50);
    server.solve(&bob, DAILY, 10);
    assert_eq!(server.scores(), ["bob 0:10", "ann 0:50", "cat 0:01 helped"]);

    let (sunday, monday) = (date(2026, 12, 27), date(2026, 12, 28));
    for (line, date, days, guest) in [(OTHER, sunday, 2, &ann), (RACED, monday, 1, &bob)] {
        server.wait(days * DAY);
        server.add_daily(line, date);
        server.solve(guest, line, 20);
    }
    assert_eq!(server.table(Table::Week(TODAY)), ["ann 2 in 1:10", "bob 1 in 0:10"]);
    assert_eq!(server.table(Table::Week(monday)), ["bob 1 in 0:20"]);
    assert_eq!(server.scores().len(), 3);
}

#[test]
fn the_sprints_table_has_each_guests_best_through_a_link_until_the_host_removes_it() {
    let mut server = Server::new();
    let [ann, bob, laptop] = ["ann", "bob", "laptop"].map(|name| server.connect(name));
    for (guest, score) in [(&bob, 9), (&ann, 9), (&bob, 9), (&ann, 4), (&laptop, 12)] {
        server.ask(guest, Request::RecordSprint("hexakai".to_owned(), score));
        server.wait(1);
    }
    assert_eq!(server.table(Table::Sprint), ["laptop 12", "bob 9", "ann 9"]);
    server.link(&ann, &laptop);
    server.order(Order::Unrank("ann".into(), Some(TODAY)));
    assert_eq!(server.table(Table::Sprint), ["ann 12", "bob 9"]);
    server.order(Order::Unrank("ann".into(), None));
    assert_eq!(server.table(Table::Sprint), ["bob 9"]);
}

#[test]
fn a_solve_that_cannot_be_stored_keeps_its_time_and_says_why() {
    let mut server = Server::new();
    let ann = server.connect("ann");
    let set_read_only = |server: &Server, is_on: bool| {
        server.hub.database.0.pragma_update(None, "query_only", is_on).unwrap();
    };
    set_read_only(&server, true);
    server.solve(&ann, DAILY, 30);
    let rank = ann.status().rank.unwrap();
    assert!(rank.unranked.is_none() && rank.trouble.unwrap().contains("readonly"));
    set_read_only(&server, false);
    server.wait(100);
    assert_eq!(server.scores(), ["ann 0:30"]);
    assert_eq!(ann.status().rank.unwrap().trouble, None);
}

#[test]
fn a_database_of_version_1_opens_and_one_of_a_later_version_is_left_alone() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("server.db");
    let execute =
        |sql: &str| rusqlite::Connection::open(&path).unwrap().execute_batch(sql).unwrap();
    execute(include_str!("../../../../tests/formats/server-1/server.sql"));
    // This is what is left of a guest who was deleted by hand.
    execute(
        "PRAGMA foreign_keys = OFF; INSERT INTO attempts VALUES ('2026-12-25', 'hexakai', 3, 0, 1, 1)",
    );
    let mut server = Server { hub: open(folder.path(), LIMITS), folder };
    let bob = server.hub.database.guest_with_key(&Fingerprint::from_hex("b".repeat(64)));
    let bob = bob.unwrap().unwrap();
    assert!(bob.name == "bob" && bob.allows_watching);
    let cat = server.connect("cat");
    assert!(server.caution(&cat, attempt("hexakai:3:0....1...", Untouched)).is_some());
    let daily = DailyId { date: TODAY, game: "hexakai".to_owned() };
    let bobs = server.hub.database.first_try(bob.id, &daily).unwrap().unwrap();
    assert_eq!(
        (bobs.unranked, bobs.time()),
        (Some(Unranked::Unrecorded), Some(Duration::from_secs(30)))
    );
    let scores = server.hub.database.scores(Table::Day(TODAY)).unwrap();
    let [score] = &scores[..] else { panic!("{scores:?}") };
    assert_eq!((&*score.name, score.time.as_millis()), ("ann", 61_250));
    drop(server.hub);

    for (change, refusal) in [("99", "version 99"), ("0", "some other program")] {
        execute(&format!("PRAGMA user_version = {change}"));
        let before = std::fs::read(&path).unwrap();
        assert!(Database::open(&path).err().unwrap().to_string().contains(refusal));
        assert_eq!(std::fs::read(&path).unwrap(), before);
    }
}
