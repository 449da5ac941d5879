//! The Files tab: the tree, the editor and one file's history.

use http::header::CONTENT_SECURITY_POLICY;
use maud::{Markup, html};
use relay_rules::{events::Checkpoint, refusal::Refusal};
use relay_types::ids::short;

use super::tabs::{ConversationPage, Tab};
use crate::{
    checkpoints::{FileContent, FileEdit, FileView, TreeEntry},
    conversations::ConversationView,
    web::{
        assets::MONACO,
        headers::EDITOR_POLICY,
        html::{hidden, link, time},
        request::Visitor,
        response::{Failure, PageResult, redirect, sentences, with_header},
    },
};

pub async fn page(visitor: Visitor) -> PageResult {
    render(&visitor, None).await
}

pub async fn save(visitor: Visitor) -> PageResult {
    match save_file(&visitor).await {
        Ok(view) => {
            let is_new = view
                .checkpoint
                .is_some_and(|newest| newest.commit.to_string() != visitor.get("base"));
            let saved = if is_new { "yes" } else { "same" };
            let here = format!("/c/{}/files", view.conversation.id);
            redirect(&link(
                &here,
                &[("path", visitor.get("path").as_str()), ("saved", saved)],
            ))
        }
        Err(Failure(refusal)) => render(&visitor, Some(refusal)).await,
    }
}

async fn save_file(visitor: &Visitor) -> Result<ConversationView, Failure> {
    let mut text = visitor.get("text");
    if visitor.has("crlf") {
        text = text.replace('\n', "\r\n");
    }
    let edit = FileEdit {
        base: visitor.get("base").parse()?,
        path: visitor.get("path"),
        text,
    };
    Ok(visitor
        .app
        .editor
        .save_file(&visitor.caller, &visitor.get("id"), edit)
        .await?)
}

struct FilePage<'a> {
    page: ConversationPage<'a>,
    file: FileView,
    path: String,
    /// The checkpoint that was asked for, or empty for the newest.
    at: String,
    /// Why the form's text, which is then a draft, was not saved.
    refusal: Option<Refusal>,
}

async fn render(visitor: &Visitor, refusal: Option<Refusal>) -> PageResult {
    let page = ConversationPage::load(visitor).await?;
    let files = &visitor.app.files;
    let path = visitor.get("path");
    let at = visitor.get("at");
    let file = files
        .get_file(&visitor.caller, &page.id, &at, path.clone())
        .await?;
    let shown = FilePage {
        page,
        file,
        path,
        at,
        refusal,
    };
    let history = match shown.saved_text() {
        Some(_) => {
            files
                .file_history(&visitor.caller, &shown.page.id, shown.path.clone())
                .await?
        }
        None => Vec::new(),
    };
    let may_add = shown.page.allowed.read_only.is_none();
    let body = html! {
        div.browser {
            nav.card.tree aria-label="Files" {
                (shown.tree(""))
                @if may_add {
                    form.row method="get" {
                        input
                            name="path"
                            aria-label="A new file's path"
                            placeholder="new/file.txt"
                            required;
                        button.small { "New" }
                    }
                }
            }
            section { (shown.notices()) (shown.content()) (shown.history(&history)) }
        }
    };
    let response = shown.page.render(Tab::Files, body).await?;
    Ok(with_header(
        response,
        CONTENT_SECURITY_POLICY,
        EDITOR_POLICY,
    ))
}

