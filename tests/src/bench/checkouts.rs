//! What a person's own threads cost: many old ones to an idle tracker, and a huge one to `handoff`.

use std::{
    fs::{self, File},
    io::{BufWriter, Write},
    time::{Duration, Instant, SystemTime},
};

use serde_json::Value;

use super::{
    MIB, Report,
    memory::{Sampler, judge_idle},
};
use crate::*;

const CHECKOUTS: usize = 20;
const OLD_THREADS: usize = 5000;
const HUGE_BYTES: usize = 500 << 20;

pub fn idle(report: &mut Report) {
    let (team, alex) = Team::with_project(&[], "");
    let mut alex = Desk::new(&team, alex);
    for agent in [Agent::Codex, Agent::Claude] {
        alex.work(agent, None, "Old work.", [Step::done()]);
        let file = alex.thread_file(agent);
        for number in 0..OLD_THREADS / 2 {
            // As many folders as a year of days, or of projects.
            let folder = file
                .parent()
                .unwrap()
                .with_file_name(format!("{}", number % 365));
            let copy = folder.join(format!("rollout-{}.jsonl", uuid::Uuid::new_v4()));
            write(&copy, &read(&file));
            let long_ago = SystemTime::now() - Duration::from_hours(48);
            File::open(copy).unwrap().set_modified(long_ago).unwrap();
        }
    }
    for number in 0..CHECKOUTS {
        alex.sh(&alex.home, &format!("git clone -q checkout clone{number}"));
        alex.folder = alex.home.join(format!("clone{number}"));
        alex.type_in("track --shared").ok();
    }
    alex.launch_daemon();
    alex.work(Agent::Codex, None, "Work.", [Step::limit()]);
    alex.is_told("at its usage limit");
    until("the thread to be mirrored", || {
        alex.ask(&["list"])[0]["lease"] == "released"
    });
    judge_idle(
        report,
        "An idle tracker: 20 checkouts, 5,000 old threads",
        &alex,
        50.0,
    );
}

/// How long after a command has written a file a teammate can have it.
pub fn freshness(report: &mut Report) {
    let (team, alex) = Team::with_project(&[], "");
    let mut alex = Desk::new(&team, alex);
    alex.type_in("track --shared").ok();
    alex.launch_daemon();
    let _turn = Daemon::start(
        &mut alex.turn(Agent::Codex, None, "Work."),
        alex.home.join("log"),
    );
    until("a conversation", || {
        alex.ask(&["list"])[0]["lease"] == "held"
    });
    let id = alex.ask(&["list"])[0]["conversation"]
        .as_str()
        .unwrap()
        .to_owned();
    let delays = (0..15).map(|number| {
        alex.model
            .add([Step::shell(&format!("touch file{number}.txt"))]);
        let name = format!("file{number}.txt");
        until("the file", || alex.folder.join(&name).exists());
        let written = Instant::now();
        until("its checkpoint", || {
            alex.run(&format!("diff {id}")).contains(&name)
        });
        written.elapsed()
    });
    let worst = delays.max().unwrap();
    report.judge(
        "A shared checkout's files, the oldest of 15",
        format!("{worst:.1?}"),
        "at most 5 s",
        worst <= Duration::from_secs(5),
    );
}

/// A real thread, whose one command is repeated until the file is that large.
pub fn huge_thread(report: &mut Report) {
    for agent in [Agent::Codex, Agent::Claude] {
        let (team, alex) = Team::with_project(&[], "");
        let alex = Desk::new(&team, alex);
        alex.work(
            agent,
            None,
            "Count.",
            [Step::shell("seq 100000 103000"), Step::done()],
        );
        let file = alex.thread_file(agent);
        let text = read(&file);
        let is_repeated = |row: &&str| row.contains("seq 100000") || row.contains("102999");
        let (repeated, others): (Vec<_>, Vec<_>) = text.lines().partition(is_repeated);
        let first = text.lines().position(|row| is_repeated(&row)).unwrap();
        let mut grown = BufWriter::new(File::create(&file).unwrap());
        writeln!(grown, "{}", others[..first].join("\n")).unwrap();
        let block = repeated.join("\n");
        // Claude Code's rows and calls have ids, and a repeated one would be passed over.
        let ids: Vec<_> = ["\"uuid\":\"", "\"id\":\"toolu_"]
            .iter()
            .flat_map(|key| block.split(key).skip(1).map(|rest| &rest[..8]))
            .collect();
        for number in 1..HUGE_BYTES / block.len() {
            let renamed = ids.iter().fold(block.clone(), |text, id| {
                text.replace(id, &format!("{number:08x}"))
            });
            writeln!(grown, "{renamed}").unwrap();
        }
        writeln!(grown, "{block}").unwrap();
        writeln!(grown, "{}", others[first..].join("\n")).unwrap();
        drop(grown);

        let sampler = Sampler::start(vec![std::process::id()]);
        let began = Instant::now();
        let adopted: Value = alex.answer("adopt");
        let took = began.elapsed();
        let peak = sampler.peaks()["relayctl"] as f64 / MIB;
        let size = fs::metadata(&file).unwrap().len() as f64 / MIB;
        report.judge(
            &format!("Sending a thread of {size:.0} MiB, from {}", agent.name()),
            format!("{peak:.0} MiB, {took:.1?}, {} events", adopted["last_seq"]),
            "under 100 MiB",
            peak < 100.0,
        );
    }
}
