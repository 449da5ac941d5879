//! The Changes tab: the difference between two checkpoints.

use maud::{Markup, html};
use relay_store::Page;
use relay_types::{ids::short, text::count};

use super::tabs::{ConversationPage, Tab};
use crate::web::{
    html::{Entry, select},
    request::Visitor,
    response::PageResult,
};

const LISTED_CHECKPOINTS: i32 = 1000;

pub async fn page(visitor: Visitor) -> PageResult {
    let page = ConversationPage::load(&visitor).await?;
    let files = &visitor.app.files;
    let caller = &visitor.caller;
    let listed = Page::new(LISTED_CHECKPOINTS, "")?;
    let checkpoints = files
        .list_checkpoints(caller, &page.id, listed)
        .await?
        .items;
    let diff = files
        .diff(caller, &page.id, &visitor.get("from"), &visitor.get("to"))
        .await?;

    let mut entries = vec![Entry::new("", "the base")];
    entries.extend(checkpoints.iter().map(|saved| {
        Entry::new(
            saved.commit,
            format!(
                "{} {}, by {}",
                short(saved.commit),
                saved.kind,
                saved.driver
            ),
        )
    }));
    let from = select("From", "from", &visitor.get("from"), entries.clone());
    entries[0] = Entry::new(page.view.conversation.base, "the start");
    let to = select("To", "to", &diff.to.to_string(), entries);
    let patch = format!("\n{}", diff.patch.text);
    let body = html! {
        form.row method="get" {
            (from)
            (to)
            button { "Compare" }
            span.quiet { (count(diff.changes.count, "file")) " changed" }
        }
        @for part in patch.split("\ndiff --git ").skip(1) { (file_diff(part)) }
        @if diff.patch.is_cut {
            p.notice.warn {
                "The rest is too long to show. "
                code { "relayctl pull" }
                " has it all."
            }
        }
    };
    page.render(Tab::Changes, body).await
}

fn file_diff(part: &str) -> Markup {
    let (head, hunks) = part.split_at(part.find("\n@@").map_or(part.len(), |at| at + 1));
    // The first line is `a/PATH b/PATH`, or the same in quotes.
    let names = head.lines().next().unwrap_or_default();
    let name = names
        .get(names.len() / 2 + 3..)
        .filter(|_| names.starts_with("a/"))
        .unwrap_or(names);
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
            summary {
                code { (name) }
                @for note in notes {
                    " "
                    span.quiet { (note) }
                }
            }
            pre tabindex="0" {
                @for line in hunks.lines() {
                    span class=(class(line)) { (line) "\n" }
                }
            }
        }
    }
}
