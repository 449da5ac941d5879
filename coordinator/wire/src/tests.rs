use relay_proto::{v1, v1::event::Kind};
use relay_rules::{
    conversations::RunEnd,
    cover::{DecisionCause, GapKind, MessageStatus},
    events::{
        CheckpointKind, CommandFinished, EventKind, HolderName, LeaseChanged, LeaseState,
        OfferState, StopReason, TaskState,
    },
    identity::{Act, Funding, InviteKind, Role},
    next_step::{ConversationStep, CoverStep, FilesStep, IdentityStep, NextStep},
    refusal::ErrorReason,
};

use crate::convert::{FromWire, ToWire, WireEnum};

fn numbered<T: WireEnum>() -> impl Iterator<Item = (i32, T)> {
    (1..100).filter_map(|number| Some((number, T::from_number(number)?)))
}

/// The database and the command line spell an enum's values alike, though each has its own type.
#[test]
fn the_rules_and_the_protocol_use_the_same_words() {
    fn compare<Domain: WireEnum + ToString, Wire: TryFrom<i32> + ToString>() {
        for (number, value) in numbered::<Domain>() {
            assert_eq!(
                Wire::try_from(number).ok().map(|wire| wire.to_string()),
                Some(value.to_string())
            );
        }
    }
    compare::<Act, v1::Act>();
    compare::<CheckpointKind, v1::CheckpointKind>();
    compare::<DecisionCause, v1::DecisionCause>();
    compare::<ErrorReason, v1::ErrorReason>();
    compare::<Funding, v1::Funding>();
    compare::<GapKind, v1::GapKind>();
    compare::<InviteKind, v1::InviteKind>();
    compare::<MessageStatus, v1::MessageStatus>();
    compare::<OfferState, v1::OfferState>();
    compare::<Role, v1::Role>();
    compare::<StopReason, v1::StopReason>();
    compare::<TaskState, v1::TaskState>();
    for (number, reason) in numbered::<StopReason>() {
        assert_eq!(
            v1::StopReason::try_from(number).unwrap().clause(),
            reason.clause()
        );
    }
}

#[test]
fn only_no_reason_at_all_means_that_the_agent_finished() {
    assert_eq!(RunEnd::from_wire(0), Ok(RunEnd::Finished));
    assert_eq!(
        RunEnd::from_wire(1),
        Ok(RunEnd::Stopped(StopReason::UsageLimit))
    );
    assert_eq!(
        RunEnd::from_wire(999),
        Ok(RunEnd::Stopped(StopReason::WorkerStopped))
    );
}

#[test]
fn a_command_of_unknown_origin_never_counts_as_the_check() {
    let run = v1::CommandFinished {
        origin: 999,
        tree: Some("nonsense".into()),
        ..Default::default()
    };
    assert_eq!(
        CommandFinished::from_wire(run),
        Ok(CommandFinished::default())
    );
}

#[test]
fn a_fenced_lease_and_a_checkout_survive_the_wire() {
    let kind = Kind::LeaseChanged(v1::LeaseChanged {
        lease: v1::LeaseState::Released.into(),
        worker: relay_proto::CHECKOUT.into(),
        owner: "alex".into(),
        fenced: true,
    });
    let read = EventKind::from_wire(kind.clone()).unwrap();
    assert_eq!(
        read,
        EventKind::LeaseChanged(LeaseChanged {
            state: LeaseState::Fenced,
            holder: HolderName::Checkout,
            owner: "alex".into()
        })
    );
    assert_eq!(read.to_wire(), kind);
    assert_eq!(read.word(), kind.word());
}

#[test]
fn hints_name_the_command_to_run() {
    let conversation = "0123abcd-0000-0000-0000-000000000000".parse().unwrap();
    let steps: [NextStep; 6] = [
        ConversationStep::ResumeOrTakeOver(conversation).into(),
        ConversationStep::AskForHandoff {
            conversation,
            driver: "alex".into(),
            lapses_in_seconds: 90,
        }
        .into(),
        FilesStep::MergeAndPushAgain(conversation).into(),
        IdentityStep::EndLeaseFirst(conversation).into(),
        IdentityStep::GrantWorker {
            worker: "laptop".into(),
            project: "toolkit".into(),
        }
        .into(),
        CoverStep::ChooseDateOrder.into(),
    ];
    insta::assert_snapshot!(steps.map(|step| crate::hints::hint(&step)).join("\n"));
}

/// The clients cannot use the rules, so the protocol's crate has the same words.
#[test]
fn both_ends_give_a_stop_the_same_words() {
    for number in 1.. {
        let Ok(reason) = v1::StopReason::try_from(number) else {
            assert!(number > 1);
            break;
        };
        assert_eq!(
            StopReason::from_number(number).unwrap().clause(),
            reason.clause()
        );
    }
}
