//! Every RPC against every kind of caller.

use std::{collections::BTreeSet, process::Command};

use relay_client::{dial::Channel, invite::Invite};
use relay_proto::{Refusal, json::DESCRIPTORS, v1::*};
use relay_tests::*;
use tokio_stream::StreamExt;

/// The admin is in no project. The driver is a member, and owns the holder. An offer is made to the
/// member, who owns the other worker. The foreign worker is the outsider's.
const CALLERS: &str = "anonymous revoked outsider viewer member driver maintainer admin | holder \
                       other foreign suspended";

struct Table {
    team: Team,
    callers: Vec<Channel>,
    paths: BTreeSet<String>,
    untried: BTreeSet<String>,
    wrong: Vec<String>,
}

impl Table {
    /// `expected` has a word for each of [`CALLERS`]: `ok`, or the first letters of the reason for
    /// the refusal.
    fn row<M: prost::Name + Clone + Default + 'static>(&mut self, expected: &str, request: M) {
        let method = format!("/{}", M::NAME.strip_suffix("Request").unwrap());
        let path = self
            .paths
            .iter()
            .find(|path| path.ends_with(&method))
            .unwrap()
            .clone();
        self.untried.remove(&path);
        let mut outcomes = Vec::new();
        for channel in self.callers.clone() {
            let outcome = block_on(call(channel, &path, request.clone()))
                .map_err(|status| Refusal::from(status).reason);
            if outcome.is_ok()
                && !["/List", "/Get"]
                    .iter()
                    .any(|reads| method.starts_with(reads))
            {
                until("the rows to be put back", || {
                    self.team.sql("SELECT put_back()").is_ok()
                });
            }
            outcomes.push(outcome.map_or_else(
                |reason| {
                    reason
                        .to_string()
                        .split('_')
                        .map(|word| word[..1].to_uppercase())
                        .collect()
                },
                |()| "ok".to_owned(),
            ));
        }
        outcomes.insert(8, "|".to_owned());
        if !outcomes.iter().eq(expected.split_whitespace()) {
            self.wrong.push(format!("{path}: {}", outcomes.join(" ")));
        }
    }
}

async fn call<M: prost::Message + Default + 'static>(
    channel: Channel,
    path: &str,
    request: M,
) -> Result<(), tonic::Status> {
    let mut client = tonic::client::Grpc::new(channel);
    client.ready().await.unwrap();
    let messages = tokio_stream::once(request)
        .chain(tokio_stream::pending())
        .take(if path.ends_with("/Link") { 2 } else { 1 });
    let codec = tonic_prost::ProstCodec::<M, ()>::default();
    client
        .streaming(tonic::Request::new(messages), path.parse().unwrap(), codec)
        .await?
        .into_inner()
        .message()
        .await
        .map(drop)
}

/// On the one worker that has had a lease.
pub fn unfinished_console_run(team: &Team) -> String {
    let run = "INSERT INTO console_runs (id, conversation, worker, commit, command, is_check) \
               SELECT gen_random_uuid(), conversation, worker, repeat('0', 40), '', true FROM \
               leases RETURNING id::text";
    team.sql(run).unwrap().remove(0)
}

/// So that each call meets the same rows.
pub fn keep_rows(team: &Team) {
    let tables = team
        .sql("SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'")
        .unwrap();
    let mut body = format!(
        "SET LOCAL session_replication_role = replica; LOCK {};",
        tables.join(", ")
    );
    for table in tables {
        team.sql(&format!("CREATE TABLE before_{table} AS TABLE {table}"))
            .unwrap();
        body += &format!(
            "DELETE FROM {table}; INSERT INTO {table} OVERRIDING SYSTEM VALUE TABLE before_{table};"
        );
    }
    team.sql(&format!(
        "CREATE FUNCTION put_back() RETURNS text LANGUAGE plpgsql AS $$ BEGIN {body} RETURN ''; \
         END $$"
    ))
    .unwrap();
}

