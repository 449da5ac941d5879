//! Forms that the script posts in place.

use maud::{Markup, Render, html};

use crate::web::html::hidden;

pub(super) fn inline_form(csrf: Markup, action: &str, class: &str, body: Markup) -> Markup {
    html! {
        form class=(class) method="post" action=(action) data-inline { (csrf) (body) }
    }
}

/// A form of one button.
pub struct Button {
    csrf: Markup,
    action: String,
    label: String,
    fields: Vec<Markup>,
    classes: Vec<&'static str>,
}

impl Button {
    pub(super) fn new(csrf: Markup, action: &str, label: &str) -> Self {
        Self {
            csrf,
            action: action.to_owned(),
            label: label.to_owned(),
            fields: Vec::new(),
            classes: Vec::new(),
        }
    }

    /// Adds a hidden field.
    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.fields.push(hidden(name, value));
        self
    }

    pub fn primary(self) -> Self {
        self.class("primary")
    }

    pub fn small(self) -> Self {
        self.class("small")
    }

    /// It asks before it acts.
    pub fn danger(self) -> Self {
        self.class("danger")
    }

    fn class(mut self, class: &'static str) -> Self {
        self.classes.push(class);
        self
    }
}

impl Render for Button {
    fn render(&self) -> Markup {
        let question = self
            .classes
            .contains(&"danger")
            .then(|| format!("{}?", self.label));
        let body = html! {
            @for field in &self.fields { (field) }
            button class=(self.classes.join(" ")) data-confirm=[question] { (self.label) }
        };
        inline_form(self.csrf.clone(), &self.action, "inline", body)
    }
}
