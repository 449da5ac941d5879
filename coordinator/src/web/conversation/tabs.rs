//! What all of a conversation's pages load, and the heading and tabs that they share.

use maud::{Markup, html};
use relay_rules::conversations::{Action, AllowedActions};
use relay_store::leases::LeaseSpan;
use relay_types::ids::short;
use strum::Display;

use crate::{
    conversations::ConversationView,
    web::{
        frame::{Section, framed},
        html::task_badge,
        request::Visitor,
        response::PageResult,
    },
};

#[derive(Clone, Copy, PartialEq, Display)]
pub enum Tab {
    Timeline,
    Handoff,
    Files,
    Changes,
    Console,
}

const TABS: [(Tab, &str); 5] = [
    (Tab::Timeline, ""),
    (Tab::Handoff, "/handoff"),
    (Tab::Files, "/files"),
    (Tab::Changes, "/changes"),
    (Tab::Console, "/console"),
];

/// A conversation, as one visitor sees it.
pub struct ConversationPage<'a> {
    pub visitor: &'a Visitor,
    pub view: ConversationView,
    pub allowed: AllowedActions,
    pub leases: Vec<LeaseSpan>,
    /// The whole id, of which the address may have only the start.
    pub id: String,
}

impl<'a> ConversationPage<'a> {
    pub async fn load(visitor: &'a Visitor) -> anyhow::Result<Self> {
        let queries = &visitor.app.queries;
        let view = queries.get(&visitor.caller, &visitor.get("id")).await?;
        let id = view.conversation.id.to_string();
        let (allowed, leases) = queries.allowed_actions(&visitor.caller, &id).await?;
        Ok(Self {
            visitor,
            view,
            allowed,
            leases,
            id,
        })
    }

    pub fn may(&self, action: Action) -> bool {
        self.allowed.actions.contains(&action)
    }

    /// The conversation's address, with `rest` after it.
    pub fn path(&self, rest: &str) -> String {
        format!("/c/{}{rest}", self.id)
    }

    pub async fn render(&self, current: Tab, body: Markup) -> PageResult {
        let conversation = &self.view.conversation;
        let page = html! {
            header.subject data-live="subject" data-every="5000" {
                h1 { (conversation.title) }
                p {
                    (task_badge(&conversation.summary()))
                    " "
                    span.quiet {
                        (conversation.project.name)
                        " · "
                        code { (short(conversation.id)) }
                        " · driven by "
                        (conversation.task.driver.name)
                        @if let Some(run) = &self.view.run { " · " (run.label()) }
                    }
                }
            }
            nav.tabs aria-label="Conversation" {
                @for (tab, rest) in TABS {
                    a href=(self.path(rest)) aria-current=[(tab == current).then_some("page")] {
                        (tab)
                    }
                }
            }
            (body)
        };
        let title = format!("{current}: {}", conversation.title);
        framed(self.visitor, Section::Overview, &title, page).await
    }
}
