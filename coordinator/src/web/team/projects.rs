//! A project's card: its members and its commands. Its maintainers and admins get the forms.

use maud::{Markup, html};
use relay_rules::{
    identity::{Account, Role, access},
    refusal::Refusal,
};
use relay_store::{Page, members::Membership};
use relay_types::text::size;

use crate::{
    identity::{ProjectChange, ProjectView},
    web::{
        html::{Entry, hidden, optional_field, required_select, select, shown_as, table},
        request::Visitor,
        response::{PageResult, redirect_saved},
    },
};

const ROLES: [Role; 3] = [Role::Member, Role::Viewer, Role::Maintainer];

pub async fn project_card(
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
    let manages = access::can_manage(&visitor.caller.account, view.stored.role);
    let rows = members.iter().map(|member| {
        html! {
            td.lead { (member.account) }
            td { (member.role) }
            td { @if manages { (member_buttons(visitor, name, member)) } }
        }
    });
    let is_outside = |account: &&Account| {
        !account.disabled && members.iter().all(|member| member.account != account.name)
    };
    let others: Vec<_> = accounts.iter().filter(is_outside).collect();
    Ok(html! {
        section.card.stack {
            h2 { "Project " (name) }
            p.quiet { "Storage: " (size(view.storage.used)) " of " (size(view.storage.quota)) }
            @if let Some(warning) = view.storage.warning() { p { strong { (warning) } } }
            (table(&["Member", "Role", ""], "No member.", rows))
            @if manages {
                @if !others.is_empty() { (add_form(visitor, name, &others)) }
                (project_form(visitor, view))
            }
        }
    })
}

fn member_buttons(visitor: &Visitor, project: &str, member: &Membership) -> Markup {
    let account = &member.account;
    let button = |label: &str| {
        visitor
            .button("/admin/member", label)
            .with("project", project)
            .with("account", account)
            .small()
    };
    let make = |role: Role| {
        button(&format!("Make {role}"))
            .with("role", role)
            .asking(match role {
                Role::Viewer => format!(
                    "Make {account} a viewer of {project}? That ends their workers’ grants to it."
                ),
                _ => format!("Make {account} a {role} of {project}?"),
            })
    };
    html! {
        div.row {
            @for role in ROLES { @if role != member.role { (make(role)) } }
            (button(&format!("Remove {account}")).danger())
        }
    }
}

fn add_form(visitor: &Visitor, project: &str, others: &[&Account]) -> Markup {
    let names = others.iter().map(|account| Entry::plain(&account.name));
    let fields = html! {
        (hidden("project", project))
        (required_select("Account", "account", names))
        (select("Role", "role", "", ROLES.map(Entry::plain)))
        button { "Add" }
    };
    visitor.form_about(project, "/admin/member", "row", fields)
}

fn project_form(visitor: &Visitor, view: &ProjectView) -> Markup {
    let project = &view.stored.project;
    let command = |label: &str, name: &str, line: &Option<String>| {
        let line = line.as_deref().unwrap_or_default();
        html! { label { (label) textarea name=(name) rows="1" { (line) } (shown_as(name, line)) } }
    };
    let at_limit = optional_field(
        "At a limit: team, or an organization worker",
        "at_limit",
        view.at_limit(),
    );
    let retention = optional_field(
        "Delete a finished conversation after so many idle days",
        "retention_days",
        view.stored.retention_days,
    );
    let fields = html! {
        (hidden("project", &project.name))
        div.grid {
            (command("Check", "check", &project.check))
            (command("Set-up command", "setup", &project.setup))
            (at_limit)
            (retention)
        }
        div { button { "Save the project" } }
    };
    visitor.form_about(&project.name, "/admin/project", "stack", fields)
}

pub async fn update(visitor: Visitor) -> PageResult {
    let read_days = |days: String| match days.trim() {
        "" => Ok(0),
        days => days.parse().map_err(|_| {
            Refusal::invalid("that is no number of days")
                .hint("Give one such as 180, or leave it empty to keep every conversation")
                .about("retention_days")
        }),
    };
    let change = ProjectChange {
        retention_days: visitor
            .edited("retention_days")
            .map(read_days)
            .transpose()?,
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
