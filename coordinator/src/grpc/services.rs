//! Each RPC is the operation of the same name.

use std::sync::Arc;

use futures::{
    Stream, StreamExt, TryStreamExt,
    stream::{self, BoxStream},
};
use relay_proto::{IDEMPOTENCY_KEY, Refusal, v1::*};
use sha2::{Digest, Sha256};
use tonic::{Request, Response, Status, Streaming};

use super::status;
use crate::{
    coordinator::{Call, Coordinator, Idempotency},
    identity::Ending,
};

const MAX_KEY_BYTES: usize = 128;

#[derive(Clone)]
pub struct Door(pub Arc<Coordinator>);

type Reply<T> = Result<Response<T>, Status>;
type Replies<T> = BoxStream<'static, Result<T, Status>>;

macro_rules! service {
    ($service:path { $($unary:ident($request:ty) -> $response:ty;)* } $($streaming:tt)*) => {
        #[tonic::async_trait]
        impl $service for Door {
            $(async fn $unary(&self, request: Request<$request>) -> Reply<$response> {
                let call = Call { idempotency: idempotency(&request)?, ..caller(&request)? };
                self.0.$unary(&call, request.into_inner()).await.map(Response::new).map_err(status)
            })*
            $($streaming)*
        }
    };
}

#[tonic::async_trait]
impl enrollment_service_server::EnrollmentService for Door {
    async fn redeem(&self, request: Request<RedeemRequest>) -> Reply<RedeemResponse> {
        self.0
            .redeem(request.into_inner())
            .await
            .map(Response::new)
            .map_err(status)
    }
}

service! {
    account_service_server::AccountService {
        who_am_i(WhoAmIRequest) -> WhoAmIResponse;
        list_accounts(ListAccountsRequest) -> ListAccountsResponse;
        invite_account(InviteAccountRequest) -> InviteAccountResponse;
        invite_device(InviteDeviceRequest) -> InviteDeviceResponse;
        list_devices(ListDevicesRequest) -> ListDevicesResponse;
        revoke_device(RevokeDeviceRequest) -> RevokeDeviceResponse;
        disable_account(DisableAccountRequest) -> DisableAccountResponse;
        list_invites(ListInvitesRequest) -> ListInvitesResponse;
        revoke_invite(RevokeInviteRequest) -> RevokeInviteResponse;
    }
}

service! {
    certificate_service_server::CertificateService {
        renew_certificate(RenewCertificateRequest) -> RenewCertificateResponse;
        confirm_worker(ConfirmWorkerRequest) -> ConfirmWorkerResponse;
    }
}

service! {
    service_account_service_server::ServiceAccountService {
        create_service_account(CreateServiceAccountRequest) -> CreateServiceAccountResponse;
        rotate_service_account(RotateServiceAccountRequest) -> RotateServiceAccountResponse;
    }
}

service! {
    audit_service_server::AuditService {
        list_audit_entries(ListAuditEntriesRequest) -> ListAuditEntriesResponse;
    }
}

service! {
    project_service_server::ProjectService {
        create_project(CreateProjectRequest) -> CreateProjectResponse;
        get_project(GetProjectRequest) -> GetProjectResponse;
        list_projects(ListProjectsRequest) -> ListProjectsResponse;
        update_project(UpdateProjectRequest) -> UpdateProjectResponse;
        add_commit(AddCommitRequest) -> AddCommitResponse;
        list_commits(ListCommitsRequest) -> ListCommitsResponse;
        remove_project(RemoveProjectRequest) -> RemoveProjectResponse;
        add_member(AddMemberRequest) -> AddMemberResponse;
        list_members(ListMembersRequest) -> ListMembersResponse;
        remove_member(RemoveMemberRequest) -> RemoveMemberResponse;
    }
}

service! {
    worker_service_server::WorkerService {
        list_workers(ListWorkersRequest) -> ListWorkersResponse;
        create_worker_token(CreateWorkerTokenRequest) -> CreateWorkerTokenResponse;
        update_worker(UpdateWorkerRequest) -> UpdateWorkerResponse;
        approve_worker(ApproveWorkerRequest) -> ApproveWorkerResponse;
        revoke_grant(RevokeGrantRequest) -> RevokeGrantResponse;
        remove_worker(RemoveWorkerRequest) -> RemoveWorkerResponse;
    }
}

