//! The one place that knows every screen, and turns a [`Route`] into one.

use hexwise_core::games::editing::Draft;
use hexwise_core::games::{self, input};
use hexwise_core::prose;

use super::confirm::Confirm;
use super::daily::Daily;
use super::editor::Editor;
use super::entries::Group;
use super::finished::FinishedGames;
use super::game::GameScreen;
use super::game::purpose::{Exercise, Guided, InSeries, Place, Play};
use super::guests::{Lobby, OtherGuests, Watching};
use super::home::Home;
use super::journey::{JourneyMap, Waypoint};
use super::learn::{Learn, Reading};
use super::looks::Looks;
use super::new_draft::NewDraft;
use super::new_game::NewGame;
use super::opening;
use super::pack::{Pack, PackList};
use super::review::Review;
use super::saved::Saved;
use super::settings::SettingsScreen;
use super::sprint::{self, SprintLobby};
use super::statistics::Statistics;
use super::summary::Summary;
use super::themes::Themes;
use crate::store::{Origin, SavedGame};
use crate::ui::screen::{Flow, Screen};
use crate::ui::{Context, Route};

pub fn home() -> Box<dyn Screen> {
    Box::new(Home::default())
}

pub fn resolve(route: Route, cx: &mut Context) -> Flow {
    match route {
        Route::Home => Flow::Home,
        Route::Games => Flow::open(Group::games(cx)),
        Route::More => Flow::open(Group::more()),
        Route::NewGame(Some(game)) => Flow::open(NewGame::new(game, cx)),
        Route::NewGame(None) => Flow::open(NewGame::of_last_game(cx)),
        Route::Deal(game, request, seed) => opening::deal(game, request, seed, cx),
        Route::DealNew(game, request) => {
            // The deal waits for the results, and the saves can be listed in that time.
            cx.store.saved_ids();
            opening::deal_unseen(game, request, cx.fresh_seed(), cx)
        }
        Route::DealUnseen(game, request, seed) => opening::deal_unseen(game, request, seed, cx),
        Route::Dealt(puzzle, request, seed) => {
            // A game for points deals the same board each time, and each is a new try.
            match puzzle.score().is_none().then(|| cx.store.begun_game(&*puzzle)).flatten() {
                Some(saved) => resume(saved, cx),
                None => {
                    Flow::switch(GameScreen::begin(puzzle, None, Play::dealt(request, seed), cx))
                }
            }
        }
        #[cfg(test)]
        Route::Outside(position) => resolve(Route::Titled((position, None)), cx),
        Route::Titled((position, title)) => match cx.store.begun_game(&*position) {
            Some(mut saved) => {
                saved.title = title.or(saved.title);
                resume(saved, cx)
            }
            None => Flow::Open(opening::outside(position, Play::titled(title), cx)),
        },
        Route::Pack(puzzles, file) => Pack::open(puzzles, file, cx),
        Route::Gallery => Flow::open(PackList::gallery(cx)),
        Route::Daily(Some(game), date) => opening::daily(game, date.unwrap_or(cx.today()), cx),
        Route::Daily(None, date) => Flow::open(Daily::new(date)),
        Route::Sprint(Some(game), seed) => sprint::start(game, seed, cx),
        Route::Sprint(None, seed) => Flow::open(SprintLobby::new(seed)),
        Route::Resume => match cx.store.latest_game() {
            Some((saved, _)) => resume(saved, cx),
            None => {
                cx.notices.push("There is no unfinished game to go on with.".to_owned());
                Flow::Home
            }
        },
        Route::Continue(saved) => resume(*saved, cx),

        Route::FirstPuzzle(game) => match (Waypoint::new(game, 0), &game.about().guide) {
            (Some(first), _) => first.play(cx),
            (None, Some(guide)) => opening::guided(game, guide, cx),
            (None, None) => Flow::Go(Route::NewGame(Some(game))),
        },
        Route::AfterFirstPuzzle(game) => match Waypoint::new(game, 0) {
            Some(first) => first.go_on(cx),
            None => Flow::Go(Route::NewGame(Some(game))),
        },
        Route::Journey(game) => Flow::open(JourneyMap::new(game)),
        Route::Stage(game, at) => Waypoint::new(game, at).map_or(Flow::Stay, |it| it.play(cx)),
        Route::Chapter(game, technique, at) => {
            opening::exercise(game, technique.into(), Exercise::Chapter(at), cx)
        }
        Route::Learn(Some((game, topic))) => opening::exercise(game, topic, Exercise::Lesson, cx),
        Route::Learn(None) => Flow::open(Learn::default()),
        Route::Reading(game, topic) => Flow::open(Reading { game, topic }),
        Route::Practice { game, topic } => opening::exercise(game, topic, Exercise::Practice, cx),

        Route::NewDraft => Flow::open(NewDraft::default()),
        Route::Edit(draft, title, output) => Flow::switch(Editor::begin(draft, title, output, cx)),

        Route::SavedGames => Flow::open(Saved::default()),
        Route::FinishedGames => Flow::open(FinishedGames::default()),
        Route::Summary(result, finished) => Flow::open(Summary::new(*result, *finished)),
        Route::Review(finished, moves, result) => Flow::open(Review::new(finished, moves, result)),
        Route::Statistics => Flow::open(Statistics::default()),
        Route::Settings => Flow::open(SettingsScreen::default()),
        Route::Looks => Flow::open(Looks::new(cx)),
        Route::Themes => Flow::open(Themes::new(cx)),

        Route::OtherGuests => Flow::open(OtherGuests::default()),
        Route::Race => Lobby::open(cx),
        Route::Watch(Some(name)) => Flow::open(Watching::new(name)),
        Route::Watch(None) => Flow::open(OtherGuests::for_watching()),

        Route::Noting(notice, route) => {
            cx.notices.extend(notice.as_deref().map(prose::printable));
            resolve(*route, cx)
        }
    }
}

