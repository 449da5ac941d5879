//! Gets a workspace ready for an agent, in two steps: the files, and then the records of them. The
//! agent opens its thread during the second, and gets no work until that is done.

use relay_git::workspace::{GitIndex, LastLease, Scan};
use relay_program::explain;
use relay_proto::{v1, v1::ErrorReason};
use relay_system::crash;
use relay_types::ids::TreeId;

use super::{
    briefing::Briefing,
    client::{LeaseClient, is_refused},
    event_log::EventLog,
    journal::Terms,
    uploader::Uploader,
    workspace::SharedWorkspace,
};
use crate::worker::Worker;

pub struct Preparer<'a> {
    pub worker: &'a Worker,
    pub terms: Terms,
    pub client: &'a LeaseClient<'a>,
    pub workspace: &'a SharedWorkspace<'a>,
    pub uploader: &'a Uploader<'a>,
    pub log: &'a EventLog<'a>,
}

/// What the first step leaves to the second.
pub struct LaidOut {
    /// Unsaved files that were kept in place of the lease's base.
    kept: Option<TreeId>,
    context: String,
}

impl Preparer<'_> {
    /// Restores the lease's base, with `.git` and `.relay/` beside it.
    pub async fn lay_out_files(
        &self,
        order: &v1::LeaseOrder,
    ) -> anyhow::Result<(LaidOut, Briefing)> {
        let Terms {
            fence,
            project,
            base,
        } = self.terms;
        let conversation = fence.conversation.to_string();
        let commit = base.to_string();
        let fetch = self
            .client
            .persist(|| self.worker.fetcher.fetch(project, &conversation, &commit));
        let scan = self
            .workspace
            .with(|workspace| Ok((workspace.scan()?, workspace.state.lease)));
        let ((), briefing, (scan, last)) =
            tokio::try_join!(fetch, self.client.briefing(fence), scan)?;

        let kept = (order.keep_files && last.is_some()).then_some(scan.tree);
        if kept.is_none() {
            if let Some(last) = last {
                self.keep_unsaved(last, &scan).await?;
            }
            self.restore(scan.tree).await?;
        }
        let erasures = briefing.erasures;
        self.workspace
            .with(move |workspace| {
                workspace.forget_erased(erasures)?;
                workspace.show_git(base)?;
                workspace.relay_dir()
            })
            .await?;
        Ok((
            LaidOut {
                kept,
                context: briefing.context.clone(),
            },
            Briefing::new(briefing),
        ))
    }

    /// From here on, the files are this lease's.
    pub async fn write_records(&self, LaidOut { kept, context }: LaidOut) -> anyhow::Result<()> {
        let Terms {
            fence,
            project,
            base,
        } = self.terms;
        self.workspace
            .with(move |workspace| {
                let saved = workspace.tree_of(base)?;
                workspace.sweep(base, kept.unwrap_or(saved))?;
                let index = match kept {
                    Some(_) => GitIndex::FilesDiffer,
                    None => GitIndex::FilesAreHead,
                };
                workspace.show_git_index(base, index)?;
                workspace.remember(|state| {
                    state.lease = Some(LastLease {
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
        self.workspace
            .with(move |workspace| workspace.write_context(&context))
            .await
    }

    /// Saves what the last lease here left unsaved, or else sets it aside.
    async fn keep_unsaved(&self, last: LastLease, scan: &Scan) -> anyhow::Result<()> {
        let error = match self.uploader.save_salvage(last, scan).await {
            Err(error) if !is_refused(&error, ErrorReason::Unavailable) => error,
            saved => return saved,
        };
        let tree = scan.tree;
        let folder = self
            .workspace
            .with(move |workspace| workspace.set_aside(last.saved, tree))
            .await?;
        self.log.notice(&format!(
            "Unsaved files of generation {} could not be kept as salvage ({}). They are on {}, in \
             {}.",
            last.fence.generation,
            explain(&error),
            self.worker.name,
            folder.display()
        ));
        Ok(())
    }

    async fn restore(&self, present: TreeId) -> anyhow::Result<()> {
        let base = self.terms.base;
        self.workspace
            .with(move |workspace| {
                let wanted = workspace.tree_of(base)?;
                if wanted != present {
                    // Files that are half restored are nobody's work, and the thread knows nothing
                    // of the new ones.
                    workspace.remember(|state| {
                        state.lease = None;
                        state.thread = None;
                    })?;
                    crash::point("lease", "restoring");
                    workspace.restore(present, wanted)?;
                }
                Ok(())
            })
            .await
    }

    async fn fetch_history(&self) -> anyhow::Result<()> {
        loop {
            let after = self
                .workspace
                .with(|workspace| workspace.history_seq())
                .await?;
            let page = self.client.history(self.terms.fence, after).await?;
            if page.next_after_seq == after {
                return Ok(());
            }
            self.workspace
                .with(move |workspace| workspace.extend_history(&page))
                .await?;
        }
    }
}
