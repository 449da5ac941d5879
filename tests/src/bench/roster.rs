//! How long a gap takes on a roster of 10,000 people, beside reading those people's rows in the
//! same run; and what importing 100,000 does to others.

use std::time::Duration;

use relay_proto::v1::{
    self, conversation_service_client::ConversationServiceClient,
    rota_service_client::RotaServiceClient,
};

use super::{Report, median, timed};
use crate::*;

const PEOPLE: usize = 10_000;
const GAPS: usize = 9;

fn people_file(count: usize) -> String {
    let person = |n: usize| {
        let certifications = ["food", "van", "food;van"][n % 3];
        let hours = [
            "mon-sun 00:00-24:00",
            "mon-fri 09:00-17:00; sat 10:00-14:00",
        ][n % 2];
        let zone = ["UTC", "Europe/Berlin", "America/Chicago"][n % 3];
        format!(
            "p{n},Person {n},p{n}@relay.test,yes,{},{certifications},{hours},22:00-07:00,{zone}\n",
            n % 10 != 9
        )
    };
    format!(
        "id,name,email,active,opted_in,certifications,availability,quiet_hours,timezone\n{}",
        (0..count).map(person).collect::<String>()
    )
}

pub fn large_import(report: &mut Report) {
    let (_team, admin) = Team::with_project(&[], "");
    write(admin.home.join("people"), &people_file(100_000));
    let admin = admin.with_worker();
    let mut client = ConversationServiceClient::new(admin.channel());
    let mut command = admin.command("relayctl", &["rota", "import", "--people", "people"]);
    let import = std::thread::spawn(move || timed(|| drop(Ran::of(&mut command, b"").ok())));
    let mut longest = Duration::ZERO;
    while !import.is_finished() {
        let request = v1::StartRequest {
            project: PROJECT.into(),
            prompt: "Work.".into(),
            worker: admin.worker.clone(),
            ..Default::default()
        };
        longest = longest.max(timed(|| drop(reply(client.start(request)).unwrap())));
        std::thread::sleep(Duration::from_millis(100));
    }
    report.judge(
        "The slowest `start` during an import of 100,000 people",
        format!(
            "{longest:.0?}; the import took {:.1?}",
            import.join().unwrap()
        ),
        "under 1 s",
        longest.as_secs() < 1,
    );
}

pub fn measure(report: &mut Report) {
    let median =
        |measure: &mut dyn FnMut(usize)| median((0..GAPS).map(|number| timed(|| measure(number))));
    let team = Team::new(&[]);
    let admin = team.admin();
    write(admin.home.join("people"), &people_file(PEOPLE));
    write(
        admin.home.join("shifts"),
        &format!(
            "id,title,starts_at,ends_at,required_certification,headcount\nbig,Packing,2099-01-03 \
             10:00,2099-01-03 14:00,food,{GAPS}\n"
        ),
    );
    write(
        admin.home.join("assignments"),
        &format!(
            "shift_id,person_id\n{}",
            (0..GAPS).map(|n| format!("big,p{n}\n")).collect::<String>()
        ),
    );
    admin
        .ctl(&[
            "rota",
            "import",
            "--people",
            "people",
            "--shifts",
            "shifts",
            "--assignments",
            "assignments",
        ])
        .ok();

    let mut rota = RotaServiceClient::new(admin.channel());
    let mut db = team.database().unwrap();
    let mut last = String::new();
    let baseline = median(&mut |_| {
        assert_eq!(
            block_on(sqlx::query("SELECT * FROM people").fetch_all(&mut db))
                .unwrap()
                .len(),
            PEOPLE
        )
    });
    let gap = median(&mut |n| {
        let cancellation = Some(v1::Cancellation {
            shift: "big".into(),
            person: format!("p{n}"),
            ..Default::default()
        });
        last = reply(rota.cancel_assignment(v1::CancelAssignmentRequest { cancellation }))
            .unwrap()
            .gap;
    });
    assert_eq!(
        admin.ask(&["cover", "show", &last])["candidates"]
            .as_array()
            .unwrap()
            .len(),
        PEOPLE
    );
    let figure = format!("{gap:.0?}; reading their rows takes {baseline:.0?}");
    report.judge(
        "A cancellation to its receipt and first wave, with 10,000 people",
        figure,
        "under 1 s",
        gap.as_secs() < 1,
    );
}
