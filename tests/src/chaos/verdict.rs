//! Holds the database and the workspaces against what was seen during the run.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use relay_proto::v1::{CheckpointKind, Event, HandoffKind, event::Kind};

use super::{Witness, faults::Fault};
use crate::{Person, Team, git, ledger};

#[derive(Debug, Default)]
pub struct Verdict {
    pub seconds: u64,
    pub faults: BTreeMap<Fault, u64>,
    pub conversations: usize,
    /// Those of purged conversations too.
    pub handoffs: u64,
    pub takeovers: usize,
    pub fenced_leases: usize,
    pub salvage_commits: usize,
    pub events: usize,
    pub acknowledgements_checked: usize,
    pub files_checked: usize,
    pub turns_in_checkouts: usize,
    pub purged: usize,

    pub events_lost_or_repeated: usize,
    pub writes_out_of_turn: usize,
    pub files_lost: usize,
    pub commands_replayed: usize,
    pub tasks_stuck: usize,
    /// Deleted conversations that are still stored.
    pub unpurged: usize,
    /// Whether `relay-coordinator verify` finds a fault.
    pub is_damaged: bool,
    /// Checkpoints that failed, and calls that a coordinator could not carry out.
    pub errors: usize,
    /// Workers that ended without being told to.
    pub crashes: usize,
}

impl Verdict {
    pub fn holds(&self) -> bool {
        [
            self.events_lost_or_repeated,
            self.writes_out_of_turn,
            self.files_lost,
            self.commands_replayed,
            self.tasks_stuck,
            self.crashes,
            self.unpurged,
            self.errors,
            self.is_damaged.into(),
        ] == [0; 9]
    }

    pub(super) fn errors(replicas: &[Team], people: &[Person]) -> usize {
        let coordinators = replicas
            .iter()
            .map(|team| (team.root.join("coordinator.log"), "ERROR rpc"));
        let workers = people
            .iter()
            .map(|person| (person.home.join("worker.log"), "the checkpoint failed"));
        let count = |(log, words)| {
            let log = crate::read(log);
            let errors = log.lines().filter(|line| line.contains(words));
            errors.inspect(|line| println!("{line}")).count()
        };
        coordinators.chain(workers).map(count).sum()
    }

    pub(super) fn unpurged(team: &Team, witness: &Witness) -> usize {
        let stored = team.sql("SELECT id::text FROM conversations").unwrap();
        let throwaways = witness.throwaways.lock().unwrap();
        stored.iter().filter(|id| throwaways.contains(*id)).count()
    }

    /// Of those typed in checkouts. Each must stand in a transcript or as salvage, and in neither
    /// twice. It stands in both if its author has taken the conversation back since.
    pub(super) fn prompts_lost_or_repeated(team: &Team, witness: &Witness) -> usize {
        let all = ledger::read(team);
        let is_wrong = |typed: &&String| {
            let is_it = |event: &&Event| matches!(&event.kind, Some(Kind::Prompt(prompt)) if prompt.text == **typed);
            let events = all
                .values()
                .flat_map(|stored| &stored.events)
                .map(|(event, _)| event);
            let salvaged = all.values().flat_map(|stored| &stored.salvaged);
            events
                .filter(is_it)
                .count()
                .max(salvaged.filter(is_it).count())
                != 1
        };
        witness
            .typed
            .lock()
            .unwrap()
            .iter()
            .filter(is_wrong)
            .count()
    }

