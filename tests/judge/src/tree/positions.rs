//! Positions on a small board as bit sets, for game search.

/// The positions of the bits that are set.
pub fn bits(set: usize) -> impl Iterator<Item = usize> {
    let mut rest = set;
    std::iter::from_fn(move || {
        let lowest = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
        rest &= rest - 1;
        Some(lowest)
    })
}

/// The bit that stands for a vertex.
pub fn bit(vertex: usize) -> usize {
    1 << (vertex - 1)
}

/// A slot for each way to paint n vertices white, black or not at all.
pub struct Memo<T> {
    /// A bit set's digits, read in base 3.
    ternary: Vec<usize>,
    slots: Vec<Option<T>>,
}

impl<T: Clone> Memo<T> {
    pub fn new(n: usize) -> Self {
        let power = |exponent| 3_usize.pow(exponent as u32);
        let ternary = (0..1 << n).map(|set| bits(set).map(power).sum()).collect();
        Self { ternary, slots: vec![None; power(n)] }
    }

    pub fn at(&mut self, white: usize, black: usize) -> &mut Option<T> {
        &mut self.slots[self.ternary[white] + 2 * self.ternary[black]]
    }
}
