//! Peak anonymous memory, and the processor time of an idle worker. Both are read from Linux's
//! `/proc`.

use std::{collections::BTreeMap, fs, sync::mpsc, thread, time::Duration};

use rand::{RngCore, SeedableRng, rngs::StdRng};

use super::{MIB, Report};
use crate::*;

const SAMPLE_EVERY: Duration = Duration::from_millis(10);
const IDLE: Duration = Duration::from_secs(30);

/// Watches some processes and their descendants.
pub struct Sampler(mpsc::Sender<()>, thread::JoinHandle<BTreeMap<String, u64>>);

impl Sampler {
    pub fn start(roots: Vec<u32>) -> Self {
        let (stop, stopped) = mpsc::channel();
        Self(
            stop,
            thread::spawn(move || {
                let mut peaks = BTreeMap::new();
                while stopped.recv_timeout(SAMPLE_EVERY) == Err(mpsc::RecvTimeoutError::Timeout) {
                    roots.iter().for_each(|pid| sample(*pid, &mut peaks));
                }
                peaks
            }),
        )
    }

    /// In bytes, by the kernel's name for each program, which has at most 15 letters.
    pub fn peaks(self) -> BTreeMap<String, u64> {
        drop(self.0);
        self.1.join().unwrap()
    }
}

fn sample(pid: u32, peaks: &mut BTreeMap<String, u64>) {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).unwrap_or_default();
    let field = |name: &str| {
        status
            .lines()
            .find_map(|line| line.strip_prefix(name)?.split_whitespace().next())
    };
    if let Some((name, kibibytes)) = field("Name:").zip(field("RssAnon:")) {
        let peak = peaks.entry(name.to_owned()).or_default();
        *peak = (kibibytes.parse::<u64>().unwrap() << 10).max(*peak);
    }
    for children in of_each_thread(pid, "children") {
        children
            .split_whitespace()
            .for_each(|child| sample(child.parse().unwrap(), peaks));
    }
}

fn of_each_thread(pid: u32, file: &str) -> Vec<String> {
    fs::read_dir(format!("/proc/{pid}/task"))
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(|task| fs::read_to_string(task.path().join(file)).ok())
        .collect()
}

/// A process's own processor time, in the kernel's ticks of 10 ms, which is what `top` shows.
pub fn ticks(pid: u32) -> u64 {
    let stat = fs::read_to_string(format!("/proc/{pid}/stat")).unwrap_or_default();
    let fields = stat.split_whitespace().skip(13).take(2);
    fields.map(|ticks| ticks.parse::<u64>().unwrap()).sum()
}

/// That of the processes below it, which still run.
pub fn ticks_below(pid: u32) -> u64 {
    let children = of_each_thread(pid, "children").join(" ");
    let pids = children.split_whitespace().flat_map(str::parse);
    pids.map(|child| ticks(child) + ticks_below(child)).sum()
}

pub fn idle(report: &mut Report) {
    let (_team, alex) = Team::with_project(&[], "");
    judge_idle(report, "An idle worker", &alex.online(), 30.0);
}

pub fn judge_idle(report: &mut Report, measure: &str, owner: &Person, most_mib: f64) {
    let pid = owner.daemon.as_ref().unwrap().pid();
    let before = ticks(pid);
    let sampler = Sampler::start(vec![pid]);
    thread::sleep(IDLE);
    let peak = sampler.peaks()["relay-worker"] as f64 / MIB;
    let percent = (ticks(pid) - before) as f64 / IDLE.as_secs_f64();
    report.judge(
        measure,
        format!("{peak:.1} MiB, {percent:.2}% of a core"),
        &format!("under {most_mib} MiB and 0.1%"),
        peak < most_mib && percent < 0.1,
    );
}

/// Half of it in files of 256 KiB and half in files of 32 MiB, none of which can be compressed.
pub fn gibibyte(report: &mut Report) {
    let mut team = Team::new(&[]);
    let mut random = StdRng::seed_from_u64(1);
    fs::create_dir(team.repo()).unwrap();
    for (number, size) in [[256 << 10; 2048].as_slice(), &[32 << 20; 16]]
        .concat()
        .into_iter()
        .enumerate()
    {
        let mut content = vec![0; size];
        random.fill_bytes(&mut content);
        fs::write(team.repo().join(format!("{number}.bin")), content).unwrap();
    }
    team.commit(&[]);
    let alex = team.admin();
    let mut judge = |measure: &str, sampler: Sampler, programs: &[&str]| {
        let peaks = sampler.peaks();
        let figures: Vec<_> = programs
            .iter()
            .map(|name| {
                (
                    name.replace("coordinat", "coordinator"),
                    peaks[*name] as f64 / MIB,
                )
            })
            .collect();
        let figure = figures
            .iter()
            .map(|(name, peak)| format!("{name} {peak:.0} MiB"))
            .collect::<Vec<_>>()
            .join(", ");
        report.judge(
            measure,
            figure,
            "under 300 MiB each",
            figures.iter().all(|(_, peak)| *peak < 300.0),
        );
    };
    let sampler = Sampler::start(vec![std::process::id()]);
    team.import(&alex, "");
    judge(
        "Importing 1 GiB",
        sampler,
        &["relayctl", "git", "relay-coordinat", "postgres"],
    );

    let alex = alex.online();
    fs::remove_dir_all(team.data_dir().join("cache")).unwrap();
    let sampler = Sampler::start(vec![
        team.coordinator().pid(),
        alex.daemon.as_ref().unwrap().pid(),
    ]);
    let id = alex.start("Work.", [Step::shell("du -sm . > size"), Step::done()]);
    alex.wait_for(&id, Duration::from_mins(10), |shown| {
        shown["state"] == "completed"
    });
    assert!(alex.ctl(&["diff", &id]).ok().contains("+102"));
    judge(
        "Restoring it on a worker, and rebuilding the cache",
        sampler,
        &["relay-worker", "relay-coordinat", "postgres"],
    );

    let sampler = Sampler::start(vec![std::process::id()]);
    let backup = team.root.join("backup.zip").display().to_string();
    team.operate(&["backup", &backup], "").ok();
    Team::unstarted("", &[])
        .operate(&["restore", &backup], "")
        .ok();
    judge(
        "Backing it up, and restoring that",
        sampler,
        &["relay-coordinat", "postgres"],
    );
}
