//! The coordinator's guards, met through the API by a client that stands in for a worker.

use relay_proto::{
    IDEMPOTENCY_KEY, PROTOCOL, Refusal,
    v1::{
        self, ErrorReason, account_service_client::AccountServiceClient,
        conversation_service_client::ConversationServiceClient, event::Kind, lease_service_client::LeaseServiceClient,
        link_request, link_response,
    },
};
use relay_tests::*;
use serde_json::json;
use tokio_stream::StreamExt;
use tonic::transport::Channel;

/// A worker that takes a lease, and then says only what the test has it say.
struct Puppet {
    client: LeaseServiceClient<Channel>,
    order: v1::LeaseOrder,
}

impl Puppet {
    fn take_lease(team: &Team, owner: &Person) -> Self {
        let mut client = LeaseServiceClient::new(owner.worker_channel());
        let hello =
            v1::Hello { protocol: PROTOCOL, granted_project_ids: team.sql("SELECT id::text FROM projects").unwrap() };
        let up = tokio_stream::once(v1::LinkRequest { message: Some(link_request::Message::Hello(hello)) })
            .chain(tokio_stream::pending());
        let order = block_on(async {
            let mut down = client.link(up).await.unwrap().into_inner();
            loop {
                if let Some(link_response::Message::Orders(mut orders)) = down.message().await.unwrap().unwrap().message
                    && let Some(order) = orders.leases.pop()
                {
                    return order;
                }
            }
        });
        Self { client, order }
    }

    fn append(&mut self, events: &[(i64, Kind)], salvage: bool) -> Result<i64, ErrorReason> {
        let events = events
            .iter()
            .map(|(seq, kind)| v1::Event { seq: *seq, kind: Some(kind.clone()), ..Default::default() })
            .collect();
        reply(self.client.append_events(v1::AppendEventsRequest { fence: self.order.fence.clone(), events, salvage }))
            .map(|reply| reply.acknowledged)
    }

    fn snapshot(&self) -> v1::Snapshot {
        v1::Snapshot { commit: self.order.base_commit.clone(), ..Default::default() }
    }

    fn release(&mut self, last_event: i64) -> Result<(), ErrorReason> {
        let (fence, files) =
            (self.order.fence.clone(), Some(v1::release_lease_request::Files::Snapshot(self.snapshot())));
        let (confirmation, reason) = (v1::Confirmation::Subreaper.into(), v1::StopReason::UsageLimit.into());
        reply(self.client.release_lease(v1::ReleaseLeaseRequest {
            fence,
            last_event,
            confirmation,
            reason,
            files,
            ..Default::default()
        }))
        .map(drop)
    }
}

fn reply<T>(call: impl Future<Output = Result<tonic::Response<T>, tonic::Status>>) -> Result<T, ErrorReason> {
    block_on(call).map(tonic::Response::into_inner).map_err(|status| Refusal::from(status).reason)
}

fn notice(text: &str) -> Kind {
    Kind::Notice(v1::Notice { text: text.into() })
}

#[test]
fn a_stale_generations_write_is_refused() {
    let (team, alex) = Team::with_project(&["--lease-ttl", "2s"], "");
    let (sam, alex) = (team.member(&alex, "sam").with_worker(), alex.with_worker());
    let id = alex.start("Work.", []);
    let mut old = Puppet::take_lease(&team, &alex);
    assert_eq!(old.append(&[(1, notice("in time"))], false), Ok(1));
    assert_eq!(old.append(&[(2, notice("too soon"))], true), Err(ErrorReason::WrongState));
    until("the lease to lapse", || sam.show(&id)["lease"] == "unconfirmed");
    sam.ctl(&["takeover", &id]).ok();
    let mut new = Puppet::take_lease(&team, &sam);

    let live = v1::SaveSnapshotRequest {
        fence: old.order.fence.clone(),
        snapshot: Some(old.snapshot()),
        ..Default::default()
    };
    assert_eq!(old.append(&[(2, notice("too late"))], false), Err(ErrorReason::Fenced));
    assert_eq!(reply(old.client.save_snapshot(live)), Err(ErrorReason::Fenced));
    assert_eq!(old.release(1), Err(ErrorReason::Fenced));
    assert_eq!(
        reply(old.client.get_briefing(v1::GetBriefingRequest { fence: old.order.fence.clone() })),
        Err(ErrorReason::Fenced)
    );
    assert_eq!(old.append(&[(1, notice("in time")), (2, notice("too late"))], true), Ok(2));

    // Nor does the right generation help the wrong worker, or the wrong epoch the right one.
    old.order.fence = new.order.fence.clone();
    assert_eq!(old.append(&[(1, notice("borrowed"))], false), Err(ErrorReason::Fenced));
    assert_eq!(new.append(&[(1, notice("current"))], false), Ok(1));
    new.order.fence.as_mut().unwrap().epoch = uuid::Uuid::new_v4().to_string();
    assert_eq!(new.append(&[(2, notice("restored"))], false), Err(ErrorReason::Fenced));

    assert_eq!(
        sam.events(&id, "notice").iter().map(|event| &event["text"]).collect::<Vec<_>>(),
        ["in time", "current"]
    );
    assert_eq!(sam.ctl(&["events", &id, "--salvage", "1"]).ok().trim(), "! too late");
}

