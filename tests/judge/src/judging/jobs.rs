//! Judges several inputs at a time.

use super::contestant::Judgement;
use crate::run::background::NO_THREAD;
use anyhow::{Result, anyhow};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// An input, by its place in the plan.
pub type InputId = usize;

/// The jobs take the inputs in order, and no new one after a failure. Every run is returned, in
/// that order.
pub fn up_to_a_failure(
    inputs: &[InputId],
    jobs: usize,
    judge: impl Fn(InputId) -> Result<Judgement> + Sync,
) -> Result<Vec<Judgement>> {
    let pool = ThreadPoolBuilder::new().num_threads(jobs.min(inputs.len()).max(1)).build();
    let pool = pool.map_err(|error| anyhow!("{NO_THREAD}: {error}"))?;

    let has_failed = AtomicBool::new(false);
    let wanted = inputs.iter().enumerate().take_while(|_| !has_failed.load(Relaxed));
    let runs = wanted.par_bridge().map(|(turn, &input)| {
        let judged = judge(input);
        if !matches!(judged, Ok(Judgement { failure: None, .. })) {
            has_failed.store(true, Relaxed);
        }
        (turn, judged)
    });
    let mut finished: Vec<_> = pool.install(|| runs.collect());
    finished.sort_by_key(|&(turn, _)| turn);
    finished.into_iter().map(|(_, judged)| judged).collect()
}
