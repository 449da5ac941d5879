//! People and projects. Everyone sees the accounts; admins also get the forms.

use std::iter;

use maud::{Markup, html};
use relay_rules::identity::{Account, AccountKind};
use relay_store::Page;

use super::projects::project_card;
use crate::{
    identity::ProjectView,
    web::{
        frame::{Section, framed},
        html::{Entry, Tone, badge, select, table, time},
        request::Visitor,
        response::{Failure, PageResult, redirect_saved},
    },
};

const TITLE: &str = "People and projects";

pub async fn page(visitor: Visitor) -> PageResult {
    let app = &visitor.app;
    let accounts = app.accounts.list(Page::ALL).await?.items;
    let projects = app.projects.list(&visitor.caller, Page::ALL).await?.items;
    let mut cards = Vec::new();
    for project in &projects {
        cards.push(project_card(&visitor, project, &accounts).await?);
    }
    let rows = accounts
        .iter()
        .map(|account| account_row(&visitor, account));
    let body = html! {
        h1 { (TITLE) }
        div data-live="people" data-every="10000" {
            section.card {
                h2 { "Accounts" }
                (table(&["Name", "Role", "Status", ""], "", rows))
                @if visitor.is_admin() { (invite_form(&visitor, &projects)) }
            }
            @for card in cards { (card) }
            @if visitor.is_admin() {
                p.quiet {
                    "A project is imported from a clone: "
                    code { "relayctl project create NAME --from DIR" }
                }
            }
        }
    };
    framed(&visitor, Section::Admin, TITLE, body).await
}

fn account_row(visitor: &Visitor, account: &Account) -> Markup {
    let name = &account.name;
    let status = if account.disabled {
        badge(Tone::Neutral, "disabled")
    } else if account.joined {
        badge(Tone::Good, "joined")
    } else {
        badge(Tone::Warn, "invited")
    };
    let button = |action, label: String| {
        visitor
            .button(action, &label)
            .with("name", name)
            .small()
            .asking(format!("{label}?"))
    };
    let change_role = match account.kind {
        AccountKind::Admin => Some(button("/admin/role", format!("Make {name} a member"))),
        AccountKind::Member => {
            Some(button("/admin/role", format!("Make {name} an admin")).with("admin", "yes"))
        }
        AccountKind::Service => None,
    };
    let disable = button("/admin/disable", format!("Disable {name}")).danger();
    html! {
        td.lead { (name) }
        td { (account.kind) }
        td { (status) }
        td {
            @if visitor.is_admin() && !account.disabled {
                div.row { @if let Some(change_role) = change_role { (change_role) } (disable) }
            }
        }
    }
}

fn invite_form(visitor: &Visitor, projects: &[ProjectView]) -> Markup {
    let named = projects
        .iter()
        .map(|view| Entry::plain(&view.stored.project.name));
    let entries = iter::once(Entry::new("", "none")).chain(named);
    let fields = html! {
        label { "New account" input name="name" required; }
        (select("In the project", "project", "", entries))
        label.check { input type="checkbox" name="admin"; "Admin" }
        button.primary { "Invite" }
    };
    visitor.form("/admin/invite", "row", fields)
}

pub async fn invite(visitor: Visitor) -> PageResult {
    let name = visitor.get("name");
    let projects = visitor.has("project").then(|| visitor.get("project"));
    let asked_for = AccountKind::of_person(visitor.has("admin").into());
    let invited = visitor
        .app
        .invites
        .invite_account(&visitor.caller, &name, asked_for, projects.as_slice())
        .await
        .map_err(|error| Failure::from(error).about("name"))?;
    let body = html! {
        h1 { "The invite for " (name) }
        div.notice data-result role="status" {
            p {
                @if invited.kind != asked_for {
                    strong { (name) " was invited as an admin before, and still is one. " }
                }
                "This logs in whoever has it as the " (invited.kind) " " (name) ", once, until "
                (time(invited.issued.expires_at)) ". Send it privately. They run "
                code { "relayctl join INVITE" }
                @if visitor.app.oidc.is_some() { ", or paste it on the sign-in page" }
                "."
            }
            pre.whole { (invited.issued.invite) }
        }
    };
    framed(&visitor, Section::Admin, "Invite", body).await
}

pub async fn set_role(visitor: Visitor) -> PageResult {
    let kind = AccountKind::of_person(visitor.has("admin").into());
    visitor
        .app
        .accounts
        .set_kind(&visitor.caller, &visitor.get("name"), kind)
        .await?;
    redirect_saved("/admin")
}

pub async fn disable(visitor: Visitor) -> PageResult {
    visitor
        .app
        .accounts
        .disable(&visitor.caller, &visitor.get("name"))
        .await?;
    redirect_saved("/admin")
}
