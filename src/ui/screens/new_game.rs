//! Choosing a game, its size, level and pattern, beside the very puzzle that Enter would start.

use hexwise_core::games::{self, About, DealOptions, Family, Game, InvalidOptions, Request};
use hexwise_core::logic::Level;
use hexwise_core::play::Position;
use hexwise_core::prose;
use ratatui::layout::Rect;

use crate::store::LastDeal;
use crate::ui::canvas::{Canvas, below, columns};
use crate::ui::event::JobHandle;
use crate::ui::list::{List, Row, stepped};
use crate::ui::screen::{Flow, Input, Screen};
use crate::ui::theme::Role;
use crate::ui::{Action, Context, Route, preview};

const FORM_WIDTH: u16 = 29;
const SEEDS: u32 = 1_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Game,
    Mode,
    Size,
    Level,
    Variant,
    Seed,
    Play,
}

pub struct NewGame {
    game: &'static dyn Game,
    size: u8,
    level: Level,
    variant: usize,
    list: List,
    /// Chosen by the player, to get the same puzzle as a friend. 0 is none.
    number: u32,
    fresh_seed: String,
    job_handle: Option<JobHandle>,
    preview: Option<Box<dyn Position>>,
}

impl NewGame {
    pub fn new(game: &'static dyn Game, cx: &mut Context) -> Self {
        let fresh_seed = cx.fresh_seed();
        let (about, last) = (game.about(), cx.choices.last_deals.get(&deal_key(game)));
        let level = last
            .and_then(|last| last.level.parse().ok())
            .filter(|level| about.levels.contains(level));
        let options = about.variant.as_ref().map_or(&[][..], |variant| variant.options);
        Self {
            game,
            size: last
                .map(|last| last.size)
                .filter(|size| about.sizes.contains(size))
                .unwrap_or(about.first_size),
            level: level.unwrap_or(Level::Easy),
            variant: options
                .iter()
                .position(|&option| last.and_then(|last| last.variant.as_deref()) == Some(option))
                .unwrap_or(0),
            list: List { selected: 1 },
            number: 0,
            fresh_seed,
            job_handle: None,
            preview: None,
        }
    }

    pub fn of_last_game(cx: &mut Context) -> Self {
        let last = cx.choices.last_game.as_deref().and_then(|id| games::by_id(id).ok());
        Self::new(usual_mode(last.unwrap_or(games::first()).about().family, cx), cx)
    }

    pub fn options(&self) -> DealOptions {
        let about = self.game.about();
        DealOptions {
            size: Some(self.size.into()),
            level: Some(self.level).filter(|_| !about.levels.is_empty()),
            variant: about
                .variant
                .as_ref()
                .map(|variant| (variant.name.to_owned(), variant.options[self.variant].to_owned())),
            ..DealOptions::default()
        }
    }

    fn seed(&self) -> String {
        if self.number == 0 { self.fresh_seed.clone() } else { self.number.to_string() }
    }

    fn renumber(&mut self, number: u32, cx: &mut Context) {
        (self.number, self.preview) = (number % SEEDS, None);
        self.enter(cx);
    }

    fn request(&self) -> Result<Request, InvalidOptions> {
        self.options().resolve(self.game)
    }

    fn fields(&self) -> Vec<Field> {
        let about = self.game.about();
        let optional = [
            (about.family.games().count() > 1).then_some(Field::Mode),
            Some(Field::Size),
            (!about.levels.is_empty()).then_some(Field::Level),
            about.variant.as_ref().map(|_| Field::Variant),
        ];
        [Field::Game]
            .into_iter()
            .chain(optional.into_iter().flatten())
            .chain([Field::Seed, Field::Play])
            .collect()
    }

    fn switch_to(&mut self, game: &'static dyn Game, cx: &mut Context) {
        *self = Self { list: self.list, number: self.number, ..Self::new(game, cx) };
    }

    fn change(&mut self, field: Field, forwards: bool, cx: &mut Context) {
        let about = self.game.about();
        match field {
            Field::Game => {
                let families: Vec<Family> = games::families().collect();
                self.switch_to(usual_mode(*stepped(&families, &about.family, forwards), cx), cx);
            }
            Field::Mode => {
                let modes: Vec<_> = about.family.games().collect();
                self.switch_to(*stepped(&modes, &self.game, forwards), cx);
            }
            Field::Size => self.size = *stepped(about.sizes, &self.size, forwards),
            Field::Level => self.level = *stepped(about.levels, &self.level, forwards),
            Field::Variant => {
                let options: Vec<usize> =
                    (0..about.variant.as_ref().map_or(1, |variant| variant.options.len()))
                        .collect();
                self.variant = *stepped(&options, &self.variant, forwards);
            }
            Field::Seed => {
                return self.renumber(
                    if forwards { self.number + 1 } else { self.number.saturating_sub(1) },
                    cx,
                );
            }
            Field::Play => return,
        }
        self.preview = None;
        self.enter(cx);
    }

    fn start(&mut self, cx: &mut Context) -> Flow {
        let Ok(request) = self.request() else { return Flow::Stay };
        let About { family: Family { id, .. }, mode, .. } = *self.game.about();
        let has_modes = self.fields().contains(&Field::Mode);
        let deal = LastDeal {
            size: self.size,
            level: self.level.to_string(),
            variant: self.options().variant.map(|(_, option)| option),
        };
        cx.remember(|choices| {
            choices.last_game = Some(id.to_owned());
            choices.last_deals.insert(deal_key(self.game), deal.clone());
            if has_modes {
                choices.last_modes.insert(id.to_owned(), mode.to_owned());
            }
        });
        self.job_handle = None;
        Flow::Go(match self.preview.take() {
            Some(position) => Route::Dealt(position, request, self.seed()),
            None if self.number == 0 => Route::DealUnseen(self.game, request, self.seed()),
            None => Route::Deal(self.game, request, self.seed()),
        })
    }

