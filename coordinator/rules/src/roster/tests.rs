use jiff::{Timestamp, tz::TimeZone};

use super::{
    dates,
    dates::{DateOrder, time_zone},
    draft::KnownNames,
    edit::{Repeat, RosterEdit},
    file::RosterFile,
    hours::{Availability, QuietHours},
    import::RosterUpload,
    report::ImportReport,
    whole::{Assignment, Cancelled, Roster},
};
use crate::{input::Setting, refusal::Refusal};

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
    let file =
        |name: &str, content: &[u8]| (!content.is_empty()).then(|| RosterFile::new(name, content));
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
    let shifts = "headcount\tid\ttitle\tstarts_at\tends_at\n2.0E+00\tPack\tPacking\tSat, Jan 30th \
                  2027 10:00 AM\t30.01.27 14:00:00\n";
    let utf16: Vec<u8> = format!("\u{feff}{}", ASSIGNMENTS.replace("p1", "Zoe\u{308}"))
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
        (0, ",name,", ",keen,", "people.csv, row 1: no column is"),
        (0, "p2,Two", "p2,\"Two", "people.csv, row 3: a quote"),
        (0, "p1,Zoë", "p1,\"Zoë", "people.csv, row 2: a quote"),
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
        agreed: true,
        ..Assignment::planned("pack", 1, "p3")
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
    assert!(!holds("mon 21:00-07:00", night, morning, "Europe/Berlin"));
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

#[test]
fn hours_are_read_as_people_mean_them_or_refused() {
    for (written, meant) in [
        ("Mon 5-8pm", "mon 17:00-20:00"),
        ("sat 6:30-9 PM", "sat 18:30-21:00"),
        ("sat 9am-5", "sat 09:00-17:00"),
        ("sat 9pm-7", "sat 21:00-07:00"),
        ("sat 11-1 p.m.", "sat 11:00-13:00"),
        ("Sat 9-1", "sat 09:00-13:00"),
        ("sat 9 to noon", "sat 09:00-12:00"),
        ("sat 18:00-7:00", "sat 18:00-07:00"),
        ("sat 21:00-10:00", "sat 21:00-10:00"),
        ("Saturdays", "sat 00:00-24:00"),
        (
            "Tues & Thurs 2-4pm, Sundays",
            "tue 14:00-16:00; thu 14:00-16:00; sun 00:00-24:00",
        ),
        (
            "Mon - Fri: 9-12, 1-3pm",
            "mon-fri 09:00-12:00; mon-fri 13:00-15:00",
        ),
        ("any time", "mon-sun 00:00-24:00"),
    ] {
        let read: Availability = written.parse().unwrap();
        assert_eq!(read.to_string(), meant, "{written}");
        assert_eq!(meant.parse(), Ok(read), "{written}");
    }
    for (written, doubt) in [
        ("sat 9-7am", "in doubt"),
        ("9-7am", "in doubt"),
        ("9am-5pm", "which days"),
        ("sat 1-5", "in doubt"),
        ("sat 6-9", "in doubt"),
        ("sat 11am-10am", "in doubt"),
        ("Saturday mornings", "which hours"),
        ("not saturdays", "not a list"),
        ("sat 9", "not a list"),
        ("sat 109-11", "not a list"),
    ] {
        let fault = written.parse::<Availability>().unwrap_err();
        assert!(fault.problem.contains(doubt), "{written}: {fault}");
    }
    assert!("10-7".parse::<QuietHours>().is_err());
}

/// The database keeps hours as they are written out.
#[test]
fn whatever_hours_are_accepted_read_back_the_same() {
    let times: Vec<_> = (0..=24)
        .flat_map(|hour| {
            ["", ":30", "am", "pm", ":30pm"]
                .map(|rest| [format!("{hour}{rest}"), format!("{hour:02}{rest}")])
        })
        .flatten()
        .collect();
    for start in &times {
        for end in times.iter().step_by(3) {
            if let Ok(read) = format!("mon {start}-{end}").parse::<Availability>() {
                assert_eq!(read.to_string().parse(), Ok(read), "{start}-{end}");
            }
            if let Ok(read) = format!("{start}-{end}").parse::<QuietHours>() {
                assert_eq!(read.to_string().parse(), Ok(read), "{start}-{end}");
            }
        }
    }
}

