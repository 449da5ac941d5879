//! Opening a conversation, and taking in files from a person's checkout.

use relay_proto::{
    Refusal,
    ids::{CommitId, ConversationId},
    v1::{self, CheckpointKind},
};
use time::OffsetDateTime;

use super::{lock, steering::member};
use crate::{
    checkpoints::Verified,
    coordinator::{Call, Coordinator},
    identity::{find_project, read_conversation},
    rules::{Conversation, FromCheckout, Head, Member, Opening, Team, WorkerRef, access},
    store::{self, Db},
};

/// A checkout's verified files, on their way through a rule and into the store.
struct Arriving {
    verified: Verified,
    checkout: WorkerRef,
    checkpoint: v1::Checkpoint,
}

impl Coordinator {
    pub async fn start(
        &self,
        call: &Call,
        request: v1::StartRequest,
    ) -> anyhow::Result<v1::StartResponse> {
        let rule =
            |opening: Opening<'_>, from: Option<FromCheckout<'_>>, caller: &Member, team: &Team| {
                let opening = Opening {
                    check: &request.check,
                    ..opening
                };
                Conversation::open(
                    opening,
                    (&request.prompt, &request.worker),
                    from,
                    caller,
                    team,
                    &self.settings.policy(),
                )
            };
        Ok(v1::StartResponse {
            conversation: self
                .open(call, &request.project, request.checkout.clone(), rule)
                .await?,
        })
    }

    pub async fn adopt(
        &self,
        call: &Call,
        request: v1::AdoptRequest,
    ) -> anyhow::Result<v1::AdoptResponse> {
        let rule =
            |opening: Opening<'_>, from: Option<FromCheckout<'_>>, caller: &Member, _: &Team| {
                let from = from.ok_or_else(|| Refusal::invalid("the checkout is missing"))?;
                Conversation::adopt(
                    opening,
                    (request.events, request.at_usage_limit),
                    from,
                    caller,
                    &self.settings.policy(),
                )
            };
        Ok(v1::AdoptResponse {
            conversation: self
                .open(call, &request.project, request.checkout, rule)
                .await?,
        })
    }

    pub async fn push(
        &self,
        call: &Call,
        request: v1::PushRequest,
    ) -> anyhow::Result<v1::PushResponse> {
        let base: CommitId = request.base.parse()?;
        let mut tx = self.store.snapshot().await?;
        let before = read_conversation(&mut tx, call, &request.conversation).await?;
        let team = store::workers::team(&mut tx, &before.project, None).await?;
        tx.commit().await?;
        // The reply to an earlier try was lost.
        if request.snapshot.as_ref().is_some_and(|snapshot| {
            snapshot.commit == before.head.commit.to_string() && snapshot.commit != request.base
        }) {
            return Ok(v1::PushResponse {
                conversation: self.view(call, &request.conversation).await?,
            });
        }
        before.require_pushable(member(&team, call)?, base, request.from_last_checkpoint)?;
        let verified = self
            .verify_snapshot(
                call,
                before.project.id,
                (before.base, base),
                request.snapshot,
            )
            .await?;

        if let Some(mut tx) = self.begin_once(call).await?.tx {
            let mut conversation = lock(&mut tx, before.id).await?;
            let team = store::workers::team(&mut tx, &conversation.project, None).await?;
            let mut arriving = Arriving::new(&mut tx, call, verified, conversation.now).await?;
            conversation.push(
                member(&team, call)?,
                &team,
                (base, request.from_last_checkpoint),
                arriving.files(),
            )?;
            arriving.keep(&mut tx, &conversation).await?;
            self.commit("push", tx, &conversation, Some(&team)).await?;
        }
        Ok(v1::PushResponse {
            conversation: self.view(call, &request.conversation).await?,
        })
    }

    async fn open(
        &self,
        call: &Call,
        project: &str,
        checkout: Option<v1::Checkout>,
        rule: impl FnOnce(
            Opening<'_>,
            Option<FromCheckout<'_>>,
            &Member,
            &Team,
        ) -> Result<Conversation, Refusal>,
    ) -> anyhow::Result<Option<v1::Conversation>> {
        let project =
            find_project(&mut *self.store.connection().await?, &call.account, project).await?;
        access::require_member(project.role, &project.name)?;
        let (base, verified) = match checkout {
            Some(checkout) => {
                let base = self.starting_point(project.id, &checkout.commit).await?;
                (
                    base,
                    Some(
                        self.verify_snapshot(
                            call,
                            project.id,
                            (base.commit, base.commit),
                            checkout.snapshot,
                        )
                        .await?,
                    ),
                )
            }
            None => (
                Head {
                    commit: project.base_commit,
                    tree: project.base_tree,
                },
                None,
            ),
        };

        let once = self.begin_once(call).await?;
        let id = ConversationId(once.id);
        if let Some(mut tx) = once.tx {
            let now = store::cluster::now(&mut tx).await?;
            let opening = Opening {
                id,
                project: project.into(),
                base,
                check: "",
                now,
            };
            let team =
                store::workers::team(&mut tx, &opening.project, Some(call.account.id)).await?;
            let mut arriving = match verified {
                Some(verified) => Some(Arriving::new(&mut tx, call, verified, now).await?),
                None => None,
            };
            let conversation = rule(
                opening,
                arriving.as_mut().map(Arriving::files),
                member(&team, call)?,
                &team,
            )?;
            if let Some(arriving) = arriving {
                arriving.keep(&mut tx, &conversation).await?;
            }
            self.commit("open", tx, &conversation, Some(&team)).await?;
            self.dispatch(&conversation).await;
        }
        self.view(call, &id.to_string()).await
    }
}

impl Arriving {
    async fn new(
        db: &mut Db,
        call: &Call,
        verified: Verified,
        now: OffsetDateTime,
    ) -> sqlx::Result<Self> {
        let checkout = store::workers::checkout_of(db, &call.account).await?;
        Ok(Self {
            checkpoint: verified.summary(CheckpointKind::Final, now),
            verified,
            checkout,
        })
    }

    fn files(&mut self) -> FromCheckout<'_> {
        FromCheckout {
            checkout: self.checkout.clone(),
            head: self.verified.head,
            checkpoint: &mut self.checkpoint,
        }
    }

    async fn keep(self, db: &mut Db, conversation: &Conversation) -> anyhow::Result<()> {
        self.verified
            .keep(
                db,
                conversation.project.id,
                conversation.id,
                &self.checkpoint,
            )
            .await
    }
}
