//! Dealing, hints and solving, on one thread and fixed seeds, beside their targets and baselines.

use std::fmt;
use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

use hexwise::{DealOptions, Dealer, Game, Level, Pace, Puzzle};

use super::verdicts::thinned;

const SOLO: &str = "/usr/games/sgt-solo";
/// Hexhive boards that need trial. None is dealt for play, but they come from outside.
const NEEDING_TRIAL: &str = include_str!("needing_trial.txt");
const HEADINGS: &str = "    runs   mean ms    p99 ms    max ms";

/// Times in milliseconds, ascending.
struct Times(Vec<f64>);

impl Times {
    fn of<T, R>(inputs: impl IntoIterator<Item = T>, mut work: impl FnMut(T) -> R) -> Self {
        let time = |input| {
            let start = Instant::now();
            black_box(work(input));
            start.elapsed().as_secs_f64() * 1e3
        };
        let mut times: Vec<f64> = inputs.into_iter().map(time).collect();
        times.sort_by(f64::total_cmp);
        Self(times)
    }

    fn dealing(dealer: &Dealer, count: usize) -> Self {
        Self::of(seeds(count), |seed| dealer.deal(&seed))
    }

    fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }

    fn percentile(&self, percent: usize) -> f64 {
        self.0[(self.0.len() * percent).div_ceil(100) - 1]
    }
}

impl fmt::Display for Times {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mean, p99, max) = (self.mean(), self.percentile(99), self.percentile(100));
        write!(f, "{:8}{mean:10.2}{p99:10.2}{max:10.2}", self.0.len())
    }
}

fn seeds(count: usize) -> impl Iterator<Item = String> {
    (0..count).map(|seed| seed.to_string())
}

fn verdict(met: bool) -> &'static str {
    if met { "met" } else { "MISSED" }
}

fn hard(game: &str, size: u8) -> Dealer {
    let options = DealOptions::default().size(size).level(Level::Hard).pace(Pace::Any);
    Dealer::new(game.parse().unwrap(), &options).unwrap()
}

/// Returns a dealer for each level that a game has at one size.
fn levels(game: Game, size: u8) -> impl Iterator<Item = (Level, Dealer)> {
    game.levels().iter().filter_map(move |&level| {
        Some((level, Dealer::new(game, &DealOptions::default().size(size).level(level)).ok()?))
    })
}

/// Returns each position on the way to the solution, or to where the techniques stall.
fn positions(puzzle: &Puzzle) -> Vec<Puzzle> {
    let mut positions = vec![puzzle.clone()];
    for step in puzzle.explain().unwrap().steps {
        positions.push(positions[positions.len() - 1].after(&step).unwrap());
    }
    positions
}

/// `plan` gives a size's number of seeds and its target without pace. A paced deal has a lower
/// target up to the size `largest_quick`.
fn deal_all(game: &str, first_paced: Level, largest_quick: u8, plan: fn(u8) -> (usize, f64)) {
    let game: Game = game.parse().unwrap();
    println!("size  level  pace {HEADINGS}  p99 target     times any");
    let mut ratios = Vec::new();
    for &size in game.sizes() {
        for (level, paced) in levels(game, size) {
            let (count, target) = plan(size);
            let options = DealOptions::default().size(size).level(level).pace(Pace::Any);
            let any = Times::dealing(&Dealer::new(game, &options).unwrap(), count);
            let met = verdict(any.percentile(99) <= target);
            println!("{size:4}  {level:6} any  {any}  {target:3} ms {met}");
            if level < first_paced {
                continue;
            }
            let good = Times::dealing(&paced, count);
            let target = if size <= largest_quick { 100.0 } else { 250.0 };
            let (met, ratio) = (verdict(good.percentile(99) <= target), good.mean() / any.mean());
            println!("{size:4}  {level:6} good {good}  {target:3} ms {met:6}{ratio:8.1}");
            ratios.push(ratio);
        }
    }
    let mean = ratios.iter().sum::<f64>() / ratios.len() as f64;
    println!(
        "A good pace costs {mean:.1} times as much on average, target 4, {}",
        verdict(mean <= 4.0)
    );
}

pub fn hexakai() {
    deal_all("hexakai", Level::Hard, 10, |size| if size <= 10 { (300, 16.0) } else { (200, 60.0) });
}

pub fn hexhive() {
    deal_all("hexhive", Level::Easy, 8, |size| match size {
        ..=6 => (300, 16.0),
        7..=8 => (200, 60.0),
        _ => (100, 400.0),
    });
}

