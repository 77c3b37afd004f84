//! Filled boards up to a renaming of their values.

/// The same board with its values numbered from 0 by first appearance.
pub fn relabelled(labels: impl IntoIterator<Item = u8>) -> Vec<u8> {
    let mut names = [None; 256];
    let mut next = 0..=u8::MAX;
    let rename = |label: u8| {
        *names[usize::from(label)].get_or_insert_with(|| next.next().unwrap_or(u8::MAX))
    };
    labels.into_iter().map(rename).collect()
}

/// The board in which each cell takes the value of the cell that `sources` names, relabelled.
pub fn moved(labels: &[u8], sources: impl IntoIterator<Item = usize>) -> Vec<u8> {
    relabelled(sources.into_iter().map(|source| labels[source]))
}

/// How a value is written on a board: `0` to `9`, then capital letters.
pub fn symbol(value: u8) -> char {
    char::from_digit(value.into(), 36).map_or('?', |digit| digit.to_ascii_uppercase())
}

/// The number of ways to name `values` values.
pub fn namings(values: usize) -> u64 {
    (1..=values as u64).product()
}

/// A finished Hexakai board as a puzzle line in which every cell is given.
pub fn board_line(size: usize, values: impl Iterator<Item = u8>) -> String {
    format!("hexakai:{size}:{}", values.map(symbol).collect::<String>())
}
