use std::time::Duration;

use jiff::{Timestamp, tz::TimeZone};
use relay_types::ids::AccountId;
use serde_json::json;

use super::{
    answers::AnswerOutcome,
    candidate::{Candidate, CandidateFacts, CandidatePool, Ineligibility, Ineligibility::*},
    decision::{Choice, DecisionAnswer},
    gap::Gap,
    planner_tools::{Advice, PlannerTools},
    policy::CoverPolicy,
    states::{DecisionCause, GapKind, GapState},
};
use crate::{
    identity::{Account, AccountKind},
    input::Answer,
    roster::{Preferences, Shift},
};

/// A Thursday's noon, with the shift 22 hours on.
fn noon() -> Timestamp {
    Timestamp::UNIX_EPOCH + Duration::from_hours(12)
}

/// p0 has cancelled, and p1 to p7 are eligible.
fn pantry() -> (Gap, CandidatePool) {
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
        facts: CandidateFacts::Shift {
            certifications: vec!["food".into()],
            availability: "mon-sun 08:00-18:00".parse().unwrap(),
            overlap: None,
            has_cancelled: false,
        },
    };
    let shift = Shift {
        id: "pack".into(),
        title: "Packing".into(),
        starts_at: noon() + Duration::from_hours(22),
        ends_at: noon() + Duration::from_hours(26),
        location: String::new(),
        required_certification: Some("food".into()),
        headcount: 1,
        notes: String::new(),
        project: None,
    };
    let pool = CandidatePool {
        people: (0..8).map(person).collect(),
        organization: String::new(),
        zone: TimeZone::UTC,
        newest_policy: CoverPolicy::built_in(GapKind::Shift, Duration::ZERO),
        model: None,
    };
    (Gap::of_slot(shift, 1, "p0", noon(), &pool), pool)
}

fn waiting(gap: &Gap) -> Vec<&str> {
    gap.pending().map(|offer| offer.to.as_str()).collect()
}

fn pass_deadline(gap: &mut Gap, pool: &CandidatePool) {
    gap.now = gap.due_at.unwrap();
    gap.advance(pool);
}

fn decide(
    gap: &mut Gap,
    pool: &CandidatePool,
    shown: &str,
    choice: Choice,
    person: &str,
) -> Result<(), String> {
    let admin = Account {
        id: AccountId::random(),
        name: "admin".into(),
        kind: AccountKind::Admin,
        joined: true,
        disabled: false,
        created_at: noon(),
    };
    gap.decide(
        &admin,
        DecisionAnswer {
            shown,
            choice,
            person,
        },
        pool,
    )
    .map(|()| gap.advance(pool))
    .map_err(|refusal| refusal.message)
}

#[test]
fn every_reason_that_applies_is_kept_and_only_some_refuse_a_yes() {
    let (mut gap, mut pool) = pantry();
    gap.advance(&pool);
    for person in &mut pool.people[..2] {
        person.preferences.quiet_hours = "11:00-13:00".parse().ok();
        person.recent_requests = 3;
    }
    let worst = &mut pool.people[0];
    worst.active = false;
    worst.preferences.opted_in = false;
    worst.facts = CandidateFacts::Shift {
        certifications: vec![],
        availability: Default::default(),
        overlap: Some("Driving".into()),
        has_cancelled: false,
    };
    pool.people[2].preferences.opted_in = false;
    gap.advance(&pool);
    let reasons = |number: usize| gap.assessments[number].codes().collect::<Vec<_>>();
    assert_eq!(
        reasons(0),
        [
            Inactive,
            NotOptedIn,
            CausedGap,
            MissingCertification,
            Unavailable,
            AlreadyAssigned,
            Ineligibility::QuietHours,
            ContactCapReached
        ]
    );
    assert_eq!(
        reasons(1),
        [
            Ineligibility::QuietHours,
            ContactCapReached,
            AlreadyContacted
        ]
    );
    assert!(matches!(
        gap.answer(gap.offers[1].id, Answer::Yes, &pool),
        AnswerOutcome::Refused(_)
    ));
    assert_eq!(
        gap.answer(gap.offers[0].id, Answer::Yes, &pool),
        AnswerOutcome::Confirmed
    );
}

