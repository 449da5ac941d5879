use jiff::{Timestamp, tz::TimeZone};

use super::{
    dates,
    dates::{DateOrder, time_zone},
    hours::{Availability, QuietHours},
    import::{KnownNames, RosterEdit, RosterUpload},
    report::ImportReport,
    table::RosterFile,
    whole::{Assignment, Cancelled, Roster},
};
use crate::refusal::Refusal;

const PEOPLE: &str = "id,name,email,active,opted_in,certifications,availability\np1,Zoë,p1@relay.\
                      test,1,1,\"food, driver\",\"mon-fri 09:00-17:00; sat \
                      10:00-14:00\"\np2,Two,p2@relay.test,1,1,food,\np3,Three,p3@relay.test,1,1,\
                      food,\n";
const SHIFTS: &str =
    "id,title,starts_at,ends_at,headcount\npack,Packing,2027-01-30 10:00,2027-01-30 14:00,2\n";
const ASSIGNMENTS: &str = "shift_id,person_id\npack,p1\npack,p2\n";

fn berlin() -> TimeZone {
    time_zone("Europe/Berlin").unwrap()
}

fn at(text: &str) -> Timestamp {
    dates::read(text, &berlin(), None).unwrap()
}

fn empty() -> Roster {
    Roster {
        people: vec![],
        shifts: vec![],
        assignments: vec![],
        cancelled: vec![],
        zone: berlin(),
    }
}

fn import(before: &Roster, files: [&[u8]; 3]) -> Result<(Roster, ImportReport), Refusal> {
    let file = |name: &str, content: &[u8]| {
        Some(RosterFile {
            name: name.into(),
            content: content.into(),
        })
    };
    let upload = RosterUpload {
        people: file("people.csv", files[0]),
        shifts: file("shifts.csv", files[1]),
        assignments: file("who.csv", files[2]),
        ..Default::default()
    };
    RosterEdit::Files(&upload)
        .apply(before, &KnownNames::default(), Timestamp::UNIX_EPOCH)
        .map(|done| (done.roster, done.report))
}

fn clean() -> Roster {
    import(&empty(), [PEOPLE, SHIFTS, ASSIGNMENTS].map(str::as_bytes))
        .unwrap()
        .0
}

