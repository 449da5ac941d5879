//! Sharing work on many files among the processor's cores.

use std::{panic::resume_unwind, thread};

const FILES_PER_THREAD: usize = 2000;

/// The results of `work` on each share of the items, in order. The items stand for that many `files`.
pub fn in_shares<I: Sync, R: Send>(
    items: &[I],
    files: usize,
    most_threads: usize,
    work: impl Fn(&[I]) -> R + Sync,
) -> Vec<R> {
    let threads = thread::available_parallelism()
        .map_or(1, usize::from)
        .min(most_threads)
        .min(files / FILES_PER_THREAD + 1);
    thread::scope(|scope| {
        let running: Vec<_> = items
            .chunks(items.len().div_ceil(threads).max(1))
            .map(|share| scope.spawn(|| work(share)))
            .collect();
        running
            .into_iter()
            .map(|share| share.join().unwrap_or_else(|panic| resume_unwind(panic)))
            .collect()
    })
}
