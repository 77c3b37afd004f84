//! What is still possible on a board: a mask of values for each cell.
//!
//! The masks lie in a table with a falling diagonal to each line of it, so that a whole
//! diagonal is worked on at once. Singles are placed a wave at a time, and the table refreshed after.

use std::array;

use super::lanes::{Lanes, Tally, fewer, occupied, where_empty};
use super::spot::{MOST, Spot, Strand, Track};
use crate::hex::{Axis, Cell, Grid, bits};
use crate::logic::{Contradiction, Value, ValueSet};

/// A mask of values for each `[i][j]`.
pub type Table = [[u16; MOST]; MOST];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    grid: &'static Grid,
    /// The candidates of the empty cells. A filled cell has none.
    open: Table,
    /// For each `i`, the `j` of its empty cells.
    gaps: [u16; MOST],
    entries: [[u8; MOST]; MOST],
    /// The values placed on each line.
    on_falling: [u16; MOST],
    on_rising: [u16; MOST],
    on_row: [u16; 2 * MOST],
}

impl State {
    pub fn empty(grid: &'static Grid) -> Self {
        let side = grid.side();
        let all = ValueSet::first(side).0;
        let gaps = array::from_fn(|i| if i < side { all } else { 0 });
        Self {
            grid,
            open: array::from_fn(|i| if i < side { gaps } else { [0; MOST] }),
            gaps,
            entries: [[0; MOST]; MOST],
            on_falling: [0; MOST],
            on_rising: [0; MOST],
            on_row: [0; 2 * MOST],
        }
    }

