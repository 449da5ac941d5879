//! The Files tab: the tree, one file and its history.

use http::header::CONTENT_SECURITY_POLICY;
use maud::{Markup, html};
use relay_rules::events::{Checkpoint, HolderName};
use relay_types::ids::{CommitId, short};

use super::{
    editor::{Draft, Standing},
    tabs::{ConversationPage, Tab},
};
use crate::{
    checkpoints::{FileContent, FileEdit, FileHistory, FileView, IfMoved, TreeEntry},
    conversations::Saved,
    web::{
        headers::EDITOR_POLICY,
        html::{link, time},
        request::Visitor,
        response::{Failure, PageResult, redirect, with_header},
    },
};

struct FilePage<'a> {
    page: ConversationPage<'a>,
    file: FileView,
    path: String,
    /// The checkpoint that was asked for, or empty for the newest.
    at: String,
}

pub async fn page(visitor: Visitor) -> PageResult {
    let page = ConversationPage::load(&visitor).await?;
    if visitor.wants_only_parts() {
        return page.render(Tab::Files, Markup::default()).await;
    }
    render(page, None).await
}

pub async fn save(visitor: Visitor) -> PageResult {
    let saved = save_file(&visitor).await;
    let page = ConversationPage::load(&visitor).await?;
    let show = |saved: &str, merged: &str| {
        let query = [
            ("path", &*visitor.get("path")),
            ("saved", saved),
            ("merged", merged),
        ];
        redirect(&link(&page.path("/files"), &query))
    };
    let draft = match saved {
        Ok(Saved::Unchanged) => return show("same", ""),
        Ok(Saved::Checkpoint { commit, is_merged }) => {
            return show(&commit.to_string(), if is_merged { "yes" } else { "" });
        }
        Ok(Saved::Conflict(conflict)) => Draft::in_conflict(&page, conflict),
        Err(Failure(refusal)) => Draft::posted(&page, Standing::Refused(refusal)),
    };
    render(page, Some(draft)).await
}

async fn save_file(visitor: &Visitor) -> Result<Saved, Failure> {
    let mut text = visitor.get("text");
    if visitor.has("crlf") {
        text = text.replace('\n', "\r\n");
    }
    let edit = FileEdit {
        base: visitor.get("base").parse()?,
        path: visitor.get("path"),
        text,
        // Under the path that it was begun on, it can be merged with what someone has put there.
        is_new: visitor.has("new") && visitor.get("path") != visitor.get("opened"),
    };
    Ok(visitor
        .app
        .editor
        .save_file(&visitor.caller, &visitor.get("id"), edit, IfMoved::Merge)
        .await?)
}

