//! `relay.v1.RotaService`.

use relay_proto::v1::{self, rota_service_server::RotaService};
use relay_rules::{
    cover::intake::Cancellation,
    roster::{DateOrder, RosterEdit, RosterUpload},
};
use relay_store::{Page, shifts::ShiftFilter};
use relay_wire::{FromWire, ToWire, WireEnum};
use tonic::Request;

use crate::{
    cover::{EditMode, Intake, IntakeToken, Rota, Staffing},
    grpc::handler::{Reply, respond},
    services::Services,
};

pub struct RotaApi {
    intake: Intake,
    rota: Rota,
    staffing: Staffing,
}

impl RotaApi {
    pub fn new(services: &Services) -> Self {
        Self {
            intake: services.intake.clone(),
            rota: services.rota.clone(),
            staffing: services.staffing.clone(),
        }
    }
}

#[tonic::async_trait]
impl RotaService for RotaApi {
    async fn import_roster(
        &self,
        request: Request<v1::ImportRosterRequest>,
    ) -> Reply<v1::ImportRosterResponse> {
        respond(request, |caller, request| async move {
            let upload = RosterUpload {
                people: Option::from_wire(request.people)?,
                shifts: Option::from_wire(request.shifts)?,
                assignments: Option::from_wire(request.assignments)?,
                replace: request.replace,
                dates: DateOrder::from_number(request.dates),
                opted_in: request.opted_in,
            };
            let mode = if request.dry_run {
                EditMode::DryRun
            } else {
                EditMode::Commit
            };
            let report = self
                .rota
                .edit(&caller, RosterEdit::Files(&upload), mode)
                .await?;
            Ok(v1::ImportRosterResponse {
                changes: report.changes,
                kept: report.kept,
                readings: report.readings,
                warnings: report.warnings,
            })
        })
        .await
    }

    async fn export_roster(
        &self,
        request: Request<v1::ExportRosterRequest>,
    ) -> Reply<v1::ExportRosterResponse> {
        respond(request, |caller, _| async move {
            Ok(v1::ExportRosterResponse {
                files: self.rota.export(&caller).await?.to_wire(),
            })
        })
        .await
    }

    async fn list_people(
        &self,
        request: Request<v1::ListPeopleRequest>,
    ) -> Reply<v1::ListPeopleResponse> {
        respond(request, |caller, request| async move {
            let page = Page::new(request.page_size, &request.page_token)?;
            let found = self.rota.list_people(&caller, page).await?;
            Ok(v1::ListPeopleResponse {
                people: found.items.to_wire(),
                next_page_token: found.next_token,
            })
        })
        .await
    }

    async fn list_shifts(
        &self,
        request: Request<v1::ListShiftsRequest>,
    ) -> Reply<v1::ListShiftsResponse> {
        respond(request, |caller, request| async move {
            let page = Page::new(request.page_size, &request.page_token)?;
            let filter = if request.all {
                ShiftFilter::All
            } else {
                ShiftFilter::NotEnded
            };
            let found = self.rota.list_shifts(&caller, filter, page).await?;
            Ok(v1::ListShiftsResponse {
                shifts: found.items.to_wire(),
                next_page_token: found.next_token,
            })
        })
        .await
    }

    async fn update_person(
        &self,
        request: Request<v1::UpdatePersonRequest>,
    ) -> Reply<v1::UpdatePersonResponse> {
        respond(request, |caller, request| async move {
            let edit = RosterEdit::Person {
                id: &request.person,
                settings: &Vec::from_wire(request.settings)?,
            };
            let report = self.rota.edit(&caller, edit, EditMode::Commit).await?;
            Ok(v1::UpdatePersonResponse {
                changes: report.changes,
                warnings: report.warnings,
            })
        })
        .await
    }

    async fn update_shift(
        &self,
        request: Request<v1::UpdateShiftRequest>,
    ) -> Reply<v1::UpdateShiftResponse> {
        respond(request, |caller, request| async move {
            let edit = RosterEdit::Shift {
                id: &request.shift,
                settings: &Vec::from_wire(request.settings)?,
            };
            let report = self.rota.edit(&caller, edit, EditMode::Commit).await?;
            Ok(v1::UpdateShiftResponse {
                changes: report.changes,
                warnings: report.warnings,
            })
        })
        .await
    }

    async fn cancel_assignment(
        &self,
        request: Request<v1::CancelAssignmentRequest>,
    ) -> Reply<v1::CancelAssignmentResponse> {
        respond(request, |caller, request| async move {
            let cancellation = Cancellation::from_wire(request.cancellation.unwrap_or_default())?;
            let outcome = self.intake.cancel(&caller, cancellation).await?;
            Ok(v1::CancelAssignmentResponse {
                gap: outcome.gap.to_string(),
                repeated: outcome.repeated,
            })
        })
        .await
    }

    async fn assign_person(
        &self,
        request: Request<v1::AssignPersonRequest>,
    ) -> Reply<v1::AssignPersonResponse> {
        respond(request, |caller, request| async move {
            let gap = self
                .staffing
                .assign(&caller, &request.shift, &request.person, &request.despite)
                .await?;
            Ok(v1::AssignPersonResponse {
                gap: gap.map(|gap| gap.to_string()),
            })
        })
        .await
    }

    async fn create_intake_token(
        &self,
        request: Request<v1::CreateIntakeTokenRequest>,
    ) -> Reply<v1::CreateIntakeTokenResponse> {
        respond(request, |caller, request| async move {
            let IntakeToken { token, url } =
                self.intake.create_token(&caller, &request.source).await?;
            Ok(v1::CreateIntakeTokenResponse { token, url })
        })
        .await
    }

    async fn list_intake_sources(
        &self,
        request: Request<v1::ListIntakeSourcesRequest>,
    ) -> Reply<v1::ListIntakeSourcesResponse> {
        respond(request, |caller, _| async move {
            let found = self.intake.list_sources(&caller).await?;
            let sources = found.into_iter().map(|source| v1::IntakeSource {
                source: source.name,
                created_at: Some(source.created_at.to_wire()),
            });
            Ok(v1::ListIntakeSourcesResponse {
                sources: sources.collect(),
            })
        })
        .await
    }

    async fn revoke_intake_token(
        &self,
        request: Request<v1::RevokeIntakeTokenRequest>,
    ) -> Reply<v1::RevokeIntakeTokenResponse> {
        respond(request, |caller, request| async move {
            self.intake.revoke_token(&caller, &request.source).await?;
            Ok(v1::RevokeIntakeTokenResponse {})
        })
        .await
    }
}
