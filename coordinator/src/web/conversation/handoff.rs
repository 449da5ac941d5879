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
    let newest = page.view.conversation.context_version;
    if newest == 0 {
        let body = html! {
            p.card.quiet { "There is no HANDOFF.md yet. Relay writes one at every stop." }
        };
        return page.render(Tab::Handoff, body).await;
    }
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
