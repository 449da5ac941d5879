//! The coordinator's guards, met through the API by a client that stands in for a worker.

use relay_proto::{
    IDEMPOTENCY_KEY,
    v1::{self, ErrorReason, conversation_service_client::ConversationServiceClient, event::Kind},
};
use relay_tests::*;
use serde_json::json;

fn notice(text: &str) -> Kind {
    Kind::Notice(v1::Notice { text: text.into() })
}

#[test]
fn a_stale_generations_write_is_refused() {
    let (team, alex) = Team::with_project(&["--lease-ttl", "2s"], "");
    let sam = team.member(&alex, "sam").with_worker();
    let alex = alex.with_worker();
    let id = alex.start("Work.", []);
    let mut old = Puppet::take_lease(&team, &alex);
    assert_eq!(old.append_events(&[(1, notice("in time"))]), Ok(1));
    assert_eq!(
        old.append_salvage(&[(2, notice("too soon"))]),
        Err(ErrorReason::WrongState)
    );
    until("the lease to lapse", || {
        sam.show(&id)["lease"] == "unconfirmed"
    });
    sam.ctl(&["takeover", &id]).ok();
    let mut new = Puppet::take_lease(&team, &sam);

    let live = v1::SaveSnapshotRequest {
        fence: old.order.fence.clone(),
        snapshot: Some(old.snapshot()),
        ..Default::default()
    };
    assert_eq!(
        old.append_events(&[(2, notice("too late"))]),
        Err(ErrorReason::Fenced)
    );
    assert_eq!(
        reply(old.client.save_snapshot(live)),
        Err(ErrorReason::Fenced)
    );
    assert_eq!(old.release(1), Err(ErrorReason::Fenced));
    assert_eq!(
        reply(old.client.get_briefing(v1::GetBriefingRequest {
            after_seq: 0,
            fence: old.order.fence.clone()
        })),
        Err(ErrorReason::Fenced)
    );
    assert_eq!(
        old.append_salvage(&[(1, notice("in time")), (2, notice("too late"))]),
        Ok(2)
    );

    // Nor does the right generation help the wrong worker, or the wrong epoch the right one.
    old.order.fence = new.order.fence.clone();
    assert_eq!(
        old.append_events(&[(1, notice("borrowed"))]),
        Err(ErrorReason::Fenced)
    );
    assert_eq!(new.append_events(&[(1, notice("current"))]), Ok(1));
    new.order.fence.as_mut().unwrap().epoch = uuid::Uuid::new_v4().to_string();
    assert_eq!(
        new.append_events(&[(2, notice("restored"))]),
        Err(ErrorReason::Fenced)
    );

    assert_eq!(
        sam.events(&id, "notice")
            .iter()
            .map(|event| &event["text"])
            .collect::<Vec<_>>(),
        ["in time", "current"]
    );
    assert_eq!(
        sam.ctl(&["events", &id, "--salvage", "1"]).ok().trim(),
        "! too late"
    );
}

#[test]
fn a_write_that_was_judged_before_a_takeover_and_arrives_after_it_is_refused() {
    let (team, alex) = Team::with_project(&["--lease-ttl", "2s"], "");
    let sam = team.member(&alex, "sam").with_worker();
    let alex = alex.with_worker();
    let id = alex.start("Work.", []);
    let mut old = Puppet::take_lease(&team, &alex);
    // The coordinator judges the next one by the conversation as this leaves it.
    assert_eq!(old.append_events(&[(1, notice("in time"))]), Ok(1));
    sam.once(&id, |shown| shown["lease"] == "unconfirmed");
    sam.run(&format!("takeover {id}"));

    assert_eq!(
        old.append_events(&[(2, notice("too late"))]),
        Err(ErrorReason::Fenced)
    );
    assert_eq!(sam.events(&id, "notice").len(), 1);
}

#[test]
fn a_write_that_waits_behind_a_takeover_is_refused() {
    let (team, alex) = Team::with_project(&["--lease-ttl", "2s"], "");
    let sam = team.member(&alex, "sam").with_worker();
    let alex = alex.with_worker();
    let id = alex.start("Work.", []);
    let mut old = Puppet::take_lease(&team, &alex);
    until("the lease to lapse", || {
        sam.show(&id)["lease"] == "unconfirmed"
    });
    let mut db = team.database().unwrap();
    block_on(sqlx::raw_sql("BEGIN; SELECT FROM conversations FOR UPDATE").execute(&mut db))
        .unwrap();
    let waiting = || {
        let waiting = "SELECT '' FROM pg_stat_activity
                       WHERE wait_event_type = 'Lock' AND query LIKE 'SELECT FROM conversations%'";
        team.sql(waiting).unwrap().len()
    };
    std::thread::scope(|scope| {
        scope.spawn(|| sam.ctl(&["takeover", &id]).ok());
        until("the takeover to wait for the row", || waiting() >= 1);
        let write = scope.spawn(|| old.append_events(&[(1, notice("too late"))]));
        until("the write to wait behind it", || waiting() >= 2);
        drop(db);
        assert_eq!(write.join().unwrap(), Err(ErrorReason::Fenced));
    });
    assert_eq!(sam.events(&id, "notice"), [json!(null); 0]);
}

