//! What an agent waits for people to answer. `R` is what its adapter needs to pass an answer on.

use std::{
    collections::{HashMap, VecDeque},
    mem,
};

use relay_proto::v1::{self, ApprovalState, event::Kind};
use relay_types::ids::short;
use uuid::Uuid;

/// Requests to leave the sandbox, by the approval's id.
pub struct Approvals<R>(HashMap<String, R>);

/// The driver is shown one question at a time, though an agent may ask several at once.
pub struct Questions<R> {
    asked: VecDeque<Asked<R>>,
    /// The open question is not the one that was last reported.
    has_changed: bool,
}

struct Asked<R> {
    request: R,
    questions: Vec<v1::Question>,
    answers: Vec<String>,
}

impl<R> Approvals<R> {
    pub fn new() -> Self {
        Self(HashMap::new())
    }

    /// Returns the event that asks the owner.
    pub fn ask(&mut self, request: R, command: String, justification: String) -> Kind {
        let id = short(Uuid::new_v4());
        self.0.insert(id.clone(), request);
        Kind::Approval(v1::Approval {
            id,
            state: ApprovalState::Pending.into(),
            command,
            justification,
            ..Default::default()
        })
    }

    /// The request, and the event of its end. The first answer stands.
    pub fn end(&mut self, id: &str, state: ApprovalState) -> Option<(R, Kind)> {
        let ended = v1::Approval {
            id: id.to_owned(),
            state: state.into(),
            ..Default::default()
        };
        Some((self.0.remove(id)?, Kind::Approval(ended)))
    }

    pub fn ids_of(&self, is_wanted: impl Fn(&R) -> bool) -> Vec<String> {
        let wanted = self.0.iter().filter(|(_, request)| is_wanted(request));
        wanted.map(|(id, _)| id.clone()).collect()
    }
}

impl<R> Questions<R> {
    pub fn new() -> Self {
        Self {
            asked: VecDeque::new(),
            has_changed: false,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.asked.is_empty()
    }

    pub fn has(&self, is_wanted: impl Fn(&R) -> bool) -> bool {
        self.asked.iter().any(|asked| is_wanted(&asked.request))
    }

    /// There is at least one question.
    pub fn ask(&mut self, request: R, questions: Vec<v1::Question>) {
        self.has_changed |= self.asked.is_empty();
        self.asked.push_back(Asked {
            request,
            questions,
            answers: Vec::new(),
        });
    }

    /// Answers the open question. With a request's last answer, returns it and all of them.
    pub fn answer(&mut self, text: String) -> Option<(R, Vec<String>)> {
        self.asked.front_mut()?.answers.push(text);
        self.has_changed = true;
        let done = self
            .asked
            .pop_front_if(|asked| asked.answers.len() >= asked.questions.len())?;
        Some((done.request, done.answers))
    }

    pub fn withdraw(&mut self, is_over: impl Fn(&R) -> bool) -> Vec<R> {
        self.has_changed |= self
            .asked
            .front()
            .is_some_and(|asked| is_over(&asked.request));
        let (over, rest): (VecDeque<_>, _) = self
            .asked
            .drain(..)
            .partition(|asked| is_over(&asked.request));
        self.asked = rest;
        over.into_iter().map(|asked| asked.request).collect()
    }

    /// The event to report, if the open question has changed.
    pub fn take_change(&mut self) -> Option<Kind> {
        let open = self
            .asked
            .front()
            .and_then(|asked| asked.questions.get(asked.answers.len()));
        let none = v1::Question {
            withdrawn: true,
            ..Default::default()
        };
        mem::take(&mut self.has_changed).then(|| Kind::Question(open.cloned().unwrap_or(none)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn questions_are_shown_one_at_a_time_and_answered_together() {
        let question = |text: &str| v1::Question {
            text: text.into(),
            ..Default::default()
        };
        let shown = |text| Some(Kind::Question(question(text)));
        let mut questions = Questions::new();
        questions.ask(1, vec![question("A?"), question("B?")]);
        questions.ask(2, vec![question("C?")]);
        assert_eq!(questions.take_change(), shown("A?"));
        assert_eq!(questions.take_change(), None);

        assert_eq!(questions.answer("a".into()), None);
        assert_eq!(questions.take_change(), shown("B?"));
        assert_eq!(
            questions.answer("b".into()),
            Some((1, vec!["a".into(), "b".into()]))
        );
        assert_eq!(questions.take_change(), shown("C?"));

        assert_eq!(questions.withdraw(|_| true), [2]);
        assert!(matches!(questions.take_change(), Some(Kind::Question(last)) if last.withdrawn));
    }
}
