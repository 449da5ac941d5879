//! A Git commit of a workspace, as people see it.

use jiff::Timestamp;
use relay_types::{
    ids::{CommitId, Generation, Seq, TreeId},
    text::one_line,
};
use strum::{Display, EnumString};

#[derive(Clone, Debug, PartialEq)]
pub struct Checkpoint {
    pub commit: CommitId,
    pub tree: TreeId,
    pub kind: CheckpointKind,
    pub generation: Generation,
    pub holder: HolderName,
    /// Who drove, or whose checkout it is from.
    pub driver: String,
    /// The last event whose effects are certain to be in the commit.
    pub covers_seq: Seq,
    /// Set for a worker's final checkpoint.
    pub confirmation: Option<Confirmation>,
    pub notes: FileNotes,
    /// `None` on a checkpoint of the first release.
    pub git: Option<GitSummary>,
    /// How many files differ from the base.
    pub changed_count: i64,
    pub created_at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum CheckpointKind {
    /// Taken after the writers were confirmed stopped.
    Final,
    /// Taken while they ran. The lease's next checkpoint replaces it.
    Live,
    /// Sent after the lease had ended. Nothing continues from it.
    Salvage,
}

/// How a worker knew that every process of the agent had gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confirmation {
    Subreaper,
    Scan,
    Container,
}

/// Who held a lease, as the transcript names them.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub enum HolderName {
    #[strum(to_string = "{0}")]
    Worker(String),
    #[strum(to_string = "(checkout)")]
    Checkout,
}

/// Where a checkpoint's files stand in Git.
#[derive(Clone, Debug, PartialEq)]
pub struct GitSummary {
    pub branch: Option<String>,
    /// The upstream commit that the work stands on.
    pub base: CommitId,
    /// The branch's newest commit. What the checkpoint has beyond it is uncommitted.
    pub head: CommitId,
    /// Where the agent works, from the repository's root. Empty for the root.
    pub folder: String,
    /// The newest commits since the base, oldest first.
    pub commits: Vec<CommitSummary>,
    pub commit_count: i64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CommitSummary {
    pub commit: CommitId,
    pub subject: String,
    pub author: String,
}

/// What the sender of a snapshot says about its files.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FileNotes {
    /// The first of the paths that are not in it.
    pub left_out: Vec<LeftOut>,
    pub left_out_count: i64,
    /// What a reader must know, such as that the files are from the middle of a merge.
    pub remarks: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LeftOut {
    pub path: String,
    pub reason: LeftOutReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum LeftOutReason {
    Ignored,
    Secret,
    TooLarge,
    NestedRepository,
    Unreadable,
    ReservedName,
    Filtered,
    SetUp,
    /// A reason from a newer release.
    Other,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FileChange {
    pub path: String,
    pub change: ChangeKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum ChangeKind {
    Added,
    Modified,
    Deleted,
}

impl FileNotes {
    const MAX_LEFT_OUT: usize = 1000;
    const MAX_REMARKS: usize = 8;
    const MAX_REMARK_BYTES: usize = 500;

    /// Cuts the notes to what is stored.
    pub fn bounded(mut self) -> Self {
        self.left_out_count = self.left_out_count.max(self.left_out.len() as i64);
        self.left_out.truncate(Self::MAX_LEFT_OUT);
        self.remarks.truncate(Self::MAX_REMARKS);
        for remark in &mut self.remarks {
            *remark = one_line(remark, Self::MAX_REMARK_BYTES);
        }
        self
    }
}
