//! Remembers that the database has just refused a write, which it cannot be asked to store itself.
//! It is the process's, like the log, since any call's error may bring the news.

use std::{
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

use relay_store::WriteFault;

/// The last fault, and until when it stands.
static LAST: Mutex<Option<(WriteFault, Instant)>> = Mutex::new(None);

pub fn note(fault: WriteFault) {
    let term = match fault {
        // Only a write shows it, and a worker tries its upload again within half a minute.
        WriteFault::DiskFull => Duration::from_secs(40),
        // The health check finds it anew each second.
        WriteFault::ReadOnly => Duration::from_secs(3),
    };
    *LAST.lock().unwrap_or_else(PoisonError::into_inner) = Some((fault, Instant::now() + term));
}

pub fn current() -> Option<WriteFault> {
    let last = *LAST.lock().unwrap_or_else(PoisonError::into_inner);
    last.filter(|(_, until)| Instant::now() < *until)
        .map(|(fault, _)| fault)
}