    pub fn grid(&self) -> &'static Grid {
        self.grid
    }

    pub fn side(&self) -> usize {
        self.grid.side()
    }

    pub fn cell(&self, spot: Spot) -> Cell {
        spot.cell(self.grid)
    }

    pub fn distance(&self, a: Spot, b: Spot) -> usize {
        self.grid.distance(self.cell(a), self.cell(b)) as usize
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> + Clone + use<> {
        let side = self.side();
        (0..side).flat_map(move |i| (0..side).map(move |j| Spot::new(i, j)))
    }

    pub fn is_gap(&self, spot: Spot) -> bool {
        self.gaps[spot.i()] >> spot.j() & 1 == 1
    }

    pub fn is_full(&self) -> bool {
        self.gaps == [0; MOST]
    }

    pub fn gaps(&self) -> impl Iterator<Item = Spot> + Clone {
        (0..self.side()).flat_map(|i| bits(self.gaps[i]).map(move |j| Spot::new(i, j)))
    }

    pub fn gap_count(&self) -> usize {
        self.gaps.iter().map(|gaps| gaps.count_ones() as usize).sum()
    }

    pub fn entry(&self, spot: Spot) -> Option<Value> {
        (!self.is_gap(spot)).then(|| Value::new(self.entries[spot.i()][spot.j()].into()))
    }

    pub fn candidates(&self, spot: Spot) -> ValueSet {
        ValueSet(self.open[spot.i()][spot.j()])
    }

    /// The candidates of every cell.
    pub fn table(&self) -> &Table {
        &self.open
    }

    /// The numbers along `track` of its cells, as a mask.
    pub fn extent(&self, track: Track) -> u16 {
        let all = u32::from(ValueSet::first(self.side()).0);
        match track.axis {
            Axis::Row => (all & all << (track.number() + 1) >> self.side()) as u16,
            Axis::Falling | Axis::Rising => all as u16,
        }
    }

    /// The numbers along `track` of the cells that pass `test`, as a mask.
    pub fn select(&self, track: Track, test: impl Fn(Spot) -> bool) -> u16 {
        let chosen = |place| u16::from(test(track.spot(place))) << place;
        bits(self.extent(track)).fold(0, |mask, place| mask | chosen(place))
    }

    pub fn gaps_on(&self, track: Track) -> u16 {
        match track.axis {
            Axis::Falling => self.gaps[track.number()],
            Axis::Row | Axis::Rising => self.select(track, |spot| self.is_gap(spot)),
        }
    }

    pub fn places(&self, track: Track, value: Value) -> u16 {
        self.select(track, |spot| self.candidates(spot).contains(value))
    }

    pub fn placed_on(&self, track: Track) -> ValueSet {
        ValueSet(match track.axis {
            Axis::Row => self.on_row[track.number()],
            Axis::Falling => self.on_falling[track.number()],
            Axis::Rising => self.on_rising[track.number()],
        })
    }

    pub fn missing(&self, strand: Strand) -> ValueSet {
        ValueSet::first(self.side()) - self.placed_on(strand.track())
    }

    /// The values that stand nowhere on the board.
    pub fn absent(&self) -> ValueSet {
        ValueSet::first(self.side()) - ValueSet(self.on_falling.iter().fold(0, |all, on| all | on))
    }

    /// The values placed on the three lines through `spot`.
    pub fn seen_from(&self, spot: Spot) -> ValueSet {
        ValueSet(self.on_falling[spot.i()] | self.on_rising[spot.j()] | self.on_row[spot.row()])
    }

    pub fn place(&mut self, spot: Spot, value: Value) -> Result<(), Contradiction> {
        if self.entry(spot) != Some(value) {
            self.enter(spot, value)?;
            self.refresh();
        }
        Ok(())
    }

    pub fn exclude(&mut self, spot: Spot, value: Value) -> Result<(), Contradiction> {
        self.open[spot.i()][spot.j()] &= !ValueSet::only(value).0;
        match self.entry(spot) {
            Some(entry) if entry == value => Err(Contradiction),
            None if self.candidates(spot).is_empty() => Err(Contradiction),
            _ => Ok(()),
        }
    }

    /// Keeps the candidates that either of two later states has or has placed, and says whether
    /// any went.
    pub fn keep_either(&mut self, one: &Self, other: &Self) -> bool {
        let mut lost = 0;
        for i in 0..self.side().min(MOST) {
            let mut kept: [u16; MOST] = array::from_fn(|j| one.open[i][j] | other.open[i][j]);
            for way in [one, other] {
                bits(self.gaps[i] & !way.gaps[i]).for_each(|j| kept[j] |= 1 << way.entries[i][j]);
            }
            lost |= (0..MOST).fold(0, |lost, j| lost | self.open[i][j] ^ kept[j]);
            self.open[i] = kept;
        }
        lost != 0
    }

    /// Empties a filled cell. Every cell's candidates go back to what the bare rules leave.
    pub fn lift(&mut self, spot: Spot) {
        let (i, j) = (spot.i(), spot.j());
        let others = !(1 << self.entries[i][j]);
        self.gaps[i] |= 1 << j;
        self.on_falling[i] &= others;
        self.on_rising[j] &= others;
        self.on_row[i + j] &= others;
        let all = ValueSet::first(self.side()).0;
        let bit_of_each = Lanes::from_array(array::from_fn(|j| 1 << j));
        for (diagonal, gaps) in self.open.iter_mut().zip(self.gaps).take(self.grid.side()) {
            let filled = where_empty(Lanes::splat(gaps) & bit_of_each);
            *diagonal = (Lanes::splat(all) & !filled).to_array();
        }
        self.refresh();
    }

    /// Places a value, leaving the other cells' candidates stale until [`Self::refresh`].
    pub fn enter(&mut self, spot: Spot, value: Value) -> Result<(), Contradiction> {
        if !(self.candidates(spot) - self.seen_from(spot)).contains(value) {
            return Err(Contradiction);
        }
        let (i, j, bit) = (spot.i(), spot.j(), ValueSet::only(value).0);
        self.open[i][j] = 0;
        self.gaps[i] &= !(1 << j);
        self.entries[i][j] = value.index() as u8;
        self.on_falling[i] |= bit;
        self.on_rising[j] |= bit;
        self.on_row[i + j] |= bit;
        Ok(())
    }

    /// Takes from every cell the values placed on its lines.
    pub fn refresh(&mut self) {
        let on_rising = Lanes::from_array(self.on_rising);
        let lines = self.on_falling.iter().zip(self.on_row.array_windows::<MOST>());
        for (diagonal, (&own, &on_row)) in self.open.iter_mut().zip(lines).take(self.grid.side()) {
            let seen = Lanes::splat(own) | on_rising | Lanes::from_array(on_row);
            *diagonal = (Lanes::from_array(*diagonal) & !seen).to_array();
        }
    }

    /// Fills `wave` with the values that singles force on each cell, and returns for each `i` the
    /// `j` of those cells. A cell with no value left, or a strand with no place for one, fails.
    pub fn forced(&self, wave: &mut Table) -> Result<[u16; MOST], Contradiction> {
        let side = self.side().min(MOST);
        let all = ValueSet::first(side).0;
        let (mut rising, mut centre) = (Tally::<Lanes>::default(), Tally::<u16>::default());
        for (i, diagonal) in self.open[..side].iter().enumerate() {
            rising.add(Lanes::from_array(*diagonal));
            centre.add(diagonal[side - 1 - i]);
        }
        let mut covered = centre.once | self.on_row[side - 1];
        let homeless = Lanes::splat(all) & !(rising.once | Lanes::from_array(self.on_rising));

        let (mut cells, mut stuck) = ([0; MOST], occupied(homeless) & all);
        for (i, diagonal) in self.open[..side].iter().enumerate() {
            if self.gaps[i] == 0 {
                continue;
            }
            let (falling, values) = (Tally::across(diagonal), Lanes::from_array(*diagonal));
            covered &= falling.once | self.on_falling[i];
            let hidden = Lanes::splat(falling.lone()) | rising.lone();
            let singles = values & (where_empty(fewer(values)) | hidden);
            stuck |= self.gaps[i] & !occupied(values);
            (wave[i], cells[i]) = (singles.to_array(), occupied(singles));
            let middle = side - 1 - i;
            if diagonal[middle] & centre.lone() != 0 {
                wave[i][middle] |= diagonal[middle] & centre.lone();
                cells[i] |= 1 << middle;
            }
        }
        if stuck == 0 && covered == all { Ok(cells) } else { Err(Contradiction) }
    }

    /// Places every single that is open now, and says whether there was one.
    pub fn place_wave(&mut self, wave: &mut Table) -> Result<bool, Contradiction> {
        let cells = self.forced(wave)?;
        if cells == [0; MOST] {
            return Ok(false);
        }
        self.place_all(&cells, wave).map(|()| true)
    }

    /// Places some or all of what [`Self::forced`] found.
    pub fn place_all(&mut self, cells: &[u16; MOST], wave: &Table) -> Result<(), Contradiction> {
        for (i, &forced) in cells.iter().enumerate() {
            for j in bits(forced) {
                // Should two values be forced here, the next wave finds the other without a place.
                self.enter(Spot::new(i, j), Value::new(wave[i][j].trailing_zeros() as usize))?;
            }
        }
        self.refresh();
        Ok(())
    }
}
