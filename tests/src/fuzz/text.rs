//! Invites, hours and masking.

use std::{fmt::Display, str::FromStr};

use jiff::{SignedDuration, Timestamp, tz::TimeZone};
use rand::{Rng, rngs::StdRng, seq::IndexedRandom};
use relay_client::{
    dial::{Pin, Target},
    invite::Invite,
};
use relay_git::masking::Masker;
use relay_rules::roster::{Availability, QuietHours};

use super::mutation;

const HOURS: [&str; 8] = [
    "mon-fri 09:00-17:00; sat 10:00-14:00",
    "Mon, Wed 9am-5pm",
    "weekends 22:00-02:00",
    "Tuesday to Thursday 8.30–12",
    "fri-mon 00:00-24:00",
    "22:00-07:00",
    "10pm to 7am",
    "never",
];
const SECRET: &str = "hunter2-Zürich-correct-horse";
const OUTPUTS: [&str; 4] = [
    "Authorization: Bearer abcdefghijklmnopqrstuvwxyz012345 é\n",
    "-----BEGIN PRIVATE KEY-----\nAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA\n-----END PRIVATE KEY-----\n",
    "echo 'TOKEN=\"größer-als-zwölf-Zeichen\"' > .env; psql postgres://me:pässword123@db/app",
    "machine host login me password lång-nog-för-att-döljas\ndb:5432:app:me:another-password",
];

/// Whatever is read must read the same once it has been written.
fn read_twice<T: FromStr + Display>(text: &str) -> Option<T> {
    let written = text.parse::<T>().ok()?.to_string();
    let again = written.parse::<T>().ok();
    assert_eq!(again.as_ref().map(T::to_string), Some(written), "{text:?}");
    again
}

pub fn invite(random: &mut StdRng) -> bool {
    let invite = Invite {
        target: Target {
            addresses: vec!["relay.test:7447".into(), "[::1]:7447".into()],
            pins: vec![Pin(random.random())],
        },
        secret: random.random(),
    };
    read_twice::<Invite>(&mutation::text(random, &invite.to_string())).is_some()
}

pub fn hours(random: &mut StdRng) -> bool {
    let original = HOURS.choose(random).unwrap();
    let text = mutation::text(random, original);
    let zone = TimeZone::posix("CST6CDT,M3.2.0,M11.1.0").unwrap();
    let start = Timestamp::from_second(random.random_range(0..4_000_000_000)).unwrap();
    let end = start + SignedDuration::from_mins(random.random_range(1..3000));
    let available = read_twice::<Availability>(&text).map(|hours| hours.holds(start, end, &zone));
    let quiet = read_twice::<QuietHours>(&text).map(|hours| hours.end(start, &zone));
    assert!(
        quiet.flatten().is_none_or(|end| end > start),
        "{text:?} at {start}"
    );
    available.is_some() || quiet.is_some()
}

/// A known secret never shows, whatever is around it and wherever the text is cut.
pub fn masking(random: &mut StdRng) -> bool {
    let [before, after, source] = [(); 3].map(|()| {
        let original = OUTPUTS.choose(random).unwrap();
        mutation::text(random, original)
    });
    let masker = Masker::default();
    masker.learn_variable("PASSWORD", SECRET);
    masker.learn_file(source.as_bytes());
    masker.learn_command(&source);
    let text = format!("{before}{SECRET}{after}");
    let so_far = &text[..text.floor_char_boundary(random.random_range(0..=text.len()))];
    let settled = masker.settled(so_far);
    let streamed =
        masker.mask_part(so_far, 0..settled) + &masker.mask_part(&text, settled..text.len());
    for shown in [
        masker.mask(&text),
        masker.fit(&text, random.random_range(0..200)),
        streamed,
    ] {
        assert!(
            !shown.contains("hunter2") && !shown.contains("horse"),
            "{text:?}: {shown:?}"
        );
    }
    true
}
