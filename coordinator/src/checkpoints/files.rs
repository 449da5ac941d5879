//! Reading and comparing a conversation's checkpoints.

use std::mem;

use anyhow::bail;
use derive_new::new;
use git2::Repository;
use relay_packs::{GitState, commits_between};
use relay_rules::{
    conversations::Conversation,
    events::{Checkpoint, CheckpointKind},
    next_step::FilesStep,
    refusal::{ErrorReason, Refusal},
};
use relay_store as store;
use relay_store::{Db, Page, Paged, Store};
use relay_types::ids::{CommitId, ConversationId};

use super::{
    cache::Cache,
    compare::{FileChanges, Patch, Span},
    review::{self, ChangeList, FileDiff},
    tree::{FileView, read_file, version_in},
};
use crate::identity::{Caller, find_conversation, find_project, read_conversation};

#[derive(Clone, new)]
pub struct Files {
    store: Store,
    cache: Cache,
}

pub struct Comparison {
    pub from: CommitId,
    pub to: CommitId,
    pub changes: FileChanges,
    pub patch: Patch,
}

pub struct FileHistory {
    /// The checkpoints that changed the file, newest first.
    pub versions: Vec<Checkpoint>,
    /// Whether the commit that the conversation began from has it.
    pub was_there_at_first: bool,
}

/// Wherever a commit is a text here, it is a prefix of one, or empty for the default.
impl Files {
    pub async fn list_checkpoints(
        &self,
        caller: &Caller,
        conversation: &str,
        page: Page,
    ) -> anyhow::Result<Paged<Checkpoint>> {
        let mut db = self.store.connection().await?;
        let id = find_conversation(&mut db, caller, conversation).await?;
        Ok(store::checkpoints::list(&mut db, id, page).await?)
    }

    /// By default, compares the newest checkpoint with its base.
    pub async fn diff(
        &self,
        caller: &Caller,
        conversation: &str,
        from: &str,
        to: &str,
    ) -> anyhow::Result<Comparison> {
        self.compare(caller, conversation, [from, to], |repo, span| {
            Ok(Comparison {
                from: span.from,
                to: span.to,
                changes: span.changes(repo)?,
                patch: span.patch(repo)?,
            })
        })
        .await
    }

    /// The files that differ `between` two commits, without the first `skipped`.
    pub async fn list_changes(
        &self,
        caller: &Caller,
        conversation: &str,
        between: [&str; 2],
        skipped: usize,
    ) -> anyhow::Result<ChangeList> {
        self.compare(caller, conversation, between, move |repo, span| {
            review::list(repo, span, skipped)
        })
        .await
    }

    pub async fn diff_file(
        &self,
        caller: &Caller,
        conversation: &str,
        between: [&str; 2],
        path: String,
    ) -> anyhow::Result<FileDiff> {
        self.compare(caller, conversation, between, move |repo, span| {
            review::diff(repo, span, &path)
        })
        .await
    }

    async fn compare<T: Send + 'static>(
        &self,
        caller: &Caller,
        conversation: &str,
        [from, to]: [&str; 2],
        work: impl FnOnce(&Repository, &Span) -> anyhow::Result<T> + Send + 'static,
    ) -> anyhow::Result<T> {
        let mut tx = self.store.snapshot().await?;
        let conversation = read_conversation(&mut tx, caller, conversation).await?;
        let first = conversation.base;
        let to = find_commit(&mut tx, conversation.id, to, conversation.head.commit).await?;
        let named = find_commit(&mut tx, conversation.id, from, first).await?;
        let from = (!from.is_empty()).then_some(named);
        tx.commit().await?;
        self.cache
            .read(conversation.project.id, &[named, to], move |repo| {
                work(repo, &Span::of_work(repo, first, from, to)?)
            })
            .await
    }

    /// How many commits the project's commit has that the conversation's base lacks.
    pub async fn count_behind(&self, caller: &Caller, conversation: &str) -> anyhow::Result<i64> {
        let mut tx = self.store.snapshot().await?;
        let conversation = read_conversation(&mut tx, caller, conversation).await?;
        let project = find_project(&mut tx, &caller.account, &conversation.project.name).await?;
        tx.commit().await?;
        let first = conversation.base;
        let head = conversation.head.commit;
        let upstream = project.base.commit;
        if upstream == first {
            return Ok(0);
        }
        self.cache
            .read(conversation.project.id, &[head, upstream], move |repo| {
                let base = GitState::of(repo, head, first)?.base;
                Ok(commits_between(repo, [base.0], upstream.0)?.len() as i64)
            })
            .await
    }

    pub async fn get_file(
        &self,
        caller: &Caller,
        conversation: &str,
        commit: &str,
        path: String,
    ) -> anyhow::Result<FileView> {
        let mut tx = self.store.snapshot().await?;
        let conversation = read_conversation(&mut tx, caller, conversation).await?;
        let commit =
            find_commit(&mut tx, conversation.id, commit, conversation.head.commit).await?;
        tx.commit().await?;
        self.cache
            .read(conversation.project.id, &[commit], move |repo| {
                read_file(repo, commit, &path)
            })
            .await
    }

    pub async fn file_history(
        &self,
        caller: &Caller,
        conversation: &str,
        path: String,
    ) -> anyhow::Result<FileHistory> {
        let mut tx = self.store.snapshot().await?;
        let Conversation {
            id,
            project,
            base,
            head,
            ..
        } = read_conversation(&mut tx, caller, conversation).await?;
        let mut all = store::checkpoints::list(&mut tx, id, Page::ALL)
            .await?
            .items;
        tx.commit().await?;
        all.retain(|checkpoint| checkpoint.kind != CheckpointKind::Salvage);
        self.cache
            .read(project.id, &[head.commit], move |repo| {
                let mut last = version_in(repo, base, &path)?;
                let was_there_at_first = last.is_some();
                let mut history = Vec::new();
                for checkpoint in all {
                    let version = version_in(repo, checkpoint.commit, &path)?;
                    if mem::replace(&mut last, version) != version {
                        history.push(checkpoint);
                    }
                }
                history.reverse();
                Ok(FileHistory {
                    versions: history,
                    was_there_at_first,
                })
            })
            .await
    }
}

/// The conversation's commit that begins with `prefix`, or `default` if that is empty.
pub async fn find_commit(
    db: &mut Db,
    conversation: ConversationId,
    prefix: &str,
    default: CommitId,
) -> anyhow::Result<CommitId> {
    if prefix.is_empty() {
        return Ok(default);
    }
    let refusal = match store::checkpoints::matching(db, conversation, prefix).await?[..] {
        [commit] => return Ok(commit),
        [] => Refusal::not_found(format!("the conversation has no checkpoint {prefix:?}")),
        _ => Refusal::new(
            ErrorReason::Ambiguous,
            format!("several checkpoints begin with {prefix:?}"),
        ),
    };
    bail!(refusal.next(FilesStep::ListCheckpoints(conversation)))
}
