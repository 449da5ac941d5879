//! Reading the rota, and the credentials of those who report cancellations. What changes it is in `cover`, since
//! any change can bear on a gap.

use relay_proto::{
    Refusal,
    ids::check_name,
    v1::{self, Act, ErrorReason},
};

use crate::{
    coordinator::{Call, Coordinator},
    identity::fingerprint,
    rules::{access, roster::Person, timestamp},
    store::{self, Db, Page},
};

pub const INTAKE_PATH: &str = "/intake/cancellations";

impl Coordinator {
    pub async fn export_roster(
        &self,
        call: &Call,
        _: v1::ExportRosterRequest,
    ) -> anyhow::Result<v1::ExportRosterResponse> {
        access::require_rota(call.account.admin)?;
        let mut tx = self.store.snapshot().await?;
        let zone = store::organization::get(&mut tx).await?.zone;
        let files = store::rota::load(&mut tx, zone).await?.export()?;
        Ok(v1::ExportRosterResponse {
            files: files
                .map(|(name, content)| v1::RosterFile {
                    name: name.into(),
                    content,
                })
                .into(),
        })
    }

    pub async fn list_people(
        &self,
        call: &Call,
        request: v1::ListPeopleRequest,
    ) -> anyhow::Result<v1::ListPeopleResponse> {
        access::require_rota(call.account.admin)?;
        let page = Page::new(request.page_size, &request.page_token)?;
        let (people, next_page_token) =
            store::rota::people(&mut *self.store.connection().await?, page).await?;
        Ok(v1::ListPeopleResponse {
            people: people.into_iter().map(Into::into).collect(),
            next_page_token,
        })
    }

    pub async fn list_shifts(
        &self,
        call: &Call,
        request: v1::ListShiftsRequest,
    ) -> anyhow::Result<v1::ListShiftsResponse> {
        access::require_rota(call.account.admin)?;
        let (mut tx, page) = (
            self.store.snapshot().await?,
            Page::new(request.page_size, &request.page_token)?,
        );
        let (shifts, next_page_token) = store::rota::shifts(&mut tx, request.all, page).await?;
        let held = store::rota::assignments(
            &mut tx,
            Some(
                &shifts
                    .iter()
                    .map(|shift| shift.id.as_str())
                    .collect::<Vec<_>>(),
            ),
        )
        .await?;
        let (gaps, zone) = (
            store::gaps::open_for_shifts(&mut tx, None).await?,
            store::organization::get(&mut tx).await?.zone,
        );
        let shifts = shifts.into_iter().map(|shift| v1::Shift {
            assignments: (held.iter().filter(|(it, _)| it.shift == shift.id))
                .map(|(it, name)| v1::Assignment {
                    person: it.person.clone(),
                    name: name.clone(),
                    slot_no: it.slot_no,
                    gap: it.gap.map(|gap| gap.to_string()),
                })
                .collect(),
            open_gaps: gaps
                .iter()
                .filter(|(_, of, _)| *of == shift.id)
                .map(|(gap, ..)| gap.to_string())
                .collect(),
            when: shift.when(&zone),
            id: shift.id,
            title: shift.title,
            starts_at: Some(timestamp(shift.starts_at)),
            ends_at: Some(timestamp(shift.ends_at)),
            location: shift.location,
            required_certification: shift.required_certification,
            headcount: shift.headcount,
            notes: shift.notes,
            project: shift.project,
        });
        Ok(v1::ListShiftsResponse {
            shifts: shifts.collect(),
            next_page_token,
        })
    }

    pub async fn create_intake_token(
        &self,
        call: &Call,
        request: v1::CreateIntakeTokenRequest,
    ) -> anyhow::Result<v1::CreateIntakeTokenResponse> {
        access::require_rota(call.account.admin)?;
        check_name("a source", &request.source)?;
        let once = self.begin_once(call).await?;
        let token = format!(
            "relay_intake_{}",
            hex::encode(self.keys.sign("intake", once.id))
        );
        if let Some(mut tx) = once.tx {
            store::intake::set_token(&mut tx, &request.source, &fingerprint(token.as_bytes()))
                .await?;
            call.did(Act::IntakeTokenCreated, &request.source)
                .record(&mut tx)
                .await?;
            tx.commit().await?;
        }
        Ok(v1::CreateIntakeTokenResponse {
            token,
            url: format!("{}{INTAKE_PATH}", self.web_url),
        })
    }

    pub async fn list_intake_sources(
        &self,
        call: &Call,
        _: v1::ListIntakeSourcesRequest,
    ) -> anyhow::Result<v1::ListIntakeSourcesResponse> {
        access::require_rota(call.account.admin)?;
        Ok(v1::ListIntakeSourcesResponse {
            sources: store::intake::sources(&mut *self.store.connection().await?).await?,
        })
    }

    pub async fn revoke_intake_token(
        &self,
        call: &Call,
        request: v1::RevokeIntakeTokenRequest,
    ) -> anyhow::Result<v1::RevokeIntakeTokenResponse> {
        access::require_rota(call.account.admin)?;
        if let Some(mut tx) = self.begin_once(call).await?.tx {
            if !store::intake::revoke(&mut tx, &request.source).await? {
                return Err(Refusal::not_found(format!(
                    "no source named {:?} has a token",
                    request.source
                ))
                .hint("See `relayctl rota intake list`")
                .into());
            }
            call.did(Act::IntakeTokenRevoked, &request.source)
                .record(&mut tx)
                .await?;
            tx.commit().await?;
        }
        Ok(v1::RevokeIntakeTokenResponse {})
    }
}

/// The source whose token is in this `authorization` header.
pub async fn identify_source(db: &mut Db, authorization: &str) -> anyhow::Result<String> {
    let token = authorization
        .split_once(' ')
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
        .map_or("", |(_, token)| token.trim());
    let unknown = || {
        Refusal::new(ErrorReason::Unauthenticated, "the intake token is missing, wrong or revoked")
            .hint("Send `authorization: Bearer TOKEN`. An admin makes one with `relayctl rota intake add NAME`")
    };
    Ok(store::intake::source_of(db, &fingerprint(token.as_bytes()))
        .await?
        .ok_or_else(unknown)?)
}

impl From<Person> for v1::RosterPerson {
    fn from(person: Person) -> Self {
        let wants = person.preferences;
        Self {
            id: person.id,
            name: person.name,
            active: person.active,
            certifications: person.certifications,
            availability: person.availability.to_string(),
            notes: person.notes,
            account: person.account,
            timezone: wants.zone_name().map(str::to_owned),
            email: wants.email,
            opted_in: wants.opted_in,
            quiet_hours: wants.quiet_hours.map(|hours| hours.to_string()),
            max_requests_per_week: wants.max_requests_per_week,
        }
    }
}
