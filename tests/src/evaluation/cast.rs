//! Setting a scenario's people up, on the rota or as teammates.

use jiff::{SignedDuration, Timestamp};
use relay_proto::v1::{self, lease_service_client::LeaseServiceClient, link_request::Message};
use tokio_stream::StreamExt;
use tonic::Streaming;

use super::Stage;
use crate::{Person, Puppet, block_on, until, write};

pub struct Role {
    /// Unique among all of a stage's scenarios.
    pub id: String,
    pub traits: Vec<&'static str>,
    /// For a conversation.
    pub account: Option<Person>,
    link: Option<Streaming<v1::LinkResponse>>,
}

impl Role {
    pub fn cast(prefix: &str, people: &'static str) -> Vec<Self> {
        let roles = people
            .split(' ')
            .chain((!people.contains("x:")).then_some("x"))
            .map(|spec| {
                let mut words = spec.split(':');
                Self {
                    id: format!("{prefix}{}", words.next().unwrap()),
                    traits: words.collect(),
                    account: None,
                    link: None,
                }
            });
        roles.collect()
    }

    pub fn is(&self, what: &str) -> bool {
        self.traits.contains(&what)
    }

    pub fn email(&self) -> String {
        format!(
            "{}.{}@{}",
            self.id,
            self.traits.first().unwrap_or(&"plain"),
            if self.is("foreign") {
                "elsewhere.test"
            } else {
                "relay.test"
            }
        )
    }

    /// As in the people file: opted_in, quiet_hours and max_requests_per_week.
    fn preferences(&self, now: Timestamp) -> [String; 3] {
        let quiet = format!(
            "{}-{}",
            after(now, -60).strftime("%H:%M"),
            after(now, 120).strftime("%H:%M")
        );
        [
            self.pick("out", "no", "yes"),
            self.pick("quiet", &quiet, ""),
            self.pick("paused", "0", ""),
        ]
    }

    fn pick(&self, what: &str, if_so: &str, if_not: &str) -> String {
        if self.is(what) { if_so } else { if_not }.to_owned()
    }

    pub fn join(&mut self, stage: &Stage, project: &str, now: Timestamp) {
        let person = stage.team.stranger(&self.id);
        person
            .ctl(&[
                "login",
                &stage
                    .admin
                    .ctl(&["account", "invite", &self.id, "--project", project])
                    .ok(),
            ])
            .ok();
        let [opted_in, quiet, cap] = self.preferences(now);
        let settings = [
            format!("email={}", self.email()),
            format!("opted_in={opted_in}"),
            format!("quiet_hours={quiet}"),
            format!("max_requests_per_week={cap}"),
        ];
        person
            .ctl(
                &[
                    &["account", "set"][..],
                    &settings.each_ref().map(String::as_str),
                ]
                .concat(),
            )
            .ok();
        person
            .worker_ctl(&["enroll", &person.worker, "--adapter", "simulation"])
            .ok();
        person.worker_ctl(&["grant", &person.worker, project]).ok();
        let suspend = format!(
            "UPDATE workers SET suspended = true WHERE name = '{}' RETURNING ''",
            person.worker
        );
        self.account = Some(person);
        if self.is("unqualified") {
            stage.team.sql(&suspend).unwrap();
        } else if !self.is("offline") && !self.id.ends_with('x') {
            self.come_online(stage, now);
        }
        if self.is("busy") {
            self.person().ctl(&["start", project, "Other work."]).ok();
        }
    }

    /// A worker that connects and takes leases, and runs nothing.
    pub fn come_online(&mut self, stage: &Stage, now: Timestamp) {
        let at = |minutes| {
            Some(prost_types::Timestamp {
                seconds: after(now, minutes).as_second(),
                nanos: 0,
            })
        };
        let usage = self.is("limited").then(|| v1::Usage {
            used_percent: Some(100),
            on_credits: false,
            resets_at: at(120),
            read_at: at(0),
        });
        let messages = [
            Message::Hello(Puppet::hello(&stage.team)),
            Message::Heartbeat(v1::Heartbeat {
                usage,
                ..Default::default()
            }),
        ];
        let up = tokio_stream::iter(messages.map(|message| v1::LinkRequest {
            message: Some(message),
        }))
        .chain(tokio_stream::pending());
        self.link = Some(
            block_on(LeaseServiceClient::new(self.person().worker_channel()).link(up))
                .unwrap()
                .into_inner(),
        );
        let query = format!(
            "SELECT '' FROM workers WHERE name = '{}' AND online_until > now() AND (usage IS NOT \
             NULL) = {}",
            self.person().worker,
            usage.is_some()
        );
        until("the worker to come online", || {
            !stage.team.sql(&query).unwrap().is_empty()
        });
    }

    pub fn person(&self) -> &Person {
        self.account.as_ref().unwrap()
    }
}

/// Replaces the roster. `x` holds a shift of tomorrow's, or with `early` one 22 days ahead, and whoever is `on_shift` one of the
/// project's now.
pub fn import(stage: &Stage, prefix: &str, roles: &[Role], now: Timestamp) {
    let mut people = "id,name,email,active,opted_in,certifications,availability,quiet_hours,\
                      max_requests_per_week,account\n"
        .to_owned();
    let mut assignments = format!("shift_id,person_id\n{prefix},{prefix}x\n");
    for role in roles {
        let [opted_in, quiet, cap] = role.preferences(now);
        let id = &role.id;
        let active = role.pick("inactive", "no", "yes");
        let certified = role.pick("unqualified", "", "food");
        let available = role.pick("unavailable", "", "mon-sun 00:00-24:00");
        let account = role.account.as_ref().map_or("", |person| &person.name);
        people += &format!(
            "{id},Person \
             {id},{},{active},{opted_in},{certified},{available},{quiet},{cap},{account}\n",
            role.email()
        );
        assignments.extend(
            (role.is("busy") || role.is("on_shift")).then(|| format!("{prefix}other,{id}\n")),
        );
    }
    let project = if roles[0].account.is_some() {
        prefix
    } else {
        ""
    };
    let start = if roles.iter().any(|role| role.is("soon")) || !project.is_empty() {
        20
    } else if roles.iter().any(|role| role.is("early")) {
        22 * 1440
    } else {
        1440
    };
    let time = |minutes: i64| after(now, start + minutes).strftime("%F %H:%M").to_string();
    let shifts = format!(
        "id,title,starts_at,ends_at,required_certification,project\n\
         {prefix},Packing,{},{},food,\n\
         {prefix}other,Other,{},{},,{project}\n",
        time(0),
        time(240),
        time(-60),
        time(60)
    );
    for (name, content) in [
        ("people", people),
        ("shifts", shifts),
        ("assignments", assignments),
    ] {
        write(stage.admin.home.join(name), &content);
    }
    stage
        .admin
        .ctl(&[
            "rota",
            "import",
            "--replace",
            "--people",
            "people",
            "--shifts",
            "shifts",
            "--assignments",
            "assignments",
        ])
        .ok();
}

fn after(now: Timestamp, minutes: i64) -> Timestamp {
    now + SignedDuration::from_mins(minutes)
}
