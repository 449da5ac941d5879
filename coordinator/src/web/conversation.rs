//! One conversation: its timeline, who drove when, and its handoffs.

use maud::{Markup, html};
use relay_proto::{
    ids::short,
    text::count,
    v1::{self, Action, StopReason, TaskState},
};

use super::{
    Page, actions, markdown,
    page::Failure,
    parts::{badge, task_badge, time},
    request::Visitor,
    timeline,
};

/// A page reads this many events by their numbers, so a long transcript opens as fast as a short one.
const EVENTS: i64 = 200;
const DRIVER_COLOURS: usize = 5;

pub struct Open {
    pub it: v1::Conversation,
    pub standing: v1::GetStandingResponse,
    /// `/c/ID`.
    pub path: String,
}

impl Open {
    pub async fn of(visitor: &Visitor) -> Result<Self, Failure> {
        let (app, call, conversation) = (&visitor.app, &visitor.call, visitor.get("id"));
        let it = app
            .get_conversation(
                call,
                v1::GetConversationRequest {
                    conversation: conversation.clone(),
                },
            )
            .await?
            .conversation
            .unwrap_or_default();
        Ok(Self {
            path: format!("/c/{}", it.conversation),
            standing: app
                .get_standing(call, v1::GetStandingRequest { conversation })
                .await?,
            it,
        })
    }

    pub fn may(&self, action: Action) -> bool {
        self.standing.actions().any(|open| open == action)
    }

    pub async fn page(&self, visitor: &Visitor, tab: &str, body: Markup) -> Page {
        let (it, tabs) = (
            &self.it,
            [
                ("", "Timeline"),
                ("/handoff", "Handoff"),
                ("/files", "Files"),
                ("/changes", "Changes"),
                ("/console", "Console"),
            ],
        );
        let framed = html! {
            header.subject data-live="subject" {
                h1 { (it.title) }
                p { (task_badge(it)) " " span.quiet { (it.project) " · " code { (short(&it.conversation)) } " · driven by " (it.driver) @if let Some(run) = &it.run { " · " (run.label()) } } }
            }
            nav.tabs aria-label="Conversation" { @for (rest, name) in tabs { a href={ (self.path) (rest) } aria-current=[(name == tab).then_some("page")] { (name) } } }
            (body)
        };
        visitor
            .page("Overview", &format!("{tab}: {}", it.title), framed)
            .await
    }
}

pub async fn page(visitor: Visitor) -> Page {
    let open = Open::of(&visitor).await?;
    let (it, path) = (&open.it, &open.path);
    let through = visitor
        .get("through")
        .parse()
        .unwrap_or(it.last_seq)
        .clamp(0, it.last_seq);
    let (after, mut events) = ((through - EVENTS).max(0), Vec::<v1::Event>::new());
    // The script asks for the page again only for the parts around the timeline.
    while let after_seq = events.last().map_or(after, |event| event.seq)
        && after_seq < through
        && visitor.header("relay-parts").is_empty()
    {
        let cursor = Some(v1::Cursor {
            after_seq,
            epoch: String::new(),
        });
        let request = v1::ListEventsRequest {
            conversation: it.conversation.clone(),
            cursor,
            page_size: (through - after_seq) as i32,
            ..Default::default()
        };
        events.extend(
            visitor
                .app
                .list_events(&visitor.call, request)
                .await?
                .events,
        );
    }
    let is_newest = through == it.last_seq;
    let body = html! {
        div.split {
            div {
                @if after > 0 { p { a.button href={ (path) "?through=" (after) } { "Earlier events" } " " a href={ (path) "?through=" (EVENTS) } { "The beginning" } } }
                ol.timeline aria-label="Timeline" data-stream=[is_newest.then(|| format!("{path}/live"))] data-after=(through) { (timeline::render(&it.conversation, &events)) }
                p.notice.warn #offline role="status" hidden { "The connection is lost. Trying again…" }
                @if !is_newest { p { a.button href={ (path) "?through=" (through + EVENTS) } { "Later events" } " " a href=(path) { "The newest" } } }
                div.composer data-live="composer" { (actions::composer(&visitor, &open)) }
            }
            aside {
                div data-live="waiting" { (actions::waiting(&visitor, &open)) }
                section.card data-live="facts" data-every="10000" { (facts(&open)) }
                div data-live="actions" { (actions::panel(&visitor, &open)) }
                div data-live="stints" { (stints(&open.standing.stints, it)) }
            }
        }
    };
    open.page(&visitor, "Timeline", body).await
}