#[test]
fn what_excel_saves_is_read_as_csv_or_as_a_workbook() {
    let windows: Vec<u8> = PEOPLE.chars().map(|c| c as u8).collect();
    assert_eq!(
        import(&empty(), [&windows, b"", b""]).unwrap().0.people,
        clean().people
    );

    // It has a sheet for each file, with real dates and times, titles and no ids.
    let workbook: &[u8] = include_bytes!("pantry.xlsx");
    let (roster, _) = import(&empty(), [workbook; 3]).unwrap();
    let [people, shifts, held] = roster
        .export()
        .unwrap()
        .map(|file| String::from_utf8(file.content).unwrap().replace('"', ""));
    assert!(
        people.contains("Zoë One,p1@relay.test,yes,yes,,sat 00:00-24:00,,,,,,5550100"),
        "{people}"
    );
    assert!(
        shifts.contains("Packing,2027-01-30 10:00,2027-01-30 14:00,,,2"),
        "{shifts}"
    );
    assert!(
        shifts.contains("Packing,2027-02-06 22:00,2027-02-07 02:00,,,1"),
        "{shifts}"
    );
    assert!(held.contains("packing-2027-02-06,person-two-1,1"), "{held}");
    assert_eq!(import(&roster, [workbook; 3]).unwrap().1.changes, [""; 0]);
    let cut = import(&empty(), [&workbook[..500], b"", b""]).unwrap_err();
    assert!(cut.message.contains("cannot be read as an .xlsx"), "{cut}");
}

#[test]
fn a_name_that_could_be_several_people_or_shifts_is_refused() {
    let people = "Name,Email\nSam,a@relay.test\nSam,b@relay.test\nKim,\n";
    let shifts = "jobName,date,time\nGate,2027-01-30,9-11am\nGate,2027-01-30,2-4pm\n";
    let with = |held: &str| import(&empty(), [people, shifts, held].map(str::as_bytes));
    let faults: Vec<_> = with("Shift,Name\nGate,Sam\n")
        .unwrap_err()
        .into_each()
        .map(|fault| fault.message)
        .collect();
    assert_eq!(
        faults,
        [
            "who.csv, row 2, column Shift: \"Gate\" could be 2 shifts",
            "who.csv, row 2, column Name: \"Sam\" could be 2 people"
        ]
    );
    let (roster, report) = with("Shift,Start,Name,Email\nGate,2pm,Sam,b@relay.test\n").unwrap();
    assert_eq!(
        roster.assignments,
        [Assignment::planned("gate-2027-01-30-2", 1, "sam-2")]
    );
    assert!(
        roster
            .people
            .iter()
            .all(|person| !person.preferences.opted_in)
    );
    assert!(
        report.warnings.concat().contains("who has agreed"),
        "{report:?}"
    );
}

#[test]
fn all_faults_come_at_once_and_none_for_anothers_sake() {
    let people = PEOPLE.replace("p2@relay.test,1,1", "p2,maybe,perhaps");
    let shifts = SHIFTS.replace("14:00,2", "14:60,two");
    let refusal = import(&empty(), [&people, &shifts, ASSIGNMENTS].map(str::as_bytes)).unwrap_err();
    let columns: Vec<_> = refusal
        .into_each()
        .map(|fault| fault.field.unwrap().name)
        .collect();
    assert_eq!(
        columns,
        ["active", "email", "opted_in", "ends_at", "headcount"]
    );
}

#[test]
fn a_repeat_keeps_its_clock_time_and_a_lower_headcount_closes_ranks() {
    let apply = |roster: &Roster, edit: RosterEdit<'_>| {
        edit.apply(roster, &KnownNames::default(), Timestamp::UNIX_EPOCH)
            .map(|done| done.roster)
    };
    let repeat = RosterEdit::RepeatShift(
        "pack",
        Repeat {
            more_weeks: 10,
            with_holders: true,
        },
    );
    let roster = apply(&apply(&clean(), repeat).unwrap(), repeat).unwrap();
    assert_eq!((roster.shifts.len(), roster.assignments.len()), (11, 22));
    assert_eq!(
        roster.shifts[10].when(&berlin()),
        "Sat 10 Apr 2027, 10:00 to 14:00 CEST"
    );

    let settings = [Setting {
        name: "headcount".into(),
        value: "1".into(),
    }];
    let lower = RosterEdit::Shift {
        id: "pack",
        settings: &settings,
    };
    assert!(apply(&clean(), lower).is_err());
    let roomy = apply(
        &clean(),
        RosterEdit::TakeOff {
            shift: "pack",
            person: "p1",
        },
    )
    .unwrap();
    assert_eq!(
        apply(&roomy, lower).unwrap().assignments,
        [Assignment::planned("pack", 1, "p2")]
    );
}

#[test]
fn a_cell_may_list_several_people_however_they_are_spelled() {
    let held = "Shift,Date,Volunteers\nPacking,30/01/2027,\"zoe, Two (late)\"\n";
    let (roster, report) = import(&empty(), [PEOPLE, SHIFTS, held].map(str::as_bytes)).unwrap();
    assert_eq!(roster.assignments, clean().assignments);
    assert_eq!(
        report.warnings,
        ["Two is on Packing on Sat 30 Jan, though their record says they are not free then."]
    );
}
