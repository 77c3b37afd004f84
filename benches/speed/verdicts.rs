//! Verdicts and repairs for puzzles that were copied with slips, and verdicts for sparse boards,
//! beside CaDiCaL on the formulas that `lab cnf` writes.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

use hexwise::lab::cnf::Formula;
use hexwise::{DealOptions, Dealer, Level, Puzzle, Soundness, Verdict};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

const TARGET_SECONDS: f64 = 5.0;

fn dealt(game: &str, size: u8, level: Level, seed: u64) -> Puzzle {
    let options = DealOptions::default().size(size).level(level);
    Dealer::new(game.parse().unwrap(), &options).unwrap().deal(&seed.to_string())
}

/// Returns a complete Hexakai board with about `percent` of its cells kept, at random.
pub fn thinned(size: u8, percent: u32, seed: u64) -> Puzzle {
    let solved = dealt("hexakai", size, Level::Hard, seed).solve().unwrap().unwrap().to_string();
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    let kept = |value| if rng.random_ratio(percent, 100) { value } else { '.' };
    let cells: String = solved.rsplit(':').next().unwrap().chars().map(kept).collect();
    format!("hexakai:{size}:{cells}").parse().unwrap()
}

/// Returns a dealt puzzle with one to three slips, each of which leaves a line that can be read. A
/// cell is left out, changes places with the next, or has the symbol of some other cell.
fn miscopied(game: &str, sizes: &[u8], seed: u64) -> Puzzle {
    let size = sizes[seed as usize % sizes.len()];
    let level = [Level::Medium, Level::Hard, Level::Expert][seed as usize / sizes.len() % 3];
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    let mut puzzle = dealt(game, size, level, seed);
    for _ in 0..rng.random_range(1..=3) {
        let (line, kind) = (puzzle.to_string(), rng.random_range(0..3));
        let (head, cells) = line.rsplit_once(':').unwrap();
        puzzle = loop {
            let mut slipped: Vec<char> = cells.chars().collect();
            let at = rng.random_range(0..slipped.len() - 1);
            match kind {
                0 if cells.contains('.') => slipped[at] = '.',
                1 => slipped.swap(at, at + 1),
                _ if slipped[at] != '.' => slipped[at] = slipped[rng.random_range(0..cells.len())],
                _ => {}
            }
            match format!("{head}:{}", String::from_iter(slipped)).parse::<Puzzle>() {
                Ok(after) if after.to_string() != line => break after,
                _ => {}
            }
        };
    }
    puzzle
}

/// Returns the mean and the longest time in seconds, with each result.
fn timed<T>(puzzles: &[Puzzle], work: impl Fn(&Puzzle) -> T) -> (f64, f64, Vec<T>) {
    let time = |puzzle| {
        let start = Instant::now();
        let result = work(puzzle);
        (start.elapsed().as_secs_f64(), result)
    };
    let (times, results): (Vec<f64>, Vec<T>) = puzzles.iter().map(time).unzip();
    let most = times.iter().copied().fold(0.0, f64::max);
    (times.iter().sum::<f64>() / times.len() as f64, most, results)
}

/// Returns CaDiCaL's verdict, from one run for a solution and one for another, each limited to the
/// target's time. It is `None` if CaDiCaL is not installed.
fn cadical(puzzle: &Puzzle) -> Option<Verdict> {
    const SATISFIABLE: i32 = 10;
    const UNSATISFIABLE: i32 = 20;
    let mut formula = Formula::of_puzzle(&puzzle.to_string()).unwrap().to_string();
    for verdict_without_more in [Verdict::Impossible, Verdict::Unique] {
        let mut solver = Command::new("cadical");
        // With -f it takes a clause more than the formula's header says.
        solver.args(["-q", "-f", "-t", &TARGET_SECONDS.to_string()]);
        let mut solver = solver.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().ok()?;
        solver.stdin.take().unwrap().write_all(formula.as_bytes()).unwrap();
        let output = solver.wait_with_output().unwrap();
        match output.status.code() {
            Some(SATISFIABLE) => {}
            Some(UNSATISFIABLE) => return Some(verdict_without_more),
            _ => return Some(Verdict::Unknown),
        }
        let model = String::from_utf8(output.stdout).unwrap();
        let literals = model.split_whitespace().filter_map(|word| word.parse::<i32>().ok());
        formula.extend(literals.filter(|&literal| literal > 0).map(|held| format!("-{held} ")));
        formula += "0\n";
    }
    Some(Verdict::Multiple)
}

fn compare(name: &str, puzzles: &[Puzzle]) {
    let unknown = |all: &[Verdict]| all.iter().filter(|&&it| it == Verdict::Unknown).count();
    let (mean, most, ours) = timed(puzzles, |puzzle| puzzle.check().unwrap().verdict);
    // A puzzle remembers its verdict, so this is the time that the diagnosis adds.
    let (diagnosis, longest, _) = timed(puzzles, |puzzle| puzzle.diagnose().unwrap());
    let target = if most + longest <= TARGET_SECONDS { "met" } else { "MISSED" };
    print!("| {name} | {} | {} | {mean:.2} | {most:.2} ", puzzles.len(), unknown(&ours));
    print!("| {diagnosis:.2} | {longest:.2} | {target} ");
    let our_mean = mean;
    let (mean, most, theirs) = timed(puzzles, cadical);
    let Some(theirs) = theirs.into_iter().collect::<Option<Vec<_>>>() else {
        return println!("| NOT MEASURED: needs cadical | | | |");
    };
    for ((puzzle, ours), theirs) in puzzles.iter().zip(&ours).zip(&theirs) {
        assert!(ours == theirs || [ours, theirs].contains(&&Verdict::Unknown), "{puzzle}");
    }
    let target = if our_mean <= mean { "met" } else { "MISSED" };
    println!("| {} | {mean:.2} | {most:.2} | {target} |", unknown(&theirs));
}