#[test]
fn waves_follow_one_another_until_the_budget_is_spent() {
    let (mut gap, pool) = pantry();
    gap.advance(&pool);
    assert_eq!(
        gap.assessments
            .iter()
            .filter(|assessed| assessed.asked)
            .count(),
        2
    );
    gap.answer(gap.offers[0].id, Answer::No, &pool);
    gap.advance(&pool);
    assert_eq!(waiting(&gap), ["p2"]);
    pass_deadline(&mut gap, &pool);
    assert_eq!(waiting(&gap), ["p3", "p4"]);
    assert_eq!(
        gap.why_closed(gap.offers[1].id),
        Some(AnswerOutcome::Expired)
    );
    pass_deadline(&mut gap, &pool);
    let shown = gap.decision(&pool).unwrap().shown;
    decide(&mut gap, &pool, &shown, Choice::AskAgain, "").unwrap();
    assert_eq!(waiting(&gap), ["p5", "p6"]);
    pass_deadline(&mut gap, &pool);
    let decision = gap.decision(&pool).unwrap();
    assert_eq!(decision.cause, DecisionCause::RequestsSpent);
    assert_eq!(
        decision.choices,
        [
            Choice::Assign,
            Choice::CorrectRecords,
            Choice::LeaveUncovered
        ]
    );
}

#[test]
fn an_answer_is_bound_to_what_was_shown_for_half_an_hour() {
    let (mut gap, mut pool) = pantry();
    gap.now += Duration::from_mins(21 * 60 + 30);
    gap.advance(&pool);
    let first = gap.decision(&pool).unwrap();
    assert_eq!(first.cause, DecisionCause::TooLate);
    assert!(gap.offers.is_empty());

    pool.people[1].active = false;
    gap.advance(&pool);
    let refused = |gap: &Gap, shown: &str, choice, person| {
        decide(&mut gap.clone(), &pool, shown, choice, person).unwrap_err()
    };
    assert!(refused(&gap, &first.shown, Choice::Assign, "p2").contains("has changed"));
    let shown = gap.decision(&pool).unwrap().shown;
    assert!(refused(&gap, &shown, Choice::Assign, "p1").contains("not active"));
    assert!(refused(&gap, &shown, Choice::AskAgain, "").contains("not among"));

    gap.now += Duration::from_mins(30);
    let late = Gap {
        now: gap.now + Duration::from_secs(1),
        ..gap.clone()
    };
    assert!(refused(&late, &shown, Choice::Assign, "p2").contains("30 minutes"));
    decide(&mut gap, &pool, &shown, Choice::Assign, "p2").unwrap();
    assert_eq!(gap.effects.assign.as_deref(), Some("p2"));
}

#[test]
fn quiet_hours_that_end_in_time_are_waited_out_and_trouble_nobody() {
    for (hours, state, asked) in [
        ("11:00-07:00", GapState::Validated, 2),
        (
            "11:00-09:30",
            GapState::NeedsHuman(DecisionCause::NobodyEligible),
            0,
        ),
    ] {
        let (mut gap, mut pool) = pantry();
        for person in &mut pool.people {
            person.preferences.quiet_hours = hours.parse().ok();
        }
        gap.advance(&pool);
        assert_eq!(gap.state, state);
        pass_deadline(&mut gap, &pool);
        assert_eq!(waiting(&gap).len(), asked);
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
            waits.push(gap.due_at.unwrap().duration_since(gap.now).as_secs());
            pass_deadline(&mut gap, &pool);
        }
    }
    assert_eq!(waits, [15, 30, 60, 120, 240, 480, 960]);
    assert_eq!(gap.state, GapState::NeedsHuman(DecisionCause::PlannerSpent));
    assert!(gap.offers.is_empty());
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
        let mut tools = PlannerTools::sample();
        let called = tools.call(
            "request_cover",
            &json!({"people": [], "sentence": sentence}),
        );
        assert_eq!(called.is_ok(), is_kept);
        let Some(Advice::Ask(plan)) = tools.advice else {
            unreachable!()
        };
        assert_ne!(plan.sentence.is_empty(), is_kept, "{sentence}");
    }
}
