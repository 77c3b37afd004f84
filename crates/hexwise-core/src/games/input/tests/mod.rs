mod errors;
mod forms;
mod properties;
mod titles;

const KAI: &str = "hexakai:3:0....1...";
const KAI_ROWS: &str = "0\n. .\n. . 1\n. .\n.\n";
const HIVE: &str = "hexhive:4:AAAABACAABBDCCAEDDFFFAEEEFFFEEEGGEEGG";
const HIVE_ROWS: &str =
    "A A A A\nB A C A A\nB B D C C A\nE D D F F F A\nE E E F F F\nE E E G G\nE E G G\n";

/// Each puzzle's clean line, or `LINE: message`.
fn read(text: impl AsRef<[u8]>) -> Vec<String> {
    super::read_all(text.as_ref()).into_iter().map(told).collect()
}

fn told(read: super::Read) -> String {
    match read {
        Ok(position) => position.encode(),
        Err(error) => format!("{}: {error}", error.line.expect("every error has its line")),
    }
}

/// [`HIVE`] as HexQueen writes it, with regions numbered from 10.
fn hexqueen() -> String {
    let mut cells = Vec::new();
    for (row, z) in HIVE_ROWS.lines().zip(-3i32..) {
        for (letter, x) in row.split(' ').zip((-3).max(-3 - z)..) {
            cells.push(format!("\"[{x}, {}, {z}]\": {}", -x - z, letter.as_bytes()[0] - b'A' + 10));
        }
    }
    format!("{{\n\"grid_radius\": 3,\n\"cell_regions\": {{\n{}\n}}\n}}\n", cells.join(",\n"))
}