fn corpora() -> [(&'static str, Vec<Puzzle>); 2] {
    let some = |game, sizes, count| (0..count).map(|seed| miscopied(game, sizes, seed)).collect();
    [
        ("Hexakai 12 to 16, miscopied", some("hexakai", &[12, 13, 14, 15, 16], 100)),
        ("Hexhive 8 to 12, miscopied", some("hexhive", &[8, 9, 10, 11, 12], 30)),
    ]
}

pub fn verdicts() {
    println!("A verdict and then its diagnosis, as `check` gives them. Times are in seconds.\n");
    println!(
        "| Puzzles | Count | Unknown | Mean | Most | Diagnosis | Most | Both in 5 s | CaDiCaL unknown | Mean | Most | As fast |"
    );
    println!("|---|---|---|---|---|---|---|---|---|---|---|---|");
    for (name, puzzles) in corpora() {
        compare(name, &puzzles);
    }
    for (size, percent) in [(12, 10), (14, 10), (16, 0), (16, 10), (16, 15), (16, 35)] {
        let boards: Vec<Puzzle> = (0..3).map(|seed| thinned(size, percent, seed)).collect();
        compare(&format!("Hexakai {size}, {percent}% kept"), &boards);
    }
    mistakes();
}

/// Times the check of one entry, which may be wrong, on boards with many solutions.
fn mistakes() {
    println!("\n| One entry on | Count | Mistaken | Cannot tell | Mean | Most |");
    println!("|---|---|---|---|---|---|");
    for (size, percent) in [(10, 20), (12, 25)] {
        let with_entry = |seed| {
            let line = thinned(size, percent, seed).to_string();
            let cells = line.rsplit(':').next().unwrap();
            format!("{line}:{}", cells.replacen('.', &seed.to_string(), 1)).parse().unwrap()
        };
        let positions: Vec<Puzzle> = (0..10).map(with_entry).collect();
        let (mean, most, marks) = timed(&positions, |position| position.check().unwrap().marks);
        let [mistaken, unknown] = [Soundness::Mistaken, Soundness::Unknown]
            .map(|kind| marks.iter().filter(|&&it| it == kind).count());
        let name = format!("Hexakai {size}, {percent}% kept");
        println!("| {name} | {} | {mistaken} | {unknown} | {mean:.2} | {most:.2} |", marks.len());
    }
}

pub fn repairs() {
    println!("| Puzzles | Count | Unrepaired | Mean cells | Most cells | Mean s | Most s |");
    println!("|---|---|---|---|---|---|---|");
    for (name, puzzles) in corpora() {
        let (mean, most, repairs) = timed(&puzzles, |puzzle| puzzle.repair(None));
        let cells: Vec<usize> = repairs.iter().flatten().map(|it| it.changes.len()).collect();
        println!(
            "| {name} | {} | {} | {:.2} | {} | {mean:.2} | {most:.2} |",
            puzzles.len(),
            puzzles.len() - cells.len(),
            cells.iter().sum::<usize>() as f64 / cells.len() as f64,
            cells.iter().max().unwrap_or(&0),
        );
    }
}

/// Builds around one or two regions of a dealt puzzle, at its level, so every case has an answer.
pub fn motifs() {
    println!("| Hexhive side | Count | Built | 95% | Median s | 1 s | Most s |");
    println!("|---|---|---|---|---|---|---|");
    for side in 5..=8 {
        let case = |seed: u64| {
            let level = [Level::Easy, Level::Medium, Level::Hard, Level::Expert][seed as usize % 4];
            let line = dealt("hexhive", side, level, seed).to_string();
            let (head, cells) = line.rsplit_once(':').unwrap();
            let mut rng = Pcg64Mcg::seed_from_u64(seed);
            // The regions are those at random cells of the middle row.
            let columns = Vec::from_iter((0..=seed / 4 % 2).map(|_| rng.random_range(1..2 * side)));
            let above = usize::from(side - 1) * usize::from(3 * side - 2) / 2;
            let at = |&column: &u8| cells.as_bytes()[above + usize::from(column) - 1];
            let regions = Vec::from_iter(columns.iter().map(at));
            let cells = cells.replace(|region| !regions.contains(&(region as u8)), ".");
            let drawn = Puzzle::parse_draft(&format!("draft:{head}:{cells}")).unwrap();
            let names = Vec::from_iter(columns.iter().map(|column| format!("r{side}c{column}")));
            let keep = Vec::from_iter(names.iter().map(String::as_str));
            let start = Instant::now();
            let is_built = drawn.repair_keeping(&keep, Some(level), "another").is_ok();
            (start.elapsed().as_secs_f64(), is_built)
        };
        let (mut times, outcomes): (Vec<f64>, Vec<bool>) = (0..40).map(case).unzip();
        times.sort_by(f64::total_cmp);
        let (count, built) = (times.len(), outcomes.iter().filter(|&&it| it).count());
        let (median, most) = (times[count / 2], times[count - 1]);
        let [enough, quick] = [100 * built >= 95 * count, median <= 1.0]
            .map(|is_met| if is_met { "met" } else { "MISSED" });
        println!("| {side} | {count} | {built} | {enough} | {median:.2} | {quick} | {most:.2} |");
    }
}
