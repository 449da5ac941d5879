//! Gets a workspace ready for an agent, in two steps: the files, and then the records of them. The
//! agent opens its thread during the second, and gets no work until that is done.

use relay_git::workspace::{AgentGit, LastLease, Look, Scan, Workspace};
use relay_packs::GitState;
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
    pub workspace: &'a SharedWorkspace,
    pub uploader: &'a Uploader<'a>,
    pub log: &'a EventLog<'a>,
}

/// What the first step leaves to the second.
pub struct LaidOut {
    /// Unsaved files that were kept in place of the lease's base.
    kept: Option<TreeId>,
    pub git: GitState,
    agent_git: AgentGit,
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
            .with(|workspace| Ok((workspace.scan_as(Look::Quickly)?, workspace.state.lease)));
        let ((), briefing, (scan, last)) =
            tokio::try_join!(fetch, self.client.briefing(fence), scan)?;

        let first = order.first_commit.parse()?;
        let wanted = move |workspace: &mut Workspace| {
            Ok((
                workspace.tree_of(base)?,
                workspace.git_state_of(base, first)?,
                workspace.has_git(),
            ))
        };
        let (tree, git, has_git) = self.workspace.with(wanted).await?;
        let kept = (order.keep_files && last.is_some()).then_some(scan.tree);
        let agent_git = match &scan.git {
            Some(found)
                if has_git && (kept.is_some() || (scan.tree == tree && found.state == git)) =>
            {
                AgentGit::Kept
            }
            _ => AgentGit::Replaced,
        };
        if kept.is_none()
            && let Some(last) = last
        {
            self.keep_unsaved(last, &scan).await?;
        }
        if agent_git == AgentGit::Replaced {
            self.forget_git(&scan).await?;
        }
        if kept.is_none() {
            self.restore(scan.tree).await?;
        }
        let erasures = briefing.erasures;
        let author = self.worker.author(fence);
        let state = git.clone();
        self.workspace
            .with(move |workspace| {
                workspace.forget_erased(erasures)?;
                match agent_git {
                    AgentGit::Kept => workspace.configure_git(&author)?,
                    AgentGit::Replaced => workspace.show_git(&state, &author)?,
                }
                workspace.relay_dir()
            })
            .await?;
        Ok((
            LaidOut {
                kept,
                git,
                agent_git,
                context: briefing.context.clone(),
            },
            Briefing::new(briefing),
        ))
    }

    /// From here on, the files are this lease's.
    pub async fn write_records(&self, laid_out: LaidOut) -> anyhow::Result<()> {
        let Terms {
            fence,
            project,
            base,
        } = self.terms;
        let LaidOut {
            kept,
            git,
            agent_git,
            context,
        } = laid_out;
        self.workspace
            .with(move |workspace| {
                let saved = workspace.tree_of(base)?;
                let lease = LastLease {
                    fence,
                    project,
                    base,
                    saved,
                };
                workspace.begin_lease(lease, git, kept.unwrap_or(saved), agent_git)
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

    /// Sets the last agent's `.git` aside if it has more than a checkpoint took.
    async fn forget_git(&self, scan: &Scan) -> anyhow::Result<()> {
        let Some(found) = &scan.git else {
            return Ok(());
        };
        let has_more = found.complete_refs.is_none();
        let folder = self.workspace.with(move |workspace| {
            let folder = (has_more && workspace.has_git())
                .then(|| workspace.set_git_aside())
                .transpose()?;
            workspace.remember(|state| {
                state.git = None;
                state.thread = None;
            })?;
            Ok(folder)
        });
        if let Some(folder) = folder.await? {
            self.log.notice(&format!(
                "An earlier run left commits or a stash that no checkpoint holds. They are on {}, \
                 in {}.",
                self.worker.name,
                folder.display()
            ));
        }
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
                        state.ahead = None;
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