    pub(super) fn reach(team: &Team, people: &[Person], witness: &Witness) -> Self {
        let all = ledger::read(team);
        let watched = witness.watched.lock().unwrap();
        let mut verdict = Self {
            conversations: all.len(),

            unpurged: Self::unpurged(team, witness),
            is_damaged: team.operate(&["verify"], "").code != Some(0),

            events_lost_or_repeated: Self::prompts_lost_or_repeated(team, witness),
            ..Default::default()
        };
        verdict.purged = witness.throwaways.lock().unwrap().len() - verdict.unpurged;
        verdict.turns_in_checkouts = witness.typed.lock().unwrap().len();
        let mut written = witness.written.lock().unwrap().clone();
        let mut kept = BTreeSet::new();
        for (id, stored) in &all {
            let changed = |(seen, place): &(&_, usize)| {
                stored.events.get(*place).map(|(event, _)| event) != Some(*seen)
            };
            verdict.events += stored.events.len() + stored.salvaged.len();
            verdict.events_lost_or_repeated += stored.lost_or_repeated()
                + watched
                    .get(id)
                    .into_iter()
                    .flatten()
                    .zip(0..)
                    .filter(changed)
                    .count();
            verdict.writes_out_of_turn += stored.out_of_turn();

            let mut commits = vec![String::new()];
            for kind in stored
                .events
                .iter()
                .filter_map(|(event, _)| event.kind.as_ref())
            {
                match kind {
                    Kind::Handoff(handoff) => {
                        verdict.takeovers += usize::from(handoff.how() == HandoffKind::Takeover);
                    }
                    Kind::LeaseChanged(lease) => verdict.fenced_leases += usize::from(lease.fenced),
                    Kind::Checkpoint(salvage)
                        if salvage.checkpoint_kind() == CheckpointKind::Salvage =>
                    {
                        commits.push(salvage.commit.clone())
                    }
                    _ => {}
                }
            }
            verdict.salvage_commits += commits.len() - 1;
            for commit in commits {
                kept.extend(verdict.marks_in(&people[0], id, &commit));
            }
            let on_disk = people
                .iter()
                .flat_map(|person| fs::read_dir(person.workspace(id).join("marks")))
                .flatten();
            written.extend(on_disk.map(|entry| entry.unwrap().file_name().into_string().unwrap()));
        }
        verdict.files_checked = written.len();
        verdict.files_lost = written
            .difference(&kept)
            .inspect(|mark| println!("lost: {mark}, on the disk at {:?}", places_of(team, mark)))
            .count();

        for (prefix, generation, number) in people.iter().flat_map(acknowledgements) {
            if witness
                .throwaways
                .lock()
                .unwrap()
                .iter()
                .any(|id| id.starts_with(&prefix))
            {
                continue;
            }
            let stored = all
                .iter()
                .find(|(id, _)| id.starts_with(&prefix))
                .map_or(0, |(_, stored)| stored.numbers(generation).len());
            verdict.acknowledgements_checked += 1;
            verdict.events_lost_or_repeated += number.saturating_sub(stored);
        }
        let stuck = team
            .sql(
                "SELECT conversation || ' is ' || state || ': ' || reason || ' ' || detail FROM \
                 tasks WHERE state <> 'completed'",
            )
            .unwrap();
        verdict.tasks_stuck = stuck
            .iter()
            .inspect(|task| println!("stuck: {task}"))
            .count();
        verdict
    }

    /// The marks in a salvage commit, or with none in the newest checkpoint, as a real clone has
    /// them.
    fn marks_in(&mut self, reader: &Person, id: &str, commit: &str) -> Vec<String> {
        let clone = reader.home.join("clone");
        let commit = reader.pull(id, &["--checkpoint", commit]);
        let files = git(&clone, &["ls-tree", "-r", "--name-only", &commit]);
        if files.contains("log.txt") {
            let log = git(&clone, &["show", &format!("{commit}:log.txt")]);
            self.commands_replayed +=
                log.lines().count() - log.lines().collect::<BTreeSet<_>>().len();
        }
        files
            .lines()
            .filter_map(|path| path.strip_prefix("marks/"))
            .map(str::to_owned)
            .collect()
    }
}

fn places_of(team: &Team, mark: &str) -> Vec<std::path::PathBuf> {
    let entries = walkdir::WalkDir::new(&team.root).into_iter().flatten();
    let found = entries.filter(|entry| entry.file_name() == mark);
    found.map(walkdir::DirEntry::into_path).collect()
}

/// What the coordinator told this person's worker was durable: a conversation's prefix, a
/// generation and a number.
fn acknowledgements(person: &Person) -> Vec<(String, i64, usize)> {
    let read = |line: &str| {
        let field = |name: &str| line.split_once(name)?.1.split([' ', '}']).next();
        Some((
            field("conversation=")?.to_owned(),
            field("generation=")?.parse().ok()?,
            field("acknowledged=")?.parse().ok()?,
        ))
    };
    fs::read_to_string(person.home.join("worker.log"))
        .unwrap()
        .lines()
        .filter_map(read)
        .collect()
}
