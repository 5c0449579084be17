//! Stands in for a file system or a kernel that lacks something.

use super::programs::{JUDGE, WRONG};
use nix::errno::Errno;
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use std::sync::LazyLock;

/// Runs `work` on a thread for which, as for all that it starts, these system calls fail.
pub fn refusing<T: Send>(calls: &[(i64, Errno)], work: impl FnOnce() -> T + Send) -> T {
    // Cargo needs some of these calls, so the programs are built first.
    LazyLock::force(&JUDGE);
    LazyLock::force(&WRONG);
    let limited = || {
        for &(call, error) in calls {
            let refusal = SeccompAction::Errno(error as u32);
            let machine = std::env::consts::ARCH.try_into().unwrap();
            let filter =
                SeccompFilter::new([(call, vec![])].into(), SeccompAction::Allow, refusal, machine);
            seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
        }
        work()
    };
    std::thread::scope(|scope| scope.spawn(limited).join().unwrap())
}
