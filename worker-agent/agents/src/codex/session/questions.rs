//! The agent's questions, which its driver answers from anywhere or at an attached terminal.

use relay_proto::v1;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Session;
use crate::{
    codex::{
        input,
        protocol::{Answers, AsideQuestion, Question},
    },
    turn::{Input, Report, notice},
};

/// How the agent asked.
pub enum Asker {
    /// It waits for the answer to the request with this id.
    Request(Value, Vec<Question>),
    /// It goes on working, and takes the answer as a message.
    Aside,
}

impl Asker {
    pub fn is_request(&self, request: &Value) -> bool {
        matches!(self, Self::Request(id, _) if id == request)
    }
}

impl Session<'_> {
    pub(super) async fn ask_driver(
        &mut self,
        id: Value,
        method: &str,
        mut params: Value,
        questions: Vec<Question>,
    ) {
        let is_secret = questions.iter().any(|question| question.is_secret);
        if questions.is_empty() || (is_secret && !self.terminal.is_attended()) {
            self.rpc.refuse(id, method);
            let text = "The agent asked for a secret, which the transcript would keep, and was given \
                        none. Its commands can have one from `relay-worker grant --env-file`.";
            if is_secret {
                self.turn.reports.event(notice(text.to_owned())).await;
            }
            return;
        }
        // Otherwise the terminal answers with nothing after a minute.
        if let Some(params) = params.as_object_mut() {
            params.insert("isBlocking".to_owned(), true.into());
            params.remove("autoResolutionMs");
        }
        self.terminal.show_request(&id, method, params);
        // Codex asks again when a terminal joins the thread.
        if !self.questions.has(|asker| asker.is_request(&id)) {
            let shown = questions.iter().map(shown).collect();
            self.questions.ask(Asker::Request(id, questions), shown);
        }
    }

    pub(super) fn note_asides(&mut self, asides: &[AsideQuestion]) {
        for aside in asides {
            let option = |label: &String| v1::QuestionOption {
                label: label.clone(),
                description: String::new(),
            };
            let question = v1::Question {
                text: aside.title.clone(),
                options: aside.options.iter().flatten().map(option).collect(),
                withdrawn: false,
            };
            self.questions.ask(Asker::Aside, vec![question]);
        }
    }

    /// A prompt of the driver's, which may be the answer to the open question.
    pub(super) async fn take_input(&mut self, mut input: Input) -> anyhow::Result<()> {
        let Some(answer) = input.answer.take().filter(|_| !self.questions.is_empty()) else {
            return self.send(input);
        };
        match self.questions.answer(answer) {
            Some((Asker::Aside, _)) => return self.send(input),
            Some((Asker::Request(id, questions), answers)) => {
                let answers = questions.into_iter().zip(answers);
                let answers: Value = answers
                    .map(|(question, text)| (question.id, json!({"answers": [text]})))
                    .collect();
                self.rpc.answer(id, &json!({"answers": answers}));
            }
            None => {}
        }
        if !input.images.is_empty() {
            return self.send(input);
        }
        let thread = Some(self.thread.clone());
        self.turn
            .reports
            .send(Report::Delivered {
                thread,
                prompt_seq: input.prompt_seq,
            })
            .await;
        Ok(())
    }

    /// Does nothing unless `request` is one of the agent's questions.
    pub(super) async fn take_typed_answer(&mut self, request: &Value, result: &Value) {
        for asker in self.questions.withdraw(|asker| asker.is_request(request)) {
            let Asker::Request(id, questions) = asker else {
                continue;
            };
            let Ok(given) = Answers::deserialize(result) else {
                return self.rpc.answer(id, &json!({"answers": {}}));
            };
            self.rpc.answer(id, result);
            for said in input::answers(&questions, &given) {
                self.turn.reports.send(Report::Typed(said)).await;
            }
        }
    }
}

fn shown(question: &Question) -> v1::Question {
    let options = question
        .options
        .iter()
        .flatten()
        .map(|option| v1::QuestionOption {
            label: option.label.clone(),
            description: option.description.clone(),
        });
    v1::Question {
        text: question.question.clone(),
        options: options.collect(),
        withdrawn: false,
    }
}