#[test]
fn files_as_people_save_them_give_the_same_roster() {
    let people = "\u{feff}Our volunteers;;\r\n\r\n ID ;Name;E-Mail;Active;Opted \
                  In;Certifications;Availability;\r\nP1; Zoë ;Zoë \
                  <P1@Relay.test>;TRUE;Yes;Food,Driver;\"Monday–Friday 9am-5pm;Sat 10:00 to \
                  14:00\";\r\n;;;\r\np2;Two;p2@relay.test;y;1;FOOD\r\np3;Three;p3@relay.test;1;1;\
                  food;\r\n";
    let shifts = "headcount\tid\ttitle\tstarts_at\tends_at\n2.0\tPack\tPacking\tSat, Jan 30th \
                  2027 10:00 AM\t30.01.27 14:00:00\n";
    let utf16: Vec<u8> = format!("\u{feff}{ASSIGNMENTS}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let (saved, _) = import(&empty(), [people.as_bytes(), shifts.as_bytes(), &utf16]).unwrap();
    assert_eq!(saved.export().unwrap(), clean().export().unwrap());
}

#[test]
fn common_date_spellings_agree_and_ambiguous_ones_are_refused() {
    for text in [
        "2027-01-30T13:00:00Z",
        "2027/1/30 2pm",
        "1/30/2027 2:00 PM",
        "30/01/2027 14:00",
        "30-Jan-27 14:00",
        "30 January 2027, 14:00",
        "2027-01-30T08:00-05:00",
    ] {
        assert_eq!(at(text), at("2027-01-30 14:00"), "{text}");
    }
    for text in [
        "01/02/2027 10:00",
        "2027-10-31 02:30",
        "2027-03-28 02:30",
        "2027-02-30 10:00",
        "2027-01-30",
        "46417.5",
        "2027-01-30 13:00 pm",
        "2027-01-30 25:00",
    ] {
        assert!(dates::read(text, &berlin(), None).is_err(), "{text}");
    }
    assert_eq!(
        dates::read("01/02/2027 10:00", &berlin(), Some(DateOrder::MonthFirst)),
        Ok(at("2027-01-02 10:00"))
    );
    let twice = at("2027-10-31 02:30+01:00");
    assert_eq!(at(&dates::write(twice, &berlin())), twice);
}

#[test]
fn a_fault_names_its_file_row_and_column() {
    for (file, from, to, place) in [
        (
            0,
            "p2,Two,p2@relay.test,1",
            "\n\np2,Two,p2@relay.test,maybe",
            "people.csv, row 5, column active",
        ),
        (0, "p3,", "P2,", "people.csv, row 4, column id"),
        (
            0,
            "p2@relay.test",
            "\"a@relay.test\nBcc: b@relay.test\"",
            "people.csv, row 3, column email",
        ),
        (
            0,
            "food,\np3",
            "food,driver,more\np3",
            "people.csv, row 3, column 8",
        ),
        (
            0,
            ",opted_in",
            ",keen",
            "people.csv, row 1, column opted_in",
        ),
        (1, "14:00", "09:00", "shifts.csv, row 2, column ends_at"),
        (2, "pack,p2", "pack,p9", "who.csv, row 3, column person_id"),
        (
            2,
            "pack,p2",
            "pack,p2\npack,p3",
            "who.csv, row 4, column person_id",
        ),
    ] {
        for line_end in ["\n", "\r\n"] {
            let mut files = [PEOPLE, SHIFTS, ASSIGNMENTS].map(str::to_owned);
            files[file] = files[file].replace(from, to).replace('\n', line_end);
            let refusal = import(&empty(), files.each_ref().map(String::as_bytes)).unwrap_err();
            assert!(refusal.message.starts_with(place), "{refusal}");
        }
    }
    let latin: Vec<u8> = PEOPLE.chars().map(|c| c as u8).collect();
    assert!(import(&empty(), [&latin, b"", b""]).is_err());
}

#[test]
fn a_formula_stays_text_and_comes_back_as_it_was() {
    let mut roster = clean();
    roster.people[0].name = "=HYPERLINK(1)".into();
    roster.people[1].notes = "'+1".into();
    roster.people[2].notes = "a;=b".into();
    let files = roster.export().unwrap().map(|file| file.content);
    let text = String::from_utf8_lossy(&files[0]);
    assert!(
        ["\"'=HYPERLINK(1)\"", "\"''+1\"", "\"a;=b\""]
            .iter()
            .all(|cell| text.contains(cell)),
        "{text}"
    );
    assert_eq!(
        import(&roster, files.each_ref().map(Vec::as_slice))
            .unwrap()
            .1,
        Default::default()
    );
}

#[test]
fn an_import_undoes_no_cancellation_cover_or_opt_out() {
    let mut roster = clean();
    roster.cancelled.push(Cancelled {
        shift: "pack".into(),
        slot_no: 1,
        person: "p1".into(),
        is_open: false,
    });
    roster.assignments[0] = Assignment {
        shift: "pack".into(),
        slot_no: 1,
        person: "p3".into(),
        gap: None,
        agreed: true,
    };
    roster.people[1].pinned = true;
    roster.people[1].preferences.opted_in = false;
    let (after, report) =
        import(&roster, [PEOPLE, SHIFTS, ASSIGNMENTS].map(str::as_bytes)).unwrap();
    assert_eq!(
        (after.people, after.assignments),
        (roster.people, roster.assignments)
    );
    assert_eq!(
        (report.changes.len(), report.kept.len()),
        (0, 3),
        "{report:?}"
    );
}

#[test]
fn a_window_must_hold_the_whole_shift_on_the_persons_own_clock() {
    let holds = |windows: &str, start: &str, end: &str, zone: &str| {
        windows.parse::<Availability>().unwrap().holds(
            at(start),
            at(end),
            &time_zone(zone).unwrap(),
        )
    };
    let ten = "2027-01-30 10:00";
    let two = "2027-01-30 14:00";
    assert!(
        holds("sat 10:00-14:00", ten, two, "Europe/Berlin")
            && holds(
                "fri-mon 09:00-12:00, 12:00-13:00",
                ten,
                two,
                "Europe/London"
            )
    );
    assert!(
        !holds("sat 10:00-14:00", ten, two, "Europe/London")
            && !holds("sat 10:00-13:59", ten, two, "Europe/Berlin")
            && !holds("", ten, two, "UTC")
    );
    assert!(
        holds("Saturday", ten, two, "UTC")
            && holds("any", ten, two, "UTC")
            && !holds("weekdays", ten, two, "UTC")
    );
    let night = "2027-01-31 22:00";
    let morning = "2027-02-01 06:00";
    assert!(
        holds("sun 21:00-07:00", night, morning, "Europe/Berlin")
            && holds("mon-sun 00:00-24:00", night, morning, "UTC")
    );
    assert!(
        !holds("mon 21:00-07:00", night, morning, "Europe/Berlin")
            && ["mon 9-5", "mon 9:00-5:00"]
                .iter()
                .all(|text| text.parse::<Availability>().is_err())
    );
}

#[test]
fn quiet_hours_span_midnight_and_a_change_of_the_clocks() {
    let end = |now| {
        "22:00-07:00"
            .parse::<QuietHours>()
            .unwrap()
            .end(at(now), &berlin())
    };
    assert_eq!(
        [end("2027-03-27 22:00"), end("2027-03-28 06:59")],
        [Some(at("2027-03-28 07:00")); 2]
    );
    assert_eq!(
        [end("2027-03-27 21:59"), end("2027-03-28 07:00")],
        [None; 2]
    );
}
