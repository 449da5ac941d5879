//! The Handoff tab: each version of `HANDOFF.md`.

use maud::html;

use super::tabs::{ConversationPage, Tab};
use crate::web::{
    html::{markdown, time},
    request::Visitor,
    response::PageResult,
};

pub async fn page(visitor: Visitor) -> PageResult {
    let page = ConversationPage::load(&visitor).await?;
    if visitor.wants_only_parts() {
        return page.render(Tab::Handoff, html! {}).await;
    }
    let newest = page.view.conversation.context_version;
    let has_fresh_one = page.view.conversation.has_outrun_its_context();
    let wanted = visitor.parsed("version").filter(|version| *version != 0);
    let context = visitor
        .app
        .queries
        .get_context(&visitor.caller, &page.id, wanted)
        .await?;
    let body = html! {
        form.row method="get" {
            label {
                "Version of HANDOFF.md"
                select name="version" {
                    @if has_fresh_one {
                        option value="0" selected[context.version == 0] { "As of now" }
                    }
                    @for version in (1..=newest).rev() {
                        option selected[version == context.version] { (version) }
                    }
                }
            }
            button { "Show" }
            span.quiet { "Written " (time(context.created_at)) }
        }
        article.card.reading { (markdown::render(&context.text)) }
    };
    page.render(Tab::Handoff, body).await
}
