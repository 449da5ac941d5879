//! Workers, and a person's own account.

use maud::html;
use relay_proto::v1::{self, Funding};

use super::{
    Page,
    parts::{badge, field, older, switch, table, time},
    request::{Visitor, go},
};

pub async fn page(it: Visitor) -> Page {
    let listed = it
        .app
        .list_workers(
            &it.call,
            v1::ListWorkersRequest {
                page_size: 200,
                page_token: it.get("page"),
            },
        )
        .await?;
    let row = |worker: &v1::Worker| {
        let (is_mine, name) = (
            worker.owner == it.me(),
            format!("{}/{}", worker.owner, worker.name),
        );
        let (tone, status) = match worker {
            v1::Worker {
                suspended: true, ..
            } => ("bad", "suspended"),
            v1::Worker { budget: None, .. } if worker.funding() == Funding::Organization => {
                ("warn", "not approved")
            }
            v1::Worker {
                opted_out: true, ..
            } => ("warn", "opted out"),
            v1::Worker { online: false, .. } => ("", "offline"),
            v1::Worker { busy: true, .. } => ("busy", "busy"),
            _ => ("good", "online"),
        };
        html! {
            td.lead { strong { (worker.name) } " " span.quiet { (worker.owner) " · " (worker.funding()) } } td { (badge(tone, status)) }
            td { @for project in &worker.projects { div.row { (project) @if is_mine { (it.button("/workers/revoke", &[("worker", &name), ("project", project)], "small danger", "End this grant")) } } } }
            td { @match (&worker.budget, &worker.usage) {
                (Some(budget), _) => { (budget.tokens_today) " tokens today" @if let Some(most) = budget.daily_tokens { " of " (most) } }
                (_, Some(usage)) => { meter value=(usage.used_percent()) max="100" high="90" optimum="0" {} " " (usage.used_percent()) "%" br; span.quiet { "read " (time(usage.read_at)) ", resets " (time(usage.resets_at)) } }
                _ => span.quiet { @if is_mine { "usage unknown" } },
            } }
            td { @if is_mine { (it.button("/workers/opt", &[("worker", &name), ("out", if worker.opted_out { "" } else { "yes" })], "small", if worker.opted_out { "Opt in" } else { "Opt out" })) } }
        }
    };
    let body = html! {
        h1 { "Workers" }
        p.quiet { "Yours, and those granted to your projects. A worker is enrolled and granted on its own machine, with " code { "relayctl join" } ". Only its owner sees a login’s usage." }
        section.card data-live="workers" data-every="5000" { (table(&["Worker", "Status", "Grants", "Usage", ""], "No worker yet.", listed.workers.iter().map(row))) (older("/workers", &listed.next_page_token)) }
    };
    it.page("Workers", "Workers", body).await
}

pub async fn opt(it: Visitor) -> Page {
    it.app
        .update_worker(
            &it.call,
            v1::UpdateWorkerRequest {
                worker: it.get("worker"),
                opted_out: Some(it.has("out")),
            },
        )
        .await?;
    go("/workers")
}

pub async fn revoke(it: Visitor) -> Page {
    it.app
        .revoke_grant(
            &it.call,
            v1::RevokeGrantRequest {
                worker: it.get("worker"),
                project: it.get("project"),
            },
        )
        .await?;
    go("/workers")
}

pub async fn account(it: Visitor) -> Page {
    let own = it
        .app
        .update_preferences(&it.call, Default::default())
        .await?;
    let devices = it
        .app
        .list_devices(&it.call, Default::default())
        .await?
        .devices;
    let fields = html! { div.grid {
        (field("Mail address", "email", own.email())) (switch("Ask me to take over", "opted_in", own.opted_in))
        (field("Quiet hours, as in 22:00-07:00", "quiet_hours", own.quiet_hours())) (field("Time zone", "timezone", own.timezone()))
        (field("Requests a week", "max_requests_per_week", &own.max_requests_per_week.map(|cap| cap.to_string()).unwrap_or_default()))
    } div { button.primary { "Save" } } };
    let device = |device: &v1::Device| {
        html! {
            td.lead { (device.name) } td.quiet { (time(device.created_at)) }
            td { @if device.current { "this one" } @else { (it.button("/account/device", &[("device", &device.id)], "small danger", "End this login")) } }
        }
    };
    let body = html! {
        h1 { (it.me()) }
        @if it.has("saved") { p.notice.good role="status" { "Saved." } }
        section.card { h2 { "How you are asked" } (it.form("/account", "stack", fields)) }
        section.card { h2 { "Where you are logged in" } (table(&["Device", "Since", ""], "", devices.iter().map(device))) }
        @if it.app.oidc.is_some() { form.card method="post" action="/account/sso" { h2 { "Single sign-on" } (it.csrf()) button { "Link my identity" } } }
    };
    it.page("", "Your account", body).await
}

pub async fn update_account(it: Visitor) -> Page {
    it.app
        .update_preferences(
            &it.call,
            v1::UpdatePreferencesRequest {
                settings: it.settings(&[]),
                account: String::new(),
            },
        )
        .await?;
    go("/account?saved=yes")
}

pub async fn remove_device(it: Visitor) -> Page {
    it.app
        .revoke_device(
            &it.call,
            v1::RevokeDeviceRequest {
                id: it.get("device"),
            },
        )
        .await?;
    go("/account")
}
