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
