//! What waits on you, and what is going on.

use maud::{Markup, html};
use relay_proto::{
    text::count,
    v1::{self, Role},
};

use super::{
    Page,
    page::Failure,
    parts::{choice, gap_rows, older, plainly, table, task_badge, time},
    request::Visitor,
    rota,
};

const RECENT: i32 = 30;
const DAY_SECONDS: i64 = 24 * 3600;

pub async fn page(it: Visitor) -> Page {
    let (app, call, me) = (&it.app, &it.call, it.me());
    let gaps = app
        .list_gaps(
            call,
            v1::ListGapsRequest {
                open_only: true,
                ..Default::default()
            },
        )
        .await?
        .gaps;
    let (mut open, mut recent) = Default::default();
    if !call.rota_only {
        open = app
            .list_conversations(
                call,
                v1::ListConversationsRequest {
                    unfinished_only: true,
                    ..Default::default()
                },
            )
            .await?;
        recent = app
            .list_conversations(
                call,
                v1::ListConversationsRequest {
                    page_size: RECENT,
                    page_token: it.get("page"),
                    ..Default::default()
                },
            )
            .await?;
    }
    let (
        v1::ListConversationsResponse {
            conversations: open,
            ..
        },
        v1::ListConversationsResponse {
            conversations: mut finished,
            next_page_token,
        },
    ) = (open, recent);
    finished.retain(|conversation| conversation.state().is_finished());

    let item = |to: String, what: &str, detail: String| html! { li { a href=(to) { (what) } span.quiet { (detail) } } };
    let mut waiting: Vec<_> = gaps
        .iter()
        .filter_map(|gap| {
            Some(item(
                format!("/gaps/{}", gap.gap),
                &gap.title,
                gap.decision.as_ref()?.question.clone(),
            ))
        })
        .collect();
    for conversation in &open {
        let offer = conversation
            .offers
            .iter()
            .find(|offer| offer.to == me)
            .map(|offer| format!("{} offers it to you. {}", offer.from, offer.note));
        let approval = conversation
            .approvals
            .iter()
            .any(|approval| approval.owner == me)
            .then(|| "The agent asks to leave the sandbox.".to_owned());
        let is_mine = conversation.driver == me;
        let stopped = (is_mine
            && conversation.state() == v1::TaskState::Checkpointed
            && conversation.gap.is_none())
        .then(|| format!("It stopped, because {}.", conversation.reason().clause()));
        let ideas = (is_mine && !conversation.suggestions.is_empty()).then(|| {
            format!(
                "{} to read.",
                count(conversation.suggestions.len() as i64, "suggestion")
            )
        });
        waiting.extend(offer.or(approval).or(stopped).or(ideas).map(|why| {
            item(
                format!("/c/{}", conversation.conversation),
                &conversation.title,
                why,
            )
        }));
    }
    let (starter, today) = (starter(&it).await?, today(&it).await?);
    let body = html! {
        h1 { "Overview" }
        div data-live="overview" data-every="4000" {
            section.card.attention[!waiting.is_empty()] {
                h2 { "Waiting on you" }
                @if waiting.is_empty() { p.quiet { "Nothing." } } @else { ul.waiting { @for item in waiting { (item) } } }
            }
            @if !call.rota_only { section.card { h2 { "Unfinished conversations" } (rows(&open, "None. To bring one in from Codex, run relayctl adopt.")) } }
            @if !gaps.is_empty() { section.card { h2 { "Gaps being worked" } (gap_rows(&gaps, "")) } }
            (today)
            @if !finished.is_empty() || !next_page_token.is_empty() { section.card { h2 { "Finished" } (rows(&finished, "None on this page.")) (older("/", &next_page_token)) } }
        }
        (starter)
        @if !call.rota_only { p.quiet { a href="/archive" { "Archived conversations" } } }
    };
    it.page("Overview", "Overview", body).await
}

pub async fn archive(it: Visitor) -> Page {
    let request = v1::ListConversationsRequest {
        archived: true,
        page_token: it.get("page"),
        ..Default::default()
    };
    let found = it.app.list_conversations(&it.call, request).await?;
    let body = html! { h1 { "Archived conversations" } section.card { (rows(&found.conversations, "None.")) (older("/archive", &found.next_page_token)) } };
    it.page("Overview", "Archived conversations", body).await
}

fn rows(conversations: &[v1::Conversation], if_empty: &str) -> Markup {
    let row = |it: &v1::Conversation| {
        html! {
            td.lead { a href={ "/c/" (it.conversation) } { (it.title) } } td { (task_badge(it)) } td { (it.driver) } td { (it.project) } td.quiet { (time(it.updated_at)) }
        }
    };
    table(
        &["Request", "State", "Driver", "Project", "Updated"],
        if_empty,
        conversations.iter().map(row),
    )
}

async fn today(it: &Visitor) -> Result<Markup, Failure> {
    if !it.call.account.admin {
        return Ok(html! {});
    }
    let now = it
        .app
        .get_policy(&it.call, Default::default())
        .await?
        .now
        .unwrap_or_default()
        .seconds;
    let mut shifts = it
        .app
        .list_shifts(&it.call, Default::default())
        .await?
        .shifts;
    shifts.retain(|shift| {
        shift
            .starts_at
            .is_some_and(|start| start.seconds < now + DAY_SECONDS)
    });
    Ok(
        html! { @if !shifts.is_empty() { section.card { h2 { "The rota, in the next 24 hours" } (rota::rows(&shifts)) } } },
    )
}

async fn starter(it: &Visitor) -> Result<Markup, Failure> {
    if it.call.rota_only {
        return Ok(html! {});
    }
    let mut projects = it
        .app
        .list_projects(
            &it.call,
            v1::ListProjectsRequest {
                page_size: 1000,
                ..Default::default()
            },
        )
        .await?
        .projects;
    projects.retain(|project| matches!(project.role(), Role::Member | Role::Maintainer));
    let workers = it
        .app
        .list_workers(
            &it.call,
            v1::ListWorkersRequest {
                page_size: 1000,
                ..Default::default()
            },
        )
        .await?
        .workers;
    let usable = workers
        .iter()
        .filter(|worker| worker.owner == it.me() || worker.budget.is_some())
        .map(|worker| {
            (
                format!("{}/{}", worker.owner, worker.name),
                worker.name.clone(),
            )
        });
    let fields = html! {
        label { "Request" textarea name="prompt" rows="3" required {} }
        div.row {
            (choice("Project", "project", "", plainly(projects.iter().map(|project| project.name.as_str()))))
            (choice("Worker", "worker", "", [(String::new(), "my usual one".to_owned())].into_iter().chain(usable)))
            button.primary { "Start" }
        }
    };
    Ok(
        html! { @if !projects.is_empty() { section.card { h2 { "Start a conversation" } (it.form("/start", "stack", fields)) } } },
    )
}
