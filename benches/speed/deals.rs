//! Dealing, hints and solving, on one thread and fixed seeds, beside their targets and baselines.

use std::fmt;
use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

use hexwise::unstable::deals::{Board, Kind};

const SOLO: &str = "/usr/games/sgt-solo";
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

    fn dealing(kind: Kind, count: usize) -> Self {
        Self::of(seeds(count), |seed| kind.deal(&seed))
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

fn hard(game: &str, size: u8) -> Kind {
    let wanted = |kind: &Kind| (kind.size(), kind.level()) == (size, "hard");
    Kind::all(game).into_iter().find(wanted).expect("a size that is dealt")
}

/// `plan` gives a size's number of seeds and its target.
fn deal_all(game: &str, plan: fn(u8) -> (usize, f64)) {
    println!("size  level {HEADINGS}  p99 target");
    for kind in Kind::all(game) {
        let (size, level, (count, target)) = (kind.size(), kind.level(), plan(kind.size()));
        let times = Times::dealing(kind, count);
        let verdict = verdict(times.percentile(99) <= target);
        println!("{size:4}  {level:6}{times}  {target:3} ms {verdict}");
    }
}

pub fn hexakai() {
    deal_all("hexakai", |size| if size <= 10 { (300, 16.0) } else { (200, 60.0) });
}

pub fn hexhive() {
    deal_all("hexhive", |size| match size {
        ..=6 => (300, 16.0),
        7..=8 => (200, 60.0),
        _ => (100, 400.0),
    });
}

pub fn hints() {
    println!("Every open deduction, ranked and worded, at each step of puzzles of every level,");
    println!("and of kinds that only come from outside.\n");
    println!("game     size  puzzles{HEADINGS}  p99 target");
    let report = |game: &str, size: u8, source: &str, puzzles: Vec<Board>| {
        let times = Times::of(puzzles.iter().flat_map(Board::path), |it| it.rank_hints());
        let verdict = verdict(times.percentile(99) <= 2.0);
        println!("{game}  {size:4}  {source:7}{times}    2 ms {verdict}");
    };
    let deal = |kind: Kind| seeds(5).filter_map(move |seed| kind.deal(&seed));
    for (game, sizes) in [("hexakai", [7, 10, 16]), ("hexhive", [6, 8, 12])] {
        for size in sizes {
            let kinds = Kind::all(game).into_iter().filter(|kind| kind.size() == size);
            report(game, size, "dealt", kinds.flat_map(deal).collect());
        }
    }
    for size in [7, 10, 16] {
        let thinned = seeds(10).filter_map(|seed| Board::sparse_hexakai(size, 40, &seed));
        report("hexakai", size, "thinned", thinned.collect());
    }
    for size in [6, 8, 12] {
        report("hexhive", size, "trial", deal(hard("hexhive", size).needing_trial()).collect());
    }
}

pub fn verdicts() {
    println!("Counting the solutions of a Hexakai of size 16 with cells kept at random.\n");
    println!("kept  unknown{HEADINGS}  max target");
    for percent in [0, 15, 35] {
        let boards: Vec<Board> =
            seeds(3).filter_map(|seed| Board::sparse_hexakai(16, percent, &seed)).collect();
        let times = Times::of(&boards, Board::is_decided);
        let unknown = boards.iter().filter(|board| !board.is_decided()).count();
        let verdict = verdict(times.percentile(100) <= 5_000.0);
        println!("{percent:3}%  {unknown:7}{times}     5 s {verdict}");
    }
}

pub fn baselines() {
    for (size, preset, count) in [(10, "10jda", 30), (16, "4x4da", 10)] {
        let ours = Times::dealing(hard("hexakai", size), 200).mean();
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

    const BOARDS: usize = 200_000;
    let (kind, mut passed) = (hard("hexhive", 6), 0);
    let ours = Times::dealing(kind, 300).mean();
    println!("Hexhive 6 hard {ours:.2} ms, target 3 ms, {}", verdict(ours < 3.0));
    let spent = Times::of(seeds(1), |seed| passed = kind.filter_hexhive(&seed, BOARDS)).mean();
    let (theirs, bound) = (spent / passed.max(1) as f64, if passed == 0 { "over " } else { "" });
    println!(
        "Generate-and-filter passed {passed} of {BOARDS} boards: {bound}{theirs:.0} ms a puzzle, \
         {bound}{:.0} times slower",
        theirs / ours
    );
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
