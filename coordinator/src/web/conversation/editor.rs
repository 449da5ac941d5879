//! The form that edits one file.

use maud::{Markup, html};
use relay_rules::refusal::Refusal;

use super::tabs::ConversationPage;
use crate::{
    checkpoints::{Conflict, ConflictKind},
    web::{
        assets::MONACO,
        html::{hidden, link},
        response::{beside_field, sentences},
    },
};

/// What the form holds.
pub struct Draft {
    /// The path that the editor was opened on, under which the script keeps the draft.
    pub opened: String,
    pub path: String,
    /// The checkpoint that the text was made from.
    pub base: String,
    pub text: String,
    pub is_new: bool,
    pub is_crlf: bool,
    pub standing: Standing,
}

pub enum Standing {
    Newest,
    Old,
    Refused(Refusal),
    Conflicts {
        kind: ConflictKind,
        /// The checkpoint that the draft was made from before.
        since: String,
    },
}

impl Draft {
    /// As it was posted.
    pub fn posted(page: &ConversationPage<'_>, standing: Standing) -> Self {
        let visitor = page.visitor;
        let path = visitor.get("path");
        Self {
            opened: Some(visitor.get("opened"))
                .filter(|opened| !opened.is_empty())
                .unwrap_or_else(|| path.clone()),
            path,
            base: visitor.get("base"),
            text: visitor.get("text"),
            is_new: visitor.has("new"),
            is_crlf: visitor.has("crlf"),
            standing,
        }
    }

    pub fn in_conflict(
        page: &ConversationPage<'_>,
        Conflict { base, text, kind }: Conflict,
    ) -> Self {
        let standing = Standing::Conflicts {
            kind,
            since: page.visitor.get("base"),
        };
        Self {
            base: base.to_string(),
            text,
            is_new: false,
            ..Self::posted(page, standing)
        }
    }

    fn why_read_only<'a>(&self, page: &'a ConversationPage<'_>) -> Option<&'a str> {
        let lease = page.view.conversation.lease.as_ref();
        let is_at_work = lease.is_some_and(|lease| lease.state.is_open());
        let is_mixed =
            self.text.contains('\r') && self.text.replace("\r\n", "").contains(['\r', '\n']);
        match self.standing {
            Standing::Old => Some("this is not the newest checkpoint"),
            Standing::Newest if is_at_work => Some("an agent is at work on it"),
            Standing::Newest => page
                .allowed
                .read_only
                .as_deref()
                .or(is_mixed.then_some("its line ends are mixed, and a browser would change them")),
            // What stood in the way may have passed by the next try.
            Standing::Refused(_) | Standing::Conflicts { .. } => None,
        }
    }

    fn notice(&self, page: &ConversationPage<'_>) -> Markup {
        html! {
            @match &self.standing {
                Standing::Refused(refusal) => p.notice.bad role="alert" {
                    "Not saved, and your draft is below. "
                    @if self.path_fault().is_none() { (sentences(refusal)) }
                },
                Standing::Conflicts { kind, since } => p.notice.bad role="alert" {
                    "Not saved, because of a conflict with "
                    a href=(
                        link(&page.path("/changes"), &[("from", since)])
                    ) target="_blank" { "what was saved meanwhile" }
                    @match kind {
                        ConflictKind::SameLines => {
                            ". Both versions of those lines are below, between <<<<<<< and \
                             >>>>>>>. "
                            "Keep what you want, and save again."
                        }
                        ConflictKind::Replaced => {
                            ": the file is gone, or is no longer text. Saving again puts your \
                             draft there."
                        }
                    }
                },
                Standing::Newest | Standing::Old => {}
            }
        }
    }

    /// What is wrong with the path, where it can be changed.
    fn path_fault(&self) -> Option<String> {
        let Standing::Refused(refusal) = &self.standing else {
            return None;
        };
        let fault = refusal
            .field
            .as_deref()
            .filter(|fault| self.is_new && fault.name == "path")?;
        Some(beside_field(refusal, fault))
    }

    pub fn render(&self, page: &ConversationPage<'_>) -> Markup {
        let flag = |name, is_set| hidden(name, if is_set { "yes" } else { "" });
        let read_only = self.why_read_only(page);
        let is_posted = matches!(
            self.standing,
            Standing::Refused(_) | Standing::Conflicts { .. }
        );
        let fault = self.path_fault();
        // A parser drops one line end after the tag.
        let text = format!("\n{}", self.text);
        html! {
            (self.notice(page))
            // Otherwise Back could put an old text over a new base.
            form.editor method="post" action=(page.path("/files")) autocomplete="off"
                data-refused[is_posted] data-old[matches!(self.standing, Standing::Old)]
            {
                (page.visitor.csrf())
                (hidden("opened", &self.opened))
                (hidden("base", &self.base))
                (flag("new", self.is_new))
                (flag("crlf", self.is_crlf))
                p.notice.warn data-restored hidden[!is_posted] {
                    "This is your draft, which is not saved yet. "
                    button.small type="button" data-discard { "Discard it" }
                }
                div.row.bar {
                    @if !self.is_new { h2 { code { (self.path) } } }
                    label.row data-path hidden[!self.is_new] {
                        "The new file’s path"
                        input name="path" value=(self.path) required
                            aria-invalid=[fault.as_ref().map(|_| "true")]
                            aria-describedby=[fault.as_ref().map(|_| "fault")];
                    }
                    @if let Some(why) = read_only {
                        span.quiet role="status" { "Read-only: " (why) "." }
                    } @else {
                        span.quiet.keys { "Ctrl+S saves. Ctrl+M lets Tab leave the editor." }
                        button.primary { "Save as a checkpoint" }
                    }
                }
                @if let Some(fault) = &fault {
                    p #fault.notice.bad.refusal role="alert" { (fault) }
                }
                textarea name="text" aria-label="The file's text" spellcheck="false" wrap="off"
                    readonly[read_only.is_some()] { (text) }
                @if !MONACO.is_empty() { script src="/assets/vs/loader.js" defer {} }
                script type="module" src="/assets/editor.js" {}
            }
        }
    }
}
