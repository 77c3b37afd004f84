//! `config.toml`, which the game reads and never writes.

use std::io::ErrorKind;
use std::path::Path;

use super::read_text;
use super::settings::{Setting, Settings};
use super::toml_file::{self, Entry, LARGEST_FILE, Place, Warning};

#[derive(Clone, Debug, Default)]
pub struct Config {
    pub settings: Settings,
    /// Where the theme was named, for a warning if there is no such theme.
    pub theme_place: Place,
    /// The entries under `[keys]`, for the keymap to make sense of.
    pub keys: Vec<Entry>,
    pub warnings: Vec<Warning>,
}

impl Config {
    /// The defaults, with whatever can be made of the file.
    pub fn load(path: &Path) -> Self {
        match read_text(path, LARGEST_FILE) {
            Ok(text) => Self::parse(&path.display().to_string(), &text),
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Self::default()
            }
            Err(error) => {
                let warning = Place::whole(path.display()).warn(format!("not used, as {error}"));
                Self { warnings: vec![warning], ..Self::default() }
            }
        }
    }

    pub fn parse(file: &str, text: &str) -> Self {
        let mut config = Self::default();
        for entry in toml_file::parse(file, text, &mut config.warnings) {
            if let Err(warning) = config.take(&entry) {
                config.warnings.push(warning);
            }
        }
        config
    }

    fn take(&mut self, entry: &Entry) -> Result<(), Warning> {
        let name = entry.name().replace("colour", "color");
        if name == "keys" {
            self.keys.extend_from_slice(entry.table()?);
            return Ok(());
        }
        let Some(setting) = Setting::ALL.into_iter().find(|setting| setting.key() == name) else {
            return Err(entry
                .unknown("setting", Setting::ALL.map(Setting::key).into_iter().chain(["keys"])));
        };
        if setting == Setting::Theme {
            self.theme_place = entry.place.clone();
        }
        let changed = self.settings.set(setting, entry.text()?);
        changed.map_err(|problem| entry.place.warn(format!("{name} = {problem}")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mistake_is_named_and_the_rest_is_used() {
        let config = Config::parse(
            "c.toml",
            "clok = false\nlayout = \"rowz\"\ntheme = nord\nmouse = false\n",
        );
        let warnings: Vec<String> = config.warnings.iter().map(Warning::to_string).collect();
        assert!(warnings[0].starts_with("c.toml:3: text needs quotes"), "{warnings:?}");
        assert_eq!(warnings[1], "c.toml:1: there is no setting \"clok\"; did you mean \"clock\"?");
        assert_eq!(
            warnings[2],
            "c.toml:2: layout = \"rowz\" is not possible; did you mean \"rows\"?"
        );
        assert_eq!(config.settings, Settings { mouse: false, ..Settings::default() });
    }

    #[test]
    fn text_copied_from_a_web_page_reads_as_it_looks() {
        let config = Config::parse("c.toml", "```toml\ntheme\u{a0}= “nord”\n```\n");
        assert_eq!((config.settings.theme.as_str(), config.warnings), ("nord", Vec::new()));
    }

    #[test]
    fn every_option_of_every_setting_reads_back() {
        for setting in Setting::ALL {
            for option in setting.options() {
                let config = Config::parse("c.toml", &format!("{} = \"{option}\"", setting.key()));
                assert_eq!(config.settings.get(setting), *option);
            }
        }
    }
}
