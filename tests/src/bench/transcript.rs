//! What a long transcript costs, beside one a tenth as long.

use relay_proto::v1::{
    self, conversation_service_client::ConversationServiceClient,
    lease_service_client::LeaseServiceClient,
};

use super::{
    Report,
    load::{Drone, FLAGS},
    medians, timed,
};
use crate::*;

const ROUNDS: usize = 21;

pub fn measure(report: &mut Report) {
    let (team, alex) = Team::with_project(&FLAGS, "");
    let mut drones = Drone::fleet(&alex, 2);
    let owner = alex.channel();
    let [long, short] = [100, 10].map(|thousands| {
        let mut drone = drones.pop().unwrap();
        let id = drone.take_lease(&owner);
        let order = drone.order();
        let last_event = (0..thousands)
            .map(|_| block_on(drone.append(1000)))
            .max()
            .unwrap();
        let confirmation = v1::Confirmation::Subreaper.into();
        let reason = v1::StopReason::UsageLimit.into();
        let release = v1::ReleaseLeaseRequest {
            fence: order.fence,
            last_event,
            confirmation,
            reason,
            ..Default::default()
        };
        reply(LeaseServiceClient::new(drone.channel.clone()).release_lease(release)).unwrap();
        id
    });
    let signed_in = block_on(async {
        HTTP.get(alex.ask(&["web"])["url"].as_str().unwrap())
            .send()
            .await
    })
    .unwrap();
    let cookie = signed_in.headers()["set-cookie"]
        .to_str()
        .unwrap()
        .split(';')
        .next()
        .unwrap();
    let mut compare = |measure: &str, work: &dyn Fn(&str)| {
        let pairs: Vec<_> = (0..ROUNDS)
            .map(|_| (timed(|| work(&long)), timed(|| work(&short))))
            .collect();
        report.compare(
            &format!("{measure}, at 100,000 events against 10,000"),
            medians(&pairs),
            Some(2.0),
        );
    };
    compare("Opening the newest page", &|id| {
        assert_has(
            &fetch(
                HTTP.get(format!("{}/c/{id}", team.web_url))
                    .header("cookie", cookie),
            )
            .1,
            &["cargo test"],
        );
    });
    // A prompt to a stopped task writes a new context.
    compare("Writing a context", &|id| {
        let prompt = v1::SendRequest {
            conversation: id.into(),
            text: "And this.".into(),
            ..Default::default()
        };
        reply(ConversationServiceClient::new(owner.clone()).send(prompt)).unwrap();
    });
    assert_eq!(alex.show(&long)["context_version"], ROUNDS + 1);
}