service! {
    conversation_service_server::ConversationService {
        start(StartRequest) -> StartResponse;
        send(SendRequest) -> SendResponse;
        pause(PauseRequest) -> PauseResponse;
        resume(ResumeRequest) -> ResumeResponse;
        cancel(CancelRequest) -> CancelResponse;
        hand_off(HandOffRequest) -> HandOffResponse;
        withdraw_handoff(WithdrawHandoffRequest) -> WithdrawHandoffResponse;
        accept(AcceptRequest) -> AcceptResponse;
        decline(DeclineRequest) -> DeclineResponse;
        take_over(TakeOverRequest) -> TakeOverResponse;
        adopt(AdoptRequest) -> AdoptResponse;
        answer_suggestion(AnswerSuggestionRequest) -> AnswerSuggestionResponse;
        answer_approval(AnswerApprovalRequest) -> AnswerApprovalResponse;
        attach(AttachRequest) -> AttachResponse;
        push(PushRequest) -> PushResponse;
        archive(ArchiveRequest) -> ArchiveResponse;
        get_conversation(GetConversationRequest) -> GetConversationResponse;
        list_conversations(ListConversationsRequest) -> ListConversationsResponse;
        list_offers(ListOffersRequest) -> ListOffersResponse;
        list_events(ListEventsRequest) -> ListEventsResponse;
        get_context(GetContextRequest) -> GetContextResponse;
        list_checkpoints(ListCheckpointsRequest) -> ListCheckpointsResponse;
        diff(DiffRequest) -> DiffResponse;
    }

    type WatchProjectStream = Replies<WatchProjectResponse>;

    async fn watch_project(&self, request: Request<WatchProjectRequest>) -> Reply<Self::WatchProjectStream> {
        let call = caller(&request)?;
        replies(call.ending.clone(), self.0.clone().watch_project(call, request.into_inner()).await)
    }

    type WatchEventsStream = Replies<WatchEventsResponse>;

    async fn watch_events(&self, request: Request<WatchEventsRequest>) -> Reply<Self::WatchEventsStream> {
        let call = caller(&request)?;
        replies(call.ending.clone(), self.0.clone().watch_events(call, request.into_inner()).await)
    }
}

service! {
    cover_service_server::CoverService {
        list_gaps(ListGapsRequest) -> ListGapsResponse;
        get_gap(GetGapRequest) -> GetGapResponse;
        withdraw_gap(WithdrawGapRequest) -> WithdrawGapResponse;
        answer_decision(AnswerDecisionRequest) -> AnswerDecisionResponse;
        get_policy(GetPolicyRequest) -> GetPolicyResponse;
        update_policy(UpdatePolicyRequest) -> UpdatePolicyResponse;
        update_preferences(UpdatePreferencesRequest) -> UpdatePreferencesResponse;
        list_messages(ListMessagesRequest) -> ListMessagesResponse;
        get_message(GetMessageRequest) -> GetMessageResponse;
        send_test_message(SendTestMessageRequest) -> SendTestMessageResponse;
        advance_demo_clock(AdvanceDemoClockRequest) -> AdvanceDemoClockResponse;
    }
}

service! {
    rota_service_server::RotaService {
        import_roster(ImportRosterRequest) -> ImportRosterResponse;
        export_roster(ExportRosterRequest) -> ExportRosterResponse;
        list_people(ListPeopleRequest) -> ListPeopleResponse;
        list_shifts(ListShiftsRequest) -> ListShiftsResponse;
        update_person(UpdatePersonRequest) -> UpdatePersonResponse;
        update_shift(UpdateShiftRequest) -> UpdateShiftResponse;
        cancel_assignment(CancelAssignmentRequest) -> CancelAssignmentResponse;
        assign_person(AssignPersonRequest) -> AssignPersonResponse;
        create_intake_token(CreateIntakeTokenRequest) -> CreateIntakeTokenResponse;
        list_intake_sources(ListIntakeSourcesRequest) -> ListIntakeSourcesResponse;
        revoke_intake_token(RevokeIntakeTokenRequest) -> RevokeIntakeTokenResponse;
    }
}

#[tonic::async_trait]
impl intake_service_server::IntakeService for Door {
    async fn report_cancellation(
        &self,
        request: Request<ReportCancellationRequest>,
    ) -> Reply<ReportCancellationResponse> {
        let (metadata, _, request) = request.into_parts();
        let authorization = metadata
            .get("authorization")
            .and_then(|value| value.to_str().ok())
            .unwrap_or_default();
        self.0
            .report_cancellation(authorization, request.cancellation.unwrap_or_default())
            .await
            .map(Response::new)
            .map_err(status)
    }
}

