//! What differs between systems in ending processes. Both halves are compiled everywhere, but for
//! two calls into the system.

use std::{fs, path::Path, process::Command};

use anyhow::Context;
use relay_proto::v1::Confirmation;

/// On Linux the keeper is a subreaper: an orphan becomes its child, so having no child is proof.
/// Elsewhere it can only track what it sees, and a process that detaches between two looks is found
/// by scanning the workspace.
pub const ADOPTS_ORPHANS: bool = cfg!(target_os = "linux");

pub const CONFIRMATION: Confirmation = if ADOPTS_ORPHANS {
    Confirmation::Subreaper
} else {
    Confirmation::Scan
};

pub fn adopt_orphans() -> nix::Result<()> {
    #[cfg(target_os = "linux")]
    nix::sys::prctl::set_child_subreaper(true)?;
    Ok(())
}

/// glibc keeps what is freed, and the index of a large workspace would stay with an idle worker for
/// good.
pub fn release_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(
        unsafe_code,
        reason = "it takes no pointer, and may be called from any thread"
    )]
    unsafe {
        nix::libc::malloc_trim(0);
    }
}

/// The other processes that have a file open, or their working directory, in this folder.
pub fn processes_using(folder: &Path) -> anyhow::Result<Vec<u32>> {
    let mut found = if cfg!(target_os = "linux") {
        ask_proc(folder)?
    } else {
        ask_lsof(folder)?
    };
    found.retain(|pid| *pid != std::process::id());
    Ok(found)
}

fn ask_proc(folder: &Path) -> anyhow::Result<Vec<u32>> {
    let uses = |process: &Path| {
        let open = fs::read_dir(process.join("fd"))
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path());
        open.chain([process.join("cwd")])
            .any(|link| fs::read_link(link).is_ok_and(|target| target.starts_with(folder)))
    };
    let processes = fs::read_dir("/proc")
        .context("list the processes")?
        .flatten();
    Ok(processes
        .filter_map(|entry| {
            entry
                .file_name()
                .to_str()?
                .parse()
                .ok()
                .filter(|_| uses(&entry.path()))
        })
        .collect())
}

fn ask_lsof(folder: &Path) -> anyhow::Result<Vec<u32>> {
    // Its exit status is 1 unless every file is open, so only the output counts.
    let output = Command::new("/usr/sbin/lsof")
        .args(["-t", "+D"])
        .arg(folder)
        .output()
        .context("run lsof")?;
    Ok(String::from_utf8_lossy(&output.stdout)
        .lines()
        .filter_map(|line| line.parse().ok())
        .collect())
}
