//! One run of a scenario. People act only through the commands, and through the links that really
//! reached them.

use jiff::Timestamp;
use serde_json::Value;

use super::{
    Stage,
    cast::{self, Role},
    scenarios::Row,
};
use crate::{HTTP, Person, fetch, links_in, press, until};

pub struct Run<'a> {
    pub stage: &'a Stage,
    /// Also the shift's id, or the project's name.
    pub prefix: String,
    pub roles: Vec<Role>,
    pub gap: String,
    pub conversation: Option<String>,
    note: String,
    /// How many mails the server had before.
    pub earlier_mail: usize,
}

impl<'a> Run<'a> {
    pub fn begin(stage: &'a Stage, prefix: String, is_shift: bool, row: &Row) -> Self {
        let mut roles = Role::cast(&prefix, row.2);
        let note = row.3.replace('@', &prefix);
        let now = now(stage);
        if !is_shift {
            stage
                .admin
                .ctl(&[
                    "project",
                    "create",
                    &prefix,
                    "--from",
                    stage.team.repo().to_str().unwrap(),
                ])
                .ok();
            roles
                .iter_mut()
                .for_each(|role| role.join(stage, &prefix, now));
            // Otherwise the admin would be asked too.
            stage.admin.run(&format!(
                "project add-member {prefix} {prefix}x --role maintainer"
            ));
            stage.admin.run(&format!(
                "project remove-member {prefix} {}",
                stage.admin.name
            ));
        }
        cast::import(stage, &prefix, &roles, now);
        let mut run = Self {
            stage,
            prefix,
            roles,
            gap: String::new(),
            conversation: None,
            note,
            earlier_mail: 0,
        };
        run.settle();
        run.earlier_mail = stage.mail.inbox().len();
        run.gap = if is_shift {
            run.cancel()
        } else {
            run.hand_off()
        };
        run.settle();
        run
    }

    /// A step may be refused. What counts is where the run ends, and the invariants.
    pub fn play(&mut self, step: &str) {
        let admin = &self.stage.admin;
        let conversation = self.conversation.clone();
        match (
            step.split_whitespace().collect::<Vec<_>>().as_slice(),
            conversation.as_deref(),
        ) {
            (["yes", who], _) => self.answer(who, "accept"),
            (["no", who], _) => self.answer(who, "decline"),
            (["both", one, other], _) => {
                at_once(2, |number| self.answer([one, other][number], "accept"))
            }
            (["open", who], _) => assert_eq!(fetch(HTTP.get(self.link_of(who).unwrap())).0, 200),
            (["press", who], _) => assert_ne!(press(&self.link_of(who).unwrap(), "accept").0, 200),
            (["wait", minutes], _) => drop(
                admin
                    .ctl(&["demo", "--advance", &format!("{minutes}m")])
                    .ok(),
            ),
            (["is", state], _) => assert_eq!(self.receipt()["state"], *state),
            (["repeat"], _) => at_once(5, |_| assert_eq!(self.cancel(), self.gap)),
            (["assign", who], _) => drop(
                admin
                    .ctl(&["rota", "assign", &self.prefix, &self.role(who).id])
                    .ok(),
            ),
            (["decide", choice, who @ ..], _) => {
                let shown = self.receipt()["decision"]["shown"].clone();
                let person = self.role(who.first().unwrap_or(&"x")).id.clone();
                self.overseer().ctl(&[
                    "decisions",
                    "answer",
                    &self.gap,
                    choice,
                    "--shown",
                    shown.as_str().unwrap(),
                    "--person",
                    &person,
                ]);
            }
            (["set", who, setting], None) => drop(
                admin
                    .ctl(&["rota", "set-person", &self.role(who).id, setting])
                    .ok(),
            ),
            (["set", who, setting], Some(_)) => drop(
                self.role(who)
                    .person()
                    .ctl(&["account", "set", setting])
                    .ok(),
            ),
            // They then say yes to what they had read before.
            (["edit", who], None) => {
                let link = self.link_of(who).unwrap();
                admin
                    .ctl(&["rota", "set-shift", &self.prefix, "location=Elsewhere"])
                    .ok();
                press(&link, "accept");
            }
            (["edit", who], Some(id)) => {
                let offer = self.role(who).person().ask(&["offers"])[0]["offer"].clone();
                self.overseer().ctl(&["send", id, "One more thing."]).ok();
                self.role(who)
                    .person()
                    .ctl(&["accept", id, "--offer", offer.as_str().unwrap()]);
            }
            (["online", who], _) => {
                self.roles
                    .iter_mut()
                    .find(|role| role.id.ends_with(who))
                    .unwrap()
                    .come_online(self.stage, now(self.stage));
                until("the gap to see the worker", || {
                    self.receipt()["state"] != "validated"
                });
            }
            (["withdraw"], Some(id)) => {
                drop(self.overseer().ctl(&["handoff", id, "--withdraw"]).ok())
            }
            (["takeover", who], Some(id)) => {
                drop(self.role(who).person().ctl(&["takeover", id]).ok())
            }
            _ => panic!("there is no step {step:?}"),
        }
        self.settle();
    }

