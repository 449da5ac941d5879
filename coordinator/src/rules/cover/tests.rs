use relay_proto::v1::{Choice, Ineligibility::*, MessageStatus};
use serde_json::json;
use time::Duration;

use super::{desk::Desk, letters::Post, *};
use crate::rules::roster::Preferences;

/// A Thursday's noon, with the shift 22 hours on.
const NOW: OffsetDateTime = OffsetDateTime::UNIX_EPOCH.saturating_add(Duration::hours(12));

/// p0 has cancelled, and p1 to p7 are eligible.
fn pantry() -> (Gap, Pool) {
    let person = |number| Candidate {
        id: format!("p{number}"),
        name: format!("Person {number}"),
        active: true,
        preferences: Preferences {
            email: Some(format!("p{number}@relay.test")),
            opted_in: true,
            quiet_hours: None,
            max_requests_per_week: None,
            timezone: None,
        },
        notes: String::new(),
        recent_requests: 0,
        standing: Standing::Shift {
            certifications: vec!["food".into()],
            availability: "mon-sun 08:00-18:00".parse().unwrap(),
            overlap: None,
            has_cancelled: false,
        },
    };
    let (starts_at, ends_at) = (NOW + Duration::hours(22), NOW + Duration::hours(26));
    let shift = Shift {
        id: "pack".into(),
        title: "Packing".into(),
        starts_at,
        ends_at,
        location: String::new(),
        required_certification: Some("food".into()),
        headcount: 1,
        notes: String::new(),
        project: None,
    };
    let pool = Pool {
        people: (0..8).map(person).collect(),
        zone: TimeZone::UTC,
        newest_policy: policy::built_in(GapKind::Shift, Default::default()),
        model: None,
    };
    (Gap::of_slot(shift, 1, "p0", NOW, &pool), pool)
}

fn waiting(gap: &Gap) -> Vec<&str> {
    gap.pending().map(|offer| offer.to.as_str()).collect()
}

fn pass_deadline(gap: &mut Gap, pool: &Pool) {
    gap.now = gap.due_at.unwrap();
    gap.advance(pool);
}

fn decide(
    gap: &mut Gap,
    pool: &Pool,
    shown: &str,
    choice: Choice,
    person: &str,
) -> Result<(), String> {
    let answer = v1::AnswerDecisionRequest {
        shown: shown.into(),
        choice: choice.into(),
        person: person.into(),
        ..Default::default()
    };
    gap.decide(("admin", true), &answer, pool)
        .map(|()| gap.advance(pool))
        .map_err(|refusal| refusal.message)
}

#[test]
fn every_reason_that_applies_is_kept_and_only_some_refuse_a_yes() {
    let (mut gap, mut pool) = pantry();
    gap.advance(&pool);
    for number in [0, 1] {
        let person = &mut pool.people[number];
        (person.preferences.quiet_hours, person.recent_requests) = ("11:00-13:00".parse().ok(), 3);
    }
    let worst = &mut pool.people[0];
    (worst.active, worst.preferences.opted_in) = (false, false);
    worst.standing = Standing::Shift {
        certifications: vec![],
        availability: Default::default(),
        overlap: Some("Driving".into()),
        has_cancelled: false,
    };
    pool.people[2].preferences.opted_in = false;
    gap.advance(&pool);
    let reasons = |number: usize| gap.candidates[number].reasons().collect::<Vec<_>>();
    assert_eq!(
        reasons(0),
        [
            Inactive,
            NotOptedIn,
            CausedGap,
            MissingCertification,
            Unavailable,
            AlreadyAssigned,
            QuietHours,
            ContactCapReached
        ]
    );
    assert_eq!(
        (reasons(1), gap.candidates[0].sentences.len()),
        (vec![QuietHours, ContactCapReached, AlreadyContacted], 8)
    );
    assert!(matches!(
        gap.answer(gap.offers[1].id, true, &pool),
        Reply::Refused(_)
    ));
    assert_eq!(gap.answer(gap.offers[0].id, true, &pool), Reply::Confirmed);
}

#[test]
fn waves_follow_one_another_until_the_budget_is_spent() {
    let (mut gap, pool) = pantry();
    gap.advance(&pool);
    assert_eq!(
        gap.candidates.iter().filter(|judged| judged.asked).count(),
        2
    );
    gap.answer(gap.offers[0].id, false, &pool);
    gap.advance(&pool);
    assert_eq!(waiting(&gap), ["p2"]);
    pass_deadline(&mut gap, &pool);
    assert_eq!(
        (waiting(&gap), gap.closed(gap.offers[1].id)),
        (vec!["p3", "p4"], Some(Reply::Expired))
    );
    pass_deadline(&mut gap, &pool);
    let shown = gap.decision(&pool).unwrap().shown;
    decide(&mut gap, &pool, &shown, Choice::AskAgain, "").unwrap();
    assert_eq!(waiting(&gap), ["p5", "p6"]);
    pass_deadline(&mut gap, &pool);
    let decision = gap.decision(&pool).unwrap();
    assert_eq!(
        (decision.cause(), decision.choices().collect()),
        (
            DecisionCause::RequestsSpent,
            vec![
                Choice::Assign,
                Choice::CorrectRecords,
                Choice::LeaveUncovered
            ]
        )
    );
}