#[test]
fn events_are_stored_once_in_order_and_before_the_release() {
    let (team, alex) = Team::with_project(&[], "");
    let alex = alex.with_worker();
    let id = alex.start("Work.", []);
    let mut worker = Puppet::take_lease(&team, &alex);
    assert_eq!(
        worker.append_events(&[(1, notice("a\0")), (2, notice("b"))]),
        Ok(2)
    );
    assert_eq!(
        worker.append_events(&[(2, notice("b")), (3, notice("c"))]),
        Ok(3)
    );
    assert_eq!(
        worker.append_events(&[(5, notice("gap"))]),
        Err(ErrorReason::WrongState)
    );
    assert_eq!(
        worker.append_events(&[(
            4,
            Kind::Prompt(v1::Prompt {
                author: "alex".into(),
                text: "forged".into(),
                ..Default::default()
            })
        )]),
        Err(ErrorReason::Forbidden)
    );

    assert_eq!(worker.release(4), Err(ErrorReason::WrongState));
    assert_eq!(alex.show(&id)["checkpoint"], json!(null));
    assert_eq!((worker.release(3), worker.release(3)), (Ok(()), Ok(())));
    assert_eq!(
        alex.events(&id, "notice")
            .iter()
            .map(|event| &event["text"])
            .collect::<Vec<_>>(),
        ["a\0", "b", "c"]
    );
    assert_eq!(alex.events(&id, "checkpoint").len(), 1);
}

#[test]
fn the_database_refuses_to_change_an_event_or_open_a_second_lease() {
    let (team, alex) = Team::with_project(&[], "");
    let _sam = team.member(&alex, "sam").with_worker();
    let alex = alex.with_worker();
    let id = alex.start("Work.", []);
    Puppet::take_lease(&team, &alex);
    let before = alex.ctl(&["events", &id, "--json"]).ok();
    for statement in [
        "UPDATE events SET body = ''",
        "DELETE FROM events",
        "TRUNCATE events",
        "TRUNCATE conversations CASCADE",
        "DELETE FROM salvaged_events",
        "UPDATE events SET kind = 'erased'",
        "UPDATE audit SET detail = ''",
        "DELETE FROM audit",
    ] {
        assert_has(
            &team.sql(statement).unwrap_err().to_string(),
            &["is append-only"],
        );
    }
    let second = "INSERT INTO leases SELECT conversation, 2, w.id, w.owner, 'held', false, \
                  base_commit, NULL, NULL, 0, 0, now(), NULL, '{}' FROM leases, workers w WHERE \
                  w.id <> worker";
    assert_has(
        &team.sql(second).unwrap_err().to_string(),
        &["one_open_lease"],
    );
    assert_eq!(alex.ctl(&["events", &id, "--json"]).ok(), before);
}

#[test]
fn a_certificate_request_gets_nothing_that_it_asks_for_and_may_be_repeated() {
    let team = Team::new(&[]);
    let invite: relay_client::invite::Invite = team.admin_invite().parse().unwrap();
    let mut greedy = rcgen::CertificateParams::new(["relay-coordinator".to_owned()]).unwrap();
    greedy.extended_key_usages = vec![rcgen::ExtendedKeyUsagePurpose::ServerAuth];
    let csr = greedy
        .serialize_request(&rcgen::KeyPair::generate().unwrap())
        .unwrap()
        .pem()
        .unwrap();
    let request = v1::RedeemRequest {
        secret: invite.secret.to_vec(),
        csr,
        account_name: "alex".into(),
        ..Default::default()
    };
    let mut client = v1::enrollment_service_client::EnrollmentServiceClient::new(block_on(async {
        invite.target.channel(None).unwrap()
    }));
    let issued = reply(client.redeem(request.clone())).unwrap();
    assert_eq!(reply(client.redeem(request)).unwrap(), issued);

    let (_, pem) =
        x509_parser::pem::parse_x509_pem(issued.certificate.unwrap().pem.as_bytes()).unwrap();
    let certificate = pem.parse_x509().unwrap();
    let names = certificate
        .subject_alternative_name()
        .unwrap()
        .unwrap()
        .value;
    let usage = certificate.extended_key_usage().unwrap().unwrap().value;
    assert_eq!(
        names.general_names,
        [x509_parser::extensions::GeneralName::URI(&format!(
            "relay://account/{}",
            issued.subject_id
        ))]
    );
    assert!(usage.client_auth && !usage.server_auth && !certificate.is_ca());
    assert_eq!(
        certificate
            .validity()
            .time_to_expiration()
            .unwrap()
            .whole_days(),
        89
    );
}

#[test]
fn a_call_takes_effect_once_per_idempotency_key_and_listings_page() {
    let (_team, alex) = Team::with_project(&[], "");
    let alex = alex.with_worker();
    let mut client = ConversationServiceClient::new(alex.channel());
    let mut start = |key: &str, prompt: &str| {
        let mut request = tonic::Request::new(v1::StartRequest {
            project: PROJECT.into(),
            prompt: prompt.into(),
            ..Default::default()
        });
        request
            .metadata_mut()
            .insert(IDEMPOTENCY_KEY, key.parse().unwrap());
        reply(client.start(request)).map(|reply| reply.conversation.unwrap().conversation)
    };
    let first = start("one", "A");
    assert_eq!(start("one", "A"), first);
    assert_eq!(start("one", "B"), Err(ErrorReason::KeyReused));
    assert!(start("two", "B").is_ok() && start("three", "C").is_ok());

    let mut page = |page_token| {
        reply(client.list_conversations(v1::ListConversationsRequest {
            page_size: 2,
            page_token,
            ..Default::default()
        }))
        .unwrap()
    };
    let newest = page(String::new());
    let oldest = page(newest.next_page_token);
    assert_eq!(
        newest
            .conversations
            .iter()
            .chain(&oldest.conversations)
            .map(|conversation| &conversation.title)
            .collect::<Vec<_>>(),
        ["C", "B", "A"]
    );
    assert_eq!(oldest.next_page_token, "");
}
