//! The one card that a link's page is.

use maud::{Markup, html};

use crate::cover::ShiftCard;

pub struct Card {
    pub title: &'static str,
    pub body: Markup,
}

pub fn notice(title: &'static str, text: &str) -> Card {
    Card {
        title,
        body: html! { p { (text) } },
    }
}

pub fn shift_summary(shift: &ShiftCard, more: Markup) -> Markup {
    html! {
        div.shift {
            strong { (shift.title) }
            span { (shift.when) }
            @if !shift.location.is_empty() { span { (shift.location) } }
            (more)
        }
    }
}
