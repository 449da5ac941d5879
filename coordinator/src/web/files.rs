//! A conversation's files: the tree, the editor, one file's history, and the changes between two checkpoints.

use http::header::CONTENT_SECURITY_POLICY;
use maud::{Markup, html};
use relay_proto::{Refusal, ids::short, text::count, v1};

use super::{
    EDITOR_POLICY, Page,
    assets::MONACO,
    conversation::Open,
    page::{Failure, sentences},
    parts::{choice, time},
    request::{Visitor, go, hidden, link, with_header},
};

pub async fn page(visitor: Visitor) -> Page {
    editor(&visitor, None).await
}

pub async fn save(it: Visitor) -> Page {
    let (conversation, path) = (it.get("id"), it.get("path"));
    let text = if it.has("crlf") {
        it.get("text").replace('\n', "\r\n")
    } else {
        it.get("text")
    };
    match it
        .app
        .save_file(
            &it.call,
            v1::SaveFileRequest {
                conversation,
                base: it.get("base"),
                path: path.clone(),
                text,
            },
        )
        .await
    {
        Ok(saved) => {
            let now = saved.conversation.unwrap_or_default();
            let is_new = now
                .checkpoint
                .is_some_and(|newest| newest.commit != it.get("base"));
            go(&link(
                &format!("/c/{}/files", now.conversation),
                &[
                    ("path", &path),
                    ("saved", if is_new { "yes" } else { "same" }),
                ],
            ))
        }
        Err(error) => editor(&it, Some(Failure::from(error).0)).await,
    }
}

/// With a `refusal`, the form's text is a draft that was not saved.
async fn editor(visitor: &Visitor, refusal: Option<Refusal>) -> Page {
    let (open, path, at) = (
        Open::of(visitor).await?,
        visitor.get("path"),
        visitor.get("at"),
    );
    let (app, call, conversation, here) = (
        &visitor.app,
        &visitor.call,
        &open.it.conversation,
        format!("{}/files", open.path),
    );
    let file = app
        .get_file(
            call,
            v1::GetFileRequest {
                conversation: conversation.clone(),
                commit: at.clone(),
                path: path.clone(),
            },
        )
        .await?;
    let original = file.text.clone().or((!file.exists).then(String::new));
    let history = match &original {
        Some(_) => {
            app.list_file_history(
                call,
                v1::ListFileHistoryRequest {
                    conversation: conversation.clone(),
                    path: path.clone(),
                },
            )
            .await?
            .checkpoints
        }
        None => Vec::new(),
    };
    let ends = original.as_deref().unwrap_or_default();
    let (is_crlf, is_mixed) = (
        ends.contains("\r\n"),
        ends.contains('\r') && (ends.replace("\r\n", "").contains(['\r', '\n'])),
    );
    let read_only = (!at.is_empty())
        .then(|| "this is an earlier checkpoint".to_owned())
        .or(open.standing.read_only.clone());
    let read_only =
        read_only
            .or(is_mixed
                .then(|| "its line ends are mixed, and a browser would change them".to_owned()));
    let text = if refusal.is_some() {
        Some(visitor.get("text"))
    } else {
        original
    };
    let has_moved = refusal.is_some() && visitor.get("base") != file.commit;
    let body = html! {
        div.browser {
            nav.card.tree aria-label="Files" {
                (tree(&file.entries, "", &|entry| html! {
                    a.folder[entry.folder] href=(link(&here, &[("path", &entry.path), ("at", &at)])) aria-current=[(entry.path == path).then_some("page")] {
                        (entry.path.rsplit('/').next().unwrap_or_default())
                    }
                }))
                @if open.standing.read_only.is_none() { form.row method="get" { input name="path" aria-label="A new file's path" placeholder="new/file.txt" required; button.small { "New" } } }
            }
            section {
                @if visitor.get("saved") == "same" { p.notice role="status" { "Nothing had changed, so there is no new checkpoint." } }
                @else if visitor.has("saved") { p.notice.good role="status" { "Saved, as the checkpoint " code { (short(&file.commit)) } "." } }
                @if let Some(refusal) = &refusal { p.notice.bad role="alert" {
                    "Not saved, and your draft is below. "
                    @if has_moved { "The conversation has a newer checkpoint. " a href=(link(&format!("{}/changes", open.path), &[("from", &visitor.get("base"))])) target="_blank" { "See what changed" } "; saving again replaces this file with your draft." }
                    @else { (sentences(refusal)) }
                } }
                @match (&text, &file.not_shown) {
                    (Some(text), _) => form.editor method="post" action=(here) data-draft[refusal.is_some()] {
                        (visitor.csrf()) (hidden(&[("base", &file.commit), ("crlf", if is_crlf { "yes" } else { "" })]))
                        div.row.bar {
                            @if file.exists { h2 { code { (path) } } (hidden(&[("path", &path)])) } @else { label.row { "The new file’s path" input name="path" value=(path) required pattern=r".*\S.*"; } }
                            @match &read_only {
                                Some(why) => span.quiet role="status" { "Read-only: " (why) "." },
                                None => { span.quiet { "Ctrl+S saves. Ctrl+M lets Tab leave the editor." } button.primary { "Save as a checkpoint" } }
                            }
                        }
                        // A parser drops one line end after the tag.
                        textarea name="text" aria-label="The file's text" spellcheck="false" wrap="off" readonly[read_only.is_some()] { "\n" (text) }
                        @if !MONACO.is_empty() { script src="/assets/vs/loader.js" defer {} }
                        script src="/assets/editor.js" defer {}
                    },
                    (_, Some(why)) => p.card.quiet { code { (path) } " is not shown, because " (why) ". " code { "relayctl pull" } " has it." },
                    _ => p.card.quiet { "The checkpoint " code { (short(&file.commit)) } ". Choose a file." },
                }
                @if !history.is_empty() { section.card { h2 { "This file’s history" } ol.history {
                    @for (number, it) in history.iter().enumerate() { li {
                        a href=(link(&here, &[("path", &path), ("at", &it.commit)])) { code { (short(&it.commit)) } } " " (it.driver) " on " (it.worker) " · " (time(it.created_at)) " · "
                        a href=(link(&format!("{}/changes", open.path), &[("from", history.get(number + 1).map_or("", |older| &older.commit)), ("to", &it.commit)])) { "changes" }
                    } }
                } } }
            }
        }
    };
    with_header(
        open.page(visitor, "Files", body).await,
        CONTENT_SECURITY_POLICY,
        EDITOR_POLICY,
    )
}

