//! What every page has.

use maud::{DOCTYPE, Markup, html};
use relay_types::text::demo_clock;

pub fn document(title: &str, body: Markup) -> Markup {
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="robots" content="noindex";
                title { (title) " · Relay" }
                link rel="icon" href="/assets/icon.svg";
                link rel="stylesheet" href="/assets/relay.css";
                script src="/assets/vendor/idiomorph.min.js" defer {}
                script type="module" src="/assets/relay.js" {}
            }
            body { (body) }
        }
    }
}

/// One narrow card, with no navigation.
pub fn plain(title: &str, demo_offset: Option<i64>, body: Markup) -> Markup {
    plain_of("Relay", title, demo_offset, body)
}

/// The same under an organisation's own name.
pub fn plain_of(brand: &str, title: &str, demo_offset: Option<i64>, body: Markup) -> Markup {
    let card = html! {
        @if let Some(offset) = demo_offset {
            p.banner { (demo_clock(offset)) }
        }
        main.plain {
            p.brand { (brand) }
            div.card {
                h1 { (title) }
                (body)
            }
        }
    };
    document(title, card)
}
