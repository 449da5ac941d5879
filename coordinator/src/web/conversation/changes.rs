//! The Changes tab: the files that differ between two checkpoints, and each one's diff.

use maud::{Markup, html};
use relay_rules::{
    events::{ChangeKind, CheckpointKind},
    review::Comment,
};
use relay_store::Page;
use relay_types::{ids::short, text::count};

use super::tabs::{ConversationPage, Tab};
use crate::{
    checkpoints::{ChangeList, ChangedFile, DiffLine, FileDiff, LineKind, Size},
    conversations::Command,
    web::{
        html::{Entry, Filling, draft_area, hidden, link, next_page, select},
        request::Visitor,
        response::PageResult,
    },
};

/// The first files are open from the start, up to this many, and this many changed lines in all.
const OPEN_FILES: usize = 8;
const OPEN_LINES: usize = 400;

pub async fn page(visitor: Visitor) -> PageResult {
    let page = ConversationPage::load(&visitor).await?;
    let body = if visitor.wants_only_parts() {
        Markup::default()
    } else if visitor.has("path") {
        one_file(&page).await?
    } else {
        all_files(&page).await?
    };
    page.render(Tab::Changes, body).await
}

/// The tab's address, for the same two checkpoints.
fn address(page: &ConversationPage<'_>, path: &str) -> String {
    let [from, to] = ["from", "to"].map(|name| page.visitor.get(name));
    link(
        &page.path("/changes"),
        &[("from", &from), ("to", &to), ("path", path)],
    )
}

async fn all_files(page: &ConversationPage<'_>) -> anyhow::Result<Markup> {
    let visitor = page.visitor;
    let between = [&*visitor.get("from"), &*visitor.get("to")];
    let skipped = visitor.parsed("page").unwrap_or(0);
    let list = visitor
        .app
        .files
        .list_changes(&visitor.caller, &page.id, between, skipped)
        .await?;
    let (generated, written): (Vec<_>, Vec<_>) =
        list.files.iter().partition(|file| file.is_generated);

    let mut lines = 0;
    let is_small = |file: &&&ChangedFile| {
        if let Size::Lines { added, removed } = file.size {
            lines += added + removed;
        }
        lines <= OPEN_LINES
    };
    let open = written.iter().take(OPEN_FILES).take_while(is_small).count();
    let next = list.next.map(|next| next.to_string()).unwrap_or_default();
    Ok(html! {
        (chooser(page, &list).await?)
        @for (place, file) in written.iter().enumerate() {
            details.diff open[place < open] { (folded(page, &list, file)) }
        }
        @if !generated.is_empty() {
            details.generated {
                summary { (count(generated.len() as i64, "generated file")) }
                @for file in generated { details.diff { (folded(page, &list, file)) } }
            }
        }
        (next_page(&address(page, ""), &next))
    })
}

async fn chooser(page: &ConversationPage<'_>, list: &ChangeList) -> anyhow::Result<Markup> {
    let visitor = page.visitor;
    let checkpoints = visitor
        .app
        .files
        .list_checkpoints(&visitor.caller, &page.id, Page::ALL)
        .await?
        .items;
    let mut entries = vec![Entry::new("", "the base")];
    entries.extend(checkpoints.iter().map(|saved| {
        let remark = match saved.kind {
            CheckpointKind::Final => "",
            CheckpointKind::Live => ", so far",
            CheckpointKind::Salvage => ", kept apart",
        };
        Entry::new(
            saved.commit,
            format!("{} by {}{remark}", short(saved.commit), saved.driver),
        )
    }));
    let chosen = if visitor.has("from") {
        list.from.to_string()
    } else {
        String::new()
    };
    let from = select("From", "from", &chosen, entries.clone());
    entries[0] = Entry::new(page.view.conversation.base, "the start");
    Ok(html! {
        form.row method="get" {
            (from)
            (select("To", "to", &list.to.to_string(), entries))
            button { "Compare" }
            span.quiet { (count(list.count as i64, "file")) " changed" }
        }
    })
}

