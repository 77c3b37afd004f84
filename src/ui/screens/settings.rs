//! The settings. What is chosen here is kept apart from `config.toml`.

use super::themes::Themes;
use super::time_zones::TimeZones;
use crate::store::settings::Setting;
use crate::store::zones;
use crate::ui::canvas::{Canvas, below};
use crate::ui::list::{List, Row, stepped};
use crate::ui::screen::{Flow, Input, Screen};
use crate::ui::theme::Role;
use crate::ui::{Action, Context, Route};

const EXPLANATION_LINES: u16 = 4;

#[derive(Default)]
pub struct SettingsScreen {
    list: List,
}

impl Screen for SettingsScreen {
    fn handle(&mut self, input: Input, cx: &mut Context) -> Flow {
        let chosen = self.list.handle(&input, Setting::ALL.len()).is_some();
        let setting = Setting::ALL[self.list.selected];
        let forwards = match input {
            Input::Action(Action::Left) => false,
            Input::Action(Action::Right) => true,
            Input::Action(Action::Layout) => return Flow::Go(Route::Looks),
            _ if chosen => true,
            _ => return Flow::unless_back(&input),
        };
        let options: Vec<String> = match setting {
            Setting::Theme if chosen => return Flow::Replace(Box::new(Themes::new(cx))),
            Setting::Theme => Themes::names(cx),
            Setting::Timezone if chosen => return Flow::open(TimeZones::new(cx)),
            Setting::Timezone => [vec![zones::SYSTEM.to_owned()], zones::offsets()].concat(),
            _ => {
                let works = |option: &&&str| **option != "picture" || cx.graphics().is_ok();
                setting.options().iter().filter(works).map(|&option| option.to_owned()).collect()
            }
        };
        let value: &String = stepped(&options, &cx.settings.get(setting), forwards);
        cx.choose(setting, value);
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let row = |setting: Setting| {
            let value = hexwise_core::prose::printable(&cx.settings.get(setting));
            Row::item(
                setting.label(),
                match value.as_str() {
                    "true" => "on",
                    "false" => "off",
                    other => other,
                },
            )
        };
        let count = Setting::ALL.len() as u16;
        let area = canvas.page("Settings", 58, count + EXPLANATION_LINES);
        let list =
            ratatui::layout::Rect { height: area.height.saturating_sub(EXPLANATION_LINES), ..area };
        self.list.draw(canvas, list, &Setting::ALL.map(row));
        let explanation =
            canvas.wrap(Role::Muted, Setting::ALL[self.list.selected].about(), area.width);
        canvas.lines(below(area, list.height + 1), explanation);
        canvas.key_bar(&[
            (Action::Choose, "change"),
            (Action::Left, "previous value"),
            (Action::Layout, "compare looks"),
            (Action::Back, "back"),
        ]);
    }
}
