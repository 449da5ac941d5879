//! What only a demo's pages have.

use maud::{Markup, html};
use relay_demo::{PROJECT, VALIDATOR_PROMPT};
use relay_proto::{text::demo_clock, v1};

use super::{
    Page, actions,
    page::Failure,
    request::{Visitor, go, hidden},
};
use crate::rules::access::require_demo;

const LEAP_SECONDS: i64 = 25 * 60;

pub async fn banner(it: &Visitor, offset: i64) -> Result<Markup, Failure> {
    let accounts = it
        .app
        .list_accounts(&it.call, Default::default())
        .await?
        .accounts;
    let has_project = it
        .app
        .get_project(
            &it.call,
            v1::GetProjectRequest {
                name: PROJECT.into(),
            },
        )
        .await
        .is_ok();
    let native = |action: &str, fields: &[(&str, &str)], label: &str| html! { form.inline method="post" action=(action) { (it.csrf()) (hidden(fields)) button.small { (label) } } };
    Ok(html! { div.banner.row {
        span { strong { "Demo." } " Simulated inference, invented people. " (demo_clock(offset)) "." }
        @if !it.call.rota_only {
            @for account in accounts.iter().filter(|account| account.name != it.me() && account.joined && !account.disabled && !account.service).take(5) { (native("/demo/switch", &[("name", &account.name)], &format!("Become {}", account.name))) }
            @if has_project { (native("/demo/handoff", &[], "Run the handoff demo")) }
            @if it.call.account.admin { (native("/demo/pantry", &[], "Load the pantry")) (native("/demo/clock", &[], "Advance 25 minutes")) }
        }
    } })
}

pub async fn switch(it: Visitor) -> Page {
    let session = it.app.become_demo_account(&it.get("name")).await?;
    it.app.sign_out(&it.call).await?;
    it.enter(session, &came_from(&it))
}

pub async fn handoff(it: Visitor) -> Page {
    require_demo(it.app.settings.demo)?;
    let request = v1::StartRequest {
        project: PROJECT.into(),
        prompt: VALIDATOR_PROMPT.into(),
        ..Default::default()
    };
    actions::show(it.app.start(&it.call, request).await?.conversation)
}

pub async fn pantry(it: Visitor) -> Page {
    require_demo(it.app.settings.demo)?;
    if it
        .app
        .list_shifts(&it.call, Default::default())
        .await?
        .shifts
        .is_empty()
    {
        let now = it
            .app
            .get_policy(&it.call, Default::default())
            .await?
            .now
            .unwrap_or_default();
        let (leap, files) = relay_demo::pantry(jiff::Timestamp::from_second(now.seconds)?)?;
        let [people, shifts, assignments] = files.map(|(name, content)| {
            Some(v1::RosterFile {
                name: name.into(),
                content: content.into(),
            })
        });
        it.app
            .advance_demo_clock(
                &it.call,
                v1::AdvanceDemoClockRequest {
                    by: Some(leap.try_into()?),
                },
            )
            .await?;
        it.app
            .import_roster(
                &it.call,
                v1::ImportRosterRequest {
                    people,
                    shifts,
                    assignments,
                    ..Default::default()
                },
            )
            .await?;
    }
    go("/rota")
}

pub async fn clock(it: Visitor) -> Page {
    require_demo(it.app.settings.demo)?;
    it.app
        .advance_demo_clock(
            &it.call,
            v1::AdvanceDemoClockRequest {
                by: Some(prost_types::Duration {
                    seconds: LEAP_SECONDS,
                    nanos: 0,
                }),
            },
        )
        .await?;
    go(&came_from(&it))
}

/// The conversation or gap that the person was looking at, or else the overview.
fn came_from(it: &Visitor) -> String {
    let path = it
        .header("referer")
        .parse::<http::Uri>()
        .map(|page| page.path().to_owned())
        .unwrap_or_default();
    if path.starts_with("/c/") || path.starts_with("/gaps/") {
        path
    } else {
        "/".to_owned()
    }
}
