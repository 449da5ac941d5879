//! Writes what the services return as the protocol's messages. The domain's own types are converted
//! in `relay_wire`.

use relay_proto::v1;
use relay_rules::conversations::Pace;
use relay_store::outbox::OutboxMessage;
use relay_store::search::SearchHit;
use relay_types::ids::GapId;
use relay_wire::{ToWire, or_unspecified};

use crate::{
    conversations::{ConversationView, LeaseOrder, Orders, TaskPrompt},
    cover::{GapView, PolicyView, Receipt, ShiftView},
    identity::ProjectView,
};

impl ToWire for ConversationView {
    type Wire = v1::Conversation;

    fn to_wire(&self) -> Self::Wire {
        let conversation = &self.conversation;
        let task = &conversation.task;
        let since = self.driven_since.as_ref();
        v1::Conversation {
            conversation: conversation.id.to_string(),
            project: conversation.project.name.clone(),
            title: conversation.title.clone(),
            task: task.number,
            state: task.state().to_wire(),
            reason: or_unspecified(task.reason()),
            detail: task.detail().to_owned(),
            resets_at: task.resets_at().to_wire(),
            driver: task.driver.name.clone(),
            worker: self.worker().map(str::to_owned),
            generation: conversation.generation().0,
            lease: conversation.lease_state().to_wire(),
            checkpoint: self.checkpoint.to_wire(),
            check: conversation.last_check.as_ref().map(|run| v1::CheckResult {
                stale: conversation.is_stale(run),
                ..run.to_wire()
            }),
            salvage: self.salvage.to_wire(),
            offers: conversation
                .offers
                .iter()
                .map(|offer| offer.summary().to_wire())
                .collect(),
            queued_for: self.queued_for.as_ref().map(|queued| v1::QueuedFor {
                worker: queued.worker.clone(),
                online: queued.online,
                slots: queued.slots,
                not_before: queued.not_before.to_wire(),
            }),
            checkpoint_error: conversation
                .stranded
                .as_ref()
                .map(|stranded| stranded.error.clone()),
            run: self.run.to_wire(),
            base_commit: conversation.base.into(),
            context_version: conversation.context_version,
            last_seq: conversation.last_seq,
            created_at: Some(conversation.created_at.to_wire()),
            updated_at: Some(conversation.updated_at.to_wire()),
            lapses_at: self.lapses_at.to_wire(),
            approvals: conversation
                .pending_approvals()
                .map(ToWire::to_wire)
                .collect(),
            suggestions: self.suggestions.to_wire(),
            callers_commit: since.map(|since| since.own_commit.into()),
            drivers_since: since.map(|since| since.drivers.clone()).unwrap_or_default(),
            gap: conversation.gap.map(|gap| gap.to_string()),
            archived: conversation.archived,
            purge_at: conversation.purge_at.to_wire(),
            traceparent: conversation.traceparent.clone(),
            tokens: self
                .tokens
                .iter()
                .map(|used| v1::TokenUse {
                    task: used.task,
                    driver: used.driver.clone(),
                    tokens: used.tokens,
                })
                .collect(),
            storage_fault: self.storage_fault.map(|fault| fault.clause().to_owned()),
            question: conversation.open_question().map(ToWire::to_wire),
        }
    }
}

impl ToWire for ProjectView {
    type Wire = v1::Project;

    fn to_wire(&self) -> Self::Wire {
        let stored = &self.stored;
        v1::Project {
            name: stored.project.name.clone(),
            commit: stored.base.commit.into(),
            check: stored.project.check.clone(),
            setup: stored.project.setup.clone(),
            role: or_unspecified(stored.role),
            created_at: Some(stored.created_at.to_wire()),
            root_commit: stored.root_commit.into(),
            at_limit: self.at_limit().map(str::to_owned),
            storage_bytes: self.storage.used,
            quota_bytes: self.storage.quota,
            retention_days: stored.retention_days,
            branch: stored.branch.clone(),
        }
    }
}

impl ToWire for GapView {
    type Wire = v1::Gap;

    fn to_wire(&self) -> Self::Wire {
        let gap = &self.gap;
        v1::Gap {
            gap: gap.id.to_string(),
            kind: gap.kind().to_wire(),
            state: gap.state.to_wire(),
            version: gap.version,
            title: self.title.clone(),
            shift: gap.shift().map(|shift| shift.id.clone()),
            slot_no: gap.slot_no(),
            conversation: gap.conversation().map(|id| id.to_string()),
            caused_by: gap.caused_by.clone(),
            covered_by: gap.covered_by.clone(),
            note: gap.note.clone(),
            round: gap.round,
            wave: gap.wave,
            policy_version: gap.policy.version,
            planner: gap.planning.planner.clone(),
            model_calls: gap.planning.model_calls,
            tool_calls: gap.planning.tool_calls,
            candidates: gap.recorded_assessments().to_wire(),
            snapshots: gap.snapshots.to_wire(),
            offers: gap.offers.to_wire(),
            decision: self.decision.to_wire(),
            opened_at: Some(gap.opened_at.to_wire()),
            ended_at: gap.ended_at.to_wire(),
            demo_clock_offset: self.demo_offset,
            ..Default::default()
        }
    }
}

impl ToWire for Receipt {
    type Wire = v1::Gap;

