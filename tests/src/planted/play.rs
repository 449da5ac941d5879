//! Has a thread happen in a conversation, up to a usage limit after one more request.

use relay_proto::v1::{self, conversation_service_client::ConversationServiceClient, event::Kind};

use super::thread::{Act, Thread, Turn};
use crate::{
    files::write,
    person::{PROJECT, Person},
    process::git,
    puppet::Puppet,
    runtime::reply,
    step::Step,
    team::Team,
};

const LAST_REQUEST: &str = "Now write the release note.";
const ADDED_TEXT: &str = "pass\n";

/// Commits what the thread's commands need in order to run. They leave cache folders about.
pub fn prepare_repository(team: &Team, thread: &Thread) {
    let mut files = vec![
        (".gitignore", "__pycache__/\n.pytest_cache/\n"),
        (
            "tool.sh",
            "mkdir -p src/__pycache__; seq 300 | tee src/__pycache__/a.pyc",
        ),
        ("broken.sh", "seq 300; echo \"cannot load $1\"; exit 1"),
        (
            "run_tests.sh",
            "mkdir -p .pytest_cache; seq 300 | tee .pytest_cache/v",
        ),
    ];
    let acts = thread.turns.iter().flat_map(|turn| &turn.acts);
    files.extend(acts.filter_map(|act| Some((act.file_read.as_deref()?, act.output.as_str()))));
    team.commit(&files);
}

/// On the person's running worker, with Codex really running each command. Returns the
/// conversation.
pub fn in_codex(person: &Person, thread: &Thread) -> String {
    let steps = |turn: &Turn| {
        let acts = turn.acts.iter().map(|act| match &act.remark {
            Some(remark) => Step::Remark(remark.clone(), Box::new(Step::shell(&act.command))),
            None => Step::shell(&act.command),
        });
        let end = [
            Step::add_file(&turn.file_added, ADDED_TEXT),
            Step::say(&turn.answer),
        ];
        acts.chain(end).collect::<Vec<_>>()
    };
    let first = &thread.turns[0];
    let id = person.start(&first.request, steps(first));
    let later = thread.turns[1..]
        .iter()
        .map(|turn| (turn.request.as_str(), steps(turn)));
    for (request, steps) in later.chain([(LAST_REQUEST, vec![Step::limit()])]) {
        person.wait(&id, "completed");
        person.model.add(steps);
        person.ctl(&["send", &id, request]).ok();
    }
    person.wait(&id, "checkpointed");
    id
}

/// Far more quickly, with a stand-in for the person's worker, which must be offline. It reports
/// only what the first release's did. Returns the conversation.
pub fn reported(team: &Team, person: &Person, thread: &Thread) -> String {
    let checkout = person.home.join("checkout");
    if !checkout.exists() {
        person.clone_of(&team.repo(), &[]);
    }
    git(&checkout, &["clean", "-qfd"]);
    for turn in &thread.turns {
        write(checkout.join(&turn.file_added), ADDED_TEXT);
    }
    let first = &thread.turns[0].request;
    let started = person.ask(&["start", PROJECT, first, "--from", "checkout"]);
    let id = started["conversation"].as_str().unwrap().to_owned();

    let mut puppet = Puppet::take_lease(team, person);
    let mut client = ConversationServiceClient::new(person.channel());
    let mut send = |text: &str| {
        let request = v1::SendRequest {
            conversation: id.clone(),
            text: text.into(),
            ..Default::default()
        };
        let conversation = reply(client.send(request)).unwrap().conversation;
        conversation.unwrap().last_seq
    };
    let mut last_event = 0;
    for (number, turn) in thread.turns.iter().enumerate() {
        let prompt_seq = if number == 0 { 1 } else { send(&turn.request) };
        let mut kinds = vec![Kind::PromptDelivered(v1::PromptDelivered { prompt_seq })];
        let say = |text: &String| {
            Kind::Reply(v1::Reply {
                id: String::new(),
                text: text.clone(),
                turn: number.to_string(),
            })
        };
        for act in &turn.acts {
            kinds.extend(act.remark.iter().map(say).chain([finished(act)]));
        }
        kinds.extend([added(&turn.file_added), say(&turn.answer)]);
        let events: Vec<_> = (last_event + 1..).zip(kinds).collect();
        last_event = puppet.append_events(&events).unwrap();
    }
    send(LAST_REQUEST);
    puppet.release(last_event).unwrap();
    id
}

fn added(path: &str) -> Kind {
    let file = v1::FileChange {
        path: path.into(),
        change: v1::ChangeKind::Added.into(),
    };
    Kind::FilesEdited(v1::FilesEdited { files: vec![file] })
}

fn finished(act: &Act) -> Kind {
    Kind::CommandFinished(v1::CommandFinished {
        command: act.command.clone(),
        origin: v1::CommandOrigin::Agent.into(),
        exit_code: Some(act.exit_code),
        output: act.output.clone(),
        test: act.command.contains("run_tests"),
        ..Default::default()
    })
}