#[test]
fn an_answer_is_bound_to_what_was_shown_for_half_an_hour() {
    let (mut gap, mut pool) = pantry();
    gap.now += Duration::minutes(21 * 60 + 30);
    gap.advance(&pool);
    let first = gap.decision(&pool).unwrap();
    assert_eq!(
        (first.cause(), gap.offers.len()),
        (DecisionCause::TooLate, 0)
    );
    pool.people[1].active = false;
    gap.advance(&pool);
    assert!(
        decide(&mut gap, &pool, &first.shown, Choice::Assign, "p2")
            .unwrap_err()
            .contains("has changed")
    );
    let shown = gap.decision(&pool).unwrap().shown;
    assert!(
        decide(&mut gap, &pool, &shown, Choice::Assign, "p1")
            .unwrap_err()
            .contains("not active")
    );
    assert!(
        decide(&mut gap, &pool, &shown, Choice::AskAgain, "")
            .unwrap_err()
            .contains("not among")
    );
    gap.now += Duration::minutes(30);
    assert!(
        decide(
            &mut Gap {
                now: gap.now + Duration::SECOND,
                ..gap.clone()
            },
            &pool,
            &shown,
            Choice::Assign,
            "p2"
        )
        .unwrap_err()
        .contains("30 minutes")
    );
    decide(&mut gap, &pool, &shown, Choice::Assign, "p2").unwrap();
    assert_eq!(gap.effects.assign.as_deref(), Some("p2"));
}

#[test]
fn quiet_hours_that_end_in_time_are_waited_out_and_trouble_nobody() {
    for (hours, state) in [
        ("11:00-07:00", GapState::Validated),
        ("11:00-09:30", GapState::NeedsHuman),
    ] {
        let (mut gap, mut pool) = pantry();
        pool.people
            .iter_mut()
            .for_each(|person| person.preferences.quiet_hours = hours.parse().ok());
        gap.advance(&pool);
        assert_eq!(gap.state, state);
        pass_deadline(&mut gap, &pool);
        assert_eq!(
            waiting(&gap).len(),
            if state == GapState::Validated { 2 } else { 0 }
        );
    }
}

#[test]
fn a_failing_model_is_tried_again_and_never_replaced_by_the_offline_planner() {
    let (mut gap, mut pool) = pantry();
    pool.model = Some("a model".into());
    gap.advance(&pool);
    let mut waits = Vec::new();
    while gap.claim_planning(&pool) {
        assert!(!gap.claim_planning(&pool) && gap.charge_model_call());
        gap.take_advice(1, Err("down".into()), &pool);
        gap.advance(&pool);
        if gap.state == GapState::Contacting {
            waits.push((gap.due_at.unwrap() - gap.now).whole_seconds());
            pass_deadline(&mut gap, &pool);
        }
    }
    assert_eq!(
        (waits, gap.cause, gap.offers.len()),
        (
            vec![15, 30, 60, 120, 240, 480, 960],
            DecisionCause::PlannerSpent,
            0
        )
    );
}

#[test]
fn a_planners_sentence_has_no_link_or_line_break() {
    let long = "x".repeat(221);
    for (sentence, is_kept) in [
        ("Thanks. It is a short one!", true),
        ("See evil.example now", false),
        ("a\nb", false),
        ("http://1", false),
        ("a@b", false),
        (&long, false),
    ] {
        let mut desk = Desk::sample();
        assert_eq!(
            desk.call(
                "request_cover",
                &json!({"people": [], "sentence": sentence})
            )
            .is_ok(),
            is_kept
        );
        assert!(
            matches!(desk.advice, Some(desk::Advice::Ask(plan)) if plan.sentence.is_empty() != is_kept),
            "{sentence}"
        );
    }
}

#[test]
fn peoples_text_adds_no_link_to_a_mail_and_nothing_active_to_a_chat() {
    let (mut gap, pool) = pantry();
    let Subject::Shift { shift, .. } = &mut gap.subject else {
        unreachable!()
    };
    shift.title = "<!channel> @all *now* [x](http://evil.example) :tada:".into();
    gap.advance(&pool);
    gap.note_delivery(
        (1, "p1@relay.test"),
        Some(gap.offers[0].id),
        MessageStatus::Unknown,
        true,
    );
    let post = Post {
        gap: &gap,
        pool: &pool,
        overseers: &[delivery::CHAT.into()],
        web_url: "http://relay.test",
        url_of: &|id| format!("http://relay.test/l/{id}"),
    };
    let [request, _, decision] = &gap
        .effects
        .notices
        .iter()
        .flat_map(|notice| post.letters(notice))
        .collect::<Vec<_>>()[..]
    else {
        unreachable!()
    };
    assert_eq!(request.body.matches("://").count(), 1);
    assert!(delivery::mask_links(&request.body).contains("http://relay.test/l/[masked]\n"));
    assert!(
        !["<", "@", "*", "[", "://", ".example", ":tada"]
            .iter()
            .any(|mark| decision.subject.contains(mark)),
        "{}",
        decision.subject
    );
}
