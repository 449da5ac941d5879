//! All that a worker should be doing. It is derived from the rows each time, so that no order can
//! be lost.

use anyhow::Context;
use relay_rules::{
    conversations::{Pace, Phase},
    events::{ApprovalAnswered, Event, EventKind, Image, Prompt, PromptOrigin, StopReason},
    identity::GitIdentity,
};
use relay_store as store;
use relay_store::{Db, console::ConsoleOrder, events::PromptRange, offers::Prefetch};
use relay_types::ids::{CommitId, ConversationId, Epoch, Fence, ProjectId, Seq, TreeId, WorkerId};

/// The rest follow once these are delivered.
const PROMPTS_PER_ORDER: i64 = 16;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Orders {
    pub leases: Vec<LeaseOrder>,
    pub prefetches: Vec<Prefetch>,
    pub console: Option<ConsoleOrder>,
}

/// `leases.proto` describes each field.
#[derive(Clone, Debug, PartialEq)]
pub struct LeaseOrder {
    pub fence: Fence,
    pub project: ProjectId,
    pub base: CommitId,
    pub keep_files: bool,
    pub first_commit: CommitId,
    pub first_tree: TreeId,
    pub check: Option<String>,
    pub setup: Option<String>,
    pub check_retries: i32,
    pub pending_prompts: Vec<TaskPrompt>,
    pub stop: Option<(StopReason, Pace)>,
    pub acknowledged: i64,
    pub driver: String,
    pub author: GitIdentity,
    pub answers: Vec<ApprovalAnswered>,
    pub token_allowance: Option<i64>,
    pub traceparent: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TaskPrompt {
    pub seq: Seq,
    pub author: String,
    pub text: String,
    pub question: String,
    pub images: Vec<Image>,
}

impl Orders {
    pub(super) async fn read(db: &mut Db, worker: WorkerId, epoch: Epoch) -> anyhow::Result<Self> {
        let mut leases = Vec::new();
        for open in store::leases::open_of(db, worker).await? {
            leases.push(lease_order(db, open.conversation, worker, epoch).await?);
        }
        Ok(Self {
            prefetches: store::offers::worth_fetching(db, worker).await?,
            console: store::console::order(db, worker).await?,
            leases,
        })
    }
}

async fn lease_order(
    db: &mut Db,
    id: ConversationId,
    worker: WorkerId,
    epoch: Epoch,
) -> anyhow::Result<LeaseOrder> {
    let conversation = store::conversations::load(db, id)
        .await?
        .context("load the conversation")?;
    let task = conversation.task;
    let lease = conversation.lease.context("load the lease")?;
    let pending = PromptRange {
        task: Some(task.number),
        after: task.delivered,
        through: task.last_prompt,
        limit: Some(PROMPTS_PER_ORDER),
    };
    let pending = store::events::prompts(db, conversation.id, pending).await?;
    Ok(LeaseOrder {
        fence: Fence {
            conversation: conversation.id,
            generation: lease.generation,
            epoch,
        },
        project: conversation.project.id,
        base: lease.base,
        keep_files: conversation
            .stranded
            .is_some_and(|stranded| stranded.worker == worker),
        first_commit: conversation.base,
        first_tree: task.first_tree,
        author: store::accounts::git_identity(db, lease.driver.id).await?,
        answers: lease.answers(),
        driver: lease.driver.name,
        token_allowance: lease.token_allowance,
        check: lease.check,
        setup: lease.setup,
        check_retries: lease.check_retries,
        // The agent has a typed prompt already.
        pending_prompts: task_prompts(pending, PromptOrigin::Typed),
        stop: match task.phase {
            Phase::Pausing { stop, pace, .. } => Some((stop.reason, pace)),
            _ => None,
        },
        acknowledged: lease.acknowledged,
        traceparent: conversation.traceparent,
    })
}

/// The prompts among the events, except for those of one origin.
pub(super) fn task_prompts(events: Vec<Event>, except: PromptOrigin) -> Vec<TaskPrompt> {
    let prompt = |event: Event| match event.kind {
        EventKind::Prompt(Prompt {
            author,
            text,
            origin,
            question,
            images,
        }) if origin != except => Some(TaskPrompt {
            seq: event.seq,
            author,
            text,
            question,
            images,
        }),
        _ => None,
    };
    events.into_iter().filter_map(prompt).collect()
}
