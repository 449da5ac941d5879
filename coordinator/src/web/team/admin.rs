//! People and projects. Everyone sees their own projects; admins and maintainers also get the
//! forms.

use std::iter;

use maud::{Markup, html};
use relay_rules::{
    identity::{Account, AccountKind, Role},
    refusal::Refusal,
};
use relay_store::Page;
use relay_types::text::size;

use crate::{
    identity::{ProjectChange, ProjectView},
    web::{
        frame::{Section, framed},
        html::{
            Entry, Tone, badge, hidden, optional_field, required_select, select, shown_as, table,
            time,
        },
        request::Visitor,
        response::{PageResult, redirect_saved},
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
        section.card {
            h2 { "Accounts" }
            div data-live="accounts" { (table(&["Name", "Role", "Status", ""], "", rows)) }
            @if visitor.is_admin() { (invite_form(&visitor, &projects)) }
        }
        @for card in cards { (card) }
        @if visitor.is_admin() {
            p.quiet {
                "A project is imported from a clone: "
                code { "relayctl project create NAME --from DIR" }
            }
        }
    };
    framed(&visitor, Section::Admin, TITLE, body).await
}

fn account_row(visitor: &Visitor, account: &Account) -> Markup {
    let status = if account.disabled {
        badge(Tone::Neutral, "disabled")
    } else if account.joined {
        badge(Tone::Good, "joined")
    } else {
        badge(Tone::Warn, "invited")
    };
    let disable = visitor
        .button("/admin/disable", &format!("Disable {}", account.name))
        .with("name", &account.name)
        .small()
        .danger();
    html! {
        td.lead { (account.name) }
        td { (account.kind) }
        td { (status) }
        td {
            @if visitor.is_admin() && !account.disabled { (disable) }
        }
    }
}

fn invite_form(visitor: &Visitor, projects: &[ProjectView]) -> Markup {
    let named = projects
        .iter()
        .map(|view| Entry::plain(&view.stored.project.name));
    let entries = iter::once(Entry::new("", "none")).chain(named);
    let fields = html! {
        label {
            "New account"
            input name="name" required;
        }
        (select("In the project", "project", "", entries))
        label.check {
            input type="checkbox" name="admin";
            "Admin"
        }
        button.primary { "Invite" }
    };
    visitor.form("/admin/invite", "row", fields)
}

async fn project_card(
    visitor: &Visitor,
    view: &ProjectView,
    accounts: &[Account],
) -> anyhow::Result<Markup> {
    let name = &view.stored.project.name;
    let members = visitor
        .app
        .projects
        .list_members(&visitor.caller, name, Page::ALL)
        .await?
        .items;
    let manages = visitor.is_admin() || view.stored.role == Some(Role::Maintainer);
    let remove = |account: &str| {
        visitor
            .button("/admin/member", &format!("Remove {account}"))
            .with("project", name)
            .with("account", account)
            .small()
            .danger()
    };
    let rows = members.iter().map(|member| {
        html! {
            td.lead { (member.account) }
            td { (member.role) }
            td {
                @if manages { (remove(&member.account)) }
            }
        }
    });
    Ok(html! {
        section.card.stack {
            h2 { "Project " (name) }
            p.quiet { "Storage: " (size(view.storage_bytes)) " of " (size(view.quota_bytes)) }
            (table(&["Member", "Role", ""], "No member.", rows))
            @if manages { (member_form(visitor, name, accounts)) (project_form(visitor, view)) }
        }
    })
}

fn member_form(visitor: &Visitor, project: &str, accounts: &[Account]) -> Markup {
    let enabled = accounts
        .iter()
        .filter(|account| !account.disabled)
        .map(|account| Entry::plain(&account.name));
    let roles = [Role::Member, Role::Viewer, Role::Maintainer].map(Entry::plain);
    let fields = html! {
        (hidden("project", project))
        (required_select("Account", "account", enabled))
        (select("Role", "role", "", roles))
        button { "Add or change" }
    };
    visitor.form("/admin/member", "row", fields)
}

fn project_form(visitor: &Visitor, view: &ProjectView) -> Markup {
    let project = &view.stored.project;
    let command = |label: &str, name: &str, line: &Option<String>| {
        let line = line.as_deref().unwrap_or_default();
        html! {
            label {
                (label)
                textarea name=(name) rows="1" { (line) }
                (shown_as(name, line))
            }
        }
    };
    let at_limit = optional_field(
        "At a limit: team, or an organization worker",
        "at_limit",
        view.at_limit(),
    );
    let fields = html! {
        (hidden("project", &project.name))
        div.grid {
            (command("Check", "check", &project.check))
            (command("Set-up command", "setup", &project.setup))
            (at_limit)
        }
        div {
            button { "Save the project" }
        }
    };
    visitor.form("/admin/project", "stack", fields)
}

pub async fn invite(visitor: Visitor) -> PageResult {
    let name = visitor.get("name");
    let projects = visitor.has("project").then(|| visitor.get("project"));
    let kind = if visitor.has("admin") {
        AccountKind::Admin
    } else {
        AccountKind::Member
    };
    let issued = visitor
        .app
        .invites
        .invite_account(&visitor.caller, &name, kind, projects.as_slice())
        .await?;
    let body = html! {
        h1 { "The invite for " (name) }
        section.card data-result {
            p {
                "It logs in whoever has it, once, until "
                (time(issued.expires_at))
                ". Send it privately. They run "
                code { "relayctl join INVITE" }
                @if visitor.app.oidc.is_some() { ", or paste it on the sign-in page" }
                "."
            }
            pre.whole { (issued.invite) }
        }
    };
    framed(&visitor, Section::Admin, "Invite", body).await
}

pub async fn disable(visitor: Visitor) -> PageResult {
    visitor
        .app
        .accounts
        .disable(&visitor.caller, &visitor.get("name"))
        .await?;
    redirect_saved("/admin")
}

pub async fn update_project(visitor: Visitor) -> PageResult {
    let change = ProjectChange {
        check: visitor.edited("check"),
        setup: visitor.edited("setup"),
        at_limit: visitor.edited("at_limit"),
        ..ProjectChange::default()
    };
    visitor
        .app
        .projects
        .update(&visitor.caller, &visitor.get("project"), change)
        .await?;
    redirect_saved("/admin")
}

/// With no role, removes them.
pub async fn set_member(visitor: Visitor) -> PageResult {
    let projects = &visitor.app.projects;
    let project = visitor.get("project");
    let account = visitor.get("account");
    if visitor.has("role") {
        let role = visitor.parsed("role").ok_or_else(|| {
            Refusal::invalid("there is no such role").hint("Choose viewer, member or maintainer")
        })?;
        projects
            .add_member(&visitor.caller, &project, &account, role)
            .await?;
    } else {
        projects
            .remove_member(&visitor.caller, &project, &account)
            .await?;
    }
    redirect_saved("/admin")
}
