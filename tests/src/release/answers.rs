//! What a release printed about its fixture, and whether today's programs print the same.

use relay_proto::{
    json::to_json,
    v1::{self, workspace_service_client::WorkspaceServiceClient},
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::fixture::{Fixture, Labels, Release};
use crate::{
    files::{read, write},
    person::{PROJECT, Person},
    process::Daemon,
    runtime::reply,
    wait::until,
};

const FILE: &str = "answers.jsonl";

/// Fields that depend on when or where the question is asked: the time, a decision's mark, the
/// tokens spent today, and the coordinator's port. Only their presence is compared.
const VARYING: [&str; 4] = ["now", "shown", "tokens_today", "addresses"];

const STREAM_LINES: usize = 40;

/// The admin's questions about the whole team.
const OVERVIEWS: [&str; 20] = [
    "whoami",
    "list",
    "list --archived",
    "list --unfinished --limit 3",
    "offers",
    "audit",
    "account list",
    "account devices",
    "account set",
    "invite list",
    "project list",
    "project show toolkit",
    "project members toolkit",
    "worker list",
    "cover list --all",
    "decisions list",
    "outbox list",
    "policy show",
    "rota people",
    "rota shifts --all",
];

#[derive(Serialize, Deserialize)]
pub struct Answer {
    pub person: String,
    pub question: Question,
    printed: Value,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    /// Arguments, to which `--json` is added.
    Relayctl(String),
    RelayWorker(String),
    ProjectStream,
    /// Calls that only the web workspace makes, about a conversation.
    GetStanding(String),
    ListConsoleRuns(String),
}

pub fn load(release: &Release) -> Vec<Answer> {
    let lines = read(release.file(FILE));
    let parse = |line| serde_json::from_str(line).unwrap();
    lines.lines().map(parse).collect()
}

pub fn save(release: &Release, answers: &[Answer]) {
    let line = |answer| format!("{}\n", serde_json::to_string(answer).unwrap());
    write(
        release.file(FILE),
        &answers.iter().map(line).collect::<String>(),
    );
}

pub fn record(fixture: &Fixture, labels: &Labels) -> Vec<Answer> {
    let answer = |(person, question): (&str, Question)| Answer {
        printed: ask(fixture, person, &question),
        person: person.into(),
        question,
    };
    questions(labels).into_iter().map(answer).collect()
}

/// Asks again, and lists each recorded value that is now missing or different. New fields are fine.
pub fn differences(fixture: &Fixture, answer: &Answer) -> Vec<String> {
    let today = ask(fixture, &answer.person, &answer.question);
    let place = format!("{} asked {:?}: ", answer.person, answer.question);
    compare(&place, &answer.printed, &today)
}

/// The first lines of `relayctl project watch`.
pub fn start_of_the_stream(person: &Person) -> String {
    let arguments = ["project", "watch", PROJECT, "--after", "0", "--json"];
    let mut command = person.command("relayctl", &arguments);
    let watcher = Daemon::start(&mut command, person.home.join("watch.log"));
    until("the stream", || {
        watcher.log().lines().count() > STREAM_LINES
    });
    watcher
        .log()
        .split_inclusive('\n')
        .take(STREAM_LINES)
        .collect()
}

fn questions(labels: &Labels) -> Vec<(&'static str, Question)> {
    let mut commands: Vec<_> = OVERVIEWS.map(|line| ("alex", line.to_owned())).into();
    let mut questions = vec![("alex", Question::ProjectStream)];
    for (label, id) in labels {
        if label.starts_with("gap ") {
            commands.push(("alex", format!("cover show {id}")));
        } else if label.starts_with("conversation ") {
            for command in ["events", "checkpoints", "diff"] {
                commands.push(("alex", format!("{command} {id}")));
            }
            commands.push(("sam", format!("show {id}")));
            questions.push(("alex", Question::GetStanding(id.clone())));
        }
    }
    let id = |name: &str| &labels[&format!("conversation {name}")];
    for name in ["completed", "failed", "adopted", "erased", "offered"] {
        commands.push(("alex", format!("context {}", id(name))));
    }
    commands.extend([
        ("alex", format!("context {} --version 1", id("completed"))),
        ("alex", format!("show {}", id("completed"))),
        ("alex", format!("export {}", id("adopted"))),
        ("alex", format!("events {} --salvage 1", id("salvaged"))),
        (
            "alex",
            format!("decisions show {}", labels["gap needs_human"]),
        ),
        ("alex", "outbox show 1".into()),
        ("alex", "rota intake list".into()),
        ("kim", format!("suggestion list {}", id("spooled"))),
        ("sam", "offers".into()),
        ("vic", "project list".into()),
        ("resting", "account set".into()),
        ("found-again", "worker list".into()),
    ]);
    questions.push(("sam", Question::ListConsoleRuns(id("completed").clone())));
    for person in ["sam", "kim", "team"] {
        questions.push((person, Question::RelayWorker("list".into())));
    }
    let commands = commands.into_iter();
    questions.extend(commands.map(|(person, line)| (person, Question::Relayctl(line))));
    questions
}

/// An array of the JSON values that were printed.
fn ask(fixture: &Fixture, person: &str, question: &Question) -> Value {
    let person = fixture.person(person);
    let client = || WorkspaceServiceClient::new(person.channel());
    let printed = match question {
        Question::Relayctl(line) => person.run(&format!("{line} --json")),
        Question::RelayWorker(command) => person.worker_ctl(&[command, "--json"]).ok(),
        Question::ProjectStream => start_of_the_stream(&person),
        Question::GetStanding(id) => {
            let conversation = id.clone();
            let response = reply(client().get_standing(v1::GetStandingRequest { conversation }));
            to_json(&response.unwrap()).unwrap().to_string()
        }
        Question::ListConsoleRuns(id) => {
            let conversation = id.clone();
            let request = v1::ListConsoleRunsRequest { conversation };
            let response = reply(client().list_console_runs(request));
            to_json(&response.unwrap()).unwrap().to_string()
        }
    };
    let printed = fixture.without_local_paths(&printed);
    let values = serde_json::Deserializer::from_str(&printed).into_iter::<Value>();
    values.map(Result::unwrap).collect()
}

fn compare(place: &str, recorded: &Value, today: &Value) -> Vec<String> {
    match (recorded, today) {
        (Value::Object(recorded), Value::Object(today)) => recorded
            .iter()
            .flat_map(|(name, value)| match today.get(name) {
                None => vec![format!("{place}.{name} is missing")],
                Some(_) if VARYING.contains(&name.as_str()) => Vec::new(),
                Some(now) => compare(&format!("{place}.{name}"), value, now),
            })
            .collect(),
        (Value::Array(recorded), Value::Array(today)) if recorded.len() == today.len() => {
            let pairs = recorded.iter().zip(today).enumerate();
            pairs
                .flat_map(|(index, (value, now))| compare(&format!("{place}[{index}]"), value, now))
                .collect()
        }
        _ if recorded == today => Vec::new(),
        _ => vec![format!("{place} was {recorded}, and is now {today}")],
    }
}