fn tree(
    entries: &[v1::TreeEntry],
    folder: &str,
    name: &dyn Fn(&v1::TreeEntry) -> Markup,
) -> Markup {
    let children: Vec<_> = entries
        .iter()
        .filter(|entry| entry.path.rsplit_once('/').map_or("", |(parent, _)| parent) == folder)
        .collect();
    html! { @if !children.is_empty() { ul { @for entry in children { li { (name(entry)) @if entry.folder { (tree(entries, &entry.path, name)) } } } } } }
}

pub async fn changes(visitor: Visitor) -> Page {
    let open = Open::of(&visitor).await?;
    let (app, call, conversation) = (&visitor.app, &visitor.call, open.it.conversation.clone());
    let checkpoints = app
        .list_checkpoints(
            call,
            v1::ListCheckpointsRequest {
                conversation: conversation.clone(),
                page_size: 1000,
                ..Default::default()
            },
        )
        .await?
        .checkpoints;
    let diff = app
        .diff(
            call,
            v1::DiffRequest {
                conversation,
                from: visitor.get("from"),
                to: visitor.get("to"),
            },
        )
        .await?;
    let options = || {
        let named = checkpoints.iter().map(|it| {
            (
                it.commit.clone(),
                format!(
                    "{} {}, by {}",
                    short(&it.commit),
                    it.checkpoint_kind(),
                    it.driver
                ),
            )
        });
        [(open.it.base_commit.clone(), "the start".to_owned())]
            .into_iter()
            .chain(named)
    };
    let body = html! {
        form.row method="get" { (choice("From", "from", &diff.from, options())) (choice("To", "to", &diff.to, options())) button { "Compare" } span.quiet { (count(diff.changed_count, "file")) " changed" } }
        @for part in format!("\n{}", diff.patch).split("\ndiff --git ").skip(1) { (file_diff(part)) }
        @if diff.patch_cut { p.notice.warn { "The rest is too long to show. " code { "relayctl pull" } " has it all." } }
    };
    open.page(&visitor, "Changes", body).await
}

fn file_diff(part: &str) -> Markup {
    let (head, hunks) = part.split_at(part.find("\n@@").map_or(part.len(), |at| at + 1));
    let names = head.lines().next().unwrap_or_default();
    let notes = head.lines().filter(|line| {
        ["new ", "deleted ", "Binary ", "old mode"]
            .iter()
            .any(|start| line.starts_with(start))
    });
    let class = |line: &str| match line.bytes().next() {
        Some(b'+') => "added",
        Some(b'-') => "removed",
        Some(b'@') => "hunk",
        _ => "",
    };
    html! {
        details.diff open {
            summary { code { (names.get(names.len() / 2 + 3..).filter(|_| names.starts_with("a/")).unwrap_or(names)) } @for note in notes { " " span.quiet { (note) } } }
            pre tabindex="0" { @for line in hunks.lines() { span class=(class(line)) { (line) "\n" } } }
        }
    }
}
