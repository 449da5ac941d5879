//! A person's own account: how they are asked, and everything that can act in their name.

use maud::{Markup, html};
use relay_rules::identity::InviteKind;
use relay_store::{Page, devices::Device, sessions::LinkedIdentity, workers::WorkerView};

use super::workers::status_badge;
use crate::web::{
    frame::{Section, framed},
    html::{optional_field, table, time, yes_or_no},
    request::Visitor,
    response::{PageResult, redirect, redirect_saved},
};

pub async fn page(visitor: Visitor) -> PageResult {
    let app = &visitor.app;
    let caller = &visitor.caller;
    let preferences = preferences_form(&visitor).await?;
    let devices = app.accounts.list_devices(caller, Page::ALL).await?.items;
    let identities = app.sessions.list_identities(caller).await?;
    let mut workers = app.workers.list(caller, Page::ALL).await?.items;
    workers.retain(|worker| worker.owner == visitor.name());

    let body = html! {
        h1 { (visitor.name()) }
        div data-live="account" data-every="5000" {
            section.card { h2 { "How you are asked" } (preferences) }
            (devices_card(&visitor, &devices))
            @if !workers.is_empty() { (workers_card(&visitor, &workers)) }
            @if app.oidc.is_some() || !identities.is_empty() { (sso_card(&visitor, &identities)) }
        }
    };
    framed(&visitor, Section::Account, "Your account", body).await
}

async fn preferences_form(visitor: &Visitor) -> anyhow::Result<Markup> {
    let own = visitor
        .app
        .policies
        .update_preferences(&visitor.caller, visitor.name(), &[])
        .await?;
    let inputs = [
        optional_field("Mail address", "email", own.email.as_ref()),
        yes_or_no("Ask me to take over", "opted_in", own.opted_in),
        optional_field(
            "Quiet hours, as in 22:00-07:00",
            "quiet_hours",
            own.quiet_hours,
        ),
        optional_field("Time zone", "timezone", own.zone_name()),
        optional_field(
            "Requests a week",
            "max_requests_per_week",
            own.max_requests_per_week,
        ),
    ];
    let fields = html! {
        div.grid { @for input in inputs { (input) } }
        div { button.primary { "Save" } }
    };
    Ok(visitor.form("/account", "stack", fields))
}

fn devices_card(visitor: &Visitor, devices: &[Device]) -> Markup {
    let row = |device: &Device| {
        let question = format!(
            "End the login of {}, and of each browser that it signed in?",
            device.name
        );
        let end = visitor
            .button("/account/device", "End this login")
            .with("device", device.id)
            .small()
            .danger()
            .asking(question);
        html! {
            td.lead { (device.name) }
            td.quiet { (time(device.created_at)) }
            td { @if device.id == visitor.caller.device { "this one" } @else { (end) } }
        }
    };
    let end_others = visitor
        .button("/account/others", "End all other logins")
        .danger()
        .asking("End your login on every other device and browser, relayctl included?".to_owned());
    html! {
        section.card.stack {
            h2 { "Where you are logged in" }
            (table(&["Device", "Since", ""], "", devices.iter().map(row)))
            (visitor.form(
                "/account/invite", "row", html! { button { "Add a device, for relayctl" } }
            ))
            @if devices.len() > 1 { div { (end_others) } }
        }
    }
}

fn workers_card(visitor: &Visitor, workers: &[WorkerView]) -> Markup {
    let row = |worker: &WorkerView| {
        let label = format!("Remove {}", worker.name);
        let remove = visitor
            .button("/account/worker", &label)
            .with("worker", &worker.name)
            .small()
            .danger();
        html! {
            td.lead { (worker.name) }
            td { (status_badge(worker)) }
            td { (remove) }
        }
    };
    html! {
        section.card {
            h2 { "Your workers" }
            p.quiet { "Each has a key of its own. If its machine is lost, remove it too." }
            (table(&["Worker", "Status", ""], "", workers.iter().map(row)))
        }
    }
}

fn sso_card(visitor: &Visitor, identities: &[LinkedIdentity]) -> Markup {
    let row = |identity: &LinkedIdentity| {
        let question = "Unlink it, and sign out the other browsers that used it? To get back in \
                        after this sign-in, you need relayctl.";
        let unlink = visitor
            .button("/account/unlink", "Unlink")
            .with("issuer", &identity.issuer)
            .small()
            .danger()
            .asking(question.to_owned());
        html! { td.lead { (identity.label) } td.quiet { (identity.issuer) } td { (unlink) } }
    };
    let is_linked = |issuer: &str| identities.iter().any(|identity| identity.issuer == issuer);
    html! {
        section.card.stack {
            h2 { "Single sign-on" }
            (table(
                &["Identity", "Provider", ""], "No identity is linked.", identities.iter().map(row)
            ))
            @if visitor.app.oidc.as_ref().is_some_and(|oidc| !is_linked(oidc.issuer())) {
                form #link-identity method="post" action="/account/sso" {
                    (visitor.csrf())
                    button { "Link my identity" }
                }
            }
        }
    }
}

pub async fn update(visitor: Visitor) -> PageResult {
    visitor
        .app
        .policies
        .update_preferences(&visitor.caller, visitor.name(), &visitor.settings(&[]))
        .await?;
    redirect_saved("/account")
}

pub async fn add_device(visitor: Visitor) -> PageResult {
    let issued = visitor
        .app
        .invites
        .invite_self(&visitor.caller, InviteKind::Device)
        .await?;
    let body = html! {
        h1 { "Add a device" }
        div.notice data-result role="status" {
            p {
                "Run this on that device. It logs in as you whoever has it, once, until "
                (time(issued.expires_at)) "."
            }
            pre.whole { "relayctl join " (issued.invite) }
        }
    };
    framed(&visitor, Section::Account, "Add a device", body).await
}

pub async fn remove_device(visitor: Visitor) -> PageResult {
    visitor
        .app
        .accounts
        .revoke_device(&visitor.caller, visitor.get("device").parse()?)
        .await?;
    redirect("/account")
}

pub async fn remove_other_devices(visitor: Visitor) -> PageResult {
    visitor
        .app
        .accounts
        .revoke_other_devices(&visitor.caller)
        .await?;
    redirect("/account")
}

pub async fn remove_worker(visitor: Visitor) -> PageResult {
    visitor
        .app
        .workers
        .remove(&visitor.caller, &visitor.get("worker"))
        .await?;
    redirect("/account")
}