pub fn modes() {
    println!("game      mode     variant size  level {HEADINGS}  p99 target");
    let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];
    let modes = [
        ("apmath", "puzzle", &[("target", "gold"), ("target", "silver")][..], 5..=7),
        ("needle", "jigsaw", &[("", "")], 4..=6),
        ("hexamaze", "blind", &[("", "")], 3..=5),
    ];
    for (game, mode, variants, sizes) in modes {
        for &(name, option) in variants {
            for (size, level) in sizes.clone().flat_map(|size| levels.map(|it| (size, it))) {
                let mut options = DealOptions::default().mode(mode).size(size).level(level);
                if !name.is_empty() {
                    options = options.variant(name, option);
                }
                let Ok(dealer) = Dealer::new(game.parse().unwrap(), &options) else { continue };
                let times = Times::dealing(&dealer, 100);
                let verdict = verdict(times.percentile(99) <= 100.0);
                println!("{game:10}{mode:9}{option:8}{size:4}  {level:6}{times}  100 ms {verdict}");
            }
        }
    }
}

/// Returns `position` with a wrong cross, on what one of the next few steps would place.
fn mistaken(position: &Puzzle, number: usize) -> Option<Puzzle> {
    let steps = position.explain().unwrap().steps.into_iter();
    let mut step = steps.filter(|step| !step.place.is_empty()).nth(number % 8)?;
    step.exclude = std::mem::take(&mut step.place);
    position.after(&step).ok()
}

pub fn hints() {
    println!(
        "The shortest way, with every open deduction ranked and worded, at each step of puzzles"
    );
    println!(
        "of every level and of kinds that only come from outside, and why a mistake is wrong.\n"
    );
    println!("game     size  puzzles{HEADINGS}  p99 target");
    let print = |source: &str, puzzle: &Puzzle, times: Times| {
        let (game, size, verdict) =
            (puzzle.game(), puzzle.size(), verdict(times.percentile(99) <= 16.0));
        println!("{game}  {size:4}  {source:7}{times}   16 ms {verdict}");
    };
    let report = |source: &str, puzzles: Vec<Puzzle>| {
        let times = Times::of(puzzles.iter().flat_map(positions), |it| it.hints(usize::MAX));
        print(source, &puzzles[0], times);
    };
    for game in ["hexakai", "hexhive"].map(|id| id.parse::<Game>().unwrap()) {
        for &size in game.sizes() {
            let dealers = levels(game, size);
            let dealt: Vec<Puzzle> = dealers
                .flat_map(|(_, dealer)| seeds(5).map(move |seed| dealer.deal(&seed)))
                .collect();
            report("dealt", dealt.clone());
            let some = dealt.iter().flat_map(positions).step_by(usize::from(size)).enumerate();
            let wrong = some.filter_map(|(number, position)| mistaken(&position, number));
            print("why", &dealt[0], Times::of(wrong, |it| it.why()));
        }
    }
    for size in [7, 10, 16] {
        report("thinned", (0..10).map(|seed| thinned(size, 40, seed)).collect());
    }
    for size in [6, 8, 12] {
        let all = NEEDING_TRIAL.lines().map(|line| line.parse::<Puzzle>().unwrap());
        report("trial", all.filter(|puzzle| puzzle.size() == size).collect());
    }
}

pub fn baselines() {
    for (size, preset, count) in [(10, "10jda", 30), (16, "4x4da", 10)] {
        let ours = Times::dealing(&hard("hexakai", size), 200).mean();
        match solo(preset, count) {
            Ok(theirs) => println!(
                "Hexakai {size} hard {ours:.2} ms; sgt-solo {preset} {theirs:.0} ms over {count} \
                 puzzles: {:.0} times faster, target 50, {}",
                theirs / ours,
                verdict(theirs >= 50.0 * ours)
            ),
            Err(why) => println!("Hexakai {size} hard {ours:.2} ms; skipped {SOLO}: {why}"),
        }
    }

    let ours = Times::dealing(&hard("hexhive", 6), 300).mean();
    println!("Hexhive 6 hard {ours:.2} ms, target 3 ms, {}", verdict(ours < 3.0));
}

/// The mean time for a puzzle of Simon Tatham's Solo, with one process making them all.
fn solo(preset: &str, count: usize) -> Result<f64, String> {
    let mut command = Command::new(SOLO);
    command.args(["--generate", &count.to_string(), &format!("{preset}#1")]);
    let start = Instant::now();
    let output = command.output().map_err(|error| error.to_string())?;
    match output.status.success() {
        true => Ok(start.elapsed().as_secs_f64() * 1e3 / count as f64),
        false => Err(output.status.to_string()),
    }
}
