//! Hints about a gap, the outbox or the rota.

use relay_rules::next_step::CoverStep as Step;
use relay_types::ids::short;

pub fn hint(step: &Step) -> String {
    match step {
        Step::ListGaps => "See `relayctl cover list --all`".into(),
        Step::ShowGap(id) => format!("See `relayctl cover show {}`", short(id)),
        Step::ReadDecisionAgain(id) => {
            format!("Read it again with `relayctl decisions show {}`", short(id))
        }
        Step::AskDriverOrTakeOver => "Ask them, or run `relayctl takeover CONV`".into(),
        Step::AskDriverToWithdraw => "Its driver can run `relayctl handoff CONV --withdraw`".into(),
        Step::ShowPolicy => "`relayctl policy show` names them".into(),
        Step::ListMessages => "See `relayctl outbox list`".into(),
        Step::SetOwnAddress => "Name one, or run `relayctl account set email=ADDRESS`".into(),
        Step::ListPeople => "See `relayctl rota people`".into(),
        Step::ListShifts => "See `relayctl rota shifts`".into(),
        Step::CorrectPerson { person } => {
            format!("If that is out of date: relayctl rota set-person {person} COLUMN=VALUE")
        }
        Step::RaiseHeadcount { shift } => {
            format!("Make room with `relayctl rota set-shift {shift} headcount=N`")
        }
        Step::ChooseDateOrder => "Write it as 2027-01-31 14:00, or import with --dates day-first \
                                  or month-first. Nothing was changed"
            .into(),
        Step::MatchColumn { column } => {
            format!("Say which it is, with --column \"HEADING={column}\". Nothing was changed")
        }
        Step::GiveReason => "To assign them all the same, add --despite REASON".into(),
        Step::ListIntakeSources => "See `relayctl rota intake list`".into(),
        Step::SendIntakeToken => "Send `authorization: Bearer TOKEN`. An admin makes one with \
                                  `relayctl rota intake add NAME`"
            .into(),
    }
}
