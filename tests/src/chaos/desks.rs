//! Two of the people also pass a conversation between their own tracked checkouts, in plain Codex.
//! Their daemons meet the same faults.

use std::sync::atomic::Ordering::Relaxed;

use rand::{Rng, rngs::StdRng};
use serde_json::Value;

use super::Witness;
use crate::{
    Agent, Desk, Ran,
    wait::{TIMEOUT, within},
};

/// How each of their prompts begins.
pub const BY_HAND: &str = "Leave marks by hand";

/// Takes turns until the run is ending. `desks` are the people's, with no daemon of their own.
pub fn run(mut desks: [Desk; 2], mut random: StdRng, witness: &Witness) {
    for desk in &desks {
        insist(desk, "track --shared");
    }
    let mut conversation = None;
    let mut thread = None;
    for number in 1.. {
        let [holder, other] = &mut desks;
        let prompt = format!("{BY_HAND}, {number}.");
        Ran::of(
            &mut holder.turn(Agent::Codex, thread.as_deref(), &prompt),
            b"",
        );
        witness.typed.lock().unwrap().push(prompt);
        if witness.ending.load(Relaxed) {
            insist(holder, "adopt");
            // From elsewhere, so that nothing more is sent.
            holder.folder = holder.home.clone();
            let id = conversation.unwrap_or_default();
            insist(holder, &format!("finish {id}"));
            return;
        }
        // Otherwise the other takes over whatever has been mirrored by then.
        if conversation.is_none() || random.random_ratio(1, 2) {
            let offered = insist(holder, &format!("handoff --to {}", other.name));
            conversation = conversation.or(offered["conversation"].as_str().map(str::to_owned));
        }
        let line = format!(
            "continue {} --agent codex",
            conversation.as_deref().unwrap()
        );
        let arrived = attempt(other, &line)
            .unwrap_or_else(|_| insist(other, &format!("{line} --worktree ../tree{number}")));
        other.folder = arrived["folder"].as_str().unwrap().into();
        thread = arrived["thread"].as_str().map(str::to_owned);
        desks.swap(0, 1);
    }
}

fn attempt(desk: &Desk, line: &str) -> Result<Value, String> {
    let ran = desk.type_in(&format!("{line} --json"));
    match ran.code {
        Some(0) => Ok(serde_json::from_str(&ran.stdout).unwrap()),
        // An earlier folder's work was mirrored first, so this one's is kept as salvage.
        _ if ran.stderr.contains("went on without this checkout") => Ok(Value::Null),
        _ => Err(ran.stderr),
    }
}

/// As a person does while the coordinator is away, or a silent lease has yet to lapse.
fn insist(desk: &Desk, line: &str) -> Value {
    let mut outcome = Err(String::new());
    within(TIMEOUT, || {
        outcome = attempt(desk, line);
        outcome.is_ok()
    });
    outcome.unwrap_or_else(|said| panic!("{} cannot `relayctl {line}`: {said}", desk.name))
}
