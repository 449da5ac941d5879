//! Erasing a secret, which is the one exception to the append-only transcript.

use anyhow::{Context, bail};
use derive_new::new;
use relay_rules::{
    conversations::Conversation,
    erasure::{AddedCommit, AllEvents, Erasure, ErasureTarget, surviving_head, with_descendants},
    identity::Act,
    refusal::Refusal,
};
use relay_store as store;
use relay_store::{Store, audit::NewEntry};
use relay_types::ids::{CommitId, ProjectId};

use super::committer::{lock_conversation, save_conversation};
use crate::{
    checkpoints::{Cache, find_commit, search},
    identity::find_any_conversation,
};

const ERASED_CONTEXT: &str =
    "This version of HANDOFF.md was erased by the coordinator's operator.\n";

#[derive(new)]
pub struct Eraser {
    store: Store,
    cache: Cache,
}

/// What an erasure would take, from one moment of the conversation.
pub struct ErasurePlan<'a> {
    pub erasure: Erasure,
    /// The commits that stay, and still hold the text.
    pub remaining: Vec<RemainingCopy>,
    target: ErasureTarget<'a>,
    conversation: Conversation,
    events: AllEvents,
}

pub struct RemainingCopy {
    pub commit: CommitId,
    pub path: String,
}

impl Eraser {
    /// `checkpoints` are prefixes of commits, each of which goes with all that were built on it.
    pub async fn plan<'a>(
        &self,
        conversation: &str,
        target: ErasureTarget<'a>,
        checkpoints: &[String],
    ) -> anyhow::Result<ErasurePlan<'a>> {
        let mut tx = self.store.snapshot().await?;
        let id = find_any_conversation(&mut tx, conversation).await?;
        let conversation = store::conversations::load(&mut tx, id)
            .await?
            .context("load the conversation")?;
        let events = store::erasure::all_events(&mut tx, id).await?;
        let added = store::erasure::added_commits(&mut tx, id).await?;
        let mut named = Vec::new();
        for prefix in checkpoints {
            named.push(find_commit(&mut tx, id, prefix, conversation.base).await?);
        }
        tx.commit().await?;
        if named.contains(&conversation.base) {
            bail!(
                Refusal::invalid("that commit is the project's import, and no checkpoint")
                    .hint("Rewrite the repository's history, and import it as a new project")
            );
        }

        let project = conversation.project.id;
        let tombstones = target.tombstones(&events, conversation.now)?;
        let commits = with_descendants(&named, &added);
        let head = match surviving_head(conversation.head.commit, &added, &commits) {
            commit if commit == conversation.head.commit => None,
            commit => Some(self.cache.head_of(project, commit).await?),
        };
        let kept = added
            .into_iter()
            .filter(|added| !commits.contains(&added.commit))
            .collect();
        let remaining = match target.text {
            Some(text) => self.search_files(project, kept, text.to_owned()).await?,
            None => Vec::new(),
        };
        Ok(ErasurePlan {
            erasure: Erasure {
                tombstones,
                commits,
                head,
            },
            remaining,
            target,
            conversation,
            events,
        })
    }

    pub async fn apply(&self, plan: &ErasurePlan<'_>) -> anyhow::Result<()> {
        let ErasurePlan {
            erasure,
            conversation: before,
            ..
        } = plan;
        if erasure.is_empty() {
            return Ok(());
        }
        let id = before.id;
        let project = before.project.id;
        let mut tx = self.store.begin().await?;
        let mut conversation = lock_conversation(&mut tx, id).await?;
        let has_moved_on =
            conversation.last_seq != before.last_seq || conversation.head != before.head;
        conversation.erase(erasure, plan.target, &plan.events)?;
        if has_moved_on {
            bail!(
                Refusal::wrong_state("the conversation changed meanwhile, so nothing was erased")
                    .hint("Run this again")
            );
        }

        NewEntry::new(None, Act::Erased, id)
            .project(project)
            .detail(erasure.summary())
            .record(&mut tx)
            .await?;
        store::erasure::replace_events(&mut tx, id, &erasure.tombstones).await?;
        store::erasure::clear_copies(&mut tx, id, ERASED_CONTEXT).await?;
        store::search::forget(&mut tx, id).await?;
        store::images::erase(&mut tx, project, &erasure.images(&plan.events)).await?;
        if !erasure.commits.is_empty() {
            store::erasure::drop_commits(&mut tx, project, id, &erasure.commits).await?;
        }
        save_conversation(&mut tx, &conversation).await?;
        tx.commit().await?;
        if !erasure.commits.is_empty() {
            self.cache.forget(project).await?;
        }
        Ok(())
    }

    async fn search_files(
        &self,
        project: ProjectId,
        commits: Vec<AddedCommit>,
        text: String,
    ) -> anyhow::Result<Vec<RemainingCopy>> {
        let needed: Vec<_> = commits.iter().map(|added| added.commit).collect();
        self.cache
            .read(project, &needed, move |repo| {
                let target = ErasureTarget {
                    seqs: &[],
                    text: Some(&text),
                };
                let mut found = Vec::new();
                for AddedCommit { commit, parent } in commits {
                    let place = search(repo, parent, commit, |bytes| target.is_in(bytes))?;
                    found.extend(place.map(|path| RemainingCopy { commit, path }));
                }
                Ok(found)
            })
            .await
    }
}
