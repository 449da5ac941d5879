//! Puts a transcript in the order in which its agents lived it, and says how each request stands.

use std::collections::{HashMap, HashSet};

use relay_types::{
    ids::{Generation, Seq},
    prompts::OBSERVED_TURN,
};
use strum::Display;

use super::material::Material;
use crate::events::{
    CommandOrigin, Event, EventKind, Goal, GoalStatus, Handoff, Prompt, PromptOrigin, TaskState,
};

/// The generation of the events of an adopted thread, which came before any lease.
const ADOPTED: Generation = Generation(0);

/// A person's message, and what happened up to the next.
#[derive(Default)]
pub struct Turn<'a> {
    /// `None` for what came before any message.
    pub request: Option<Request<'a>>,
    pub happenings: Vec<(Seq, Happening<'a>)>,
}

pub struct Request<'a> {
    pub seq: Seq,
    pub prompt: &'a Prompt,
    pub status: Status,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "snake_case")]
pub enum Status {
    /// Its task is completed.
    Done,
    /// The agent finished its turn, and nothing has checked that.
    #[strum(to_string = "done, says the agent")]
    Answered,
    /// Its turn was cut short, and the person went on with another.
    Interrupted,
    /// It set a goal, which the person has cleared, paused or replaced.
    Withdrawn,
    Cancelled,
    Failed,
    Active,
    #[strum(to_string = "active, not yet begun")]
    Pending,
}