impl FilePage<'_> {
    /// A file that does not exist yet is empty.
    fn saved_text(&self) -> Option<&str> {
        match &self.file.content {
            FileContent::Text(text) => Some(text),
            FileContent::Absent => Some(""),
            FileContent::Folder | FileContent::NotShown(_) => None,
        }
    }

    fn link(&self, path: &str, at: &str) -> String {
        link(&self.page.path("/files"), &[("path", path), ("at", at)])
    }

    fn changes_link(&self, from: &str, to: &str) -> String {
        link(&self.page.path("/changes"), &[("from", from), ("to", to)])
    }

    fn tree(&self, folder: &str) -> Markup {
        let is_child = |entry: &&TreeEntry| {
            entry.path.rsplit_once('/').map_or("", |(parent, _)| parent) == folder
        };
        let children: Vec<_> = self.file.entries.iter().filter(is_child).collect();
        html! {
            @if !children.is_empty() {
                ul {
                    @for entry in children {
                        li {
                            (self.tree_entry(entry))
                            @if entry.is_folder { (self.tree(&entry.path)) }
                        }
                    }
                }
            }
        }
    }

    fn tree_entry(&self, entry: &TreeEntry) -> Markup {
        let name = entry.path.rsplit('/').next().unwrap_or_default();
        let to = self.link(&entry.path, &self.at);
        let current = (entry.path == self.path).then_some("page");
        html! {
            a.folder[entry.is_folder] href=(to) aria-current=[current] { (name) }
        }
    }

    fn notices(&self) -> Markup {
        let visitor = self.page.visitor;
        let base = visitor.get("base");
        let has_moved = base != self.file.commit.to_string();
        html! {
            @if visitor.get("saved") == "same" {
                p.notice role="status" { "Nothing had changed, so there is no new checkpoint." }
            } @else if visitor.has("saved") {
                p.notice.good role="status" {
                    "Saved, as the checkpoint "
                    code { (short(self.file.commit)) }
                    "."
                }
            }
            @if let Some(refusal) = &self.refusal {
                p.notice.bad role="alert" {
                    "Not saved, and your draft is below. "
                    @if has_moved {
                        "The conversation has a newer checkpoint. "
                        a href=(self.changes_link(&base, "")) target="_blank" { "See what changed" }
                        "; saving again replaces this file with your draft."
                    } @else { (sentences(refusal)) }
                }
            }
        }
    }

    fn content(&self) -> Markup {
        if self.refusal.is_some() {
            return self.editor(&self.page.visitor.get("text"));
        }
        if let Some(text) = self.saved_text() {
            return self.editor(text);
        }
        html! {
            p.card.quiet {
                @if let FileContent::NotShown(why) = self.file.content {
                    code { (self.path) }
                    " is not shown, because "
                    (why)
                    ". "
                    code { "relayctl pull" }
                    " has it."
                } @else {
                    "The checkpoint "
                    code { (short(self.file.commit)) }
                    ". Choose a file."
                }
            }
        }
    }

    fn why_read_only(&self) -> Option<&str> {
        if !self.at.is_empty() {
            return Some("this is an earlier checkpoint");
        }
        let text = self.saved_text().unwrap_or_default();
        let is_mixed = text.contains('\r') && text.replace("\r\n", "").contains(['\r', '\n']);
        let mixed = is_mixed.then_some("its line ends are mixed, and a browser would change them");
        self.page.allowed.read_only.as_deref().or(mixed)
    }

    fn editor(&self, text: &str) -> Markup {
        let is_crlf = self.saved_text().is_some_and(|text| text.contains("\r\n"));
        let crlf = if is_crlf { "yes" } else { "" };
        let is_new = matches!(self.file.content, FileContent::Absent);
        let read_only = self.why_read_only();
        // A parser drops one line end after the tag.
        let text = format!("\n{text}");
        html! {
            form
                .editor
                method="post"
                action=(self.page.path("/files"))
                data-draft[self.refusal.is_some()]
            {
                (self.page.visitor.csrf())
                (hidden("base", self.file.commit))
                (hidden("crlf", crlf))
                div.row.bar {
                    @if is_new {
                        label.row {
                            "The new file’s path"
                            input name="path" value=(self.path) required pattern=r".*\S.*";
                        }
                    } @else {
                        h2 {
                            code { (self.path) }
                        }
                        (hidden("path", &self.path))
                    }
                    @if let Some(why) = read_only {
                        span.quiet role="status" { "Read-only: " (why) "." }
                    } @else {
                        span.quiet { "Ctrl+S saves. Ctrl+M lets Tab leave the editor." }
                        button.primary { "Save as a checkpoint" }
                    }
                }
                textarea
                    name="text"
                    aria-label="The file's text"
                    spellcheck="false"
                    wrap="off"
                    readonly[read_only.is_some()]
                { (text) }
                @if !MONACO.is_empty() {
                    script src="/assets/vs/loader.js" defer {}
                }
                script src="/assets/editor.js" defer {}
            }
        }
    }

    /// `versions` has the newest first.
    fn history(&self, versions: &[Checkpoint]) -> Markup {
        let commit = |index: usize| {
            versions
                .get(index)
                .map(|version| version.commit.to_string())
                .unwrap_or_default()
        };
        html! {
            @if !versions.is_empty() {
                section.card {
                    h2 { "This file’s history" }
                    ol.history {
                        @for (index, version) in versions.iter().enumerate() {
                            li {
                                a href=(self.link(&self.path, &commit(index))) {
                                    code { (short(version.commit)) }
                                }
                                " "
                                (version.driver)
                                " on "
                                (version.holder)
                                " · "
                                (time(version.created_at))
                                " · "
                                a href=(self.changes_link(&commit(index + 1), &commit(index))) {
                                    "changes"
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