pub async fn context(visitor: Visitor) -> Page {
    let open = Open::of(&visitor).await?;
    let newest = open.it.context_version;
    if newest == 0 {
        return open
            .page(
                &visitor,
                "Handoff",
                html! { p.card.quiet { "There is no HANDOFF.md yet. Relay writes one at every stop." } },
            )
            .await;
    }
    let request = v1::GetContextRequest {
        conversation: open.it.conversation.clone(),
        version: visitor.get("version").parse().unwrap_or(0),
    };
    let context = visitor.app.get_context(&visitor.call, request).await?;
    let body = html! {
        form.row method="get" {
            label { "Version of HANDOFF.md" select name="version" { @for version in (1..=newest).rev() { option selected[version == context.version] { (version) } } } }
            button { "Show" } span.quiet { "Written " (time(context.created_at)) }
        }
        article.card.reading { (markdown::render(&context.text)) }
    };
    open.page(&visitor, "Handoff", body).await
}

fn facts(Open { it, path, .. }: &Open) -> Markup {
    html! {
        h2 { "Where it stands" }
        dl.facts {
            @if it.reason() != StopReason::Unspecified { dt { "Stopped" } dd { (it.reason().clause()) @if !it.detail.is_empty() { ": " (it.detail) } } }
            @if it.reason() == StopReason::UsageLimit { dt { "Resets" } dd { (time(it.resets_at)) } }
            @if let Some(queued) = &it.queued_for {
                dt { "Queued for" } dd { (queued.worker) @if queued.not_before.is_some() { ", at " (time(queued.not_before)) } @else if !queued.online { ", which is offline" } }
            }
            @if it.state() == TaskState::HandoffPending {
                dt { "Offered to" } dd { @if it.offers.is_empty() { "nobody yet" } (it.offers.iter().map(|offer| offer.to.as_str()).collect::<Vec<_>>().join(", ")) }
            }
            @if let Some(gap) = &it.gap { dt { "Cover" } dd { a href={ "/gaps/" (gap) } { "Who is asked, and why" } } }
            dt { "Lease" } dd { (it.lease()) @if let Some(worker) = &it.worker { ", " (worker) } @if it.lapses_at.is_some() { "; offline, and lapses " (time(it.lapses_at)) } }
            dt { "Files" } dd { @match &it.checkpoint { Some(last) => { a href={ (path) "/changes" } { (count(last.changed_count, "file")) " changed" } ", " (last.checkpoint_kind()) } None => "no checkpoint yet" } }
            @if let Some(error) = &it.checkpoint_error { dt { "Not saved" } dd { (error) } }
            @for salvage in &it.salvage { dt { "Salvage" } dd { a href={ (path) "/changes?to=" (salvage.commit) } { code { (short(&salvage.commit)) } } } }
            dt { "Check" } dd { @match &it.check {
                Some(check) => {
                    @match check.exit_code { Some(0) => (badge("good", "passed")), Some(_) => (badge("bad", "failed")), None => (badge("warn", "no result")) }
                    @if check.stale { " " (badge("warn", "stale")) } " " code { (check.command) }
                }
                None => "not run"
            } }
        }
    }
}

/// Each lease is as wide as it was long, but never too thin to see.
fn stints(stints: &[v1::Stint], it: &v1::Conversation) -> Markup {
    let stints: Vec<_> = stints
        .iter()
        .filter(|stint| stint.worker != relay_proto::CHECKOUT)
        .collect();
    let seconds = |stint: &&v1::Stint| {
        (stint.ended_at.or(it.updated_at).unwrap_or_default().seconds
            - stint.began_at.unwrap_or_default().seconds)
            .max(1)
    };
    let least = (stints.iter().map(seconds).sum::<i64>() / 20).max(1);
    let (mut drivers, mut bars, mut reached) = (Vec::new(), Vec::new(), 0);
    for stint in &stints {
        drivers.extend((!drivers.contains(&&stint.driver)).then_some(&stint.driver));
        let (colour, width) = (
            drivers
                .iter()
                .position(|driver| **driver == stint.driver)
                .unwrap_or(0)
                % DRIVER_COLOURS,
            seconds(stint).max(least) * 100,
        );
        bars.push((format!("driver{colour}"), reached, width, stint));
        reached += width;
    }
    html! {
        @if !stints.is_empty() { section.card {
            h2 { "Who drove when" }
            svg.strip viewBox={ "0 0 " (reached) " 1" } preserveAspectRatio="none" aria-hidden="true" {
                @for (colour, x, width, _) in &bars { rect class=(colour) x=(x) width=(width - reached / 150) height="1" {} }
            }
            ol.stints { @for (colour, .., stint) in bars.iter().rev().take(8).rev() { li class=(colour) { strong { (stint.driver) } " " span.quiet { (stint.worker) " · " (time(stint.began_at)) } } } }
        } }
    }
}
