//! `hexwise lab census`

use std::collections::BTreeMap;

use anyhow::ensure;
use hexwise_core::prose;
use hexwise_lab::census::{Census, Family, Layer, Tree};
use serde::Serialize;

use super::table::{grouped, headed, table};
use super::{text, tree};
use crate::cli::Exit;

/// Count every puzzle of a small family
///
/// A puzzle is proper if it has exactly one completion, and irreducible if no clue can go. Distinct
/// puzzles are those that no symmetry maps onto each other. Each orbit of solutions has a tree,
/// whose root is the full grid and whose arrows each remove a clue.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hexwise lab census twodoku                   small enough for its tree to be drawn
  hexwise lab census hexakai5 --format json
  hexwise lab census latin3 --format dot --distinct")]
pub struct TakeCensus {
    /// twodoku, latin3, latin4, shidoku, hexakai3 or hexakai5
    family: Family,
    /// How to write the results
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    /// With --format dot, make one node of the puzzles that are essentially the same
    #[arg(long)]
    distinct: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// Tables
    Text,
    /// One object
    Json,
    /// The trees for Graphviz, for a family of up to 9 cells
    Dot,
}

/// A tree has nearly a node for each subset of the cells.
const MOST_CELLS_IN_DOT: usize = 9;

impl TakeCensus {
    pub fn run(self) -> anyhow::Result<Exit> {
        let Self { family, format, distinct } = self;
        let fits = |family: &Family| family.rows().iter().sum::<usize>() <= MOST_CELLS_IN_DOT;
        ensure!(format == Format::Dot || !distinct, "--distinct needs --format dot");
        ensure!(
            format != Format::Dot || fits(&family),
            "the trees of {family} are too large to read; DOT is for up to {MOST_CELLS_IN_DOT} \
             cells: {}",
            prose::list(Family::ALL.iter().copied().filter(fits), "and"),
        );
        let census = Census::of(family);
        match format {
            Format::Text => text::write(report(family, &census)),
            Format::Json => text::write_line(serde_json::to_string(&json(family, &census))?),
            Format::Dot => text::write(tree::dot(family, census.trees(), distinct)),
        }?;
        Ok(Exit::Yes)
    }
}

fn report(family: Family, census: &Census) -> String {
    let totals = [
        ("group order", census.group_order()),
        ("solutions", census.solutions()),
        ("proper", census.proper()),
        ("irreducible", census.irreducible()),
        ("distinct proper", census.distinct_proper()),
        ("distinct irreducible", census.distinct_irreducible()),
    ];
    let totals = totals.map(|(name, total)| [name.to_owned(), grouped(total)]);
    let mut report = table([["family".into(), family.to_string()]].into_iter().chain(totals));

    let layer = |layer: &Layer| {
        [layer.clues() as u64, layer.irreducible(), layer.distinct_irreducible()].map(grouped)
    };
    report += &text::paragraph("Irreducible puzzles by their number of clues:");
    report += &headed(["clues", "puzzles", "distinct"], with_leaves(census.layers()).map(layer));

    let orbit = |tree: &Tree| {
        let [size, little_group, puzzles, leaves, arrows] = [
            tree.orbit_size(),
            tree.little_group_order(),
            tree.puzzles(),
            tree.leaves(),
            tree.arrows(),
        ]
        .map(grouped);
        [tree.solution().to_owned(), size, little_group, puzzles, leaves, arrows]
    };
    report += &text::paragraph("Each orbit of solutions, and the tree of one solution in it:");
    report += &headed(
        ["solution", "orbit", "little group", "puzzles", "leaves", "arrows"],
        census.trees().iter().map(orbit),
    );

    for drawing in census.trees().iter().filter_map(|it| tree::drawing(family, it)) {
        report += &text::paragraph(
            "Each puzzle is under its skeleton number, whose bit c is set when cell c is empty. \
             An arrow removes a clue; lines join only at a +.",
        );
        report += &format!("\n{drawing}");
    }
    report
}

#[derive(Serialize)]
struct CensusJson<'a> {
    by_clues: ByClues,
    distinct_by_clues: ByClues,
    distinct_irreducible: u64,
    distinct_proper: u64,
    family: &'static str,
    group_order: u64,
    irreducible: u64,
    orbits: Vec<OrbitJson<'a>>,
    proper: u64,
    solutions: u64,
}

#[derive(Serialize)]
struct OrbitJson<'a> {
    arrows: u64,
    by_clues: ByClues,
    leaves: u64,
    little_group: u64,
    puzzles: u64,
    size: u64,
    solution: &'a str,
}

/// A count for each number of clues. The keys are text, and are ordered as text.
type ByClues = BTreeMap<String, u64>;

fn json(family: Family, census: &Census) -> CensusJson<'_> {
    let orbits = census.trees().iter().map(|tree| OrbitJson {
        arrows: tree.arrows(),
        by_clues: by_clues(tree.layers(), Layer::irreducible),
        leaves: tree.leaves(),
        little_group: tree.little_group_order(),
        puzzles: tree.puzzles(),
        size: tree.orbit_size(),
        solution: tree.solution(),
    });
    CensusJson {
        by_clues: by_clues(census.layers(), Layer::irreducible),
        distinct_by_clues: by_clues(census.layers(), Layer::distinct_irreducible),
        distinct_irreducible: census.distinct_irreducible(),
        distinct_proper: census.distinct_proper(),
        family: family.name(),
        group_order: census.group_order(),
        irreducible: census.irreducible(),
        orbits: orbits.collect(),
        proper: census.proper(),
        solutions: census.solutions(),
    }
}

fn with_leaves(layers: &[Layer]) -> impl Iterator<Item = &Layer> {
    layers.iter().filter(|layer| layer.irreducible() > 0)
}

fn by_clues(layers: &[Layer], figure: fn(&Layer) -> u64) -> ByClues {
    with_leaves(layers).map(|layer| (layer.clues().to_string(), figure(layer))).collect()
}
