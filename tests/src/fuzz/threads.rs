//! The agents' own transcripts, from threads that the real binaries have just written.

use std::fs;

use rand::{Rng, rngs::StdRng};
use relay_agents::{AgentKind, OwnAgent};
use serde_json::Value;

use super::{Case, mutation};
use crate::{Agent, Desk, Step, Team, read, scratch};

pub fn cases(agents: [Agent; 2]) -> [Case; 2] {
    let (team, alex) = Team::with_project(&[], "");
    let desk = Desk::new(&team, alex);
    agents.map(|agent| {
        let steps = [
            Step::shell("echo één; exit 3"),
            Step::add_file("new.txt", "Text\n"),
            Step::plan(&[("Look", "completed"), ("Mend", "in_progress")]),
            Step::Think("A thought.".into(), "Done.".into()),
        ];
        desk.work(agent, None, "Work.", steps);
        let original = desk.thread_file(agent);
        let rows: Vec<_> = read(&original).lines().map(str::to_owned).collect();
        let folder = scratch();
        let file = folder.path().join(original.file_name().unwrap());
        let root = desk.folder.clone();
        let kind = match agent {
            Agent::Codex => AgentKind::Codex,
            Agent::Claude => AgentKind::Claude,
        };
        Box::new(move |random: &mut StdRng| {
            let own = OwnAgent {
                kind,
                home: folder.path().to_owned(),
            };
            let changed = mutate(random, &rows);
            // The agent may be in the middle of a row.
            fs::write(
                &file,
                &changed[..random.random_range(changed.len() / 2..changed.len())],
            )
            .unwrap();
            let tail = own
                .identify(&file)
                .and_then(|thread| own.tail(&thread, &root).ok());
            tail.is_some_and(|mut tail| {
                let first = tail.read_on(&mut drop);
                fs::write(&file, &changed).unwrap();
                let is_read = first.and_then(|()| tail.read_on(&mut drop)).is_ok();
                tail.state();
                is_read
            })
        }) as Case
    })
}

fn mutate(random: &mut StdRng, rows: &[String]) -> Vec<u8> {
    let mut changed = Vec::new();
    for row in rows {
        changed.extend(match random.random_range(0..30) {
            0 => continue,
            1 => mutation::bytes(random, row.as_bytes()),
            2 => rows[random.random_range(0..rows.len())].clone().into(),
            3..10 => {
                let mut value: Value = serde_json::from_str(row).unwrap();
                mutation::json(random, &mut value);
                value.to_string().into()
            }
            _ => row.clone().into(),
        });
        changed.push(b'\n');
    }
    changed
}