service! {
    workspace_service_server::WorkspaceService {
        create_sign_in_link(CreateSignInLinkRequest) -> CreateSignInLinkResponse;
        get_standing(GetStandingRequest) -> GetStandingResponse;
        get_file(GetFileRequest) -> GetFileResponse;
        list_file_history(ListFileHistoryRequest) -> ListFileHistoryResponse;
        save_file(SaveFileRequest) -> SaveFileResponse;
        start_console_run(StartConsoleRunRequest) -> StartConsoleRunResponse;
        list_console_runs(ListConsoleRunsRequest) -> ListConsoleRunsResponse;
        stop_console_run(StopConsoleRunRequest) -> StopConsoleRunResponse;
    }
}

service! {
    pack_service_server::PackService {
        list_packs(ListPacksRequest) -> ListPacksResponse;
    }

    async fn upload_pack(&self, request: Request<Streaming<UploadPackRequest>>) -> Reply<UploadPackResponse> {
        let call = caller(&request)?;
        self.0.upload_pack(&call, request.into_inner().err_into()).await.map(Response::new).map_err(status)
    }

    type DownloadPackStream = Replies<DownloadPackResponse>;

    async fn download_pack(&self, request: Request<DownloadPackRequest>) -> Reply<Self::DownloadPackStream> {
        let call = caller(&request)?;
        replies(call.ending.clone(), self.0.clone().download_pack(call, request.into_inner()).await)
    }
}

service! {
    lease_service_server::LeaseService {
        set_grant(SetGrantRequest) -> SetGrantResponse;
        get_briefing(GetBriefingRequest) -> GetBriefingResponse;
        list_history(ListHistoryRequest) -> ListHistoryResponse;
        append_events(AppendEventsRequest) -> AppendEventsResponse;
        save_snapshot(SaveSnapshotRequest) -> SaveSnapshotResponse;
        begin_salvage(BeginSalvageRequest) -> BeginSalvageResponse;
        release_lease(ReleaseLeaseRequest) -> ReleaseLeaseResponse;
        report_console_run(ReportConsoleRunRequest) -> ReportConsoleRunResponse;
    }

    type LinkStream = Replies<LinkResponse>;

    async fn link(&self, request: Request<Streaming<LinkRequest>>) -> Reply<Self::LinkStream> {
        let call = caller(&request)?;
        replies(call.ending.clone(), self.0.clone().link(call, request.into_inner().err_into()))
    }
}

fn caller<T>(request: &Request<T>) -> Result<Call, Refusal> {
    request.extensions().get::<Call>().cloned().ok_or_else(|| {
        Refusal::new(
            ErrorReason::Unauthenticated,
            "this call needs a client certificate",
        )
    })
}

fn idempotency<T: prost::Name>(request: &Request<T>) -> Result<Option<Idempotency>, Refusal> {
    let Some(key) = request.metadata().get(IDEMPOTENCY_KEY) else {
        return Ok(None);
    };
    let key = key
        .to_str()
        .ok()
        .filter(|key| (1..=MAX_KEY_BYTES).contains(&key.len()));
    let key = key.ok_or_else(|| {
        Refusal::invalid(format!(
            "an idempotency key has 1 to {MAX_KEY_BYTES} ASCII characters"
        ))
    })?;
    let input_hash = Sha256::new()
        .chain_update(T::NAME)
        .chain_update(request.get_ref().encode_to_vec())
        .finalize()
        .to_vec();
    Ok(Some(Idempotency {
        key: key.to_owned(),
        input_hash,
    }))
}

/// The stream, until the caller's certificate ends.
fn replies<T: Send + 'static>(
    ending: Ending,
    replies: anyhow::Result<impl Stream<Item = anyhow::Result<T>> + Send + 'static>,
) -> Reply<Replies<T>> {
    let next = |(mut replies, ending): (BoxStream<'static, anyhow::Result<T>>, Ending)| async move {
        let reply = tokio::select! {
            biased;
            refusal = ending.wait() => Err(refusal.clone().into()),
            reply = replies.try_next() => reply,
        };
        Ok(reply
            .map_err(status)?
            .map(|reply| (reply, (replies, ending))))
    };
    Ok(Response::new(
        stream::try_unfold((replies.map_err(status)?.boxed(), ending), next).boxed(),
    ))
}
