//! The stack of the programs that this process starts, on Unix. The local judge compiles this file
//! too.

use nix::sys::resource::{Resource, getrlimit, setrlimit};

/// Returns the bytes that a stack gets instead, if the system gives it fewer than `wanted`.
pub fn raise_limit(wanted: u64) -> Option<u64> {
    let (before, most) = getrlimit(Resource::RLIMIT_STACK).ok()?;
    let asked = wanted.min(most);
    // macOS can refuse even a size below its hard limit.
    let granted = match setrlimit(Resource::RLIMIT_STACK, asked, most) {
        Ok(()) => asked,
        Err(_) => before,
    };
    (granted < wanted).then_some(granted)
}