pub enum Happening<'a> {
    /// What the agent said on the way.
    Remark(&'a str),
    /// What it said as it finished.
    Conclusion(&'a str),
    Summary(&'a str),
    CheckFailed,
    Handoff(&'a Handoff),
}

/// Where the agents finished their turns.
#[derive(Default)]
struct Endings {
    /// The replies that ended a turn.
    conclusions: HashSet<Seq>,
    /// The replies that no command of the agent's followed in their turn.
    last_words: HashSet<Seq>,
    /// For each task, its newest event that ended a turn.
    newest: HashMap<i32, Seq>,
}

/// An event, with the number of the event at which the agent learned of it.
struct Placed<'a> {
    event: &'a Event,
    /// `None` for a prompt that no agent has had.
    at: Option<Seq>,
}

pub fn collect(material: &Material) -> Vec<Turn<'_>> {
    let placed = in_lived_order(material);
    let endings = Endings::of(&placed);
    let batches = material
        .events
        .chunk_by(|one, next| one.generation == next.generation);
    let interrupted: HashSet<_> = batches.flat_map(interrupted).collect();
    let goals = goal_requests(material);
    let mut turns = Vec::new();
    let mut turn = Turn::default();
    for Placed { event, at } in placed {
        if let EventKind::Prompt(prompt) = &event.kind {
            let ended = endings.newest.get(&event.task).copied();
            let progress = match at {
                _ if goals.contains_key(&event.seq) => goals[&event.seq],
                _ if prompt.origin == PromptOrigin::AdoptedAnswered => Status::Answered,
                _ if interrupted.contains(&event.seq) => Status::Interrupted,
                Some(_) if ended > at => Status::Answered,
                Some(_) => Status::Active,
                None => Status::Pending,
            };
            let request = Request {
                seq: event.seq,
                prompt,
                status: status(progress, prompt, material.task_state(event.task)),
            };
            turns.push(std::mem::take(&mut turn));
            turn.request = Some(request);
        } else if !follows_unread_prompt(material, &turn, event.seq) {
            let happening = happening(event, &turn, &endings);
            turn.happenings
                .extend(happening.map(|happening| (event.seq, happening)));
        }
    }
    turns.push(turn);
    turns.retain(|turn| turn.request.is_some() || !turn.happenings.is_empty());
    turns
}

/// The newest goal and its event, unless the person has withdrawn it. A goal ends with its task.
pub fn standing_goal(material: &Material) -> Option<(Seq, Goal)> {
    let (event, goal) = goals(material).next_back()?;
    let status = match (goal.status, material.task_state(event.task)) {
        (GoalStatus::Cleared, _) | (_, Some(TaskState::Cancelled | TaskState::Failed)) => {
            return None;
        }
        (GoalStatus::Active, Some(TaskState::Completed)) => GoalStatus::Completed,
        (status, _) => status,
    };
    Some((
        event.seq,
        Goal {
            status,
            ..goal.clone()
        },
    ))
}

fn goals(material: &Material) -> impl DoubleEndedIterator<Item = (&Event, &Goal)> {
    material
        .events
        .iter()
        .filter_map(|event| match &event.kind {
            EventKind::Goal(goal) => Some((event, goal)),
            _ => None,
        })
}

/// How each message that set a goal stands. An agent finishes many turns on its way to one.
fn goal_requests(material: &Material) -> HashMap<Seq, Status> {
    let mut requests = HashMap::new();
    for (event, goal) in goals(material) {
        // A new goal takes the place of the one before.
        for status in requests
            .values_mut()
            .filter(|status| **status == Status::Active)
        {
            *status = Status::Withdrawn;
        }
        let status = match goal.status {
            GoalStatus::Active | GoalStatus::Blocked => Status::Active,
            GoalStatus::Paused | GoalStatus::Cleared => Status::Withdrawn,
            GoalStatus::Completed => Status::Answered,
        };
        requests.extend(prompt_of_goal(material, event.seq, goal).map(|seq| (seq, status)));
    }
    requests
}

/// The message in which a person set the goal of event `seq`.
pub fn prompt_of_goal(material: &Material, seq: Seq, goal: &Goal) -> Option<Seq> {
    let sets_it = |event: &&Event| {
        event.seq < seq
            && matches!(&event.kind, EventKind::Prompt(prompt) if prompt.text == goal.objective)
    };
    material.events.iter().rfind(sets_it).map(|event| event.seq)
}

impl Status {
    pub fn is_open(self) -> bool {
        matches!(self, Self::Active | Self::Pending)
    }
}

/// A prompt that was sent while the agent worked goes where it was delivered, so that what the
/// agent said until then stays with the request before.
fn in_lived_order(material: &Material) -> Vec<Placed<'_>> {
    let deliveries: Vec<_> = material
        .events
        .iter()
        .filter_map(|event| match event.kind {
            EventKind::PromptDelivered(through) => Some((event, through)),
            _ => None,
        })
        .collect();
    let unread = material.unread("prompt_delivered");
    let mut opened_tasks = HashSet::new();
    let mut placed = Vec::new();
    for event in &material.events {
        let at = match &event.kind {
            EventKind::Prompt(prompt) => {
                let opens_task = opened_tasks.insert(event.task);
                let is_too_old = unread.is_some_and(|unread| unread.contains(&event.seq));
                if opens_task || is_too_old || prompt.origin != PromptOrigin::Sent {
                    Some(event.seq)
                } else {
                    let later = deliveries.partition_point(|(at, _)| at.seq < event.seq);
                    let mut later = deliveries[later..].iter();
                    later
                        .find(|(at, through)| at.task == event.task && *through >= event.seq)
                        .map(|(at, _)| at.seq)
                }
            }
            _ => Some(event.seq),
        };
        placed.push(Placed { event, at });
    }
    placed.sort_by_key(|placed| (placed.event.task, placed.at.unwrap_or(Seq::MAX)));
    placed
}

