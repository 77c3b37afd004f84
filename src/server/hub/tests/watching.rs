//! What a watcher may see.

use super::*;
use crate::protocol::Watched;

impl Guest {
    fn can_see_board(&self) -> bool {
        let watched = self.status().watched.unwrap();
        assert!(matches!(watched, Watched::Board(_) | Watched::Hidden), "{watched:?}");
        watched != Watched::Hidden
    }
}

impl Server {
    fn watch(&mut self, watcher: &Guest, player: &Guest) {
        self.ask(player, Request::AllowWatching(true));
        self.ask(watcher, Request::Watch(Some(player.status().name)));
    }
}

#[test]
fn only_a_guest_who_allows_it_is_watched() {
    let mut server = Server::new();
    let (ann, bob) = (server.connect("ann"), server.connect("bob"));
    server.show(&ann, OTHER, 0);
    assert!(server.refusal(&bob, Request::Watch(Some("ann".into()))).contains("allows watching"));
    server.watch(&bob, &ann);
    assert!(bob.can_see_board() && ann.status().watchers == 1);
    server.ask(&ann, Request::AllowWatching(false));
    assert_eq!((bob.status().watched, ann.status().watchers), (Some(Watched::Gone), 0));
    server.ask(&ann, Request::AllowWatching(true));
    server.hub.disconnect(bob.id);
    assert_eq!(ann.status().watchers, 0);
}

#[test]
fn a_daily_or_its_copy_is_hidden_until_the_watcher_has_finished_it_or_its_day_is_over() {
    let mut server = Server::new();
    let [ann, bob, cat] = ["ann", "bob", "cat"].map(|name| server.connect(name));
    server.watch(&bob, &ann);
    server.watch(&cat, &ann);
    server.show(&ann, DAILY, 50);
    let elsewhere = server.connect("bob");
    server.record(&elsewhere, helped(DAILY, Begun));
    assert!(!bob.can_see_board());
    server.record(&elsewhere, attempt(DAILY, Solved));
    assert!(bob.can_see_board() && !cat.can_see_board());
    server.show(&ann, &turned_and_renamed(DAILY), 50);
    assert!(bob.can_see_board() && !cat.can_see_board());

    server.add_daily(OTHER, date(2027, 1, 9));
    server.show(&ann, OTHER, 50);
    assert!(!bob.can_see_board());
    server.wait(2 * DAY);
    server.show(&ann, DAILY, 50);
    assert!(cat.can_see_board());
}

#[test]
fn a_raced_puzzle_or_its_copy_is_hidden_from_all_but_the_racers_who_have_finished() {
    let mut server = Server::new();
    let [ann, bob, outsider] = ["ann", "bob", "outsider"].map(|name| server.connect(name));
    server.race(&[&ann, &bob]);
    server.show(&ann, &turned_and_renamed(RACED), 50);
    let second_window = server.connect("bob");
    server.watch(&second_window, &ann);
    server.watch(&outsider, &ann);
    assert!(!second_window.can_see_board());
    server.show(&ann, RACED, 50);
    server.ask(&bob, Request::LeaveRace);
    assert!(!second_window.can_see_board());
    server.record(&bob, attempt(RACED, Solved));
    assert!(second_window.can_see_board() && !outsider.can_see_board());
}
