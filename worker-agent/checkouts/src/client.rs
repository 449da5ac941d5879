//! Calls to the coordinator, as the person who is logged in.

use std::{fs::File, path::Path};

use indicatif::ProgressBar;
use relay_client::{
    credential::{Credential, retry_briefly},
    dial::Channel,
};
use relay_proto::{
    IDEMPOTENCY_KEY, MAX_MESSAGE_BYTES, Refusal,
    ids::CommitId,
    v1::{
        self, account_service_client::AccountServiceClient,
        audit_service_client::AuditServiceClient, checkout_service_client::CheckoutServiceClient,
        conversation_service_client::ConversationServiceClient,
        cover_service_client::CoverServiceClient, project_service_client::ProjectServiceClient,
        rota_service_client::RotaServiceClient,
        service_account_service_client::ServiceAccountServiceClient,
        worker_service_client::WorkerServiceClient,
    },
};
use tonic::{Request, Response, Status, metadata::AsciiMetadataValue};

use crate::{all_pages, call};

pub struct Client {
    pub channel: Channel,
    /// The caller's account.
    pub me: String,
    /// Makes the bar for a transfer, given what that is.
    pub progress: fn(&'static str) -> ProgressBar,
}

impl Client {
    pub fn new(login: &Credential) -> anyhow::Result<Self> {
        Ok(Self {
            channel: login.channel()?,
            me: login.account.clone(),
            progress: |_| ProgressBar::hidden(),
        })
    }

    pub fn checkouts(&self) -> CheckoutServiceClient<Channel> {
        CheckoutServiceClient::new(self.channel.clone())
            .max_decoding_message_size(MAX_MESSAGE_BYTES)
    }

    pub fn accounts(&self) -> AccountServiceClient<Channel> {
        AccountServiceClient::new(self.channel.clone())
    }

    pub fn service_accounts(&self) -> ServiceAccountServiceClient<Channel> {
        ServiceAccountServiceClient::new(self.channel.clone())
    }

    pub fn audit(&self) -> AuditServiceClient<Channel> {
        AuditServiceClient::new(self.channel.clone())
    }

    pub fn projects(&self) -> ProjectServiceClient<Channel> {
        ProjectServiceClient::new(self.channel.clone())
    }

    pub fn workers(&self) -> WorkerServiceClient<Channel> {
        WorkerServiceClient::new(self.channel.clone())
    }

    pub fn conversations(&self) -> ConversationServiceClient<Channel> {
        ConversationServiceClient::new(self.channel.clone())
            .max_decoding_message_size(MAX_MESSAGE_BYTES)
    }

    pub fn images(&self) -> v1::image_service_client::ImageServiceClient<Channel> {
        relay_client::images::client(self.channel.clone())
    }

    pub fn cover(&self) -> CoverServiceClient<Channel> {
        CoverServiceClient::new(self.channel.clone()).max_decoding_message_size(MAX_MESSAGE_BYTES)
    }

    pub fn rota(&self) -> RotaServiceClient<Channel> {
        RotaServiceClient::new(self.channel.clone()).max_decoding_message_size(MAX_MESSAGE_BYTES)
    }

    pub async fn gap(&self, prefix: &str) -> anyhow::Result<v1::Gap> {
        Ok(call!(
            self.cover().get_gap,
            v1::GetGapRequest {
                gap: prefix.to_owned()
            }
        )?
        .gap
        .unwrap_or_default())
    }

    pub async fn conversation(&self, prefix: &str) -> anyhow::Result<v1::Conversation> {
        let request = v1::GetConversationRequest {
            conversation: prefix.to_owned(),
        };
        Ok(call!(self.conversations().get_conversation, request)?
            .conversation
            .unwrap_or_default())
    }

    pub async fn project(&self, name: &str) -> anyhow::Result<v1::Project> {
        Ok(call!(
            self.projects().get_project,
            v1::GetProjectRequest {
                name: name.to_owned(),
                with_largest: false,
            }
        )?
        .project
        .unwrap_or_default())
    }

    /// Those in which the caller may start work.
    pub async fn writable_projects(&self) -> anyhow::Result<Vec<v1::Project>> {
        let mut projects = all_pages!(
            self.projects().list_projects,
            v1::ListProjectsRequest::default(),
            projects
        )?;
        projects
            .retain(|project| matches!(project.role(), v1::Role::Member | v1::Role::Maintainer));
        Ok(projects)
    }