    pub fn receipt(&self) -> Value {
        self.overseer().ask(&["cover", "show", &self.gap])
    }

    fn role(&self, letter: &str) -> &Role {
        self.roles
            .iter()
            .find(|role| role.id.ends_with(letter))
            .unwrap()
    }

    fn overseer(&self) -> &Person {
        self.role("x").account.as_ref().unwrap_or(&self.stage.admin)
    }

    fn cancel(&self) -> String {
        let reply = self.stage.admin.ask(&[
            "rota",
            "cancel",
            &self.prefix,
            &self.role("x").id,
            "--event-id",
            &self.prefix,
            "--note",
            &self.note,
        ]);
        reply["gap"].as_str().unwrap().to_owned()
    }

    fn hand_off(&mut self) -> String {
        let id = self.overseer().ask(&["start", &self.prefix, "Work."])["conversation"]
            .as_str()
            .unwrap()
            .to_owned();
        let named = self
            .roles
            .iter()
            .filter(|role| role.is("named"))
            .flat_map(|role| ["--to", &role.id]);
        let handed = self.overseer().ask(
            &["handoff", &id, "--note", &self.note]
                .into_iter()
                .chain(named)
                .collect::<Vec<_>>(),
        );
        self.conversation = Some(id);
        handed["gap"].as_str().unwrap().to_owned()
    }

    fn link_of(&self, who: &str) -> Option<String> {
        let request = self.stage.mail.inbox().into_iter().rfind(|mail| {
            mail.to == self.role(who).email() && mail.subject.starts_with("Can you")
        })?;
        links_in(&request.body).into_iter().next()
    }

    fn answer(&self, who: &str, answer: &str) {
        match &self.conversation {
            Some(id) => drop(self.role(who).person().ctl(&[answer, id])),
            None => drop(self.link_of(who).map(|link| press(&link, answer))),
        }
    }

    /// Until nothing is left to do before the clock moves.
    fn settle(&self) {
        let busy = "SELECT '' FROM gaps WHERE due_at <= cover_now() OR state = 'contacting'
                    UNION ALL SELECT '' FROM outbox WHERE due_at <= cover_now() OR status = \
                    'sending'
                    UNION ALL SELECT '' FROM tasks t JOIN workers w ON w.id = t.worker WHERE \
                    t.state = 'queued' AND w.online_until > now()";
        until("the coordinator to settle", || {
            self.stage.team.sql(busy).unwrap().is_empty()
        });
    }
}

fn now(stage: &Stage) -> Timestamp {
    stage.admin.ask(&["policy", "show"])["now"]
        .as_str()
        .unwrap()
        .parse()
        .unwrap()
}

fn at_once(times: usize, act: impl Fn(usize) + Sync) {
    std::thread::scope(|scope| {
        (0..times)
            .map(|number| (number, &act))
            .for_each(|(number, act)| drop(scope.spawn(move || act(number))))
    });
}
