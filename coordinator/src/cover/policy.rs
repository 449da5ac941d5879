//! The organisation's policies, an account's preferences, and a demo's clock.

use relay_proto::{
    Refusal,
    v1::{self, Act, GapKind},
};

use super::Model;
use crate::{
    coordinator::{Call, Coordinator},
    identity::find_account,
    rules::{
        access,
        cover::{OFFLINE, policy},
        roster::time_zone,
        timestamp,
    },
    store,
};

impl Coordinator {
    pub async fn get_policy(
        &self,
        _: &Call,
        _: v1::GetPolicyRequest,
    ) -> anyhow::Result<v1::GetPolicyResponse> {
        let mut tx = self.store.snapshot().await?;
        let organization = store::organization::get(&mut tx).await?;
        Ok(v1::GetPolicyResponse {
            shift: Some(self.newest_policy(&mut tx, GapKind::Shift).await?),
            conversation: Some(self.newest_policy(&mut tx, GapKind::Conversation).await?),
            time_zone: organization.zone.iana_name().unwrap_or("UTC").to_owned(),
            planner: self.model.as_ref().map_or(OFFLINE.to_owned(), Model::label),
            mail_is_captured: self.transports.captures_mail(),
            mail_domains: self.settings.mail.mail_domain.clone(),
            now: Some(timestamp(organization.now)),
            demo_clock_offset: organization.demo_offset,
        })
    }

    pub async fn update_policy(
        &self,
        call: &Call,
        request: v1::UpdatePolicyRequest,
    ) -> anyhow::Result<v1::UpdatePolicyResponse> {
        access::require_admin(call.account.admin, "change the policy")?;
        if let Some(mut tx) = self.begin_once(call).await?.tx {
            store::rota::lock(&mut tx).await?;
            if !request.settings.is_empty() {
                let kind = request.kind();
                let next = policy::amend(
                    self.newest_policy(&mut tx, kind).await?,
                    kind,
                    &request.settings,
                )?;
                store::organization::add_policy(&mut tx, kind, &next).await?;
                call.did(Act::PolicyChanged, kind)
                    .detail(format!("version {}", next.version))
                    .record(&mut tx)
                    .await?;
            }
            if let Some(name) = &request.time_zone {
                let zone = time_zone(name).map_err(|_| {
                    Refusal::invalid(format!("{name:?} is not a time zone"))
                        .hint("Use a name such as Europe/Lisbon")
                })?;
                store::organization::set_time_zone(&mut tx, &zone).await?;
                call.did(Act::PolicyChanged, "time zone")
                    .detail(name)
                    .record(&mut tx)
                    .await?;
                self.change_roster(&mut tx, |unchanged| Ok(unchanged))
                    .await?;
            }
            self.commit_rota(tx).await?;
        }
        Ok(v1::UpdatePolicyResponse {
            policy: Some(self.get_policy(call, Default::default()).await?),
        })
    }

    pub async fn update_preferences(
        &self,
        call: &Call,
        request: v1::UpdatePreferencesRequest,
    ) -> anyhow::Result<v1::UpdatePreferencesResponse> {
        let name = Some(request.account)
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| call.account.name.clone());
        access::require_own_preferences(
            (&call.account.name, call.account.admin),
            &name,
            &request.settings,
        )?;
        let mut tx = self.begin(call).await?;
        let account = find_account(&mut tx, &name).await?;
        access::require_person(account.service, "be asked for cover")?;
        let old = store::organization::lock_preferences(&mut tx, account.id).await?;
        let new = old.with(&name, &request.settings)?;
        if new.email != old.email {
            call.did(Act::MailAddressChanged, &name)
                .record(&mut tx)
                .await?;
        }
        store::organization::set_preferences(&mut tx, account.id, &new).await?;
        tx.commit().await?;
        Ok(v1::UpdatePreferencesResponse {
            account: name,
            timezone: new.zone_name().map(str::to_owned),
            email: new.email,
            opted_in: new.opted_in,
            quiet_hours: new.quiet_hours.map(|hours| hours.to_string()),
            max_requests_per_week: new.max_requests_per_week,
        })
    }

    pub async fn advance_demo_clock(
        &self,
        call: &Call,
        request: v1::AdvanceDemoClockRequest,
    ) -> anyhow::Result<v1::AdvanceDemoClockResponse> {
        access::require_admin(call.account.admin, "move the demo clock")?;
        let seconds = request.by.unwrap_or_default().seconds;
        access::require_demo_leap(self.settings.demo, seconds)?;
        if let Some(mut tx) = self.begin_once(call).await?.tx {
            store::organization::advance_demo_clock(&mut tx, seconds).await?;
            self.commit_rota(tx).await?;
        }
        self.work_due_gaps(false).await;
        let organization = store::organization::get(&mut *self.store.connection().await?).await?;
        Ok(v1::AdvanceDemoClockResponse {
            now: Some(timestamp(organization.now)),
            demo_clock_offset: organization.demo_offset.unwrap_or_default(),
        })
    }
}
