//! Listing and comparing a conversation's commits.

use relay_proto::{
    Refusal,
    ids::{CommitId, short},
    v1::{self, ErrorReason},
};
use tokio::task::spawn_blocking;

use super::compare;
use crate::{
    coordinator::{Call, Coordinator},
    identity::{find_conversation, read_conversation},
    rules::Conversation,
    store::{self, Db, Page},
};

impl Coordinator {
    pub async fn list_checkpoints(
        &self,
        call: &Call,
        request: v1::ListCheckpointsRequest,
    ) -> anyhow::Result<v1::ListCheckpointsResponse> {
        let (mut db, page) = (
            self.store.connection().await?,
            Page::new(request.page_size, &request.page_token)?,
        );
        let id = find_conversation(&mut db, call, &request.conversation).await?;
        let (checkpoints, next_page_token) = store::checkpoints::list(&mut db, id, page).await?;
        Ok(v1::ListCheckpointsResponse {
            checkpoints,
            next_page_token,
        })
    }

    pub async fn list_packs(
        &self,
        call: &Call,
        request: v1::ListPacksRequest,
    ) -> anyhow::Result<v1::ListPacksResponse> {
        let (mut tx, page) = (
            self.store.snapshot().await?,
            Page::new(request.page_size, &request.page_token)?,
        );
        let conversation = read_conversation(&mut tx, call, &request.conversation).await?;
        let commit = find_commit(
            &mut tx,
            &conversation,
            &request.commit,
            conversation.head.commit,
        )
        .await?;
        let (packs, next_page_token) =
            store::packs::chain(&mut tx, conversation.project.id, commit, page).await?;
        let describe = |pack: store::packs::Pack| v1::Pack {
            id: pack.id.to_string(),
            commit: pack.commit.into(),
            parent: pack.parent.map(Into::into),
            size_bytes: pack.size,
        };
        Ok(v1::ListPacksResponse {
            packs: packs.into_iter().map(describe).collect(),
            next_page_token,
        })
    }

    pub async fn diff(
        &self,
        call: &Call,
        request: v1::DiffRequest,
    ) -> anyhow::Result<v1::DiffResponse> {
        let mut tx = self.store.snapshot().await?;
        let conversation = read_conversation(&mut tx, call, &request.conversation).await?;
        let from = find_commit(&mut tx, &conversation, &request.from, conversation.base).await?;
        let to = find_commit(
            &mut tx,
            &conversation,
            &request.to,
            conversation.head.commit,
        )
        .await?;
        tx.commit().await?;
        let repo = self
            .cache
            .holding(conversation.project.id, &[from, to])
            .await?;
        spawn_blocking(move || {
            let (changes, (patch, patch_cut)) = (
                compare::changes(&repo, from, to)?,
                compare::patch(&repo, from, to)?,
            );
            Ok(v1::DiffResponse {
                from: from.into(),
                to: to.into(),
                files: changes.files,
                changed_count: changes.count,
                patch,
                patch_cut,
            })
        })
        .await?
    }
}

pub async fn find_commit(
    db: &mut Db,
    conversation: &Conversation,
    prefix: &str,
    default: CommitId,
) -> anyhow::Result<CommitId> {
    if prefix.is_empty() {
        return Ok(default);
    }
    let refusal = match store::checkpoints::matching(db, conversation.id, prefix)
        .await?
        .as_slice()
    {
        [commit] => return Ok(*commit),
        [] => Refusal::not_found(format!("the conversation has no checkpoint {prefix:?}")),
        _ => Refusal::new(
            ErrorReason::Ambiguous,
            format!("several checkpoints begin with {prefix:?}"),
        ),
    };
    Err(refusal
        .hint(format!(
            "See `relayctl checkpoints {}`",
            short(conversation.id)
        ))
        .into())
}
