//! People and projects. Everyone sees their own projects; admins and maintainers also get the forms.

use maud::{Markup, html};
use relay_proto::v1::{self, Role};

use super::{
    Page,
    page::Failure,
    parts::{badge, choice, field, pick, plainly, shown_as, table, time},
    request::{Visitor, hidden, saved},
};

const ALL: i32 = 1000;
const ROLES: [&str; 3] = ["member", "viewer", "maintainer"];

pub async fn page(it: Visitor) -> Page {
    let (is_admin, mut cards) = (it.call.account.admin, Vec::new());
    let accounts = it
        .app
        .list_accounts(
            &it.call,
            v1::ListAccountsRequest {
                page_size: ALL,
                ..Default::default()
            },
        )
        .await?
        .accounts;
    let projects = it
        .app
        .list_projects(
            &it.call,
            v1::ListProjectsRequest {
                page_size: ALL,
                ..Default::default()
            },
        )
        .await?
        .projects;
    for project in &projects {
        cards.push(project_card(&it, project, &accounts).await?);
    }
    let row = |account: &v1::Account| {
        html! {
            td.lead { (account.name) } td { (account.kind()) }
            td { @if account.disabled { (badge("", "disabled")) } @else if account.joined { (badge("good", "joined")) } @else { (badge("warn", "invited")) } }
            td { @if is_admin && !account.disabled { (it.button("/admin/disable", &[("name", &account.name)], "small danger", &format!("Disable {}", account.name))) } }
        }
    };
    let choices: Vec<_> = [(String::new(), "none".to_owned())]
        .into_iter()
        .chain(plainly(
            projects.iter().map(|project| project.name.as_str()),
        ))
        .collect();
    let body = html! {
        h1 { "People and projects" }
        section.card {
            h2 { "Accounts" } div data-live="accounts" { (table(&["Name", "Role", "Status", ""], "", accounts.iter().map(row))) }
            @if is_admin { form.row method="post" action="/admin/invite" data-inline {
                (it.csrf()) label { "New account" input name="name" required; } (choice("In the project", "project", "", choices)) label.check { input type="checkbox" name="admin"; "Admin" } button.primary { "Invite" }
            } }
        }
        @for card in cards { (card) }
        @if is_admin { p.quiet { "A project is imported from a clone: " code { "relayctl project create NAME --from DIR" } } }
    };
    it.page("People and projects", "People and projects", body)
        .await
}

async fn project_card(
    it: &Visitor,
    project: &v1::Project,
    accounts: &[v1::Account],
) -> Result<Markup, Failure> {
    let members = it
        .app
        .list_members(
            &it.call,
            v1::ListMembersRequest {
                project: project.name.clone(),
                page_size: ALL,
                ..Default::default()
            },
        )
        .await?
        .members;
    let (manages, which) = (
        it.call.account.admin || project.role() == Role::Maintainer,
        ("project", project.name.as_str()),
    );
    let row = |member: &v1::Member| {
        html! {
            td.lead { (member.account) } td { (member.role()) } td { @if manages { (it.button("/admin/member", &[which, ("account", &member.account)], "small danger", &format!("Remove {}", member.account))) } }
        }
    };
    let enabled = plainly(
        accounts
            .iter()
            .filter(|account| !account.disabled)
            .map(|account| account.name.as_str()),
    );
    Ok(html! { section.card.stack {
        h2 { "Project " (project.name) }
        p.quiet { "Storage: " (project.storage()) }
        (table(&["Member", "Role", ""], "No member.", members.iter().map(row)))
        @if manages {
            (it.form("/admin/member", "row", html! { (hidden(&[which])) (pick("Account", "account", enabled)) (choice("Role", "role", "", plainly(ROLES))) button { "Add or change" } }))
            (it.form("/admin/project", "stack", html! {
                (hidden(&[which]))
                div.grid {
                    @for (label, name, line) in [("Check", "check", project.check()), ("Set-up command", "setup", project.setup())] { label { (label) textarea name=(name) rows="1" { (line) } (shown_as(name, line)) } }
                    (field("At a limit: team, or an organization worker", "at_limit", project.at_limit()))
                }
                div { button { "Save the project" } }
            }))
        }
    } })
}

pub async fn invite(it: Visitor) -> Page {
    let (name, projects) = (
        it.get("name"),
        it.has("project")
            .then(|| it.get("project"))
            .into_iter()
            .collect(),
    );
    let made = it
        .app
        .invite_account(
            &it.call,
            v1::InviteAccountRequest {
                name: name.clone(),
                admin: it.has("admin"),
                projects,
            },
        )
        .await?;
    let body = html! {
        h1 { "The invite for " (name) }
        section.card data-result {
            p { "It logs in whoever has it, once, until " (time(made.expires_at)) ". Send it privately. They run " code { "relayctl join INVITE" } @if it.app.oidc.is_some() { ", or paste it on the sign-in page" } "." }
            pre.whole { (made.invite) }
        }
    };
    it.page("People and projects", "Invite", body).await
}

pub async fn disable(it: Visitor) -> Page {
    it.app
        .disable_account(
            &it.call,
            v1::DisableAccountRequest {
                name: it.get("name"),
            },
        )
        .await?;
    saved("/admin")
}

pub async fn update_project(it: Visitor) -> Page {
    let [check, setup, at_limit] = ["check", "setup", "at_limit"].map(|name| it.edited(name));
    it.app
        .update_project(
            &it.call,
            v1::UpdateProjectRequest {
                name: it.get("project"),
                check,
                setup,
                at_limit,
                ..Default::default()
            },
        )
        .await?;
    saved("/admin")
}

/// With no role, removes them.
pub async fn set_member(it: Visitor) -> Page {
    let (project, account) = (it.get("project"), it.get("account"));
    match it.has("role") {
        true => drop(
            it.app
                .add_member(
                    &it.call,
                    v1::AddMemberRequest {
                        project,
                        account,
                        role: it.get("role").parse::<Role>()?.into(),
                    },
                )
                .await?,
        ),
        false => drop(
            it.app
                .remove_member(&it.call, v1::RemoveMemberRequest { project, account })
                .await?,
        ),
    }
    saved("/admin")
}
