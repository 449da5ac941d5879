//! The fields of forms.

use maud::{Markup, html};
use relay_rules::input::Answer;

/// Begins the name of a hidden field that has the value with which another was shown.
pub const SHOWN: &str = "shown.";

/// One entry of a list to choose from.
#[derive(Clone)]
pub struct Entry {
    value: String,
    label: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Filling {
    Required,
    Optional,
}

impl Entry {
    pub fn new(value: impl ToString, label: impl ToString) -> Self {
        Self {
            value: value.to_string(),
            label: label.to_string(),
        }
    }

    /// Labelled with its own value.
    pub fn plain(value: impl ToString) -> Self {
        Self::new(value.to_string(), value)
    }
}

pub fn hidden(name: &str, value: impl ToString) -> Markup {
    html! {
        input type="hidden" name=(name) value=(value.to_string());
    }
}

/// Sends the value that a field was shown with, so that a stale page changes only what was edited
/// in it.
pub fn shown_as(name: &str, value: &str) -> Markup {
    hidden(&format!("{SHOWN}{name}"), value)
}

pub fn field(label: &str, name: &str, value: impl ToString) -> Markup {
    let value = value.to_string();
    html! {
        label {
            (label)
            input name=(name) value=(value);
            (shown_as(name, &value))
        }
    }
}

/// For words that took thought: the script keeps them until they are sent, and sends them once. It
/// is the last such field of its form.
pub fn draft_area(label: &str, name: &str, filling: Filling) -> Markup {
    html! {
        label {
            (label)
            textarea name=(name) rows="2" data-kept required[filling == Filling::Required] {}
        }
    }
}

/// A field that is empty for no value.
pub fn optional_field(label: &str, name: &str, value: Option<impl ToString>) -> Markup {
    field(
        label,
        name,
        value.map(|value| value.to_string()).unwrap_or_default(),
    )
}

pub fn yes_or_no(label: &str, name: &str, answer: impl Into<Answer>) -> Markup {
    let word = match answer.into() {
        Answer::Yes => "yes",
        Answer::No => "no",
    };
    let list = select(label, name, word, ["yes", "no"].map(Entry::plain));
    html! {
        (list)
        (shown_as(name, word))
    }
}

pub fn select(
    label: &str,
    name: &str,
    chosen: &str,
    entries: impl IntoIterator<Item = Entry>,
) -> Markup {
    html! {
        label {
            span { (label) }
            select name=(name) {
                @for entry in entries {
                    option value=(entry.value) selected[entry.value == chosen] { (entry.label) }
                }
            }
        }
    }
}

/// A list with no default, where a slip would act on the wrong person.
pub fn required_select(
    label: &str,
    name: &str,
    entries: impl IntoIterator<Item = Entry>,
) -> Markup {
    html! {
        label {
            span { (label) }
            select name=(name) required {
                option value="" { "Choose…" }
                @for entry in entries {
                    option value=(entry.value) { (entry.label) }
                }
            }
        }
    }
}

/// `kind` is the input's type, such as `date`.
pub fn typed_field(label: &str, name: &str, kind: &str, value: impl ToString) -> Markup {
    let value = value.to_string();
    html! {
        label {
            (label) input type=(kind) name=(name) value=(value) required; (shown_as(name, &value))
        }
    }
}

/// Every place's time zone, after `first`. One that is chosen stays, however it is spelled.
pub fn zone_select(label: &str, name: &str, chosen: &str, first: Entry) -> Markup {
    const REGIONS: [&str; 9] = [
        "Africa/",
        "America/",
        "Antarctica/",
        "Asia/",
        "Atlantic/",
        "Australia/",
        "Europe/",
        "Indian/",
        "Pacific/",
    ];
    let mut zones: Vec<_> = jiff::tz::db()
        .available()
        .map(|zone| zone.to_string())
        .collect();
    zones.retain(|zone| {
        *zone != first.value
            && (zone == chosen || REGIONS.iter().any(|region| zone.starts_with(region)))
    });
    zones.sort();
    let zones = zones
        .iter()
        .map(|zone| Entry::new(zone, zone.replace('_', " ")));
    html! {
        (select(label, name, chosen, std::iter::once(first).chain(zones))) (shown_as(name, chosen))
    }
}
