//! The options that say what kind of puzzle to deal.

use clap::{Arg, ArgGroup, ArgMatches, Args, Command, FromArgMatches, ValueEnum};
use hexwise_core::games::{self, DealOptions, Variant};
use hexwise_core::logic::{Level, Pace};
use hexwise_core::prose;

#[derive(Args, Clone, Default, PartialEq)]
pub struct DealArgs {
    /// Cells along a side
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// easy, medium, hard, expert or ultra; hexwise rules lists those of each game
    #[arg(long, visible_alias = "difficulty", value_name = "L")]
    level: Option<Level>,
    #[command(flatten)]
    common: CommonArgs,
}

/// All but the size and the level, of which `generate` takes lists.
#[derive(Args, Clone, Default, PartialEq)]
pub struct CommonArgs {
    #[arg(long, value_name = "M", help = mode_help())]
    mode: Option<String>,
    /// Any text; the same seed gives the same puzzle
    #[arg(long, value_name = "S", allow_hyphen_values = true)]
    seed: Option<String>,
    /// The shape of the solve, in Hexakai and Hexhive [default: good]
    #[arg(long, value_enum, value_name = "P")]
    pace: Option<PaceArg>,
    #[command(flatten)]
    variant: VariantArg,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum PaceArg {
    /// A way in, several discoveries, and a short run home
    Good,
    /// The first puzzle of the level that is found, which is quicker
    Any,
}

impl DealArgs {
    pub fn options(&self) -> DealOptions {
        self.common.options(self.size, self.level)
    }

    pub fn given_seed(&self) -> Option<String> {
        self.common.seed.clone()
    }
}

impl CommonArgs {
    pub fn options(&self, size: Option<usize>, level: Option<Level>) -> DealOptions {
        DealOptions {
            mode: self.mode.clone(),
            size,
            level,
            variant: self.variant.0.clone(),
            needs: None,
            pace: if self.pace == Some(PaceArg::Any) { Pace::Any } else { Pace::Good },
        }
    }

    /// Returns the seed that was given, or a fresh one.
    pub fn seed(&self) -> String {
        or_fresh(self.seed.clone())
    }
}

fn mode_help() -> String {
    let with_modes = games::families().filter(|family| family.games().count() > 1);
    let modes = with_modes.map(|family| {
        let modes = prose::list(family.games().map(|game| game.about().mode), "or");
        format!("{modes} for {}", family.name)
    });
    let modes = modes.collect::<Vec<_>>().join("; ");
    format!("The way to play: {modes} [default: the first that has the size and options]")
}

pub fn or_fresh(seed: Option<String>) -> String {
    seed.unwrap_or_else(|| rand::random::<u64>().to_string())
}

/// The flags for the games' variants. It holds the name and option of the one that was given.
#[derive(Clone, Default, PartialEq)]
struct VariantArg(Option<(String, String)>);

/// Returns every variant, with the name of its game.
fn variants() -> impl Iterator<Item = (&'static str, &'static Variant)> {
    games::all().filter_map(|game| Some((game.about().name, game.about().variant.as_ref()?)))
}

impl Args for VariantArg {
    fn augment_args(command: Command) -> Command {
        // Games whose variants have the same name share one flag.
        let mut helps: Vec<(&'static str, String)> = Vec::new();
        for (game, Variant { name, options, .. }) in variants() {
            let help = format!("{game}'s {name}: {}", prose::list(*options, "or"));
            match helps.iter_mut().find(|(known, _)| known == name) {
                Some((_, earlier)) => *earlier += &format!("; {help}"),
                None => helps.push((name, help)),
            }
        }
        let flags = helps.into_iter().map(|(name, help)| {
            Arg::new(name).long(name).value_name("NAME").group("variant").help(help)
        });
        command.group(ArgGroup::new("variant")).args(flags)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for VariantArg {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |name: &str| Some((name.to_owned(), matches.get_one::<String>(name)?.clone()));
        Ok(Self(variants().find_map(|(_, variant)| given(variant.name))))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.0 = Self::from_arg_matches(matches)?.0.or(self.0.take());
        Ok(())
    }
}