    fn row(&self, field: Field) -> Row {
        let about = self.game.about();
        let (label, value) = match (field, &about.variant) {
            (Field::Game, _) => ("game", about.family.name.to_owned()),
            (Field::Mode, _) => ("mode", about.mode.to_owned()),
            (Field::Size, _) => ("size", self.size.to_string()),
            (Field::Level, _) => ("level", self.level.to_string()),
            (Field::Variant, Some(variant)) => {
                (variant.name, variant.options[self.variant].to_owned())
            }
            (Field::Seed, _) if self.number == 0 => ("seed", "any".to_owned()),
            (Field::Seed, _) => ("seed", self.seed()),
            _ => return Row::item("Play", ""),
        };
        Row::item(format!("{:7}", prose::capitalised(label)), format!("< {value} >"))
    }
}

/// Returns the game of `family` that was last chosen, or else its default.
pub fn usual_mode(family: Family, cx: &Context) -> &'static dyn Game {
    let last = cx.choices.last_modes.get(family.id);
    let chosen = family.games().find(|game| last.is_some_and(|last| last == game.about().mode));
    chosen.unwrap_or(family.default_game())
}

/// Returns the name under which the last deal of a game is stored.
fn deal_key(game: &dyn Game) -> String {
    match game.about() {
        About { family, mode: About::CLASSIC, .. } => family.id.to_owned(),
        About { family, mode, .. } => format!("{} {mode}", family.id),
    }
}

impl Screen for NewGame {
    fn enter(&mut self, cx: &mut Context) {
        let (game, seed) = (self.game, self.seed());
        self.job_handle = None;
        let Some(request) = self.request().ok().filter(|_| self.preview.is_none()) else { return };
        if self.number != 0 {
            self.job_handle =
                Some(cx.start(move |interrupt| game.deal(&request, &seed, interrupt)));
        } else if let Some((puzzle, seed)) = cx.dealt_ahead(game, request) {
            self.preview = Some(puzzle);
            self.fresh_seed = seed;
        } else {
            self.job_handle = Some(cx.deal_unseen(game, request, seed, None));
        }
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Flow {
        let fields = self.fields();
        self.list.handle(&input, fields.len());
        let field = fields[self.list.selected];
        match input {
            Input::Ready
                if let Some(position) = self.job_handle.as_ref().and_then(JobHandle::take) =>
            {
                self.preview = Some(position)
            }
            Input::Item(_) if field == Field::Play => return self.start(cx),
            Input::Action(Action::Choose | Action::NewGame) => return self.start(cx),
            Input::Action(Action::Right) | Input::Item(_) => self.change(field, true, cx),
            Input::Action(Action::Left) => self.change(field, false, cx),
            Input::Action(Action::Value(digit)) if field == Field::Seed && digit.index() < 10 => {
                self.renumber(self.number * 10 + digit.index() as u32, cx)
            }
            Input::Action(Action::Clear) if field == Field::Seed => {
                self.renumber(self.number / 10, cx)
            }
            _ => return Flow::unless_back(&input),
        }
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let body = canvas.body();
        let area = canvas.page("New game", (body.width - 2).min(110), body.height.min(30));
        let (form, preview) = columns(area, FORM_WIDTH);
        let rows: Vec<Row> = self.fields().into_iter().map(|field| self.row(field)).collect();
        self.list.draw(canvas, form, &rows);

        let mut lines = canvas.wrap(Role::Text, self.game.about().goal, form.width);
        let ladder = self.game.ladder();
        let rules: Vec<&str> = ladder
            .iter()
            .filter(|technique| technique.level == self.level)
            .map(|technique| technique.name)
            .collect();
        let remark = match self.request() {
            Err(invalid) => Some((Role::Warning, format!("{}.", prose::capitalised(&invalid.0)))),
            Ok(_) if self.fields()[self.list.selected] == Field::Seed => Some((
                Role::Muted,
                "Type a number. A friend who types the same gets the same puzzle.".to_owned(),
            )),
            Ok(_) if self.fields()[self.list.selected] == Field::Variant => self
                .game
                .about()
                .variant
                .as_ref()
                .map(|variant| (Role::Muted, variant.about.to_owned())),
            Ok(_) if self.fields()[self.list.selected] == Field::Mode => {
                let others = self.game.about().family.games().map(|mode| mode.about());
                let others = others.filter(|other| other.mode != self.game.about().mode);
                let told = others.map(|other| format!("Or {}: {}.", other.mode, other.tagline));
                Some((Role::Muted, told.collect::<Vec<_>>().join(" ")))
            }
            Ok(_) if ladder.is_empty() => None,
            Ok(_) if rules.is_empty() => {
                Some((Role::Muted, "No new rules, but less to go on.".to_owned()))
            }
            Ok(_) => {
                Some((Role::Muted, format!("This level brings: {}.", prose::list(rules, "and"))))
            }
        };
        if let Some((role, text)) = remark {
            lines.push(Default::default());
            lines.extend(canvas.wrap(role, &text, form.width));
        }
        canvas.lines(below(form, rows.len().max(6) as u16 + 1), lines);
        if let Some(position) = &self.preview {
            preview::preview(
                canvas,
                Rect { x: preview.x - 1, width: preview.width + 1, ..preview },
                &**position,
                cx,
            );
        }
        canvas.key_bar(&[
            (Action::Choose, "start"),
            (Action::Right, "change"),
            (Action::Down, "next line"),
            (Action::Back, "back"),
        ]);
    }
}