    pub async fn limits(&self) -> anyhow::Result<v1::Limits> {
        Ok(call!(self.accounts().who_am_i, v1::WhoAmIRequest {})?
            .limits
            .unwrap_or_default())
    }

    pub async fn checkpoints(&self, conversation: &str) -> anyhow::Result<Vec<v1::Checkpoint>> {
        let request = v1::ListCheckpointsRequest {
            conversation: conversation.to_owned(),
            ..Default::default()
        };
        all_pages!(self.conversations().list_checkpoints, request, checkpoints)
    }

    pub async fn transcript(&self, conversation: &str) -> anyhow::Result<Vec<v1::Event>> {
        let mut request = v1::ListEventsRequest {
            conversation: conversation.to_owned(),
            page_size: 1000,
            ..Default::default()
        };
        let mut all = Vec::new();
        loop {
            let page = call!(self.conversations().list_events, request.clone())?;
            if page.events.is_empty() {
                return Ok(all);
            }
            all.extend(page.events);
            request.cursor = page.next;
        }
    }

    /// Stages a pack, and returns its id.
    pub async fn upload(&self, pack: &File) -> anyhow::Result<String> {
        let bar = (self.progress)("Uploading");
        bar.set_length(pack.metadata()?.len());
        relay_client::packs::upload(self.channel.clone(), pack, move |bytes| bar.inc(bytes)).await
    }

    /// Brings a commit of a conversation into a repository. An empty `commit` is the newest
    /// checkpoint.
    pub async fn fetch(
        &self,
        git_dir: &Path,
        conversation: &str,
        commit: &str,
    ) -> anyhow::Result<CommitId> {
        let bar = (self.progress)("Fetching");
        let progress = |done, total| {
            bar.set_length(total);
            bar.set_position(done);
        };
        relay_client::packs::fetch(
            self.channel.clone(),
            git_dir,
            conversation,
            commit,
            relay_packs::Bounds::LOOSE,
            progress,
        )
        .await
    }

    /// The same for the newest checkpoint, with no call if the repository has it already.
    pub async fn fetch_newest(
        &self,
        repo: &git2::Repository,
        conversation: &v1::Conversation,
    ) -> anyhow::Result<CommitId> {
        if let Some(newest) = &conversation.checkpoint
            && let commit @ CommitId(id) = newest.commit.parse()?
            && repo.find_commit(id).is_ok()
        {
            return Ok(commit);
        }
        self.fetch(repo.path(), &conversation.conversation, "")
            .await
    }

    pub async fn visible_workers(&self) -> anyhow::Result<Vec<v1::Worker>> {
        all_pages!(
            self.workers().list_workers,
            v1::ListWorkersRequest::default(),
            workers
        )
    }
}

/// Sends a request under one idempotency key, so that trying again after a broken connection does
/// nothing twice.
pub async fn send<M: Clone, R>(
    message: M,
    rpc: impl AsyncFn(Request<M>) -> Result<Response<R>, Status>,
) -> Result<R, Refusal> {
    let key = uuid::Uuid::new_v4()
        .to_string()
        .parse::<AsciiMetadataValue>()
        .map_err(|error| Refusal::invalid(error.to_string()))?;
    retry_briefly(async || {
        let mut request = Request::new(message.clone());
        request.metadata_mut().insert(IDEMPOTENCY_KEY, key.clone());
        rpc(request).await
    })
    .await
}

/// `call!(client.service().rpc, request)` makes the call through [`send`].
#[macro_export]
macro_rules! call {
    ($client:ident.$service:ident().$rpc:ident, $request:expr) => {
        $crate::client::send($request, async |request| {
            $client.$service().$rpc(request).await
        })
        .await
    };
}

/// `all_pages!(client.service().rpc, request, field)` gathers that field from every page of a
/// listing. With a number after the field, it stops at the page that brings that many.
#[macro_export]
macro_rules! all_pages {
    (
        $client:ident.$service:ident().$rpc:ident, $request:expr, $field:ident $(, $enough:expr)?
    ) => {{
        let mut request = $request;
        let mut all = Vec::new();
        loop {
            let page = $crate::call!($client.$service().$rpc, request.clone())?;
            all.extend(page.$field);
            if page.next_page_token.is_empty() $(|| all.len() >= $enough)? {
                break anyhow::Ok(all);
            }
            request.page_token = page.next_page_token;
        }
    }};
}