/// `posted` is a draft that was not saved.
async fn render(page: ConversationPage<'_>, posted: Option<Draft>) -> PageResult {
    let visitor = page.visitor;
    let files = &visitor.app.files;
    let path = posted
        .as_ref()
        .map_or_else(|| visitor.get("path"), |draft| draft.opened.clone());
    let at = visitor.get("at");
    let file = files
        .get_file(&visitor.caller, &page.id, &at, path.clone())
        .await?;
    let history = match file.content {
        FileContent::Folder => None,
        _ => Some(
            files
                .file_history(&visitor.caller, &page.id, path.clone())
                .await?,
        ),
    };
    let shown = FilePage {
        page,
        file,
        path,
        at,
    };
    let versions = history
        .as_ref()
        .map_or(&[][..], |history| &history.versions);
    let body = html! {
        div.browser {
            nav.card.tree aria-label="Files" {
                (shown.tree(""))
                @if shown.page.allowed.read_only.is_none() {
                    form.row method="get" {
                        input name="path" aria-label="A new file's \
                            path" placeholder="new/file.txt" required;
                        button.small { "New" }
                    }
                }
            }
            section {
                (shown.saved_notice(versions))
                (shown.version_notice(versions))
                @match posted.or_else(|| shown.draft()) {
                    Some(draft) => (draft.render(&shown.page)),
                    None => (shown.no_text()),
                }
                @if let Some(history) = &history { (shown.history(history)) }
            }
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
    fn is_old(&self) -> bool {
        !self.at.is_empty() && self.file.commit != self.page.view.conversation.head.commit
    }

    fn link(&self, path: &str, at: &str) -> String {
        link(&self.page.path("/files"), &[("path", path), ("at", at)])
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
        html! { a.folder[entry.is_folder] href=(to) aria-current=[current] { (name) } }
    }

    /// It names a checkpoint only if that is the reader's own, and changed this file.
    fn saved_notice(&self, versions: &[Checkpoint]) -> Markup {
        let visitor = self.page.visitor;
        let saved: Option<CommitId> = visitor.parsed("saved");
        let own = versions
            .iter()
            .position(|version| Some(version.commit) == saved && version.driver == visitor.name());
        html! {
            @if visitor.get("saved") == "same" {
                p.notice data-saved role="status" {
                    "Your text was saved already, so that made no new checkpoint."
                }
            } @else if let Some(place) = own {
                p.notice.good data-saved role="status" {
                    "Saved, as the checkpoint " code { (short(versions[place].commit)) }
                    @if visitor.has("merged") { ", together with what was saved meanwhile" }
                    "."
                    @if place > 0 { " " (versions[0].driver) " has changed the file since." }
                }
            }
        }
    }

    fn version_notice(&self, versions: &[Checkpoint]) -> Markup {
        let commit = self.file.commit;
        html! {
            @if self.is_old() {
                p.notice.warn {
                    @if commit == self.page.view.conversation.base {
                        "This is the base, from which the conversation began: " code {
                            (short(commit))
                        }
                    } @else {
                        "This is the version of the checkpoint " code { (short(commit)) }
                    }
                    @if let Some(version) = versions.iter().find(
                        |version| version.commit == commit
                    ) {
                        ", by " (version.driver) " at " (time(version.created_at))
                    }
                    ". " a href=(self.link(&self.path, "")) { "Open the newest" }
                }
            }
        }
    }

    /// A file that does not exist yet is empty.
    fn draft(&self) -> Option<Draft> {
        let text = match &self.file.content {
            FileContent::Text(text) => text.clone(),
            FileContent::Absent if !self.is_old() => String::new(),
            _ => return None,
        };
        Some(Draft {
            opened: self.path.clone(),
            path: self.path.clone(),
            base: self.file.commit.to_string(),
            is_new: self.file.content == FileContent::Absent,
            is_crlf: text.contains("\r\n"),
            standing: if self.is_old() {
                Standing::Old
            } else {
                Standing::Newest
            },
            text,
        })
    }

    fn no_text(&self) -> Markup {
        html! {
            p.card.quiet {
                @match self.file.content {
                    FileContent::NotShown(why) => {
                        code { (self.path) } " is not shown, because " (why) ". "
                        code { "relayctl pull" } " has it."
                    }
                    FileContent::Absent => { "It has no file " code { (self.path) } "." }
                    _ => { "The checkpoint " code { (short(self.file.commit)) } ". Choose a file." }
                }
            }
        }
    }

    fn history(&self, history: &FileHistory) -> Markup {
        let versions = &history.versions;
        let base = self.page.view.conversation.base;
        let commit = |place: usize| {
            versions
                .get(place)
                .map_or(base, |version| version.commit)
                .to_string()
        };
        let changes = |place: usize| {
            let query = [
                ("from", &*commit(place + 1)),
                ("to", &*commit(place)),
                ("path", &*self.path),
            ];
            link(&self.page.path("/changes"), &query)
        };
        html! {
            @if !versions.is_empty() || history.was_there_at_first {
                section.card {
                    h2 { "This file’s history" }
                    ol.history {
                        @for (place, version) in versions.iter().enumerate() {
                            li {
                                a href=(
                                    self.link(&self.path, &commit(place))
                                ) { code { (short(version.commit)) } }
                                " " (version.driver)
                                @if let HolderName::Worker(worker) = &version.holder {
                                    " on " (worker)
                                } @else { " by hand" }
                                " · " (time(version.created_at)) " · "
                                a href=(changes(place)) { "changes" }
                            }
                        }
                        li {
                            @if history.was_there_at_first {
                                a href=(
                                    self.link(&self.path, &base.to_string())
                                ) { code { (short(base)) } }
                                " the base"
                            } @else {
                                span.quiet { "The base did not have it." }
                            }
                        }
                    }
                }
            }
        }
    }
}
