//! A company's worth of workers on one coordinator.

use std::{path::Path, sync::atomic::Ordering::Relaxed, time::Duration};

use futures::future::join_all;
use git2::{FileMode, Repository, Signature, build::TreeUpdateBuilder};
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use relay_proto::{
    ids::CommitId,
    v1::{self, lease_service_client::LeaseServiceClient},
};
use tokio::time::{Instant, sleep_until};

use super::{
    MIB, Report,
    load::{Drone, FLAGS},
    memory::{Sampler, ticks, ticks_below},
};
use crate::*;

/// A process needs so many files beside one for each worker's link.
const SPARE_FILES: u64 = 1000;
const WORKERS_A_TEAM: usize = 200;
const RUNNING: usize = 200;
const EVENT_EVERY: Duration = Duration::from_millis(200);
/// Thirty seconds.
const EVENTS_PER_CHECKPOINT: usize = 150;
/// Two and a half minutes, which is more than a lease's term.
const EVENTS: usize = 750;

struct Outcome {
    peak_mib: f64,
    cores: f64,
    lapses: usize,
    figure: String,
}

pub fn small(report: &mut Report) {
    let outcome = measure(2000);
    report.judge(
        "2,000 workers connected, 200 running",
        outcome.figure,
        "under 400 MiB and half a core, no lapse",
        outcome.peak_mib < 400.0 && outcome.cores <= 0.5 && outcome.lapses == 0,
    );
}

/// With fewer where the system allows too few open files, which then counts as a miss.
pub fn large(report: &mut Report) {
    let (_, most) = getrlimit(Resource::RLIMIT_NOFILE).unwrap();
    let connected = (most - SPARE_FILES).min(20_000);
    let outcome = measure(connected as usize);
    report.judge(
        &format!("{connected} workers connected, 200 running"),
        outcome.figure,
        "20,000 in 1.5 GiB, no lapse",
        connected == 20_000 && outcome.peak_mib < 1536.0 && outcome.lapses == 0,
    );
}

/// The workers are in teams, each with a project of its own, and those of the first team run.
fn measure(connected: usize) -> Outcome {
    let (_, most) = getrlimit(Resource::RLIMIT_NOFILE).unwrap();
    setrlimit(Resource::RLIMIT_NOFILE, most, most).unwrap();
    let (mut team, alex) = Team::with_project(&FLAGS, "");
    let pid = team.coordinator().pid();
    let sampler = Sampler::start(vec![pid]);
    let owner = alex.channel();
    let repo = team.repo();
    let mut drones = Drone::fleet(&alex, RUNNING);
    while drones.len() < connected {
        let name = format!("team{}", drones.len());
        let lead = team.outsider(&alex, &name);
        alex.run(&format!("project create {name} --from {}", repo.display()));
        alex.run(&format!("project add-member {name} {name}"));
        let count = WORKERS_A_TEAM.min(connected - drones.len());
        drones.extend(Drone::fleet_for(&name, &lead, count));
    }
    drones[..RUNNING]
        .iter_mut()
        .for_each(|drone| drop(drone.take_lease(&owner)));

    let before = [ticks(pid), ticks_below(pid)];
    let began = Instant::now();
    block_on(join_all(drones[..RUNNING].iter_mut().enumerate().map(
        async |(number, drone)| {
            // Spread out, as separate machines are.
            let first = began + EVENT_EVERY * number as u32 / RUNNING as u32;
            let mut sent = 0;
            while sent < EVENTS {
                sleep_until(first + EVENT_EVERY * sent as u32).await;
                // As a worker does, it sends all that are due.
                let due = (first.elapsed().div_duration_f64(EVENT_EVERY) as usize + 1)
                    .clamp(sent + 1, EVENTS);
                let last_event = drone.append(due - sent).await;
                if (std::mem::replace(&mut sent, due)..due)
                    .any(|event| (event + number).is_multiple_of(EVENTS_PER_CHECKPOINT))
                {
                    checkpoint(drone, &repo, last_event).await;
                }
            }
        },
    )));
    let cores = |ticks: u64| ticks as f64 / 100.0 / began.elapsed().as_secs_f64();
    let own = cores(ticks(pid) - before[0]);
    let database = cores(ticks_below(pid).saturating_sub(before[1]));
    let late = began.elapsed().saturating_sub(EVENT_EVERY * EVENTS as u32);

    let count = |rows: &str| {
        team.sql(&format!("SELECT count(*)::text FROM {rows}"))
            .unwrap()[0]
            .parse::<usize>()
            .unwrap()
    };
    assert_eq!(
        [
            count("workers WHERE online_until > now()"),
            count("checkpoints")
        ],
        [connected, RUNNING]
    );
    let lapses = count("events WHERE kind = 'lease_changed'") - RUNNING
        + drones
            .iter()
            .map(|drone| drone.lapses.load(Relaxed))
            .sum::<usize>();
    let peak_mib = sampler.peaks()["relay-coordinat"] as f64 / MIB;
    let figure = format!(
        "{peak_mib:.0} MiB, {own:.2} cores and {database:.2} for Postgres, {lapses} lapses; the \
         load ended {late:.1?} behind its schedule"
    );
    Outcome {
        peak_mib,
        cores: own,
        lapses,
        figure,
    }
}

async fn checkpoint(drone: &Drone, repo: &Path, last_event: i64) {
    let order = drone.order();
    let repo = repo.to_owned();
    let base: CommitId = order.base_commit.parse().unwrap();
    let build = move || {
        let repo = Repository::open(repo).unwrap();
        let mut files = TreeUpdateBuilder::new();
        for number in 0..10 {
            let content: String = (0..14)
                .map(|_| format!("{}\n", uuid::Uuid::new_v4()))
                .collect();
            files.upsert(
                format!("file{number}"),
                repo.blob(content.as_bytes()).unwrap(),
                FileMode::Blob,
            );
        }
        let parent = repo.find_commit(base.0).unwrap();
        let who = Signature::now("drone", "drone@relay.test").unwrap();
        let tree = repo
            .find_tree(
                files
                    .create_updated(&repo, &parent.tree().unwrap())
                    .unwrap(),
            )
            .unwrap();
        let commit = CommitId(
            repo.commit(None, &who, &who, "Work", &tree, &[&parent])
                .unwrap(),
        );
        (
            commit,
            relay_packs::build(&repo, commit, relay_packs::Bounds::LOOSE).unwrap(),
        )
    };
    let (commit, pack) = tokio::task::spawn_blocking(build).await.unwrap();
    let pack_id = relay_client::packs::upload(drone.channel.clone(), &pack, |_| {})
        .await
        .unwrap();
    let snapshot = Some(v1::Snapshot {
        commit: commit.into(),
        pack_id,
        ..Default::default()
    });
    let request = v1::SaveSnapshotRequest {
        fence: order.fence,
        snapshot,
        last_event,
        salvage: false,
    };
    LeaseServiceClient::new(drone.channel.clone())
        .save_snapshot(request)
        .await
        .unwrap();
}
