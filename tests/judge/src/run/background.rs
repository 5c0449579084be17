//! Work on another thread.

use anyhow::{Context, Result};
use std::sync::mpsc::{Receiver, channel};

pub const NO_THREAD: &str = "cannot start a thread (see ulimit -u and -v, or use fewer --jobs)";

/// Unlike a thread's handle, a channel can be waited for with a timeout.
pub fn start<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<Receiver<T>> {
    let (sender, result) = channel();
    std::thread::Builder::new().spawn(move || sender.send(work())).context(NO_THREAD)?;
    Ok(result)
}
