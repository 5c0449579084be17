//! The checks of a bare `cargo test`, for any program.

use crate::shared::answers::compare;
use crate::shared::games::check_live;
use crate::shared::run::Fault;
use crate::shared::samples::{self, Sample};
use crate::shared::solution::Solution;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

pub fn piped(solution: &Solution, sample: &Sample) -> Result<(), Fault> {
    compare(&solution.problem, solution.start_on(&sample.input), &sample.output)
}

/// In ABC398E, the program must lose the live game too.
pub fn fails_the_sample(solution: &Solution, input: &Path) -> bool {
    let sample = samples::pair(input);
    piped(solution, &sample).is_err()
        && (solution.problem != "abc398e" || check_live(solution, &sample).is_err())
}

/// What the test would fail with.
pub fn complaint_of(test: impl FnOnce()) -> Option<String> {
    let panic = catch_unwind(AssertUnwindSafe(test)).err()?;
    Some(*panic.downcast().unwrap())
}
