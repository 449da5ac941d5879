//! What `HANDOFF.md` keeps, when it can be read, and that any task can be handed over.

use relay_proto::v1::{self, conversation_service_client::ConversationServiceClient, event::Kind};
use relay_tests::{
    planted::{self, STYLES, Thread},
    *,
};

/// Through the API, since no command line is long enough.
fn send(person: &Person, id: &str, text: &str) {
    let request = v1::SendRequest {
        conversation: id.into(),
        text: text.into(),
        ..Default::default()
    };
    reply(ConversationServiceClient::new(person.channel()).send(request)).unwrap();
}

fn said(text: &str) -> Kind {
    Kind::Reply(v1::Reply {
        text: text.into(),
        ..Default::default()
    })
}

#[test]
fn an_afternoon_in_codex_keeps_every_fact_in_16_kib_and_no_noise() {
    let thread = Thread::new(&STYLES[0], 8, 11);
    let team = Team::new(&[]);
    let alex = team.admin();
    planted::prepare_repository(&team, &thread);
    team.import(&alex, "sh run_tests.sh");
    let alex = alex.online();
    let document = alex.context(&planted::in_codex(&alex, &thread));

    let score = thread.score(&document);
    assert_eq!((score.kept, score.planted), (48, 48), "{document}");
    assert!(document.len() <= 16 << 10, "{} bytes", document.len());
    let places = thread
        .turns
        .iter()
        .flat_map(|turn| [&turn.request, &turn.answer])
        .map(|text| document.find(text));
    assert!(places.is_sorted(), "{document}");
    assert_eq!(document.matches(", active:").count(), 1, "{document}");
    assert_has(&document, &["- Check command: `sh run_tests.sh`"]);
    assert_lacks(&document, &["__pycache__", ".pytest_cache"]);
}

#[test]
fn ten_afternoons_keep_every_request_and_the_newest_turns() {
    let (team, alex) = Team::with_project(&[], "");
    let alex = alex.with_worker();
    let thread = Thread::new(&STYLES[0], 80, 12);
    let document = alex.context(&planted::reported(&team, &alex, &thread));
    let score = thread.score(&document);
    assert!(document.len() <= 64 << 10, "{} bytes", document.len());
    assert!(
        score.has_every_request && score.newest_whole >= 8,
        "{document}"
    );
    assert_has(&document, &["Some of what the agent said is shortened"]);
}

#[test]
fn the_context_is_fresh_while_the_task_runs_and_while_a_lid_is_shut() {
    let (team, alex) = Team::with_project(&["--lease-ttl", "4s"], "");
    let sam = team.member(&alex, "sam");
    let alex = alex.with_worker();
    let id = alex.start("Mend the importer.", []);
    assert_has(&sam.context(&id), &["Mend the importer.", "is queued"]);

    // It gets the lease, so reading has not voided the yes. It never renews it.
    let mut puppet = Puppet::take_lease(&team, &alex);
    puppet
        .append_events(&[(1, said("A first finding."))])
        .unwrap();
    assert_has(&sam.context(&id), &["A first finding."]);
    puppet.append_events(&[(2, said("A second one."))]).unwrap();
    let before = sam.once(&id, |shown| shown["lease"] == "unconfirmed");
    let fresh = sam.ask(&["context", &id]);
    assert_has(
        fresh["text"].as_str().unwrap(),
        &["A second one.", "has gone silent", "from alex, active:"],
    );
    let after = sam.show(&id);
    assert_eq!([&fresh["version"], &after["context_version"]], [0, 0]);
    assert_eq!(after["last_seq"], before["last_seq"]);

    // With a stored version, it is still the present that is told.
    puppet.release(2).unwrap();
    alex.ctl(&["resume", &id]).ok();
    let mut puppet = Puppet::take_lease(&team, &alex);
    puppet.append_events(&[(1, said("A third."))]).unwrap();
    assert_has(&sam.context(&id), &["A third."]);
    assert_lacks(
        &sam.run(&format!("context {id} --version 2")),
        &["A third."],
    );
}

/// Each is in the agent's newest request, or in a file that the request names.
#[track_caller]
fn assert_given_whole(person: &Person, id: &str, prompts: &[String]) {
    let request = person.model.last_request();
    let folder = std::fs::read_dir(person.workspace(id).join(".relay")).unwrap();
    let named: Vec<_> = folder
        .map(Result::unwrap)
        .filter(|file| file.path().is_file())
        .filter(|file| request.contains(&format!(".relay/{}", file.file_name().display())))
        .map(|file| read(file.path()))
        .collect();
    for prompt in prompts {
        let is_given = named.contains(prompt) || request.contains(prompt);
        assert!(is_given, "{} was not given whole", &prompt[..12]);
    }
}

#[test]
fn a_task_is_handed_over_however_long_its_prompts_are() {
    let (team, alex) = Team::with_project(&["--max-prompt", "1MiB"], "");
    let sam = team.member(&alex, "sam").online();
    let alex = alex.online();
    let prompt = |number: usize, bytes: usize| {
        let mut text = format!("Prompt {number:02}. {}", "Some words. ".repeat(bytes / 12));
        text.truncate(bytes);
        text
    };
    let id = alex.start("Begin.", [Step::limit()]);
    alex.wait(&id, "checkpointed");

    // Pending, for a new thread.
    let mut prompts: Vec<_> = (0..5).map(|number| prompt(number, 219 << 10)).collect();
    prompts.iter().for_each(|text| send(&alex, &id, text));
    alex.hand_over(&id, &sam, [Step::limit()]);
    assert_eq!(sam.wait(&id, "checkpointed")["reason"], "usage_limit");
    assert_given_whole(&sam, &id, &prompts);

    // Pending for a thread that is resumed, and then in mid-turn. They are more than one page.
    prompts.extend((5..14).map(|number| prompt(number, 1 << 20)));
    prompts[5..13].iter().for_each(|text| send(&sam, &id, text));
    sam.ctl(&["resume", &id]).ok();
    sam.model.request(1);
    send(&sam, &id, &prompts[13]);
    sam.model.improvise(|request| {
        if request.contains("Prompt 13.") {
            Step::limit()
        } else {
            Step::shell("true")
        }
    });
    sam.model.add([Step::shell("true")]);
    assert_eq!(sam.wait(&id, "checkpointed")["reason"], "usage_limit");

    // All delivered, for a new thread. The agent can read the files.
    let count = "cat .relay/prompt-*.md | wc -c";
    sam.hand_over(&id, &alex, [Step::shell(count), Step::done()]);
    alex.wait(&id, "completed");
    assert_given_whole(&alex, &id, &prompts);
    let runs = alex.events(&id, "command_finished");
    let filed = runs.last().unwrap()["output"].as_str().unwrap().trim();
    assert!(filed.parse::<usize>().unwrap() > 9 << 20);
}
