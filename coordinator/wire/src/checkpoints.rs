//! Checkpoints and the files in them.

use relay_proto::{CHECKOUT, v1};
use relay_rules::{
    events::{
        ChangeKind, Checkpoint, CheckpointKind, CommitSummary, Confirmation, FileChange, FileNotes,
        GitSummary, HolderName, LeftOut, LeftOutReason,
    },
    refusal::Refusal,
};
use relay_types::ids::Generation;

use crate::convert::{
    FromWire, ToWire, WireEnum, optional_time, or_unspecified, required, wire_enum,
};

wire_enum! { CheckpointKind: Final, Live, Salvage }
wire_enum! { Confirmation: Subreaper, Scan, Container }
wire_enum! { ChangeKind: Added, Modified, Deleted }

/// A list of changed files, as one message.
pub struct ChangedFiles(pub Vec<FileChange>);

impl ToWire for HolderName {
    type Wire = String;

    fn to_wire(&self) -> String {
        match self {
            Self::Worker(name) => name.clone(),
            Self::Checkout => CHECKOUT.to_owned(),
        }
    }
}

impl FromWire for HolderName {
    type Wire = String;

    fn from_wire(name: String) -> Result<Self, Refusal> {
        Ok(match name.as_str() {
            CHECKOUT => Self::Checkout,
            _ => Self::Worker(name),
        })
    }
}

impl ToWire for Checkpoint {
    type Wire = v1::Checkpoint;

    fn to_wire(&self) -> Self::Wire {
        v1::Checkpoint {
            commit: self.commit.into(),
            tree: self.tree.into(),
            checkpoint_kind: self.kind.to_wire(),
            generation: self.generation.0,
            worker: self.holder.to_wire(),
            covers_seq: self.covers_seq,
            confirmation: or_unspecified(self.confirmation),
            left_out: self.notes.left_out.to_wire(),
            left_out_count: self.notes.left_out_count,
            changed_count: self.changed_count,
            created_at: Some(self.created_at.to_wire()),
            driver: self.driver.clone(),
            remarks: self.notes.remarks.clone(),
            git: self.git.to_wire(),
        }
    }
}

impl FromWire for Checkpoint {
    type Wire = v1::Checkpoint;

    fn from_wire(wire: Self::Wire) -> Result<Self, Refusal> {
        Ok(Self {
            commit: wire.commit.parse()?,
            tree: wire.tree.parse()?,
            kind: required(CheckpointKind::from_number(wire.checkpoint_kind), "kind")?,
            generation: Generation(wire.generation),
            holder: HolderName::from_wire(wire.worker)?,
            driver: wire.driver,
            covers_seq: wire.covers_seq,
            confirmation: Confirmation::from_number(wire.confirmation),
            notes: FileNotes {
                left_out: Vec::from_wire(wire.left_out)?,
                left_out_count: wire.left_out_count,
                remarks: wire.remarks,
            },
            git: wire.git.map(GitSummary::from_wire).transpose()?,
            changed_count: wire.changed_count,
            created_at: required(optional_time(wire.created_at), "time")?,
        })
    }
}

impl ToWire for GitSummary {
    type Wire = v1::GitState;

    fn to_wire(&self) -> Self::Wire {
        let commits = self.commits.iter().map(|commit| v1::CommitSummary {
            commit: commit.commit.into(),
            subject: commit.subject.clone(),
            author: commit.author.clone(),
        });
        v1::GitState {
            branch: self.branch.clone(),
            base: self.base.into(),
            head: self.head.into(),
            folder: self.folder.clone(),
            commits: commits.collect(),
            commit_count: self.commit_count,
        }
    }
}

impl FromWire for GitSummary {
    type Wire = v1::GitState;

    fn from_wire(wire: Self::Wire) -> Result<Self, Refusal> {
        let commits = wire.commits.into_iter().map(|commit| {
            Ok(CommitSummary {
                commit: commit.commit.parse()?,
                subject: commit.subject,
                author: commit.author,
            })
        });
        Ok(Self {
            branch: wire.branch,
            base: wire.base.parse()?,
            head: wire.head.parse()?,
            folder: wire.folder,
            commits: commits.collect::<Result<_, Refusal>>()?,
            commit_count: wire.commit_count,
        })
    }
}

impl ToWire for LeftOut {
    type Wire = v1::LeftOut;

    fn to_wire(&self) -> Self::Wire {
        let reason = match self.reason {
            LeftOutReason::Ignored => v1::LeftOutReason::Ignored,
            LeftOutReason::Secret => v1::LeftOutReason::Secret,
            LeftOutReason::TooLarge => v1::LeftOutReason::TooLarge,
            LeftOutReason::NestedRepository => v1::LeftOutReason::NestedRepository,
            LeftOutReason::Unreadable => v1::LeftOutReason::Unreadable,
            LeftOutReason::ReservedName => v1::LeftOutReason::ReservedName,
            LeftOutReason::Filtered => v1::LeftOutReason::Filtered,
            LeftOutReason::SetUp => v1::LeftOutReason::SetUp,
            LeftOutReason::Other => v1::LeftOutReason::Unspecified,
        };
        v1::LeftOut {
            path: self.path.clone(),
            reason: reason.into(),
        }
    }
}

impl FromWire for LeftOut {
    type Wire = v1::LeftOut;

    fn from_wire(wire: Self::Wire) -> Result<Self, Refusal> {
        let reason = match wire.reason() {
            v1::LeftOutReason::Ignored => LeftOutReason::Ignored,
            v1::LeftOutReason::Secret => LeftOutReason::Secret,
            v1::LeftOutReason::TooLarge => LeftOutReason::TooLarge,
            v1::LeftOutReason::NestedRepository => LeftOutReason::NestedRepository,
            v1::LeftOutReason::Unreadable => LeftOutReason::Unreadable,
            v1::LeftOutReason::ReservedName => LeftOutReason::ReservedName,
            v1::LeftOutReason::Filtered => LeftOutReason::Filtered,
            v1::LeftOutReason::SetUp => LeftOutReason::SetUp,
            v1::LeftOutReason::Unspecified => LeftOutReason::Other,
        };
        Ok(Self {
            path: wire.path,
            reason,
        })
    }
}

impl ToWire for FileChange {
    type Wire = v1::FileChange;

    fn to_wire(&self) -> Self::Wire {
        v1::FileChange {
            path: self.path.clone(),
            change: self.change.to_wire(),
        }
    }
}

impl FromWire for FileChange {
    type Wire = v1::FileChange;

    fn from_wire(wire: Self::Wire) -> Result<Self, Refusal> {
        Ok(Self {
            path: wire.path,
            change: ChangeKind::from_number(wire.change).unwrap_or(ChangeKind::Modified),
        })
    }
}

impl ToWire for ChangedFiles {
    type Wire = v1::FilesEdited;

    fn to_wire(&self) -> Self::Wire {
        v1::FilesEdited {
            files: self.0.to_wire(),
        }
    }
}

impl FromWire for ChangedFiles {
    type Wire = v1::FilesEdited;

    fn from_wire(wire: Self::Wire) -> Result<Self, Refusal> {
        Vec::from_wire(wire.files).map(Self)
    }
}