#[test]
fn events_are_stored_once_in_order_and_before_the_release() {
    let (team, alex) = Team::with_project(&[], "");
    let alex = alex.with_worker();
    let id = alex.start("Work.", []);
    let mut worker = Puppet::take_lease(&team, &alex);
    assert_eq!(worker.append(&[(1, notice("a\0")), (2, notice("b"))], false), Ok(2));
    assert_eq!(worker.append(&[(2, notice("b")), (3, notice("c"))], false), Ok(3));
    assert_eq!(worker.append(&[(5, notice("gap"))], false), Err(ErrorReason::WrongState));
    assert_eq!(
        worker.append(&[(4, Kind::Prompt(v1::Prompt { author: "alex".into(), text: "forged".into() }))], false),
        Err(ErrorReason::Forbidden)
    );

    assert_eq!(worker.release(4), Err(ErrorReason::WrongState));
    assert_eq!(alex.show(&id)["checkpoint"], json!(null));
    assert_eq!((worker.release(3), worker.release(3)), (Ok(()), Ok(())));
    assert_eq!(alex.events(&id, "notice").iter().map(|event| &event["text"]).collect::<Vec<_>>(), ["a\0", "b", "c"]);
    assert_eq!(alex.events(&id, "checkpoint").len(), 1);
}

#[test]
fn the_database_refuses_to_change_an_event_or_open_a_second_lease() {
    let (team, alex) = Team::with_project(&[], "");
    let (_sam, alex) = (team.member(&alex, "sam").with_worker(), alex.with_worker());
    let id = alex.start("Work.", []);
    Puppet::take_lease(&team, &alex);
    let before = alex.ctl(&["events", &id, "--json"]).ok();
    for statement in [
        "UPDATE events SET body = ''",
        "DELETE FROM events",
        "TRUNCATE events",
        "TRUNCATE conversations CASCADE",
        "DELETE FROM salvaged_events",
    ] {
        assert_has(&team.sql(statement).unwrap_err().to_string(), &["is append-only"]);
    }
    let second = "INSERT INTO leases SELECT conversation, 2, w.id, 'held', false, base_commit, NULL, NULL, 0, 0, now() FROM leases, workers w WHERE w.id <> worker";
    assert_has(&team.sql(second).unwrap_err().to_string(), &["one_open_lease"]);
    assert_eq!(alex.ctl(&["events", &id, "--json"]).ok(), before);
}

#[test]
fn each_service_takes_only_its_own_kind_of_certificate() {
    let (_team, alex) = Team::with_project(&[], "");
    let alex = alex.with_worker();
    let anonymous = block_on(async { alex.credential().target.channel(None).unwrap() });
    let who = |channel| reply(AccountServiceClient::new(channel).who_am_i(v1::WhoAmIRequest {})).map(drop);
    let grant = |channel| {
        reply(
            LeaseServiceClient::new(channel).set_grant(v1::SetGrantRequest { project: PROJECT.into(), granted: true }),
        )
        .map(drop)
    };
    assert_eq!(
        [who(alex.channel()), who(alex.worker_channel()), who(anonymous.clone())],
        [Ok(()), Err(ErrorReason::Forbidden), Err(ErrorReason::Unauthenticated)]
    );
    assert_eq!(
        [grant(alex.worker_channel()), grant(alex.channel()), grant(anonymous)],
        [Ok(()), Err(ErrorReason::Forbidden), Err(ErrorReason::Unauthenticated)]
    );
}

#[test]
fn a_certificate_request_gets_nothing_that_it_asks_for_and_may_be_repeated() {
    let team = Team::new(&[]);
    let invite: relay_proto::invite::Invite = team.admin_invite().parse().unwrap();
    let mut greedy = rcgen::CertificateParams::new(["relay-coordinator".to_owned()]).unwrap();
    greedy.extended_key_usages = vec![rcgen::ExtendedKeyUsagePurpose::ServerAuth];
    let csr = greedy.serialize_request(&rcgen::KeyPair::generate().unwrap()).unwrap().pem().unwrap();
    let request = v1::RedeemRequest { secret: invite.secret.to_vec(), csr, account_name: "alex".into(), worker: None };
    let mut client = v1::enrollment_service_client::EnrollmentServiceClient::new(block_on(async {
        invite.target.channel(None).unwrap()
    }));
    let issued = reply(client.redeem(request.clone())).unwrap();
    assert_eq!(reply(client.redeem(request)).unwrap(), issued);

    let (_, pem) = x509_parser::pem::parse_x509_pem(issued.certificate.as_bytes()).unwrap();
    let certificate = pem.parse_x509().unwrap();
    let (names, usage) = (
        certificate.subject_alternative_name().unwrap().unwrap().value,
        certificate.extended_key_usage().unwrap().unwrap().value,
    );
    assert_eq!(
        names.general_names,
        [x509_parser::extensions::GeneralName::URI(&format!("relay://account/{}", issued.subject_id))]
    );
    assert!(usage.client_auth && !usage.server_auth && !certificate.is_ca());
    assert_eq!(certificate.validity().time_to_expiration().unwrap().whole_days(), 89);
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
        request.metadata_mut().insert(IDEMPOTENCY_KEY, key.parse().unwrap());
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
        newest.conversations.iter().chain(&oldest.conversations).map(|it| &it.title).collect::<Vec<_>>(),
        ["C", "B", "A"]
    );
    assert_eq!(oldest.next_page_token, "");
}
