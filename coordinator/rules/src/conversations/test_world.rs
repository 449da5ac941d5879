//! A small team with one running task, for tests of the rules.

use std::{mem, time::Duration};

use jiff::Timestamp;
use relay_types::ids::{
    AccountId, CommitId, ConversationId, Generation, OfferId, ProjectId, TreeId, WorkerId,
};

use super::{
    commands::Placement,
    conversation::Conversation,
    handoff::HandoffRequest,
    offers::NewOffer,
    project::{Head, Policy, Project},
    release::{Release, ReleasedFiles, RunEnd},
    scheduling::Silence,
    start::{FirstTask, NewConversation},
    task::Destination,
    team::{Member, Team},
    worker::{Payer, Worker, WorkerStatus},
};
use crate::{
    events::{
        Checkpoint, CheckpointKind, CommandFinished, CommandOrigin, Confirmation, EventKind,
        FileNotes, HolderName, ReportedEvent, TaskState,
    },
    identity::{Person, Role},
    input,
    refusal::{ErrorReason, Refusal},
};

pub const POLICY: Policy = Policy {
    default_quota: 1 << 30,
    undo_term: Duration::from_hours(24),
    lease_term: Duration::from_mins(2),
    offer_term: Duration::from_hours(1),
    approval_term: Duration::from_mins(10),
    check_retries: 2,
    max_prompt_bytes: 1 << 20,
    max_image_bytes: 1 << 20,
};
pub const ALEX: usize = 0;
pub const SAM: usize = 1;
pub const KIM: usize = 2;

/// alex (a maintainer), sam and kim, each with one worker online, and a task running on alex's.
#[derive(Clone, Debug)]
pub struct World {
    pub conversation: Conversation,
    pub team: Team,
}

pub fn head(number: u8) -> Head {
    let id = git2::Oid::from_bytes(&[number; 20]).unwrap();
    Head {
        commit: CommitId(id),
        tree: TreeId(id),
    }
}

pub fn checkpoint(number: u8) -> Checkpoint {
    Checkpoint {
        commit: head(number).commit,
        tree: head(number).tree,
        kind: CheckpointKind::Final,
        generation: Generation(1),
        holder: HolderName::Worker("alex-laptop".into()),
        driver: "alex".into(),
        covers_seq: 0,
        confirmation: Some(Confirmation::Subreaper),
        notes: FileNotes::default(),
        git: None,
        changed_count: 0,
        created_at: Timestamp::UNIX_EPOCH,
    }
}

pub fn saved(number: u8) -> ReleasedFiles {
    ReleasedFiles::Saved(Box::new(checkpoint(number)))
}

pub fn release(last_event: i64, end: RunEnd, files: ReleasedFiles) -> Release {
    Release {
        last_event,
        end,
        detail: String::new(),
        resets_at: None,
        files,
    }
}

impl World {
    pub fn new(check: &str) -> Self {
        let member = |(name, role): (&str, Role)| Member {
            person: Person {
                id: AccountId::random(),
                name: name.into(),
            },
            role,
            opted_in: true,
        };
        let members = [
            ("alex", Role::Maintainer),
            ("sam", Role::Member),
            ("kim", Role::Member),
        ]
        .map(member);
        let worker = |member: &Member| Worker {
            id: WorkerId::random(),
            name: format!("{}-laptop", member.person.name),
            owner: member.person.clone(),
            status: WorkerStatus {
                granted: true,
                opted_out: false,
                suspended: false,
                payer: Payer::Owner,
                online: true,
                busy: false,
                limited: false,
            },
        };
        let team = Team {
            project: "toolkit".into(),
            workers: members.iter().map(worker).collect(),
            members: members.into(),
        };
        let project = Project {
            id: ProjectId::random(),
            name: "toolkit".into(),
            check: input::command(check).unwrap(),
            setup: None,
            at_limit: None,
        };
        let new = NewConversation {
            id: ConversationId::random(),
            project,
            base: head(0),
            now: Timestamp::UNIX_EPOCH,
        };
        let first = FirstTask {
            prompt: "Work.",
            ..FirstTask::default()
        };
        let conversation =
            Conversation::start(new, first, None, &team.members[ALEX], &team, &POLICY).unwrap();
        let mut world = Self { conversation, team };
        world.advance();
        world.report(EventKind::PromptDelivered(1));
        world
    }

