//! Lists of the network's rows.

/// A row of weights, and what it is multiplied by.
#[derive(Clone, Copy)]
pub(crate) struct Input {
    pub row: u32,
    pub value: f32,
}

/// Adds inputs to a list. Each call claims the next rows of the table, so every call must be made, in one order.
pub(super) struct Writer<'a> {
    inputs: &'a mut Vec<Input>,
    next: usize,
}

impl<'a> Writer<'a> {
    #[inline(always)]
    pub fn new(inputs: &'a mut Vec<Input>, first_row: usize) -> Self {
        Self { inputs, next: first_row }
    }

    /// Claims rows, of which [`push`](Self::push) may then add any number. Gives the first.
    #[inline(always)]
    pub fn family(&mut self, rows: usize) -> usize {
        self.next += rows;
        self.next - rows
    }

    #[inline(always)]
    pub fn push(&mut self, row: usize) {
        self.inputs.push(Input { row: row as u32, value: 1.0 });
    }

    /// One row for each combination of some values, each with the number that it stays below or is held below.
    #[inline(always)]
    pub fn one<const N: usize>(&mut self, values: [(usize, usize); N]) {
        self.when(true, values);
    }

    /// As [`one`](Self::one), or no row at all.
    #[inline(always)]
    pub fn when<const N: usize>(&mut self, condition: bool, values: [(usize, usize); N]) {
        let (mut index, mut rows) = (0, 1);
        for (value, count) in values {
            (index, rows) = (index * count + value.min(count - 1), rows * count);
        }
        let first = self.family(rows);
        if condition {
            self.push(first + index);
        }
    }

    /// One row, by an amount.
    #[inline(always)]
    pub fn scaled(&mut self, value: f32) {
        let row = self.family(1) as u32;
        if value != 0.0 {
            self.inputs.push(Input { row, value });
        }
    }

    /// Checks that the rows claimed end before the next list's begin.
    #[inline(always)]
    pub fn end(self, next_row: usize) {
        debug_assert!(self.next <= next_row);
    }
}

/// A step on a scale that is fine near nothing and coarse far from it: two steps for each doubling of `amount / unit`.
#[inline(always)]
pub(super) fn step(amount: i32, unit: i32) -> usize {
    let units = (amount.max(0) / unit + 2) as u32;
    let doublings = units.ilog2();
    (2 * doublings + (units >> (doublings - 1) & 1) - 2) as usize
}

/// As [`step`] to either side of nothing, from 0 to `2 * steps`.
#[inline(always)]
pub(super) fn signed_step(amount: i32, unit: i32, steps: usize) -> (usize, usize) {
    let size = step(amount.abs(), unit).min(steps);
    (if amount < 0 { steps - size } else { steps + size }, 2 * steps + 1)
}

/// Bends an amount into -1 to 1, reaching a half at `half`.
#[inline(always)]
pub(crate) fn squash(amount: i32, half: i32) -> f32 {
    amount as f32 / (amount.abs() + half) as f32
}