#[test]
fn every_rpc_against_every_kind_of_caller() {
    let (team, admin) = Team::with_project(&["--lease-ttl", "1h"], "");
    let [revoked, viewer, member, driver, maintainer, lost] =
        ["gone", "viewer", "member", "driver", "maintainer", "lost"]
            .map(|name| team.member(&admin, name).with_worker());
    let outsider = team.outsider(&admin, "outsider");
    outsider.enroll(&outsider.worker, &outsider.codex_home());
    for role in ["viewer", "maintainer"] {
        admin
            .ctl(&["project", "add-member", PROJECT, role, "--role", role])
            .ok();
    }
    admin
        .ctl(&["project", "remove-member", PROJECT, "alex"])
        .ok();
    admin.ctl(&["account", "disable", "gone"]).ok();
    let found = team.stranger("found");
    found
        .ctl(&["login", &team.operate(&["recover", "lost"], "").ok()])
        .ok();

    let running = driver.start("Running.", []);
    let mut holder = Puppet::take_lease(&team, &driver);
    let asked = Approval {
        id: "asked".into(),
        state: ApprovalState::Pending.into(),
        command: "true".into(),
        ..Default::default()
    };
    holder
        .append_events(&[(1, event::Kind::Approval(asked))])
        .unwrap();
    let suggestion = member.ask(&["send", &running, "An idea."])["last_seq"]
        .as_i64()
        .unwrap();
    maintainer.enroll_for_the_organization("shared").ok();
    admin
        .ctl(&[
            "service-account",
            "create",
            "ci",
            "--project",
            PROJECT,
            "--out",
            "ci",
        ])
        .ok();
    crate::images::Picture::new(&driver, "a.png", 0);
    let pictured = driver.ask(&["start", PROJECT, "Look.", "--image", "a.png"]);
    let image = crate::images::first_image(&driver, pictured["conversation"].as_str().unwrap());
    let [offered, stopped, ended] =
        ["Offered.", "Stopped.", "Ended."].map(|prompt| driver.start(prompt, []));
    driver.ctl(&["cancel", &ended]).ok();
    driver.ctl(&["handoff", &offered, "--to", "member"]).ok();
    driver.ctl(&["pause", &stopped]).ok();
    let secret = |text: String| text.parse::<Invite>().unwrap().secret.to_vec();
    let invite = secret(driver.ctl(&["account", "add-device"]).ok());
    let token = secret(found.ctl(&["worker", "token"]).ok());
    let [invite_id, device_id] = [["invite", "list"], ["account", "devices"]]
        .map(|list| driver.ask(&list)[0]["id"].as_str().unwrap().to_owned());
    let pack_id = team.sql("SELECT id::text FROM packs").unwrap().remove(0);
    let import = tempfile::tempfile().unwrap();
    let mut packer = Command::new("git");
    packer
        .args(["pack-objects", "--all", "--stdout", "-q"])
        .current_dir(team.repo())
        .stdin(std::process::Stdio::null());
    assert!(
        packer
            .stdout(import.try_clone().unwrap())
            .status()
            .unwrap()
            .success()
    );
    let staged = block_on(relay_client::packs::upload(
        admin.channel(),
        &import,
        |_| {},
    ))
    .unwrap();
    let csr = || {
        rcgen::CertificateParams::default()
            .serialize_request(&rcgen::KeyPair::generate().unwrap())
            .unwrap()
            .pem()
            .unwrap()
    };
    let hello = Some(link_request::Message::Hello(Puppet::hello(&team)));
    until("the holder to go offline", || {
        driver.show(&running)["lapses_at"].is_string()
    });
    crate::cover::import_pantry(&admin, crate::cover::PLAIN);
    for person in ["p2", "p3", "p4"] {
        admin
            .ctl(&["rota", "set-person", person, "max_requests_per_week=0"])
            .ok();
    }
    admin.ctl(&["rota", "intake", "add", "texts"]).ok();
    admin.ctl(&["outbox", "test", "p1@relay.test"]).ok();
    let shift_gap = crate::cover::cancel(&admin, "");
    let conversation_gap = driver.show(&offered)["gap"].as_str().unwrap().to_owned();
    let shown = admin.ask(&["cover", "show", &shift_gap])["decision"]["shown"]
        .as_str()
        .unwrap()
        .to_owned();
    let run = unfinished_console_run(&team);
    until("cover to rest", || {
        team.sql("SELECT '' FROM gaps WHERE due_at <= now()")
            .unwrap()
            .is_empty()
    });
    keep_rows(&team);

    let mut callers = vec![block_on(async {
        admin.credential().target.channel(None).unwrap()
    })];
    callers.extend(
        [
            &revoked,
            &outsider,
            &viewer,
            &member,
            &driver,
            &maintainer,
            &admin,
        ]
        .map(Person::channel),
    );
    callers.extend([&driver, &member, &outsider, &lost].map(Person::worker_channel));
    let services: Vec<_> = prost_reflect::DescriptorPool::decode(DESCRIPTORS)
        .unwrap()
        .services()
        .collect();
    let untried: BTreeSet<_> = services
        .iter()
        .flat_map(|service| {
            service
                .methods()
                .map(|method| format!("/{}/{}", service.full_name(), method.name()))
        })
        .collect();
    let mut t = Table {
        team,
        callers,
        paths: untried.clone(),
        untried,
        wrong: Vec::new(),
    };
    let project = || PROJECT.to_owned();
    let of = String::clone;
    let fence = || holder.order.fence.clone();
    let base = || holder.order.base_commit.clone();
    let checkout = Checkout {
        commit: base(),
        snapshot: Some(holder.snapshot()),
    };
    let thread = vec![Event {
        kind: Some(event::Kind::Prompt(Prompt {
            text: "Work.".into(),
            ..Default::default()
        })),
        ..Default::default()
    }];
    macro_rules! row {
        ($expected:literal $request:ident $($field:ident: $value:expr),*) => {{
            #[allow(clippy::needless_update, reason = "some rows name every field")]
            t.row($expected, $request { $($field: $value.into(),)* ..Default::default() });
        }};
    }

    // U unauthenticated, F forbidden (or for a lease's call fenced), NF not found, NO not owner, S
    // suspended, WS wrong state, IU invite unusable.
    //    anon rev out  view memb driv main admin | hold other foreign susp
    row!("ok   ok  ok   ok   ok   ok   ok   ok    | ok   ok    ok      ok" RedeemRequest
        secret: invite, csr: csr());
    row!("U    U   ok   ok   ok   ok   ok   ok    | ok   ok    ok      S " RenewCertificateRequest
        csr: csr());
    row!("U    U   F    F    F    F    F    F     | ok   ok    ok      ok" ConfirmWorkerRequest
        secret: token);

    row!("U    U   ok   ok   ok   ok   ok   ok    | F    F     F       S " WhoAmIRequest);
    row!("U    U   ok   ok   ok   ok   ok   ok    | F    F     F       S " ListAccountsRequest);
    row!("U    U   F    F    F    F    F    ok    | F    F     F       S " InviteAccountRequest
        name: "new");
    row!("U    U   ok   ok   ok   ok   ok   ok    | F    F     F       S " InviteDeviceRequest);
    row!("U    U   ok   ok   ok   ok   ok   ok    | F    F     F       S " ListDevicesRequest);
    row!("U    U   ok   ok   ok   ok   ok   ok    | F    F     F       S " SetGitIdentityRequest
        identity: GitIdentity { name: "A".into(), email: "a@relay.test".into() });
    row!("U    U   NF   NF   NF   ok   NF   NF    | F    F     F       S " RevokeDeviceRequest
        id: device_id);
    row!("U  U   ok  ok   ok   ok   ok   ok    | F    F     F       S " RevokeOtherDevicesRequest);
    row!("U  U   F   F    F    F    F    ok    | F    F     F       S " SetAdminRequest name: "viewer", admin: true);
    row!("U    U   F    F    F    F    F    ok    | F    F     F       S " DisableAccountRequest
        name: "viewer");
    row!("U    U   ok   ok   ok   ok   ok   ok    | F    F     F       S " ListInvitesRequest);
    row!("U    U   NF   NF   NF   ok   NF   ok    | F    F     F       S " RevokeInviteRequest
        id: invite_id);
    row!("U    U   ok   ok   ok   ok   ok   ok    | F    F     F       S " ListAuditEntriesRequest);
    row!("U    U   F    F    F    F    F    ok    | F    F     F       S " CreateServiceAccountRequest
        name: "new", project: project(), csr: csr());
    row!("U    U   F    F    F    F    F    ok    | F    F     F       S " RotateServiceAccountRequest
        name: "ci", csr: csr());

    row!("U    U   F    F    F    F    F    ok    | F    F     F       S " CreateProjectRequest
        name: "new", pack_id: staged, commit: base());
    row!("U    U   NF   ok   ok   ok   ok   ok    | F    F     F       S " GetProjectRequest
        name: project(), with_largest: true);
    row!("U    U   ok   ok   ok   ok   ok   ok    | F    F     F       S " ListProjectsRequest);
    row!("U    U   NF   F    F    F    ok   ok    | F    F     F       S " UpdateProjectRequest
        name: project(), check: "true".to_owned());
    row!("U    U   NF   F    F    F    WS   WS    | F    F     F       S " RemoveProjectRequest
        name: project());
    row!("U    U   NF   F    F    F    WS   WS    | F    F     F       S " DeleteProjectRequest
        name: project());
    row!("U    U   NF   NF   NF   NF   NF   NF    | F    F     F       S " UndeleteProjectRequest
        name: project());
    row!("U    U   NF   F    F    F    ok   ok    | F    F     F       S " AddMemberRequest
        project: project(), account: "outsider");
    row!("U    U   NF   ok   ok   ok   ok   ok    | F    F     F       S " ListMembersRequest
        project: project());
    row!("U    U   NF   F    F    F    ok   ok    | F    F     F       S " RemoveMemberRequest
        project: project(), account: "viewer");
    row!("U    U   NF   ok   ok   ok   ok   ok    | F    F     F       S " ListCommitsRequest
        project: project());
    row!("U    U   NF   F    ok   ok   ok   F     | F    F     F       S " AddCommitRequest
        project: project(), commit: base());

    row!("U    U   ok   ok   ok   ok   ok   ok    | F    F     F       S " ListWorkersRequest);
    row!("U    U   ok   ok   ok   ok   ok   ok    | F    F     F       S "
        CreateWorkerTokenRequest);
    row!("U    U   NF   NF   ok   NF   NF   NF    | F    F     F       S " UpdateWorkerRequest
        worker: "member/member-laptop", opted_out: true);
    row!("U    U   NF   F    ok   F    ok   ok    | F    F     F       S " RevokeGrantRequest
        worker: "member-laptop", project: project());
    row!("U    U   NF   NF   ok   NF   NF   NF    | F    F     F       S " RemoveWorkerRequest
        worker: "member/member-laptop");
    row!("U    U   F    F    F    F    F    ok    | F    F     F       S " ApproveWorkerRequest
        worker: "maintainer/shared", budget: Budget::default());

    row!("U    U   NF   F    ok   NO   NO   F     | F    F     F       S " StartRequest
        project: project(), prompt: "Work.", worker: "member-laptop");
    row!("U    U   NF   F    ok   ok   ok   NF    | F    F     F       S " SendRequest
        conversation: of(&running), text: "Work.");
    row!("U    U   NF   F    F    ok   ok   NF    | F    F     F       S " PauseRequest
        conversation: of(&running));
    row!("U    U   NF   F    F    ok   ok   NF    | F    F     F       S " CancelRequest
        conversation: of(&running));
    row!("U  U   NF  F    F    ok   ok   NF    | F    F     F       S " RenameRequest conversation: of(&running), title: "New");
    row!("U  U   NF  ok   ok   ok   ok   ok    | F    F     F       S " SearchRequest project: project(), words: "running");
    row!("U    U   NF   F    F    ok   ok   NF    | F    F     F       S " ArchiveRequest
        conversation: of(&ended));
    row!("U    U   NF   F    F    ok   ok   NF    | F    F     F       S " DeleteRequest
        conversation: ended);
    row!("U    U   NF   F    F    ok   F    NF    | F    F     F       S " ResumeRequest
        conversation: of(&stopped));
    row!("U    U   NF   F    F    ok   F    NF    | F    F     F       S " HandOffRequest
        conversation: of(&stopped));
    row!("U    U   NF   F    F    ok   F    NF    | F    F     F       S " WithdrawHandoffRequest
        conversation: of(&offered));
    row!("U    U   NF   F    ok   F    F    NF    | F    F     F       S " AcceptRequest
        conversation: of(&offered));
    row!("U    U   NF   F    ok   F    F    NF    | F    F     F       S " DeclineRequest
        conversation: of(&offered));
    row!("U    U   NF   F    ok   NO   NO   NF    | F    F     F       S " TakeOverRequest
        conversation: of(&stopped), worker: "member-laptop");
    row!("U    U   NF   F    ok   ok   ok   F     | F    F     F       S " AdoptRequest
                project: project(), checkout: checkout.clone(), events: thread.clone());
    row!("U    U   NF   F    ok   ok   ok   F     | F    F     F       S " SendThreadRequest
        project: project(), thread: "codex:a", checkout: checkout, events: thread,
        standing: ThreadStanding::Resting);
    row!("U    U   ok   ok   ok   ok   ok   ok    | F    F     F       S " GetThreadRequest
        thread: "codex:a");
    row!("U    U   NF   ok   ok   ok   ok   NF    | F    F     F       S " ListThreadsRequest
        conversation: of(&stopped));
    // It records only whose thread that is, and changes nothing of the conversation.
    row!("U    U   NF   ok   ok   ok   ok   NF    | F    F     F       S " LinkThreadRequest
        conversation: of(&stopped), thread: "codex:a", commit: base());
    row!("U    U   NF   F    ok   ok   ok   NF    | F    F     F       S " ContinueRequest
        conversation: of(&stopped), commit: base());
    row!("U    U   NF   F    F    WS   F    NF    | F    F     F       S " FinishRequest
        conversation: of(&stopped));
    row!("U    U   ok   ok   ok   ok   ok   ok    | F    F     F       S " TakeNewsRequest);
    row!("U    U   NF   F    F    ok   F    NF    | F    F     F       S " PushRequest
        conversation: of(&stopped), base: base(), snapshot: holder.snapshot());
    row!("U    U   NF   F    F    ok   F    NF    | F    F     F       S " AttachRequest
        conversation: of(&running));
    row!("U    U   NF   F    F    ok   F    NF    | F    F     F       S " AnswerSuggestionRequest
        conversation: of(&running), seq: suggestion);
    row!("U    U   NF   NO   NO   ok   NO   NF    | F    F     F       S " AnswerApprovalRequest
        conversation: of(&running), id: "asked");
    row!("U    U   NF   ok   ok   ok   ok   NF    | F    F     F       S " GetConversationRequest
        conversation: of(&running));
    row!("U    U   NF   ok   ok   ok   ok   ok    | F    F     F       S " ListConversationsRequest
        project: project());
    row!("U    U   ok   ok   ok   ok   ok   ok    | F    F     F       S " ListOffersRequest);
    row!("U    U   NF   ok   ok   ok   ok   NF    | F    F     F       S " ListEventsRequest
        conversation: of(&running));
    row!("U    U   NF   ok   ok   ok   ok   NF    | F    F     F       S " WatchEventsRequest
        conversation: of(&running));
    row!("U    U   NF   ok   ok   ok   ok   F     | F    F     F       S " WatchProjectRequest
        project: project());
    row!("U    U   NF   ok   ok   ok   ok   NF    | F    F     F       S " GetContextRequest
        conversation: of(&offered));
    row!("U    U   NF   ok   ok   ok   ok   NF    | F    F     F       S " ListCheckpointsRequest
        conversation: of(&running));
    row!("U    U   NF   ok   ok   ok   ok   NF    | F    F     F       S " DiffRequest
        conversation: of(&running));
    row!("U    U   NF   ok   ok   ok   ok   NF    | F    F     F       S " CompareBaseRequest
        conversation: of(&running));

    row!("U    U   ok   ok   ok   ok   ok   ok    | F    F     F       S " ListGapsRequest);
    row!("U    U   NF   ok   ok   ok   ok   NF    | F    F     F       S " GetGapRequest
        gap: conversation_gap);
    row!("U    U   F    F    F    F    F    ok    | F    F     F       S " WithdrawGapRequest
        gap: of(&shift_gap));
    row!("U    U   NF   NF   NF   NF   NF   ok    | F    F     F       S " AnswerDecisionRequest
        gap: shift_gap, shown: shown, choice: Choice::LeaveUncovered);
    row!("U    U   ok   ok   ok   ok   ok   ok    | F    F     F       S " GetPolicyRequest);
    row!("U    U   F    F    F    F    F    ok    | F    F     F       S " UpdatePolicyRequest
        time_zone: "UTC".to_owned());
    row!("U    U   F    F    ok   F    F    F     | F    F     F       S " UpdatePreferencesRequest
        account: "member",
        settings: vec![Setting { name: "opted_in".into(), value: "no".into() }]);
    row!("U    U   F    F    F    F    F    ok    | F    F     F       S " ListMessagesRequest);
    row!("U    U   F    F    F    F    F    ok    | F    F     F       S " GetMessageRequest
        number: 1);
    row!("U    U   F    F    F    F    F    ok    | F    F     F       S " SendTestMessageRequest
        to: "p1@relay.test");
    row!("U    U   F    F    F    F    F    WS    | F    F     F       S " AdvanceDemoClockRequest);

    row!("U    U   F    F    F    F    F    ok    | F    F     F       S " ImportRosterRequest
        assignments: RosterFile { name: "a".into(), content: "shift_id,person_id".into(), columns: vec![] });
    row!("U    U   F    F    F    F    F    ok    | F    F     F       S " ExportRosterRequest);
    row!("U    U   F    F    F    F    F    ok    | F    F     F       S " ListPeopleRequest);
    row!("U    U   F    F    F    F    F    ok    | F    F     F       S " ListShiftsRequest);
    row!("U    U   F    F    F    F    F    ok    | F    F     F       S " UpdatePersonRequest
        person: "p2");
    row!("U    U   F    F    F    F    F    ok    | F    F     F       S " UpdateShiftRequest
        shift: "packing");
    row!("U    U   F    F    F    F    F    ok    | F    F     F       S " CancelAssignmentRequest
        cancellation: Cancellation { shift: "packing".into(), person: "p1".into(), ..Default::default() });
    row!("U    U   F    F    F    F    F    ok    | F    F     F       S " AssignPersonRequest
        shift: "packing", person: "p2");
    row!("U    U   F    F    F    F    F    ok    | F    F     F       S " CreateIntakeTokenRequest
        source: "new");
    row!("U    U   F    F    F    F    F    ok    | F    F     F       S "
        ListIntakeSourcesRequest);
    row!("U    U   F    F    F    F    F    ok    | F    F     F       S " RevokeIntakeTokenRequest
        source: "texts");
    row!("U    U   U    U    U    U    U    U     | U    U     U       U "
        ReportCancellationRequest);

    row!("U    U   NF   ok   ok   ok   ok   NF    | F    F     F       S " CreateSignInLinkRequest
        conversation: of(&running));
    row!("U  U   ok  ok   ok   ok   ok   ok    | F    F     F       S " TunnelPagesRequest chunk: b"GET /signin HTTP/1.0\r\n\r\n".to_vec());
    row!("U    U   NF   ok   ok   ok   ok   NF    | F    F     F       S " GetStandingRequest
        conversation: of(&running));
    row!("U    U   NF   ok   ok   ok   ok   NF    | F    F     F       S " GetFileRequest
        conversation: of(&running));
    row!("U    U   NF   ok   ok   ok   ok   NF    | F    F     F       S " ListFileHistoryRequest
        conversation: of(&running));
    row!("U    U   NF   ok   ok   ok   ok   NF    | F    F     F       S " ListConsoleRunsRequest
        conversation: of(&running));
    row!("U    U   NF   F    F    ok   F    NF    | F    F     F       S " SaveFileRequest
        conversation: of(&stopped), base: base(), path: "new.txt");
    row!("U    U   NF   F    NO   F    NO   NF    | F    F     F       S " StartConsoleRunRequest
        conversation: of(&stopped), worker: "driver-laptop", command: "id");
    row!("U    U   NF   NF   NF   ok   NF   NF    | F    F     F       S " StopConsoleRunRequest
        id: of(&run));
    row!("U    U   F    F    F    F    F    F     | ok   WS    WS      S " ReportConsoleRunRequest
        id: run);

    row!("U    U   F    F    ok   ok   ok   ok    | ok   F     F       S " UploadPackRequest
        chunk: vec![0]);
    row!("U    U   NF   ok   ok   ok   ok   NF    | ok   ok    NF      S " ListPacksRequest
        conversation: of(&running));
    row!("U    U   NF   ok   ok   ok   ok   NF    | ok   ok    NF      S " DownloadPackRequest
        pack_id: pack_id);
    row!("U    U   NF   F    ok   ok   ok   NF    | ok   ok    NF      S " UploadImageRequest
        conversation: of(&running), content: b"GIF89a".to_vec());
    row!("U    U   NF   F    ok   ok   ok   F     | F    F     F       S " UploadImageRequest
        project: project(), content: b"GIF89a".to_vec());
    row!("U    U   NF   ok   ok   ok   ok   NF    | ok   ok    NF      S " GetImageRequest
        conversation: of(&running), id: image);

    row!("U    U   F    F    F    F    F    F     | ok   ok    NF      S " SetGrantRequest
        project: project(), granted: true);
    row!("U    U   F    F    F    F    F    F     | ok   F     F       S " GetBriefingRequest
        fence: fence());
    row!("U    U   F    F    F    F    F    F     | ok   F     F       S " ListHistoryRequest
        fence: fence());
    row!("U    U   F    F    F    F    F    F     | ok   F     F       S " AppendEventsRequest
        fence: fence());
    row!("U    U   F    F    F    F    F    F     | ok   F     F       S " SaveSnapshotRequest
        fence: fence(), snapshot: holder.snapshot());
    row!("U    U   F    F    F    F    F    F     | ok   ok    F       S " BeginSalvageRequest
        fence: fence().map(|it| Fence { epoch: uuid::Uuid::new_v4().to_string(), ..it }));
    row!("U    U   F    F    F    F    F    F     | ok   F     F       S " ReleaseLeaseRequest
        fence: fence(), confirmation: Confirmation::Scan);
    row!("U    U   F    F    F    F    F    F     | ok   ok    ok      S " LinkRequest
        message: hello);

    assert!(
        t.untried.is_empty(),
        "these RPCs have no row: {:?}",
        t.untried
    );
    assert!(
        t.wrong.is_empty(),
        "for {CALLERS}, these differ from their rows:\n{}",
        t.wrong.join("\n")
    );
    assert_eq!(
        [
            admin.ask(&["list"]),
            outsider.ask(&["list"]),
            outsider.ask(&["offers"])
        ],
        [(); 3].map(|()| serde_json::json!([]))
    );
}
