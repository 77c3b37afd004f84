//! The club on the home screen: the host's words, who is on, and the races that a key joins.

use hexwise_core::logic::Value;
use hexwise_core::prose;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::standings;
use crate::protocol::{Club, OpenRace, Request, Status};
use crate::ui::canvas::{Canvas, Target, below};
use crate::ui::screen::{Flow, Input};
use crate::ui::theme::Role;
use crate::ui::{Action, Context, Route};

const MOST_PEOPLE: usize = 6;
const MOST_RACES: usize = 3;

/// It is empty for a player who is no guest.
#[derive(Default)]
pub struct ClubPanel(Option<Club>);

/// A line, and the key that a click on it stands for.
type Keyed = (Line<'static>, Option<Action>);

fn key_of(race: usize) -> Action {
    Action::Value(Value::new(race + 1))
}

/// Joins a race, and opens its lobby.
pub fn join(code: String, cx: &mut Context) -> Flow {
    cx.ask_server(Request::JoinRace(code)).map_or(Flow::Stay, |_| Flow::Go(Route::Race))
}

impl ClubPanel {
    /// The lines that it needs for all that matters. It uses more if it has them.
    pub const HEIGHT: u16 = 7;

    pub fn refresh(&mut self, cx: &Context) {
        self.0 = cx.server.as_ref().and_then(|link| link.client.club(MOST_PEOPLE).ok());
    }

    /// Takes the server's news, and the digit that joins a race.
    pub fn handle(&mut self, input: &Input, cx: &mut Context) -> Option<Flow> {
        match *input {
            Input::Ready => self.refresh(cx),
            Input::Action(action) => {
                let mut races = self.races(&*cx.server_status()?).into_iter().enumerate();
                let (_, (code, _)) = races.find(|&(at, _)| key_of(at) == action)?;
                return Some(join(code, cx));
            }
            _ => {}
        }
        None
    }

    /// Returns the code of each race that has a key, and what the key does. The guest's own is first.
    fn races(&self, status: &Status) -> Vec<(String, String)> {
        let own = status.unfinished_race().map(|race| &race.code);
        let others = self.0.iter().flat_map(|club| &club.races).filter(|it| Some(&it.code) != own);
        let offer = |race: &OpenRace| {
            let text = format!("Join {}'s race: {}", race.leader, standings::open_race(race));
            (race.code.clone(), text)
        };
        let own = own.map(|code| (code.clone(), "Go back to your race".to_owned()));
        own.into_iter().chain(others.map(offer)).take(MOST_RACES).collect()
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let lines = self.lines(canvas, area.width, area.height.into(), cx);
        for ((line, action), row) in lines.into_iter().zip(0..) {
            let place = Rect { height: 1, ..below(area, row) };
            canvas.targets.extend(action.map(|action| (place, Target::Action(action))));
            canvas.line(place, line);
        }
    }

    /// Each part gets one line while there is room, and then the rest of what it needs.
    fn lines(&self, canvas: &Canvas, width: u16, height: usize, cx: &Context) -> Vec<Keyed> {
        let Some((club, status)) = self.0.as_ref().zip(cx.server_status()) else {
            return Vec::new();
        };
        let theme = canvas.theme;
        let text = |role, text: &str| -> Vec<Keyed> {
            let lines = textwrap::wrap(text, usize::from(width.max(1))).into_iter();
            let lines = lines.filter(|line| !line.is_empty());
            lines.map(|line| (theme.span(role, line.into_owned()).into(), None)).collect()
        };
        let race = |(at, (_, offer)): (usize, (String, String))| {
            let key = theme.span(Role::Key, canvas.keymap.name(key_of(at)));
            (Line::from(vec![key, format!(" {offer}").into()]), Some(key_of(at)))
        };
        let is_new = cx.store.known_results().solved_count() == 0;
        let namesake = status.taken_name.as_ref().filter(|_| is_new).map(|taken| {
            let name = &status.name;
            format!("The name {taken} is another key's, so you are {name}. If that is you, choose \"Other guests\" there, and \"Link another key\".")
        });
        let mut parts = [
            text(Role::Title, club.title.as_deref().unwrap_or_default()),
            text(Role::Text, &club.welcome.join("\n")),
            text(Role::Warning, &namesake.unwrap_or_default()),
            text(Role::Muted, &who_is_on(club, &status.name)),
            self.races(&status).into_iter().enumerate().map(race).collect(),
        ];
        let (mut shares, mut left) = ([0; 5], height);
        for (part, most) in
            [(4, 1), (0, 1), (1, 1), (3, 1), (2, 3), (3, 2), (4, 3), (1, 99), (3, 99)]
        {
            let more = (parts[part].len().min(most) - shares[part]).min(left);
            shares[part] += more;
            left -= more;
        }
        for (part, share) in parts.iter_mut().zip(shares) {
            let cut = part.split_off(share);
            if let Some((line, None)) = part.last_mut().filter(|_| !cut.is_empty()) {
                line.push_span(theme.span(Role::Muted, " ..."));
            }
        }
        parts.concat()
    }
}

fn who_is_on(club: &Club, own_name: &str) -> String {
    let others = club.people.iter().filter(|person| person.name != own_name);
    let mut others = Vec::from_iter(others.map(|it| format!("{} is {}", it.name, it.doing)));
    match club.count.saturating_sub(1 + others.len()) {
        0 if others.is_empty() => return "Nobody else is on.".to_owned(),
        0 => {}
        1 => others.push("one more is on".to_owned()),
        more => others.push(format!("{more} more are on")),
    }
    format!("{}.", prose::list(others, "and"))
}