impl Endings {
    /// The first release did not report the end of a turn. There it shows only in what follows
    /// under the same lease: Relay's check, or a turn of another id.
    fn of(placed: &[Placed<'_>]) -> Self {
        let mut endings = Self::default();
        // The newest reply, and the id of its turn, while that turn is not known to have ended.
        let mut open: Option<(&Event, &str)> = None;
        let mut has_new_prompt = false;
        for Placed { event, .. } in placed {
            open.take_if(|(reply, _)| reply.generation != event.generation && is_agents(event));
            match &event.kind {
                EventKind::Prompt(_) => has_new_prompt = true,
                EventKind::Reply(reply) => {
                    match open.replace((event, &reply.turn)) {
                        Some((before, turn)) if turn != reply.turn => endings.infer(before),
                        Some((before, _)) => drop(endings.last_words.remove(&before.seq)),
                        None => {}
                    }
                    endings.last_words.insert(event.seq);
                    has_new_prompt = false;
                }
                EventKind::CommandFinished(run) if run.origin == CommandOrigin::Agent => {
                    if let Some((reply, _)) = open.filter(|_| !has_new_prompt) {
                        endings.last_words.remove(&reply.seq);
                    }
                }
                EventKind::CommandFinished(run) if run.origin != CommandOrigin::Check => {}
                EventKind::TurnFinished | EventKind::CommandFinished(_) => {
                    let last = open.take().filter(|_| !has_new_prompt);
                    endings.conclusions.extend(last.map(|(reply, _)| reply.seq));
                    endings.newest.insert(event.task, event.seq);
                }
                _ => {}
            }
        }
        endings
    }

    /// Another turn has followed the one whose last reply this is.
    fn infer(&mut self, reply: &Event) {
        let is_observed = reply.generation == ADOPTED
            || matches!(
                &reply.kind,
                EventKind::Reply(reply) if reply.turn.starts_with(OBSERVED_TURN)
            );
        if !is_observed && self.last_words.contains(&reply.seq) {
            self.conclusions.insert(reply.seq);
            self.newest.insert(reply.task, reply.seq);
        }
    }
}

/// Whether the event comes from a run of an agent, or from the check that follows one.
fn is_agents(event: &Event) -> bool {
    matches!(
        event.kind,
        EventKind::Reply(_) | EventKind::CommandFinished(_) | EventKind::TurnFinished
    )
}

/// The prompts of an adopted thread whose turn was neither finished nor the thread's last.
fn interrupted(events: &[Event]) -> HashSet<Seq> {
    let mut found = HashSet::new();
    let mut last_turn = None;
    let mut is_before_last_turn = false;
    for event in events.iter().rev() {
        match &event.kind {
            EventKind::Reply(reply) => {
                is_before_last_turn |= *last_turn.get_or_insert(&reply.turn) != &reply.turn;
            }
            EventKind::Prompt(prompt) => match prompt.origin {
                PromptOrigin::AdoptedAnswered => is_before_last_turn = true,
                PromptOrigin::Adopted if is_before_last_turn => drop(found.insert(event.seq)),
                _ => {}
            },
            _ => {}
        }
    }
    found
}

/// What the end of its task makes of a request's own progress.
fn status(progress: Status, prompt: &Prompt, task: Option<TaskState>) -> Status {
    let was_settled_before = matches!(progress, Status::Interrupted | Status::Withdrawn)
        || (progress == Status::Answered && prompt.origin == PromptOrigin::AdoptedAnswered);
    match task {
        _ if was_settled_before => progress,
        Some(TaskState::Completed) => Status::Done,
        Some(TaskState::Failed) => Status::Failed,
        Some(TaskState::Cancelled) if progress != Status::Answered => Status::Cancelled,
        _ => progress,
    }
}

/// Whether the event may answer a message that was not read, and not the turn's own.
fn follows_unread_prompt(material: &Material, turn: &Turn<'_>, seq: Seq) -> bool {
    let asked_at = turn.request.as_ref().map_or(0, |request| request.seq);
    material
        .unread("prompt")
        .is_some_and(|unread| asked_at < *unread.start() && seq >= *unread.start())
}

fn happening<'a>(event: &'a Event, turn: &Turn<'_>, endings: &Endings) -> Option<Happening<'a>> {
    let status = turn.request.as_ref().map(|request| request.status);
    let is_finished = matches!(status, Some(Status::Done | Status::Answered));
    match &event.kind {
        EventKind::Reply(reply) if !reply.text.trim().is_empty() => {
            let concludes = endings.conclusions.contains(&event.seq)
                || (is_finished && endings.last_words.contains(&event.seq));
            Some(if concludes {
                Happening::Conclusion(reply.text.trim_end())
            } else {
                Happening::Remark(reply.text.trim_end())
            })
        }
        EventKind::Summary(text) if !text.trim().is_empty() => Some(Happening::Summary(text)),
        EventKind::CommandFinished(run) if run.origin == CommandOrigin::Check => run
            .exit_code
            .is_some_and(|code| code != 0)
            .then_some(Happening::CheckFailed),
        EventKind::Handoff(handoff) => Some(Happening::Handoff(handoff)),
        _ => None,
    }
}
