//! `hexwise rules`

use hexwise_core::games::{self, DealOptions, Family, Game};
use hexwise_core::logic::Technique;
use hexwise_core::prose;

use super::json;
use super::output::{Format, Output};
use crate::cli::Exit;

const WIDTH: usize = 80;

/// How to play, and the ladder of deductions with each rule's id and level
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hexwise rules hexhive
  hexwise rules --format json")]
pub struct Rules {
    #[arg(help = format!("{} [default: all of them]", games::one_of(games::all())))]
    game: Option<String>,
    /// One of the game's modes, such as classic for needle
    #[arg(long, value_name = "M", requires = "game")]
    mode: Option<String>,
    /// How to write them; line gives only the ladder, a rule to a line
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

impl Rules {
    pub fn run(self) -> anyhow::Result<Exit> {
        let chosen: Vec<&dyn Game> = match &self.game {
            Some(id) => {
                let options = DealOptions { mode: self.mode.clone(), ..DealOptions::default() };
                vec![options.in_mode(games::by_id(id)?)?]
            }
            None => games::families().map(Family::default_game).collect(),
        };
        let mut output = Output::new(None);
        for game in chosen {
            match self.format {
                Format::Text => output.result(&text(game))?,
                Format::Json => {
                    let modes = other_modes(game).map(object).collect();
                    output.result(&json::write(&json::Rules { modes, ..object(game) }))?;
                }
                Format::Line => game.ladder().iter().try_for_each(|technique| {
                    output.result(&format!(
                        "{} {} {}",
                        technique.id,
                        technique.level,
                        game.about().family.id
                    ))
                })?,
            }
        }
        Ok(Exit::Yes)
    }
}

fn other_modes(game: &dyn Game) -> impl Iterator<Item = &'static dyn Game> {
    game.about().family.games().filter(move |&other| other != game)
}

fn text(game: &dyn Game) -> String {
    let about = game.about();
    let mut choices = format!("Sizes: {}.", prose::ranges(about.sizes, "and"));
    if !about.levels.is_empty() {
        choices += &format!(" Levels: {}.", prose::list(about.levels, "and"));
    }
    if let Some(variant) = &about.variant {
        choices += &format!(" --{}: {}.", variant.name, prose::list(variant.options, "or"));
    }
    for mode in other_modes(game) {
        choices += &format!(" --mode {}: {}", mode.about().mode, mode.about().goal);
    }
    let mut blocks = vec![format!("{}\n{}", about.name, "=".repeat(about.name.len()))];
    let paragraphs = about.rules.iter().copied().chain([choices.as_str()]);
    blocks.extend(paragraphs.map(|paragraph| textwrap::fill(paragraph, WIDTH)));

    let ladder = game.ladder();
    if let Some(longest) = ladder.iter().map(|technique| technique.id.len()).max() {
        let row = |technique: &&Technique| {
            let start = format!("  {:longest$}  {:6}  ", technique.id, technique.level);
            let hang = " ".repeat(start.len());
            let options = textwrap::Options::new(WIDTH);
            textwrap::fill(
                technique.summary,
                options.initial_indent(&start).subsequent_indent(&hang),
            )
        };
        blocks.push("The ladder, easiest first; hexwise learn RULE teaches each:".into());
        blocks.push(ladder.iter().map(row).collect::<Vec<_>>().join("\n"));
    }
    blocks.extend(game.method().map(|it| format!("hexwise learn {} teaches a method.", it.id)));
    blocks.join("\n\n")
}

fn object(game: &dyn Game) -> json::Rules {
    let about = game.about();
    let technique = |&Technique { id, name, level, summary, lesson, .. }: &Technique| {
        json::Technique { id, lesson, level: level.name(), name, summary }
    };
    json::Rules {
        game: about.family.id,
        ladder: game.ladder().into_iter().map(technique).collect(),
        levels: about.levels.iter().map(|level| level.name()).collect(),
        mode: about.mode,
        modes: Vec::new(),
        name: about.name,
        rules: about.rules,
        sizes: about.sizes,
    }
}
