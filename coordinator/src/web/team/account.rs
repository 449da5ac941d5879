//! A person's own account: how they are asked, and where they are logged in.

use maud::{Markup, html};
use relay_store::{Page, devices::Device};

use crate::web::{
    frame::{Section, framed},
    html::{optional_field, table, time, yes_or_no},
    request::Visitor,
    response::{PageResult, redirect},
};

pub async fn page(visitor: Visitor) -> PageResult {
    let app = &visitor.app;
    let own = app
        .policies
        .update_preferences(&visitor.caller, visitor.name(), &[])
        .await?;
    let devices = app
        .accounts
        .list_devices(&visitor.caller, Page::FIRST)
        .await?
        .items;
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
        div.grid {
            @for input in inputs { (input) }
        }
        div {
            button.primary { "Save" }
        }
    };
    let rows = devices.iter().map(|device| device_row(&visitor, device));
    let body = html! {
        h1 { (visitor.name()) }
        @if visitor.has("saved") {
            p.notice.good role="status" { "Saved." }
        }
        section.card {
            h2 { "How you are asked" }
            (visitor.form("/account", "stack", fields))
        }
        section.card {
            h2 { "Where you are logged in" }
            (table(&["Device", "Since", ""], "", rows))
        }
        @if app.oidc.is_some() {
            form.card method="post" action="/account/sso" {
                h2 { "Single sign-on" }
                (visitor.csrf())
                button { "Link my identity" }
            }
        }
    };
    framed(&visitor, Section::Account, "Your account", body).await
}

fn device_row(visitor: &Visitor, device: &Device) -> Markup {
    let end = visitor
        .button("/account/device", "End this login")
        .with("device", device.id)
        .small()
        .danger();
    html! {
        td.lead { (device.name) }
        td.quiet { (time(device.created_at)) }
        td {
            @if device.id == visitor.caller.device { "this one" } @else { (end) }
        }
    }
}

pub async fn update(visitor: Visitor) -> PageResult {
    visitor
        .app
        .policies
        .update_preferences(&visitor.caller, visitor.name(), &visitor.settings(&[]))
        .await?;
    redirect("/account?saved=yes")
}

pub async fn remove_device(visitor: Visitor) -> PageResult {
    visitor
        .app
        .accounts
        .revoke_device(&visitor.caller, visitor.get("device").parse()?)
        .await?;
    redirect("/account")
}
