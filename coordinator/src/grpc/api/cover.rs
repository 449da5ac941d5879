//! `relay.v1.CoverService`.

use relay_proto::v1::{self, cover_service_server::CoverService};
use relay_rules::{
    cover::{Choice, DecisionAnswer, GapKind},
    refusal::Refusal,
};
use relay_store::{Page, gaps::GapFilter};
use relay_wire::{FromWire, ToWire, WireEnum, required};
use tonic::Request;

use crate::{
    cover::{Gaps, Messages, Policies, PolicyChange, ShiftTimes},
    grpc::{
        handler::{Reply, respond},
        views::outbox_message,
    },
    services::Services,
};

pub struct CoverApi {
    gaps: Gaps,
    messages: Messages,
    policies: Policies,
}

impl CoverApi {
    pub fn new(services: &Services) -> Self {
        Self {
            gaps: services.gaps.clone(),
            messages: services.messages.clone(),
            policies: services.policies.clone(),
        }
    }
}

#[tonic::async_trait]
impl CoverService for CoverApi {
    async fn list_gaps(
        &self,
        request: Request<v1::ListGapsRequest>,
    ) -> Reply<v1::ListGapsResponse> {
        respond(request, |caller, request| async move {
            let page = Page::new(request.page_size, &request.page_token)?;
            let filter = GapFilter {
                open_only: request.open_only,
                decisions_only: request.decisions_only,
            };
            let found = self.gaps.list(&caller, filter, page).await?;
            Ok(v1::ListGapsResponse {
                gaps: found.items.to_wire(),
                next_page_token: found.next_token,
            })
        })
        .await
    }

    async fn get_gap(&self, request: Request<v1::GetGapRequest>) -> Reply<v1::GetGapResponse> {
        respond(request, |caller, request| async move {
            let receipt = self.gaps.receipt(&caller, &request.gap).await?;
            Ok(v1::GetGapResponse {
                gap: Some(receipt.to_wire()),
            })
        })
        .await
    }

    async fn withdraw_gap(
        &self,
        request: Request<v1::WithdrawGapRequest>,
    ) -> Reply<v1::WithdrawGapResponse> {
        respond(request, |caller, request| async move {
            let receipt = self.gaps.withdraw(&caller, &request.gap).await?;
            Ok(v1::WithdrawGapResponse {
                gap: Some(receipt.to_wire()),
            })
        })
        .await
    }

    async fn answer_decision(
        &self,
        request: Request<v1::AnswerDecisionRequest>,
    ) -> Reply<v1::AnswerDecisionResponse> {
        respond(request, |caller, request| async move {
            let answer = DecisionAnswer {
                shown: &request.shown,
                choice: required(Choice::from_number(request.choice), "choice")?,
                person: &request.person,
            };
            let receipt = self
                .gaps
                .answer_decision(&caller, &request.gap, answer)
                .await?;
            Ok(v1::AnswerDecisionResponse {
                gap: Some(receipt.to_wire()),
            })
        })
        .await
    }

    async fn get_policy(
        &self,
        request: Request<v1::GetPolicyRequest>,
    ) -> Reply<v1::GetPolicyResponse> {
        respond(request, |_, _| async move {
            Ok(self.policies.get().await?.to_wire())
        })
        .await
    }

    async fn update_policy(
        &self,
        request: Request<v1::UpdatePolicyRequest>,
    ) -> Reply<v1::UpdatePolicyResponse> {
        respond(request, |caller, request| async move {
            let times = if request.convert_times {
                ShiftTimes::Convert
            } else {
                ShiftTimes::KeepClock
            };
            let mut change = PolicyChange {
                settings: None,
                time_zone: request.time_zone.map(|zone| (zone, times)),
                organization: request.organization,
            };
            if !request.settings.is_empty() {
                let kind = GapKind::from_number(request.kind).ok_or_else(|| {
                    Refusal::invalid("a policy is for one kind of gap")
                        .hint("Name `shift` or `conversation`")
                })?;
                change.settings = Some((kind, Vec::from_wire(request.settings)?));
            }
            self.policies.update(&caller, change).await?;
            Ok(v1::UpdatePolicyResponse {
                policy: Some(self.policies.get().await?.to_wire()),
            })
        })
        .await
    }

    async fn update_preferences(
        &self,
        request: Request<v1::UpdatePreferencesRequest>,
    ) -> Reply<v1::UpdatePreferencesResponse> {
        respond(request, |caller, request| async move {
            let account = match request.account.as_str() {
                "" => caller.account.name.clone(),
                _ => request.account,
            };
            let settings = Vec::from_wire(request.settings)?;
            let preferences = self
                .policies
                .update_preferences(&caller, &account, &settings)
                .await?;
            Ok(v1::UpdatePreferencesResponse {
                account,
                timezone: preferences.zone_name().map(str::to_owned),
                email: preferences.email,
                opted_in: preferences.opted_in,
                quiet_hours: preferences.quiet_hours.map(|hours| hours.to_string()),
                max_requests_per_week: preferences.max_requests_per_week,
            })
        })
        .await
    }

    async fn list_messages(
        &self,
        request: Request<v1::ListMessagesRequest>,
    ) -> Reply<v1::ListMessagesResponse> {
        respond(request, |caller, request| async move {
            let page = Page::new(request.page_size, &request.page_token)?;
            let found = self.messages.list(&caller, page).await?;
            Ok(v1::ListMessagesResponse {
                messages: found.items.iter().map(outbox_message).collect(),
                next_page_token: found.next_token,
            })
        })
        .await
    }

    async fn get_message(
        &self,
        request: Request<v1::GetMessageRequest>,
    ) -> Reply<v1::GetMessageResponse> {
        respond(request, |caller, request| async move {
            let message = self.messages.get(&caller, request.number).await?;
            Ok(v1::GetMessageResponse {
                message: Some(outbox_message(&message)),
                raw: message.captured,
            })
        })
        .await
    }

    async fn send_test_message(
        &self,
        request: Request<v1::SendTestMessageRequest>,
    ) -> Reply<v1::SendTestMessageResponse> {
        respond(request, |caller, request| async move {
            let message = self.messages.send_test(&caller, &request.to).await?;
            Ok(v1::SendTestMessageResponse {
                message: Some(outbox_message(&message)),
            })
        })
        .await
    }

    async fn advance_demo_clock(
        &self,
        request: Request<v1::AdvanceDemoClockRequest>,
    ) -> Reply<v1::AdvanceDemoClockResponse> {
        respond(request, |caller, request| async move {
            let seconds = request.by.unwrap_or_default().seconds;
            let organization = self.policies.advance_demo_clock(&caller, seconds).await?;
            Ok(v1::AdvanceDemoClockResponse {
                now: Some(organization.now.to_wire()),
                demo_clock_offset: organization.demo_offset.unwrap_or_default(),
            })
        })
        .await
    }
}