fn folded(page: &ConversationPage<'_>, list: &ChangeList, file: &ChangedFile) -> Markup {
    // What was deleted can be read only as it was.
    let at = match file.change {
        ChangeKind::Deleted => None,
        _ if page.visitor.has("to") => Some(list.to.to_string()),
        _ => Some(String::new()),
    };
    html! {
        summary {
            code { (file.path) }
            @if file.change != ChangeKind::Modified { span.quiet { (file.change) } }
            (counts(file.size))
        }
        p.links { a data-diff-link href=(address(page, &file.path)) { "Show the changes" } }
        @if let Some(at) = at {
            p.links {
                a href=(
                    link(&page.path("/files"), &[("path", &file.path), ("at", &at)])
                ) { "Open the file" }
            }
        }
    }
}

fn counts(size: Size) -> Markup {
    html! {
        @match size {
            Size::Lines { added, removed } => span {
                span.plus { "+" (added) } " " span.minus { "−" (removed) }
            },
            Size::Binary => span.quiet { "binary" },
            Size::TooLarge => span.quiet { "over 8 MiB" },
        }
    }
}

async fn one_file(page: &ConversationPage<'_>) -> anyhow::Result<Markup> {
    let visitor = page.visitor;
    let path = visitor.get("path");
    let between = [&*visitor.get("from"), &*visitor.get("to")];
    let diff = visitor
        .app
        .files
        .diff_file(&visitor.caller, &page.id, between, path.clone())
        .await?;
    Ok(html! {
        p { a href=(address(page, "")) { "All changed files" } }
        details.diff open {
            summary { code { (path) } (counts(diff.size)) }
            (lines(page, &path, &diff))
        }
    })
}

fn lines(page: &ConversationPage<'_>, path: &str, diff: &FileDiff) -> Markup {
    let remark = match diff.size {
        Size::Binary | Size::TooLarge => "Its lines cannot be shown. relayctl pull has the file.",
        _ if diff.is_cut => "The rest is too long to show. relayctl pull has it all.",
        _ if diff.lines.is_empty() => "It is empty, or only its mode has changed.",
        _ => "",
    };
    html! {
        div data-diff {
            @for line in &diff.lines { (row(page, line)) }
            @if !remark.is_empty() { p.links.quiet { (remark) } }
            @if page.allowed.may_suggest { (comment_form(page, path)) }
        }
    }
}

fn row(page: &ConversationPage<'_>, line: &DiffLine) -> Markup {
    let numbered = |class: &str, sign: char, number: i64| {
        html! {
            div class={ "code " (class) } {
                @if page.allowed.may_suggest {
                    // The form has a field for the line, so the keyboard need not stop at each.
                    button type="button" tabindex="-1" data-line=(number) title="Comment on this \
                        line" { (number.abs()) }
                } @else {
                    span.number { (number.abs()) }
                }
                code { (sign) (line.text) }
            }
        }
    };
    match line.kind {
        LineKind::Remark => html! { div.code.hunk { span.number {} code { (line.text) } } },
        LineKind::Kept(number) => numbered("", ' ', number.into()),
        LineKind::Added(number) => numbered("added", '+', number.into()),
        LineKind::Removed(number) => numbered("removed", '-', -i64::from(number)),
    }
}

fn comment_form(page: &ConversationPage<'_>, path: &str) -> Markup {
    let fields = html! {
        (hidden("path", path))
        // The line as it read when it was chosen.
        input type="text" name="quote" hidden data-kept;
        div.row {
            label { "Line, or none for the whole file" input name="line" size="8" data-kept; }
        }
        (draft_area("Comment", "text", Filling::Required))
        div { button.primary { "Suggest to " (page.view.conversation.task.driver.name) } }
    };
    html! {
        details.comment {
            summary { "Comment on a line" }
            (page.visitor.form_about(path, &page.path("/comment"), "stack", fields))
        }
    }
}

pub async fn comment(visitor: Visitor) -> PageResult {
    let comment = Comment {
        path: &visitor.get("path"),
        line: &visitor.get("line"),
        quote: &visitor.get("quote"),
        text: &visitor.get("text"),
    };
    let suggestion = comment.as_suggestion()?;
    visitor
        .app
        .commands
        .run(
            &visitor.caller,
            &visitor.get("id"),
            Command::Suggest(&suggestion),
        )
        .await?;
    let page = ConversationPage::load(&visitor).await?;
    let body = html! {
        p.notice.good data-result role="status" {
            "It waits in " a href=(page.path("")) { "the timeline" } ", where "
            (page.view.conversation.task.driver.name) " decides whether the agent sees it."
        }
    };
    page.render(Tab::Changes, body).await
}