    fn to_wire(&self) -> Self::Wire {
        let events = self.events.iter().map(|event| v1::GapEvent {
            source: event.source.clone(),
            event_id: event.event_id.clone(),
            arrivals: event.arrivals,
        });
        let steps = self.steps.iter().map(|step| v1::GapStep {
            at: Some(step.at.to_wire()),
            text: step.text.clone(),
        });
        v1::Gap {
            messages: self.messages.iter().map(outbox_message).collect(),
            events: events.collect(),
            steps: steps.collect(),
            generation: self.generation.map(|generation| generation.0),
            ..self.view.to_wire()
        }
    }
}

impl ToWire for PolicyView {
    type Wire = v1::GetPolicyResponse;

    fn to_wire(&self) -> Self::Wire {
        v1::GetPolicyResponse {
            shift: Some(self.shift.to_wire()),
            conversation: Some(self.conversation.to_wire()),
            time_zone: self.organization.zone_name().to_owned(),
            planner: self.planner.clone(),
            organization: self.organization.name.clone(),
            mail_is_captured: self.mail_is_captured,
            mail_domains: self.mail_domains.clone(),
            now: Some(self.organization.now.to_wire()),
            demo_clock_offset: self.organization.demo_offset,
        }
    }
}

impl ToWire for ShiftView {
    type Wire = v1::Shift;

    fn to_wire(&self) -> Self::Wire {
        let shift = &self.staffed.shift;
        let held = self.staffed.holders.iter().map(|held| v1::Assignment {
            hindrance: held.hindrance.as_ref().map(ToString::to_string),
            despite: held.assignment.despite.clone(),
            person: held.assignment.person.clone(),
            name: held.name.clone(),
            slot_no: held.assignment.slot_no,
            gap: held.assignment.gap.map(|gap| gap.to_string()),
        });
        v1::Shift {
            id: shift.id.clone(),
            title: shift.title.clone(),
            starts_at: Some(shift.starts_at.to_wire()),
            ends_at: Some(shift.ends_at.to_wire()),
            location: shift.location.clone(),
            required_certification: shift.required_certification.clone(),
            headcount: shift.headcount,
            notes: shift.notes.clone(),
            project: shift.project.clone(),
            assignments: held.collect(),
            short_by: self.staffed.short_by(),
            open_gaps: self
                .staffed
                .open_gaps
                .iter()
                .map(GapId::to_string)
                .collect(),
            when: self.when.clone(),
        }
    }
}

impl ToWire for Orders {
    type Wire = v1::Orders;

    fn to_wire(&self) -> Self::Wire {
        let prefetches = self.prefetches.iter().map(|prefetch| v1::Prefetch {
            conversation: prefetch.conversation.to_string(),
            project_id: prefetch.project.to_string(),
            commit: prefetch.commit.into(),
            first_commit: prefetch.first_commit.into(),
            offer: prefetch.offer.to_string(),
            from: prefetch.from.clone(),
            title: prefetch.title.clone(),
        });
        let console = self.console.as_ref().map(|run| v1::ConsoleOrder {
            id: run.id.to_string(),
            conversation: run.conversation.to_string(),
            project_id: run.project.to_string(),
            commit: run.commit.into(),
            command: run.command.clone(),
            is_check: run.is_check,
            setup: run.setup.clone(),
            stop: run.stop,
        });
        v1::Orders {
            leases: self.leases.to_wire(),
            prefetches: prefetches.collect(),
            console,
        }
    }
}

impl ToWire for LeaseOrder {
    type Wire = v1::LeaseOrder;

    fn to_wire(&self) -> Self::Wire {
        let (reason, pace) = self.stop.unzip();
        v1::LeaseOrder {
            fence: Some(self.fence.into()),
            project_id: self.project.to_string(),
            base_commit: self.base.into(),
            keep_files: self.keep_files,
            first_commit: self.first_commit.into(),
            first_tree: self.first_tree.into(),
            author: Some(self.author.to_wire()),
            check: self.check.clone(),
            setup: self.setup.clone(),
            check_retries: self.check_retries,
            pending_prompts: self.pending_prompts.to_wire(),
            stop: or_unspecified(reason),
            acknowledged: self.acknowledged,
            stop_gently: pace == Some(Pace::Gently),
            driver: self.driver.clone(),
            answers: self.answers.to_wire(),
            token_allowance: self.token_allowance,
            traceparent: self.traceparent.clone(),
        }
    }
}

impl ToWire for TaskPrompt {
    type Wire = v1::TaskPrompt;

    fn to_wire(&self) -> Self::Wire {
        v1::TaskPrompt {
            seq: self.seq,
            author: self.author.clone(),
            text: self.text.clone(),
            question: self.question.clone(),
            images: self.images.to_wire(),
        }
    }
}

pub fn outbox_message(message: &OutboxMessage) -> v1::OutboxMessage {
    v1::OutboxMessage {
        number: message.number,
        to: message.to.clone(),
        subject: message.subject.clone(),
        body: message.body.clone(),
        status: message.status.to_wire(),
        detail: message.detail.clone(),
        gap: message.gap.map(|gap| gap.to_string()),
        queued_at: Some(message.queued_at.to_wire()),
    }
}

pub fn write_hit(hit: SearchHit) -> v1::SearchHit {
    v1::SearchHit {
        conversation: hit.conversation.to_string(),
        project: hit.project,
        title: hit.title,
        archived: hit.archived,
        updated_at: Some(hit.updated_at.to_wire()),
        source: hit.source.to_wire(),
        seq: hit.seq,
        excerpt: hit.excerpt,
    }
}
