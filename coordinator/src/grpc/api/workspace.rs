//! `relay.v1.WorkspaceService`.

use futures::{StreamExt, TryStreamExt, future::ready};
use relay_proto::v1::{self, workspace_service_server::WorkspaceService};
use relay_rules::console::ConsoleChoice;
use relay_store::console::{ConsoleRun, RunProgress};
use relay_wire::ToWire;
use tonic::{Request, Streaming};

use crate::{
    checkpoints::{FileContent, FileEdit, FileView, Files, IfMoved},
    conversations::{Console, Editor, Queries},
    grpc::handler::{Replies, Reply, respond, respond_with_stream},
    identity::Sessions,
    services::Services,
    tunnels::Tunnels,
};

pub struct WorkspaceApi {
    console: Console,
    editor: Editor,
    files: Files,
    queries: Queries,
    sessions: Sessions,
    tunnels: Tunnels,
}

impl WorkspaceApi {
    pub fn new(services: &Services) -> Self {
        Self {
            console: services.console.clone(),
            editor: services.editor.clone(),
            files: services.files.clone(),
            queries: services.queries.clone(),
            sessions: services.sessions.clone(),
            tunnels: services.tunnels.clone(),
        }
    }
}

#[tonic::async_trait]
impl WorkspaceService for WorkspaceApi {
    async fn create_sign_in_link(
        &self,
        request: Request<v1::CreateSignInLinkRequest>,
    ) -> Reply<v1::CreateSignInLinkResponse> {
        respond(request, |caller, request| async move {
            Ok(v1::CreateSignInLinkResponse {
                url: self
                    .sessions
                    .create_link(&caller, &request.conversation)
                    .await?,
            })
        })
        .await
    }

    type TunnelPagesStream = Replies<v1::TunnelPagesResponse>;

    async fn tunnel_pages(
        &self,
        request: Request<Streaming<v1::TunnelPagesRequest>>,
    ) -> Reply<Self::TunnelPagesStream> {
        respond_with_stream(request, |caller, requests| async move {
            let chunks = requests.scan((), |(), request| {
                ready(request.ok().map(|request| request.chunk))
            });
            let answers = self.tunnels.open(&caller, chunks).await?;
            Ok(answers.map_ok(|chunk| v1::TunnelPagesResponse { chunk }))
        })
        .await
    }

    async fn get_standing(
        &self,
        request: Request<v1::GetStandingRequest>,
    ) -> Reply<v1::GetStandingResponse> {
        respond(request, |caller, request| async move {
            let (allowed, spans) = self
                .queries
                .allowed_actions(&caller, &request.conversation)
                .await?;
            let stints = spans.into_iter().map(|span| v1::Stint {
                generation: span.generation.0,
                driver: span.driver,
                worker: span.holder.to_wire(),
                began_at: span.began_at.to_wire(),
                ended_at: span.ended_at.to_wire(),
            });
            Ok(v1::GetStandingResponse {
                actions: allowed.actions.to_wire(),
                workers: allowed.workers,
                destinations: allowed.destinations,
                read_only: allowed.read_only,
                stints: stints.collect(),
            })
        })
        .await
    }

    async fn get_file(&self, request: Request<v1::GetFileRequest>) -> Reply<v1::GetFileResponse> {
        respond(request, |caller, request| async move {
            let file = self
                .files
                .get_file(
                    &caller,
                    &request.conversation,
                    &request.commit,
                    request.path,
                )
                .await?;
            Ok(write_file(file))
        })
        .await
    }

    async fn list_file_history(
        &self,
        request: Request<v1::ListFileHistoryRequest>,
    ) -> Reply<v1::ListFileHistoryResponse> {
        respond(request, |caller, request| async move {
            let history = self
                .files
                .file_history(&caller, &request.conversation, request.path)
                .await?;
            Ok(v1::ListFileHistoryResponse {
                checkpoints: history.versions.to_wire(),
            })
        })
        .await
    }

    async fn save_file(
        &self,
        request: Request<v1::SaveFileRequest>,
    ) -> Reply<v1::SaveFileResponse> {
        respond(request, |caller, request| async move {
            let edit = FileEdit {
                base: request.base.parse()?,
                path: request.path,
                text: request.text,
                is_new: false,
            };
            self.editor
                .save_file(&caller, &request.conversation, edit, IfMoved::Refuse)
                .await?;
            let view = self.queries.get(&caller, &request.conversation).await?;
            Ok(v1::SaveFileResponse {
                conversation: Some(view.to_wire()),
            })
        })
        .await
    }

    async fn start_console_run(
        &self,
        request: Request<v1::StartConsoleRunRequest>,
    ) -> Reply<v1::StartConsoleRunResponse> {
        respond(request, |caller, request| async move {
            let wanted = ConsoleChoice {
                worker: request.worker,
                command: request.command,
            };
            let id = self
                .console
                .start(&caller, &request.conversation, &wanted)
                .await?;
            Ok(v1::StartConsoleRunResponse { id: id.to_string() })
        })
        .await
    }

    async fn list_console_runs(
        &self,
        request: Request<v1::ListConsoleRunsRequest>,
    ) -> Reply<v1::ListConsoleRunsResponse> {
        respond(request, |caller, request| async move {
            let console = self.console.view(&caller, &request.conversation).await?;
            let choices = console.choices.into_iter().map(|choice| v1::ConsoleChoice {
                worker: choice.worker,
                command: choice.command,
            });
            Ok(v1::ListConsoleRunsResponse {
                runs: console.runs.into_iter().map(write_run).collect(),
                choices: choices.collect(),
            })
        })
        .await
    }

    async fn stop_console_run(
        &self,
        request: Request<v1::StopConsoleRunRequest>,
    ) -> Reply<v1::StopConsoleRunResponse> {
        respond(request, |caller, request| async move {
            self.console.stop(&caller, request.id.parse()?).await?;
            Ok(v1::StopConsoleRunResponse {})
        })
        .await
    }
}

fn write_file(file: FileView) -> v1::GetFileResponse {
    let entries = file.entries.into_iter().map(|entry| v1::TreeEntry {
        path: entry.path,
        folder: entry.is_folder,
    });
    let mut response = v1::GetFileResponse {
        commit: file.commit.into(),
        entries: entries.collect(),
        exists: true,
        ..Default::default()
    };
    match file.content {
        FileContent::Absent => response.exists = false,
        FileContent::Folder => {}
        FileContent::Text(text) => response.text = Some(text),
        FileContent::NotShown(why) => response.not_shown = Some(why.to_owned()),
    }
    response
}

fn write_run(run: ConsoleRun) -> v1::ConsoleRun {
    let mut wire = v1::ConsoleRun {
        id: run.id.to_string(),
        worker: run.worker,
        command: run.command,
        commit: run.commit.into(),
        output: run.output,
        created_at: Some(run.created_at.to_wire()),
        ..Default::default()
    };
    match run.progress {
        RunProgress::Waiting => {}
        RunProgress::Running => wire.started = true,
        RunProgress::Finished { started, exit_code } => {
            wire.started = started;
            wire.finished = true;
            wire.exit_code = exit_code;
        }
    }
    wire
}
