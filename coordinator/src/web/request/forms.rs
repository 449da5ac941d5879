//! Forms that the script posts in place.

use maud::{Markup, Render, html};

use sha2::{Digest, Sha256};

use crate::web::html::hidden;

/// What a form posts to, and what tells it from others that post there.
pub(super) struct Purpose<'a> {
    pub action: &'a str,
    pub about: &'a str,
}

/// The form's id follows from its purpose. So an update of the page never turns one form into
/// another, and a draft finds its form again.
pub(super) fn inline_form(csrf: Markup, purpose: Purpose<'_>, class: &str, body: Markup) -> Markup {
    let Purpose { action, about } = purpose;
    let id = hex::encode(&Sha256::digest(format!("{action} {about}"))[..8]);
    html! {
        form id={ "form-" (id) } class=(class) method="post" action=(action) autocomplete="off"
            data-inline
        {
            (csrf)
            (body)
        }
    }
}

/// A form of one button.
pub struct Button {
    csrf: Markup,
    action: String,
    label: String,
    fields: Vec<Markup>,
    classes: Vec<&'static str>,
    question: Option<String>,
}

impl Button {
    pub(super) fn new(csrf: Markup, action: &str, label: &str) -> Self {
        Self {
            csrf,
            action: action.to_owned(),
            label: label.to_owned(),
            fields: Vec::new(),
            classes: Vec::new(),
            question: None,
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
        let question = format!("{}?", self.label);
        self.asking(question).class("danger")
    }

    /// It asks this before it acts.
    pub fn asking(self, question: String) -> Self {
        Self {
            question: Some(question),
            ..self
        }
    }

    fn class(mut self, class: &'static str) -> Self {
        self.classes.push(class);
        self
    }
}

impl Render for Button {
    fn render(&self) -> Markup {
        let body = html! {
            @for field in &self.fields { (field) }
            button class=(self.classes.join(" ")) data-confirm=[&self.question] { (self.label) }
        };
        let purpose = Purpose {
            action: &self.action,
            about: &body.0.clone(),
        };
        inline_form(self.csrf.clone(), purpose, "inline", body)
    }
}
