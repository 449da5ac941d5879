//! Getting a workspace ready for an agent, in two steps: the files, and then the records of them. The agent opens its
//! thread during the second, and gets no work until that is done.

use relay_git::workspace::{Scan, Tenancy};
use relay_program::explain;
use relay_proto::{
    ids::TreeId,
    v1::{self, ErrorReason},
};
use relay_system::crash;

use super::{Lease, Terms, is};
use crate::adapters::Site;

/// What the first step leaves to the second.
pub(super) struct Unsettled {
    /// Unsaved files that were kept in place of the lease's base.
    kept: Option<TreeId>,
    context: String,
}

impl Lease<'_> {
    /// Restores the lease's base, with `.git` and `.relay/` beside it.
    pub(super) async fn prepare(
        &self,
        keep_files: bool,
    ) -> anyhow::Result<(Unsettled, v1::GetBriefingResponse)> {
        let (terms, worker) = (self.terms, self.worker);
        let (conversation, base) = (terms.fence.conversation.to_string(), terms.base.to_string());
        let brief = || async {
            Ok(worker
                .client()
                .get_briefing(v1::GetBriefingRequest {
                    fence: Some(terms.fence.into()),
                })
                .await?
                .into_inner())
        };
        let scan = self.in_workspace(|workspace| Ok((workspace.scan()?, workspace.state.lease)));
        let ((), briefing, (scan, before)) = tokio::try_join!(
            self.persist(|| worker.fetch(terms.project, &conversation, &base)),
            self.persist(brief),
            scan
        )?;

        let kept = (keep_files && before.is_some()).then_some(scan.tree);
        if kept.is_none() {
            self.restore(scan, before).await?;
        }
        self.in_workspace(move |workspace| {
            workspace.forget_erased(briefing.erasures)?;
            workspace
                .show_git(terms.base)
                .and_then(|()| workspace.relay_dir())
        })
        .await?;
        Ok((
            Unsettled {
                kept,
                context: briefing.context.clone(),
            },
            briefing,
        ))
    }

    /// From here on, the files are this lease's.
    pub(super) async fn settle(
        &self,
        Unsettled { kept, context }: Unsettled,
    ) -> anyhow::Result<()> {
        let Terms {
            fence,
            project,
            base,
        } = self.terms;
        self.in_workspace(move |workspace| {
            let saved = workspace.tree_of(base)?;
            workspace.sweep(base, kept.unwrap_or(saved))?;
            workspace.show_git_index(base, kept.is_none())?;
            workspace.remember(|state| {
                state.lease = Some(Tenancy {
                    fence,
                    project,
                    base,
                    saved,
                })
            })
        })
        .await?;
        crash::point("lease", "restored");
        self.fetch_history().await?;
        self.in_workspace(move |workspace| workspace.write_context(&context))
            .await
    }

    pub(super) fn site(&self) -> anyhow::Result<Site> {
        let dir = self
            .worker
            .home
            .workspace_dir(self.worker.id, self.terms.fence.conversation);
        self.worker.site(
            &dir,
            self.terms.project,
            self.containment.clone(),
            &self.masker,
        )
    }

    async fn restore(&self, scan: Scan, before: Option<Tenancy>) -> anyhow::Result<()> {
        let terms = self.terms;
        if let Some(before) = before {
            match self.save_salvage(before, &scan).await {
                Err(error) if !is(&error, ErrorReason::Unavailable) => {
                    let folder = self
                        .in_workspace(move |workspace| workspace.set_aside(before.saved, scan.tree))
                        .await?;
                    self.notice(format!(
                        "Unsaved files of generation {} could not be kept as salvage ({}). They are on {}, in {}.",
                        before.fence.generation,
                        explain(&error),
                        self.worker.name,
                        folder.display()
                    ));
                }
                other => other?,
            }
        }
        self.in_workspace(move |workspace| {
            let saved = workspace.tree_of(terms.base)?;
            if saved != scan.tree {
                // Files that are half restored are nobody's work, and the thread knows nothing of the new ones.
                workspace.remember(|state| (state.lease, state.thread) = (None, None))?;
                crash::point("lease", "restoring");
                workspace.restore(scan.tree, saved)?;
            }
            Ok(())
        })
        .await
    }

    async fn fetch_history(&self) -> anyhow::Result<()> {
        loop {
            let request = v1::ListHistoryRequest {
                fence: Some(self.terms.fence.into()),
                after_seq: self
                    .in_workspace(|workspace| workspace.history_seq())
                    .await?,
            };
            let page = self
                .persist(|| async {
                    Ok(self
                        .worker
                        .client()
                        .list_history(request.clone())
                        .await?
                        .into_inner())
                })
                .await?;
            if page.next_after_seq == request.after_seq {
                return Ok(());
            }
            self.in_workspace(move |workspace| workspace.extend_history(&page))
                .await?;
        }
    }
}