    /// Applies a rule as a service does, so that a refusal leaves nothing behind.
    pub fn by(
        &mut self,
        who: usize,
        rule: impl FnOnce(&mut Conversation, &Member, &Team) -> Result<(), Refusal>,
    ) -> Result<(), ErrorReason> {
        let mut next = self.conversation.clone();
        next.changes.context = None;
        rule(&mut next, &self.team.members[who], &self.team).map_err(|refusal| refusal.reason)?;
        self.conversation = next;
        self.stand_in_for_cover();
        Ok(())
    }

    /// Asks everyone with a worker at once, and rests the task when no offer is left.
    pub fn stand_in_for_cover(&mut self) {
        let conversation = &mut self.conversation;
        if mem::take(&mut conversation.changes.opens_gap) && conversation.task.is_offered_to_team()
        {
            for to in conversation.recipients(&self.team, Destination::Team) {
                conversation.make_offer(NewOffer {
                    id: None,
                    to,
                    worker: None,
                    note: String::new(),
                    expires_at: conversation.now + POLICY.offer_term,
                });
            }
        }
        if conversation.offers.is_empty() {
            conversation.end_handoff(None);
        }
    }

    pub fn advance(&mut self) {
        self.conversation.changes.context = None;
        self.conversation
            .advance(&self.team, &POLICY, Silence::Counts);
        self.stand_in_for_cover();
    }

    /// The lease's worker and generation, and how many of its events are stored.
    pub fn holder(&self) -> (WorkerId, Generation, i64) {
        let lease = self.conversation.lease.as_ref().unwrap();
        (
            lease.holder.worker_id().unwrap(),
            lease.generation,
            lease.acknowledged,
        )
    }

    pub fn report(&mut self, kind: EventKind) {
        let (worker, generation, stored) = self.holder();
        let event = ReportedEvent {
            number: stored + 1,
            kind: Some(kind),
        };
        self.conversation
            .report(worker, generation, vec![event], &POLICY)
            .unwrap();
    }

    pub fn report_check(&mut self, command: &str, exit_code: i32, on: Head) {
        self.report(EventKind::CommandFinished(CommandFinished {
            command: command.to_owned(),
            origin: CommandOrigin::Check,
            tree: Some(on.tree),
            exit_code: Some(exit_code),
            ..Default::default()
        }));
    }

    pub fn release(&mut self, end: RunEnd, files: ReleasedFiles) -> TaskState {
        let (worker, generation, last_event) = self.holder();
        let release = release(last_event, end, files);
        self.by(ALEX, |conversation, _, team| {
            conversation.release(worker, generation, release, team, &POLICY)
        })
        .unwrap();
        self.conversation.task.state()
    }

    pub fn hand_off(&mut self, to: &str) -> Result<(), ErrorReason> {
        let request = HandoffRequest {
            to,
            ..Default::default()
        };
        self.by(ALEX, |conversation, alex, team| {
            conversation.hand_off(alex, team, &POLICY, request)
        })
    }

    pub fn send(&mut self, who: usize, placement: Placement<'_>) -> Result<(), ErrorReason> {
        self.by(who, |conversation, caller, team| {
            conversation
                .send(caller, team, &POLICY, "More.".into(), placement)
                .map(drop)
        })
    }

    pub fn accept(
        &mut self,
        who: usize,
        read: Option<OfferId>,
        worker: &str,
    ) -> Result<(), ErrorReason> {
        self.by(who, |conversation, caller, team| {
            conversation.accept(caller, team, read, worker)
        })
    }

    pub fn take_over(&mut self, who: usize, placement: Placement<'_>) -> Result<(), ErrorReason> {
        self.by(who, |conversation, caller, team| {
            conversation.take_over(caller, team, placement)
        })
    }
}