fn resume(saved: SavedGame, cx: &mut Context) -> Flow {
    let (start, game) = (saved.session.start(), games::of(saved.session.start()));
    // A pack's file, or the journey of a later version, may no longer hold the puzzle.
    Flow::switch(match &saved.origin {
        Origin::Editor(_) => return Flow::switch(Editor::resume(saved, cx)),
        Origin::Guided if let Some(guide) = &game.about().guide => {
            GameScreen::new(saved, Guided::resumed(guide))
        }
        Origin::Journey if let Some(waypoint) = Waypoint::of(start) => {
            GameScreen::new(saved, InSeries(waypoint))
        }
        Origin::Pack(file) if let Some(pack) = Pack::of(start, file) => {
            GameScreen::new(saved, InSeries(pack))
        }
        Origin::Single if let Some(pack) = Pack::in_gallery(start) => {
            GameScreen::new(saved, InSeries(pack))
        }
        _ => GameScreen::new(saved, Play::default()),
    })
}

pub fn offer_pasted(text: &str) -> Flow {
    let found = input::Reader::new(text.as_bytes()).next();
    Flow::open(match found.map(|it| (it.read, it.notice, it.title)) {
        Some((Ok(position), notice, title)) => {
            let notice =
                notice.map(|it| format!(" {}.", prose::capitalised(&it))).unwrap_or_default();
            let (name, size) = (games::of(&*position).about().name, position.size());
            let offer = format!(
                "You pasted a {name} puzzle of size {size}.{notice} Open it? Any game in progress stays saved."
            );
            Confirm::new("Pasted puzzle", offer, "open it", |_| {
                Flow::Instead(Route::Titled((position, title)))
            })
        }
        Some((Err(error), _, title))
            if let Some(draft) = error
                .draft
                .as_deref()
                .and_then(|line| Draft::from_position(&*Draft::parse_any(line).ok()?)) =>
        {
            let offer = format!("What you pasted cannot be played: {error}");
            let offer = format!("{}. Open it in the editor?", offer.trim_end_matches('.'));
            Confirm::new("Pasted draft", offer, "edit it", |_| {
                Flow::Go(Route::Edit(draft, title, None))
            })
        }
        Some((Err(error), ..)) => {
            Confirm::notice("Not a puzzle", format!("What you pasted cannot be opened: {error}."))
        }
        None => Confirm::notice("Not a puzzle", "What you pasted holds no puzzle.".to_owned()),
    })
}
