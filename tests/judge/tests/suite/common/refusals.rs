//! Stands in for a file system or a kernel that lacks something.

use super::programs::{JUDGE, WRONG};
use nix::errno::Errno;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};
use std::sync::LazyLock;

/// Runs `work` on a thread for which, as for all that it starts, these system calls fail.
pub fn refusing<T: Send>(calls: &[(i64, Errno)], work: impl FnOnce() -> T + Send) -> T {
    let filters = calls.iter().map(|&(call, error)| filter(call, Vec::new(), error));
    filtered(filters.collect(), work)
}

/// The same for `setrlimit`. It shares its call with `getrlimit`, which passes no new limit.
pub fn refusing_new_limits<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    let has_new_limit = SeccompCondition::new(2, SeccompCmpArgLen::Qword, SeccompCmpOp::Ne, 0);
    let rule = SeccompRule::new(vec![has_new_limit.unwrap()]).unwrap();
    filtered(vec![filter(nix::libc::SYS_prlimit64, vec![rule], Errno::EINVAL)], work)
}

fn filter(call: i64, rules: Vec<SeccompRule>, error: Errno) -> BpfProgram {
    let refusal = SeccompAction::Errno(error as u32);
    let machine = std::env::consts::ARCH.try_into().unwrap();
    let filter = SeccompFilter::new([(call, rules)].into(), SeccompAction::Allow, refusal, machine);
    filter.unwrap().try_into().unwrap()
}

fn filtered<T: Send>(filters: Vec<BpfProgram>, work: impl FnOnce() -> T + Send) -> T {
    // Cargo needs some of these calls, so the programs are built first.
    LazyLock::force(&JUDGE);
    LazyLock::force(&WRONG);
    let limited = || {
        for filter in &filters {
            seccompiler::apply_filter(filter).unwrap();
        }
        work()
    };
    std::thread::scope(|scope| scope.spawn(limited).join().unwrap())
}
